import Domain
import FrontdeskStorage

/// What staff can do with guests and their cancellations.
package struct Guests: Sendable {
    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    package func create(_ input: GuestInput, _ conditions: Conditions = Conditions()) async throws -> Guest {
        let details = try input.validated()
        return try await context.write { records in
            let guests = records.stored.guests
            return try conditions.once(in: records, find: { try guests.counted(guests.find($0)) }) {
                if let id = try guests.id(ofEmail: details.email) { throw Refusal.guestExists(id) }
                return try records.create(
                    Guest(metadata: records.newMetadata(), details: details, isKept: true))
            }
        }
    }

    package func find(_ id: ID) async throws -> Guest {
        try await context.store.read(in: .lookups) { try $0.guests.counted($0.guests.find(id)) }.found()
    }

    package func list(_ filter: GuestFilter, _ page: PageRequest, until limit: ReadLimit = .none) async throws
        -> Page<Guest>
    {
        try await context.store.read(in: .lists, until: limit) { stored in
            var page = try stored.guests.list(filter, page)
            page.items = try stored.guests.counted(page.items)
            return page
        }
    }

    package func patch(
        _ id: ID, _ input: GuestInput, notifying: Bool = true, _ conditions: Conditions = Conditions()
    ) async throws -> Guest {
        try await context.write { records in
            let guests = records.stored.guests
            let old = try conditions.check(guests.counted(guests.find(id)), at: records.now)
            var guest = old
            try guest.edit(input.validated(patching: old.details))
            if let other = try guests.id(ofEmail: guest.details.email), other != id {
                throw Refusal.guestExists(other)
            }
            guest = try records.update(old, to: guest)
            if guest.details.email != old.details.email {
                try Self.readdress(from: old, to: guest, notifying: notifying, in: records)
            }
            return guest
        }
    }

    package func erase(_ id: ID, _ conditions: Conditions = Conditions()) async throws {
        let guest = try await conditions.check(find(id), at: context.clock.now)
        try await erase(email: guest.details.email)
    }

    /// Deletes all that is stored about a person, in steps. Returns whether there was anything.
    @discardableResult
    package func erase(email: String) async throws -> Bool {
        func eraseSome() async throws -> Bool {
            try await context.write(.background) { try Erasure(records: $0).eraseSome(of: email) }
        }
        guard try await eraseSome() else { return false }
        while try await eraseSome() {}
        return true
    }

    package func personalData(of id: ID, until limit: ReadLimit = .none) async throws -> PersonalData {
        try await context.store.read(in: .lists, until: limit) { stored in
            try PersonalData(of: stored.guests.counted(stored.guests.find(id)).found(), in: stored)
        }
    }

    package func cancellations(
        _ filter: CancellationFilter, _ page: PageRequest, until limit: ReadLimit = .none
    )
        async throws -> Page<BookingCancellation>
    {
        try await context.store.read(in: .lists, until: limit) { try $0.cancellations.list(filter, page) }
    }

    package func cancellation(_ id: ID) async throws -> BookingCancellation {
        try await context.lookUp { try $0.cancellations.find(id) }.found()
    }

    /// For one that staff forgive, or recorded by mistake. The booking does not come back.
    package func deleteCancellation(_ id: ID, _ conditions: Conditions = Conditions()) async throws {
        try await context.write { records in
            try records.delete([conditions.check(records.stored.cancellations.find(id), at: records.now)])
        }
    }

    /// Gives her bookings the corrected address.
    private static func readdress(from old: Guest, to guest: Guest, notifying: Bool, in records: Records)
        throws
    {
        let stored = records.stored
        let email = old.details.email
        if guest.details.emailKey != old.details.emailKey {
            try records.delete(
                PageRequest.all { try stored.messages.list(MessageFilter(causeID: old.id), $0) })
            try readdressMessages(from: email, to: guest.details.email, in: records)
        }
        var bookings: [Booking] = []
        for var party in try stored.parties(of: email) {
            if let booking = try stored.participants.booking(of: party) {
                bookings.append(booking)
            } else {
                party.details.email = guest.details.email
                try stored.save(party)
            }
        }
        try PlanWriter(records).readdress(bookings, to: guest.details.email, notifying: notifying)
    }

    /// What still waits, and her reminders, go to the corrected address. What has gone to the old one is marked as hers,
    /// so that erasure finds it.
    private static func readdressMessages(from old: String, to new: String, in records: Records) throws {
        for stored in try records.stored.messages(about: old) {
            let isToHer =
                stored.envelope.to?.emailKey == old.emailKey && stored.cause?.kind.isForStaff != true
            guard isToHer || stored.notice.guestKey == old.emailKey else { continue }
            var message = stored
            if isToHer, stored.queued != nil {
                message.envelope.to = new
                try records.update(stored, to: message)
            } else {
                message.notice.guestKey = new.emailKey
                try records.stored.save(message)
            }
        }
        var reminding = ToDoFilter()
        reminding.remindTo = old
        for stored in try PageRequest.all(in: { try records.stored.toDos.list(reminding, $0) }) {
            var toDo = stored
            toDo.readdressReminders(to: new)
            try records.update(stored, to: toDo)
        }
    }
}
