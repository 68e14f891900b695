import Domain
import TestSupport
import Testing
import UseCases

@testable import Storage

struct QueryPlanTests {
    /// Runs every lookup, sort, equality filter, and date filter with its own sort, from a cursor.
    func runQueries(_ stored: any WriteTransaction) throws {
        let page = PageRequest(after: Cursor(id: .max))
        let window = DateWindow(from: .noon, before: .latest)
        _ = try (
            stored.messages.find(.max), stored.toDos.find(.max), stored.events.find(.max),
            stored.participants.find(.max),
            stored.idempotencyKeys.find(named: "k")
        )
        _ = try (
            stored.messages.list(in: nil, page), stored.messages.list(in: .failed, page),
            stored.messages.list(in: .failed, PageRequest())
        )
        _ = try (
            stored.messages.due(by: .noon, limit: 1), stored.messages.earliestDueTime(),
            stored.messages.attempts(of: .max, page), stored.messages.revokeLeases()
        )
        for sort in ToDoFilter.Sort.allCases { _ = try stored.toDos.list(ToDoFilter(sort: sort), page) }
        _ = try (
            stored.toDos.list(ToDoFilter(isCompleted: true), page),
            stored.toDos.list(ToDoFilter(sort: .dueDate, due: window), page)
        )
        for isSelectable in [nil, true, false] {
            _ = try stored.events.list(
                EventFilter(start: window, isSelectable: isSelectable), at: .noon, page)
        }
        _ = try (
            stored.events.firstSelectable(in: window, at: .noon), stored.participants.list(in: .max, page)
        )
        _ = try (
            stored.participants.contains(emailKey: "a", in: .max), stored.changeLog.entries(from: 1, limit: 1)
        )
        _ = try (
            stored.events.delete(.max), stored.messages.delete(.max),
            stored.idempotencyKeys.delete(before: .noon, limit: 1)
        )
    }

    @Test func everyConditionIsServedByAnIndexAndNothingIsSorted() throws {
        let connection = try SQLiteConnection(path: ":memory:", isWritable: true)
        try Schema.migrate(connection)
        try runQueries(SQLTransaction(connection))
        let queries = connection.preparedSQL.map(\.text).filter {
            $0.contains(" WHERE ") || $0.contains("\nWHERE ")
        }
        #expect(queries.count >= 28)
        for query in queries {
            let plan = try SQLTransaction(connection).all("EXPLAIN QUERY PLAN \(query)") { row in
                try row.text("detail") ?? ""
            }
            #expect(plan.count == 1 && plan[0].hasPrefix("SEARCH"), "\(query): \(plan)")
            // A search that leaves a condition to be checked row by row is a scan under another name.
            for condition in query.matches(of: /(\w+) = \?|\((\w+), id\) >|is_open = 1/)
            where !query.hasPrefix("UPDATE") {
                let term =
                    condition.1.map { "\($0)=?" } ?? condition.2.map { "(\($0),id)>(?,?)" } ?? "is_open=?"
                #expect(plan[0].contains(term), "\(query): \(plan)")
            }
        }
    }
}
