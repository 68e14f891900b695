import Domain
import FrontdeskService
import FrontdeskUseCases
import FrontdeskWire
import TestSupport
import Testing

/// The clock jumps a year ahead, and back.
struct ClockJumpTests {
    let yearAhead = Instant.noon + .hours(366 * 24)

    func bookedEvent(on desk: TestDesk) async throws -> Event {
        let event = try await desk.events.create(
            EventInput("startDate=2031-04-01T09:00Z&capacity=1&remindBefore=1h", takesParticipants: false))
        _ = try await desk.bookings.book(
            .event(event.id), ParticipantInput(name: "A", email: "a@example.com"), notifying: false)
        return event
    }

    @Test(arguments: StoreKind.all) func retentionGoesByTheTimeThatHasReallyPassed(kind: StoreKind)
        async throws
    {
        try await kind.withStore { store in
            let desk = TestDesk(store: store)
            _ = try await bookedEvent(on: desk)
            try await desk.send("Kept") { $0.channel = .value("inbox") }
            let system = SystemClock { desk.clock.now }
            var stored = Desk.Stored()
            stored.settings.details.messageLifetime = .hours(24)
            stored.settings.details.guestLifetime = .hours(24)
            let context = UseCaseContext(store: store, clock: system, ids: IDGenerator(), stored: stored) {
                Desk($0, zones: .onlyUTC, notices: desk.context.notices)
            }

            desk.clock.freeze(at: yearAhead)
            try await Sweeper(context: context).step()
            #expect(try await desk.bookings.list(ParticipantFilter(), PageRequest()).items.count == 1)
            #expect(try await desk.messages.list(MessageFilter(), PageRequest()).items.count == 1)
        }
    }

    @Test(arguments: StoreKind.all, [false, true]) func remindersThatLieAheadAgainAreSent(
        kind: StoreKind, restarts: Bool
    ) async throws {
        try await kind.withStore { store in
            var desk = TestDesk(store: store, hasNotices: true)
            let event = try await bookedEvent(on: desk)
            _ = try await desk.toDos.create(ToDoInput("title=A&dueDate=2031-04-01T09:00Z&remindBefore=1h"))
            try await desk.runJobs(at: yearAhead)
            let early = try await desk.messages.list(MessageFilter(), PageRequest()).items

            if restarts { desk = TestDesk(store: store, hasNotices: true) }
            try await desk.runJobs(at: .noon)
            try await desk.runJobs(at: event.details.startDate - .hours(1))
            let onTime = try await desk.messages.list(MessageFilter(), PageRequest()).items.dropLast(
                early.count)
            #expect(Set(onTime.map(\.cause?.kind)) == [.eventReminder, .toDoReminder])
        }
    }
}
