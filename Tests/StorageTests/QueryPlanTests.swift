import Domain
import TestSupport
import Testing

@testable import Storage

struct QueryPlanTests {
    /// Runs every lookup, sort, equality filter, and date filter with its own sort, from a cursor.
    func runQueries(_ stored: any Transaction) throws {
        let page = PageRequest(after: Cursor(id: .max))
        let window = DateWindow(from: .noon, before: .latest)
        _ = try (
            stored.message(.max), stored.toDo(.max), stored.event(.max), stored.participant(.max),
            stored.receipt(named: "k")
        )
        _ = try (
            stored.messages(in: nil, page), stored.messages(in: .failed, page),
            stored.messages(in: .failed, PageRequest())
        )
        _ = try (
            stored.messages(dueBy: .noon, limit: 1), stored.earliestDueTime(),
            stored.attempts(of: .max, page), stored.revokeLeases()
        )
        for sort in ToDoFilter.Sort.allCases { _ = try stored.toDos(ToDoFilter(sort: sort), page) }
        _ = try (
            stored.toDos(ToDoFilter(isCompleted: true), page),
            stored.toDos(ToDoFilter(sort: .dueDate, due: window), page)
        )
        for isSelectable in [nil, true, false] {
            _ = try stored.events(EventFilter(start: window, isSelectable: isSelectable), at: .noon, page)
        }
        _ = try (stored.firstSelectableEvent(in: window, at: .noon), stored.participants(of: .max, page))
        _ = try (stored.hasParticipant(withEmailKey: "a", in: .max), stored.logEntries(from: 1, limit: 1))
        _ = try (
            stored.deleteEvent(.max), stored.deleteMessage(.max),
            stored.deleteReceipts(before: .noon, limit: 1)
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
                _ = (row.integer(), row.integer(), row.integer())
                return row.text() ?? ""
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
