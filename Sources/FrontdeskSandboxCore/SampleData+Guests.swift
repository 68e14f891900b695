import Domain
import FrontdeskUseCases

extension SampleData {
    /// What a guest's page can show: classes that repeat, a full one with a waitlist, and one that is cancelled.
    func loadTimetable() async throws {
        let zone: Zone = context.zones.desk ?? .utc
        let today: Day = zone.localTime(at: context.clock.now).day
        func event(_ title: String, in days: Int, hour: Int, seats: Int, tag: String, _ description: String)
            -> EventInput
        {
            func time(minutes: Int) -> Patch<TypedDate> {
                .value(
                    .localTime(
                        LocalTime(
                            day: today.adding(days: days), timeOfDay: .seconds(60 * (60 * hour + minutes)))))
            }
            var input: EventInput = EventInput()
            input.title = .value(title)
            input.description = .value(description)
            input.tags = .value([tag])
            input.startDate = time(minutes: 0)
            input.endDate = time(minutes: 75)
            input.timeZone = .value(zone.name)
            input.locationName = .value("Studio 1")
            input.address = .value("1 Quay Street")
            input.capacity = .value(seats)
            input.maxPartySize = .value(2)
            input.isPublic = .value(true)
            input.hasWaitlist = .value(true)
            input.remindBefore = .value([LeadTime("1d")].compactMap(\.self))
            return input
        }

        for (template, rule) in [
            (
                event(
                    "Evening yoga", in: 1, hour: 18, seats: 12, tag: "Yoga",
                    "A slow class for all levels. Mats are provided."), "FREQ=DAILY;INTERVAL=3;COUNT=6"
            ),
            (
                event("Life drawing", in: 2, hour: 19, seats: 8, tag: "Art", "Bring paper and charcoal."),
                "FREQ=WEEKLY;COUNT=3"
            ),
        ] {
            var series: SeriesInput = SeriesInput()
            series.event = template
            series.rule = .value(try RecurrenceRule(parsing: rule))
            _ = try await Timetable(context: context).create(series)
        }

        let events: Events = Events(context: context)
        let full: Event = try await events.create(
            event("Wheel throwing", in: 2, hour: 10, seats: 2, tag: "Art", "Two wheels, one teacher."))
        for (number, seats) in [(1, 2), (2, 1), (3, 2)] {
            var party: ParticipantInput = ParticipantInput(
                name: "Guest \(number)", email: "guest\(number)@example.com")
            party.seats = .value(seats)
            party.joinsWaitlist = true
            _ = try await Guests(context: context).book(.event(full.id), party)
        }
        let cancelled: Event = try await events.create(
            event("Yoga in the park", in: 3, hour: 9, seats: 20, tag: "Yoga", "Meet at the gate."))
        _ = try await events.cancel(cancelled.id, reason: "A storm is forecast.")
    }
}
