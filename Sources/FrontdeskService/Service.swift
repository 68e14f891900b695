import Domain
import FrontdeskAPI
import FrontdeskGateways
import FrontdeskHTTP
import FrontdeskSandboxCore
import FrontdeskStorage
import FrontdeskTelemetry
import FrontdeskUseCases
import FrontdeskWaiting
import Synchronization

/// A running Frontdesk: a configuration goes in, and the parts come out wired and serving.
package final class Service: Sendable {
    package static let version: String = "0.3.0"

    // Counted from the start of a shutdown, which must fit Docker's ten seconds.
    private static let graceForAttempts: Duration = .seconds(5)
    private static let graceForGateways: Duration = .seconds(7)
    private static let graceForRequests: Duration = .seconds(8)

    package let port: Int
    /// Where the first owner sets the desk up, if this start offers that.
    package let setupURL: String?
    let store: SQLStore
    /// `nil` while it does not listen.
    private let server: Mutex<Server?>
    private let makeServer: @Sendable () throws -> Server
    private let client: HTTPClient?
    private let scheduler: Scheduler
    package let sandbox: Sandbox?
    private let jobs: Task<Void, Never>
    /// Closed when the shutdown starts.
    private let running = Signal()

    /// Returns once requests are being answered.
    /// - Parameter doubles: Stands in for the configured gateways and the clock.
    package init(_ configuration: Configuration, log: Log, doubles: ExternalServices? = nil) async throws {
        let purpose = SQLStore.Purpose.serving(
            threadCount: configuration.server.loopCount, queryTimeout: configuration.queryTimeout)
        let store = try SQLStore.open(
            configuration.isSandbox ? .memory : configuration.store, for: purpose, log: log)
        let listener: Listener
        let components: Components
        do {
            let (stored, isNew) = try await store.read { try (Desk.Stored(in: $0), $0.settings.isStoreNew()) }
            let preconditions = try Preconditions(configuration, stored: stored, isStoreNew: isNew)
            listener = try Listener(host: configuration.host, port: configuration.port)
            components = Components(
                configuration, store: store, stored: stored, preconditions: preconditions,
                port: listener.port, doubles: doubles, log: log)
            try preconditions.requireChannelOfNotices(among: components.context.notices.channels)
            let hasOwner = stored.hasOwner || configuration.token != nil
            let code = preconditions.startsLocked && !hasOwner ? try await components.setup.issueCode() : nil
            let base = configuration.baseURL(under: components.context.desk.settings, port: listener.port)
            setupURL = code.map { "\(base.text)/#setup=\($0)" }
            if components.context.desk.settings.hasPublicBooking, components.context.desk.linkBase == nil {
                log.write(.warn, "guests cannot book until the desk has an owner and a public URL") { _ in }
            }
            if stored.hasOwner, configuration.allowsAnyone {
                log.write(.warn, "--no-auth has no effect, since the store has an owner") { _ in }
            }
        } catch {
            await store.close(removingNewFile: error is StartRefusal)
            throw error
        }
        jobs = await components.jobs.start()

        let load = ServerLoad()
        let routes = components.routes(load: load) { [running] in running.isClosed }
        let application = Application(
            routes, policy: components.accessPolicy(port: listener.port), clock: components.context.clock,
            queryTimeout: configuration.queryTimeout, memoryLimit: configuration.server.maximumBufferedBytes,
            log: log,
            interceptor: components.sandbox?.intercept)

        self.store = store
        port = listener.port
        client = components.external.client
        scheduler = components.jobs.scheduler
        sandbox = components.sandbox
        server = Mutex(Server(on: listener, configuration.server, load: load, responder: application))
        makeServer = { [port] in
            let listener = try Listener(host: configuration.host, port: port)
            return Server(on: listener, configuration.server, load: load, responder: application)
        }
    }

    /// Closes the port and every connection at once. To a client that is a crash, but all else goes on.
    package func stopListening() async { await server.withLock { $0.take() }?.shutDown(by: .now) }

    /// Opens the same port after `stopListening`.
    package func listenAgain() throws { try server.withLock { $0 = try $0 ?? makeServer() } }

    /// Adds an owner to a store, for whoever has lost their sign-in link. Returns the new one.
    package static func addOwner(to store: any Store, under configuration: Configuration) async throws
        -> String
    {
        let (stored, isNew) = try await store.read { try (Desk.Stored(in: $0), $0.settings.isStoreNew()) }
        guard !isNew else {
            throw StoreError(
                .unavailable, "it is new or empty",
                cure: "Name yours with --store, or start a new desk with --setup.")
        }
        let maker = DeskMaker(
            configuration: configuration, external: ExternalServices(), port: configuration.port)
        let context = UseCaseContext(
            store: store, clock: SystemClock(), ids: IDGenerator(), stored: stored, makeDesk: maker.desk)
        let secret = try await Tokens(context: context).create(.owner).secret
        return configuration.baseURL(under: context.desk.settings, port: configuration.port).signInLink(
            for: secret ?? "")
    }

    /// Finishes the requests and attempts in flight, as far as they end in time.
    package func shutDown() async {
        let start = ContinuousClock.now
        running.close()
        sandbox?.stop()
        await withDiscardingTaskGroup { group in
            group.addTask { [self] in
                await scheduler.finish(by: start + Self.graceForAttempts)
                // An attempt that is still out keeps its lease, and is made again after the next start.
                jobs.cancel()
                // This ends the change streams, and the replies that wait for an attempt.
                store.signals.close()
            }
            let lateHangUp = Task { [client] in
                await pause(until: start + Self.graceForGateways)
                client?.close()
            }
            await server.withLock { $0.take() }?.shutDown(by: start + Self.graceForRequests)
            await store.signals.changes.waitUntilClosed()
            lateHangUp.cancel()
            await lateHangUp.value
        }
        await store.close()
    }
}
