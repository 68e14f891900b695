import Domain
import FrontdeskStorage

/// Deletes what is stored about people, in one write: of one person on request, or of all whose events are long past.
struct Erasure {
    /// What is left to forget once the participants of old events are gone. No index finds it, so it is looked for on a
    /// read lane.
    struct Leftovers: Sendable {
        let cancellationIDs: [ID]
        let guestIDs: [ID]

        init(before instant: Instant, in stored: Transaction) throws {
            cancellationIDs = try stored.cancellations.ids(ofEventsEndedBefore: instant, limit: 5 * stepSize)
            guestIDs = try stored.guests.unusedIDs(limit: 5 * stepSize)
        }
    }

    /// Each participant takes several statements.
    private static let stepSize: Int = Records.stepSize / 10

    let records: Records

    /// Deletes some of a person's reminders, bookings, messages or history, and notifies them of nothing. Returns whether there
    /// may be more.
    func eraseSome(of email: String) throws -> Bool {

        // Reminders go before messages, since they would make more. The waiting go before the booked, so that a
        // person's own seats do not promote them.
        let hasErased =
            try dropSomeReminders(to: email) || deleteSomeBookings(of: email, .waiting)
            || deleteSomeBookings(of: email, .booked)
            || MessageFilter.about(email).contains(where: deleteSomeMessages) || deleteSomeHistory(of: email)
        if !hasErased { records.stored.eraseOldPages() }
        return hasErased
    }

    /// Deletes some notices from before `instant`, or some participants of an event that ended before it, with
    /// their notices. The event keeps its counts. Returns whether there may be more.
    func forgetSomeGuests(before instant: Instant) throws -> Bool {
        let notices = try records.stored.messages.notices(createdBefore: instant, limit: Records.stepSize)
        try records.delete(notices)
        guard notices.isEmpty else { return true }
        guard var event = try records.stored.events.firstWithParticipants(endedBefore: instant) else {
            return false
        }

        let page = try records.stored.participants.list(
            ParticipantFilter(eventID: event.id), PageRequest(limit: 5 * Self.stepSize))
        for party in page.items {
            try deleteNotices(of: party.id)
            event.forget(party)
        }
        try records.delete(page.items)
        if page.next == nil { event.attendance.forgottenCount = event.attendance.total }
        try records.saveUnseen(event)
        return true
    }

    /// Deletes those of the `leftovers` that still are. Returns whether there were any.
    func forget(_ leftovers: Leftovers) throws -> Bool {
        try deleteWithNotices(leftovers.cancellationIDs.compactMap(records.stored.cancellations.find))
        try leftovers.guestIDs.forEach(forgetGuestIfUnused)
        return !leftovers.cancellationIDs.isEmpty || !leftovers.guestIDs.isEmpty
    }

    func forgetGuestIfUnused(_ id: ID) throws {
        guard let guest = try records.stored.guests.findIfUnused(id) else { return }
        try deleteNotices(of: id)
        try records.delete([guest])
    }

    /// Her cancellations, and at last the guest herself.
    private func deleteSomeHistory(of email: String) throws -> Bool {
        guard let guest = try records.stored.guests.find(email: email) else { return false }
        let page = try records.stored.cancellations.list(
            CancellationFilter(guestID: guest.id), PageRequest(limit: Self.stepSize))
        try deleteWithNotices(page.items)
        if page.next == nil { try records.delete([guest]) }
        return true
    }

    private func deleteWithNotices(_ cancellations: [BookingCancellation]) throws {
        for id in cancellations.map(\.details.participantID)
        where try records.stored.participants.find(id) == nil {
            try deleteNotices(of: id)
        }
        for cancellation in cancellations {
            guard var event = try records.stored.events.find(cancellation.details.eventID) else { continue }
            event.forget(cancellation)
            try records.saveUnseen(event)
        }
        try records.delete(cancellations)
    }

    private func dropSomeReminders(to email: String) throws -> Bool {
        var filter = ToDoFilter()
        filter.remindTo = email
        let toDos = try records.stored.toDos.list(filter, PageRequest(limit: Self.stepSize)).items
        for old in toDos {
            var toDo = old
            toDo.dropReminders()
            try records.update(old, to: toDo)
        }
        return !toDos.isEmpty
    }

    private func deleteSomeBookings(of email: String, _ status: Participant.Status)
        throws -> Bool
    {
        var filter = ParticipantFilter(email: email, status: status)
        filter.includesUntold = true
        let parties = try records.stored.participants.list(filter, PageRequest(limit: Self.stepSize)).items
        for party in parties {
            var booking = try records.stored.participants.booking(of: party)
            if let booking, !booking.event.policy.hasStarted(at: records.now) {
                try PlanWriter(records).carryOut(
                    records.stored.plan(
                        cancelling: booking, as: nil, by: .staff(notifies: false), at: records.now))
            } else {
                // An event that has started keeps its counts.
                booking?.event.forget(party)
                if let event = booking?.event { try records.saveUnseen(event) }
                try records.delete([party])
            }
            try deleteNotices(of: party.id)
        }
        return !parties.isEmpty
    }

    private func deleteSomeMessages(_ filter: MessageFilter) throws -> Bool {
        let messages = try records.stored.messages.list(filter, PageRequest(limit: Records.stepSize)).items
        try records.delete(messages)
        return !messages.isEmpty
    }

    /// A party's notices are found by their cause, since some may have gone to an address that it had before.
    private func deleteNotices(of causeID: ID) throws {
        try PageRequest.forEach(in: { try records.stored.messages.list(MessageFilter(causeID: causeID), $0) }
        ) {
            try records.delete([$0])
        }
    }
}
