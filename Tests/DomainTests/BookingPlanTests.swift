import Domain
import TestSupport
import Testing

struct BookingPlanTests {
    let booked = party(2, seats: 2, .booked)
    let large = party(3, seats: 3, .waiting)
    let small = party(4, seats: 1, .waiting)
    let event: Event

    /// The event is full, and two parties wait.
    init() {
        var event = Event(
            metadata: metadata(1), details: Event.Details(startDate: .noon + .hours(1), capacity: 2),
            zones: .onlyUTC)
        for party in [booked, large, small] { event.attendance.add(party) }
        self.event = event
    }

    @Test func aCancellationGivesItsSeatsToThePartiesThatFit() {
        let plan = BookingPlan(
            cancelling: Booking(party: booked, event: event), as: .early, waitlist: [large, small],
            by: .guest, at: .noon)
        #expect(plan.steps.map(\.party.id) == [booked.id, small.id])
        #expect(plan.steps.map(\.action) == [.remove, .update(from: small)])
        #expect(plan.steps.map(\.notice) == [.bookingCancelled, .bookingPromoted])
        #expect(plan.trigger == .guest)
        #expect(plan.event.attendance == Attendance(seatCount: 1, waitingCount: 1))
    }

    @Test func staffWhoNotifyNobodyStillNotifyThePromoted() {
        let plan = BookingPlan(
            cancelling: Booking(party: booked, event: event), as: nil, waitlist: [large, small],
            by: .staff(notifies: false), at: .noon)
        #expect(plan.steps.map(\.notice) == [nil, .bookingPromoted])
    }

    @Test func aWaitingPartyThatShrinksToFitIsPromotedInOneStep() throws {
        var roomy = event
        roomy.attendance.remove(booked)
        var details = large.details
        details.seats = 2
        let plan = try BookingPlan(
            changing: Booking(party: large, event: roomy), to: details, waitlist: [large, small], by: .guest,
            at: .noon)
        #expect(plan.steps.map(\.action) == [.update(from: large)])
        #expect(plan.steps.map(\.party.status) == [.booked])
        #expect(plan.steps.map(\.notice) == [.bookingPromoted])
    }

    @Test func aCheckInTouchesNeitherTheEventNorAMailbox() throws {
        var details = booked.details
        details.isCheckedIn = true
        let plan = try BookingPlan(
            changing: Booking(party: booked, event: event), to: details, waitlist: [],
            by: .staff(notifies: true), at: .noon)
        #expect(!plan.savesEvent)
        #expect(plan.steps.map(\.notice) == [nil])
    }

    @Test func aMoveToALargerRoomIsBroadcastAndPromotes() {
        var details = event.details
        details.locationName = "Hall"
        details.capacity = 5
        let edit = EventEdit(event, to: details, occurrence: nil)
        let plan = BookingPlan(edit, waitlist: [large, small], notifying: true, zones: .onlyUTC, at: .noon)
        #expect(plan.broadcast == .eventMoved)
        #expect(plan.steps.map(\.party.id) == [large.id])
    }
}

private func party(_ number: Int, seats: Int, _ status: Participant.Status) -> Participant {
    Participant(
        metadata: metadata(number), eventID: metadata(1).id, name: "Guest", seats: seats, status: status)
}
