import Domain
import FrontdeskStorage

/// The jobs that make messages which nobody has just asked for. The message and the note that it was made are one
/// write, so it is made once.
package struct Announcements: Sendable {
    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    package func remindOfToDo(_ job: Job) async throws {
        try await context.run(job) { records in
            guard var toDo = try records.stored.toDos.find(job.subjectID) else {
                return try records.stored.deleteJob(job.kind, for: job.subjectID)
            }
            let language = records.notices.writer.deskLanguage
            if let (text, envelope) = toDo.takeDueReminder(
                at: records.now, zones: records.zones, in: language)
            {
                let draft = Message(
                    metadata: records.newMetadata(), text: text, envelope: envelope,
                    cause: Cause(.toDoReminder, id: toDo.id))
                try Outbox(records).post(draft)
            }
            try records.saveUnseen(toDo, ending: job)
        }
    }

    package func remindOfEvent(_ job: Job) async throws {
        try await context.run(job) { records in
            guard var event = try records.stored.events.find(job.subjectID) else {
                return try records.stored.deleteJob(job.kind, for: job.subjectID)
            }
            if event.takeDueReminder(at: records.now, zones: records.zones) {
                try Notifier(records).broadcast(.eventReminder, about: event)
            }
            try records.saveUnseen(event, ending: job)
        }
    }

    package func continueBroadcast(_ job: Job) async throws {
        try await context.run(job) { records in
            let broadcast = try records.stored.broadcasts.find(job.subjectID)
            if records.notices.channel == nil, let broadcast,
                try broadcast.subject(given: records.stored.events.find(broadcast.eventID))?.hasEnded(
                    at: records.now) == false
            {
                // Some have been told, and the others are owed the same once there are notices again.
                return try records.schedule(.broadcast, for: broadcast.id, at: records.now + .seconds(10))
            }
            // The notifier stores again what it leaves undone.
            try records.stored.delete([job.subjectID], of: Broadcast.self)
            try records.stored.deleteJob(job.kind, for: job.subjectID)
            if let broadcast { try Notifier(records).notifySome(of: broadcast) }
        }
    }
}
