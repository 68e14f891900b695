import Domain
import Foundation
import FrontdeskClient
import TestSupport
import Testing

func event(in hours: Int, capacity: Int = 1, _ more: String = "") -> String {
    #"{"startDate":"\#(Instant.noon + .hours(hours))","capacity":\#(capacity)\#(more)}"#
}

struct EventTests {
    /// The edit changes bytes that `String` takes for equal, and must not pass for one of the counts alone.
    @Test(arguments: StoreKind.all) func aSaveOfOnlyTheCountsLosesNoOtherChange(store: StoreKind) async throws
    {
        try await Studio.run(on: store) { studio in
            let event = try await studio.addClass("title=Caf%C3%A9", capacity: 2)
            try await studio.book(event)
            try await studio.staff("PATCH \(event)", "title=Cafe%CC%81")
            #expect(try await studio.staff("GET \(event)")["title"].utf8.count == 6)
            try await studio.book(event, as: "Bo")
            #expect(try await studio.staff("GET /events/next-available").status == 404)
        }
    }

    @Test(arguments: StoreKind.all) func nextAvailableSkipsWhatCannotBeBooked(store: StoreKind) async throws {
        try await TestService.run(on: store) { service in
            let desk = service.client
            let closed: [(Frontdesk.Event, Frontdesk.UnavailableReason?)] = try await [
                (desk.create(.init(in: -1)), .started), (desk.create(.init(in: 0)), .started),
                (desk.create(.init(in: 1) { $0.isBookable = false }), .notBookable),
                (desk.create(.init(in: 2), participants: [.init(name: "Guest")]), .full),
            ]
            for (event, reason) in closed {
                let refusal = try await problem { try await desk.book(.init(name: "Late"), into: event.id) }
                #expect(refusal?.summary == "409 event_not_selectable")
                #expect(refusal?.reason == reason)
            }
            #expect(
                try await problem { try await desk.nextAvailableEvent() }?.summary == "404 no_available_event"
            )
            let (later, sooner) = try await (desk.create(.init(in: 24)), desk.create(.init(in: 3)))
            #expect(try await desk.nextAvailableEvent() == sooner)
            #expect(try await desk.nextAvailableEvent(.init(from: .noon + 12 * 3600)) == later)
            var list = desk.events()
            list.pageSize = 2
            #expect(try await list.all().map(\.unavailableReason) == closed.map(\.1) + [nil, nil])
        }
    }

    @Test(arguments: StoreKind.all) func fortyClientsRacingForThreeSeatsGetExactlyThree(store: StoreKind)
        async throws
    {
        try await TestService.run(on: store) { service in
            let desk = service.client
            let event = try await desk.create(.init(in: 1, capacity: 3))
            let refusals = try await concurrently(40) { number in
                try await problem {
                    try await desk.book(.init(name: "\(number)"), intoNextAvailable: .init())
                }
            }
            #expect(refusals.compactMap { $0?.code } == Array(repeating: .noAvailableEvent, count: 37))
            #expect(try await desk.participants(ofEvent: event.id).all().count == 3)
        }
    }

    @Test(arguments: StoreKind.all) func bookingsAreNotLostByAccident(store: StoreKind) async throws {
        try await TestService.run(on: store) { service in
            let desk = service.client
            let (event, other) = try await (desk.create(.init(in: 1, capacity: 3)), desk.create(.init(in: 2)))
            let seat = try await desk.book(.init(name: "A", email: "a@example.com"), into: event.id)
            try await desk.book(.init(name: "B"), into: event.id)
            let again = Frontdesk.Participant.Details(name: "A", email: "A@Example.com")
            #expect(
                try await problem { try await desk.book(again, intoNextAvailable: .init()) }?.summary
                    == "409 already_booked")
            #expect(
                try await problem { try await desk.update(event) { $0.capacity = 1 } }?.summary
                    == "409 capacity_below_bookings")
            #expect(try await problem { try await desk.deleteEvent(event.id) }?.summary == "409 has_bookings")
            #expect(
                try await problem { try await desk.deleteParticipant(seat.id, ofEvent: other.id) }?.code
                    == .notFound)
            let refusals = try await concurrently(4) { _ in
                try await problem { try await desk.deleteParticipant(seat.id, ofEvent: event.id) }
            }
            #expect(refusals.compactMap { $0?.code } == [.notFound, .notFound, .notFound])
            #expect(try await desk.event(event.id).seatsLeft == 2)
            try await desk.deleteEvent(event.id, force: true)
        }
    }
}
