import Domain
import FrontdeskGateways
import FrontdeskTelemetry
import FrontdeskUseCases
import FrontdeskWaiting

/// What the service does unasked: it tidies up after the last run, and has a worker for each kind of job.
struct JobRunner: Sendable {
    /// A test that holds many sends expects to count them all.
    private static let concurrentAttemptsInSandbox: Int = 10_000

    let scheduler: Scheduler
    let sweeper: Sweeper
    private let context: UseCaseContext
    private let queue: JobQueue
    private let backups: Backups

    private let deliveryWorker: DeliveryWorker
    private let log: Log

    init(_ configuration: Configuration, context: UseCaseContext, backups: Backups, log: Log) {
        let delays = configuration.effectiveRetryDelays
        // In the sandbox a retry is due exactly when the schedule says, so that a test can step to it.
        let schedule =
            configuration.isSandbox ? RetrySchedule(delays: delays) { 0 } : RetrySchedule(delays: delays)
        let sweeper = Sweeper(context: context)
        let deliveries = Deliveries(context: context, schedule: schedule)
        let deliveryWorker = DeliveryWorker(deliveries: deliveries, clock: context.clock, log: log)
        let queue = JobQueue(context: context, leaseDuration: configuration.leaseDuration)
        // The settings can bring the channel of mail at any time.
        let names = Set(
            context.notices.channels.all.filter { $0.sender != nil }.map(\.name) + [MailSettings.channel])
        let senders = names.sorted().map { name in
            let isMail = context.notices.channels[name]?.kind ?? .email == .email
            let limit = isMail ? MailServer.connectionLimit : ChannelState.fullWindow
            return Worker(
                kind: .delivery, lane: name,
                limit: configuration.isSandbox ? Self.concurrentAttemptsInSandbox : limit
            ) { job in
                // If the account has been removed since the claim, the job waits for the next.
                guard let sender = context.notices.channels[name]?.sender else {
                    return try await queue.giveBack(job)
                }
                try await queue.holding(job) { try await deliveryWorker.attempt(job, with: sender) }
            }
        }
        let announcements = Announcements(context: context)
        let workers =
            senders
            + Job.Kind.allCases.compactMap { kind -> Worker? in
                switch kind {
                case .delivery:
                    Worker(kind: kind, lane: Envelope.inbox, limit: 64, run: deliveries.deliverToInbox)
                // Each channel's worker takes these too.
                case .notices: nil
                case .purge: Worker(kind: kind, limit: 1, run: LargeEvents(context: context).purge)
                case .reminder: Worker(kind: kind, limit: 64, run: announcements.remindOfToDo)
                case .eventReminder: Worker(kind: kind, limit: 4, run: announcements.remindOfEvent)
                case .broadcast: Worker(kind: kind, limit: 1, run: announcements.continueBroadcast)
                case .guestLink: Worker(kind: kind, limit: 4, run: GuestLinks(context: context).send)
                case .series: Worker(kind: kind, limit: 1, run: SeriesUpkeep(context: context).extend)
                case .sweep: Worker(kind: kind, limit: 1) { _ in try await sweeper.step() }
                }
            }
        self.queue = queue
        self.backups = backups
        scheduler = Scheduler(queue: queue, workers: workers, context: context, log: log)
        self.context = context
        self.sweeper = sweeper
        self.log = log

        self.deliveryWorker = deliveryWorker
    }

    /// Takes the first step of tidying up after the last run, and leaves the rest to the task that it returns,
    /// which then runs the jobs. A failure, which the store has logged, must not keep the service from serving.
    func start() async -> Task<Void, Never> {

        let hasSwept = (try? await sweeper.step()) != nil
        return Task {
            await withDiscardingTaskGroup { group in
                group.addTask { await checkChannels() }
                group.addTask { await followZoneRules() }
                group.addTask { await followSettings() }
                group.addTask { await keepBackups() }
                // Each step of the sweep schedules the next. One that failed is left to the scheduler.
                if !hasSwept { await retrying(log, sweeper.schedule) }
                await scheduler.run()
            }
        }
    }

    /// Takes over what another replica or an import has changed. It looks at most once a second.
    private func followSettings() async {
        let changes = context.store.signals.changes
        while case let mark = changes.mark, !Task.isCancelled, !changes.isClosed {
            await retrying(log, context.reloadDesk)
            await pause(until: .now + .seconds(1))
            await changes.wait(since: mark)
        }
    }

    private func keepBackups() async {
        await backups.run { failure in
            log.write(.error, "the daily backup failed") { $0.add("cause", failure.cause) }
        }
    }

    private func followZoneRules() async {
        for name in await retrying(log, SeriesUpkeep(context: context).followZoneRules) ?? [] {
            log.write(.warn, "a series' time zone is missing, so it is not extended; install tzdata") {
                $0.add("name", name)
            }
        }
    }

    private func checkChannels() async {
        let channels = ChannelControl(context: context)
        await retrying(log, channels.resumeMail)
        for report in await retrying(log, { try await channels.reports() }) ?? []
        where report.kind ?? .inbox == .inbox && report.lastError != nil {
            log.write(.warn, "messages wait for a channel that is not set up") { line in
                line.add("channel", report.name)
                line.add("count", report.queuedCount)
            }
        }
    }

    func writeMetrics(to text: inout Exposition) async {
        text.family("frontdesk_delivery_queue_depth", .gauge, help: "Messages in the state sending.")
        if let depth = try? await queue.queuedMessageCount() { text.sample(depth) }
        text.family(
            "frontdesk_delivery_attempts_total", .counter,
            help: "Ended attempts, by what became of the message.")
        for (outcome, state) in [("sent", Message.State.sent), ("retrying", .sending), ("failed", .failed)] {
            text.sample(deliveryWorker.attemptCount(endingIn: state), labels: #"outcome="\#(outcome)""#)
        }
    }
}
