import Domain
import FrontdeskJSON
import FrontdeskStorage

/// Checks an export line by line against itself and the store, and adds what is new.
struct Importer {
    /// A message or event, whose attempts or participants come next.
    private struct Owner {
        let id: ID
        let isEvent: Bool
        let line: Int
        let isNew: Bool
        /// The number of attempts, or the sum of the participants' shares of the attendance.
        let expectedCount: Int
        var count = 0
        /// The number of waiting parties that have yet to follow, where that is known.
        var waitingCount: Int?
    }

    private let stored: WriteTransaction
    private var lines: LineReader
    private var owner: Owner?
    /// The deleted event of the latest broadcast, whose participants may follow that.
    private var deletedEventID: ID?
    private var summary = Archive.Summary()
    /// The store's greatest id before the import, and for each kind the greatest that has been met since.
    private let formerLastID: ID
    private var lastIDs: [ResourceKind: ID] = [:]

    init(stored: WriteTransaction, lines: LineReader) {
        self.stored = stored
        self.lines = lines
        formerLastID = stored.lastID
    }

    mutating func run(progress: Archive.Progress) throws -> Archive.Summary {
        while let members = try nextObject() {
            let record: ArchiveRecord
            do { record = try ArchiveRecord(members) } catch {
                guard case .invalid(let errors) = error else { throw error }
                throw fault(errors.map(\.message).joined(separator: " "))
            }
            let count = summary.addedCount + summary.knownCount
            try add(record)
            if case .end(let expected) = record {
                guard expected == count else {
                    throw fault("the file should hold \(expected) records, but holds \(count).")
                }
                guard try lines.next() == nil else {
                    throw fault("there is more after the end record. Import one export at a time.")
                }
                return summary
            }
            if (count + 1).isMultiple(of: Archive.progressInterval) { progress(count + 1) }
        }
        throw fault("the file was cut short: it has no end record. Export it again.")
    }

    private mutating func nextObject() throws -> [JSON.Member]? {
        guard let line = try lines.next() else { return nil }
        let json: JSON
        do { json = try JSON(parsing: line) } catch {
            let number = lines.number
            let isLast = try lines.next() == nil
            throw ImportError(
                line: number,
                reason: "at column \(error.column), \(error.reason)."
                    + (isLast ? " The file may have been cut short." : ""))
        }
        guard let members = json.members else { throw fault("each line must be one JSON object.") }
        return members
    }

    private mutating func add(_ record: ArchiveRecord) throws {
        switch record {
        case .resource(.message(let message)):
            try start(
                message, existing: find(message.id, with: stored.messages.find), owning: message.attemptCount,
                save: stored.restore)
        case .resource(.event(let event)):
            // An event that was deleted here may have left participants, whose purge would take the file's too.
            if try stored.jobs.find(.purge, for: event.id) != nil {
                while try stored.deleteSomeParticipants(in: event.id, limit: 1000) {}
                try stored.deleteJob(.purge, for: event.id)
            }
            let existing = try find(event.id, with: stored.events.find)
            if existing == nil, let day = event.occurrence?.day, let seriesID = event.occurrence?.seriesID,
                try stored.events.days(in: seriesID, from: day).first == day
            {
                throw fault("the series \(seriesID) already has another occurrence on \(day).")
            }
            try start(event, existing: existing, owning: event.attendance.onRecord, save: stored.restore)
            owner?.waitingCount = event.attendance.forgottenCount == 0 ? event.attendance.waitingCount : nil
        case .resource(.toDo(let toDo)):
            try start(toDo, existing: find(toDo.id, with: stored.toDos.find), owning: 0, save: stored.restore)
        case .resource(.guest(var guest)):
            if let twin = try stored.guests.id(ofEmail: guest.details.email), twin != guest.id {
                throw fault("the guest with the id \(twin) has the same address.")
            }
            let existing = try stored.guests.find(guest.id)
            // A guest that is made of earlier bookings gets another key each time.
            if let existing { guest.linkKey = existing.linkKey }
            try start(guest, existing: existing, owning: 0, save: stored.restore)
        case .resource(.cancellation(let cancellation)):
            guard try stored.events.find(cancellation.details.eventID) != nil,
                try cancellation.details.guestID.map({ try stored.guests.find($0) != nil }) ?? true
            else { throw fault("a cancellation must come after its event and its guest.") }
            try start(
                cancellation, existing: stored.cancellations.find(cancellation.id), owning: 0,
                save: stored.restore)
        case .resource(.series(let series)):
            try start(
                series, existing: stored.series.find(series.id), owning: 0, save: stored.restore(series:))
        case .resource(.closure(let closure)):
            try start(
                closure, existing: stored.closures.find(closure.id), owning: 0, save: stored.restore(closure:)
            )
        case .resource(.token(let token)):
            if let twin = try stored.tokens.find(secretHash: token.secretHash), twin.id != token.id {
                throw fault("the token with the id \(twin.id) has the same secret.")
            }
            try start(token, existing: stored.tokens.find(token.id), owning: 0, save: stored.restore)
        case .resource(.settings(let settings)):
            try endOwner()
            var existing = try stored.settings.saved()
            // An export has no password, and the store's own stays.
            existing?.details.mail?.password = settings.details.mail?.password
            try keep(settings, existing: existing, named: "set of settings", save: stored.save)
        case .logo(let logo):
            try endOwner()
            try keep(logo, existing: stored.settings.logo(), named: "logo", save: stored.save)
        case .attempt(let attempt):
            let before = PageRequest(
                limit: 1, after: Cursor(key: Int64(attempt.number - 1), id: attempt.messageID))
            let existing = try stored.messages.attempts(of: attempt.messageID, before).items.first
            try continueOwner(attempt.messageID, isEvent: false, isNew: existing == nil, share: 1)
            guard attempt.number == owner?.count else {
                throw fault("a message's attempts must be numbered from 1, in order.")
            }
            try keep(
                attempt, existing: existing, named: "attempt \(attempt.number) of this message",
                save: stored.insert)
        case .resource(.participant(var participant)) where participant.eventID == deletedEventID:
            try endOwner()
            try findGuest(of: &participant)
            try keep(participant, existing: stored.participants.find(participant.id), save: stored.restore)
        case .resource(.participant(var participant)):
            let existing = try find(participant.id, with: stored.participants.find)
            try continueOwner(
                participant.eventID, isEvent: true, isNew: existing == nil, share: participant.share)
            if participant.status == .waiting { owner?.waitingCount? -= 1 }
            // A booking from before there were links gets another secret each time that it is brought up to date.
            if let existing { participant.secret = existing.secret }
            try findGuest(of: &participant)
            try keep(participant, existing: existing, save: stored.restore)
        case .broadcast(let broadcast):
            try endOwner()
            try keep(
                broadcast, existing: stored.broadcasts.find(broadcast.id),
                named: "broadcast with the id \(broadcast.id)", save: stored.restore(broadcast:))
            if broadcast.id.leavesRoomForLaterIDs { stored.lastID = max(stored.lastID, broadcast.id) }
            deletedEventID = try stored.events.find(broadcast.eventID) == nil ? broadcast.eventID : nil
            if let deletedEventID {
                try stored.save(
                    Job(.purge, for: deletedEventID, at: broadcast.createdAt, writtenAt: broadcast.createdAt))
            }
        case .idempotencyKey(let record):
            try endOwner()
            try keep(
                record, existing: stored.idempotencyKeys.find(named: record.key.qualifiedName),
                named: "idempotency key of this name", save: stored.save)
        case .end: try endOwner()
        }
    }

