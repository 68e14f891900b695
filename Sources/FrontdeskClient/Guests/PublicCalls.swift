import Foundation
import FrontdeskJSON
import FrontdeskWire

extension Frontdesk {
    /// What a guest can do, with no token, on a desk with public booking.
    public var guests: Guests { Guests(desk: self) }

    /// The calls of a guest.
    public struct Guests: Sendable {
        /// What guests may know of the desk.
        public struct About: Hashable, Codable, Sendable, ReplyValue {
            /// What the desk is called.
            public var name: String
            /// The desk's IANA time zone, if it has one.
            public var timeZone: Zone?
            /// The language of a guest who has none of her own.
            public var language: String = "en"
            /// Whether a guest gets e-mail about their booking.
            public var sendsEmail: Bool = false
            /// What the desk says of itself.
            public var intro: String?
            /// The desk's colour, like `#17695c`.
            public var accentColor: String?
            /// Its imprint and the like.
            public var links: [Settings.Link] = []
            /// Whether ``Frontdesk/logo()`` has one to give.
            public var hasLogo: Bool = false

            /// Makes one for a preview or a test, with whatever else `configure` sets.
            public init(name: String, configure: (inout Self) -> Void = { _ in }) {
                self.name = name
                configure(&self)
            }

            package init(_ fields: inout FieldReader) {
                name = fields.requiredText("name")
                timeZone = fields.named("timeZone")
                language = fields.text("language").value ?? language
                sendsEmail = fields.isTrue("sendsEmail")
                intro = fields.text("intro").value
                accentColor = fields.text("accentColor").value
                links = fields.list("links")
                hasLogo = fields.isTrue("hasLogo")
            }
        }

        /// What the link to a guest's own page opens.
        public struct OwnPage: Hashable, Codable, Sendable, ReplyValue {
            /// What the desk calls her.
            public var name: String?
            /// Her address.
            public var email: String
            /// Her latest answers, but for checkboxes, to fill in a form.
            public var answers: [String: Answer] = [:]
            /// Her bookings that have not started, the earliest first.
            public var bookings: [Booking] = []

            /// Makes one for a preview or a test, with whatever else `configure` sets.
            public init(email: String, configure: (inout Self) -> Void = { _ in }) {
                self.email = email
                configure(&self)
            }

            package init(_ fields: inout FieldReader) {
                name = fields.text("name").value
                email = fields.requiredText("email")
                answers = [String: Answer](&fields)
                bookings = fields.list("bookings")
            }
        }

        fileprivate let desk: Frontdesk

        /// What the desk is called, and its time zone.
        public func about() async throws -> About {
            try await desk.value(Call(.get, "/public"))
        }

        /// The public events that have not started, in the order of their starts.
        public func events(_ filter: EventFilter = EventFilter()) -> Listing<PublicEvent> {
            Listing(desk, "/public/events", query: filter.query)
        }

        /// The tags, hosts and places of those events.
        public func eventFacets() async throws -> EventFacets {
            try await desk.value(Call(.get, "/public/events/filters"))
        }

        /// The closures that are not over.
        public func closures() -> Listing<Closure.Details> { Listing(desk, "/public/closures") }

        /// Reads a course, or the next dates of a series.
        public func series(_ id: UUID) async throws -> PublicSeries {
            try await desk.value(Call(.get, "/public/series/\(id)"))
        }

        /// Reads one public event.
        public func event(_ id: UUID) async throws -> PublicEvent {
            try await desk.value(Call(.get, "/public/events/\(id)"))
        }

        /// The earliest public event that can be booked. With none it throws ``Frontdesk/Problem/Code/noAvailableEvent``.
        public func nextAvailableEvent(_ filter: EventFilter = EventFilter()) async throws -> PublicEvent {
            try await desk.value(Call(.get, "/public/events/next-available", query: filter.query))
        }

