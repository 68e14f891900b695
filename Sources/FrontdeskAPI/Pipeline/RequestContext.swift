import Domain
import FrontdeskHTTP
import FrontdeskUseCases
import FrontdeskWaiting
import FrontdeskWire

/// A request that has found its route.
package final class RequestContext: Sendable {
    package let request: Request
    let caller: Caller
    let peer: IPAddress?
    let pattern: String
    let parameters: [String]
    /// As `Responder` describes it.
    let hangUp: Signal
    let access: AccessControl
    let limits: RequestLimits
    let clock: any WallClock

    init(
        request: Request, caller: Caller, peer: IPAddress?, pattern: String, parameters: [String],
        hangUp: Signal,
        access: AccessControl,
        limits: RequestLimits, clock: any WallClock
    ) {
        self.request = request
        self.caller = caller
        self.pattern = pattern
        self.parameters = parameters
        self.peer = peer
        self.hangUp = hangUp
        self.access = access
        self.limits = limits

        self.clock = clock
    }

    /// The same request, once its route has found out who has made it.
    func made(by caller: Caller) -> RequestContext {
        RequestContext(
            request: request, caller: caller, peer: peer, pattern: pattern, parameters: parameters,
            hangUp: hangUp, access: access, limits: limits, clock: clock)
    }

    /// As it was when the request arrived.
    var desk: Desk { access.desk }
    var zones: Zones { desk.zones }

    var lane: RequestLimits.Lane { caller.isGuest ? limits.guests : limits.staff }

    var hasLargeBody: Bool { request.body.count > RequestLimits.largeBodySize }
    package var baseURL: BaseURL { (caller.isGuest ? access.guestURL : nil) ?? access.baseURL(of: request) }

    /// A guest is shown only their own booking.
    var linkBase: String? { access.linkBase.flatMap { caller.isGuest || caller.seesSecrets ? $0 : nil } }

    package func rendering(at now: Instant) -> RenderContext {
        var rendering = RenderContext(baseURL: baseURL, now: now, zones: zones, linkBase: linkBase)
        rendering.isForTheDoor = !caller.isGuest && !caller.allows(.readParticipants)
        if caller.isGuest { rendering.questions = desk.settings.questions }
        return rendering
    }

    /// The id in the path. What is no id names nothing, so it is not found.
    func id(of kind: ResourceKind, at index: Int = 0) throws(Refusal) -> ID {
        guard parameters.indices.contains(index), let id = ID(parameters[index]) else {
            throw .notFound(kind)
        }
        return id
    }
}

extension Request {
    /// Whether `Accept` names this type itself; `*/*` does not.
    package func accepts(_ mediaType: String) -> Bool {
        headers.list("accept").contains { item in
            let parts = item.items(separatedBy: ";")
            return parts.first == mediaType
                && !parts.contains { $0.hasPrefix("q=") && Double($0.dropFirst(2)) == 0 }
        }
    }
}
