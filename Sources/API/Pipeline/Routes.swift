import HTTP
import Telemetry

final class Route: Sendable {
    let method: Method
    let pattern: String
    /// Whether this request needs no token.
    let isPublic: @Sendable (Request) -> Bool
    let handler: Routes.Handler
    let metrics: RequestMetrics

    fileprivate init(
        _ method: Method, _ pattern: String, metrics: RequestMetrics?,
        isPublic: @escaping @Sendable (Request) -> Bool, handler: @escaping Routes.Handler
    ) {
        (self.method, self.pattern, self.isPublic, self.handler) = (method, pattern, isPublic, handler)
        self.metrics = metrics ?? RequestMetrics(method: method.rawValue, route: pattern)
    }
}

/// The route table.
package struct Routes {
    package typealias Handler = @Sendable (Call) async throws -> Response

    private(set) var all: [Route] = []
    let unroutedMetrics = RequestMetrics(method: "OTHER", route: "none")

    package init() {}

    /// A route that takes no query.
    package mutating func add(_ method: Method, _ pattern: String, handler: @escaping Handler) {
        add(method, pattern, isPublic: { _ in false }) { call in
            if !call.request.query.isEmpty { try call.query { _ in } }
            return try await handler(call)
        }
    }

    /// A route whose query has the names that `query` reads, and no others. All are optional.
    package mutating func add<Query>(
        _ method: Method, _ pattern: String, query: @escaping @Sendable (inout Fields) -> Query,
        handler: @escaping @Sendable (Call, Query) async throws -> Response
    ) where Query: Sendable {
        var none = Fields([])
        let defaults = query(&none)
        add(method, pattern, isPublic: { _ in false }) { call in
            try await handler(call, call.request.query.isEmpty ? defaults : call.query(query))
        }
    }

    /// A route that browsers and probes call, with whatever query they like.
    mutating func add(
        _ method: Method, _ pattern: String, metrics: RequestMetrics? = nil,
        isPublic: @escaping @Sendable (Request) -> Bool, handler: @escaping Handler
    ) {
        all.append(Route(method, pattern, metrics: metrics, isPublic: isPublic, handler: handler))
    }
}
