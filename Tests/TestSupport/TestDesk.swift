import Domain
import FrontdeskJSON
import FrontdeskLanguages
import FrontdeskSandboxCore
import FrontdeskService
import FrontdeskStorage
import FrontdeskUseCases
import FrontdeskWire

/// The use cases on a fresh store, with doubles for everything else.
package struct TestDesk: Sendable {
    package static let harbour = Coordinate(latitude: 53.5, longitude: 9.9)

    package let clock: SettableClock
    package let sender = HoldingSender(mode: .hold)
    package let geocoder = ScriptedGeocoder(addresses: ["1 Harbour Road": harbour].compactMapValues(\.self))
    package let context: UseCaseContext

    package init(
        store: any Store, zones: Zones = .test(desk: "Europe/Berlin"), hasNotices: Bool = false,
        channels: [Channel]? = nil, settings: (inout DeskSettings.Details) -> Void = { _ in },
        clock: SettableClock = SettableClock(frozenAt: .noon)
    ) {
        self.clock = clock
        var stored = Desk.Stored()
        settings(&stored.settings.details)
        let channels = Channels(channels ?? sender.channels())
        context = UseCaseContext(store: store, clock: clock, ids: IDGenerator(), stored: stored) { stored in
            let details = stored.settings.details
            let writer = NoticeWriter(
                deskName: "Studio", linkBase: "https://desk.example", links: details.links,
                languages: Language.builtIn, deskLanguage: details.language)
            let notices = Notices(
                through: hasNotices ? "mail" : nil, among: channels, writer: writer,
                staffEmail: details.staffEmail)
            return Desk(stored, zones: zones, notices: notices)
        }
    }

    package init() throws { self.init(store: try SQLStore.open(.memory, for: .importing, log: .silent)) }

    package var channels: ChannelControl { ChannelControl(context: context) }
    package var clockJumps: ClockJumps { ClockJumps(context: context) }
    package var messages: Messages { Messages(context: context) }
    package var toDos: ToDos { ToDos(context: context, geocoder: geocoder) }
    package var events: Events { Events(context: context) }
    package var selfService: SelfService { SelfService(context: context) }
    package var guests: Guests { Guests(context: context) }
    package var guestLinks: GuestLinks { GuestLinks(context: context) }
    package var seriesEditor: SeriesEditor { SeriesEditor(context: context) }
    package var bookings: Bookings { Bookings(context: context) }

    package var closures: Closures { Closures(context: context) }
    package var enrolments: Enrolments { Enrolments(context: context) }
    package var previews: Previews { Previews(context: context) }
    package var seriesUpkeep: SeriesUpkeep { SeriesUpkeep(context: context) }

    /// One for the same store and clock, with these lifetimes.
    package func sweeper(messages: Duration? = nil, guests: Duration? = nil) -> Sweeper {
        let desk = TestDesk(
            store: context.store,
            settings: {
                $0.messageLifetime = messages
                $0.guestLifetime = guests
            }, clock: clock)
        return Sweeper(context: desk.context)
    }

    package func jobs(lease: Duration? = nil) -> JobQueue { JobQueue(context: context, leaseDuration: lease) }

    package func jobCount(_ kind: Job.Kind) async throws -> Int {
        try await context.store.read { stored in
            try stored.jobs.lanes(of: kind).flatMap {
                try stored.jobs.due(kind, in: $0, by: .latest, limit: .max)
            }.count
        }
    }

    package func deliveries(delays: [Duration] = []) -> Deliveries {
        Deliveries(context: context, schedule: RetrySchedule(delays: delays) { 0 })
    }

    /// Makes an attempt for each of a channel's jobs that is due, until none is. Returns what they carried.
    @discardableResult
    package func deliver(
        in channel: String = "mail", _ verdict: DeliveryOutcome.Verdict = .delivered,
        atMost limit: Int = .max, delays: [Duration] = [.seconds(5)]
    ) async throws -> [Delivery] {
        var carried: [Delivery] = []
        while carried.count < limit, let job = try await jobs().claim(.delivery, in: channel, limit: 1).first
        {
            guard let delivery = try await deliveries().delivery(for: job) else { continue }
            carried.append(delivery)
            _ = try await deliveries(delays: delays).record(
                DeliveryOutcome(verdict), of: delivery, by: job, startedAt: clock.now, duration: .zero)
        }
        return carried
    }

    /// Sets the clock, and does for series, reminders and broadcasts what the scheduler would.
    package func runJobs(at now: Instant) async throws {
        clock.freeze(at: now)
        try await clockJumps.rescheduleJobs()
        let announcements = Announcements(context: context)
        for (kind, step) in [
            (Job.Kind.series, seriesUpkeep.extend), (.reminder, announcements.remindOfToDo),
            (.eventReminder, announcements.remindOfEvent), (.broadcast, announcements.continueBroadcast),
            (.guestLink, guestLinks.send),
        ] {
            while case let due = try await jobs().claim(kind, limit: 100), !due.isEmpty {
                for job in due { try await step(job) }
            }
        }
    }

    package func occurrences(of series: ID? = nil) async throws -> [Event] {
        try await events.list(EventFilter(seriesID: series), at: clock.now, PageRequest(limit: 5000)).items
    }

    package func advance(by duration: Duration) { clock.freeze(at: clock.now + duration) }

    @discardableResult
    package func send(_ text: String, fillIn: (inout MessageInput) -> Void = { _ in }) async throws -> Message
    {
        var input = MessageInput(text: .value(text))
        fillIn(&input)
        return try await messages.create(input)
    }

    @discardableResult
    package func addEvent(in wait: Duration, capacity: Int = 1, isBookable: Bool = true) async throws -> Event
    {
        var input = EventInput()
        input.startDate = .value(.instant(clock.now + wait))
        input.fields = ["capacity": .number(capacity), "isBookable": .flag(isBookable)]
        return try await events.create(input)
    }
}

extension SettableClock {
    package convenience init(frozenAt instant: Instant) {
        self.init(following: SystemClock())
        freeze(at: instant)
    }
}

extension FieldReader: ExpressibleByStringInterpolation {
    /// Fields like `title=Yoga&capacity=3`, with no escapes.
    package init(stringLiteral form: String) {
        self.init(
            form.split(separator: "&").map { pair in
                let name = pair.prefix { $0 != "=" }
                return JSON.Member(String(name), .string(String(pair.dropFirst(name.count + 1))))
            })
    }
}
