import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskStorage
import FrontdeskTelemetry
import FrontdeskUseCases

/// What the running service can say about itself.
package struct ServiceStatus: Sendable {
    let version: String
    let isStopping: @Sendable () -> Bool
    let checkStore: @Sendable () async throws -> Void
    let writeMetrics: @Sendable (inout Exposition) async -> Void

    package init(
        version: String, isStopping: @escaping @Sendable () -> Bool,
        checkStore: @escaping @Sendable () async throws -> Void,
        writeMetrics: @escaping @Sendable (inout Exposition) async -> Void
    ) {
        self.version = version
        self.isStopping = isStopping
        self.checkStore = checkStore
        self.writeMetrics = writeMetrics
    }
}

extension Routes {
    /// Call this last: the index and the metrics cover the routes that exist by then.
    package mutating func add(_ service: ServiceStatus) {
        let healthy = Self.status("ok")
        addIgnoringQuery(.get, "/health", needs: .nothing) { _ in healthy }
        addIgnoringQuery(.get, "/ready", needs: .nothing) { _ in
            guard !service.isStopping() else {
                throw Problem(
                    .shuttingDown, "Frontdesk is stopping. Use another replica, or try again shortly.")
            }
            do { try await service.checkStore() } catch let error as StoreError where error.kind == .full {
                throw Problem(.storageUnavailable, "The store's disk is full, so no write can be made.")
            }
            return Self.status("ready")
        }
        addIgnoringQuery(.get, "/openapi.yaml", needs: .nothingOnceSetUp) {
            try Assets.response(for: "openapi.yaml", to: $0.request)
        }
        addIgnoringQuery(.get, "/page/{file...}", needs: .nothing) {
            try Assets.response(for: $0.parameters.first ?? "", to: $0.request)
        }

        func index(of routes: [Route]) -> Response {
            Self.index(
                of: [(.get, "/"), (.get, "/metrics")] + routes.map { ($0.method, $0.pattern) },
                version: service.version)
        }
        let withGuests = index(of: all)
        let withoutGuests = index(of: all.filter { $0.permission != .guest })
        addIgnoringQuery(.get, "/", needs: .nothing) { context in
            let wantsPage = context.request.accepts("text/html")
            if !wantsPage { try await context.access.admit(context.request, needing: .anyToken) }
            let index = context.access.guestURL == nil ? withoutGuests : withGuests
            var response =
                wantsPage
                ? WebPage.forStaff.response(to: context.request, in: WebPage.forStaff.language(for: context))
                : index
            response.add("Vary", "Accept")
            return response
        }

        let own = RequestMetrics(method: "GET", route: "/metrics")
        let metrics = all.map(\.metrics) + [own, unroutedMetrics]
        addIgnoringQuery(.get, "/metrics", metrics: own, needs: .scope(.readMetrics)) { _ in
            var exposition = Exposition()
            RequestMetrics.write(metrics, to: &exposition)
            await service.writeMetrics(&exposition)
            return Response(contentType: Exposition.contentType, bytes: Array(exposition.text.utf8))
        }
    }

    private static func status(_ word: String) -> Response {
        .json { $0.object { $0.member("status", word) } }
    }

    private static func index(of routes: [(method: Method, path: String)], version: String) -> Response {
        .json { json in
            json.object { json in
                json.member("name", "Frontdesk")
                json.member("version", version)
                json.name("routes")
                json.array(routes.sorted { $0.path < $1.path }) { json, route in
                    json.object { json in
                        json.member("method", route.method.rawValue)
                        json.member("path", route.path)
                    }
                }
            }
        }
    }
}
