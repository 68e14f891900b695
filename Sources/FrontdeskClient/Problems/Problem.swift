import Foundation
import FrontdeskWire

extension Frontdesk {
    /// Why the server turned a call down.
    public struct Problem: LocalizedError, Hashable, Codable, Sendable {
        /// The HTTP status.
        public let status: Int
        /// What a program branches on.
        public let code: Code
        /// What went wrong and what to do about it, in English.
        public let detail: String
        /// Each field at fault, for ``Code/validationFailed`` and ``Code/invalidQuery``.
        public var fieldErrors: [FieldError] = []
        /// How long the server asks to be left alone.
        public var retryAfter: Duration?
        /// Why, for ``Code/eventNotSelectable``.
        public var reason: UnavailableReason?
        /// How many there are, for ``Code/notEnoughSeats``.
        public var seatsLeft: Int?
        /// The one that is missing, for ``Code/insufficientScope``.
        public var scope: Scope?
        /// The one that has too many bookings, for ``Code/capacityBelowBookings``, or the one of several dates that is refused.
        public var eventID: UUID?
        /// How each column was read, for a sheet that has faults.
        public var columns: [Import.Column] = []
        /// The values that ``detail`` speaks of, by their names in the API, for putting it into other words.
        public var params: [String: String] = [:]

        /// The ``detail``.
        public var errorDescription: String? { detail }

        /// A problem for a stub to throw, with whatever else `configure` sets.
        public init(status: Int, code: Code, detail: String, configure: (inout Problem) -> Void = { _ in }) {
            self.status = status
            self.code = code
            self.detail = detail
            configure(&self)
        }

        init(unexpected fault: String, status: Int) {
            self.init(
                status: status, code: .unexpectedReply,
                detail: "The reply, with status \(status), is not what Frontdesk sends. \(fault)")
        }

        init(_ reply: Reply) {
            do { self = try reply.read { Problem(&$0, status: reply.head.statusCode) } } catch {
                self = error
            }
            retryAfter = reply.head.value(forHTTPHeaderField: "Retry-After").flatMap(Self.delay)
        }

        private init(_ fields: inout FieldReader, status: Int) {
            self.init(
                status: status, code: Code(rawValue: fields.requiredText("code")),
                detail: fields.requiredText("detail"))
            fieldErrors = fields.objects("errors", read: FieldError.init).compactMap(\.self)
            reason = fields.named("reason")
            scope = fields.named("scope")
            seatsLeft = fields.integer("seatsLeft").value
            eventID = fields.uuid("eventId")
            columns = fields.list("columns")
            params = fields.textsByName("params")
        }

        /// Whether the same call may well succeed in a moment. The client has by then tried it again itself.
        public var isTemporary: Bool {
            [408, 429, 502, 503, 504].contains(status) && code != .geocoderUnavailable
                && code != .queryTooSlow
        }

        /// A proxy cannot know what the server did, nor the server whether a commit that failed reached the disk.
        var leavesOutcomeUnknown: Bool {
            status >= 500 && (code == .unexpectedReply || code == .storageUnavailable)
        }

        /// Frontdesk sends seconds, but a proxy may send a date.
        private static func delay(in header: String) -> Duration? {
            if let seconds = UInt32(header) { return .seconds(seconds) }
            let format = DateFormatter()
            format.locale = Locale(identifier: "en_US_POSIX")
            format.dateFormat = "EEE, dd MMM yyyy HH:mm:ss zzz"
            return format.date(from: header).map { .seconds(max($0.timeIntervalSinceNow, 0)) }
        }
    }
}

