import Domain
import FrontdeskStorage

/// Reads the change log.
package struct Changes: Sendable {
    package enum Batch: Sendable {
        /// What followed, each with its resource as that is now.
        case entries([(entry: ChangeLogEntry, subject: AnyResource?)], hasMore: Bool)
        /// The reader's position has expired or is another store's. It can go on from `latest`.
        case reset(latest: Int64)
    }

    private static let batchSize: Int = 100
    /// A batch is what a reader that has stalled keeps in memory.
    private static let batchTextLimit = 32 << 10

    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    package func latestPosition() async throws -> Int64 {
        try await context.lookUp { try $0.changeLog.latest()?.position ?? 0 }
    }

    /// - Parameter isResuming: Whether the reader has been away, and so may have been away for too long.
    package func batch(after position: Int64, isResuming: Bool) async throws -> Batch {
        let oldest = context.clock.now - Change.lifetime
        return try await context.store.read(in: .changes) { stored in
            let entries = try stored.changeLog.entries(from: position, limit: Self.batchSize + 1)
            guard let seen = entries.first, seen.position == position, !isResuming || seen.loggedAt >= oldest
            else {
                let latest = try stored.changeLog.latest()?.position ?? 0
                return latest == 0 && position == 0 ? .entries([], hasMore: false) : .reset(latest: latest)
            }
            var batch = [(entry: ChangeLogEntry, subject: AnyResource?)]()
            var room = Self.batchTextLimit
            for entry in entries.dropFirst() where room > 0 {
                let subject = try entry.change.flatMap {
                    try stored.resource($0.kind, $0.resourceID, fixed: context.desk.fixed)
                }
                batch.append((entry, subject))
                room -= subject?.longTextByteCount ?? 0
            }
            return .entries(batch, hasMore: batch.count == Self.batchSize || room <= 0)
        }
    }
}

extension AnyResource {
    fileprivate var longTextByteCount: Int {
        switch self {
        case .message(let message): message.text.utf8.count
        case .toDo(let toDo): toDo.details.description?.utf8.count ?? 0
        case .event(let event): event.details.longTextByteCount
        case .participant(let participant):
            participant.details.name.utf8.count + (participant.details.note?.utf8.count ?? 0)
                + participant.details.answers.count * Answer.textLimit
        case .series(let series):
            series.details.template.longTextByteCount + 13 * series.details.except.count
        case .guest(let guest): guest.details.note?.utf8.count ?? 0
        case .cancellation, .closure, .token, .settings: 0
        }
    }
}

extension Event.Details {
    fileprivate var longTextByteCount: Int { (title?.utf8.count ?? 0) + (description?.utf8.count ?? 0) }
}

extension Transaction {
    fileprivate func resource(_ kind: ResourceKind, _ id: ID, fixed: FixedSettings) throws -> AnyResource? {
        switch kind {
        case .message: try messages.find(id).map(AnyResource.message)
        case .todo: try toDos.find(id).map(AnyResource.toDo)
        case .event: try events.find(id).map(AnyResource.event)
        case .participant: try participants.booking(id).map { .participant($0.party) }
        case .guest: try guests.counted(guests.find(id)).map(AnyResource.guest)
        case .cancellation: try cancellations.find(id).map(AnyResource.cancellation)
        case .series: try series.find(id).map(AnyResource.series)
        case .closure: try closures.find(id).map(AnyResource.closure)
        case .token: try tokens.find(id).map(AnyResource.token)
        case .settings: try settings.saved().map { .settings(fixed.laid(over: $0)) }
        }
    }
}
