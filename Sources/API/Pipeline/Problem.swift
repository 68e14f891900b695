import Domain
import HTTP
import JSON
import UseCases

/// An error as RFC 9457 has it, with a stable `code`.
package struct Problem: Error {
    private let status: Int
    private let code: String
    private let detail: String
    private let extensions: [JSON.Member]

    /// - Parameter detail: What to do about it, in plain words.
    package init(_ status: Int, _ code: String, _ detail: String, extensions: [JSON.Member] = []) {
        (self.status, self.code, self.detail, self.extensions) = (status, code, detail, extensions)
    }

    static func badRequest(_ detail: String) -> Problem { Problem(400, "bad_request", detail) }

    static func invalidJSON(_ detail: String, line: Int, column: Int) -> Problem {
        Problem(
            400, "invalid_json", "At line \(line), column \(column) of the body: \(detail).",
            extensions: [.init("line", .number("\(line)")), .init("column", .number("\(column)"))])
    }

    init(_ status: Int, _ code: String, errors: [FieldError]) {
        let list = errors.map { error in
            JSON.object([
                .init("field", .string(error.field)), .init("code", .string(error.code.rawValue)),
                .init("message", .string(error.message)),
            ])
        }
        self.init(
            status, code, errors.prefix(10).map(\.message).joined(separator: " "),
            extensions: [.init("errors", .array(list))])
    }

    init(protocolError error: ProtocolError) {
        let codes = [
            408: "request_timeout", 413: "too_large", 414: "too_large", 431: "too_large", 503: "overloaded",
        ]
        self.init(error.status, codes[error.status] ?? "bad_request", error.detail)
    }

    /// `nil` for an error that nobody expected.
    init?(_ error: any Error) {
        switch error {
        case let problem as Problem: self = problem
        case let refusal as Refusal: self = refusal.problem
        case let failure as StoreError:
            guard let problem = failure.problem else { return nil }
            self = problem
        default: return nil
        }
    }

    var response: Response {
        let members: [JSON.Member] = [
            .init("title", .string(Response.phrase(for: status))), .init("status", .number("\(status)")),
            .init("detail", .string(detail)), .init("code", .string(code)),
        ]
        var response = Response(
            status: status, contentType: "application/problem+json",
            bytes: JSONWriter.bytes(JSON.object(members + extensions).write))
        if status == 401 { response.add("WWW-Authenticate", "Bearer") }
        if status == 503 { response.add("Retry-After", "1") }
        return response
    }
}

extension Refusal {
    fileprivate var problem: Problem {
        let saveAnyway = "Nothing was saved. Add ?saveAnyway=true to save the to-do without a coordinate."
        return switch self {
        case .invalid(let errors): Problem(422, "validation_failed", errors: errors)
        case .notFound(let kind):
            Problem(404, "not_found", "There is no \(kind == .todo ? "to-do" : kind.rawValue) with this id.")
        case .preconditionFailed:
            Problem(
                412, "precondition_failed",
                "The resource is not at the ETag that you expect. Fetch it, and try again.")
        case .idempotencyKeyReused:
            Problem(
                422, "idempotency_key_reused",
                "This Idempotency-Key was used for another request. Give each request a key of its own.")
        case .alreadySending:
            Problem(409, "already_sending", "The message is being sent. Wait for the outcome, or cancel it.")
        case .alreadySent: Problem(409, "already_sent", "The message has been sent. Create a new one.")
        case .notSending:
            Problem(409, "not_sending", "The message is not being sent, so there is nothing to cancel.")
        case .attemptInFlight:
            Problem(
                409, "attempt_in_flight",
                "An attempt is under way and cannot be called back. Try again when it has ended.")
        case .addressNotFound: Problem(422, "address_not_found", "The address was not found. \(saveAnyway)")
        case .geocoderUnavailable(let reason): Problem(503, "geocoder_unavailable", "\(reason) \(saveAnyway)")
        case .noAvailableEvent:
            Problem(
                404, "no_available_event",
                "No event is bookable, has a free seat and starts in the future. Create one, or widen the dates."
            )
        case .eventNotSelectable(let reason):
            Problem(
                409, "event_not_selectable", "The event \(reason.explanation). Choose another.",
                extensions: [.init("reason", .string(reason.rawValue))])
        case .alreadyBooked: Problem(409, "already_booked", "This email already has a seat at the event.")
        case .capacityBelowBookings(let count):
            Problem(
                409, "capacity_below_bookings",
                "The capacity cannot be below the \(count) booked. Remove participants first.")
        case .hasBookings(let count):
            Problem(
                409, "has_bookings",
                "The event has bookings (\(count)). Add ?force=true to delete them with it.")
        }
    }
}

extension UnavailableReason {
    fileprivate var explanation: String {
        switch self {
        case .notBookable: "is not open for booking"
        case .full: "is full"
        case .started: "has already started"
        }
    }
}

extension StoreError {
    fileprivate var problem: Problem? {
        switch kind {
        case .badStatement: nil
        case .full:
            Problem(
                507, "storage_full",
                "The store's disk is full, and nothing was saved. Try again once there is room.")
        case .unavailable, .damaged, .conflict:
            Problem(
                503, "storage_unavailable",
                "The store is not answering. Try again shortly, with the same Idempotency-Key if you sent one."
            )
        case .overloaded:
            Problem(
                503, "overloaded",
                "Too many writes are waiting, and this one was not made. Try again shortly.")
        }
    }
}
