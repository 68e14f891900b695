import Domain
import TestSupport
import Testing

struct EventTests {
    let desk: TestDesk

    init() throws { desk = try TestDesk() }

    @Test(
        arguments: [
            (1, 1, true, nil), (1, 1, false, .notBookable), (1, 0, true, .full), (-1, 1, true, .started),
            (0, 1, true, .started),
            (-1, 0, false, .notBookable), (-1, 0, true, .full),
        ] as [(Int, Int, Bool, UnavailableReason?)])
    func theSelectionRule(seconds: Int, capacity: Int, isBookable: Bool, reason: UnavailableReason?)
        async throws
    {
        let event = try await desk.addEvent(in: .seconds(seconds), capacity: capacity, isBookable: isBookable)
        #expect(event.unavailableReason(at: .noon) == reason)
        #expect(event.isSelectable(at: .noon) == (reason == nil))
    }

    @Test func nextAvailableSkipsWhatIsNotSelectable() async throws {
        try await desk.addEvent(in: .hours(9))
        let answer = try await desk.addEvent(in: .hours(3))
        try await desk.addEvent(in: .hours(3))
        try await desk.addEvent(in: .hours(-1))
        try await desk.addEvent(in: .zero)
        try await desk.addEvent(in: .hours(1), isBookable: false)
        _ = try await desk.bookings.book(desk.addEvent(in: .hours(2)).id, ParticipantInput(name: "Guest"))
        #expect(try await desk.events.nextAvailable(in: DateWindow(), at: .noon) == answer)
        await #expect(throws: Refusal.noAvailableEvent) {
            try await desk.events.nextAvailable(in: DateWindow(before: answer.details.startDate), at: .noon)
        }
    }

    @Test func fortyRacingForThreeSeatsGetExactlyThree() async throws {
        let id = try await desk.addEvent(in: .hours(1), capacity: 3).id
        let seats = try await concurrently(40) {
            try? await desk.bookings.bookNextAvailable(
                in: DateWindow(), ParticipantInput(name: "Guest \($0)"))
        }
        #expect(seats.compactMap(\.self).count == 3)
        #expect(try await desk.events.find(id).participantCount == 3)
    }

    @Test func aListAndABookingAgreeOnWhichEmailsAreTheSame() async throws {
        let guests = ["\u{E9}@x.y", "e\u{301}@x.y"].map { ParticipantInput(name: "Guest", email: $0) }
        let id = try await desk.addEvent(in: .hours(1), capacity: 2).id
        for guest in guests { _ = try await desk.bookings.book(id, guest) }
        var input = EventInput()
        (input.startDate, input.capacity, input.participants) = (.value(.noon), .value(2), guests)
        #expect(try input.validated().participants.count == 2)
    }

    @Test func everyBadFieldIsNamed() {
        var input = EventInput()
        #expect(faults { try input.validated() } == ["capacity:required", "startDate:required"])
        (input.startDate, input.endDate, input.capacity) = (.value(.noon), .value(.noon), .value(2))
        input.participants = [
            .init(name: "", email: "a@b"), .init(name: "B", email: "A@B"), .init(name: "C", email: "c@"),
        ]
        #expect(
            faults { try input.validated() } == [
                "endDate:out_of_range", "participants:out_of_range", "participants[0].name:required",
                "participants[1].email:invalid",
                "participants[2].email:invalid",
            ])
    }
}
