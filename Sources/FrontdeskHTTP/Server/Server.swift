import CFrontdeskSystem
import Synchronization

/// An HTTP/1.1 server: a few loops that share the connections, and no thread for any one of them.
package final class Server: Sendable {
    package struct Options: Sendable {
        /// To receive a whole request, and for a client to take any more of a reply.
        package var requestTimeout: Duration = .seconds(30)
        package var idleTimeout: Duration = .seconds(75)
        /// Lowered to what the descriptor limit allows.
        package var maximumConnections: Int = 10_000
        /// For all requests being received or handled, and replies not yet sent.
        package var maximumBufferedBytes: Int = 64 << 20
        package var loopCount: Int = Int(frontdesk_core_count())
        /// Use per-socket Dispatch sources even where there is epoll.
        package var usesPortablePoller: Bool = false

        package init() {}
    }

    private let loops: [EventLoop]
    private let acceptor: Acceptor

    /// Starts serving, until `shutDown`.
    package init(
        on listener: Listener, _ configuration: Options, load: ServerLoad = ServerLoad(),
        responder: any Responder
    ) {
        var configuration = configuration
        // The store, the gateways and the clients being turned away need descriptors too.
        let descriptors = frontdesk_raise_descriptor_limit()
        configuration.maximumConnections = min(
            configuration.maximumConnections, descriptors - min(256, descriptors / 2))
        loops = (0..<max(configuration.loopCount, 1)).map { _ in EventLoop(configuration, load, responder) }
        acceptor = Acceptor(listener.sockets, loops: loops)
        acceptor.start()
    }

    /// Answers the requests in flight, then closes everything.
    ///
    /// It goes on accepting until the first of those are answered, so that a readiness probe gets a reply,
    /// and then lets no more in and waits for what came in meanwhile.
    package func shutDown(by deadline: ContinuousClock.Instant) async {
        await drain(by: deadline, closingIdle: false)
        await acceptor.stop()
        await drain(by: deadline, closingIdle: true)
        for loop in loops { await loop.stop() }
    }

    private func drain(by deadline: ContinuousClock.Instant, closingIdle: Bool) async {
        await withDiscardingTaskGroup { group in
            for loop in loops { group.addTask { await loop.drain(by: deadline, closingIdle: closingIdle) } }
        }
    }
}

/// What all loops of a server hold together.
package final class ServerLoad: Sendable {
    let connections: Atomic<Int> = Atomic(0)
    let bufferedBytes: Atomic<Int> = Atomic(0)

    package init() {}

    package var connectionCount: Int { connections.load(ordering: .relaxed) }
}
