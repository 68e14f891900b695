import Domain
import FrontdeskHTTP
import FrontdeskTelemetry
import FrontdeskUseCases
import FrontdeskWaiting

/// The way of every request: access, route, handler, and then the one place where errors become replies.
package final class Application: Responder {
    /// Runs around the route of each admitted request.
    package typealias Interceptor =
        @Sendable (Request, _ proceed: () async throws -> Response) async throws -> Response

    /// The routes that a request can reach.
    private final class Table: Sendable {
        let routes: [Route]
        private let router: Router

        init(_ routes: [Route]) {
            self.routes = routes
            router = Router(routes.map { ($0.method, $0.routerPattern) })
        }

        func match(_ request: Request) -> (match: Router.Match, route: Route?) {
            let match = router.match(request.method, request.path)
            guard case .found(let number, _) = match else { return (match, nil) }
            return (match, routes[number])
        }
    }

    private let withGuests: Table
    private let withoutGuests: Table
    private let policy: AccessPolicy
    private let requestLog: RequestLog
    private let limits: RequestLimits

    private let clock: any WallClock
    private let memoryKeptForStaff: Int
    private let interceptor: Interceptor?

    /// - Parameter memoryLimit: Of all that the server buffers.
    package init(
        _ routes: Routes, policy: AccessPolicy, clock: any WallClock, queryTimeout: Duration,
        memoryLimit: Int, log: Log,
        interceptor: Interceptor? = nil
    ) {
        withGuests = Table(routes.all)
        withoutGuests = Table(routes.all.filter { $0.permission != .guest })
        self.policy = policy
        self.clock = clock
        self.memoryKeptForStaff = memoryLimit - memoryLimit / 8
        self.limits = RequestLimits(queryTimeout: queryTimeout)
        self.requestLog = RequestLog(log: log, unrouted: routes.unroutedMetrics)
        self.interceptor = interceptor
    }

    /// The small limit still holds a guest's longest booking, with all its answers, in UTF-8.
    package func bodyLimit(for head: Request) -> Int {
        let access = policy.current
        let permission = access.permission(for: head, on: table(under: access).match(head).route)
        let isOpenToAll =
            [.guest, .nothing, .nothingOnceSetUp].contains(permission) || AccessControl.isPreflight(head)
        return isOpenToAll ? 32 << 10 : 1 << 20
    }

    package func refusal(of head: Request) -> Response? {
        let access = policy.current
        let route = table(under: access).match(head).route
        do {
            if try access.admitAtOnce(head, needing: access.permission(for: head, on: route)) == nil {
                try access.authenticator.refuseUnknownToken(of: head)
            }
            return nil
        } catch {
            return finish(error.response, to: head, on: route, under: access, since: .now)
        }
    }

    package func respond(to request: Request, from peer: IPAddress?, hasRoom: (Int) -> Bool, hangUp: Signal)
        async -> Response
    {
        let start = Uptime.now
        let access = policy.current
        let (match, route) = table(under: access).match(request)
        var response: Response
        do {
            let caller = try await access.admit(request, needing: access.permission(for: request, on: route))
            if let preflight = access.answer(toPreflight: request) {
                response = preflight
            } else if let interceptor {
                response = try await interceptor(request) {
                    try await serve(request, from: caller, at: peer, match, under: access, hangUp: hangUp)
                }
            } else {
                response = try await serve(
                    request, from: caller, at: peer, match, under: access, hangUp: hangUp)
            }
            // A write has happened, and must be reported whatever that takes.
            if request.method.isReadOnly, case .bytes(let bytes) = response.body,
                !hasRoom(memory(for: bytes.count, to: caller))
            {
                throw Problem(protocolError: .overloaded)
            }
        } catch {
            response = (Problem(error) ?? requestLog.report(unexpected: error)).response
        }
        return finish(consume response, to: request, on: route, under: access, since: start)
    }

    package func respond(to error: ProtocolError, head: Request?) -> Response {
        let access = policy.current
        let route = head.flatMap { table(under: access).match($0).route }
        return finish(Problem(protocolError: error).response, to: head, on: route, under: access, since: .now)
    }

    /// Large replies that strangers leave unread must not use up the room for the staff's.
    private func memory(for byteCount: Int, to caller: Caller) -> Int {
        caller.isStranger && byteCount > RequestLimits.largeBodySize
            ? byteCount + memoryKeptForStaff : byteCount
    }

    private func table(under access: AccessControl) -> Table {
        access.guestURL == nil ? withoutGuests : withGuests
    }

    private func serve(
        _ request: Request, from caller: Caller, at peer: IPAddress?, _ match: Router.Match,
        under access: AccessControl, hangUp: Signal
    )
        async throws
        -> Response
    {
        switch match {
        case .found(let number, let parameters):
            let route = table(under: access).routes[number]
            let context = RequestContext(
                request: request, caller: caller, peer: peer, pattern: route.pattern, parameters: parameters,
                hangUp: hangUp,
                access: access, limits: limits, clock: clock)
            let guestQuota = request.method.isReadOnly ? limits.guestReads : limits.guestWrites
            let place = caller.isGuest ? try guestQuota.take() : nil
            defer { extendLifetime(place) }
            guard context.hasLargeBody else { return try await route.handler(context) }
            return try await Task(executorPreference: limits.largeBodies) { try await route.handler(context) }
                .value
        case .methodNotAllowed(let allowed):
            let names = allowed.map(\.rawValue).joined(separator: ", ")
            var response = Problem(.methodNotAllowed, "This path takes only \(names).").response
            response.add("Allow", names)
            return response
        case .notFound: throw Problem(.notFound, "There is no such route. GET / lists them.")
        case .malformed:
            throw Problem.badRequest(
                "The path has a % that does not start an escape of UTF-8. Write % itself as %25.")
        }
    }

    private func finish(
        _ response: consuming Response, to request: Request?, on route: Route?, under access: AccessControl,
        since start: Uptime
    ) -> Response {
        var response = consume response
        if let request { access.addCORSHeaders(for: request, to: &response) }
        requestLog.record(
            &response, to: request, on: route, microseconds: Uptime.now.microseconds(since: start))
        return response
    }
}
