import Domain
import FrontdeskJSON
import TestSupport
import Testing

@testable import FrontdeskAPI

/// `openapi.yaml` and the service name the same routes, parameters, fields and error codes.
struct SpecTests {
    let spec: Spec

    init() throws { spec = try Spec() }

    /// The sandbox has every route. `body` gets each operation, with ids in its path that exist.
    func forEachOperation(_ body: (Client, _ line: String, _ operation: Spec) async throws -> Void)
        async throws
    {
        try await TestService.run(configure: {
            $0.forFilling()
            $0.isSandbox = true
        }) {
            desk in
            let paths = try await desk.fill {
                try await desk.call("PUT /_sandbox/sender", "mode=\($0 ? "fail" : "succeed")")
            }
            .values.compactMap(\.first).sorted { $0.count > $1.count }
            let open = try await desk.call.create(
                "/events", "startDate=2099-01-01T00:00Z&capacity=9&isPublic=true")
            let booking = try await desk.call.create("/public\(open)/bookings", "name=A&email=a@example.com")
            try await desk.call("POST /public/guests/link", "email=a@example.com")
            let mail = try await desk.call.waitUntil("/messages?to=a@example.com") {
                $0["0.cause.type"] == "guest.link"
            }
            let guestSecret = try #require(mail["0.text"].firstMatch(of: /[0-9a-f]{76}/)).0
            let series = try await desk.call.create(
                "/series", "startDate=2099-01-01T00:00&timeZone=UTC&repeat=weekly&capacity=9&isPublic=true")
            let enrolment = try await desk.call(
                "POST /public\(series)/bookings", "name=A&email=b@example.com&count=2")
            try await desk.call("PATCH /settings", FullRequest.settings)
            for (line, operation) in spec.operations {
                let secret =
                    line.contains(/guests|\/me\//)
                    ? guestSecret
                    : line.contains(/enrolments|dates/) ? enrolment["url"].suffix(48) : booking.suffix(48)
                let own = line.replacing("{participantId}", with: "{id}").replacing("{secret}", with: secret)
                    .replacing("/public/series/{id}", with: "/public\(series)")
                let filled = (paths + ["/enrolments/\(enrolment["id"])"]).reduce(own) { line, path in
                    line.replacing(path.replacing(/[-0-9a-f]{36}/, with: "{id}"), with: path)
                }
                try await body(desk.call, filled, operation)
            }
        }
    }

    /// The names that a refusal lists for one that is near none of them.
    func knownNames(in refusal: Reply) -> Set<String> {
        let list = refusal.json["errors"]?.each("message").compactMap {
            $0.firstMatch(of: /Known here: (.*)\./)?.1
        }.first
        return Set(list?.split(separator: ", ").map(String.init) ?? [])
    }

    @Test func operations() async throws {
        try await TestService.run(configure: { ($0.isSandbox, $0.hasPublicBooking) = (true, true) }) {
            desk throws in
            let index = try #require(try await desk.call("GET /").json["routes"]?.elements)
            #expect(Set(index.map { "\($0.at("method")) \($0.at("path"))" }) == Set(spec.operations.keys))
            #expect(
                try await desk.call("GET /openapi.yaml").body == text(of: projectFolder + "/openapi.yaml"))
        }
    }

    @Test func queryParameters() async throws {
        try await forEachOperation { call, line, operation throws in
            let names = operation.parameters.values.filter { $0.json.at("in") == "query" }.map {
                $0.json.at("name")
            }
            #expect(try await knownNames(in: call("\(line)?zzzzzz=1")) == Set(names), "\(line)")
        }
    }

    @Test func requestFields() async throws {
        try await forEachOperation { call, line, operation throws in
            guard let schema = operation["requestBody"]?["content"]?["application/json"]?["schema"] else {
                return
            }
            // A patch reads these only to refuse new values.
            let fixed =
                line.hasPrefix("PATCH /messages")
                ? ["state"] : line.hasPrefix("PATCH /public") ? ["name", "email"] : []
            let names = Set(([schema] + (schema["anyOf"]?.elements ?? [])).flatMap(\.properties.keys)).union(
                fixed)
            #expect(try await knownNames(in: call(line, "zzzzzz=1")) == names, "\(line)")
        }
    }

    @Test func replyFields() async throws {
        var count = 0
        try await forEachOperation { call, line, operation throws in
            guard line.hasPrefix("GET"),
                let schema = operation["responses"]?["200"]?["content"]?["application/json"]?["schema"]
            else { return }
            let reply = try await call(line)
            #expect(reply.status == 200, "\(line)")
            count += compare(reply.json, with: schema, at: line)
        }
        #expect(count > 40)
    }

    /// Returns how many objects it compared.
    func compare(_ value: JSON, with schema: Spec, at place: String) -> Int {
        if let elements = value.elements, let items = schema["items"] {
            return elements.map { compare($0, with: items, at: place) }.reduce(0, +)
        }
        guard value.members != nil, case let properties = schema.properties, !properties.isEmpty else {
            return 0
        }
        #expect(value.names == Set(properties.keys), "\(place)")
        #expect(value.names == schema.values(of: "required"), "\(place)")
        return properties.map { compare(value[$0] ?? .null, with: $1, at: "\(place), \($0)") }.reduce(1, +)
    }

    @Test func errorCodesAndTheirStatuses() throws {
        var documented: Set<String> = []
        for (line, operation) in spec.operations {
            for (status, response) in operation["responses"]?.members ?? [:] {
                documented.formUnion(response.errorCodes)
                for code in response.errorCodes where status != "default" {
                    #expect(ProblemCode(rawValue: code)?.status == Int(status), "\(line): \(code)")
                }
            }
        }
        #expect(documented == Set(ProblemCode.allCases.map(\.rawValue)))
        #expect(
            spec["components"]?["schemas"]?["FieldError"]?.properties["code"]?.values(of: "enum")
                == Set(FieldError.Code.allCases.map(\.rawValue)))
        let manual = try text(of: projectFolder + "/Sources/frontdesk/Documentation.docc/API.md")
        #expect(documented.filter { !manual.contains("`\($0)`") } == [])
    }
}
