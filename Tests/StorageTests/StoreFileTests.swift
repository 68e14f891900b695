import Domain
import Foundation
import FrontdeskUseCases
import TestSupport
import Testing

@testable import FrontdeskStorage

struct StoreFileTests {
    func withStoreFile(_ body: (String) async throws -> Void) async throws {
        try await withFolder { folder in
            let path = folder + "/store.db"
            try await SQLStore.Location.file(path: path).withStore {
                _ = try await TestDesk(store: $0).toDos.create(ToDoInput(title: "Milk"))
            }
            try await body(path)
        }
    }

    func expectRefusal(of path: String, naming cause: String) throws {
        let before = try contents(of: path)
        let error = try #require(throws: StoreError.self) {
            try SQLStore.open(.file(path: path), for: .importing, log: .silent)
        }
        #expect(error.description.contains(cause))
        #expect(try contents(of: path) == before)
    }

    @Test(arguments: [
        ("PRAGMA application_id = 7", "another program's"), ("PRAGMA user_version = 99", "newer Frontdesk"),
        ("DROP TABLE todos", "damaged"),
        (
            "PRAGMA writable_schema = ON; UPDATE sqlite_master SET sql = 'CREATE nonsense' WHERE name = 'todos'",
            "damaged"
        ),
    ])
    func aStoreThatIsNotOursOrNotWholeIsLeftAlone(script: String, cause: String) async throws {
        try await withStoreFile { path in
            try SQLiteConnection(path: path, isWritable: true).run(script: script)
            try expectRefusal(of: path, naming: cause)
        }
    }

    @Test func aFileThatIsNoDatabaseIsLeftAlone() async throws {
        try await withFolder { folder in
            try "Dear diary".write(toFile: folder + "/notes", atomically: false, encoding: .utf8)
            try expectRefusal(of: folder + "/notes", naming: "not a database")
        }
    }

    @Test func aStoreIsServedOnceAndReadByItsOwnerOnly() async throws {
        try await withStoreFile { path in
            #expect(
                try FileManager.default.attributesOfItem(atPath: path)[.posixPermissions] as? Int == 0o600)
            try FileManager.default.createSymbolicLink(atPath: path + ".link", withDestinationPath: path)
            try await SQLStore.Location.file(path: path).withStore { _ in
                try expectRefusal(of: path + ".link", naming: "already serving")
            }
        }
    }

    /// A child process shares its parent's descriptors between its fork and its exec.
    @Test func aLockEndsAlsoWhileItsDescriptorIsShared() async throws {
        try await withStoreFile { path in
            let lock = try StoreFile.Lock(path)
            let shared = dup(lock.store)
            defer { close(shared) }
            lock.release()
            try StoreFile.Lock(path).release()
        }
    }

    /// What a crash leaves: the database and its log, while both are in use.
    func crash(_ path: String, into copy: String) throws {
        for ending in ["", "-wal"] {
            try FileManager.default.copyItem(atPath: path + ending, toPath: copy + ending)
        }
    }

    @Test func aCopyIsRefusedBesideTheLogOfAnotherTime() async throws {
        try await withStoreFile { path in
            try FileManager.default.copyItem(atPath: path, toPath: path + ".older")
            try await SQLStore.Location.file(path: path).withStore { store in
                try await store.write { $0.eraseOldPages() }
                _ = try await TestDesk(store: store).toDos.create(ToDoInput(title: "Tea"))
                for copy in ["own", "restored", "backup", "newer"] {
                    try crash(path, into: "\(path).\(copy)")
                }
                try await store.write { $0.eraseOldPages() }
                try await store.write { $0.eraseOldPages() }
            }
            // `sqlite3 .backup` copies every page, but starts the schema cookie anew.
            var backup = try contents(of: path + ".backup")
            backup.replaceSubrange(40..<44, with: [0, 0, 0, 1])
            for (copy, bytes) in try [
                ("restored", contents(of: path + ".older")), ("newer", contents(of: path)),
                ("backup", backup),
            ] {
                try Data(bytes).write(to: URL(fileURLWithPath: "\(path).\(copy)"))
                try expectRefusal(of: "\(path).\(copy)", naming: "the log of the store that it replaced")
            }
            let titles = try await SQLStore.Location.file(path: path + ".own").withStore { store in
                try await store.read {
                    try $0.toDos.list(ToDoFilter(), PageRequest()).items.map(\.details.title)
                }
            }
            #expect(titles == ["Milk", "Tea"])
        }
    }

    @Test func aFullDiskAtTheStartIsNotSaidToMendItself() {
        let error = #expect(throws: StoreError.self) {
            try SQLStore.explaining("the store") { throw StoreError(.full, "database or disk is full") }
        }
        #expect(error?.cure.contains("run the command again") == true)
    }

    @Test func aBackupOpensWholeAndOverwritesNothing() async throws {
        try await withStoreFile { path in
            let copy = path + ".copy"
            try StoreCopier(path: path, isServed: false).copy(to: copy)
            #expect(throws: StoreError.self) { try StoreCopier(path: path, isServed: false).copy(to: copy) }

            try "left by a crash".write(toFile: copy + "-wal", atomically: false, encoding: .utf8)
            try expectRefusal(of: copy, naming: "-wal")
            try FileManager.default.removeItem(atPath: copy + "-wal")
            let titles = try await SQLStore.Location.file(path: copy).withStore { store in
                try await store.read {
                    try $0.toDos.list(ToDoFilter(), PageRequest()).items.map(\.details.title)
                }
            }
            #expect(titles == ["Milk"])
        }
    }
}
