import Domain
import Foundation
import TestSupport
import Testing

/// Catches a property that has been declared, and has not reached its other places.
struct FieldTableTests {
    func propertiesOutsideTheTable<Details: FieldTable>(of _: Details.Type) -> Set<String> {
        Set(Mirror(reflecting: Details.blank).children.compactMap(\.label)).subtracting(
            Details.fields.map(\.name.description))
    }

    @Test func everyPropertyHasItsLineInTheTable() {
        #expect(propertiesOutsideTheTable(of: Event.Details.self) == [])
        #expect(propertiesOutsideTheTable(of: Participant.Details.self) == ["answers"])
        #expect(propertiesOutsideTheTable(of: Guest.Details.self) == [])
        #expect(propertiesOutsideTheTable(of: Envelope.self) == [])
        #expect(propertiesOutsideTheTable(of: Token.Details.self) == ["scopes", "feed"])
        #expect(
            propertiesOutsideTheTable(of: ToDo.Details.self) == [
                "isCompleted", "reminders", "dueDate", "coordinate", "order", "rule", "repeatFrom",
            ])
    }

    @Test func theStaffPageKnowsEveryFieldOfAnEvent() throws {
        let folder = projectFolder + "/Sources/WebPages"
        let scripts = try FileManager.default.subpathsOfDirectory(atPath: folder).filter {
            $0.hasSuffix(".js") && $0.contains("event")
        }
        let words = try Set(
            scripts.flatMap { try text(of: "\(folder)/\($0)").split { !$0.isLetter } }.map(String.init))
        #expect(Set(Event.Details.fields.map(\.name.description)).subtracting(words) == [])
    }

    @Test func nullRestoresADefaultAndCannotClearWhatIsRequired() throws {
        var old = Event.Details(startDate: .noon, capacity: 3, isBookable: false)
        old.maxPartySize = 2
        old.title = "Yoga"
        var input = EventInput()
        input.fields = ["isBookable": .flag(nil), "maxPartySize": .number(nil), "title": .text(" ")]
        #expect(
            try input.validated(patching: old, zones: .onlyUTC).details
                == Event.Details(startDate: .noon, capacity: 3))

        input.fields = ["capacity": .number(nil)]
        #expect(faults { try input.validated(patching: old, zones: .onlyUTC) } == ["capacity:required"])
    }
}
