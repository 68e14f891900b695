import Domain

/// One snapshot of the store. Its repositories have no way to write.
package protocol ReadTransaction {
    associatedtype MessageTable: MessageReader
    associatedtype ToDoTable: ToDoReader
    associatedtype EventTable: EventReader
    associatedtype ParticipantTable: ParticipantReader
    associatedtype SeriesTable: SeriesReader
    associatedtype BroadcastTable: BroadcastReader
    associatedtype TokenTable: TokenReader
    associatedtype ChannelTable: ChannelReader
    associatedtype ChangeTable: ChangeLogReader
    associatedtype KeyTable: IdempotencyReader
    associatedtype JobTable: JobReader

    var messages: MessageTable { get }
    var toDos: ToDoTable { get }
    var events: EventTable { get }
    var participants: ParticipantTable { get }
    var series: SeriesTable { get }
    var broadcasts: BroadcastTable { get }
    var tokens: TokenTable { get }
    var channels: ChannelTable { get }
    var changeLog: ChangeTable { get }
    var idempotencyKeys: KeyTable { get }
    var jobs: JobTable { get }
}

/// The same repositories, for whoever holds the write lock.
package protocol WriteTransaction: AnyObject, ReadTransaction
where
    MessageTable: MessageRepository, ToDoTable: ToDoRepository, EventTable: EventRepository,
    ParticipantTable: ParticipantRepository, SeriesTable: SeriesRepository,
    BroadcastTable: BroadcastRepository, TokenTable: TokenRepository,
    ChannelTable: ChannelRepository,
    ChangeTable: ChangeLogRepository,
    KeyTable: IdempotencyRepository, JobTable: JobRepository
{
    /// The greatest id that has ever been stored.
    var lastID: ID { get set }

    /// Runs `body`, which adds a great many rows, and reads to-dos and messages only by their ids.
    func load<Value>(_ body: () throws -> Value) throws -> Value
    /// Empties every repository.
    func deleteEverything() throws

    /// After this commit, has the file store drop the old pages that still hold what was deleted or replaced.
    func eraseOldPages()
}

package protocol ResourceReader<Item> {
    associatedtype Item: Resource

    func find(_ id: ID) throws -> Item?
}

/// Each write also keeps right what a search finds.
package protocol ResourceRepository<Item>: ResourceReader {
    /// For an id that is not stored yet. It is quicker than `save`.
    func insert(_ item: Item) throws
    /// Inserts or replaces.
    func save(_ item: Item) throws
    func delete(_ id: ID) throws
}

package protocol BatchRepository<Item>: ResourceRepository {
    func delete(_ ids: [ID]) throws
}

extension BatchRepository {
    package func delete(_ id: ID) throws { try delete([id]) }
}

extension ReadTransaction {
    func resource(_ kind: ResourceKind, _ id: ID) throws -> AnyResource? {
        switch kind {
        case .message: try messages.find(id).map(AnyResource.message)
        case .todo: try toDos.find(id).map(AnyResource.toDo)
        case .event: try events.find(id).map(AnyResource.event)
        case .participant: try booking(id).map { .participant($0.party) }
        case .series: try series.find(id).map(AnyResource.series)
        case .token: try tokens.find(id).map(AnyResource.token)
        }
    }
}
