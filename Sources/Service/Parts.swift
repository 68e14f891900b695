import API
import Domain
import HTTP
import Sandbox
import Telemetry

/// The use cases, the worker and the sandbox, wired to one store and one world.
struct Parts: Sendable {
    private static let sweepInterval: Duration = .seconds(60)
    private static let concurrentAttempts = 64
    /// A test that holds many sends expects to count them all.
    private static let concurrentAttemptsInSandbox = 10_000

    let world: World
    let worker: DeliveryWorker?
    let sandbox: Sandbox?
    private let desk: Desk
    private let queue: DeliveryQueue
    private let log: Log

    init(_ configuration: Configuration, store: any Store, doubles: World?, log: Log) {
        let controls =
            configuration.isSandbox ? Sandbox.Controls(following: SystemClock(), signal: store.changes) : nil
        let (schedule, limit): (RetrySchedule, Int)
        if let controls {
            world = World(clock: controls.clock, sender: controls.sender, geocoder: controls.geocoder)
            // A retry is due exactly when the schedule says, so that a test can step to it.
            schedule = RetrySchedule(delays: configuration.effectiveRetryDelays) { 0 }
            limit = Self.concurrentAttemptsInSandbox
        } else {
            world = doubles ?? World(configuration)
            schedule = RetrySchedule(delays: configuration.effectiveRetryDelays)
            limit = Self.concurrentAttempts
        }
        let desk = Desk(store: store, clock: world.clock, ids: IDGenerator())
        let queue = DeliveryQueue(desk: desk, schedule: schedule, leaseDuration: configuration.leaseDuration)
        let worker = world.sender.map {
            DeliveryWorker(queue: queue, sender: $0, desk: desk, limit: limit, log: log)
        }
        sandbox = controls.map { Sandbox(desk: desk, $0) { try await worker?.settle(exceptFor: $0) } }
        (self.desk, self.queue, self.worker, self.log) = (desk, queue, worker, log)
    }

    /// A failure here, which the store has logged, must not keep the service from serving reads.
    func tidyUpAfterLastRun() async {
        if worker == nil, let count = try? await queue.abandonAll(), count > 0 {
            log.write(.warn, "queued messages failed for want of a webhook") { $0.add("count", count) }
        }
        try? await Sweeper(desk: desk).sweep(atMostSteps: 1)
    }

    func keepSweeping() async {
        while !Task.isCancelled {
            try? await Sweeper(desk: desk).sweep()
            try? await Task.sleep(for: Self.sweepInterval)
        }
    }

    func routes(load: Load, isStopping: @escaping @Sendable () -> Bool) -> Routes {
        var routes = Routes()
        routes.add(Messages(desk: desk, sender: world.sender), clock: desk.clock)
        routes.add(ToDos(desk: desk, geocoder: world.geocoder), clock: desk.clock)
        routes.add(Events(desk: desk), clock: desk.clock)
        routes.add(Bookings(desk: desk), clock: desk.clock)
        routes.add(ChangeFeed(desk: desk))
        if let sandbox { routes.add(sandbox) }
        routes.add(
            Vitals(version: Service.version, isStopping: isStopping) {
                _ = try await desk.store.read { try $0.latestLogEntry() }
            } writeMetrics: {
                await writeMetrics(to: &$0, load: load)
            })
        return routes
    }

    private func writeMetrics(to text: inout Exposition, load: Load) async {
        text.family("frontdesk_connections", .gauge, help: "Open client connections.")
        text.sample(load.connectionCount)
        text.family("frontdesk_delivery_queue_depth", .gauge, help: "Messages in the state sending.")
        if let depth = try? await queue.depth() { text.sample(depth) }
        text.family(
            "frontdesk_delivery_attempts_total", .counter,
            help: "Ended attempts, by what became of the message.")
        for (outcome, state) in [("sent", Message.State.sent), ("retrying", .sending), ("failed", .failed)] {
            text.sample(worker?.attemptCount(endingIn: state) ?? 0, labels: #"outcome="\#(outcome)""#)
        }
        text.family(
            "frontdesk_log_lines_dropped_total", .counter,
            help: "Lines that the log's reader was too slow for.")
        text.sample(log.output.droppedLineCount)
    }
}
