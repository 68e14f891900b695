import Domain
import FrontdeskStorage

/// Books several dates of a series, and gives them up, each in one write.
package struct Enrolments: Sendable {
    /// Staff know an enrolment by its id, and its guest by its secret.
    package enum Handle: Sendable {
        case id(ID)
        case secret(BookingSecret)
    }

    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    package func enrol(
        _ input: ParticipantInput, in seriesID: ID, count: Int?, from: Instant? = nil, by booker: Booker,
        _ conditions: Conditions = Conditions()
    ) async throws -> Enrolment {
        let party =
            try booker == .guest
            ? input.validatedForGuest(questions: context.questions)
            : input.validatedForStaff(isWalkIn: false, questions: context.questions)
        let request = EnrolmentRequest(party, count: count, from: from, by: booker)
        return try await context.write { records in
            let id = try conditions.once(in: records) {
                let series = try records.stored.series.find(seriesID).found()
                guard booker != .guest || series.details.template.isPublic else {
                    throw Refusal.notFound(.series)
                }
                let key = Enrolment.Key(id: records.newID())
                let plans = try request.plans(
                    in: series, upcoming: records.stored.events.upcoming(in: seriesID, at: records.now),
                    as: key,
                    questions: records.questions, at: records.now, newMetadata: records.newMetadata)
                if booker != .guest {
                    try Bookings.requireNew(party.details, onDates: plans.map(\.event.id), records)
                }
                for plan in plans { try PlanWriter(records).write(plan) }
                return key.id
            }
            let enrolment = try records.stored.enrolment(.id(id))
            // Once staff have given it to another address, its secret is no longer this guest's.
            guard
                booker != .guest || enrolment.bookings.first?.party.details.emailKey == party.details.emailKey
            else {
                throw Refusal.notFound(.participant)
            }
            return enrolment
        }
    }

    package func find(_ handle: Handle, until limit: ReadLimit = .none) async throws -> Enrolment {
        let lane: ReadLane = if case .secret = handle { .guests } else { .lists }
        return try await context.store.read(in: lane, until: limit) { try $0.enrolment(handle) }
    }

    /// Gives up the dates that have not started. As with one booking, only a guest's own doing leaves a trace.
    package func leave(_ handle: Handle, by booker: Booker, _ conditions: Conditions = Conditions())
        async throws
    {
        try await context.write { records in
            let enrolment = try records.stored.enrolment(handle)
            try conditions.check(revision: enrolment.revision)
            let dates = enrolment.datesToLeave(at: records.now)
            guard !dates.isEmpty else { throw Refusal.eventNotSelectable(.started) }
            let writer = PlanWriter(records)
            var plans: [BookingPlan] = []
            for (booking, kind) in dates {
                // After a move two of them can be at one event, so each is read as the one before has left it.
                let plan = try records.stored.plan(
                    cancelling: records.stored.participants.booking(booking.id).found(),
                    as: booker == .guest ? kind : nil, by: booker, at: records.now)
                try writer.write(plan)
                plans.append(plan)
            }
            try writer.promoteInCourse(after: plans)
        }
    }
}

extension Transaction {
    fileprivate func enrolment(_ handle: Enrolments.Handle) throws -> Enrolment {
        let found =
            switch handle {
            case .id(let id): try participants.enrolment(id)
            case .secret(let secret): try participants.enrolment(secret)
            }
        guard let found else { throw Refusal.notFound(.participant) }
        return found
    }
}
