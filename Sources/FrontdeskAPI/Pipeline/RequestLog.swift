import Domain
import FrontdeskHTTP
import FrontdeskTelemetry
import Synchronization

/// Gives each request an id, a line in the log and its place in the metrics.
final class RequestLog: Sendable {
    private let log: Log
    private let unrouted: RequestMetrics
    /// Starts at random, so that runs and replicas do not share ids.
    private let counter = Atomic(UInt64.random(in: .min ... .max))

    init(log: Log, unrouted: RequestMetrics) {
        self.log = log
        self.unrouted = unrouted
    }

    /// The query is left out of the log, in case a client puts a secret there. So is whatever looks like one
    /// in a path that has gone astray.
    func record(_ response: inout Response, to request: Request?, on route: Route?, microseconds: Int) {
        let id = request?.headers["x-request-id"].flatMap { Self.isTidy($0) ? $0 : nil } ?? newID()
        let status = response.status
        response.add("X-Request-Id", id)
        (route?.metrics ?? unrouted).record(status: status, microseconds: microseconds)
        log.write(.info, "request") { line in
            line.add("id", id)
            line.add("method", request?.method.rawValue ?? "-")
            line.add(
                "path",
                route?.loggedPath
                    ?? (route == nil || status >= 400 ? request?.path.maskingSecrets : request?.path) ?? "-")
            line.add("status", status)
            line.add("micros", microseconds)
        }
    }

    func report(unexpected error: any Error) -> Problem {
        log.write(.error, "a request failed unexpectedly") { $0.add("cause", "\(error)") }
        return Problem(.internalError, "Something went wrong in Frontdesk. Its log has the cause.")
    }

    private static func isTidy(_ id: String) -> Bool {
        (1...128).contains(id.utf8.count)
            && id.utf8.allSatisfy { $0.isAlphanumeric || "-_.:".utf8.contains($0) }
    }

    private func newID() -> String { counter.wrappingAdd(1, ordering: .relaxed).newValue.shortHex }
}
