// The built-in words. A problem's own detail is for programmers: it names scopes, parameters and ids.

extension Frontdesk.Failure {
    var english: String {
        switch self {
        case .offline: "There is no connection."
        case .unreachable: "The server could not be reached."
        case .timedOut: "The server did not answer in time."
        case .cancelled: "Loading was interrupted."
        case .unavailable(let reason): reason.english
        case .notEnoughSeats(let left): left == 1 ? "Only 1 seat is left." : "Only \(left) seats are left."
        case .notMovable: "This booking cannot be moved."
        case .invalid(let errors): errors.map(\.english).joined(separator: " ")
        case .addressNotFound: "The address was not found."
        case .addressLookupFailed: "The address could not be looked up."
        case .notDelivered(let text), .other(let text): text
        case .refused(let problem): problem.english
        }
    }
}

extension Frontdesk.UnavailableReason {
    fileprivate var english: String {
        switch self {
        case .full: "This event is full."
        case .started: "This event has already started."
        case .notOpen: "This event cannot be booked yet."
        case .closed: "This event can no longer be booked."
        case .courseOnly: "This date is booked only with its whole course."
        default: "This event cannot be booked."
        }
    }
}

extension Frontdesk.Problem {
    fileprivate var english: String {
        switch code {
        case .unauthorized: "You are not signed in."
        case .insufficientScope: "You are not allowed to do this."
        case .notFound: "This is no longer available."
        case .noAvailableEvent: "No event is available."
        case .waitlistFull: "The waitlist is full."
        case .alreadyBooked: "This e-mail address is already booked for the event."
        case .preconditionFailed: "Somebody else has changed this in the meantime."
        case .rateLimited: "There have been too many requests. Try again later."
        // Only a test sees it.
        case .sandboxFault: detail
        default: status >= 500 ? "The server has a problem. Try again later." : "That did not work."
        }
    }
}

extension Frontdesk.FieldError {
    private static let labels: [String: String] = [
        "text": "The message", "email": "The e-mail address", "seats": "The number of seats",
        "locationName": "The place", "dueDate": "The date",
    ]

    private var label: String {
        if let question = params["label"] { return "“\(question)”" }
        return field.hasPrefix("answers.") ? "An answer" : Self.labels[field] ?? "The \(field)"
    }

    fileprivate var english: String {
        if code == "required" { return "\(label) is required." }
        if let limit = params["limit"] { return "\(label) is too long. The limit is \(limit)." }
        guard let min = params["min"], let max = params["max"] else { return "\(label) is not valid." }
        return min == max ? "\(label) must be \(min)." : "\(label) must be from \(min) to \(max)."
    }
}
