import Domain
import FrontdeskUseCases
import FrontdeskWire
import TestSupport
import Testing

/// A later start, with other zone files or another zone for the desk.
struct ZoneChangeTests {
    let before: TestDesk
    let series: Series

    init() async throws {
        before = try TestDesk()
        series = try await before.seriesEditor.create(
            SeriesInput("startDate=2031-06-03 18:00&capacity=2&repeat=weekly"))
    }

    @Test func occurrencesFollowNewRulesAndKeepTheirIDs() async throws {
        let old = try await before.occurrences()
        let after = TestDesk(store: before.context.store, zones: .test(rules: ["Europe/Berlin": "CET-1"]))
        #expect(try await after.seriesUpkeep.followZoneRules() == [])
        let new = try await after.occurrences()
        #expect(new.map(\.id) == old.map(\.id))
        #expect(Set(new.map { $0.details.startDate.description.suffix(9) }) == ["17:00:00Z"])
        #expect(
            try await after.seriesEditor.find(series.id).details.template.startDate
                == new.first?.details.startDate)
    }

    @Test func aNewZoneForTheDeskMovesNothing() async throws {
        let old = try await before.occurrences()
        let after = TestDesk(store: before.context.store, zones: .test(desk: "America/Los_Angeles"))
        _ = try await after.seriesUpkeep.followZoneRules()
        #expect(try await after.occurrences() == old)
    }

    @Test func aMissingZoneStopsOnlyWhatNeedsIt() async throws {
        let toDo = try await before.toDos.create(
            ToDoInput("title=A&dueDate=2031-06-03 18:00&repeat=daily&remindBefore=1h"))
        let after = TestDesk(store: before.context.store, zones: .onlyUTC)
        #expect(try await after.seriesUpkeep.followZoneRules() == ["Europe/Berlin"])
        let events = try await after.occurrences()
        _ = try await after.events.patch(
            events[0].id, EventInput("title=B&timeZone=Europe/Berlin", takesParticipants: false))
        try await after.events.delete(events[1].id)
        _ = try await after.toDos.patch(toDo.id, ToDoInput("title=B"))
        try await after.runJobs(at: .noon + .hours(24 * 200))
        #expect(try await after.occurrences().count == events.count - 1)
        #expect(try await after.messages.list(MessageFilter(), PageRequest()).items.count == 1)
        let refusal = await #expect(throws: Refusal.self) {
            try await after.toDos.patch(toDo.id, ToDoInput("completed=true"))
        }
        #expect("\(String(describing: refusal))".contains("Install tzdata"))

        before.clock.freeze(at: after.clock.now)
        _ = try await before.seriesUpkeep.followZoneRules()
        #expect(try await before.occurrences().count > events.count)
    }

    @Test func aSeriesMadeWhileTheClockWasAheadIsFilledInWhenItComesBack() async throws {
        try await before.runJobs(at: .noon + .hours(24 * 365))
        let late = try await before.seriesEditor.create(
            SeriesInput("startDate=2031-03-05 18:00&capacity=2&repeat=weekly"))
        try await before.runJobs(at: .noon)
        #expect(
            try await before.occurrences(of: late.id).first?.details.startDate
                == late.details.template.startDate)
    }

    @Test func aReminderFollowsTheDesksNewZone() async throws {
        _ = try await before.toDos.create(ToDoInput("title=A&dueDate=2031-03-20&remindBefore=0m"))
        let after = TestDesk(store: before.context.store, zones: .test(desk: "Pacific/Kiritimati"))
        try await after.runJobs(at: TypedDate(parsing: "2031-03-20 09:00+14:00").instant(in: nil))
        #expect(try await after.messages.list(MessageFilter(), PageRequest()).items.count == 1)
    }
}
