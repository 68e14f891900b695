import Domain
import FrontdeskUseCases

/// Something for every state that a list can show, at dates near the present.
struct SampleData {
    let context: UseCaseContext

    func load() async throws {
        let today = Instant(milliseconds: context.clock.now.seconds / 86_400 * 86_400_000)
        func day(_ offset: Int, hour: Int = 0) -> Instant { today + .hours(24 * offset + hour) }

        let messages = Messages(context: context, channels: Channels())
        _ = try await messages.create(MessageInput(text: .value("A parcel is waiting at the front desk.")))
        _ = try await messages.create(
            MessageInput(text: .value("The lift is out of order on Friday."), state: "draft"))

        try await addToDo("Buy milk")
        try await addToDo("Water the plants") { $0.isCompleted = .value(true) }
        try await addToDo("Renew the passport") { toDo in
            toDo.description = .value("Bring two photos and the old passport.")
            toDo.dueDate = .value(.day(Day(day(7))))
        }
        try await addToDo("Collect the tickets") { toDo in
            toDo.dueDate = .value(.instant(day(2, hour: 15)))
            toDo.locationName = .value("Royal Observatory")
            toDo.address = .value("Blackheath Avenue, London")
            toDo.coordinate = .value(CoordinateInput(latitude: .value(51.4769), longitude: .value(-0.0005)))
        }

        try await addEvent("Welcome breakfast", at: day(-1, hour: 9), capacity: 10, booked: 2)
        try await addEvent("Pottery class", at: day(1, hour: 10), capacity: 2, booked: 2)
        try await addEvent("Staff meeting", at: day(2, hour: 11), capacity: 8, isBookable: false)
        try await addEvent("Morning yoga", at: day(3, hour: 8), capacity: 5, booked: 1)
        try await addEvent("City walk", at: day(4, hour: 14), capacity: 12)
    }

    private func addToDo(_ title: String, fillIn: (inout ToDoInput) -> Void = { _ in }) async throws {
        var input = ToDoInput()
        input.title = .value(title)
        fillIn(&input)
        _ = try await ToDos(context: context, channels: Channels(), geocoder: nil).create(input)
    }

    private func addEvent(
        _ title: String, at start: Instant, capacity: Int, booked: Int = 0, isBookable: Bool = true
    ) async throws {
        var input = EventInput()
        input.title = .value(title)
        input.startDate = .value(.instant(start))
        input.endDate = .value(.instant(start + .hours(1)))
        input.capacity = .value(capacity)
        input.isBookable = .value(isBookable)
        input.participants = (0..<booked).map { ParticipantInput(name: "Guest \($0 + 1)") }
        _ = try await Events(context: context).create(input)
    }
}
