import Domain

extension ToDos {
    /// A reminder job. The message and the note that it was made are one write, so it is made once.
    package func remind(_ job: Job) async throws {
        try await context.write(.background) { write in
            guard try write.jobs.isHeld(job) else { return }
            guard var toDo = try write.toDos.find(job.subjectID) else {
                return try write.jobs.delete(.reminder, for: job.subjectID)
            }
            if let (text, envelope) = toDo.takeDueReminder(at: write.now, zones: write.zones) {
                let cause: Cause = Cause(.toDoReminder, id: toDo.id)
                try channels.post(
                    [Message(metadata: write.newMetadata(), text: text, envelope: envelope, cause: cause)],
                    in: write)
                // Nothing that a client sees has changed, so neither does the ETag.
                try write.toDos.save(toDo)
            }
            try write.scheduleReminder(of: toDo)
        }
    }
}

extension WriteContext {
    func scheduleReminder(of toDo: ToDo) throws {
        let time: Instant? = toDo.reminderCheckTime(at: now, zones: zones)
        try jobs.schedule(.reminder, for: toDo.id, at: time, writtenAt: now)
    }
}