    /// A booking from before there were guests makes its own, as a migration would.
    private func findGuest(of party: inout Participant) throws {
        var id = try party.details.email.flatMap(stored.guests.id(ofEmail:))
        guard party.guestID == nil || party.guestID == id else {
            throw fault("guestId must be that of a guest who comes earlier and has this email.")
        }
        if id == nil, let guest = Guest(ofEarlier: party) {
            guard try stored.guests.find(guest.id) == nil else {
                throw fault(
                    "the store has this booking's guest under another address. Import into a new store.")
            }
            try stored.restore(guest)
            id = guest.id
        }
        party.guestID = id
    }

    /// To-dos are exported in order of id, and an id above all others needs no looking for.
    private mutating func find<Item: Resource>(_ id: ID, with lookUp: (ID) throws -> Item?) throws -> Item? {
        guard id > lastIDs[Item.kind] ?? formerLastID, id.leavesRoomForLaterIDs else {
            return try lookUp(id)
        }
        lastIDs[Item.kind] = id
        return nil
    }

    private mutating func start<Item: Resource>(
        _ item: Item, existing: Item?, owning count: Int, save: (Item) throws -> Void
    ) throws {
        try endOwner()
        try keep(item, existing: existing, save: save)
        owner = Owner(
            id: item.id, isEvent: Item.kind == .event, line: lines.number, isNew: existing == nil,
            expectedCount: count)
    }

    private mutating func continueOwner(_ id: ID, isEvent: Bool, isNew: Bool, share: Int) throws {
        let name = isEvent ? "event" : "message"
        guard let current = owner, current.id == id, current.isEvent == isEvent,
            current.count + share <= current.expectedCount
        else {
            throw fault("this record must follow its \(name), and be counted there.")
        }
        guard current.isNew == isNew else {
            throw fault(
                "the store has only one of this record and its \(name), so they differ from the file's.")
        }
        owner?.count += share
    }

    private mutating func endOwner() throws {
        guard let ended = owner.take() else { return }
        guard ended.count < ended.expectedCount else {
            guard ended.waitingCount ?? 0 != 0 else { return }
            throw ImportError(
                line: ended.line,
                reason: "waitingCount is not the number of waiting participants that follow.")
        }
        let name = ended.isEvent ? "booked seats and waiting parties" : "attempts"
        throw ImportError(
            line: ended.line,
            reason: "\(ended.expectedCount) \(name) should follow this record, but \(ended.count) do.")
    }

    private mutating func keep<Item: Resource>(_ item: Item, existing: Item?, save: (Item) throws -> Void)
        throws
    {
        try keep(item, existing: existing, named: "\(Item.kind.rawValue) with the id \(item.id)", save: save)
        if item.id.leavesRoomForLaterIDs { stored.lastID = max(stored.lastID, item.id) }
    }

    private mutating func keep<Item: Equatable>(
        _ item: Item, existing: Item?, named name: @autoclosure () -> String, save: (Item) throws -> Void
    ) throws {
        guard let existing else {
            summary.addedCount += 1
            return try save(item)
        }
        guard existing == item else {
            throw fault("the store already has a different \(name()). Import into a new store.")
        }
        summary.knownCount += 1
    }

    private func fault(_ reason: String) -> ImportError {
        ImportError(line: max(lines.number, 1), reason: reason)
    }
}
