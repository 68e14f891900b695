/// What programs branch on. A released code keeps its name and its status.
package enum ProblemCode: String, CaseIterable, Sendable {
    case invalidJSON = "invalid_json"
    case invalidQuery = "invalid_query"
    case badRequest = "bad_request"
    case unauthorized
    case forbidden
    case insufficientScope = "insufficient_scope"
    case notFound = "not_found"
    case noAvailableEvent = "no_available_event"
    case methodNotAllowed = "method_not_allowed"
    case requestTimeout = "request_timeout"
    case authDisabled = "auth_disabled"
    case lastOwner = "last_owner"
    case settingFixed = "setting_fixed"
    case notAFileStore = "not_a_file_store"
    case alreadySending = "already_sending"
    case alreadySent = "already_sent"
    case notSending = "not_sending"
    case attemptInFlight = "attempt_in_flight"
    case noticeOutdated = "notice_outdated"
    case eventNotSelectable = "event_not_selectable"
    case notEnoughSeats = "not_enough_seats"
    case waitlistFull = "waitlist_full"
    case alreadyBooked = "already_booked"
    case tooLate = "too_late"
    case courseOnly = "course_only"
    case guestExists = "guest_exists"
    case cannotNotify = "cannot_notify"
    case capacityBelowBookings = "capacity_below_bookings"
    case hasBookings = "has_bookings"
    case preconditionFailed = "precondition_failed"
    case tooLarge = "too_large"
    case validationFailed = "validation_failed"
    case idempotencyKeyReused = "idempotency_key_reused"
    case addressNotFound = "address_not_found"
    case rateLimited = "rate_limited"
    case internalError = "internal_error"
    case mailFailed = "mail_failed"
    case geocoderUnavailable = "geocoder_unavailable"
    case overloaded
    case queryTooSlow = "query_too_slow"
    case storageUnavailable = "storage_unavailable"
    case shuttingDown = "shutting_down"
    case sandboxFault = "sandbox_fault"
    case storageFull = "storage_full"

    /// Malformed HTTP and the sandbox's faults can also have others.
    var status: Int {
        switch self {
        case .invalidJSON, .invalidQuery, .badRequest: 400
        case .unauthorized: 401
        case .forbidden, .insufficientScope: 403
        case .notFound, .noAvailableEvent: 404
        case .methodNotAllowed: 405
        case .requestTimeout: 408
        case .authDisabled, .lastOwner, .settingFixed, .notAFileStore, .alreadySending, .alreadySent,
            .notSending, .attemptInFlight, .noticeOutdated,
            .eventNotSelectable, .notEnoughSeats, .waitlistFull, .alreadyBooked, .tooLate, .courseOnly,
            .guestExists,
            .cannotNotify, .capacityBelowBookings,
            .hasBookings:
            409
        case .preconditionFailed: 412
        case .tooLarge: 413
        case .validationFailed, .idempotencyKeyReused, .addressNotFound: 422
        case .rateLimited: 429
        case .internalError: 500
        case .mailFailed: 502
        case .geocoderUnavailable, .overloaded, .queryTooSlow, .storageUnavailable, .shuttingDown,
            .sandboxFault:
            503
        case .storageFull: 507
        }
    }
}
