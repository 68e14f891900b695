import Domain
import FrontdeskStorage

/// What anyone can do with public events, and with a booking whose secret they hold.
package struct SelfService: Sendable {
    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    package func event(_ id: ID) async throws -> Event {
        try await context.lookUp(in: .guests) { try $0.events.find(id).found().requirePublic() }
    }

    package func events(
        _ filter: EventFilter, at now: Instant, _ page: PageRequest, until limit: ReadLimit = .none
    ) async throws -> Page<Event> {
        try await Events(context: context).list(filter.forGuests, at: now, page, until: limit)
    }

    package func nextAvailable(_ filter: EventFilter, at now: Instant, until limit: ReadLimit = .none)
        async throws -> Event
    {
        try await Events(context: context).nextAvailable(filter.forGuests, at: now, until: limit)
    }

    package func series(_ id: ID, at now: Instant, until limit: ReadLimit = .none) async throws
        -> PublicSeries
    {
        try await context.store.read(in: .guests, until: limit) { stored in
            let series = try stored.series.find(id).found()
            let window = DateWindow(from: series.details.isCourse ? nil : now)
            return try PublicSeries(series, events: stored.events.dates(of: id, in: window), at: now)
        }
    }

    package func facets(until limit: ReadLimit = .none) async throws -> EventFacets {
        try await Events(context: context).facets(forGuests: true, until: limit)
    }

    /// Those that are not over.
    package func closures(_ page: PageRequest, until limit: ReadLimit = .none) async throws -> Page<Closure> {
        let today = context.today
        return try await context.store.read(in: .guests, until: limit) {
            try $0.closures.list(endingOnOrAfter: today, page)
        }
    }

    package func feed(tags: [String]) -> CalendarFeed {
        CalendarFeed(
            FeedFilter(kinds: [.event], tags: tags), isForGuests: true, context: context)
    }

    /// An address that a guest types proves nothing, so one that is booked already is taken like any other.
    package func book(
        _ choice: EventChoice, _ input: ParticipantInput, until limit: ReadLimit = .none,
        _ conditions: Conditions = Conditions()
    ) async throws -> Booking {
        let request = try input.validatedForGuest(questions: context.questions)
        let choice: EventChoice =
            if case .nextAvailable(let filter) = choice { .nextAvailable(filter.forGuests) } else { choice }
        return try await choice.write(for: request, in: context, until: limit) { records, chosen in
            // Once staff have given the booking to another address, its secret is no longer this guest's.
            func find(_ id: ID) throws -> Booking? {
                let booking = try records.stored.participants.booking(id)
                return booking?.party.details.emailKey == request.details.emailKey ? booking : nil
            }
            return try conditions.once(in: records, find: find) {
                let event = try chosen().requirePublic()
                try event.requireOutsideCourses()
                let request = try request.checked(
                    forGuestAt: event, questions: records.questions, at: records.now)
                let plan = try BookingPlan(booking: request, as: records.newMetadata(), on: event, by: .guest)
                return try PlanWriter(records).booking(after: plan)
            }
        }
    }

    package func booking(_ secret: BookingSecret) async throws -> Booking {
        try await context.lookUp(in: .guests) { try $0.participants.booking(secret).found() }
    }

    package func patch(
        _ secret: BookingSecret, _ input: ParticipantInput, _ conditions: Conditions = Conditions()
    ) async throws -> Booking {
        try await context.write { records in
            let booking = try conditions.check(
                records.stored.participants.booking(secret), at: records.now)
            let details = try booking.details(after: input, at: records.now)
            let plan = try records.stored.plan(changing: booking, to: details, by: .guest, at: records.now)
            return try PlanWriter(records).booking(after: plan)
        }
    }

    package func cancel(_ secret: BookingSecret, _ conditions: Conditions = Conditions()) async throws {
        try await context.write { records in
            let booking = try conditions.check(
                records.stored.participants.booking(secret), at: records.now)
            try booking.requireChangeable(at: records.now)
            let plan = try records.stored.plan(
                cancelling: booking, as: booking.kindOfCancellation(at: records.now), by: .guest,
                at: records.now)
            try PlanWriter(records).carryOut(plan)
        }
    }

    /// A booking that is there already stays as it is.
    package func move(
        _ secret: BookingSecret, to targetID: ID, adding answers: AnswerPatch = AnswerPatch(),
        _ conditions: Conditions = Conditions()
    ) async throws -> Booking {
        try await context.write { records in
            try conditions.once(in: records, find: { _ in try records.stored.participants.booking(secret) }) {
                let booking = try conditions.check(
                    records.stored.participants.booking(secret), at: records.now)
                guard targetID != booking.event.id else { return booking }
                let target = try records.stored.events.find(targetID).found().requirePublic()
                let request = try booking.request(
                    toMoveTo: target, adding: answers, questions: records.questions, at: records.now)
                return try PlanWriter(records).move(booking, to: target, request, by: .guest)
            }
        }
    }
}

extension Event {
    fileprivate func requirePublic() throws(Refusal) -> Event {
        guard details.isPublic else { throw .notFound(.event) }
        return self
    }
}

extension EventFilter {
    fileprivate var forGuests: EventFilter {
        var filter = self
        filter.isForGuests = true
        return filter
    }
}
