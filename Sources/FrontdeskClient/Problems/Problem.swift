import Domain
import Foundation
import FrontdeskWire

extension Frontdesk {
    /// Why the server turned a call down.
    public struct Problem: LocalizedError, Hashable, Sendable {
        /// The HTTP status.
        public let status: Int
        /// What a program branches on.
        public let code: Code
        /// What went wrong and what to do about it, in English.
        public let detail: String
        /// Each field at fault, for ``Code/validationFailed`` and ``Code/invalidQuery``.
        public private(set) var fieldErrors: [FieldError] = []
        /// How long the server asks to be left alone.
        public private(set) var retryAfter: Duration?
        /// Why, for ``Code/eventNotSelectable``.
        public private(set) var reason: UnavailableReason?
        /// How many there are, for ``Code/notEnoughSeats``.
        public private(set) var seatsLeft: Int?
        /// The one that is missing, for ``Code/insufficientScope``.
        public private(set) var scope: Scope?
        /// The one that has too many bookings, for ``Code/capacityBelowBookings``.
        public private(set) var eventID: UUID?

        /// The ``detail``.
        public var errorDescription: String? { detail }

        init(status: Int, code: Code, detail: String) {
            self.status = status
            self.code = code
            self.detail = detail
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
        }

        var isTemporary: Bool {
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
            let format: DateFormatter = DateFormatter()
            format.locale = Locale(identifier: "en_US_POSIX")
            format.dateFormat = "EEE, dd MMM yyyy HH:mm:ss zzz"
            return format.date(from: header).map { .seconds(max($0.timeIntervalSinceNow, 0)) }
        }
    }

    /// What is wrong with one field of a request.
    public struct FieldError: Hashable, Sendable {
        /// Its name in the API, like `title` or `coordinate.latitude`.
        public let field: String
        /// One of `required`, `wrong_type`, `invalid`, `too_long`, `out_of_range`, `unknown_field` and
        /// `repeated_field`, or a newer one.
        public let code: String
        /// A sentence in English that starts with the field's name.
        public let message: String

        init(_ fields: inout FieldReader) {
            field = fields.text("field").value ?? ""
            code = fields.requiredText("code")
            message = fields.requiredText("message")
        }

        init(_ error: Domain.FieldError) {
            field = error.field
            code = error.code.rawValue
            message = error.message
        }
    }
}
