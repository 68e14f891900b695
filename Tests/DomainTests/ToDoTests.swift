import Domain
import TestSupport
import Testing

struct ToDoTests {
    @Test func halfACoordinateCompletesOnlyThatOfTheSameAddress() throws {
        let old = ToDo.Details(title: "Fish") { ($0.address, $0.coordinate) = ("Here", TestDesk.harbour) }
        var input = ToDoInput {
            $0.coordinate = .value(CoordinateInput(latitude: .value(5), longitude: .absent))
        }
        #expect(try input.validated(patching: old).coordinate == Coordinate(latitude: 5, longitude: 9.9))
        input.fields.set("address", to: .text("There"))
        #expect(faults { try input.validated(patching: old) } == ["coordinate.longitude:required"])
    }

    @Test func aDayStaysADayWhenItsInstantIsSentBack() throws {
        let old = ToDo.Details(title: "Milk") { $0.dueDate = try? DateOrTime(Day("2031-03-09")) }
        for (text, isAllDay) in [("2031-03-09T00:00:00Z", true), ("2031-03-10T00:00:00Z", false)] {
            let date = try TypedDate(parsing: text)
            #expect(
                try ToDoInput { $0.dueDate = .value(date) }.validated(patching: old).dueDate?.isAllDay
                    == isAllDay)
        }
    }

    @Test func everyBadFieldIsNamedAndLengthsCountScalars() {
        let input = ToDoInput(title: " ") { input in
            input.fields.set("address", to: .text("e" + String(repeating: "\u{301}", count: 500)))
            input.fields.set("locationName", to: .text(String(repeating: "😀", count: 254)))
            input.fields.set("description", to: .text("a\0b"))
            input.coordinate = .value(CoordinateInput(latitude: .value(91), longitude: .absent))
            input.order = .value(1 << 53)
        }
        #expect(
            faults { try input.validated() } == [
                "address:too_long", "coordinate.latitude:out_of_range", "coordinate.longitude:required",
                "description:invalid",
                "order:out_of_range", "title:required",
            ])
    }
}
