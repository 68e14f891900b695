import Domain
import Sandbox
import Service
import Storage
import UseCases

/// The use cases on a fresh store, with doubles for everything else.
package struct TestDesk: Sendable {
    package static let harbour = Coordinate(latitude: 53.5, longitude: 9.9)

    package let clock = SettableClock(frozenAt: .noon)
    package let sender = HoldingSender(mode: .hold)
    package let geocoder = ScriptedGeocoder(addresses: ["1 Harbour Road": harbour].compactMapValues(\.self))
    package let context: UseCaseContext

    package init(store: any Store) {
        context = UseCaseContext(store: store, clock: clock, ids: IDGenerator())
    }

    package init() throws { self.init(store: try SQLStore.open(.memory, for: .importing, log: .silent)) }

    package var channels: Channels { Channels(sender.channels) }
    package var messages: Messages { Messages(context: context, channels: channels) }
    package var toDos: ToDos { ToDos(context: context, geocoder: geocoder) }
    package var events: Events { Events(context: context) }
    package var bookings: Bookings { Bookings(context: context) }

    package func jobs(lease: Duration? = nil) -> JobQueue { JobQueue(context: context, leaseDuration: lease) }

    package func deliveries(delays: [Duration] = [], channels: Channels? = nil) -> Deliveries {
        Deliveries(
            context: context, channels: channels ?? self.channels,
            schedule: RetrySchedule(delays: delays) { 0 })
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
        (input.startDate, input.capacity, input.isBookable) = (
            .value(clock.now + wait), .value(capacity), .value(isBookable)
        )
        return try await events.create(input)
    }
}

extension SettableClock {
    package convenience init(frozenAt instant: Instant) {
        self.init(following: SystemClock())
        freeze(at: instant)
    }
}
