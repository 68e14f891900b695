import Domain
import FrontdeskAPI
import FrontdeskJSON
import FrontdeskStorage
import FrontdeskUseCases
import FrontdeskWire

extension Sandbox {
    /// The whole service as one JSON object.
    func state(for request: RequestContext) async throws -> [UInt8] {
        try await waitUntilIdle()
        let now = clock.now
        let rendering = request.rendering(at: now)
        return try await context.store.read { [self] stored in
            let lists = try ResourceKind.allCases.compactMap { try stored.listing(of: $0, at: now) }
            return JSONWriter.object { json in
                json.member("clock", clock)
                json.member("sender", sender)
                json.member("geocoder", geocoder)
                json.member("network", network)
                for (name, entries) in lists {
                    json.name(name)
                    json.array(entries) { $1.write(to: &$0, from: rendering) }
                }
            }
        }
    }
}

private struct StateEntry {
    let resource: any WireResource
    var participants: [Participant]?

    func write(to json: inout JSONWriter, from rendering: RenderContext) {
        json.object { json in
            resource.writeMembers(to: &json, from: rendering)
            guard let participants else { return }
            json.name("participants")
            json.array(participants) { $1.write(to: &$0, from: rendering) }
        }
    }
}

extension Transaction {
    /// `nil` for a kind that is shown inside another.
    fileprivate func listing(of kind: ResourceKind, at now: Instant) throws -> (
        name: StaticString, entries: [StateEntry]
    )? {
        switch kind {
        case .message:
            (
                "messages",
                try everything { try messages.list(MessageFilter(), $0) }.map { StateEntry(resource: $0) }
            )
        case .todo:
            ("todos", try everything { try toDos.list(ToDoFilter(), $0) }.map { StateEntry(resource: $0) })
        case .event:
            (
                "events",
                try everything { try events.list(EventFilter(), at: now, $0) }.map { event in
                    StateEntry(
                        resource: event,
                        participants: try everything {
                            try participants.list(ParticipantFilter(eventID: event.id), $0)
                        })
                }
            )
        case .series: ("series", try everything(in: series.list).map { StateEntry(resource: $0) })
        case .token: ("tokens", try everything(in: tokens.list).map { StateEntry(resource: $0) })
        case .participant: nil
        }
    }
}

private func everything<Item>(in list: (PageRequest) throws -> Page<Item>) rethrows -> [Item] {
    var items: [Item] = []
    try PageRequest.forEach(in: list) { items.append($0) }
    return items
}
