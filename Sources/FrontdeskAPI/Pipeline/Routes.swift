import FrontdeskHTTP
import FrontdeskTelemetry
import FrontdeskWire

final class Route: Sendable {
    let method: Method
    /// The path as the spec writes it. OpenAPI has no form for the router's `{name...}`.
    let pattern: String
    let routerPattern: String
    let permission: Permission
    let handler: Routes.Handler
    let metrics: RequestMetrics
    /// The pattern, where a path could hold a secret.
    let loggedPath: String?

    fileprivate init(
        _ method: Method, _ pattern: String, metrics: RequestMetrics?,
        needs permission: Permission, handler: @escaping Routes.Handler
    ) {
        self.method = method
        self.pattern = pattern.hasSuffix("...}") ? "\(pattern.dropLast(4))}" : pattern
        routerPattern = pattern
        self.permission = permission
        self.handler = handler
        loggedPath =
            pattern.hasPrefix("/tokens/") || pattern.items(separatedBy: "/").contains("{secret}")
            ? pattern : nil
        self.metrics = metrics ?? RequestMetrics(method: method.rawValue, route: self.pattern)
    }
}

/// The route table.
package struct Routes {
    package typealias Handler = @Sendable (RequestContext) async throws -> Response

    private(set) var all: [Route] = []
    let unroutedMetrics = RequestMetrics(method: "OTHER", route: "none")

    package init() {}

    /// A route that takes no query.
    package mutating func add(
        _ method: Method, _ pattern: String, needs permission: Permission, handler: @escaping Handler
    ) {
        addIgnoringQuery(method, pattern, needs: permission) { context in
            if !context.request.query.isEmpty { try context.query { _ in } }
            return try await handler(context)
        }
    }

    /// A route whose query has the names that `query` reads, and no others. All are optional.
    package mutating func add<Query>(
        _ method: Method, _ pattern: String, needs permission: Permission,
        query: @escaping @Sendable (inout FieldReader) -> Query,
        handler: @escaping @Sendable (RequestContext, Query) async throws -> Response
    ) where Query: Sendable {
        var none = FieldReader([])
        let defaults = query(&none)
        addIgnoringQuery(method, pattern, needs: permission) { context in
            try await handler(context, context.request.query.isEmpty ? defaults : context.query(query))
        }
    }

    /// Leaves the query to the handler, which may ignore it, as the routes for browsers and probes do.
    mutating func addIgnoringQuery(
        _ method: Method, _ pattern: String, metrics: RequestMetrics? = nil,
        needs permission: Permission, handler: @escaping Handler
    ) {
        all.append(Route(method, pattern, metrics: metrics, needs: permission, handler: handler))
    }
}
