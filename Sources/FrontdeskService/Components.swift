import Domain
import FrontdeskAPI
import FrontdeskGateways
import FrontdeskHTTP
import FrontdeskSandboxCore
import FrontdeskStorage
import FrontdeskTelemetry
import FrontdeskUseCases

/// The use cases, the jobs and the sandbox, wired to one store and one set of external services.
struct Components: Sendable {
    let external: ExternalServices
    let jobs: JobRunner
    let sandbox: Sandbox?
    let context: UseCaseContext
    let setup: Setup
    private let configuration: Configuration
    private let preconditions: Preconditions
    private let backups: Backups
    private let log: Log

    init(
        _ configuration: Configuration, store: any Store, stored: Desk.Stored, preconditions: Preconditions,
        port: Int, doubles: ExternalServices?, log: Log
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
        let maker = DeskMaker(configuration: configuration, external: external, port: port)
        let context = UseCaseContext(
            store: store, clock: external.clock, ids: IDGenerator(), stored: stored, makeDesk: maker.desk)
        setup = Setup(context: context)
        backups = Backups(
            context: context, storePath: configuration.storePath, folder: configuration.backupFolder)
        jobs = JobRunner(configuration, context: context, backups: backups, log: log)
        sandbox = controls.map { [jobs] in
            Sandbox(
                context: context, $0, sweeper: jobs.sweeper, keepsOwners: configuration.token == nil,
                waitUntilIdle: jobs.scheduler.waitUntilIdle)
        }
        self.context = context
        self.configuration = configuration
        self.preconditions = preconditions
        self.log = log
    }

    func routes(load: ServerLoad, isStopping: @escaping @Sendable () -> Bool) -> Routes {
        var routes = Routes()
        let guestLimit = configuration.guestLimit
        let zones: @Sendable () -> Zones = { [context] in context.zones }
        routes.add(Messages(context: context), clock: context.clock)
        routes.add(ChannelControl(context: context), resending: Messages(context: context))
        routes.add(ToDos(context: context, geocoder: external.geocoder), clock: context.clock, zones: zones)
        routes.add(Events(context: context), clock: context.clock, zones: zones)
        routes.add(Bookings(context: context), clock: context.clock, zones: zones)
        routes.add(SeriesEditor(context: context), clock: context.clock)
        routes.add(
            SelfService(context: context), links: GuestLinks(context: context),
            limit: guestLimit, clock: context.clock, zones: zones)
        routes.add(Guests(context: context), clock: context.clock)
        routes.add(ClassMessages(context: context))
        routes.add(Enrolments(context: context), limit: guestLimit, clock: context.clock)
        routes.addGuestPages(
            SelfService(context: context), enrolments: Enrolments(context: context),
            links: GuestLinks(context: context))
        routes.add(Closures(context: context), clock: context.clock)
        routes.add(Imports(context: context))
        routes.addReports(of: Events(context: context), clock: context.clock, zones: zones)
        routes.addCalendar(of: context)
        routes.add(
            Previews(context: context), of: Events(context: context), and: SeriesEditor(context: context))
        routes.addDesk(clock: context.clock)
        routes.add(SettingsEditor(context: context, check: preconditions.check), clock: context.clock)
        routes.add(backups)
        routes.add(setup, limit: configuration.setupLimit)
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

    func accessPolicy(port: Int) -> AccessPolicy {
        var options = AccessPolicy.Options()
        options.corsOrigins = configuration.effectiveCORSOrigins
        options.isLoopback = configuration.isLoopback
        options.allowsAnyone = configuration.allowsAnyone || configuration.isSandbox
        options.startsLocked = preconditions.startsLocked
        options.ownAuthority = "\(configuration.urlHost):\(port)"
        let authenticator = Authenticator(
            ownerToken: configuration.token, context: context, sharesStore: configuration.sharesStore)
        return AccessPolicy(options, authenticator: authenticator, context: context)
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
