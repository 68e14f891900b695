import Domain

extension Events {
    /// An event's reminder job.
    package func remind(_ job: Job) async throws {
        try await context.write(.background) { write in
            guard try write.jobs.isHeld(job) else { return }
            try write.jobs.delete(.eventReminder, for: job.subjectID)
            guard let old = try write.events.find(job.subjectID) else { return }
            var event: Event = old
            if event.takeDueReminder(at: write.now, zones: write.zones) {
                try write.broadcast(.eventReminder, about: event)
            }
            // Nothing that a client sees has changed, so neither does the ETag.
            if event != old { try write.events.save(event) }
            try write.scheduleReminders(of: [event])
        }
    }
}

extension WriteContext {
    /// A job that an edit has made needless stays, and finds nothing to do when it runs.
    func scheduleReminders(of events: [Event]) throws {
        try jobs.save(
            events.compactMap { event in
                event.reminderCheckTime(at: now, zones: zones)
                    .map { Job(.eventReminder, for: event.id, at: $0, writtenAt: now) }
            })
    }

    func deleteWithJobs(_ deleted: [Event]) throws {
        try delete(deleted, from: events)
        try jobs.delete(.eventReminder, for: deleted.map(\.id))
    }
}
