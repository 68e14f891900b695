import Foundation

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

extension Frontdesk {
    /// What has gone wrong on a screen. A ``Wording`` puts it into words, and a mock may throw one.
    public enum Failure: LocalizedError, Hashable, Sendable {
        /// The device has no network.
        case offline
        /// The server could not be reached, or the connection broke.
        case unreachable
        /// The server said nothing within the client's timeout.
        case timedOut
        /// The task was cancelled. Only a list that has nothing else to show reports that.
        case cancelled
        /// The event cannot be booked.
        case unavailable(UnavailableReason)
        /// The party is larger than the seats that are left.
        case notEnoughSeats(left: Int)
        /// The booking can no longer be moved, or is a date of a course.
        case notMovable
        /// These fields are wrong.
        case invalid([FieldError])
        /// The geocoder does not know the address.
        case addressNotFound
        /// The geocoder did not answer.
        case addressLookupFailed
        /// The server has the message, but has not delivered it.
        case notDelivered(reason: String)
        /// The server turned the call down for any other reason.
        case refused(Problem)
        /// An error of the app's own, by its `localizedDescription`.
        case other(String)

        /// What an error of a call means to a user.
        public init(_ error: any Error) {
            self =
                switch error {
                case let failure as Failure: failure
                case let problem as Problem: Self(meaningOf: problem)
                case is CancellationError: .cancelled
                case let error as URLError where error.code == .notConnectedToInternet: .offline
                case let error as URLError where error.code == .timedOut: .timedOut
                case is URLError: .unreachable
                default: .other(error.localizedDescription)
                }
        }

        /// Its built-in words, in English.
        public var errorDescription: String? { english }

        private init(meaningOf problem: Problem) {
            self =
                switch problem.code {
                case .eventNotSelectable: .unavailable(problem.reason ?? .notBookable)
                case .courseOnly: .unavailable(.courseOnly)
                case .notEnoughSeats: .notEnoughSeats(left: problem.seatsLeft ?? 0)
                case .tooLate: .notMovable
                case .validationFailed where !problem.fieldErrors.isEmpty: .invalid(problem.fieldErrors)
                case .addressNotFound: .addressNotFound
                case .geocoderUnavailable: .addressLookupFailed
                default: .refused(problem)
                }
        }

        /// `nil` for a cancellation, since whoever cancels needs no telling.
        init?(unlessCancelled error: any Error) {
            self.init(error)
            if self == .cancelled { return nil }
        }

        var problemCode: Problem.Code? { if case .refused(let problem) = self { problem.code } else { nil } }

        /// Whether the server has looked at the request and said no, so that no earlier try can have got through.
        var isFinalAnswer: Bool {
            switch self {
            case .unavailable, .notEnoughSeats, .notMovable, .invalid, .addressNotFound: true
            case .refused(let problem):
                [404, 409, 422].contains(problem.status) && problem.code != .unexpectedReply
            case .offline, .unreachable, .timedOut, .cancelled, .addressLookupFailed, .notDelivered, .other:
                false
            }
        }
    }
}
