import Domain

package protocol MessageReader: ResourceReader where Item == Message {
    /// Newest first.
    func list(in state: Message.State?, _ page: PageRequest) throws -> Page<Message>
    /// Oldest first.
    func attempts(of messageID: ID, _ page: PageRequest) throws -> Page<Attempt>
}

/// Deleting a message deletes its attempts.
package protocol MessageRepository: MessageReader, ResourceRepository {
    func add(_ attempt: Attempt) throws
}
