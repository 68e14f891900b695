import Domain
import TestSupport
import Testing

struct EventTests {
    @Test(
        arguments: [
            (1, 1, true, nil), (1, 1, false, .notBookable), (1, 0, true, .full), (-1, 1, true, .started),
            (0, 1, true, .started),
            (-1, 0, false, .notBookable), (-1, 0, true, .full),
        ] as [(Int, Int, Bool, UnavailableReason?)])
    func theSelectionRule(seconds: Int, capacity: Int, isBookable: Bool, reason: UnavailableReason?) {
        let event = Event(
            metadata: metadata(1),
            details: Event.Details(
                startDate: .noon + .seconds(seconds), capacity: capacity, isBookable: isBookable))
        #expect(event.unavailableReason(at: .noon) == reason)
        #expect(event.isSelectable(at: .noon) == (reason == nil))
    }

    @Test func everyBadFieldIsNamed() {
        var input = EventInput()
        #expect(
            faults { try input.validated(zones: .onlyUTC) } == ["capacity:required", "startDate:required"])
        input.startDate = .value(.instant(.noon))
        input.endDate = .value(.instant(.noon))
        input.fields = ["capacity": .number(2)]
        input.participants = [
            .init(name: "", email: "a@b.example"), .init(name: "B", email: "A@B.example"),
            .init(name: "C", email: "c@"),
        ]
        #expect(
            faults { try input.validated(zones: .onlyUTC) } == [
                "endDate:out_of_range", "participants:out_of_range", "participants[0].name:required",
                "participants[1].email:invalid",
                "participants[2].email:invalid",
            ])
    }
}
