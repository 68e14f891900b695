import Domain

extension Events {
    /// A broadcast job.
    package func continueBroadcast(_ job: Job) async throws {
        try await context.write(.background) { write in
            guard try write.jobs.isHeld(job) else { return }
            if let broadcast = try write.broadcasts.find(job.subjectID),
                let rest = try write.tellSome(of: broadcast)
            {
                return try write.queue(rest)
            }
            try write.broadcasts.delete(job.subjectID)
            try write.jobs.delete(.broadcast, for: job.subjectID)
        }
    }
}

extension WriteContext {
    /// Each message takes three rows.
    private static let broadcastStepSize: Int = stepSize / 2

    /// Tells all of a small event at once. What is left of a large one is stored, and done in steps.
    func broadcast(_ kind: Cause.Kind, about event: Event) throws {
        guard notices != nil, event.attendance.onRecord > 0 else { return }
        if let rest = try tellSome(of: Broadcast(id: newID(), kind, about: event, at: now)) {
            try queue(rest)
        }
    }

    /// Returns what is left.
    fileprivate func tellSome(of broadcast: Broadcast) throws -> Broadcast? {
        let request = PageRequest(
            limit: Self.broadcastStepSize, after: broadcast.toldThrough.map { Cursor(id: $0) })
        let page: Page<Participant> = try participants.list(
            ParticipantFilter(eventID: broadcast.eventID), request)
        let parties: [Participant] = try page.items.filter(broadcast.reaches).map(transaction.placed)
        try notices?.tell(parties, broadcast.kind, about: broadcast.event, in: self)
        guard let last = page.next?.id, last < broadcast.id else { return nil }
        var rest: Broadcast = broadcast
        rest.toldThrough = last
        return rest
    }

    /// Its job stays due at its creation, so that an earlier broadcast ends before a later one goes on.
    fileprivate func queue(_ broadcast: Broadcast) throws {
        try broadcasts.save(broadcast)
        try jobs.schedule(.broadcast, for: broadcast.id, at: min(broadcast.createdAt, now), writtenAt: now)
    }
}
