import Domain

package protocol MessageReader: ResourceReader where Item == Message {
    /// Newest first.
    func list(in state: Message.State?, _ page: PageRequest) throws -> Page<Message>
    /// Oldest first.
    func attempts(of messageID: ID, _ page: PageRequest) throws -> Page<Attempt>
    func due(by instant: Instant, limit: Int) throws -> [Message]
    func earliestDueTime() throws -> Instant?
    func queuedCount() throws -> Int
}

package protocol MessageRepository: MessageReader, ResourceRepository {
    func add(_ attempt: Attempt) throws
    func revokeLeases() throws
}
