import Domain

package protocol ChangeLogReader {
    func latest() throws -> ChangeLogEntry?
    /// In order, starting with the one at `position` if there is one.
    func entries(from position: Int64, limit: Int) throws -> [ChangeLogEntry]
    /// Reads every entry up to the one that it finds.
    func first(after position: Int64, loggedBy instant: Instant) throws -> ChangeLogEntry?
}

package protocol ChangeLogRepository: ChangeLogReader {
    /// - Parameter change: `nil` for a bookmark.
    func append(_ change: Change?, at now: Instant) throws

    func delete(through position: Int64) throws
}
