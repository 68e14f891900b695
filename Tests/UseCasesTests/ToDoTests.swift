import Domain
import FrontdeskSandboxCore
import FrontdeskUseCases
import TestSupport
import Testing

struct ToDoTests {
    let desk: TestDesk
    let atTheHarbour = ToDoInput(title: "Fish") { $0.fields.set("address", to: .text("1 Harbour Road")) }

    init() throws { desk = try TestDesk() }

    @Test func eachFieldIsSavedAsEnteredAndOnlyTheTitleIsRequired() async throws {
        let due = DateOrTime(instant: .noon, isAllDay: false)
        var input = atTheHarbour
        input.fields.set("description", to: .text(" Two\nlines "))
        input.fields.set("locationName", to: .text(" Market "))
        input.dueDate = .value(.instant(.noon))
        input.fields.set("completed", to: .flag(true))
        input.order = .value(-3)
        let saved = try await desk.toDos.find(desk.toDos.create(input).id).details
        #expect(
            saved
                == ToDo.Details(title: "Fish") { toDo in
                    (toDo.description, toDo.dueDate, toDo.locationName) = (" Two\nlines ", due, "Market")
                    (toDo.address, toDo.coordinate) = ("1 Harbour Road", TestDesk.harbour)
                    (toDo.isCompleted, toDo.order) = (true, -3)
                })
        #expect(desk.geocoder.lookups == ["1 Harbour Road"])
        #expect(
            try await desk.toDos.find(desk.toDos.create(ToDoInput(title: "Milk")).id).details
                == ToDo.Details(title: "Milk"))
    }

    @Test func anEmptyAddressNeverCallsTheGeocoder() async throws {
        let saved = try await desk.toDos.create(
            ToDoInput(title: "Milk") { $0.fields.set("address", to: .text("  ")) })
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
        echo.fields.set("address", to: .text("Elsewhere"))
        #expect(try await desk.toDos.patch(id, echo, savingAnyway: true).details.coordinate == nil)
        echo.fields.set("address", to: .text("A place of my own"))
        #expect(try await desk.toDos.patch(id, echo).details.coordinate == TestDesk.harbour)
        echo.fields.set("address", to: .text(nil))
        #expect(try await desk.toDos.patch(id, echo).details.coordinate == nil)
        #expect(desk.geocoder.lookups == ["1 Harbour Road", "Elsewhere"])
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
