import Foundation

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

extension Error {
    /// What a screen shows for it, or `nil` for a cancellation, which is no failure.
    var screenText: String? {
        switch self {
        case is CancellationError: nil
        case let problem as Frontdesk.Problem: problem.plainDetail
        case let error as URLError where error.code == .notConnectedToInternet: "There is no connection."
        case is URLError: "The server could not be reached."
        default: localizedDescription
        }
    }
}

extension Frontdesk.Problem {
    /// Some details are written for a programmer, and name a parameter.
    fileprivate var plainDetail: String {
        switch code {
        case .addressNotFound: "The address was not found."
        case .geocoderUnavailable: "The address could not be looked up."
        case .noAvailableEvent: "No event is available."
        case .unauthorized: "You are not signed in."
        case .storageUnavailable: "The server cannot reach its data. Try again shortly."
        default: detail
        }
    }
}
