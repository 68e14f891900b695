import Foundation
import FrontdeskWire

extension Frontdesk {
    /// A way for messages to leave the server.
    public struct Channel: Hashable, Sendable, ReplyValue {
        /// What a message gives as its channel.
        public let name: String
        /// One of `standard`, `slack`, `discord`, `ntfy`, `email` and `inbox`, or a newer one. It is `missing` for a
        /// channel that is no longer set up, and whose messages wait.
        public let kind: String
        /// How many messages wait for it.
        public let queuedCount: Int
        /// The end of a pause that its receiver has asked for, or that a fault of its mail account has caused.
        public let pausedUntil: Date?
        /// Why its latest attempt failed.
        public let lastError: String?

        package init(_ fields: inout FieldReader) {
            name = fields.requiredText("name")
            kind = fields.requiredText("kind")
            queuedCount = fields.requiredCount("queuedCount")
            pausedUntil = fields.time("pausedUntil")
            lastError = fields.text("lastError").value
        }
    }

    /// What has become of a channel's failed messages.
    public struct Resending: Hashable, Sendable, ReplyValue {
        /// How many are being sent again.
        public let resentCount: Int
        /// How many were notices that are no longer true, and have become drafts.
        public let outdatedCount: Int

        package init(_ fields: inout FieldReader) {
            resentCount = fields.requiredCount("resentCount")
            outdatedCount = fields.requiredCount("outdatedCount")
        }
    }

    /// One ended try at delivering a message.
    public struct Attempt: Hashable, Sendable, ReplyValue {
        /// When it began.
        public let startedAt: Date
        /// How long it took.
        public let duration: Duration
        /// The receiver's HTTP or SMTP status, if it answered.
        public let status: Int?
        /// `nil` if it succeeded.
        public let error: String?

        package init(_ fields: inout FieldReader) {
            startedAt = fields.requiredTime("startedAt")
            duration = .milliseconds(fields.requiredCount("durationMs"))
            status = fields.integer("status").value
            error = fields.text("error").value
        }
    }
}
