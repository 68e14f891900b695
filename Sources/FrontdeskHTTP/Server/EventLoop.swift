import Dispatch

/// A serial queue that owns some connections, and runs their handlers.
///
/// `@unchecked Sendable` because its mutable state, connections included, is touched only on `queue`.
final class EventLoop: @unchecked Sendable {
    /// A younger idle connection probably has its request on the way.
    private static let idleBeforeEviction: Duration = .milliseconds(100)
    /// How many clients over the limit are kept long enough to read their 503.
    private static let refusalAllowance: Int = 64

    let configuration: Server.Options
    let load: ServerLoad
    let responder: any Responder
    let poller: any Poller
    let handlers: HandlerExecutor
    /// Every connection reads into this, so an idle one needs no buffer.
    let scratch: UnsafeMutableBufferPointer<UInt8> = .allocate(capacity: 64 << 10)
    var date: DateHeader = DateHeader()
    private(set) var isDraining: Bool = false

    private let queue: DispatchQueue = DispatchQueue(label: "frontdesk.loop")
    private let timer: any DispatchSourceTimer
    /// A connection's index is its socket's descriptor.
    private var connections: [ClientConnection?] = []
    private var scheduled: [ClientConnection] = []
    private var drain: Drain?

    private struct Drain {
        var awaited: Set<Int32>
        let deadline: ContinuousClock.Instant
        let continuation: CheckedContinuation<Void, Never>
    }

    init(_ configuration: Server.Options, _ load: ServerLoad, _ responder: any Responder) {
        self.configuration = configuration
        self.load = load
        self.responder = responder
        handlers = HandlerExecutor(queue: queue)
        #if os(Linux)
            poller = (configuration.usesPortablePoller ? nil : EpollPoller()) ?? SourcePoller()
        #else
            poller = SourcePoller()
        #endif
        timer = DispatchSource.makeTimerSource(queue: queue)
        let tick = min(configuration.requestTimeout / 4, configuration.idleTimeout / 4, .milliseconds(500))
        timer.schedule(deadline: .now(), repeating: max(tick / .seconds(1), 0.005))
        timer.setEventHandler { self.checkTimeouts() }
        queue.sync {
            handlers.didRunJobs = { [weak self] in self?.takeTurns() }
            poller.start(on: queue) {
                self.connections[Int($0)]?.handle($1)
            } didReport: {
                self.takeTurns()
            }
        }
        timer.activate()
    }

    deinit { scratch.deallocate() }

    func adopt(_ socket: Socket) {
        queue.async { [self] in
            let excess = load.connectionCount - configuration.maximumConnections
            let hasRoom = excess < 0 || evictIdleConnection()
            guard hasRoom || excess < Self.refusalAllowance else { return socket.release() }
            let index = Int(socket.descriptor)
            let connection = ClientConnection(socket, on: self)
            if index >= connections.count {
                connections += repeatElement(nil, count: index + 1 - connections.count)
            }
            connections[index] = connection
            load.connections.add(1, ordering: .relaxed)
            poller.add(socket)
            if !hasRoom { connection.refuse(.overloaded) }
            takeTurns()
        }
    }

    /// Returns once the requests that have begun to arrive are answered. From now on none is kept alive.
    func drain(by deadline: ContinuousClock.Instant, closingIdle: Bool) async {
        await withCheckedContinuation { continuation in
            queue.async { [self] in
                isDraining = true
                for case let connection? in connections where connection.state.idleSince != nil {
                    connection.handle(.readable)
                }
                takeTurns()
                for case let connection? in connections where closingIdle && connection.state.idleSince != nil
                {
                    connection.close()
                }
                let busy = connections.compactMap { $0?.state.isBusy == true ? $0?.socket.descriptor : nil }
                drain = Drain(awaited: Set(busy), deadline: deadline, continuation: continuation)
                endDrainIfOver()
            }
        }
    }

    func stop() async {
        await withCheckedContinuation { continuation in
            queue.async { [self] in
                for case let connection? in connections { connection.close() }
                timer.cancel()
                poller.stop()
                continuation.resume()
            }
        }
    }

    func schedule(_ connection: ClientConnection) { scheduled.append(connection) }

    func connectionFinishedWork(_ socket: Socket) {
        if drain?.awaited.remove(socket.descriptor) != nil { endDrainIfOver() }
    }

    func connectionClosed(_ socket: Socket) {
        connections[Int(socket.descriptor)] = nil
        load.connections.subtract(1, ordering: .relaxed)
        poller.close(socket)
        connectionFinishedWork(socket)
    }

    /// All handlers first, then all sends. Alternating between them would push each one's code out of the
    /// processor's caches, and wake a waiting client for every single reply.
    private func takeTurns() {
        while !scheduled.isEmpty {
            let turn = exchange(&scheduled, with: [])
            let start = Uptime.now
            for connection in turn { connection.serveRequests(at: start) }
            let served = Uptime.now
            for connection in turn { connection.sendReplies(at: served) }
        }
    }

    private func endDrainIfOver() {
        guard let current = drain, current.awaited.isEmpty || current.deadline <= .now else { return }
        drain = nil
        current.continuation.resume()
    }

    /// One sweep for all connections costs less than a timer for each.
    private func checkTimeouts() {
        let now = Uptime.now
        for case let connection? in connections { connection.checkTimeouts(at: now) }
        takeTurns()
        endDrainIfOver()
    }

    private func evictIdleConnection() -> Bool {
        let now = Uptime.now
        var oldest: (idleFor: Duration, connection: ClientConnection?) = (Self.idleBeforeEviction, nil)
        for case let connection? in connections {
            if let since = connection.state.idleSince, now - since > oldest.idleFor {
                oldest = (now - since, connection)
            }
        }
        oldest.connection?.close()
        return oldest.connection != nil
    }
}
