import Dispatch

struct Readiness: OptionSet {
    static let readable = Readiness(rawValue: 1)
    static let writable = Readiness(rawValue: 2)
    /// Reported whether or not it was asked for: nothing more can be sent.
    static let broken = Readiness(rawValue: 4)

    let rawValue: UInt8
}

/// Tells a loop which of its sockets are ready, again and again while they stay so.
/// It is used only on the loop's queue, and reports there.
protocol Poller: AnyObject {
    /// - Parameter didReport: Called after each run of sockets that were ready together.
    func start(
        on queue: DispatchQueue, report: @escaping (Int32, Readiness) -> Void, didReport: @escaping () -> Void
    )
    func add(_ socket: Socket)
    /// An added socket starts with `.readable`.
    func watch(_ socket: Socket, for interest: Readiness)
    /// Closes the socket as soon as that is safe.
    func close(_ socket: Socket)
    func stop()
}

/// The portable poller, with two Dispatch sources for each socket.
final class SourcePoller: Poller {
    private struct Watch {
        let source: any DispatchSourceProtocol
        let event: Readiness
        var isRunning = true

        mutating func run(_ shouldRun: Bool) {
            guard shouldRun != isRunning else { return }
            if shouldRun { source.resume() } else { source.suspend() }
            isRunning = shouldRun
        }
    }

    private var watches: [Int32: [Watch]] = [:]
    private var queue: DispatchQueue?
    private var report: (Int32, Readiness) -> Void = { _, _ in }

    func start(
        on queue: DispatchQueue, report: @escaping (Int32, Readiness) -> Void, didReport: @escaping () -> Void
    ) {
        self.queue = queue
        self.report = { descriptor, readiness in
            report(descriptor, readiness)
            didReport()
        }
    }

    func add(_ socket: Socket) {
        let descriptor = socket.descriptor
        // On Linux the read source must be activated first, or it is filed among the writers.
        let pair = [
            Watch(
                source: DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: queue),
                event: .readable),
            Watch(
                source: DispatchSource.makeWriteSource(fileDescriptor: descriptor, queue: queue),
                event: .writable),
        ]
        // A descriptor may be closed only once all of its sources have run their cancel handlers.
        var liveCount = pair.count
        for watch in pair {
            watch.source.setEventHandler { [report, event = watch.event] in report(descriptor, event) }
            watch.source.setCancelHandler {
                liveCount -= 1
                if liveCount == 0 { socket.release() }
            }
            watch.source.activate()
        }
        watches[descriptor] = pair
        watch(socket, for: .readable)
    }

    func watch(_ socket: Socket, for interest: Readiness) {
        watches[socket.descriptor] = watches[socket.descriptor]?.map { watch in
            var watch = watch
            watch.run(interest.contains(watch.event))
            return watch
        }
    }

    func close(_ socket: Socket) {
        for var watch in watches.removeValue(forKey: socket.descriptor) ?? [] {
            watch.source.cancel()
            watch.run(true)
        }
    }

    func stop() { report = { _, _ in } }
}
