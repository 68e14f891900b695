import Domain
import Foundation
import FrontdeskClient

extension Date {
    /// 2031-03-04T12:00:00Z, where the tests' clocks stand.
    package static let noon = Date(timeIntervalSince1970: Double(Instant.noon.seconds))
}

extension Frontdesk.Event.Details {
    package init(
        _ title: String? = nil, in hours: Int, capacity: Int = 1, configure: (inout Self) -> Void = { _ in }
    ) {
        self.init(
            title: title, startDate: .noon + Double(hours) * 3600, capacity: capacity, configure: configure)
    }
}

extension TestService {
    /// The typed client. `call` is for what a test must see as HTTP.
    package var client: Frontdesk {
        var client = Frontdesk(
            url: URL(string: "http://127.0.0.1:\(service.port)") ?? URL(fileURLWithPath: "/"),
            token: call.token)
        client.retryDelays = []
        client.timeout = .seconds(600)
        return client
    }
}

/// What the server refuses `call` with, or `nil` if it does not.
package func problem(of call: () async throws -> Any) async throws -> Frontdesk.Problem? {
    do { _ = try await call() } catch let problem as Frontdesk.Problem { return problem }
    return nil
}

extension Frontdesk.Problem {
    /// Like `404 not_found`.
    package var summary: String { "\(status) \(code.rawValue)" }
}
