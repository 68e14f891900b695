import Foundation
import FrontdeskJSON
import FrontdeskWire

extension Frontdesk {
    /// A message that is drafted, on its way, sent or failed.
    @dynamicMemberLookup
    public struct Message: Identifiable, Hashable, Codable, Sendable {
        /// What is sent, and where to.
        public struct Details: Hashable, Codable, Sendable {
            /// Up to 4,096 characters.
            public var text: String
            /// The name of one of the server's channels.
            public var channel: String = "default"
            /// The recipient's address, for an e-mail channel.
            public var to: String?
            /// The subject, on one line.
            public var title: String?
            /// From 1 to 5, which is the most urgent.
            public var priority: Int = 3
            /// It is not sent before then.
            public var sendAt: Date?

            /// A message with this text, and whatever else `configure` sets.
            public init(text: String, configure: (inout Details) -> Void = { _ in }) {
                self.text = text
                configure(&self)
            }
        }

        /// How far a message has got.
        public struct State: RawRepresentable, Hashable, Codable, Sendable {
            /// Saved, and not sent.
            public static let draft: Self = Self(rawValue: "draft")
            /// Queued, or being delivered.
            public static let sending: Self = Self(rawValue: "sending")
            /// Delivered.
            public static let sent: Self = Self(rawValue: "sent")
            /// Given up. It can be sent again.
            public static let failed: Self = Self(rawValue: "failed")

            /// Its name in the API. A newer server may send one that has no constant here.
            public let rawValue: String

            /// The value that the API calls by this name.
            public init(rawValue: String) { self.rawValue = rawValue }
        }

        /// Why Frontdesk itself has made a message.
        public struct Cause: Hashable, Codable, Sendable {
            /// Like `todo.reminder` or `booking.confirmed`.
            public var type: String
            /// The to-do's or the participant's.
            public let id: UUID

            /// Makes one for a preview or a test.
            public init(type: String, id: UUID = UUID()) {
                self.type = type
                self.id = id
            }
        }

        /// Its id.
        public let id: UUID
        /// What is sent, and where to.
        public let details: Details
        /// How far it has got.
        public var state: State = .draft
        /// `nil` unless it is a reminder or a notice.
        public var cause: Cause?
        /// How many attempts have ended.
        public var attemptCount: Int = 0
        /// When the next attempt is due.
        public var nextAttemptAt: Date?
        /// Why the latest attempt failed.
        public var lastError: String?
        /// When it was delivered.
        public var sentAt: Date?
        /// When it was created.
        public var createdAt: Date = Date()
        /// When it was last written.
        public var updatedAt: Date = Date()

        /// Makes one for a preview or a test, with whatever else `configure` sets.
        public init(id: UUID = UUID(), details: Details, configure: (inout Self) -> Void = { _ in }) {
            self.id = id
            self.details = details
            configure(&self)
        }

        /// Reads a field of ``details``.
        public subscript<Value>(dynamicMember field: KeyPath<Details, Value>) -> Value {
            details[keyPath: field]
        }
    }
}

extension Frontdesk.Message.Details: Editable {
    var fields: [JSON.Member] {
        members([
            "text": text, "channel": channel, "to": to, "title": title, "priority": priority,
            "sendAt": sendAt,
        ])
    }

    package init(_ fields: inout FieldReader) {
        self.init(text: fields.text("text").value ?? "")
        channel = fields.text("channel").value ?? channel
        priority = fields.integer("priority").value ?? priority
        to = fields.text("to").value
        title = fields.text("title").value
        sendAt = fields.time("sendAt")
    }
}

extension Frontdesk.Message: EditableResource {
    var path: String { "/messages/\(id)" }

    package init(_ fields: inout FieldReader) {
        id = fields.requiredUUID("id")
        createdAt = fields.requiredTime("createdAt")
        updatedAt = fields.requiredTime("updatedAt")
        details = Details(&fields)
        state = State(rawValue: fields.requiredText("state"))
        cause = fields.object("cause") { Cause(type: $0.requiredText("type"), id: $0.requiredUUID("id")) }
        attemptCount = fields.requiredCount("attemptCount")
        lastError = fields.text("lastError").value
        nextAttemptAt = fields.time("nextAttemptAt")
        sentAt = fields.time("sentAt")
    }
}
