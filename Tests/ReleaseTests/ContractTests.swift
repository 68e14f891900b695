import TestSupport
import Testing

@testable import frontdesk

/// A program written against a release keeps working, but for what `DeliberateBreaks` lists.
struct ContractTests {
    @Test(arguments: Release.all) func theSpecKeepsAllThatTheReleasePromised(release: Release) throws {
        let released = try Spec(path: release.folder + "/openapi.yaml")
        #expect(released.operations.count > 40)
        let breaks = try ContractChanges(from: released, to: Spec()).breaks
        #expect(breaks.filter { !DeliberateBreaks.ofTheSpec.contains(where: $0.hasSuffix) }.sorted() == [])
    }

    @Test func everyListedBreakIsOne() throws {
        let breaks = try Release.all.flatMap {
            try ContractChanges(from: Spec(path: $0.folder + "/openapi.yaml"), to: Spec()).breaks
        }
        #expect(DeliberateBreaks.ofTheSpec.filter { end in !breaks.contains { $0.hasSuffix(end) } } == [])
    }

    @Test(arguments: [
        ("  /todos/validate:", "  /todos/check:", "POST /todos/validate is gone"),
        ("{name: completed, in: query,", "{name: done, in: query,", "GET /todos, query completed is gone"),
        (
            "{name: after, in: query,", "{name: after, required: true, in: query,",
            "query after became required"
        ),
        (#""409": {$ref: "#, #""410": {$ref: "#, "DELETE /events/{id}, 409 is gone"),
        ("`has_bookings`", "`booked`", "409, has_bookings is gone"),
        ("`overloaded`, ", "", "default, overloaded is gone"),
        ("seatsLeft: {type: integer", "seatsFree: {type: integer", "seatsLeft is gone"),
        ("seatsLeft: {type: integer", "seatsLeft: {type: string", "seatsLeft, type changed"),
        ("required: [name]", "required: [name, email]", "email became required"),
        ("required: [eventId, name, email]", "required: [eventId, name]", "email may be left out"),
        ("enum: [createdAt, dueDate, order]", "enum: [createdAt, dueDate]", "query sort, enum changed"),
        (
            "enum: [draft, sending, sent, failed]", "enum: [draft, sending, sent, failed, new]",
            "state, enum changed"
        ),
        ("maxLength: 16384", "maxLength: 100", "description, maxLength became stricter"),
        ("default: 100", "default: 50", "query limit, default changed"),
    ])
    func aBreakIsFound(old: String, new: String, expected: String) throws {
        let released = try text(of: Release.first.folder + "/openapi.yaml")
        let changes = try ContractChanges(
            from: Spec(yaml: released), to: Spec(yaml: released.replacing(old, with: new)))
        #expect(changes.breaks.contains { $0.hasSuffix(expected) }, "\(changes.breaks)")
    }

    @Test(arguments: Release.all) func everyCommandAndOptionIsStillThere(release: Release) throws {
        func usages(in help: String) -> Set<Substring> {
            Set(help.matches(of: #/(?m)^  ([-a-z]+(?: [A-Z]+\b)?) /#).map(\.1))
        }
        let released = try usages(in: text(of: release.folder + "/help.txt"))
        #expect(released.isSuperset(of: ["import FILE", "--port NUMBER", "--sandbox"]))
        #expect(released.subtracting(usages(in: Option.help)) == [])
    }
}
