import Foundation
import FrontdeskJSON
import FrontdeskWire

extension Frontdesk {
    /// What a guest can do, with no token, on a desk with public booking.
    public var guests: Guests { Guests(desk: self) }

    /// The calls of a guest.
    public struct Guests: Sendable {
        /// What a guest says of their party.
        public struct Party: Hashable, Sendable {
            let name: String
            let email: String
            let seats: Int
            let note: String?
            /// Of its notices and its page, like `de`. By default it is the device's, or else the desk's.
            public var language: String?
            /// By the names of the event's questions.
            public var answers: [String: Answer] = [:]

            /// A party of `seats`, whose notices go to `email`. The note is for the staff.
            public init(name: String, email: String, seats: Int = 1, note: String? = nil) {
                self.name = name
                self.email = email
                self.seats = seats
                self.note = note
            }

            var fields: [JSON.Member] {
                members([
                    "name": name, "email": email, "seats": seats, "note": note, "language": language,
                    "answers": answers.json,
                ])
            }
        }

        /// What guests may know of the desk.
        public struct About: Hashable, Sendable {
            /// What the desk is called.
            public let name: String
            /// The desk's IANA time zone, if it has one.
            public let timeZone: String?
            /// The language of a guest who has none of her own.
            public let language: String
            /// Whether a guest gets e-mail about their booking.
            public let sendsEmail: Bool
            /// What the desk says of itself.
            public let intro: String?
            /// The desk's colour, like `#17695c`.
            public let accentColor: String?
            /// Its imprint and the like.
            public let links: [Settings.Link]
            /// Whether ``Frontdesk/logo()`` has one to give.
            public let hasLogo: Bool
        }

        /// What the link to a guest's own page opens.
        public struct Page: Hashable, Sendable {
            /// What the desk calls her.
            public let name: String?
            /// Her address.
            public let email: String
            /// Her latest answers, but for checkboxes, to fill in a form.
            public let answers: [String: Answer]
            /// Her bookings that have not started, the earliest first.
            public let bookings: [Booking]
        }

        fileprivate let desk: Frontdesk

        /// What the desk is called, and its time zone.
        public func about() async throws -> About {
            try await desk.reply(to: Call(.get, "/public")).read {
                About(
                    name: $0.requiredText("name"), timeZone: $0.text("timeZone").value,
                    language: $0.text("language").value ?? "en", sendsEmail: $0.isTrue("sendsEmail"),
                    intro: $0.text("intro").value,
                    accentColor: $0.text("accentColor").value, links: $0.list("links"),
                    hasLogo: $0.isTrue("hasLogo"))
            }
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
        public func moveBooking(secret: String, to event: UUID, answers: [String: Answer] = [:]) async throws
            -> Booking
        {
            try await desk.value(
                Call(
                    .post, path(secret) + "/move", body: members(["eventId": event, "answers": answers.json]))
            )
        }

        /// Has the link to her own page sent to a guest. It succeeds for any address.
        public func askForLink(email: String) async throws {
            try await desk.reply(to: Call(.post, "/public/guests/link", body: members(["email": email])))
        }

        /// Reads a guest's own page, by the last part of its link.
        public func page(secret: String) async throws -> Page {
            try await desk.reply(to: Call(.get, "/public/guests/\(secret.escaped)")).read {
                Page(
                    name: $0.text("name").value, email: $0.requiredText("email"),
                    answers: [String: Answer](&$0),
                    bookings: $0.list("bookings"))
            }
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
