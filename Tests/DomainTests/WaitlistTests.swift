import Domain
import TestSupport
import Testing

struct WaitlistTests {
    func event(seatsLeft: Int, waitingCount: Int) -> Event {
        var details = Event.Details(startDate: .noon + .hours(1), capacity: 10)
        details.hasWaitlist = true
        var event = Event(metadata: metadata(1), details: details, seatCount: 10 - seatsLeft)
        event.attendance.waitingCount = waitingCount
        return event
    }

    @Test(arguments: [(0, [2, 1]), (1, [])])
    func aPartyThatDoesNotFitLetsSmallerOnesByUntilTheStart(hours: Int, promoted: [Int]) {
        var event = event(seatsLeft: 3, waitingCount: 5)
        let waiting = zip(2..., [4, 2, 2, 1, 1]).map {
            Participant(metadata: metadata($0), eventID: event.id, name: "n", seats: $1, status: .waiting)
        }
        let edit = EventEdit(event, to: event.details, occurrence: nil)
        let plan = BookingPlan(
            edit, waitlist: waiting, notifying: true, zones: .onlyUTC, at: .noon + .hours(hours))
        #expect(plan.steps.map(\.party.details.seats) == promoted)
        event = plan.event
        #expect(event.attendance.waitingCount == 5 - promoted.count)
    }

    @Test func aPartyThatCouldNeverFitDoesNotWait() throws {
        var full = event(seatsLeft: 0, waitingCount: 1)
        var input = ParticipantInput(name: "n")
        input.joinsWaitlist = true
        input.fields.set("seats", to: .number(11))
        #expect(throws: Refusal.notEnoughSeats(seatsLeft: 0)) {
            try full.admission(of: input.validatedForStaff(isWalkIn: false, questions: []), at: .noon)
        }
        var party = Participant(metadata: metadata(2), eventID: full.id, name: "n", status: .waiting)
        try full.resize(&party, to: 10)
        #expect(throws: Refusal.notEnoughSeats(seatsLeft: 0)) { try full.resize(&party, to: 11) }
    }

    @Test func aWaitlistHasAnEnd() throws {
        var input = ParticipantInput(name: "n")
        input.joinsWaitlist = true
        let request = try input.validatedForStaff(isWalkIn: false, questions: [])
        #expect(try event(seatsLeft: 0, waitingCount: 999).admission(of: request, at: .noon) == .waiting)
        #expect(throws: Refusal.waitlistFull) {
            try event(seatsLeft: 0, waitingCount: 1000).admission(of: request, at: .noon)
        }
        #expect(try event(seatsLeft: 1, waitingCount: 1000).admission(of: request, at: .noon) == .booked)
    }
}
