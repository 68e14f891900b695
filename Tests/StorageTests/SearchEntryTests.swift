import Domain
import Foundation
import FrontdeskUseCases
import FrontdeskWire
import TestSupport
import Testing

@testable import FrontdeskStorage

/// Writing a row keeps its search entry right, and deleting it leaves nothing of the entry.
struct SearchEntryTests {
    func toDos(matching text: String, in stored: Transaction) throws -> [ID] {
        var filter = ToDoFilter()
        filter.search = Search(text: text)
        return try stored.toDos.list(filter, PageRequest()).items.map(\.id)
    }

    func files(of path: String) throws -> String { try text(of: path) + text(of: path + "-wal") }

    @Test(arguments: StoreKind.all) func aRepositoryKeepsEntriesRightWithinOneWrite(kind: StoreKind)
        async throws
    {
        let milk = ToDo(metadata: metadata(1), details: ToDo.Details(title: "Milk"))
        let bread = ToDo(metadata: metadata(1), details: ToDo.Details(title: "Bread"))
        try await kind.withStore { store in
            try await store.write { stored in
                try stored.insert(milk)
                #expect(try toDos(matching: "milk", in: stored) == [milk.id])

                _ = try stored.toDos.find(milk.id)
                try stored.save(bread)
                #expect(try toDos(matching: "milk", in: stored) == [])
                #expect(try toDos(matching: "bread", in: stored) == [milk.id])

                try stored.save(milk)
                #expect(try toDos(matching: "milk", in: stored) == [milk.id])

                try stored.delete([milk.id], of: ToDo.self)
                try stored.save(milk)
                #expect(try toDos(matching: "milk", in: stored) == [milk.id])

                try stored.deleteEverything()
                try stored.save(milk)
                #expect(try toDos(matching: "milk", in: stored) == [milk.id])
            }
        }
    }

    @Test(arguments: StoreKind.all) func aBookingLeavesItsEventsEntryAlone(kind: StoreKind) async throws {
        try await kind.withStore { store in
            let desk = TestDesk(store: store)
            let event = try await desk.addEvent(in: .hours(1), capacity: 9)
            try await store.write {
                try $0.modify("UPDATE events_words SET words = 'Untouched'")
            }
            let party = try await desk.bookings.book(.event(event.id), ParticipantInput(name: "Ada"))
            _ = try await desk.bookings.book(.nextAvailable(EventFilter()), ParticipantInput(name: "Bo"))
            try await desk.bookings.delete(party.id, in: event.id)

            let entries = try await store.read {
                try $0.all("SELECT words FROM events_words") {
                    try $0.text("words")
                }
            }
            #expect(entries == ["Untouched"])
        }
    }

    @Test(arguments: StoreKind.all) func rowsWithNoSearchEntriesAreDeletedInBulkToo(kind: StoreKind)
        async throws
    {
        try await kind.withStore { store in
            let series = try await TestDesk(store: store).seriesEditor.create(
                SeriesInput("startDate=2031-04-01 10:00&capacity=1&repeat=FREQ=DAILY;COUNT=1"))
            try await store.write { try $0.delete([series.id], of: Series.self) }
            #expect(try await store.read { try $0.series.find(series.id) } == nil)
        }
    }

    @Test func anErasedGuestIsInNoFileAndNoBackup() async throws {
        try await withFolder { folder in
            let path = folder + "/store.db"
            try await SQLStore.Location.file(path: path).withStore { store in
                let desk = TestDesk(store: store, hasNotices: true)
                let event = try await desk.addEvent(in: .hours(1), capacity: 300)
                _ = try await concurrently(300) { number in
                    let name = number == 150 ? "Zebulon" : "Guest\(number)"
                    return try await desk.bookings.book(
                        .event(event.id),
                        ParticipantInput(name: "\(name)-Quill", email: "\(name)@example.com"))
                }
                try #require(try files(of: path).contains("Zebulonquill"))

                try await desk.guests.erase(email: "zebulon@example.com")
                try StoreCopier(path: path, isServed: false).copy(to: folder + "/backup.db")

                #expect(try !files(of: path).contains("ebulon"))
                #expect(try !text(of: folder + "/backup.db").contains("ebulon"))
            }
        }
    }

    @Test func theIndexOfSchema2IsInNoFileAfterTheFirstSweep() async throws {
        try await withFolder { folder in
            let path = folder + "/store.db"
            try close(StoreFile.create(path))
            let old = try SQLiteConnection(path: path, isWritable: true)
            try old.run(
                script: "PRAGMA application_id = \(StoreFile.applicationID); PRAGMA secure_delete = ON")
            try Schema.migrate(old, through: Array(Schema.migrations.prefix(2)), indexing: false)
            try old.run(
                script: """
                    WITH numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT 2000)
                    INSERT INTO participants_tokens (id, hour, tokens) SELECT randomblob(16), 0, n || 'oldhash' FROM numbers;
                    INSERT INTO participants_index (rowid, tokens) SELECT number, tokens FROM participants_tokens
                    """)
            old.close()
            try #require(try text(of: path).contains("oldhash"))

            try await SQLStore.Location.file(path: path).withStore { store in
                try await Sweeper(context: TestDesk(store: store).context).step()
                #expect(try !files(of: path).contains("oldhash"))
            }
        }
    }
}