extension Frontdesk.Problem {
    /// The kind of a problem. Those that an app can act on have constants.
    public struct Code: RawRepresentable, Hashable, Codable, Sendable {
        /// A filter is wrong.
        public static let invalidQuery: Self = Self(rawValue: "invalid_query")
        /// The token is missing, wrong, expired or deleted.
        public static let unauthorized: Self = Self(rawValue: "unauthorized")
        /// The token does not allow this.
        public static let insufficientScope: Self = Self(rawValue: "insufficient_scope")
        /// There is no such resource.
        public static let notFound: Self = Self(rawValue: "not_found")
        /// The message is being sent.
        public static let alreadySending: Self = Self(rawValue: "already_sending")
        /// The message has been sent.
        public static let alreadySent: Self = Self(rawValue: "already_sent")
        /// The message is not being sent, so it cannot be cancelled.
        public static let notSending: Self = Self(rawValue: "not_sending")
        /// An attempt at sending the message is under way.
        public static let attemptInFlight: Self = Self(rawValue: "attempt_in_flight")
        /// The notice is no longer true, so it cannot be sent.
        public static let noticeOutdated: Self = Self(rawValue: "notice_outdated")
        /// A flag or a variable gives this setting.
        public static let settingFixed: Self = Self(rawValue: "setting_fixed")
        /// The mail server has not taken the test message.
        public static let mailFailed: Self = Self(rawValue: "mail_failed")
        /// The desk would be left with no owner.
        public static let lastOwner: Self = Self(rawValue: "last_owner")
        /// Only a file store can be downloaded.
        public static let notAFileStore: Self = Self(rawValue: "not_a_file_store")
        /// No event can be booked.
        public static let noAvailableEvent: Self = Self(rawValue: "no_available_event")
        /// The event is closed, full or has started.
        public static let eventNotSelectable: Self = Self(rawValue: "event_not_selectable")
        /// The party is larger than the seats that are left.
        public static let notEnoughSeats: Self = Self(rawValue: "not_enough_seats")
        /// No more parties can wait.
        public static let waitlistFull: Self = Self(rawValue: "waitlist_full")
        /// The e-mail address is already on the event.
        public static let alreadyBooked: Self = Self(rawValue: "already_booked")
        /// The time for cancelling has passed, so the booking cannot be moved.
        public static let tooLate: Self = Self(rawValue: "too_late")
        /// The event is a date of a course, which is booked only whole.
        public static let courseOnly: Self = Self(rawValue: "course_only")
        /// Another guest has this address.
        public static let guestExists: Self = Self(rawValue: "guest_exists")
        /// There is no channel or no address for a notice.
        public static let cannotNotify: Self = Self(rawValue: "cannot_notify")
        /// More seats are booked than the new capacity has.
        public static let capacityBelowBookings: Self = Self(rawValue: "capacity_below_bookings")
        /// The event has bookings, so only force deletes it.
        public static let hasBookings: Self = Self(rawValue: "has_bookings")
        /// Somebody else has edited the resource.
        public static let preconditionFailed: Self = Self(rawValue: "precondition_failed")
        /// Some fields are wrong.
        public static let validationFailed: Self = Self(rawValue: "validation_failed")
        /// The key was used for another request.
        public static let idempotencyKeyReused: Self = Self(rawValue: "idempotency_key_reused")
        /// The geocoder does not know the address.
        public static let addressNotFound: Self = Self(rawValue: "address_not_found")
        /// The geocoder did not answer.
        public static let geocoderUnavailable: Self = Self(rawValue: "geocoder_unavailable")
        /// A guest has written too often.
        public static let rateLimited: Self = Self(rawValue: "rate_limited")
        /// A list took too long to read.
        public static let queryTooSlow: Self = Self(rawValue: "query_too_slow")
        /// The store did not answer.
        public static let storageUnavailable: Self = Self(rawValue: "storage_unavailable")
        /// A network rule of the sandbox failed the request.
        public static let sandboxFault: Self = Self(rawValue: "sandbox_fault")
        /// The client's own: the reply could not be read, and most likely came from a proxy.
        public static let unexpectedReply: Self = Self(rawValue: "unexpected_reply")

        /// Its name in the API. A newer server may send one that has no constant here.
        public let rawValue: String

        /// The value that the API calls by this name.
        public init(rawValue: String) { self.rawValue = rawValue }
    }
}
