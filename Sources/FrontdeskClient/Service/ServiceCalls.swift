import Foundation
import FrontdeskWire

extension Frontdesk {
    /// How a server is set up.
    public struct About: Hashable, Codable, Sendable, ReplyValue {
        /// What the desk is called.
        public var name: String
        /// The desk's zone.
        public var timeZone: Zone?
        /// The time on its clock.
        public var now: Date
        /// Whether it tells guests what changes.
        public var hasNotices: Bool = false
        /// Whether those notices leave the server, and do not stay in its inbox.
        public var reachesGuests: Bool = false
        /// The guests' page, if they can book.
        public var bookingURL: URL?
        /// What guests are asked when they book.
        public var questions: [Settings.Question] = []

        /// Makes one for a preview or a test, with whatever else `configure` sets.
        public init(name: String, now: Date, configure: (inout Self) -> Void = { _ in }) {
            self.name = name
            self.now = now
            configure(&self)
        }

        package init(_ fields: inout FieldReader) {
            name = fields.requiredText("name")
            timeZone = fields.named("timeZone")
            now = fields.requiredTime("now")
            hasNotices = fields.isTrue("hasNotices")
            reachesGuests = fields.isTrue("reachesGuests")
            bookingURL = fields.link("bookingUrl")
            questions = fields.list("questions")
        }
    }

    /// A text that the server has for another program to read.
    public struct Document: Hashable, Sendable {
        /// Its OpenAPI description.
        public static let openAPI: Document = Document(path: "/openapi.yaml")
        /// The form on which a guest asks for the link to her own page.
        public static let linkPage: Document = Document(path: "/book/me")
        /// Its metrics, for Prometheus.
        public static let metrics: Document = Document(path: "/metrics")

        @Redacted fileprivate var path: String

        /// The guests' page, or with a secret the page of that booking.
        public static func bookingPage(secret: String? = nil) -> Document {
            Document(path: secret.map { "/book/\($0.escaped)" } ?? "/book")
        }

        /// The page of the dates that a guest has booked together.
        public static func enrolmentPage(secret: String) -> Document {
            Document(path: "/book/dates/\(secret.escaped)")
        }

        /// A guest's own page, by the last part of its link.
        public static func guestPage(secret: String) -> Document {
            Document(path: "/book/me/\(secret.escaped)")
        }

        /// A script, style sheet or icon of its pages.
        public static func pageFile(_ name: String) -> Document { Document(path: "/page/\(name.escaped)") }
    }

    /// How the server is set up.
    public func about() async throws -> About { try await value(Call(.get, "/desk")) }

    /// The server's version, like `0.3.0`.
    public func version() async throws -> String {
        try await reply(to: Call(.get, "/")).read { $0.requiredText("version") }
    }

    /// Throws unless the server is running.
    public func checkHealth() async throws { try await reply(to: Call(.get, "/health")) }

    /// Throws unless the server can read and write its store.
    public func checkReadiness() async throws { try await reply(to: Call(.get, "/ready")) }

    /// The events, or the open to-dos, or both, as an iCalendar file. Only those with all of `tags` are in it.
    public func calendar(of kinds: [Change.Kind] = [.event], tags: [String] = []) async throws -> String {
        try await reply(
            to: Call(.get, "/calendar.ics", query: members(["types": kinds.map(\.rawValue), "tag": tags]))
        ).text
    }

    /// Reads a document.
    public func text(of document: Document) async throws -> String {
        try await reply(to: Call(.get, document.path)).text
    }
}
