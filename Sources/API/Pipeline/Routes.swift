import HTTP
import Telemetry
import Wire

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
    package typealias Handler = @Sendable (RequestContext) async throws -> Response

    private(set) var all: [Route] = []
    let unroutedMetrics = RequestMetrics(method: "OTHER", route: "none")

    package init() {}

    /// A route that takes no query.
    package mutating func add(_ method: Method, _ pattern: String, handler: @escaping Handler) {
        add(method, pattern, isPublic: { _ in false }) { context in
            if !context.request.query.isEmpty { try context.query { _ in } }
            return try await handler(context)
        }
    }

    /// A route whose query has the names that `query` reads, and no others. All are optional.
    package mutating func add<Query>(
        _ method: Method, _ pattern: String, query: @escaping @Sendable (inout FieldReader) -> Query,
        handler: @escaping @Sendable (RequestContext, Query) async throws -> Response
    ) where Query: Sendable {
        var none = FieldReader([])
        let defaults = query(&none)
        add(method, pattern, isPublic: { _ in false }) { context in
            try await handler(context, context.request.query.isEmpty ? defaults : context.query(query))
        }
    }

    /// A route that browsers and probes context, with whatever query they like.
    mutating func add(
        _ method: Method, _ pattern: String, metrics: RequestMetrics? = nil,
        isPublic: @escaping @Sendable (Request) -> Bool, handler: @escaping Handler
    ) {
        all.append(Route(method, pattern, metrics: metrics, isPublic: isPublic, handler: handler))
    }
}
