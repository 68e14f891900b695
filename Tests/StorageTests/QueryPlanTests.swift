import Domain
import FrontdeskHTTP
import FrontdeskUseCases
import TestSupport
import Testing

@testable import FrontdeskService
@testable import FrontdeskStorage

struct QueryPlanTests {
    /// A value for each way in which a query parameter of the spec can shape a query.
    func samples(of parameter: Spec) -> [String] {
        guard let schema = parameter["schema"],
            !["limit", "cursor", "format", "delimiter", "q", "tag", "within"].contains(
                parameter.json.at("name"))
        else { return [] }
        if case let choices = schema.values(of: "enum"), !choices.isEmpty { return choices.sorted() }
        if schema.values(of: "type") == ["boolean"] { return ["true", "false"] }
        if schema.values(of: "format").contains("date-time") {
            return [parameter.json.at("name").lowercased().hasSuffix("before") ? "2040-01-01" : "2020-01-01"]
        }
        if let sample = [
            "channel": "default", "to": "a@example.com", "cause": "\(ID.min)", "seriesId": "\(ID.min)",
            "guestId": "\(ID.min)", "eventId": "\(ID.min)",
            "timeZone": "Europe/Berlin", "near": "1,1", "seats": "2", "host": "Maya",
            "email": "a@example.com",
        ][
            parameter.json.at("name")]
        {
            return [sample]
        }
        Issue.record("Give \(parameter.json.at("name")) a sample here.")
        return []
    }

