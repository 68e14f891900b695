import Domain
import FrontdeskUseCases
import FrontdeskWire
import TestSupport
import Testing

/// Random bookings, closures, splits and edits of a course and a weekly class, and what must hold after each.
struct TermModelTests {
    @Test(arguments: StoreKind.all, [41, 42, 43]) func aTermStaysWholeAndEveryGuestKnowsIt(
        kind: StoreKind, seed: Int
    ) async throws {
        try await kind.withStore { store in
            var run = try await Run(TestDesk(store: store, hasNotices: true), seed: seed)
            for _ in 0..<60 {
                try await run.step()
                try await run.check()
            }
            #expect(run.lastWords.values.contains { $0.cause?.kind == .eventCancelled })
            #expect(run.previewedDateCount > 20)
        }
    }
}

private struct Run {
    static let courseLength = 5

    let desk: TestDesk
    var random: SeededRandom
    let course: ID
    /// The weekly class, and the series that splits have made of it.
    var weeklies: [ID]
    var lastWords: [ID: Message] = [:]
    var previewedDateCount = 0
    var now: Instant { desk.clock.now }

    init(_ desk: TestDesk, seed: Int) async throws {
        let shared = "capacity=3&isPublic=true&hasWaitlist=true&maxPartySize=2&cancelBefore=3d"
        self.desk = desk
        random = SeededRandom(seed: seed)
        course = try await desk.seriesEditor.create(
            SeriesInput(
                "startDate=2031-03-25T18:00&repeat=FREQ=WEEKLY;COUNT=\(Self.courseLength)&isCourse=true&\(shared)"
            )
        ).id
        weeklies = [
            try await desk.seriesEditor.create(
                SeriesInput("startDate=2031-03-06T18:00&repeat=FREQ=WEEKLY;COUNT=14&\(shared)")
            ).id
        ]
    }

    mutating func step() async throws {
        let series = random.pick([course, random.pick(weeklies)])
        let coming = try await desk.occurrences(of: series).filter {
            $0.details.startDate > now && $0.cancellation == nil
        }
        let parties = try await parties()
        switch random.int(0...19) {
        case 0...1: try await close()
        case 2:
            if let closure = try await desk.closures.list(PageRequest()).items.first {
                try await desk.closures.delete(closure.id)
            }
        case 3...5 where !coming.isEmpty: try await change(series, from: random.pick(coming))
        case 6 where !coming.isEmpty:
            let id = random.pick(coming).id
            try await comparing(desk.previews.effect(onEvent: id, of: nil)) {
                _ = try await $0.events.cancel(id, reason: nil)
            }
        case 7...8 where !parties.isEmpty: try? await desk.selfService.cancel(random.pick(parties).secret)
        case 9 where !parties.isEmpty:
            if let key = random.pick(parties).enrolment {
                try? await desk.enrolments.leave(.secret(key.secret), by: .guest)
            }
        case 10...11: try await desk.runJobs(at: now + .hours(random.int(30...90)))
        case 12 where !coming.isEmpty:
            _ = try? await desk.selfService.book(.event(random.pick(coming).id), party())
        default:
            let count = series == course ? nil : random.int(1...4)
            let booker = random.pick([Booker.guest, .guest, .staff(notifies: true)])
            let made = try? await desk.enrolments.enrol(party(), in: series, count: count, by: booker)
            let added = try await self.parties().count - parties.count
            try #require(added == (made == nil ? 0 : count ?? coming.count))
        }
    }

    private mutating func party() -> ParticipantInput {
        ParticipantInput(
            "name=n&email=\(random.int(1...9))@example.com&seats=\(random.int(1...2))&joinWaitlist=true",
            isNew: true)
    }

    private func parties() async throws -> [Participant] {
        try await desk.bookings.list(ParticipantFilter(), PageRequest(limit: 1000)).items
    }

