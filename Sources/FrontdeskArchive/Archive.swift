import Domain
import FrontdeskStorage
import Synchronization

/// Why an import was refused.
package struct ImportError: Error, CustomStringConvertible {
    package let line: Int
    package let reason: String

    package var description: String { "line \(line): \(reason) Nothing was imported." }
}

/// A whole store as JSON Lines, out and in. Both stream, so memory does not grow with the store.
package enum Archive {
    package struct Summary: Equatable, Sendable {
        package var addedCount: Int = 0
        /// Records that the store already had, just as they are in the file.
        package var knownCount: Int = 0
    }

    /// A file that starts like an export. That much is known before a store is opened, or created.
    package struct Source: Sendable {
        fileprivate var lines: LineReader

        /// - Parameter read: Gives the next bytes, and none at the end.
        package init(read: @escaping @Sendable () throws -> [UInt8]) throws {
            lines = LineReader(read: read)
            if let reason = ArchiveHeader.fault(in: try lines.next() ?? []) {
                throw ImportError(line: max(lines.number, 1), reason: reason)
            }
        }
    }

    /// Called now and then with the number of records so far.
    package typealias Progress = @Sendable (Int) -> Void

    static let progressInterval = 5000
    private static let chunkSize = 64 << 10

    /// Writes one snapshot, in an order that depends only on its content. Returns the number of records.
    @discardableResult
    package static func export(
        _ store: any Store, progress: @escaping Progress = { _ in },
        to write: @escaping @Sendable ([UInt8]) throws -> Void
    ) async throws -> Int {
        try await store.read { stored in
            var chunk = ArchiveHeader.line
            var count = 0
            try stored.forEachRecord { record in
                chunk += record.line
                count += 1
                if count.isMultiple(of: progressInterval) { progress(count) }
                if chunk.count >= chunkSize { try write(exchange(&chunk, with: [])) }
            }
            try write(chunk + ArchiveRecord.end(count: count).line)
            return count
        }
    }

    /// Adds everything in one transaction, or nothing.
    @discardableResult
    package static func `import`(
        _ source: Source, into store: any Store, at now: Instant, progress: @escaping Progress = { _ in }
    ) async throws -> Summary {
        let hasBegun = Atomic(false)
        return try await store.write { stored in
            // A write that was undone is run again, but what has been read cannot be read again.
            guard !hasBegun.exchange(true, ordering: .relaxed) else {
                throw StoreError(
                    .unavailable, "another transaction was in the way, and nothing was imported",
                    cure: "Import again.")
            }
            var importer = Importer(stored: stored, lines: source.lines)
            let summary = try stored.load { try importer.run(progress: progress) }
            // The change log does not know of these records, so its readers must start over.
            if summary.addedCount > 0 {
                try stored.deleteChanges(through: .max)
                try stored.log(nil, at: now)
            }
            return summary
        }
    }
}
