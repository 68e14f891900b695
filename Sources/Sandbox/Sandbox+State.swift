import API
import Domain
import JSON
import UseCases
import Wire

extension Sandbox {
    /// The whole service as one JSON object.
    func state(for baseURL: BaseURL) async throws -> [UInt8] {
        try await settle()
        let now = clock.now
        let rendering = RenderContext(baseURL: baseURL, now: now)
        return try await context.store.read { [self] stored in
            let messages = try everything { try stored.messages.list(in: nil, $0) }
            let toDos = try everything { try stored.toDos.list(ToDoFilter(), $0) }
            let events = try everything { try stored.events.list(EventFilter(), at: now, $0) }
                .map { event in
                    (
                        event: event,
                        participants: try everything { try stored.participants.list(in: event.id, $0) }
                    )
                }
            return JSONWriter.object { json in
                json.member("clock", clock)
                json.member("sender", sender)
                json.member("geocoder", geocoder)
                json.member("network", network)
                json.name("messages")
                json.array(messages) { $1.write(to: &$0, from: rendering) }
                json.name("todos")
                json.array(toDos) { $1.write(to: &$0, from: rendering) }
                json.name("events")
                json.array(events) { json, booked in
                    json.object { json in
                        booked.event.writeMembers(to: &json, from: rendering)
                        json.name("participants")
                        json.array(booked.participants) { $1.write(to: &$0, from: rendering) }
                    }
                }
            }
        }
    }
}

private func everything<Item>(in list: (PageRequest) throws -> Page<Item>) rethrows -> [Item] {
    var items: [Item] = []
    try PageRequest.forEach(in: list) { items.append($0) }
    return items
}
