import Domain
import Foundation
import FrontdeskStorage
import FrontdeskUseCases
import TestSupport
import Testing

struct BackupFolderTests {
    func day(_ offset: Int) -> Day { Day(.noon + .hours(24 * offset)) }

    func names(in folder: String) throws -> [String] {
        try FileManager.default.contentsOfDirectory(atPath: folder).sorted()
    }

    /// `body` gets a folder that is not there yet, and the copier of a store that is being served.
    func withServedStore(_ body: (String, StoreCopier, TestDesk) async throws -> Void) async throws {
        try await withFolder { folder in
            let path = folder + "/store.db"
            try await SQLStore.Location.file(path: path).withStore {
                try await body(
                    folder + "/backups", StoreCopier(path: path, isServed: true), TestDesk(store: $0))
            }
        }
    }

    @Test func theLatestFourteenStayAndEachIsAWholeStore() async throws {
        try await withServedStore { folder, copier, desk in
            for offset in 0..<16 {
                try await desk.addEvent(in: .hours(1))
                try BackupFolder(path: folder).keepBackup(of: day(offset), with: copier)
            }
            #expect(try names(in: folder) == (2..<16).map { BackupFolder.fileName(for: day($0)) })
            let restored = try await SQLStore.Location.file(
                path: "\(folder)/\(BackupFolder.fileName(for: day(15)))"
            ).withStore { try await $0.export() }
            #expect(try await restored == desk.context.store.export())
        }
    }

    @Test func aFailureCostsNoOlderOneAndWhatAKillLeftGoes() async throws {
        try await withServedStore { folder, copier, _ in
            for offset in 0..<14 { try BackupFolder(path: folder).keepBackup(of: day(offset), with: copier) }
            try Data().write(to: URL(fileURLWithPath: folder + "/notes.txt"))
            let before = try names(in: folder)
            try Data().write(
                to: URL(fileURLWithPath: "\(folder)/\(BackupFolder.fileName(for: day(14))).partial-1"))
            #expect(throws: StoreError.self) {
                try BackupFolder(path: folder).keepBackup(
                    of: day(14), with: StoreCopier(path: folder + "/none.db", isServed: true))
            }
            #expect(try names(in: folder) == before)
        }
    }

    @Test func thoseOfAClockThatWasAheadPushOutNoRealOne() async throws {
        try await withServedStore { folder, copier, _ in
            for offset in Array(400..<414) + [0, 1] {
                try BackupFolder(path: folder).keepBackup(of: day(offset), with: copier)
            }
            #expect(
                try names(in: folder).prefix(2) == [0, 1].map { BackupFolder.fileName(for: day($0)) }[...])
        }
    }
}