        /// Books a party into a public event.
        /// - Parameters:
        ///   - party: Who is coming.
        ///   - event: The event's id.
        ///   - orWait: Whether it joins the event's waitlist if it does not fit.
        ///   - idempotencyKey: Give the same one to repeat a call that may have got through. By default it is new.
        public func book(_ party: Party, into event: UUID, orWait: Bool = false, idempotencyKey: UUID? = nil)
            async throws -> Booking
        {
            try await desk.value(
                Call(
                    .post, "/public/events/\(event)/bookings",
                    body: party.fields + members(["joinWaitlist": orWait]), key: idempotencyKey))
        }

        /// Books a party into the earliest public event of the filter that has room for it.
        public func book(_ party: Party, intoNextAvailable filter: EventFilter, idempotencyKey: UUID? = nil)
            async throws -> Booking
        {
            try await desk.value(
                Call(
                    .post, "/public/events/next-available/bookings", query: filter.query, body: party.fields,
                    key: idempotencyKey))
        }

        /// Books a party into a course or several dates of a series: all of them or none. Only a course has a waitlist.
        public func enrol(
            _ party: Party, in series: UUID, for dates: Enrolment.Dates, orWait: Bool = false,
            idempotencyKey: UUID? = nil
        ) async throws -> PublicEnrolment {
            try await desk.value(
                Call(
                    .post, "/public/series/\(series)/bookings",
                    body: party.fields + dates.fields + members(["joinWaitlist": orWait]), key: idempotencyKey
                ))
        }

        /// Reads the dates that were booked together.
        public func enrolment(secret: String) async throws -> PublicEnrolment {
            try await desk.value(Call(.get, "/public/enrolments/\(secret.escaped)"))
        }

        /// Gives up all of those dates that are left.
        public func cancelEnrolment(secret: String) async throws {
            try await desk.reply(to: Call(.delete, "/public/enrolments/\(secret.escaped)"))
        }

        /// Reads a booking.
        public func booking(secret: String) async throws -> Booking {
            try await desk.value(Call(.get, path(secret)))
        }

        /// Changes the size of a booking's party.
        @discardableResult
        public func updateBooking(secret: String, seats: Int) async throws -> Booking {
            try await desk.value(Call(.patch, path(secret), body: members(["seats": seats])))
        }

        /// Changes the language of a booking's notices and page. `nil` is the desk's.
        @discardableResult
        public func updateBooking(secret: String, language: String?) async throws -> Booking {
            try await desk.value(Call(.patch, path(secret), body: members(["language": language])))
        }

        /// Moves a booking to free seats at another event, whose questions may need further answers.
        @discardableResult
        public func moveBooking(
            secret: String, to event: UUID, answers: [String: Answer] = [:], idempotencyKey: UUID? = nil
        ) async throws
            -> Booking
        {
            try await desk.value(
                Call(
                    .post, path(secret) + "/move",
                    body: members(["eventId": event, "answers": answers.json]), key: idempotencyKey)
            )
        }

        /// Has the link to her own page sent to a guest. It succeeds for any address.
        public func askForLink(email: String) async throws {
            try await desk.reply(to: Call(.post, "/public/guests/link", body: members(["email": email])))
        }

        /// Reads a guest's own page, by the last part of its link.
        public func page(secret: String) async throws -> OwnPage {
            try await desk.value(Call(.get, "/public/guests/\(secret.escaped)"))
        }

        /// Gives a booking up. Its seats go to those who wait.
        public func cancelBooking(secret: String) async throws {
            try await desk.reply(to: Call(.delete, path(secret)))
        }

        /// A booking as an iCalendar file.
        public func calendar(secret: String) async throws -> String {
            try await desk.reply(to: Call(.get, path(secret) + "/calendar.ics")).text
        }

        /// The public events that have all of `tags`, as an iCalendar file.
        public func calendar(tags: [String] = []) async throws -> String {
            try await desk.reply(to: Call(.get, "/public/calendar.ics", query: members(["tag": tags]))).text
        }

        private func path(_ secret: String) -> String { "/public/bookings/\(secret.escaped)" }
    }
}
