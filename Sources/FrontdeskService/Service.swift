import Domain
import FrontdeskAPI
import FrontdeskGateways
import FrontdeskHTTP
import FrontdeskSandboxCore
import FrontdeskStorage
import FrontdeskTelemetry
import FrontdeskWaiting
import Synchronization

/// A running Frontdesk: a configuration goes in, and the parts come out wired and serving.
package final class Service: Sendable {
    package static let version: String = "0.2.0"

    // Counted from the start of a shutdown, which must fit Docker's ten seconds.
    private static let graceForAttempts: Duration = .seconds(5)
    private static let graceForGateways: Duration = .seconds(7)
    private static let graceForRequests: Duration = .seconds(8)

    package let port: Int
    let store: SQLStore
    private let server: Server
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
        do {
            listener = try Listener(host: configuration.host, port: configuration.port)
        } catch {
            await store.close()
            throw error
        }
        let guestURL = configuration.guestURL(port: listener.port)
        let components = Components(
            configuration, store: store, guestURL: guestURL, doubles: doubles, log: log)
        jobs = await components.jobs.start()

        let load = ServerLoad()
        let routes = components.routes(load: load) { [running] in running.isClosed }
        let access = AccessControl(
            authenticator: Authenticator(
                ownerToken: configuration.token, context: components.context,
                sharesStore: configuration.sharesStore),
            corsOrigins: configuration.effectiveCORSOrigins,
            publicURL: configuration.publicURL, isLoopback: configuration.isLoopback,
            refusesProxies: configuration.isForThisMachineOnly,
            ownAuthority: "\(configuration.urlHost):\(listener.port)", guestURL: guestURL)
        let application = Application(
            routes, access: access, zones: configuration.zones, clock: components.context.clock,
            queryTimeout: configuration.queryTimeout, memoryLimit: configuration.server.maximumBufferedBytes,
            log: log,
            interceptor: components.sandbox?.intercept)

        self.store = store
        port = listener.port
        client = components.external.client
        scheduler = components.jobs.scheduler
        sandbox = components.sandbox
        server = Server(on: listener, configuration.server, load: load, responder: application)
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
            await server.shutDown(by: start + Self.graceForRequests)
            await store.signals.changes.waitUntilClosed()
            lateHangUp.cancel()
            await lateHangUp.value
        }
        await store.close()
    }
}
