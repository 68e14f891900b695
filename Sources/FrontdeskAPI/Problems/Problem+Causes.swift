import Domain
import FrontdeskJSON
import FrontdeskStorage
import FrontdeskUseCases

extension Refusal {
    var problem: Problem {
        let saveAnyway = "Nothing was saved. Add ?saveAnyway=true to save the to-do without a coordinate."
        return switch self {
        case .invalid(let errors): Problem(.validationFailed, errors: errors)
        case .notFound(let kind):
            Problem(.notFound, "There is no \(kind == .todo ? "to-do" : kind.rawValue) with this id.")
        case .preconditionFailed:
            Problem(
                .preconditionFailed,
                "The resource is not at the ETag that you expect. Fetch it, and try again.")
        case .idempotencyKeyReused:
            Problem(
                .idempotencyKeyReused,
                "This Idempotency-Key was used for another request. Give each request a key of its own.")
        case .missingScope(let scope): Problem(missing: scope)
        case .alreadySending:
            Problem(.alreadySending, "The message is being sent. Wait for the outcome, or cancel it.")
        case .alreadySent: Problem(.alreadySent, "The message has been sent. Create a new one.")
        case .notSending:
            Problem(.notSending, "The message is not being sent, so there is nothing to cancel.")
        case .attemptInFlight:
            Problem(
                .attemptInFlight,
                "An attempt is under way and cannot be called back. Try again when it has ended.")
        case .noticeOutdated(let explanation): Problem(.noticeOutdated, "\(explanation) It cannot be sent.")
        case .settingFixed(let name):
            Problem(
                .settingFixed,
                "\(name) is set by a flag or a variable. Change it there, or start Frontdesk without that.",
                extensions: [.init("setting", .string(name))])
        case .mailFailed(let reason): Problem(.mailFailed, reason)
        case .wrongSetupCode:
            Problem(
                .forbidden,
                "This set-up code is wrong, used or over 30 minutes old. If the desk has no owner yet, restart Frontdesk for a new one."
            )
        case .lastOwner:
            Problem(
                .lastOwner,
                "Without this token the desk would have no owner. First issue another with the scope owner that lasts as long."
            )
        case .notAFileStore:
            Problem(
                .notAFileStore,
                "Only the file store can be downloaded. For PostgreSQL use pg_dump, or frontdesk export.")
        case .addressNotFound: Problem(.addressNotFound, "The address was not found. \(saveAnyway)")
        case .geocoderUnavailable(let reason): Problem(.geocoderUnavailable, "\(reason) \(saveAnyway)")
        case .noAvailableEvent:
            Problem(
                .noAvailableEvent,
                "No event is bookable, has a free seat and starts in the future. Create one, or widen the dates."
            )
        case .eventNotSelectable(let reason):
            Problem(
                .eventNotSelectable, "The event \(reason.explanation). Choose another.",
                extensions: [.init("reason", .string(reason.rawValue))])
        case .notEnoughSeats(let count):
            Problem(
                .notEnoughSeats,
                "The event has too few seats left (\(count)). Ask for fewer, or choose another.",
                extensions: [.init("seatsLeft", .number("\(count)"))])
        case .waitlistFull: Problem(.waitlistFull, "The event's waitlist is full. Choose another.")
        case .alreadyBooked:
            Problem(.alreadyBooked, "This email is already booked for the event, or on its waitlist.")
        case .tooLate:
            Problem(.tooLate, "The time for cancelling has passed, so the booking can no longer be moved.")
        case .courseOnly:
            Problem(
                .courseOnly,
                "This is a date of a course, which is booked as a whole and whose dates are not swapped.")
        case .atDate(let eventID, let refusal):
            refusal.problem.adding([.init("eventId", .string(eventID.description))])
        case .guestExists(let id):
            Problem(
                .guestExists, "The guest \(id) has this email already.",
                extensions: [.init("guestId", .string(id.description))])
        case .cannotNotify(let explanation): Problem(.cannotNotify, "\(explanation) Nothing was sent.")
        case .capacityBelowBookings(let count, let eventID):
            Problem(
                .capacityBelowBookings,
                "The capacity cannot be below the \(count) booked at the event \(eventID). Remove participants first.",
                extensions: [
                    .init("eventId", .string(eventID.description)),
                    .init("participantCount", .number("\(count)")),
                ])
        case .hasBookings(let count):
            Problem(
                .hasBookings,
                "The event has bookings (\(count)). Add ?force=true to delete them with it.",
                extensions: [.init("participantCount", .number("\(count)"))])
        }
    }
}

extension UnavailableReason {
    fileprivate var explanation: String {
        switch self {
        case .notBookable: "is not open for booking"
        case .full: "is full"
        case .started: "has already started"
        case .notOpen: "cannot be booked yet"
        case .closed: "can no longer be booked"
        case .courseOnly: "is booked only with its whole course"
        }
    }
}

extension StoreError {
    var problem: Problem? {
        switch kind {
        case .badStatement: nil
        case .full:
            Problem(
                .storageFull,
                "The store's disk is full, and nothing was saved. Try again once there is room.")
        case .unavailable, .closed, .damaged, .conflict:
            Problem(
                .storageUnavailable,
                "The store is not answering. Try again shortly, with the same Idempotency-Key if you sent one."
            )
        case .tooSlow:
            Problem(
                .queryTooSlow,
                "The list was not read within --query-timeout. Narrow its filters, or try again shortly.")
        case .overloaded:
            Problem(
                .overloaded,
                "Too many writes are waiting, and this one was not made. Try again shortly.")
        }
    }
}
