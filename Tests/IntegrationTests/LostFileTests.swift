import Foundation
import FrontdeskService
import FrontdeskStorage
import FrontdeskTelemetry
import FrontdeskUseCases
import TestSupport
import Testing

/// Something happens to the store's files while they are served.
struct LostFileTests {
    func serve(_ path: String, _ body: (Client) async throws -> Void) async throws {
        var configuration = Configuration()
        configuration.store = .file(path: path)
        try await TestService.run(configuration) { try await body($0.call) }
    }

    func titles(in path: String) async throws -> [String] {
        var titles: [String] = []
        try await serve(path) { titles = try await $0.all("/todos").each("title") }
        return titles
    }

    /// Another process does it, since closing a file drops all of this one's locks on it.
    func shell(_ script: String, in folder: String) throws {
        let process = try Process.run(
            URL(fileURLWithPath: "/bin/sh"), arguments: ["-c", "cd \(folder) && \(script)"])
        process.waitUntilExit()
        try #require(process.terminationStatus == 0)
    }

    /// The last part is the file that must then open, and the one to-do that it must hold.
    @Test(
        arguments: [
            ("rm store.db", nil), ("rm store.db*", nil), (": > store.db-wal", nil),
            ("mv store.db moved.db", ("moved.db", "Kept")), ("rm store.db-wal", ("store.db", "Kept")),
            ("mv other.db store.db", ("store.db", "Other")), ("cp other.db store.db", nil),
        ] as [(String, (String, String)?)])
    func noWriteIsAcknowledgedIntoAFileThatIsNoLongerTheStore(
        mishap: String, survivor: (name: String, title: String)?
    ) async throws {
        try await withFolder { folder in
            try await serve(folder + "/other.db") { try await $0.create("/todos", "title=Other") }
            let other = try contents(of: folder + "/other.db")
            try await serve(folder + "/store.db") { call in
                try await call.create("/todos", "title=Kept")
                try shell(mishap, in: folder)
                #expect(try await call("GET /ready").problem == "503 storage_unavailable")
                for _ in 0..<2 {
                    #expect(try await call("POST /todos", "title=Lost").problem == "503 storage_unavailable")
                }
            }
            if mishap.contains("other.db") { #expect(try contents(of: folder + "/store.db") == other) }
            if let survivor {
                #expect(try await titles(in: "\(folder)/\(survivor.name)") == [survivor.title])
            }
        }
    }

    @Test func touchingTheFilesChangesNothing() async throws {
        try await withFolder { folder in
            let path = folder + "/store.db"
            try await serve(path) { call in
                try shell("touch -t 200101010000 store.db* ", in: folder)
                try await call.create("/todos", "title=Kept")
                #expect(try await call("GET /ready").status == 200)
                let error = #expect(throws: StoreError.self) {
                    try SQLStore.open(.file(path: path), for: .importing, log: .silent)
                }
                #expect(error?.cause.contains("already serving") == true)
            }
            #expect(try await titles(in: path) == ["Kept"])
        }
    }
}