    private mutating func close() async throws {
        let first = Day(now).adding(days: random.int(0...50))
        let input = ClosureInput("from=\(first)&through=\(first.adding(days: random.int(0...9)))&reason=Shut")
        try await comparing(desk.previews.effect(of: input)) { _ = try await $0.closures.create(input) }
    }

    private mutating func change(_ series: ID, from event: Event) async throws {
        let day = try #require(event.occurrence?.day)
        let patch = SeriesInput(
            random.pick([
                "startDate=\(day)T\(random.int(10...19)):00", "host=H\(random.int(1...3))",
                "capacity=\(random.int(3...5))",
            ]))
        guard let effect = try? await desk.previews.effect(onSeries: series, of: patch, from: day) else {
            return try #require(await (try? desk.seriesEditor.patch(series, patch, from: day)) == nil)
        }
        var later = series
        try await comparing(effect) { later = try await $0.seriesEditor.patch(series, patch, from: day).id }
        if later != series { weeklies.append(later) }
    }

    private mutating func comparing(_ effect: Effect, with change: (TestDesk) async throws -> Void)
        async throws
    {
        let before = Dictionary(uniqueKeysWithValues: try await desk.occurrences().map { ($0.id, $0) })
        let newest =
            try await desk.messages.list(MessageFilter(), PageRequest(limit: 1)).items.first?.id ?? .min
        try await change(desk)
        try await desk.runJobs(at: now)
        let after = try await desk.occurrences()
        let changed = after.filter {
            $0.details != before[$0.id]?.details || $0.attendance != before[$0.id]?.attendance
        }
        let staying = effect.dates.filter { $0.action != .deleted }.map(\.event)
        try #require(staying.map(\.details) == changed.map(\.details))
        try #require(staying.map(\.attendance) == changed.map(\.attendance))
        try #require(effect.deletedCount == Set(before.keys).subtracting(after.map(\.id)).count)
        let notices = try await desk.messages.list(MessageFilter(), PageRequest(limit: 500)).items.filter {
            $0.id > newest
        }
        try #require(effect.noticeCount == Set(notices.map(\.cause?.id)).count)
        previewedDateCount += effect.dates.count
    }

    mutating func check() async throws {
        // An hour lifts the limit on a mailbox.
        try await desk.runJobs(at: now + .hours(1))
        for notice in try await desk.deliver().flatMap(\.messages) {
            lastWords[try #require(notice.cause?.id)] = notice
        }
        let (events, parties) = try await (desk.occurrences(), parties())
        let closures = try await desk.closures.list(PageRequest()).items
        try #require(
            events.count { $0.occurrence?.seriesID == course && $0.cancellation == nil } == Self.courseLength)
        for event in events {
            let own = parties.filter { $0.eventID == event.id }
            try #require(
                own.filter { $0.status == .booked }.map(\.details).seatCount == event.attendance.seatCount)
            try #require(event.seatsLeft >= 0)
            guard event.details.startDate > now else { continue }
            try #require(
                event.cancellation != nil
                    || !closures.contains { $0.details.days.contains(Day(event.details.startDate)) })
            for party in own { try checkLastWord(to: party, of: event) }
        }
    }

    private func checkLastWord(to party: Participant, of event: Event) throws {
        let notice = try #require(lastWords[party.id])
        try #require((notice.cause?.kind == .eventCancelled) == (event.cancellation != nil))
        guard event.cancellation == nil else { return }
        let start = try #require(Zones.test(desk: "Europe/Berlin").desk).localTime(
            at: event.details.startDate)
        try #require(
            notice.envelope.title?.contains("\(start.day) \(start.description.dropFirst(11).prefix(5))")
                == true)
        try #require(notice.text.contains("Place on the waitlist") == (party.status == .waiting))
        try #require(
            party.status == .waiting
                || notice.text.firstMatch(of: /With: (\w+)/).map { String($0.1) } == event.details.host)
    }
}
