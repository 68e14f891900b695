import Synchronization

/// How many requests one route has answered, and how fast.
package final class RequestMetrics: Sendable {
    private struct State {
        var statuses: [(status: Int, count: Int)] = []
        /// One more than there are bounds, for the slowest.
        var buckets = [Int](repeating: 0, count: bounds.count + 1)
        var microseconds = 0
    }

    /// The histogram's upper bounds, in microseconds.
    private static let bounds = [
        100, 500, 1000, 5000, 10_000, 50_000, 100_000, 500_000, 1_000_000, 5_000_000,
    ]

    private let labels: String
    private let state = Mutex(State())

    /// Both come from the route table and never from a request, so the number of series is fixed.
    package init(method: String, route: String) { labels = #"method="\#(method)",route="\#(route)""# }

    package func record(status: Int, microseconds: Int) {
        let bucket = Self.bounds.firstIndex { microseconds <= $0 } ?? Self.bounds.count
        state.withLock { state in
            if let index = state.statuses.firstIndex(where: { $0.status == status }) {
                state.statuses[index].count += 1
            } else {
                state.statuses.append((status, 1))
            }
            state.buckets[bucket] += 1
            state.microseconds += microseconds
        }
    }

    package static func write(_ routes: [RequestMetrics], to text: inout Exposition) {
        let used = routes.map { (labels: $0.labels, state: $0.state.withLock { $0 }) }
            .filter { !$0.state.statuses.isEmpty }
        text.family("frontdesk_requests_total", .counter, help: "Requests answered.")
        for (labels, state) in used {
            for (status, count) in state.statuses {
                text.sample(count, labels: #"\#(labels),status="\#(status)""#)
            }
        }
        text.family(
            "frontdesk_request_duration_seconds", .histogram, help: "Time from a whole request to its reply.")
        for (labels, state) in used {
            var count = 0
            for (bound, inBucket) in zip(bounds.map { "\(Double($0) / 1e6)" } + ["+Inf"], state.buckets) {
                count += inBucket
                text.sample(count, suffix: "_bucket", labels: #"\#(labels),le="\#(bound)""#)
            }
            text.sample(Double(state.microseconds) / 1e6, suffix: "_sum", labels: labels)
            text.sample(count, suffix: "_count", labels: labels)
        }
    }
}
