import Domain

package protocol MessageReader: ResourceReader where Item == Message {
    func list(_ filter: MessageFilter, _ page: PageRequest) throws -> Page<Message>
    func queuedCount(in channel: String) throws -> Int
    /// Those that are sent or failed, and were last changed before `instant`.
    func finished(before instant: Instant, limit: Int) throws -> [Message]
    func notices(createdBefore instant: Instant, limit: Int) throws -> [Message]
    /// Of those that guests' own writes have caused.
    func noticeCount(mailboxKey: String, in span: Range<Instant>) throws -> Int
    /// Oldest first.
    func attempts(of messageID: ID, _ page: PageRequest) throws -> Page<Attempt>
}

/// Deleting a message deletes its attempts.
package protocol MessageRepository: MessageReader, BatchRepository {
    func add(_ attempt: Attempt) throws
}
