import API
import Domain
import HTTP
import Sandbox
import Telemetry
import UseCases
import Waiting

/// The use cases, the worker and the sandbox, wired to one store and one world.
struct Components: Sendable {
    private static let sweepInterval: Duration = .seconds(60)
    private static let concurrentAttempts = 64
    /// A test that holds many sends expects to count them all.
    private static let concurrentAttemptsInSandbox = 10_000

    let external: ExternalServices
    let worker: DeliveryWorker?
    let sandbox: Sandbox?
    private let context: UseCaseContext
    private let queue: DeliveryQueue
    private let log: Log

    init(_ configuration: Configuration, store: any Store, doubles: ExternalServices?, log: Log) {
        let controls =
            configuration.isSandbox ? Sandbox.Controls(following: SystemClock(), signal: store.changes) : nil
        let (schedule, limit): (RetrySchedule, Int)
        if let controls {
            external = ExternalServices(
                clock: controls.clock, sender: controls.sender, geocoder: controls.geocoder)
            // A retry is due exactly when the schedule says, so that a test can step to it.
            schedule = RetrySchedule(delays: configuration.effectiveRetryDelays) { 0 }
            limit = Self.concurrentAttemptsInSandbox
        } else {
            external = doubles ?? ExternalServices(configuration)
            schedule = RetrySchedule(delays: configuration.effectiveRetryDelays)
            limit = Self.concurrentAttempts
        }
        let context = UseCaseContext(store: store, clock: external.clock, ids: IDGenerator())
        let queue = DeliveryQueue(
            context: context, schedule: schedule, leaseDuration: configuration.leaseDuration)
        let worker = external.sender.map {
            DeliveryWorker(queue: queue, sender: $0, context: context, limit: limit, log: log)
        }
        sandbox = controls.map { Sandbox(context: context, $0) { try await worker?.settle(exceptFor: $0) } }
        (self.context, self.queue, self.worker, self.log) = (context, queue, worker, log)
    }

    /// A failure here, which the store has logged, must not keep the service from serving reads.
    func tidyUpAfterLastRun() async {
        if worker == nil, let count = try? await queue.abandonAll(), count > 0 {
            log.write(.warn, "queued messages failed for want of a webhook") { $0.add("count", count) }
        }
        try? await Sweeper(context: context).sweep(atMostSteps: 1)
    }

    func keepSweeping() async {
        while !Task.isCancelled {
            try? await Sweeper(context: context).sweep()
            await pause(until: .now + Self.sweepInterval)
        }
    }

    func routes(load: ServerLoad, isStopping: @escaping @Sendable () -> Bool) -> Routes {
        var routes = Routes()
        routes.add(Messages(context: context, sender: external.sender), clock: context.clock)
        routes.add(ToDos(context: context, geocoder: external.geocoder), clock: context.clock)
        routes.add(Events(context: context), clock: context.clock)
        routes.add(Bookings(context: context), clock: context.clock)
        routes.add(ChangeFeed(context: context))
        if let sandbox { routes.add(sandbox) }
        routes.add(
            ServiceStatus(version: Service.version, isStopping: isStopping) {
                _ = try await context.store.read { try $0.changeLog.latest() }
            } writeMetrics: {
                await writeMetrics(to: &$0, load: load)
            })
        return routes
    }

    private func writeMetrics(to text: inout Exposition, load: ServerLoad) async {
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
