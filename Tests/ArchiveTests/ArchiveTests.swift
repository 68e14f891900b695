import Domain
import Foundation
import FrontdeskArchive
import FrontdeskUseCases
import TestSupport
import Testing

@testable import FrontdeskStorage

/// `Fixtures` holds a small store of format 1 and its export. They never change.
struct ArchiveTests {
    let fixtures = projectFolder + "/Tests/ArchiveTests/Fixtures"
    let export: String

    init() throws { export = String(decoding: try contents(of: fixtures + "/export-1.jsonl"), as: UTF8.self) }

    @Test func theStoreOfFormat1OpensWhole() async throws {
        try await withFolder { folder in
            try FileManager.default.copyItem(atPath: fixtures + "/store-1.db", toPath: folder + "/store.db")
            #expect(
                try await SQLStore.Location.file(path: folder + "/store.db").withStore {
                    try await $0.export()
                }.holdsRecords(of: export))
        }
    }

    @Test(arguments: StoreKind.all) func theExportOfFormat1ComesOutAsItWentIn(kind: StoreKind) async throws {
        try await kind.withStore { store throws in
            let count = export.split(separator: "\n").count - 2
            #expect(
                try await store.import("\u{FEFF}" + export.replacing("\n", with: "\r\n\r\n")).addedCount
                    == count)
            #expect(try await store.import(String(export.dropLast())).knownCount == count)
            #expect(try await store.export().holdsRecords(of: export))
        }
    }

    @Test func aFileThatLacksAnyLineIsRefusedWhole() async throws {
        try await StoreKind.memory.withStore { store in
            let (empty, lines) = (try await store.export(), export.split(separator: "\n"))
            for index in lines.indices {
                for damaged in [
                    lines[..<index] + lines[(index + 1)...], lines[..<index] + [lines[index].dropLast()],
                ] {
                    await #expect(throws: ImportError.self) {
                        try await store.import(damaged.joined(separator: "\n"))
                    }
                }
            }
            #expect(try await store.export() == empty)
        }
    }

    @Test(arguments: [
        ("Buy milk", "Buy oats", "different todo"), ("Buy milk", " ", "title is required"),
        (#""capacity":3"#, #""capacity":1"#, "participantCount"),
        ("2031-03-09T00:00:00Z", "2031-03-09T15:00:00Z", "midnight"),
        (#""sentAt":"2026-12-25T06:18:43.572Z""#, #""sentAt":null"#, "sentAt is required"),
        (
            #""lastError":"The receiver answered 410: there is no such webhook.""#, #""lastError":null"#,
            "lastError is required"
        ),
        (#"webhook.","sentAt":null"#, #"webhook.","sentAt":"2026-12-25T06:18:43Z""#, "sentAt must be null"),
        (
            #""version":2,"title":"Fish""#, #""version":9007199254740993,"title":"Fish""#,
            "version must be from"
        ),
        (#""frontdesk","version":1"#, #""frontdesk","version":99"#, "newer"),
    ])
    func aFaultIsNamedWithItsLineAndOverwritesNothing(old: String, new: String, cause: String) async throws {
        try await StoreKind.memory.withStore { store in
            try await store.import(export)
            let error = try await #require(throws: ImportError.self) {
                try await store.import(export.replacing(old, with: new))
            }
            #expect(error.reason.contains(cause))
            #expect(error.line - 1 == export.split(separator: "\n").firstIndex { $0.contains(old) })
            #expect(try await store.export().holdsRecords(of: export))
        }
    }

    @Test(arguments: StoreKind.all) func recordsAreNotHeldToTheRulesForInput(kind: StoreKind) async throws {
        let lax = export.replacing("Buy milk", with: " " + String(repeating: "milk", count: 200))
            .replacing("Guest@example.com", with: "no address")
            .replacing(#""capacity":3"#, with: #""capacity":2000000"#)
            .replacing("Try later", with: String(repeating: "later", count: 1000))
        try await kind.withStore { store in
            try await store.import(lax)
            #expect(try await store.export().holdsRecords(of: lax))
        }
    }

    @Test func anImportThatTheDatabaseUndoesDoesNotBlameTheFile() async throws {
        try await StoreKind.memory.withStore { [export] store in
            let reads = Recorder<Void>()
            await #expect(throws: StoreError.self) {
                let source = try Archive.Source {
                    reads.add(())
                    if reads.all.count == 2 { throw StoreError(.conflict, "deadlock") }
                    return reads.all.count == 1 ? Array(export.utf8.prefix(500)) : []
                }
                return try await Archive.import(source, into: store, at: .noon)
            }
        }
    }

    @Test(arguments: ["e677d21f-dbff-7fff-bfff-ffffffffffff", "ffffffff-ffff-7fff-bfff-ffffffffffff"])
    func afterTheHighestIDLaterExportsStillImport(id: String) async throws {
        let later = try await StoreKind.memory.withStore { store in
            try await store.import(export.replacing("01a2abda-0c35-7000-b876-2222ba667360", with: id))
            for title in ["One", "Two"] {
                _ = try await TestDesk(store: store).toDos.create(ToDoInput(title: title))
            }
            return try await store.export()
        }
        try await StoreKind.memory.withStore { store in
            try await store.import(later)
            #expect(try await store.export() == later)
        }
    }

    @Test func noLineReaderSplitsARecord() async throws {
        try await StoreKind.memory.withStore { store in
            try await store.import(export.replacing("Buy milk", with: "Buy\u{2028}milk"))
            #expect(try await store.export().contains(#"Buy\u2028milk"#))
        }
    }

    @Test func whatIsCreatedAfterAnImportIsListedAfterIt() async throws {
        try await StoreKind.memory.withStore { store in
            try await store.import(export)
            let desk = TestDesk(store: store)
            desk.clock.freeze(at: .earliest)
            let new = try await desk.toDos.create(ToDoInput(title: "New"))
            #expect(try await desk.toDos.list(ToDoFilter(), PageRequest()).items.last == new)
        }
    }
}
