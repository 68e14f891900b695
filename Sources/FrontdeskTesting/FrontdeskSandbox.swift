import Domain
import Foundation
import FrontdeskClient
import FrontdeskGateways
import FrontdeskService
import FrontdeskTelemetry

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// A real Frontdesk in this process, with a mock's controls.
///
/// Each has a port and a state of its own, so tests can run in parallel. It keeps everything in memory and calls
/// nobody. A control returns only once its effect can be seen on the server, so no test needs to sleep.
///
/// It ends once neither it nor one of its clients is in use, unless its ``url`` has been read.
public struct FrontdeskSandbox: Sendable {
    /// Where it listens, on loopback. Nothing shows who uses a URL, so once this is read it runs until ``stop()``.
    public var url: URL {
        server.keepRunning()
        return address
    }

    package let address: URL
    let server: RunningServer
    package var transport: any FrontdeskTransport
    private let token: String?

    /// Starts a sandbox.
    /// - Parameters:
    ///   - token: The owner's token. With none, anyone may do anything, and no token can be issued.
    ///   - timeZone: The desk's zone, like `Europe/Berlin`.
    ///   - takesGuests: Whether guests can book. Their notices are then among the ``deliveries()``.
    ///   - retrySchedule: The server's waits after each failed send. By default a failure is final.
    public init(
        token: String? = nil, timeZone: Frontdesk.Zone? = nil, takesGuests: Bool = false,
        retrySchedule: [Duration] = []
    ) async throws {
        let timeZone = timeZone?.rawValue
        let files = ZoneFiles()
        let zones = Zones(files, desk: nil)
        if let timeZone, zones[timeZone] == nil {
            throw TestFailure("\(timeZone) \(zones.explanation(ofUnknown: timeZone))")
        }
        var configuration = Configuration()
        configuration.isSandbox = true
        configuration.port = 0
        configuration.server.loopCount = 1
        configuration.token = token
        configuration.zones = Zones(files, desk: zones[timeZone])
        configuration.retryDelays = retrySchedule
        configuration.hasPublicBooking = takesGuests
        configuration.noticeChannel = takesGuests ? "mail" : nil
        let log = Log(
            level: .error, format: .text, output: LogOutput { FileHandle.standardError.write(Data($0)) })
        server = RunningServer(try await Service(configuration, log: log))
        guard let url = URL(string: "http://127.0.0.1:\(server.service.port)") else {
            throw URLError(.badURL)
        }
        address = url
        self.token = token
        transport = server
    }

    /// A client with the owner's rights. It repeats nothing, so that a fault shows at once, and waits ten minutes for a
    /// request that is held.
    public var client: Frontdesk { client(token: token) }

    /// Like ``client``, but with another token, or with none.
    public func client(token: String?) -> Frontdesk {
        var client = Frontdesk(url: address, token: token, transport: transport)
        client.retryDelays = []
        client.timeout = .seconds(600)
        return client
    }

    /// Closes its port and its connections, to see what an app does with no server. It also removes the network's
    /// rules, and requests that they hold are never carried out.
    public func stop() async { await server.stop() }

    /// Stops it, unless it is stopped, and starts it again at the same ``url``. Its data, its clock, its sender and its
    /// geocoder are as they were.
    public func restart() async throws {
        await server.stop()
        try server.start()
    }
}
