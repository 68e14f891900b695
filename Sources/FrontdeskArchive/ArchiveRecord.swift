import Domain
import FrontdeskJSON
import FrontdeskWire

/// One line of an export. Attempts follow their message, and participants their event.
enum ArchiveRecord: Equatable {
    case resource(AnyResource)
    case attempt(Attempt)
    case broadcast(Broadcast)
    case logo(Logo)
    case idempotencyKey(IdempotencyRecord)
    /// Proves that the file is whole.
    case end(count: Int)

    private enum Kind: String, CaseIterable {
        case message, attempt, todo, guest, event, participant, cancellation, series, closure, token,
            settings, logo,
            broadcast,
            idempotencyKey, end
    }

    init(_ members: [JSON.Member]) throws(Refusal) {
        var fields = FieldReader(members)
        let type: Kind? = fields.choice("type")
        let record: ArchiveRecord? =
            switch fields.required("type", type) {
            case .message: .resource(.message(Message(stored: &fields)))
            case .todo: .resource(.toDo(ToDo(stored: &fields)))
            case .guest: .resource(.guest(Guest(stored: &fields)))
            case .cancellation: .resource(.cancellation(BookingCancellation(stored: &fields)))
            case .event: .resource(.event(Event(stored: &fields)))
            case .participant: .resource(.participant(Participant(stored: &fields)))
            case .series: .resource(.series(Series(stored: &fields)))
            case .closure: .resource(.closure(Closure(stored: &fields)))
            case .token: .resource(.token(Token(stored: &fields)))
            case .settings: .resource(.settings(DeskSettings(stored: &fields)))
            case .logo: Logo(stored: &fields).map(Self.logo)
            case .attempt: .attempt(Attempt(stored: &fields))
            case .broadcast: .broadcast(Broadcast(stored: &fields))
            case .idempotencyKey: IdempotencyRecord(stored: &fields).map(Self.idempotencyKey)
            case .end: .end(count: fields.requiredCount("count"))
            case nil: nil
            }
        guard let record else { throw .invalid(fields.validation.errors) }
        try fields.finish().requireValid()
        self = record
    }

    var line: [UInt8] {
        JSONWriter.line { json in
            json.member("type", kind.rawValue)
            switch self {
            case .resource(let resource): resource.wireResource.writeStoredMembers(to: &json)
            case .attempt(let attempt): attempt.writeStoredMembers(to: &json)
            case .broadcast(let broadcast): broadcast.writeStoredMembers(to: &json)
            case .idempotencyKey(let record): record.writeStoredMembers(to: &json)
            case .logo(let logo): json.member("base64", logo.base64)
            case .end(let count): json.member("count", count)
            }
        } + "\n".utf8
    }

    private var kind: Kind {
        switch self {
        case .resource(.message): .message
        case .resource(.toDo): .todo
        case .resource(.guest): .guest
        case .resource(.cancellation): .cancellation
        case .resource(.event): .event
        case .resource(.participant): .participant
        case .resource(.series): .series
        case .resource(.closure): .closure
        case .resource(.token): .token
        case .resource(.settings): .settings
        case .logo: .logo
        case .attempt: .attempt
        case .broadcast: .broadcast
        case .idempotencyKey: .idempotencyKey
        case .end: .end
        }
    }
}

extension IdempotencyRecord {
    fileprivate func writeStoredMembers(to json: inout JSONWriter) {
        json.member("key", key.name)
        if let callerID = key.callerID { json.member("callerId", callerID) }
        json.member("fingerprint", key.fingerprint)
        json.member("resourceId", resourceID)
        json.member("createdAt", createdAt, keepingFraction: true)
    }

    fileprivate init?(stored fields: inout FieldReader) {
        let key = IdempotencyKey(
            name: fields.text("key").value ?? "", callerID: fields.id("callerId"),
            fingerprint: fields.requiredText("fingerprint"))
        let resourceID = fields.requiredID("resourceId")
        let createdAt = fields.requiredInstant("createdAt")
        guard let key else {
            fields.reject("key", .invalid, "must be 1 to 255 characters of printable ASCII.")
            return nil
        }
        self.init(key: key, resourceID: resourceID, createdAt: createdAt)
    }
}

extension Logo {
    fileprivate init?(stored fields: inout FieldReader) {
        guard let logo = Logo(base64: fields.requiredText("base64")) else {
            fields.reject("base64", .invalid, "must be a PNG, JPEG or WebP file in base64.")
            return nil
        }
        self = logo
    }
}
