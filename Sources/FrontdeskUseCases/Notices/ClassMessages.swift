import Domain
import FrontdeskStorage

/// Lets staff write to everyone of an event or a series, once for each address.
package struct ClassMessages: Sendable {
    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    package func recipientCount(of audience: ClassAudience, until limit: ReadLimit = .none) async throws
        -> Int
    {
        try await context.store.read(in: .lists, until: limit) {
            try Self.recipients(of: audience, in: $0, at: context.clock.now).count
        }
    }

    /// Returns the number of recipients. A repeat sends nothing, and counts them anew.
    package func send(
        _ message: ClassMessage, to audience: ClassAudience, _ conditions: Conditions = Conditions()
    )
        async throws -> Int
    {
        try await context.write(.background) { records in
            let recipients = try Self.recipients(of: audience, in: records.stored, at: records.now)
            try conditions.once(in: records) {
                guard let channel = records.notices.channelForClasses else {
                    throw Refusal.cannotNotify("No channel reaches guests. Set up mail first.")
                }
                for (id, event) in recipients {
                    let party = try records.stored.participants.find(id).found()
                    try Notifier(records).send(message, to: Booking(party: party, event: event), in: channel)
                }
                return records.newID()
            }
            return recipients.count
        }
    }

    /// For each address, its first party at the earliest event.
    private static func recipients(of audience: ClassAudience, in stored: Transaction, at now: Instant) throws
        -> [(partyID: ID, event: Event)]
    {
        var addresses: Set<[UInt8]> = []
        var recipients: [(partyID: ID, event: Event)] = []
        for event in try events(of: audience.source, in: stored, at: now) where event.attendance.onRecord > 0
        {
            try stored.participants.forEachAddress(in: event.id, includingWaiting: audience.includesWaiting) {
                key, id in
                if addresses.insert(Array(key.utf8)).inserted { recipients.append((id, event)) }
                return recipients.count <= ClassMessage.recipientLimit
            }
            guard recipients.count <= ClassMessage.recipientLimit else {
                throw Refusal.cannotNotify(
                    "A message can go to at most \(ClassMessage.recipientLimit) addresses.")
            }
        }
        return recipients
    }

    private static func events(of source: ClassAudience.Source, in stored: Transaction, at now: Instant)
        throws -> [Event]
    {
        switch source {
        case .event(let id): try [stored.events.find(id).found()]
        case .series(let id):
            try stored.events.upcoming(in: stored.series.find(id).found().id, at: now).filter {
                $0.cancellation == nil
            }
        }
    }
}
