import Domain
import Sandbox
import TestSupport
import Testing

struct ToDoTests {
    let desk: TestDesk
    let atTheHarbour = ToDoInput(title: "Fish") { $0.address = .value("1 Harbour Road") }

    init() throws { desk = try TestDesk() }

    @Test func eachFieldIsSavedAsEnteredAndOnlyTheTitleIsRequired() async throws {
        let due = DateOrTime(instant: .noon, isAllDay: false)
        var input = atTheHarbour
        (input.description, input.dueDate, input.locationName) = (
            .value(" Two\nlines "), .value(due), .value(" Market ")
        )
        (input.isCompleted, input.order) = (.value(true), .value(-3))
        let saved = try await desk.toDos.find(desk.toDos.create(input).id).details
        #expect(
            saved
                == ToDo.Details(
                    title: "Fish", description: " Two\nlines ", dueDate: due, locationName: "Market",
                    address: "1 Harbour Road",
                    coordinate: TestDesk.harbour, isCompleted: true, order: -3))
        #expect(desk.geocoder.lookups == ["1 Harbour Road"])
        #expect(
            try await desk.toDos.find(desk.toDos.create(ToDoInput(title: "Milk")).id).details
                == ToDo.Details(title: "Milk"))
    }

    @Test func anEmptyAddressNeverCallsTheGeocoder() async throws {
        let saved = try await desk.toDos.create(ToDoInput(title: "Milk") { $0.address = .value("  ") })
        #expect(saved.details.coordinate == nil && desk.geocoder.lookups.isEmpty)
    }

    @Test(arguments: [
        (ScriptedGeocoder.Mode.answer, Refusal.addressNotFound),
        (.fail, .geocoderUnavailable(reason: "The geocoder is set to fail.")),
    ])
    func anAddressWithNoCoordinateIsSavedOnlyAnyway(mode: ScriptedGeocoder.Mode, refusal: Refusal)
        async throws
    {
        desk.geocoder.set(mode: mode, addresses: [:])
        await #expect(throws: refusal) { try await desk.toDos.create(atTheHarbour) }
        #expect(try await desk.toDos.list(ToDoFilter(), PageRequest()).items.isEmpty)
        let saved = try await desk.toDos.create(atTheHarbour, savingAnyway: true).details
        #expect(saved.address == "1 Harbour Road" && saved.coordinate == nil)
    }

    @Test func aCoordinateNeverOutlivesItsAddress() async throws {
        let id = try await desk.toDos.create(atTheHarbour).id
        #expect(try await desk.toDos.patch(id, atTheHarbour).details.coordinate == TestDesk.harbour)
        var echo = ToDoInput {
            $0.coordinate = .value(CoordinateInput(latitude: .value(53.5), longitude: .value(9.9)))
        }
        echo.address = .value("Elsewhere")
        #expect(try await desk.toDos.patch(id, echo, savingAnyway: true).details.coordinate == nil)
        echo.address = .value("A place of my own")
        #expect(try await desk.toDos.patch(id, echo).details.coordinate == TestDesk.harbour)
        echo.address = .null
        #expect(try await desk.toDos.patch(id, echo).details.coordinate == nil)
        #expect(desk.geocoder.lookups == ["1 Harbour Road", "Elsewhere"])
    }

    @Test func halfACoordinateCompletesOnlyThatOfTheSameAddress() throws {
        let old = ToDo.Details(title: "Fish", address: "Here", coordinate: TestDesk.harbour)
        var input = ToDoInput {
            $0.coordinate = .value(CoordinateInput(latitude: .value(5), longitude: .absent))
        }
        #expect(try input.validated(patching: old).coordinate == Coordinate(latitude: 5, longitude: 9.9))
        input.address = .value("There")
        #expect(faults { try input.validated(patching: old) } == ["coordinate.longitude:required"])
    }

    @Test func aDayStaysADayWhenItsInstantIsSentBack() throws {
        let old = ToDo.Details(title: "Milk", dueDate: try DateOrTime(parsing: "2031-03-09"))
        for (text, isAllDay) in [("2031-03-09T00:00:00Z", true), ("2031-03-10T00:00:00Z", false)] {
            let date = try DateOrTime(parsing: text)
            #expect(
                try ToDoInput { $0.dueDate = .value(date) }.validated(patching: old).dueDate?.isAllDay
                    == isAllDay)
        }
    }

    @Test func everyBadFieldIsNamedAndLengthsCountScalars() {
        let input = ToDoInput(title: " ") { input in
            input.address = .value("e" + String(repeating: "\u{301}", count: 500))
            input.locationName = .value(String(repeating: "😀", count: 254))
            input.description = .value("a\0b")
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

    @Test func aRepeatCallsNoGeocoderAndItsKeyExpiresAfterADay() async throws {
        let once = Conditions(idempotencyKey: IdempotencyKey(name: "k", fingerprint: "a"))
        let first = try await desk.toDos.create(atTheHarbour, once)
        desk.advance(by: .hours(24))
        #expect(try await desk.toDos.create(atTheHarbour, once) == first)
        #expect(desk.geocoder.lookups.count == 1)
        desk.advance(by: .milliseconds(1))
        #expect(try await desk.toDos.create(atTheHarbour, once).id != first.id)
    }
}
