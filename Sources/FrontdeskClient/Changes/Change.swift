import Foundation
import FrontdeskJSON
import FrontdeskWire

extension Frontdesk {
    /// Something that has happened on the server.
    ///
    /// The resource in it is as it was when the change was sent, and `nil` if it was gone by then.
    public struct Change: Hashable, Codable, Sendable {
        /// A kind of resource.
        public struct Kind: RawRepresentable, Hashable, Codable, Sendable {
            /// Messages.
            public static let message: Self = Self(rawValue: "message")
            /// To-dos.
            public static let toDo: Self = Self(rawValue: "todo")
            /// Events. A booking is a change of its event too.
            public static let event: Self = Self(rawValue: "event")
            /// Participants.
            public static let participant: Self = Self(rawValue: "participant")
            /// Guests.
            public static let guest: Self = Self(rawValue: "guest")
            /// Cancellations.
            public static let cancellation: Self = Self(rawValue: "cancellation")
            /// Series.
            public static let series: Self = Self(rawValue: "series")
            /// Closures.
            public static let closure: Self = Self(rawValue: "closure")
            /// The settings, for the owner.
            public static let settings: Self = Self(rawValue: "settings")

            /// Its name in the API. A newer server may send one that has no constant here.
            public let rawValue: String

            /// The value that the API calls by this name.
            public init(rawValue: String) { self.rawValue = rawValue }
        }

        /// What has happened.
        public struct Action: RawRepresentable, Hashable, Codable, Sendable {
            /// The resource is new.
            public static let created: Self = Self(rawValue: "created")
            /// The resource was written.
            public static let updated: Self = Self(rawValue: "updated")
            /// The resource is gone.
            public static let deleted: Self = Self(rawValue: "deleted")
            /// The server cannot say what has been missed, so read your lists again.
            public static let reset: Self = Self(rawValue: "reset")

            /// Its name in the API. A newer server may send one that has no constant here.
            public let rawValue: String

            /// The value that the API calls by this name.
            public init(rawValue: String) { self.rawValue = rawValue }
        }

        /// Give it to ``Frontdesk/changes(of:after:)`` to go on from here, within 24 hours.
        public var position: String = "0"
        /// What has happened.
        public var action: Action
        /// The kind of the resource, or `nil` in a reset.
        public var kind: Kind?
        /// The id of the resource, or `nil` in a reset.
        public var id: UUID?
        /// The resource, if it is a message.
        public var message: Message?
        /// The resource, if it is a to-do.
        public var toDo: ToDo?
        /// The resource, if it is an event.
        public var event: Event?
        /// The resource, if it is a participant.
        public var participant: Participant?
        /// The resource, if it is a guest.
        public var guest: Guest?
        /// The resource, if it is a cancellation.
        public var cancellation: Cancellation?
        /// The resource, if it is a series.
        public var series: Series?
        /// The resource, if it is a closure.
        public var closure: Closure?
        /// The resource, if it is the settings.
        public var settings: Settings?

        /// Makes one for a preview or a test, with whatever else `configure` sets.
        public init(action: Action, kind: Kind?, configure: (inout Self) -> Void = { _ in }) {
            self.action = action
            self.kind = kind
            configure(&self)
        }
    }
}

extension Frontdesk.Change.Action {
    var isKnownWrite: Bool { [.created, .updated, .deleted].contains(self) }
}

extension Frontdesk.Change {
    /// `nil` for a bookmark, and for what only a newer client could understand.
    init?(_ sent: ServerSentEvent, at position: String) throws(Frontdesk.Problem) {
        let parts = sent.name.split(separator: ".", maxSplits: 1).map(String.init)
        guard let verb = parts.last, parts.count == 2 || verb == Action.reset.rawValue else { return nil }
        self.position = position
        action = Action(rawValue: verb)
        kind = parts.dropLast().first.map(Kind.init)
        guard let kind else { return }
        do { try read(sent.data, of: kind) } catch {
            let isKnown: Bool =
                [.message, .toDo, .event, .participant, .guest, .cancellation, .series, .closure, .settings]
                .contains(
                    kind)
                && action.isKnownWrite
            guard isKnown else { return nil }
            throw error
        }
    }

    private mutating func read(_ data: [UInt8], of kind: Kind) throws(Frontdesk.Problem) {
        try Reply.read(try? JSON(parsing: data), status: 200) { fields in
            switch kind {
            case .message: message = fields.object("resource", Frontdesk.Message.init)
            case .toDo: toDo = fields.object("resource", Frontdesk.ToDo.init)
            case .event: event = fields.object("resource", Frontdesk.Event.init)
            case .participant: participant = fields.object("resource", Frontdesk.Participant.init)
            case .guest: guest = fields.object("resource", Frontdesk.Guest.init)
            case .cancellation: cancellation = fields.object("resource", Frontdesk.Cancellation.init)
            case .series: series = fields.object("resource", Frontdesk.Series.init)
            case .closure: closure = fields.object("resource", Frontdesk.Closure.init)
            case .settings: settings = fields.object("resource", Frontdesk.Settings.init)
            default: break
            }
            id = fields.text("id").value.flatMap(UUID.init)
        }
    }
}
