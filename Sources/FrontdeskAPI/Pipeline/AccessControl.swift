import FrontdeskHTTP
import FrontdeskUseCases
import FrontdeskWire

/// Who may call: the token, the `Origin` and `Host` guards, and CORS.
package final class AccessControl: Sendable {
    let desk: Desk
    let authenticator: Authenticator
    let needsToken: Bool
    /// Whether there is no owner yet, though a token is needed.
    private let awaitsSetup: Bool
    private let corsOrigins: [String]
    private let publicURL: AbsoluteURL?
    private let publicBase: BaseURL?
    private let guardsHost: Bool
    /// Whether a forwarded request is a stranger's that nothing else would stop.
    private let refusesProxies: Bool
    private let ownAuthority: String
    /// Where guests reach the service, which no request can change. `nil` if they cannot.
    let guestURL: BaseURL?
    let linkBase: String?

    init(_ options: AccessPolicy.Options, desk: Desk, needsToken: Bool, authenticator: Authenticator) {
        self.desk = desk
        self.authenticator = authenticator
        self.needsToken = needsToken
        awaitsSetup = needsToken && !authenticator.hasOwnerToken && !desk.stored.hasOwner
        corsOrigins = options.corsOrigins
        publicURL = desk.settings.publicURL.flatMap(AbsoluteURL.init)
        publicBase = publicURL.map(BaseURL.init)
        guardsHost = options.isLoopback && !needsToken
        refusesProxies = !needsToken && !options.allowsAnyone
        ownAuthority = options.ownAuthority
        linkBase = awaitsSetup ? nil : desk.linkBase
        guestURL = linkBase.flatMap(AbsoluteURL.init).map(BaseURL.init)
    }

    /// Without a token nobody learns that a route of the staff does not exist.
    func permission(for request: Request, on route: Route?) -> Permission {
        route?.permission ?? (isForGuests(request) ? .guest : .anyToken)
    }

    /// Where anyone may call, nobody is told apart.
    @discardableResult
    func admit(_ request: Request, needing permission: Permission) async throws -> Caller {
        if let caller = try admitAtOnce(request, needing: permission) { return caller }
        let caller = try await authenticator.lookUpCaller(
            authorization: request.headers["authorization"] ?? "")
        try caller.require(permission)
        return caller
    }

    /// `nil` if the store would have to be asked.
    func admitAtOnce(_ request: Request, needing permission: Permission) throws(Problem) -> Caller? {
        if guardsHost, let host = request.host, !isLocal(host) {
            throw Problem(
                .forbidden,
                "This Host is not served without a token. Use localhost, or start Frontdesk with --token, or with --no-auth and --public-url."
            )
        }
        if permission == .guest { return .guest }
        if let origin = request.headers["origin"], !isForGuests(request), !isOwn(origin, host: request.host),
            !isAllowed(origin)
        {
            throw Problem(
                .forbidden,
                "Pages from this Origin may not call Frontdesk. Allow it with --cors-origin.")
        }
        if permission == .nothingOnceSetUp, awaitsSetup { throw .unauthorized }
        guard permission != .nothing, permission != .nothingOnceSetUp, !Self.isPreflight(request) else {
            return .anonymous
        }
        if refusesProxies, request.headers.showProxy {
            throw Problem(
                .forbidden,
                "A proxy has forwarded this request, and Frontdesk has no token. Start it with --token, or let anyone in with --no-auth."
            )
        }
        let caller = needsToken ? authenticator.knownCaller(of: request) : .owner
        try caller?.require(permission)
        return caller
    }

    func answer(toPreflight request: Request) -> Response? {
        guard Self.isPreflight(request) else { return nil }
        var response = Response(status: 204)
        response.add("Access-Control-Allow-Methods", "GET, HEAD, POST, PUT, PATCH, DELETE")
        if let names = request.headers["access-control-request-headers"] {
            response.add("Access-Control-Allow-Headers", names)
        }
        response.add("Access-Control-Max-Age", "7200")
        return response
    }

    func addCORSHeaders(for request: Request, to response: inout Response) {
        if isForGuests(request) {
            response.add("Access-Control-Allow-Origin", "*")
        } else {
            guard !corsOrigins.isEmpty else { return }
            response.add("Vary", "Origin")
            guard let origin = request.headers["origin"], isAllowed(origin) else { return }
            response.add("Access-Control-Allow-Origin", corsOrigins.contains("*") ? "*" : origin)
        }
        response.add(
            "Access-Control-Expose-Headers",
            "Allow, ETag, Link, Location, Preference-Applied, Retry-After, WWW-Authenticate, X-Request-Id")
    }

    func baseURL(of request: Request) -> BaseURL {
        if let publicBase { return publicBase }
        let isSecure = request.headers.list("x-forwarded-proto").first == "https"
        return BaseURL(isSecure: isSecure, authority: request.host ?? ownAuthority, path: "")
    }

    /// By its path, since a preflight has no route.
    func isForGuests(_ request: Request) -> Bool {
        guestURL != nil && (request.path.hasPrefix("/public/") || request.path == "/public")
    }

    static func isPreflight(_ request: Request) -> Bool {
        request.method == .options && request.headers["origin"] != nil
            && request.headers["access-control-request-method"] != nil
    }

    /// A web page can point its own name at 127.0.0.1, but it cannot make that name an address or `localhost`.
    private func isLocal(_ host: String) -> Bool {
        var host = host
        let isAddress = host.withUTF8 { bytes in
            bytes.first == UInt8(ascii: "[")
                || bytes.allSatisfy { $0.isDigit || $0 == UInt8(ascii: ".") || $0 == UInt8(ascii: ":") }
        }
        if isAddress { return true }
        let name = AbsoluteURL.hostName(in: host).lowercased()
        return name == "localhost" || name == publicURL?.hostName
    }

    private func isOwn(_ origin: String, host: String?) -> Bool {
        guard let origin = AbsoluteURL(origin) else { return false }
        let host = host.flatMap { AbsoluteURL("\(origin.scheme)://\($0)") }
        return origin.origin == host?.origin || origin.origin == publicURL?.origin
    }

    private func isAllowed(_ origin: String) -> Bool {
        corsOrigins.contains("*") || corsOrigins.contains(AbsoluteURL(origin)?.origin ?? origin.lowercased())
    }
}

extension BaseURL {
    package init(_ url: AbsoluteURL) {
        self.init(isSecure: url.scheme == "https", authority: url.shortAuthority, path: url.path)
    }
}
