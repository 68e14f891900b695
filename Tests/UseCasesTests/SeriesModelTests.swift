import Domain
import FrontdeskUseCases
import FrontdeskWire
import TestSupport
import Testing

/// Random edits, bookings and clock steps, against a timetable that is worked out day by day.
struct SeriesModelTests {
    @Test(arguments: StoreKind.all, [21, 22]) func occurrencesFollowTheirSeries(kind: StoreKind, seed: Int)
        async throws
    {
        try await kind.withStore { store in
            var run = try await Run(desk: TestDesk(store: store), random: SeededRandom(seed: seed))
            try await run.check()
            for _ in 0..<150 {
                try await run.step()
                try await run.check()
            }
            #expect(run.seen == ["refused", "detached", "started", "own title", "own time", "deleted"])
        }
    }
}

private struct Run {
    struct Slot {
        var id: ID?
        var title: String
        var start: Instant
        var hasOwnTitle = false
        var hasOwnTime = false
    }

    let desk: TestDesk
    var random: SeededRandom
    let zone: Zone
    let id: ID
    let firstDay = Day(.noon)
    var (title, hour, interval, capacity) = ("a", 18, 7, 2)
    var slots: [Day: Slot] = [:]
    var deletedDays: Set<Day> = []
    var detached: Set<ID> = []
    var seats: [ID: [ID]] = [:]
    var seen: Set<String> = []

    var now: Instant { desk.clock.now }

    init(desk: TestDesk, random: SeededRandom) async throws {
        (self.desk, self.random, zone) = (desk, random, try #require(desk.context.zones.desk))
        id = try await desk.seriesEditor.create(
            SeriesInput("title=a&startDate=2031-03-04 18:00&capacity=2&repeat=weekly")
        ).id
        follow()
    }

    func start(on day: Day) -> Instant { zone.instant(at: LocalTime(day: day, timeOfDay: .hours(hour))) }

    func isInRule(_ day: Day) -> Bool {
        (day.number - firstDay.number).isMultiple(of: interval) && !deletedDays.contains(day)
    }

    mutating func follow() {
        for (day, slot) in slots where slot.start > now {
            guard isInRule(day) else {
                if let id = slot.id, seats[id] != nil { detached.insert(id) }
                slots[day] = nil
                continue
            }
            var slot = slot
            if !slot.hasOwnTitle { slot.title = title }
            if !slot.hasOwnTime, start(on: day) > now { slot.start = start(on: day) }
            slots[day] = slot
        }
        let end = max(now, start(on: firstDay)) + .hours(366 * 24)
        for day in (-1...368).map(Day(now).adding) where day >= firstDay && slots[day] == nil && isInRule(day)
        {
            if start(on: day) > now, start(on: day) < end {
                slots[day] = Slot(title: title, start: start(on: day))
            }
        }
    }

    mutating func step() async throws {
        let day = random.pick(Array(slots.filter { $0.value.start > now }.keys.sorted().prefix(4)))
        let (slot, eventID) = try (#require(slots[day]), #require(slots[day]?.id))
        switch random.int(0...8) {
        case 0, 1:
            try await desk.runJobs(at: now + .hours(random.pick([1, 5, 9, 30, 200])))
            follow()
        case 2, 3: try await editSeries()
        case 4, 5:
            guard seats[eventID, default: []].count < capacity else { return }
            seats[eventID, default: []].append(
                try await desk.bookings.book(.event(eventID), ParticipantInput(name: "n")).id)
        case 6:
            let new = random.pick(["a", "b", "c"])
            _ = try await desk.events.patch(eventID, EventInput("title=\(new)", takesParticipants: false))
            if new != slot.title {
                slots[day] = Slot(
                    id: eventID, title: new, start: slot.start, hasOwnTitle: new != title,
                    hasOwnTime: slot.hasOwnTime)
            }
        case 7:
            let new = slot.start + .hours(random.pick([-30, 1, 50]))
            _ = try await desk.events.patch(eventID, EventInput("startDate=\(new)", takesParticipants: false))
            slots[day] = Slot(
                id: eventID, title: slot.title, start: new, hasOwnTitle: slot.hasOwnTitle,
                hasOwnTime: new != start(on: day))
        default:
            try await desk.events.delete(eventID, force: true)
            (slots[day], seats[eventID]) = (nil, nil)
            deletedDays.insert(day)
            follow()
        }
    }

    private mutating func editSeries() async throws {
        let new = (
            random.pick(["a", "b"]), random.pick([2, 9, 18, 23]), random.pick([5, 7, 7, 14]),
            random.pick([0, 2, 2, 2])
        )
        let input = SeriesInput(
            "title=\(new.0)&startDate=\(LocalTime(day: firstDay, timeOfDay: .hours(new.1)))&repeat=FREQ=DAILY;INTERVAL=\(new.2)&capacity=\(new.3)"
        )
        let isRefused = slots.contains { day, slot in
            slot.start > now && (day.number - firstDay.number).isMultiple(of: new.2)
                && slot.id.flatMap { seats[$0] }?.count ?? 0 > new.3
        }
        try #require((try? await desk.seriesEditor.patch(id, input)) == nil ? isRefused : !isRefused)
        if isRefused { seen.insert("refused") } else { (title, hour, interval, capacity) = new }
        follow()
    }

    mutating func check() async throws {
        let events = try await desk.occurrences()
        let attached = events.compactMap { event in event.occurrence.map { (day: $0.day, event: event) } }
        try #require(attached.map(\.day).sorted() == slots.keys.sorted())
        for (day, event) in attached {
            let slot = try #require(slots[day])
            try #require(
                (event.id, event.details.title, event.details.startDate) == (
                    slot.id ?? event.id, slot.title, slot.start
                ))
            slots[day]?.id = event.id
            let states = [
                "started": slot.start <= now, "own title": slot.hasOwnTitle, "own time": slot.hasOwnTime,
            ]
            seen.formUnion(states.filter(\.value).keys)
        }
        try #require(
            Set(events.filter { $0.occurrence == nil && !$0.details.isBookable }.map(\.id)) == detached)
        try #require(events.count == attached.count + detached.count)
        for (eventID, ids) in seats {
            try #require(
                try await desk.bookings.list(ParticipantFilter(eventID: eventID), PageRequest()).items.map(
                    \.id) == ids)
        }
        if !detached.isEmpty { seen.insert("detached") }
        if !deletedDays.isEmpty { seen.insert("deleted") }
    }
}
