import Foundation
import FrontdeskClient
import FrontdeskTesting
import Testing

/// The examples of SwiftClient.md as release 0.2.0 had them. Apps have copied them, so they are never edited.
struct ReleasedExamplesTests {
    @Test func keepAToDoList() async throws {
        let desk: Frontdesk = try await FrontdeskSandbox().client

        let milk = try await desk.create(.init(title: "Buy milk") { $0.tags = ["shop"] })
        try await desk.create(.init(title: "Sweep the hall"))
        try await desk.update(milk) { $0.isCompleted = true }

        var open: [String] = []
        for try await toDo in desk.toDos(isCompleted: false) { open.append(toDo.title) }
        #expect(open == ["Sweep the hall"])
    }

    @Test func readAProblem() async throws {
        let desk = try await FrontdeskSandbox().client

        let problem = await #expect(throws: Frontdesk.Problem.self) {
            try await desk.create(.init(title: "Yoga", startDate: .now, capacity: -1))
        }
        #expect(problem?.code == .validationFailed)
        #expect(problem?.fieldErrors.map(\.field) == ["capacity"])
    }

    @Test func followChanges() async throws {
        let desk = try await FrontdeskSandbox().client
        let changes = try await desk.changes(of: [.toDo])

        try await desk.create(.init(title: "Water the plants"))

        let change = try await changes.first { $0.action == .created }
        #expect(change?.toDo?.title == "Water the plants")
    }

    @Test func bookAsAGuest() async throws {
        let sandbox = try await FrontdeskSandbox(token: "owner", takesGuests: true)
        try await sandbox.client.create(
            .init(title: "Yoga", startDate: .now + 3600, capacity: 8) { $0.isPublic = true })
        let guests = sandbox.client(token: nil).guests

        let event = try await guests.nextAvailableEvent()
        let booking = try await guests.book(
            .init(name: "A guest", email: "guest@example.com"), into: event.id)
        #expect(booking.event.seatsLeft == 7)

        try await guests.cancelBooking(secret: booking.secret)
        #expect(try await sandbox.deliveries().map(\.to) == ["guest@example.com", "guest@example.com"])
    }

    @MainActor @Test func theSendScreen() async throws {
        let sandbox = try await FrontdeskSandbox()
        try await sandbox.setSender(.hold)
        let model = SendViewModel(sender: sandbox.client)
        #expect(model.isSendingDisabled)

        model.message = "The parcel has arrived"
        #expect(!model.isSendingDisabled)

        Task { await model.send() }
        try await waitUntil(model.buttonTitle, is: "Sending...")
        #expect(model.isSendingDisabled)

        try await sandbox.failSends(with: "No connection")
        try await waitUntil(model.errorText, is: "No connection")
        #expect(model.message == "The parcel has arrived")

        Task { await model.send() }
        try await sandbox.releaseSends()
        try await waitUntil(model.message, is: "")
        #expect(model.errorText == nil)
        #expect(model.buttonTitle == "Send")
    }

    @MainActor @Test func theToDoForm() async throws {
        let sandbox = try await FrontdeskSandbox()
        let model = ToDoInputViewModel(desk: sandbox.client)
        #expect(model.isSavingDisabled)

        model.title = String(repeating: "x", count: 501)
        #expect(model.fieldErrors.map(\.message) == ["title has 501 characters; the limit is 500."])
        #expect(model.isSavingDisabled)

        model.title = "Buy milk"
        await model.save()
        #expect(model.saved?.title == "Buy milk")
        #expect(model.saved?.dueDate == nil)
        #expect(model.title == "")
        #expect(try await sandbox.geocoderLookups() == [])
    }

    @MainActor @Test func theToDoFormWithADateAndAPlace() async throws {
        let sandbox = try await FrontdeskSandbox()
        let quay = Frontdesk.Coordinate(latitude: 53.27, longitude: -9.05)
        try await sandbox.setGeocoder(addresses: ["1 Quay Street": quay])
        let model = ToDoInputViewModel(desk: sandbox.client)

        (model.title, model.description) = ("Buy fish", "Cod, if they have it")
        (model.hasDate, model.date) = (true, Date(timeIntervalSince1970: 1_930_392_000))
        (model.locationName, model.address) = ("The market", "1 Quay Street")
        await model.save()
        #expect(model.saved?.dueDate == .time(model.date))
        #expect(model.saved?.coordinate == quay)

        (model.title, model.address) = ("Buy chips", "1 Key Street")
        await model.save()
        #expect(model.isAskingToSaveAnyway)
        #expect(model.errorText == "The address was not found.")

        await model.saveAnyway()
        #expect(model.saved?.address == "1 Key Street")
        #expect(model.saved?.coordinate == nil)
    }

    @MainActor @Test func theEventListLoads() async throws {
        let sandbox = try await FrontdeskSandbox()
        let model = EventListViewModel(desk: sandbox.client, filter: .init(from: .now), pageSize: 2)
        try await sandbox.setNetwork(.fail("GET /events", times: 1), .hold("GET /events", times: 1))

        await model.load()
        #expect(model.state == .failed("A network rule of the sandbox failed this request."))

        Task { await model.load() }
        try await waitUntil(model.state, is: .loading)
        try await sandbox.releaseRequests()
        try await waitUntil(model.state, is: .empty)

        for title in ["Yoga", "Choir", "Chess"] {
            try await sandbox.client.create(.init(title: title, startDate: .now + 3600, capacity: 8))
        }
        try await waitUntil(model.events.count, is: 3)
        #expect(model.state == .loaded)

        await model.load()
        #expect(model.events.map(\.title) == ["Yoga", "Choir"])
        await model.loadMore()
        #expect(model.events.map(\.title) == ["Yoga", "Choir", "Chess"])
        #expect(!model.hasMore)
    }

    @MainActor @Test func theEventListBooks() async throws {
        let sandbox = try await FrontdeskSandbox()
        let full = try await sandbox.client.create(.init(title: "Yoga", startDate: .now + 3600, capacity: 0))
        try await sandbox.client.create(
            .init(title: "Choir", startDate: .now + 7200, capacity: 1) { $0.hasWaitlist = true })
        let model = EventListViewModel(desk: sandbox.client)
        await model.load()

        model.select(full)
        #expect(model.selection == nil)

        await model.selectNextAvailable()
        #expect(model.selection?.title == "Choir")

        await model.book(.init(name: "First"))
        #expect(model.booking?.status == .booked)
        try await waitUntil(model.selection?.seatsLeft, is: 0)

        await model.book(.init(name: "Second"))
        #expect(model.booking?.status == .waiting)

        await model.selectNextAvailable()
        #expect(model.errorText == "No event is available.")
    }

    @Test func aReminderFallsDue() async throws {
        let sandbox = try await FrontdeskSandbox()
        let due = Date.now + 86_400
        try await sandbox.client.create(
            .init(title: "Order milk") { ($0.dueDate, $0.remindBefore) = (.time(due), ["1h"]) })
        #expect(try await sandbox.deliveries() == [])

        try await sandbox.setClock(to: due - 3600)
        #expect(try await sandbox.deliveries().map(\.title) == ["Reminder: Order milk"])
    }
}
