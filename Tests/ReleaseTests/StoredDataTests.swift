import Domain
import FrontdeskJSON
import FrontdeskSandboxCore
import FrontdeskStorage
import FrontdeskTelemetry
import TestSupport
import Testing

@testable import FrontdeskGateways

/// Whatever a release stored or exported opens whole.
struct StoredDataTests {
    let host = ["Host": "localhost"]

    @Test(arguments: Release.all, Release.Route.all)
    func resourcesTagsAndCursorsAreAsTheyWere(release: Release, route: Release.Route) async throws {
        try await release.serve(route) { desk, replies in
            let reads = try #require(replies["reads"]?.elements)
            #expect(reads.contains { $0.at("path").contains("cursor=") })
            for read in reads {
                let reply = try await desk.call("GET \(read.at("path"))", headers: host)
                let path = Comment(rawValue: read.at("path"))
                #expect(reply.json.holds(read["body"]?.promised(at: read.at("path"))), path)
                #expect(reply.nextPage == read["link"]?.string, path)
                guard !DeliberateBreaks.mayBeRewritten(read["body"]) else { continue }
                #expect(reply.headers["etag"]?.replacing(/~[^"]*/, with: "") == read["etag"]?.string, path)
            }
        }
    }

    @Test(arguments: Release.all, Release.Route.all)
    func aKeyRepeatsAndDoesNothing(release: Release, route: Release.Route) async throws {
        try await release.serve(route) { desk, replies in
            let repeats = try #require(replies["repeats"]?.elements)
            #expect(!repeats.isEmpty)
            for request in repeats {
                var headers = ["Idempotency-Key": request.at("key")]
                headers["Content-Type"] = request["contentType"]?.string
                let reply = try await desk.call.as(request["token"]?.string)(
                    "POST \(request.at("path"))", request["body"]?.string ?? "", headers: headers)
                #expect("\(reply.status)" == request.at("status"))
                #expect(reply.json["id"]?.string == request["id"]?.string)
            }
        }
    }

