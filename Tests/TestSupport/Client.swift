import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskSandboxCore
import FrontdeskService
import FrontdeskStorage
import FrontdeskTelemetry
import Testing

/// Calls a Frontdesk as curl would: a connection for each request.
package struct Client: Sendable {
    package let port: Int

    private(set) var token: String?

    package init(port: Int) { self.port = port }

    /// The same client, sending this token or none.
    package func `as`(_ token: String?) -> Client {
        var client = self
        client.token = token
        return client
    }

    /// A client with a new token that has these scopes, and the token's path.
    package func issue(_ scopes: String, _ more: String = "") async throws -> (call: Client, path: String) {
        let reply = try await self("POST /tokens", "name=Test&scopes=\(scopes)\(more)")
        return try (self.as(reply["secret"]), #require(reply.headers["location"], "\(reply.body)"))
    }

    /// - Parameter line: A method and a target, like `GET /todos`.
    @discardableResult
    package func callAsFunction(_ line: String, _ body: String = "", headers: [String: String] = [:])
        async throws -> Reply
    {
        let connection = try await open(line, body, headers: headers)
        let reply = try await connection.reply(toHead: line.hasPrefix("HEAD"))
        let isDownload =
            reply.headers["transfer-encoding"] != nil && reply.headers["content-type"] != "text/event-stream"
        guard isDownload, !line.hasPrefix("HEAD") else { return reply }
        return try await Reply(status: reply.status, headers: reply.headers, body: connection.chunks())
    }

    /// Sends a request, and leaves reading to the caller.
    package func open(_ line: String, _ body: String = "", headers: [String: String] = [:]) async throws
        -> TestConnection
    {
        var all = headers.merging(["Host": "localhost:\(port)", "Content-Length": "\(body.utf8.count)"]) {
            given, _ in given
        }
        if let token { all["Authorization"] = "Bearer \(token)" }
        let wire = try TestConnection(port: port)
        try await wire.send("\(line) HTTP/1.1\r\n" + all.map { "\($0): \($1)\r\n" }.joined() + "\r\n" + body)
        return wire
    }

    /// Returns the new resource's path.
    @discardableResult
    package func create(_ path: String, _ body: String, at location: SourceLocation = #_sourceLocation)
        async throws -> String
    {
        let reply = try await self("POST \(path)", body)
        try #require(reply.status == 201, "\(reply.body)", sourceLocation: location)
        return try #require(reply.headers["location"], sourceLocation: location)
    }

    /// Every row of a list, following its pages.
    package func all(_ path: String) async throws -> JSON {
        var rows = [JSON]()
        var next = path as String?
        while let path = next {
            let reply = try await self("GET \(path)")
            rows += try #require(reply.json.elements, "\(reply.body)")
            next = reply.nextPage
        }
        return .array(rows)
    }

    /// Reads the resource again after each change, until `field` has `value`.
    @discardableResult
    package func waitUntil(_ path: String, has field: String, _ value: String) async throws -> Reply {
        try await waitUntil(path) { $0[field] == value }
    }

    @discardableResult
    package func waitUntil(
        _ path: String, following kinds: String = "message,todo,event", _ holds: (Reply) -> Bool
    ) async throws -> Reply {
        let changes = try await open("GET /changes?types=\(kinds)")
        _ = try await changes.reply()
        while true {
            let reply = try await self("GET \(path)")
            if holds(reply) { return reply }
            let change = try await changes.read(through: "\n\n")
            try #require(
                !change.hasSuffix("\n:\n\n"), "nothing happens, and it is still \(reply.body)")
        }
    }
}

extension Reply {
    /// The titles of a calendar's entries.
    package var summaries: [String] { body.matches(of: /SUMMARY:([^\r\n]*)/).map { String($0.1) } }

    package var nextPage: String? { headers["link"].map { String($0.dropFirst().prefix { $0 != ">" }) } }
}

/// The service in this process, over loopback, with doubles that the test holds.
package struct TestService: Sendable {
    package let service: Service
    package let call: Client
    package let clock: SettableClock
    package let sender: HoldingSender
    package let geocoder: ScriptedGeocoder

    package static func run(
        on store: StoreKind = .memory, configure: (inout Configuration) -> Void = { _ in },
        _ body: (TestService) async throws -> Void
    ) async throws {
        try await store.withLocation { try await run(in: $0, configure: configure, body) }
    }

    package static func run(
        in location: SQLStore.Location, configure: (inout Configuration) -> Void = { _ in },
        _ body: (TestService) async throws -> Void
    ) async throws {
        var configuration = Configuration()
        configuration.store = location
        configuration.retryDelays = []
        configuration.zones = .test()
        configure(&configuration)
        try await run(configuration, body)
    }

    package static func run(
        _ configuration: Configuration, at now: Instant = .noon, hasSender: Bool = true, log: Log = .silent,
        _ body: (TestService) async throws -> Void
    ) async throws {
        var configuration = configuration
        configuration.port = 0
        let doubles = try TestDesk()
        doubles.clock.freeze(at: now)
        let external = ExternalServices(
            clock: doubles.clock, channels: hasSender ? doubles.sender.channels() : [],
            geocoder: doubles.geocoder)
        let service = try await Service(configuration, log: log, doubles: external)
        let running = TestService(
            service: service, call: Client(port: service.port).as(configuration.token), clock: doubles.clock,
            sender: doubles.sender,
            geocoder: doubles.geocoder)
        try await cleaningUp {
            doubles.sender.set(mode: .succeed)
            doubles.sender.releasePending()
            await service.shutDown()
        } _: {
            try await body(running)
        }
    }
}

/// Runs a service whose desk is in Berlin.
package func inBerlin(on store: StoreKind = .memory, _ body: (TestService) async throws -> Void) async throws
{
    try await TestService.run(on: store, configure: { $0.zones = .test(desk: "Europe/Berlin") }, body)
}
