import Domain

/// The service as plain arrays and the domain's rules. A change returns the status that it should get.
struct Model {
    typealias Rows<Value> = [(id: ID, value: Value)]

    var now = Instant.noon
    var messages: Rows<SendMessageViewModel> = []
    var toDos: Rows<ToDo.Details> = []
    var events: Rows<Event.Details> = []
    var seats: Rows<(eventID: ID, email: String)> = []

    mutating func editMessage(_ id: ID, _ text: String) -> Int {
        messages.change(id) { $0.text == text || $0.edit(text) == .render ? 200 : 409 }
    }

    mutating func sendMessage(_ id: ID) -> Int {
        messages.change(id) { message in
            let action = message.send()
            return message.succeed() == .render ? 200 : action == .refuse(.blank) ? 422 : 409
        }
    }

    mutating func patchToDo(_ id: ID, _ details: ToDo.Details) -> Int {
        toDos.change(id) { toDo in
            toDo = details
            return 200
        }
    }

    func listToDos(_ filter: ToDoFilter, due: DateWindow) -> [ID] {
        func key(_ toDo: ToDo.Details) -> Int {
            switch filter.sort.key {
            case .createdAt: 0
            case .dueDate: toDo.dueDate.map { Int($0.instant.seconds) } ?? .max
            case .order: toDo.order ?? .max
            }
        }
        return toDos.filter {
            $0.value.isCompleted == filter.isCompleted ?? $0.value.isCompleted
                && due.holds($0.value.dueDate?.instant)
        }
        .sorted { left, right in
            let (first, second) = (key(left.value), key(right.value))
            guard (first == .max) == (second == .max) else { return second == .max }
            return filter.sort.isDescending
                ? (first, left.id) > (second, right.id) : (first, left.id) < (second, right.id)
        }.map(\.id)
    }

    mutating func patchEvent(_ id: ID, _ details: Event.Details) -> Int {
        let booked = bookedCount(id)
        return events.change(id) { event in
            guard details.capacity >= booked else { return 409 }
            event = details
            return 200
        }
    }

    mutating func deleteEvent(_ id: ID, force: Bool) -> Int {
        guard force || bookedCount(id) == 0 else { return 409 }
        seats.removeAll { $0.value.eventID == id }
        return events.remove(id)
    }

    func listEvents(in window: DateWindow = DateWindow(), isSelectable: Bool? = nil) -> [Event] {
        events.map {
            Event(
                metadata: Metadata(id: $0, createdAt: now, updatedAt: now, version: 1), details: $1,
                seatCount: bookedCount($0))
        }
        .filter {
            window.holds($0.details.startDate)
                && $0.isSelectable(at: now) == isSelectable ?? $0.isSelectable(at: now)
        }
        .sorted { $0.details.startDate < $1.details.startDate }
    }

    func statusOfBooking(_ id: ID, email: String) -> Int {
        guard let event = listEvents().first(where: { $0.id == id }) else { return 404 }
        return event.isSelectable(at: now) && !seats.contains { $0.value == (id, email) } ? 201 : 409
    }

    private func bookedCount(_ id: ID) -> Int { seats.count { $0.value.eventID == id } }
}

extension Array {
    mutating func remove<Value>(_ id: ID) -> Int where Element == (id: ID, value: Value) {
        guard let index = firstIndex(where: { $0.id == id }) else { return 404 }
        remove(at: index)
        return 204
    }

    fileprivate mutating func change<Value>(_ id: ID, _ body: (inout Value) -> Int) -> Int
    where Element == (id: ID, value: Value) {
        firstIndex { $0.id == id }.map { body(&self[$0].value) } ?? 404
    }
}

extension DateWindow {
    fileprivate func holds(_ instant: Instant?) -> Bool {
        instant.map { $0 >= from ?? .earliest && $0 < before ?? .latest } ?? (self == DateWindow())
    }
}
