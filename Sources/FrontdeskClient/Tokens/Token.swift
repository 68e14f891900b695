import Foundation
import FrontdeskWire

extension Frontdesk {
    /// A credential that the owner has issued.
    public struct Token: Identifiable, Hashable, Codable, Sendable, ReplyValue {
        /// Its id.
        public let id: UUID
        /// Whom or what it is for.
        public var name: String
        /// What it allows.
        public var scopes: [Scope]
        /// When it stops working.
        public var expiresAt: Date?
        /// All that its calendar feed shows, if it is bound to one.
        public var feed: Feed?
        /// When it was last used, to the hour.
        public var lastUsedAt: Date?
        /// When it was created.
        public var createdAt: Date = Date()
        /// When it was last written.
        public var updatedAt: Date = Date()

        /// Makes one for a preview or a test, with whatever else `configure` sets.
        public init(
            id: UUID = UUID(), name: String, scopes: [Scope], configure: (inout Self) -> Void = { _ in }
        ) {
            self.id = id
            self.name = name
            self.scopes = scopes
            configure(&self)
        }

        package init(_ fields: inout FieldReader) {
            id = fields.requiredUUID("id")
            createdAt = fields.requiredTime("createdAt")
            updatedAt = fields.requiredTime("updatedAt")
            name = fields.requiredText("name")
            scopes = fields.texts("scopes").value?.map(Scope.init) ?? []
            expiresAt = fields.time("expiresAt")
            lastUsedAt = fields.time("lastUsedAt")
            feed = fields.object("feed") { Feed(&$0) }
        }
    }

    /// What a calendar feed shows.
    public struct Feed: Hashable, Codable, Sendable {
        /// Events, to-dos, or both.
        public var kinds: [Change.Kind]
        /// An entry must have them all.
        public var tags: [String]

        /// Makes a feed, by default of all events.
        public init(of kinds: [Change.Kind] = [.event], tags: [String] = []) {
            self.kinds = kinds
            self.tags = tags
        }

        init(_ fields: inout FieldReader) {
            kinds = fields.texts("types").value?.map(Change.Kind.init) ?? []
            tags = fields.texts("tag").value ?? []
        }
    }

    /// Who the server takes this client for.
    public struct Caller: Hashable, Codable, Sendable, ReplyValue {
        /// The token's name.
        public var name: String
        /// What it allows.
        public var scopes: [Scope]
        /// When it stops working.
        public var expiresAt: Date?
        /// Whether it is the owner's, which alone may issue others.
        public var isOwner: Bool = false

        /// Makes one for a preview or a test, with whatever else `configure` sets.
        public init(name: String, scopes: [Scope], configure: (inout Self) -> Void = { _ in }) {
            self.name = name
            self.scopes = scopes
            configure(&self)
        }

        package init(_ fields: inout FieldReader) {
            name = fields.requiredText("name")
            scopes = fields.texts("scopes").value?.map(Scope.init) ?? []
            expiresAt = fields.time("expiresAt")
            isOwner = fields.isTrue("isOwner")
        }
    }

    /// One thing that a token may do.
    public struct Scope: RawRepresentable, Hashable, Codable, Sendable {
        /// Reading messages.
        public static let readMessages: Self = Self(rawValue: "messages:read")
        /// Reading to-dos.
        public static let readToDos: Self = Self(rawValue: "todos:read")
        /// Reading events and series.
        public static let readEvents: Self = Self(rawValue: "events:read")
        /// Reading participants.
        public static let readParticipants: Self = Self(rawValue: "participants:read")
        /// Reading the metrics.
        public static let readMetrics: Self = Self(rawValue: "metrics:read")
        /// Reading the staff's calendar feed.
        public static let readCalendar: Self = Self(rawValue: "calendar:read")
        /// Reading and writing messages.
        public static let writeMessages: Self = Self(rawValue: "messages:write")
        /// Reading and writing to-dos.
        public static let writeToDos: Self = Self(rawValue: "todos:write")
        /// Reading and writing events and series.
        public static let writeEvents: Self = Self(rawValue: "events:write")
        /// Reading and writing participants.
        public static let writeParticipants: Self = Self(rawValue: "participants:write")
        /// Reading events and their door lists, without addresses, and checking people in.
        public static let checkIn: Self = Self(rawValue: "checkin:write")
        /// Everything, with the settings, backups and tokens.
        public static let owner: Self = Self(rawValue: "owner")

        /// Its name in the API. A newer server may send one that has no constant here.
        public let rawValue: String

        /// The value that the API calls by this name.
        public init(rawValue: String) { self.rawValue = rawValue }
    }
}
