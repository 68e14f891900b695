import API
import Domain
import Gateways
import HTTP
import Sandbox
import Telemetry
import UseCases
import Wire

/// The use cases, the scheduler and the sandbox, wired to one store and one set of external services.
struct Components: Sendable {
    /// A test that holds many sends expects to count them all.
    private static let concurrentAttemptsInSandbox: Int = 10_000

    let external: ExternalServices
    let scheduler: Scheduler
    let sandbox: Sandbox?
    let context: UseCaseContext
    private let toDos: ToDos
    private let deskName: String
    /// `nil` unless guests can book.
    private let reception: Reception?
    private let queue: JobQueue
    private let sweeper: Sweeper
    private let deliveries: Deliveries
    private let deliveryWorker: DeliveryWorker
    private let log: Log

    init(
        _ configuration: Configuration, store: any Store, guestURL: BaseURL?, doubles: ExternalServices?,
        log: Log
    ) {
        let controls =
            configuration.isSandbox
            ? Sandbox.Controls(following: SystemClock(), signal: store.signals.jobs) : nil
        let schedule: RetrySchedule
        if let controls {
            external = ExternalServices(
                clock: controls.clock, channels: controls.sender.channels, geocoder: controls.geocoder)
            // A retry is due exactly when the schedule says, so that a test can step to it.
            schedule = RetrySchedule(delays: configuration.effectiveRetryDelays) { 0 }
        } else {
            external = doubles ?? ExternalServices(configuration)
            schedule = RetrySchedule(delays: configuration.effectiveRetryDelays)
        }
        let context = UseCaseContext(
            store: store, clock: external.clock, zones: configuration.zones,
            notices: configuration.notices(among: external.channels, guestURL: guestURL), ids: IDGenerator())
        let sweeper = Sweeper(
            context: context, messageLifetime: configuration.messageLifetime,
            guestLifetime: configuration.guestLifetime)
        let deliveries = Deliveries(context: context, channels: external.channels, schedule: schedule)
        let deliveryWorker = DeliveryWorker(deliveries: deliveries, clock: context.clock, log: log)
        let toDos = ToDos(context: context, channels: external.channels, geocoder: external.geocoder)
        let senders = external.channels.all.compactMap { channel in
            channel.sender.map { sender in
                let limit = channel.kind == .email ? MailServer.connectionLimit : ChannelState.fullWindow
                return Worker(
                    kind: .delivery, lane: channel.name,
                    limit: controls == nil ? limit : Self.concurrentAttemptsInSandbox
                ) { await deliveryWorker.attempt($0, with: sender) }
            }
        }
        let workers =
            senders
            + Job.Kind.allCases.map { kind in
                switch kind {
                case .delivery:
                    Worker(kind, in: Envelope.inbox, limit: 64, log: log, step: deliveries.deliverToInbox)
                case .purge: Worker(kind, limit: 1, log: log, step: Events(context: context).purge)
                case .reminder: Worker(kind, limit: 64, log: log, step: toDos.remind)
                case .eventReminder: Worker(kind, limit: 4, log: log, step: Events(context: context).remind)
                case .broadcast:
                    Worker(kind, limit: 1, log: log, step: Events(context: context).continueBroadcast)
                case .series: Worker(kind, limit: 1, log: log, step: Timetable(context: context).extend)
                case .sweep: Worker(kind, limit: 1, log: log) { _ in try await sweeper.step() }
                }
            }
        deskName = configuration.deskName
        reception = configuration.hasPublicBooking ? configuration.reception : nil
        queue = JobQueue(context: context, leaseDuration: configuration.leaseDuration)
        scheduler = Scheduler(queue: queue, workers: workers, context: context, log: log)
        sandbox = controls.map { [scheduler] in
            Sandbox(
                context: context, $0, sweeper: sweeper, hasGuests: configuration.hasPublicBooking,
                settle: scheduler.settle)
        }
        (self.context, self.toDos, self.sweeper, self.log) = (context, toDos, sweeper, log)
        (self.deliveries, self.deliveryWorker) = (deliveries, deliveryWorker)
    }

    /// Takes the first step of tidying up after the last run, and leaves the rest to the task that it returns,
    /// which then runs the jobs. A failure, which the store has logged, must not keep the service from serving.
    func startJobs() async -> Task<Void, Never> {
        let abandoned = (try? await deliveries.abandonSome()) ?? (count: 0, hasMore: true)
        let hasSwept = (try? await sweeper.step()) != nil
        return Task {
            await withDiscardingTaskGroup { group in
                group.addTask { await finishAbandoning(after: abandoned) }
                group.addTask { await followZoneRules() }
                // Each step of the sweep schedules the next.
                if !hasSwept { await retrying(log, sweeper.step) }
                await scheduler.run()
            }
        }
    }

    private func followZoneRules() async {
        for name in await retrying(log, Timetable(context: context).followZoneRules) ?? [] {
            log.write(.warn, "a series' time zone is missing, so it is not extended; install tzdata") {
                $0.add("name", name)
            }
        }
    }

    private func finishAbandoning(after first: (count: Int, hasMore: Bool)) async {
        var (count, hasMore) = first
        while hasMore, let step = await retrying(log, deliveries.abandonSome) {
            (count, hasMore) = (count + step.count, step.hasMore)
        }
        if count > 0 {
            log.write(.warn, "queued messages failed for want of a webhook") { $0.add("count", count) }
        }
    }

    func routes(load: ServerLoad, isStopping: @escaping @Sendable () -> Bool) -> Routes {
        var routes = Routes()
        routes.add(Messages(context: context, channels: external.channels), clock: context.clock)
        routes.add(toDos, clock: context.clock, zones: context.zones)
        routes.add(Events(context: context), clock: context.clock, zones: context.zones)
        routes.add(Bookings(context: context), clock: context.clock, zones: context.zones)
        routes.add(Timetable(context: context), clock: context.clock)
        if let reception {
            routes.add(Guests(context: context), at: reception, clock: context.clock, zones: context.zones)
        }
        routes.addCalendar(of: Events(context: context), and: toDos, deskName: deskName, clock: context.clock)
        routes.add(Previews(context: context))
        routes.addDesk(named: deskName, hasNotices: context.hasNotices, clock: context.clock)
        routes.add(Tokens(context: context), clock: context.clock)
        routes.add(ChangeFeed(context: context))
        if let sandbox { routes.add(sandbox) }
        routes.add(
            ServiceStatus(version: Service.version, isStopping: isStopping) {
                try await context.store.checkWritable(at: context.clock.now)
                _ = try await Changes(context: context).latestPosition()
            } writeMetrics: {
                await writeMetrics(to: &$0, load: load)
            })
        return routes
    }

    private func writeMetrics(to text: inout Exposition, load: ServerLoad) async {
        text.family("frontdesk_connections", .gauge, help: "Open client connections.")
        text.sample(load.connectionCount)
        text.family("frontdesk_delivery_queue_depth", .gauge, help: "Messages in the state sending.")
        if let depth = try? await queue.count(.delivery) { text.sample(depth) }
        text.family(
            "frontdesk_delivery_attempts_total", .counter,
            help: "Ended attempts, by what became of the message.")
        for (outcome, state) in [("sent", Message.State.sent), ("retrying", .sending), ("failed", .failed)] {
            text.sample(deliveryWorker.attemptCount(endingIn: state), labels: #"outcome="\#(outcome)""#)
        }
        text.family(
            "frontdesk_log_lines_dropped_total", .counter,
            help: "Lines that the log's reader was too slow for.")
        text.sample(log.output.droppedLineCount)
    }
}