    /// Every read of the spec, with every combination of its filters and sorts, and from a cursor.
    func readEverything(from desk: TestService, ids: [String: String]) async throws {
        for (line, operation) in try Spec().operations where line.hasPrefix("GET /") {
            guard let id = ids[String(line.dropFirst(4).split(separator: "/").first ?? "")] else { continue }
            let parameters = operation.parameters.values.filter { $0.json.at("in") == "query" }
            let queries = parameters.reduce([operation.parameters["query limit"] == nil ? "" : "limit=1"]) {
                queries, parameter in
                queries
                    + samples(of: parameter).flatMap { value in
                        queries.map { "\($0)&\(parameter.json.at("name"))=\(value)" }
                    }
            }
            for query in queries {
                let reply = try await desk.call("\(line.replacing(/\{\w+\}/, with: id))?\(query)")
                try #require(
                    reply.status == 200 || reply.status == 404
                        || reply["detail"].contains("cannot go with near"),
                    "\(line)?\(query)")
                if let next = reply.nextPage { try await desk.call("GET \(next)") }
            }
        }
    }

    /// Leaves two rows for every filter to find, so that each list has a second page.
    func writeEverything(to desk: TestService) async throws -> [String: String] {
        var ids: [String: String] = [:]
        desk.sender.set(mode: .fail)
        for number in 0..<4 {
            let (isOdd, headers) = (number % 2 == 1, ["Idempotency-Key": "k\(number)", "Prefer": "wait=30"])
            ids["messages"] = try await desk.call(
                "POST /messages", "text=A&to=a@example.com", headers: headers)["id"]
            ids["todos"] = try await desk.call(
                "POST /todos", "title=A&dueDate=2031-01-01&completed=\(isOdd)")["id"]
            ids["events"] = try await desk.call(
                "POST /events", "startDate=2032-01-01T00:00Z&capacity=9&isBookable=\(isOdd)")["id"]
        }
        try await desk.call("POST /messages/\(ids["messages"] ?? "")/send", headers: ["Prefer": "wait=30"])
        for name in ["a", "b"] {
            try await desk.call.create(
                "/events/\(ids["events"] ?? "")/participants", "name=A&email=\(name)@example.com")
        }
        ids["tokens"] = try await desk.call.issue("todos:read").call("GET /tokens/current")["name"]
        let open = try await desk.call.create(
            "/events", "startDate=2033-01-01T00:00Z&capacity=1&isPublic=true&hasWaitlist=true")
        for _ in 0..<3 {
            ids["public"] = try await String(
                desk.call.create("/public\(open)/bookings", "name=A&email=a@example.com&joinWaitlist=true")
                    .suffix(48))
        }
        ids["participants"] = ""
        for name in ["c", "d"] {
            let party = try await desk.call.create(
                "/events/\(ids["events"] ?? "")/participants", "name=A&email=\(name)@example.com")
            let cancellation = try await desk.call("POST \(party)/cancel")
            (ids["cancellations"], ids["guests"]) = (cancellation["id"], cancellation["guestId"])
        }
        try await desk.call("DELETE /participants?email=b@example.com")
        for _ in 0..<2 { ids["series"] = try await desk.call("POST /series", FullRequest.series)["id"] }
        ids["channels"] = ""
        return ids
    }

    @Test func everyConditionIsServedByAnIndexAndNothingIsSorted() async throws {
        try await TestService.run(configure: {
            ($0.token, $0.messageLifetime) = ("s3cret", .hours(1))
            ($0.hasPublicBooking, $0.noticeChannel, $0.guestLifetime) = (true, "inbox", .hours(1))
            $0.publicURL = AbsoluteURL("https://desk.example")
        }) {
            desk in
            let ids = try await writeEverything(to: desk)
            try await desk.call("PATCH /settings", "staffEmail=staff@example.com")
            try await readEverything(from: desk, ids: ids)
            for (kind, id) in ids {
                try await desk.call("DELETE /\(kind)/\(id)\(kind == "events" ? "?force=true" : "")")
            }
            let migrating = try SQLiteConnection(path: ":memory:", isWritable: true)
            try Schema.migrate(migrating)
            let plans = try await desk.service.store.read { stored in
                let transaction = stored
                return try #require(transaction.connection as? SQLiteConnection).preparedSQL.filter {
                    !migrating.preparedSQL.contains($0)
                }.map(\.text)
                    .filter { $0.contains(" WHERE ") || $0.contains(" ORDER BY ") }
                    .map { query in
                        (
                            query,
                            try transaction.all("EXPLAIN QUERY PLAN \(query)") { try $0.text("detail") ?? "" }
                        )
                    }
            }
            #expect(plans.count > 50)
            for (query, plan) in plans { check(plan, of: query) }
        }
    }

    func check(_ plan: [String], of query: String) {
        let comment = Comment(rawValue: "\(query): \(plan)")
        // Performance.md states these too: the sweep reads all guests and cancellations, and one guest's rows are sorted.
        guard !query.contains(/^SELECT id FROM guests WHERE is_kept|cancellations WHERE (\(SELECT|kind =)/)
        else { return }
        // So are a series' participants and the filters in use, and there are at most 1,000 closures.
        guard !query.contains(/event_id IN \(SELECT id FROM events|^SELECT DISTINCT tags/) else {
            #expect(!plan.contains { $0.hasPrefix("SCAN") }, comment)
            return
        }
        guard !query.contains("FROM closures WHERE (last_day") else { return }
        guard !query.contains(/UNION SELECT event_id|AS other CROSS JOIN|AS no_shows/) else {
            #expect(plan.contains { $0.hasSuffix("participants_by_person (email_key=?)") }, comment)
            #expect(!plan.contains { $0.hasPrefix("SCAN") }, comment)
            return
        }
        // An exception that Performance.md states: a span of dates in another order is sorted in its index.
        guard !query.contains("FROM todos WHERE id IN (SELECT") else {
            let span =
                "COVERING INDEX todos_by_due_date (is_completed=? AND is_all_day=? AND due_at>? AND due_at<?)"
            #expect(plan.contains { $0.hasSuffix(span) }, comment)
            #expect(!plan.contains { $0.hasPrefix("SCAN") }, comment)
            return
        }
        #expect(!plan.contains { $0.contains("TEMP B-TREE") }, comment)
        // Others, stated there too: free seats are checked row by row, and so is all but the latitude of what is near.
        let query = query.replacing(/\s(WHERE|AND) \(capacity - participant_count\) >= \?\d+/, with: "")
            .replacing("ends_at - starts_at > 86400000", with: "")
            .replacing(/closes_at > \?\d+|kind = \?\d+ ORDER BY id|event_id = \?1 AND guest_id/, with: "")
        if query.contains("latitude >=") {
            #expect(plan.contains { $0.contains("COVERING INDEX todos_by_place") }, comment)
        }
        // With no condition, a list starts at one end of its index.
        guard let conditions = query.firstRange(of: " WHERE ").map({ query[$0.upperBound...] }) else {
            return
        }
        #expect(!plan.contains { $0.hasPrefix("SCAN") }, comment)
        // A search that leaves a condition to be checked row by row is a scan under another name.
        for condition in conditions.matches(of: /(\w+|\(\w+, id\)) ([=<>])/) {
            let term = "\(condition.1.replacing(" ", with: ""))\(condition.2)".replacing("seq", with: "rowid")
            #expect(plan.contains { $0.contains(term) }, comment)
        }
    }
}
