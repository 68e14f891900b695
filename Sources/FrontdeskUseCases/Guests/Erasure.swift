import Domain
import FrontdeskStorage

/// Deletes what is stored about people, in one write: of one person on request, or of all whose events are long past.
struct Erasure {
    /// Each participant takes several statements.
    private static let stepSize: Int = Records.stepSize / 10

    let records: Records

    /// Deletes some of a person's reminders, bookings or messages, and notifies them of nothing. Returns whether there
    /// may be more.
    func eraseSome(of email: String) throws -> Bool {
        var toStaff = MessageFilter()
        toStaff.guest = email
        // Reminders go before messages, since they would make more. The waiting go before the booked, so that a
        // person's own seats do not promote them.
        let hasErased =
            try dropSomeReminders(to: email) || deleteSomeBookings(of: email, .waiting)
            || deleteSomeBookings(of: email, .booked) || deleteSomeMessages(MessageFilter(to: email))
            || deleteSomeMessages(toStaff)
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
            try deleteNotices(of: party)
            event.attendance.forgottenCount += party.share
        }
        try records.delete(page.items)
        if page.next == nil { event.attendance.forgottenCount = event.attendance.total }
        try records.saveUnseen(event)
        return true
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
            if let booking = try records.stored.participants.booking(of: party) {
                try PlanWriter(records).carryOut(
                    records.stored.plan(cancelling: booking, by: .staff(notifies: false), at: records.now))
            } else {
                try records.delete([party])
            }
            try deleteNotices(of: party)
        }
        return !parties.isEmpty
    }

    private func deleteSomeMessages(_ filter: MessageFilter) throws -> Bool {
        let messages = try records.stored.messages.list(filter, PageRequest(limit: Records.stepSize)).items
        try records.delete(messages)
        return !messages.isEmpty
    }

    /// A party's notices are found by their cause, since some may have gone to an address that it had before.
    private func deleteNotices(of party: Participant) throws {
        try PageRequest.forEach(in: { try records.stored.messages.list(MessageFilter(causeID: party.id), $0) }
        ) {
            try records.delete([$0])
        }
    }
}
