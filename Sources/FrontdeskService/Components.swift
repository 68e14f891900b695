import Domain
import FrontdeskAPI
import FrontdeskGateways
import FrontdeskHTTP
import FrontdeskSandboxCore
import FrontdeskStorage
import FrontdeskTelemetry
import FrontdeskUseCases
import FrontdeskWire

/// The use cases, the jobs and the sandbox, wired to one store and one set of external services.
struct Components: Sendable {
    let external: ExternalServices
    let jobs: JobRunner
    let sandbox: Sandbox?
    let context: UseCaseContext
    private let toDos: ToDos
    private let deskName: String
    /// `nil` unless guests can book.
    private let publicBooking: PublicBooking?
    private let log: Log

    init(
        _ configuration: Configuration, store: any Store, guestURL: BaseURL?, doubles: ExternalServices?,
        log: Log
    ) {
        let controls =
            configuration.isSandbox
            ? Sandbox.Controls(following: SystemClock(), signal: store.signals.jobs) : nil
        if let controls {
            external = ExternalServices(
                clock: controls.clock,
                channels: controls.sender.channels(mailPerMinute: configuration.mailPerMinute),
                geocoder: controls.geocoder)
        } else {
            external = doubles ?? ExternalServices(configuration)
        }
        let context = UseCaseContext(
            store: store, clock: external.clock, zones: configuration.zones,
            notices: configuration.notices(among: external.channels, guestURL: guestURL), ids: IDGenerator())
        let toDos = ToDos(context: context, geocoder: external.geocoder)
        deskName = configuration.deskName
        publicBooking = configuration.hasPublicBooking ? configuration.publicBooking : nil
        jobs = JobRunner(configuration, context: context, log: log)
        sandbox = controls.map { [jobs] in
            Sandbox(
                context: context, $0, sweeper: jobs.sweeper, hasGuests: configuration.hasPublicBooking,
                waitUntilIdle: jobs.scheduler.waitUntilIdle)
        }
        self.context = context
        self.toDos = toDos
        self.log = log
    }

    func routes(load: ServerLoad, isStopping: @escaping @Sendable () -> Bool) -> Routes {
        var routes = Routes()
        routes.add(Messages(context: context), clock: context.clock)
        routes.add(ChannelControl(context: context), resending: Messages(context: context))
        routes.add(toDos, clock: context.clock, zones: context.zones)
        routes.add(Events(context: context), clock: context.clock, zones: context.zones)
        routes.add(Bookings(context: context), clock: context.clock, zones: context.zones)
        routes.add(SeriesEditor(context: context), clock: context.clock)
        if let publicBooking {
            routes.add(
                Guests(context: context), at: publicBooking, notices: context.notices, clock: context.clock,
                zones: context.zones)
        }
        routes.addCalendar(of: context, deskName: deskName)
        routes.add(
            Previews(context: context), of: Events(context: context), and: SeriesEditor(context: context))
        routes.addDesk(named: deskName, notices: context.notices, clock: context.clock)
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
        await jobs.writeMetrics(to: &text)
        text.family(
            "frontdesk_log_lines_dropped_total", .counter,
            help: "Lines that the log's reader was too slow for.")
        text.sample(log.output.droppedLineCount)
    }
}
