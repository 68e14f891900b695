import API
import Domain
import JSON

/// One line of an export. Attempts follow their message, and participants their event.
enum Record: Equatable {
    case message(Message)
    case attempt(Attempt)
    case toDo(ToDo)
    case event(Event)
    case participant(Participant)
    case receipt(IdempotencyRecord)
    /// Proves that the file is whole.
    case end(count: Int)

    enum Kind: String, CaseIterable {
        case message, attempt, todo, event, participant, idempotencyKey, end
    }

    static let format = "frontdesk"
    static let version = 1

    static var headerLine: [UInt8] {
        JSONWriter.object { json in
            json.member("format", format)
            json.member("version", version)
        } + "\n".utf8
    }

    var line: [UInt8] { JSONWriter.object(writeMembers) + "\n".utf8 }

    private func writeMembers(to json: inout JSONWriter) {
        switch self {
        case .message(let message):
            json.start(.message, message.metadata)
            json.write(message)
        case .attempt(let attempt):
            json.member("type", Kind.attempt.rawValue)
            json.member("messageId", attempt.messageID)
            json.member("number", attempt.number)
            json.exact("startedAt", attempt.startedAt)
            json.member("durationMs", Int(attempt.duration.milliseconds))
            json.member("status", attempt.status)
            json.member("error", attempt.error)
        case .toDo(let toDo):
            json.start(.todo, toDo.metadata)
            toDo.details.writeMembers(to: &json)
        case .event(let event):
            json.start(.event, event.metadata)
            event.writeStoredMembers(to: &json)
        case .participant(let participant):
            json.start(.participant, participant.metadata)
            participant.writeStoredMembers(to: &json)
        case .receipt(let receipt):
            json.member("type", Kind.idempotencyKey.rawValue)
            json.member("key", receipt.key.name)
            json.member("fingerprint", receipt.key.fingerprint)
            json.member("resourceId", receipt.resourceID)
            json.exact("createdAt", receipt.createdAt)
        case .end(let count):
            json.member("type", Kind.end.rawValue)
            json.member("count", count)
        }
    }
}

extension JSONWriter {
    fileprivate mutating func start(_ kind: Record.Kind, _ metadata: Metadata) {
        member("type", kind.rawValue)
        member("id", metadata.id)
        exact("createdAt", metadata.createdAt)
        exact("updatedAt", metadata.updatedAt)
        member("version", metadata.version)
    }

    /// A lease is left out: it belongs to a running process.
    fileprivate mutating func write(_ message: Message) {
        member("text", message.text)
        member("state", message.state.rawValue)
        member("textRevision", message.textRevision)
        member("attemptCount", message.attemptCount)
        member("lastError", message.lastError)
        exact("sentAt", message.sentAt)
        guard let queued = message.queued else { return }
        exact("queuedAt", queued.since)
        exact("nextAttemptAt", queued.nextAttemptAt)
        member("retry", queued.allowsRetries)
        member("failureCount", queued.failureCount)
    }

    fileprivate mutating func exact(_ name: StaticString, _ instant: Instant?) {
        member(name, instant?.text(keepingFraction: true))
    }
}
