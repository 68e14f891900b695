import Domain
import FrontdeskUseCases
import TestSupport
import Testing

/// What follows when staff correct a person or a rule after guests have been told.
struct CorrectionTests {
    static let questions =
        #"{"questions":[{"name":"phone","label":"Phone","type":"phone"},{"name":"health","label":"Health"}]}"#

    @Test(arguments: StoreKind.all) func twoCorrectionsLoseNothingAndLeaveNoGuestBehind(store: StoreKind)
        async throws
    {
        try await Studio.run(on: store) { studio in
            try await studio.staff("PATCH /settings", Self.questions)
            let party = try await studio.participant(
                studio.book(studio.addClass(), as: "Adda", "answers.phone=55501&note=knee"))
            let corrected = try await studio.staff("PATCH \(party)", "email=ada@example.com&name=Ada")
            #expect([corrected["note"], corrected["answers.0.value"]] == ["knee", "55501"])
            try await studio.staff("DELETE /participants?email=ada@example.com")
            #expect(try await !studio.export().contains(/(?i)adda@|"55501"/))
        }
    }

    @Test func anAnswerThatHasDifferedIsAskedAnew() async throws {
        try await Studio.run { studio in
            try await studio.staff("PATCH /settings", Self.questions)
            let event = try await studio.addClass()
            try await studio.book(event, as: "Ada", "answers.phone=111&answers.health=asthma")
            #expect(try await studio.guest("GET \(studio.ownPage())")["answers.health"] == "asthma")
            try await studio.book(event, as: "Ada", "answers.phone=666&answers.health=none")
            let answers = try await studio.guest("GET \(studio.ownPage())")["answers"]
            #expect(answers == #"{"phone":"111"}"#)
        }
    }

    @Test(arguments: StoreKind.all) func aCorrectedAddressGetsWhatWaitsAndErasureFindsTheRest(
        store: StoreKind
    ) async throws {
        try await Studio.run(on: store) { studio in
            let guest = try await studio.staff.create("/guests", "email=typo@example.com")
            let waiting = try await studio.staff.create(
                "/messages", "to=typo@example.com&channel=mail&text=Code&sendAt=2032-01-01T00:00Z")
            try await studio.staff.create("/messages", "to=typo@example.com&channel=inbox&text=Injury")
            let toDo = try await studio.staff.create(
                "/todos",
                "title=A&dueDate=2032-01-01&remindBefore=1d&remindChannel=mail&remindTo=typo@example.com")
            try await studio.staff("PATCH \(guest)", "email=ada@example.com")
            #expect(try await studio.staff("GET \(waiting)")["to"] == "ada@example.com")
            #expect(try await studio.staff("GET \(toDo)")["remindTo"] == "ada@example.com")
            try await studio.staff("DELETE \(guest)")
            #expect(try await !studio.export().contains(/typo|ada@|Injury/))
        }
    }

    @Test func aNewTimeForCancellingIsTold() async throws {
        try await Studio.run { studio in
            let event = try await studio.addClass("cancelBefore=1h")
            try await studio.book(event)
            try await studio.staff("PATCH \(event)", "cancelBefore=3d")
            #expect(try await studio.notices().at("1.text").contains(/Free cancellation until: Saturday/))
        }
    }

    @Test func onlyWhoHasMissedTheStartIsANoShow() async throws {
        try await Studio.run { studio in
            let party = try await studio.participant(studio.book(studio.addClass()))
            #expect(
                try await studio.staff("POST \(party)/cancel", "kind=no_show")["detail"].contains(
                    "not started"))
            try studio.setClock(to: "2031-04-01T16:00Z")
            try await studio.staff("PATCH \(party)", "isCheckedIn=true")
            #expect(
                try await studio.staff("POST \(party)/cancel", "kind=no_show")["detail"].contains(
                    "checked in"))
        }
    }

    @Test func aCancellationThatWaitsIsDroppedOnceItsPartyHasMoved() async throws {
        try await StoreKind.memory.withStore { store in
            let desk = TestDesk(store: store, hasNotices: true)
            let (old, new) = try await (desk.addEvent(in: .hours(5)), desk.addEvent(in: .hours(9)))
            let party = try await desk.bookings.book(
                .event(old.id), ParticipantInput(name: "A", email: "a@example.com"))
            _ = try await desk.events.cancel(old.id, reason: nil)
            _ = try await desk.bookings.move(party.id, in: old.id, to: new.id)
            #expect(try await desk.deliver().flatMap(\.messages).map(\.cause?.kind) == [.bookingMoved])
        }
    }

    @Test(arguments: StoreKind.all) func erasureFindsAMessageAfterTwoNewAddresses(store: StoreKind)
        async throws
    {
        try await Studio.run(on: store) { studio in
            let guest = try await studio.staff.create("/guests", "email=a@example.com")
            try await studio.staff.create("/messages", "to=a@example.com&channel=inbox&text=Injury")
            for address in ["b@example.com", "c@example.com"] {
                try await studio.staff("PATCH \(guest)", "email=\(address)")
            }
            #expect(try await studio.export().contains(#""guestKey":"c@example.com""#))
            try await studio.staff("DELETE \(guest)")
            #expect(try await !studio.export().contains("Injury"))
        }
    }

    @Test(arguments: StoreKind.all) func erasureFindsTheNoticesOfAMistypedAddressOnceItsBookingHasGone(
        store: StoreKind
    ) async throws {
        try await Studio.run(on: store) { studio in
            let party = try await studio.participant(studio.book(studio.addClass(), as: "Adda"))
            #expect(try await studio.notices(to: "Adda").each("to") == ["adda@example.com"])
            try await studio.staff("PATCH \(party)", "email=ada@example.com")
            try await studio.staff("DELETE \(party)")
            try await studio.staff("DELETE /participants?email=ada@example.com")
            #expect(try await !studio.export().contains(/(?i)adda@/))
        }
    }
}
