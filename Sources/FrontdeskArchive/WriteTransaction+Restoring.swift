import Domain
import FrontdeskUseCases

// Each saves a record with what an export leaves out: its job.
extension WriteTransaction {
    func restore(_ message: Message) throws {
        try messages.insert(message)
        guard message.queued != nil else { return }
        try jobs.scheduleDelivery(of: message, writtenAt: message.metadata.updatedAt)
    }

    func restore(_ toDo: ToDo) throws {
        try toDos.insert(toDo)
        try restoreJob(.reminder, of: toDo, at: toDo.earlyReminderTime)
    }

    func restore(_ event: Event) throws {
        try events.insert(event)
        try restoreJob(.eventReminder, of: event, at: event.earlyReminderTime)
    }

    func restore(_ participant: Participant) throws {
        try participants.insert(participant)
    }

    func restore(_ series: Series) throws {
        try self.series.save(series)
        try restoreJob(.series, of: series, at: .earliest)
    }

    func restore(_ broadcast: Broadcast) throws {
        try broadcasts.save(broadcast)
        try jobs.schedule(
            .broadcast, for: broadcast.id, at: broadcast.createdAt, writtenAt: broadcast.createdAt)
    }

    private func restoreJob(_ kind: Job.Kind, of subject: some Resource, at time: Instant?) throws {
        guard let time else { return }
        try jobs.save(Job(kind, for: subject.id, at: time, writtenAt: subject.metadata.updatedAt))
    }
}
