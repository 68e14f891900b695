import API
import Domain
import JSON

extension Record {
    /// Holds a line to the rules that a request is held to, so an import cannot store what the API would not.
    init(_ members: [JSON.Member]) throws(Refusal) {
        var fields = FieldReader(members)
        let type: Kind? = fields.choice("type")
        guard let kind = fields.required("type", type) else { throw .invalid(fields.validation.errors) }
        switch kind {
        case .message: self = .message(fields.message())
        case .attempt: self = .attempt(fields.attempt())
        case .end: self = .end(count: fields.count("count"))
        case .idempotencyKey:
            guard let receipt = fields.receipt() else { throw .invalid(fields.validation.errors) }
            self = .receipt(receipt)
        case .todo:
            let (metadata, isAllDay) = (fields.metadata(), fields.flag("isAllDay").value ?? false)
            var details = try ToDoInput(fields).validated()
            if isAllDay, let start = details.dueDate?.instant {
                var validation = Validation()
                if !start.seconds.isMultiple(of: 86_400) {
                    validation.reject("dueDate", .invalid, "must be midnight in UTC, since isAllDay is true.")
                }
                try validation.requireValid()
                details.dueDate = DateOrTime(instant: start, isAllDay: true)
            }
            self = .toDo(ToDo(metadata: metadata, details: details))
            return
        case .event:
            let (metadata, count) = (fields.metadata(), fields.count("participantCount"))
            let details = try EventInput(fields, takesParticipants: false).validated().details
            var validation = Validation()
            _ = validation.number(count, "participantCount", in: 0...details.capacity)
            try validation.requireValid()
            self = .event(Event(metadata: metadata, details: details, participantCount: count))
            return
        case .participant:
            let (metadata, eventID) = (fields.metadata(), fields.id("eventId"))
            self = .participant(
                Participant(
                    metadata: metadata, eventID: eventID, details: try ParticipantInput(fields).validated()))
            return
        }
        try fields.finish().requireValid()
    }
}

// After a fault these give a placeholder, which is never used: the line is refused.
extension FieldReader {
    fileprivate mutating func required<Value>(_ name: String, _ value: Value?) -> Value? {
        validation.require(value, name)
    }

    fileprivate mutating func count(_ name: String) -> Int {
        let count = integer(name, in: 0...((1 << 53) - 1))
        return required(name, count) ?? 0
    }

    fileprivate mutating func id(_ name: String) -> ID {
        let text = text(name).value
        guard let text = required(name, text) else { return .min }
        guard let id = ID(text), id.isTimeOrdered else {
            reject(name, .invalid, "must be a version 7 UUID, from before the year 10000.")
            return .min
        }
        return id
    }

    fileprivate mutating func metadata() -> Metadata {
        Metadata(
            id: id("id"), createdAt: time("createdAt"), updatedAt: time("updatedAt"),
            version: count("version"))
    }

    fileprivate mutating func message() -> Message {
        let state: Message.State? = choice("state")
        var message = Message(
            metadata: metadata(), text: plainText("text") ?? "", state: required("state", state) ?? .draft,
            textRevision: count("textRevision"), attemptCount: count("attemptCount"),
            lastError: plainText("lastError"),
            sentAt: instant("sentAt", keepingFraction: true).value)
        if state == .sending || state == .sent {
            _ = required("text", message.text.isBlank ? nil : message.text)
        }
        if state == .sent {
            _ = required("sentAt", message.sentAt)
        } else if message.sentAt != nil {
            reject("sentAt", .invalid, "must be null unless the state is sent.")
        }
        if state == .failed { _ = required("lastError", message.lastError) }
        if state == .sending {
            message.queued = QueueEntry(
                since: time("queuedAt"), nextAttemptAt: time("nextAttemptAt"),
                allowsRetries: flag("retry").value ?? true,
                failureCount: count("failureCount"))
        }
        return message
    }

    fileprivate mutating func attempt() -> Attempt {
        Attempt(
            messageID: id("messageId"), number: count("number"), startedAt: time("startedAt"),
            duration: .milliseconds(count("durationMs")), status: integer("status", in: 0...999),
            error: plainText("error"))
    }

    fileprivate mutating func receipt() -> IdempotencyRecord? {
        let (name, fingerprint) = (text("key").value ?? "", plainText("fingerprint"))
        let (resourceID, createdAt) = (id("resourceId"), time("createdAt"))
        guard let key = IdempotencyKey(name: name, fingerprint: required("fingerprint", fingerprint) ?? "")
        else {
            reject("key", .invalid, "must be 1 to 255 characters of printable ASCII.")
            return nil
        }
        return IdempotencyRecord(key: key, resourceID: resourceID, createdAt: createdAt)
    }

    private mutating func time(_ name: String) -> Instant {
        let instant = instant(name, keepingFraction: true).value
        return required(name, instant) ?? .earliest
    }

    private mutating func plainText(_ name: String) -> String? {
        let text = text(name).value
        _ = validation.text(text, name, limit: Message.textLimit)
        return text
    }
}
