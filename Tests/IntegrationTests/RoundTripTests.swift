import Domain
import FrontdeskJSON
import FrontdeskStorage
import TestSupport
import Testing

@testable import FrontdeskService

/// Catches what the compiler cannot: a field that one of its places has forgotten.
struct RoundTripTests {
    let requests = [
        "Message": ("NewMessage", FullRequest.message), "ToDo": ("ToDoFields", FullRequest.toDo),
        "Event": ("NewEvent", FullRequest.event),
        "Participant": ("NewParticipant", String(FullRequest.waiting)),
        "Token": ("NewToken", FullRequest.token), "Series": ("NewSeries", FullRequest.series),
        "Guest": ("GuestFields", FullRequest.guest), "Closure": ("NewClosure", FullRequest.closure),
    ]

    @Test func theRequestsSetEveryFieldOfEveryKind() throws {
        // `SettingsTests` takes the settings on the same trip, and no request has the fields of a cancellation.
        #expect(
            Set(requests.keys.map { $0.lowercased() } + ["settings", "cancellation"])
                == Set(ResourceKind.allCases.map(\.rawValue)))
        let schemas = try #require(Spec()["components"]?["schemas"])
        for (name, body) in requests.values + [("SettingsPatch", FullRequest.settings)] {
            // The tests' flags give these two.
            let fixed: Set = name == "SettingsPatch" ? ["publicUrl", "publicBooking"] : []
            #expect(
                try JSON(body).names.union(fixed) == Set(#require(schemas[name]).properties.keys), "\(name)")
        }
    }

    @Test(arguments: StoreKind.available, StoreKind.available)
    func everyFieldSurvivesTheStoreAnExportAndAnotherStore(source: StoreKind, target: StoreKind) async throws
    {
        var (replies, export) = ([String: Reply](), "")
        try await TestService.run(
            on: source, configure: { $0.forFilling() }
        ) { desk in
            let filled = try await desk.fill { desk.sender.set(mode: $0 ? .fail : .succeed) }
            try await desk.call.waitUntil("/messages?state=sending") { $0.json.elements?.count == 1 }
            for (kind, paths) in filled {
                for path in paths {
                    replies[path] = try await desk.call("GET \(path)", headers: ["Host": "localhost"])
                }
                try check(paths.compactMap { replies[$0]?.json }, against: requests[kind]?.1 ?? "{}")
            }
            for list in [
                "messages", "todos", "events", "participants", "series", "tokens", "guests", "cancellations",
                "closures",
            ] {
                let header = try await desk.call.open("GET /\(list)?format=csv").rest().firstMatch(
                    of: /\u{FEFF}(.*)/.matchingSemantics(.unicodeScalar))?.1
                let columns = header?.split(separator: ",").map { String($0.prefix { $0 != "." }) }
                #expect(
                    try await desk.call("GET /\(list)").json.elements?.first?.names.subtracting([
                        "view", "manageUrl",
                    ])
                        == columns.map(Set.init))
            }
            export = try await desk.service.store.export()
        }
        try await TestService.run(on: target, configure: { $0.forFilling() }) { desk in
            try await desk.service.store.import(export)
            #expect(try await desk.service.store.export() == export)
            for (path, before) in replies {
                let after = try await desk.call("GET \(path)", headers: ["Host": "localhost"])
                #expect(after.body == before.body)
                #expect(after.headers["etag"] == before.headers["etag"])
            }
        }
    }

    /// What was sent comes back from the store, and no field is empty in all of the resources.
    func check(_ resources: [JSON], against request: String) throws {
        let first = try #require(resources.first { $0.at("status") != "booked" })
        for sent in try JSON(request).members ?? [] where first[sent.name] != nil {
            guard sent.name != "answers" else {
                #expect(first.at("answers") == #"[{"name":"level","label":"Level","value":"A"}]"#)
                continue
            }
            // A day comes back as its midnight.
            #expect(
                [sent.value.at(""), sent.value.at("") + "T00:00:00Z"].contains(first.at(sent.name)),
                "\(sent.name)")
        }
        #expect(
            first.names.filter { name in resources.allSatisfy { $0[name] == .null } }.subtracting([
                "distanceMeters"
            ])
                == [])
    }
}
