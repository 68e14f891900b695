import Domain

package protocol BroadcastReader {
    func find(_ id: ID) throws -> Broadcast?
    /// Oldest first.
    func list(_ page: PageRequest) throws -> Page<Broadcast>
    func hasAny(about eventID: ID) throws -> Bool
}

package protocol BroadcastRepository: BroadcastReader {
    func save(_ broadcast: Broadcast) throws
    func delete(_ id: ID) throws
}