    /// The fixtures hold values that today's rules refuse on entry, and an edit must not trip over them.
    @Test(arguments: Release.all, Release.Route.all)
    func everyRowCanBeEditedUnderItsReleasedETag(release: Release, route: Release.Route) async throws {
        try await release.serve(route) { desk, replies in
            var editedFields: Set<String> = []
            for read in try #require(replies["reads"]?.elements) {
                guard let body = read["body"], let (field, value) = edit(for: body, at: read.at("path"))
                else { continue }
                let headers = host.merging(["If-Match": read.at("etag")]) { $1 }
                let request = "PATCH \(read.at("path"))"
                let reply = try await desk.call(request, "\(field)=\(value)", headers: headers)
                #expect(reply[field] == value, "\(request): \(reply.body)")
                let rest = body.promised(at: read.at("path")).without([field, "updatedAt"])
                #expect(reply.json.holds(rest), "\(request): \(reply.body)")
                #expect(try await desk.call(request, "\(field)=\(value)", headers: headers).status == 412)
                editedFields.insert(field)
            }
            #expect(editedFields == ["priority", "order", "description", "note"])
        }
    }

    /// A field to change and its new value, or `nil` if `path` is not that of a row that can be edited.
    private func edit(for row: JSON, at path: String) -> (field: String, value: String)? {
        guard path.hasSuffix("/\(row.at("id"))"), !DeliberateBreaks.mayBeRewritten(row) else { return nil }
        return switch path.split(separator: "/").dropLast().last {
        case "messages" where ["draft", "failed"].contains(row.at("state")):
            ("priority", "1")
        case "todos": ("order", "7")
        case "events", "series": ("description", "Edited")
        case "participants": ("note", "Edited")
        default: nil
        }
    }

    @Test(arguments: Release.Route.all) func bookingsBecomePartiesOfOneWithLinks(route: Release.Route)
        async throws
    {
        try await Release.first.serve(route) { desk, _ in
            let parties = try await desk.call.all("/participants")
            try #require(parties.each("id").count > 3)
            #expect(Set(parties.each("seats") + parties.each("status")) == ["1", "booked"])
            for (id, link) in zip(parties.each("id"), parties.each("manageUrl")) {
                #expect(try await desk.call("GET /public/bookings/\(link.suffix(48))")["id"] == id)
            }
        }
    }

    @Test(arguments: Release.all, Release.Route.all)
    func eachAddressBecomesOneGuest(release: Release, route: Release.Route) async throws {
        try await release.serve(route) { desk, _ in
            let parties = try #require(await desk.call.all("/participants").elements)
            let byAddress = Dictionary(grouping: parties.filter { $0["email"] != .null }) {
                Array($0.at("email").emailKey.utf8)
            }
            try #require(byAddress.count > 1)
            for own in byAddress.values {
                let id = own[0].at("guestId")
                let guest = try await desk.call("GET /guests/\(id)")
                #expect(own.map { $0.at("name") }.contains(guest["name"]))
                #expect(guest["bookingCount"] == "\(own.count)")
                #expect(try await desk.call.all("/participants?guestId=\(id)") == .array(own))
                #expect(
                    try await desk.call.all("/guests?q=example").each("id").contains(id)
                        == guest["email"].lowercased().contains("example"))
            }
            #expect(parties.allSatisfy { ($0["email"] == .null) == ($0["guestId"] == .null) })
        }
    }

    @Test(arguments: Release.all, Release.Route.all)
    func itsRowsAreInTheSearchIndex(release: Release, route: Release.Route) async throws {
        try await release.serve(route) { desk, _ in
            for (path, field) in [
                ("todos", "title"), ("events", "title"), ("participants", "name"), ("messages", "text"),
            ] {
                let list = path == "messages" ? "/messages?notice=false&" : "/\(path)?"
                let rows = try await desk.call.all(list).elements ?? []
                let words = rows.map { $0[field]?.string?.prefixMatch(of: /[A-Za-z]{3,}/)?.0 }
                let (row, word) = try #require(zip(rows, words).first { $1 != nil })
                #expect(try await desk.call.all("\(list)q=\(word ?? "")").each("id").contains(row.at("id")))
            }
        }
    }

    @Test(arguments: Release.Route.all) func anAddressWithAnInvisibleCharacterStillHoldsItsSeat(
        route: Release.Route
    ) async throws {
        try await Release.first.serve(route) { desk, _ in
            for event in try await desk.call.all("/events?selectable=true").each("id") {
                let path = "/events/\(event)/participants"
                let seats = try await desk.call.all(path).elements ?? []
                guard let plain = seats.first(where: { $0.at("email") == "a@example.com" }) else { continue }
                try await desk.call("DELETE \(path)/\(plain.at("id"))")
                #expect(
                    try await desk.call("POST \(path)", "name=A&email=a@example.com").problem
                        == "409 already_booked")
                return
            }
            Issue.record("No open event has both spellings.")
        }
    }

    @Test(.timeLimit(.minutes(5)), arguments: Release.all, Release.Route.all)
    func queuedMessagesGoOutUnderTheSameWebhookID(release: Release, route: Release.Route) async throws {
        try await release.serve(route) { desk, replies in
            let queued = try #require(replies["deliveries"]?.elements)
            desk.sender.set(mode: .succeed)
            desk.sender.releasePending()
            desk.clock.freeze(at: desk.clock.now + .hours(2))
            for message in queued {
                try await desk.call.waitUntil("/messages/\(message.at("id"))", has: "state", "sent")
                let delivery = desk.sender.received.first { "\($0.message.id)" == message.at("id") }
                // A notice leaves in today's words, which have one more line.
                #expect(delivery?.text.replacing(/\nAll your bookings: .*/, with: "") == message.at("text"))
                // Mail has none on record.
                if let id = message["webhookId"]?.string { #expect(delivery?.webhookID == id) }
            }
            #expect(desk.sender.received.count == queued.count)
        }
    }

    @Test(arguments: Release.all, StoreKind.lasting)
    func aStoreIsExportedWholeAndLeftUnmigrated(release: Release, store: StoreKind) async throws {
        try await release.withStore(store) { location in
            let source = try SQLStore.open(location, for: .exporting, log: .silent)
            let export = try await cleaningUp(with: { await source.close() }, source.export)
            try expect(export, toHold: text(of: release.folder(for: store) + "/export.jsonl"))
            if case .file(let path) = location {
                #expect(try contents(of: path) == contents(of: release.folder(for: store) + "/store.db"))
            }
        }
    }

    @Test(arguments: Release.all, StoreKind.lasting)
    func aMigratedStoreIsExportedWholeAndImportedAgain(release: Release, store: StoreKind) async throws {
        let export = Recorder<String>()
        try await release.withStore(store) { export.add(try await $0.withStore { try await $0.export() }) }
        let again = try await store.withStore { store in
            try await store.import(export.all.joined())
            return try await store.export()
        }
        try expect(again, toHold: text(of: release.folder(for: store) + "/export.jsonl"))
    }

    private func expect(_ export: String, toHold released: String) throws {
        let records = try export.releasedKindsOfRecords
        let releasedRecords = try released.releasedKindsOfRecords
        #expect(records.count == releasedRecords.count)
        for (record, released) in zip(records, releasedRecords) {
            #expect(record.holds(released.promised()))
        }
    }

    @Test(arguments: Release.all, StoreKind.lasting)
    func aStreamResumes(release: Release, store: StoreKind) async throws {
        try await release.serve(.store(store)) { desk, replies in
            let stream = try await desk.call.open(
                "GET /changes?after=\(replies.at("stream.after"))", headers: host)
            for expected in try #require(replies["stream"]?["events"]?.elements) {
                let event = try await stream.nextEvent()
                try #require([event["id"], event["event"]] == [expected.at("id"), expected.at("event")])
                #expect(try JSON(event["data"] ?? "").holds(expected["data"]?.promised()))
            }
            try await desk.call.create("/todos", "title=New")
            var next = try await stream.nextEvent()
            while try DeliberateBreaks.mayBeRewritten(JSON(next["data"] ?? "")["resource"]) {
                next = try await stream.nextEvent()
            }
            #expect(next["event"] == "todo.created")
        }
    }
}
