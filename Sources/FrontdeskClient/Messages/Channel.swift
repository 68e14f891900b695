import Foundation
import FrontdeskWire

extension Frontdesk {
    /// A way for messages to leave the server.
    public struct Channel: Hashable, Codable, Sendable, ReplyValue {
        /// What a message gives as its channel.
        public var name: String
        /// One of `standard`, `slack`, `discord`, `ntfy`, `email` and `inbox`, or a newer one. It is `missing` for a
        /// channel that is no longer set up, and whose messages wait.
        public var kind: String
        /// How many messages wait for it.
        public var queuedCount: Int = 0
        /// The end of a pause that its receiver has asked for, or that a fault of its mail account has caused.
        public var pausedUntil: Date?
        /// Why its latest attempt failed.
        public var lastError: String?

        /// Makes one for a preview or a test, with whatever else `configure` sets.
        public init(name: String, kind: String, configure: (inout Self) -> Void = { _ in }) {
            self.name = name
            self.kind = kind
            configure(&self)
        }

        package init(_ fields: inout FieldReader) {
            name = fields.requiredText("name")
            kind = fields.requiredText("kind")
            queuedCount = fields.requiredCount("queuedCount")
            pausedUntil = fields.time("pausedUntil")
            lastError = fields.text("lastError").value
        }
    }

    /// What has become of a channel's failed messages.
    public struct Resending: Hashable, Codable, Sendable, ReplyValue {
        /// How many are being sent again.
        public var resentCount: Int
        /// How many were notices that are no longer true, and have become drafts.
        public var outdatedCount: Int

        /// Makes one for a preview or a test.
        public init(resentCount: Int, outdatedCount: Int) {
            self.resentCount = resentCount
            self.outdatedCount = outdatedCount
        }

        package init(_ fields: inout FieldReader) {
            resentCount = fields.requiredCount("resentCount")
            outdatedCount = fields.requiredCount("outdatedCount")
        }
    }

    /// One ended try at delivering a message.
    public struct Attempt: Hashable, Codable, Sendable, ReplyValue {
        /// When it began.
        public var startedAt: Date
        /// How long it took.
        public var duration: Duration
        /// The receiver's HTTP or SMTP status, if it answered.
        public var status: Int?
        /// `nil` if it succeeded.
        public var error: String?

        /// Makes one for a preview or a test, with whatever else `configure` sets.
        public init(startedAt: Date, duration: Duration, configure: (inout Self) -> Void = { _ in }) {
            self.startedAt = startedAt
            self.duration = duration
            configure(&self)
        }

        package init(_ fields: inout FieldReader) {
            startedAt = fields.requiredTime("startedAt")
            duration = .milliseconds(fields.requiredCount("durationMs"))
            status = fields.integer("status").value
            error = fields.text("error").value
        }
    }
}
