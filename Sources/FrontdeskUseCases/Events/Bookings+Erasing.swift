import Domain

extension Bookings {
    /// Each participant takes several statements.
    fileprivate static let erasingStepSize: Int = WriteContext.stepSize / 10

    /// Deletes a person's reminders, their bookings and the messages sent to them, in steps, and tells them nothing.
    /// Returns whether there was anything to delete.
    @discardableResult
    package func erase(email: String) async throws -> Bool {
        var hasErased = false
        while try await context.write(.background, { try Self.eraseSome(of: email, in: $0) }) {
            hasErased = true
        }
        return hasErased
    }

    /// Returns whether there may be more.
    private static func eraseSome(of email: String, in write: WriteContext) throws -> Bool {
        // Reminders go before messages, since they would make more.
        var reminded = ToDoFilter()
        reminded.remindTo = email
        let toDos = try write.toDos.list(reminded, PageRequest(limit: erasingStepSize)).items
        for var toDo in toDos {
            toDo.dropReminders()
            try write.scheduleReminder(of: write.update(toDo, in: write.toDos))
        }
        if !toDos.isEmpty { return true }

        // The waiting go first, so that their own seats do not promote them.
        for status in [Participant.Status.waiting, .booked] {
            let filter: ParticipantFilter = ParticipantFilter(email: email, status: status)
            let parties: [Participant] = try write.participants.list(
                filter, PageRequest(limit: erasingStepSize)
            ).items
            for party in parties {
                if let booking = try write.transaction.booking(of: party) {
                    try write.remove(booking, by: .staff(notifies: false))
                }
                try write.deleteNotices(of: party)
            }
            if !parties.isEmpty { return true }
        }
        let messages: [Message] = try write.messages.list(
            MessageFilter(to: email), PageRequest(limit: WriteContext.stepSize)
        ).items
        try write.deleteWithJobs(messages)
        if messages.isEmpty { write.transaction.eraseOldPages() }
        return !messages.isEmpty
    }
}

extension WriteContext {
    /// Some may have gone to an address that it had before.
    fileprivate func deleteNotices(of party: Participant) throws {
        try PageRequest.forEach(in: { try messages.list(MessageFilter(causeID: party.id), $0) }) {
            try deleteWithJobs([$0])
        }
    }

    /// Deletes some notices from before `instant`, or some participants of an event that ended before it, with
    /// their notices. The event keeps its counts. Returns whether there may be more.
    func forgetSomeGuests(before instant: Instant) throws -> Bool {
        let old: [Message] = try messages.notices(createdBefore: instant, limit: Self.stepSize)
        try deleteWithJobs(old)
        guard old.isEmpty, var event = try events.firstWithParticipants(endedBefore: instant) else {
            return !old.isEmpty
        }
        let page = try participants.list(
            ParticipantFilter(eventID: event.id), PageRequest(limit: 5 * Bookings.erasingStepSize))
        for party in page.items {
            try deleteNotices(of: party)
            event.attendance.forgottenCount += party.share
        }
        try delete(page.items, from: participants)
        if page.next == nil { event.attendance.forgottenCount = event.attendance.total }
        try events.save(event)
        return true
    }
}
