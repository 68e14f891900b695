import Domain
import FrontdeskStorage
import FrontdeskWaiting
import Synchronization

/// Copies of the file store that is being served: on request, and each day into a folder.
package final class Backups: Sendable {
    package struct Status: Sendable {
        package let isPossible: Bool
        package let isAutomatic: Bool
        package fileprivate(set) var lastMadeAt: Instant?
        /// Why the latest automatic one could not be made.
        package fileprivate(set) var lastError: String?
    }

    /// How often it looks whether the day has its backup, and so how soon it tries again after a failure.
    private static let interval: Duration = .seconds(600)

    private let context: UseCaseContext
    private let copier: StoreCopier?
    private let folder: BackupFolder?
    private let latest: Mutex<Status>
    /// Copying blocks, and one runs at a time.
    private let thread: LowPriorityThread = LowPriorityThread()

    /// - Parameter storePath: `nil` for any other store.
    package init(context: UseCaseContext, storePath: String?, folder: String?) {
        self.context = context
        copier = storePath.map { StoreCopier(path: $0, isServed: true) }
        self.folder = folder.map(BackupFolder.init)
        latest = Mutex(Status(isPossible: storePath != nil, isAutomatic: folder != nil))
        copier?.removeLeftovers()
    }

    package var status: Status { latest.withLock { $0 } }

    /// A copy as of now, and a name for it.
    package func download() async throws -> (copy: TemporaryCopy, name: String) {
        guard let copier else { throw Refusal.notAFileStore }
        return (
            try await Task(executorPreference: thread) { try copier.temporaryCopy() }.value,
            BackupFolder.fileName(for: context.today)
        )
    }

    /// Keeps the folder up to date until the task is cancelled.
    package func run(reportingFailure report: (StoreError) -> Void) async {
        guard let copier, let folder else { return }
        while !Task.isCancelled {
            let start = context.clock.now
            // A copy of a store that has yet to be set up would count as the day's backup.
            let isNew = try? await context.store.read(in: .lookups) { try $0.settings.isStoreNew() }
            if isNew != true, let failure = await keepBackup(in: folder, with: copier) { report(failure) }
            await context.clock.sleep(from: start, until: start + Self.interval)
        }
    }

    private func keepBackup(in folder: BackupFolder, with copier: StoreCopier) async -> StoreError? {
        let day = context.today
        let failure = await Task(executorPreference: thread) { () -> StoreError? in
            do throws(StoreError) { try folder.keepBackup(of: day, with: copier) } catch { return error }
            return nil
        }.value
        latest.withLock { status in
            status.lastMadeAt = folder.lastMadeAt(through: day)
            status.lastError = failure?.cause
        }
        return failure
    }

}
