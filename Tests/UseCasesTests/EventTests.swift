import Domain
import TestSupport
import Testing

struct EventTests {
    let desk: TestDesk

    init() throws { desk = try TestDesk() }

    @Test func nextAvailableSkipsWhatIsNotSelectable() async throws {
        try await desk.addEvent(in: .hours(9))
        let answer = try await desk.addEvent(in: .hours(3))
        try await desk.addEvent(in: .hours(3))
        try await desk.addEvent(in: .hours(-1))
        try await desk.addEvent(in: .zero)
        try await desk.addEvent(in: .hours(1), isBookable: false)
        _ = try await desk.bookings.book(
            .event(desk.addEvent(in: .hours(2)).id), ParticipantInput(name: "Guest"))
        #expect(try await desk.events.nextAvailable(EventFilter(start: DateWindow()), at: .noon) == answer)
        await #expect(throws: Refusal.noAvailableEvent) {
            try await desk.events.nextAvailable(
                EventFilter(start: DateWindow(before: answer.details.startDate)), at: .noon)
        }
    }

    @Test func fortyRacingForThreeSeatsGetExactlyThree() async throws {
        let id = try await desk.addEvent(in: .hours(1), capacity: 3).id
        let seats = try await concurrently(40) {
            try? await desk.bookings.book(
                .nextAvailable(EventFilter()), ParticipantInput(name: "Guest \($0)"))
        }
        #expect(seats.compactMap(\.self).count == 3)
        #expect(try await desk.events.find(id).attendance.seatCount == 3)
    }

    @Test func aListAndABookingAgreeOnWhichEmailsAreTheSame() async throws {
        let guests = ["\u{E9}@example.com", "e\u{301}@example.com"].map {
            ParticipantInput(name: "Guest", email: $0)
        }
        let id = try await desk.addEvent(in: .hours(1), capacity: 2).id
        for guest in guests { _ = try await desk.bookings.book(.event(id), guest) }
        var input = EventInput()
        input.startDate = .value(.instant(.noon))
        input.fields.set("capacity", to: .number(2))
        input.participants = guests
        #expect(try input.validated(zones: .onlyUTC).participants.count == 2)
    }
}
