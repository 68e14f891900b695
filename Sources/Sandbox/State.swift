import API
import Domain
import JSON

extension Sandbox {
    /// The whole service as one JSON object.
    func state(for site: Site) async throws -> [UInt8] {
        try await settle()
        let now = clock.now
        let viewpoint = Viewpoint(site: site, now: now)
        return try await desk.store.read { [self] stored in
            let messages = try everything { try stored.messages(in: nil, $0) }
            let toDos = try everything { try stored.toDos(ToDoFilter(), $0) }
            let events = try everything { try stored.events(EventFilter(), at: now, $0) }
                .map { event in
                    (event: event, participants: try everything { try stored.participants(of: event.id, $0) })
                }
            return JSONWriter.object { json in
                json.member("clock", clock)
                json.member("sender", sender)
                json.member("geocoder", geocoder)
                json.member("network", network)
                json.name("messages")
                json.array(messages) { $1.write(to: &$0, from: viewpoint) }
                json.name("todos")
                json.array(toDos) { $1.write(to: &$0, from: viewpoint) }
                json.name("events")
                json.array(events) { json, booked in
                    json.object { json in
                        booked.event.writeMembers(to: &json, from: viewpoint)
                        json.name("participants")
                        json.array(booked.participants) { $1.write(to: &$0, from: viewpoint) }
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

extension SettableClock: JSONWritable {
    package func write(to json: inout JSONWriter) {
        json.object { json in
            json.member("now", now)
            json.member("isFrozen", isFrozen)
        }
    }
}

extension HoldingSender: JSONWritable {
    package func write(to json: inout JSONWriter) {
        json.object { json in
            json.member("mode", mode.rawValue)
            json.member("errorText", errorText)
            json.member("pendingMessageCount", pendingMessageCount)
            json.name("received")
            json.array(received) { json, delivery in
                json.object { json in
                    json.member("id", delivery.messageID)
                    json.member("text", delivery.text)
                }
            }
        }
    }
}

extension ScriptedGeocoder: JSONWritable {
    package func write(to json: inout JSONWriter) {
        let known = addresses.sorted { $0.key < $1.key }.map { address, place in
            JSON.Member(
                address,
                .object([
                    .init("latitude", .number("\(place.latitude)")),
                    .init("longitude", .number("\(place.longitude)")),
                ]))
        }
        json.object { json in
            json.member("mode", mode.rawValue)
            json.member("addresses", JSON.object(known))
            json.member("lookups", lookups)
        }
    }
}

extension JSON {
    /// An indented tree, one value a line. Text keeps its quotes and escapes, so it cannot pass for structure.
    func outline(indent: String = "") -> String {
        branches.map { label, value in
            value.branches.isEmpty
                ? "\(indent)\(label): \(value.compact)\n"
                : "\(indent)\(label)\n" + value.outline(indent: indent + "  ")
        }.joined()
    }

    private var compact: String { String(decoding: JSONWriter.bytes(write), as: UTF8.self) }

    private var branches: [(label: String, value: JSON)] {
        members?.map { ($0.name.allSatisfy(\.isLetter) ? $0.name : JSON.string($0.name).compact, $0.value) }
            ?? elements?.enumerated().map { ("[\($0)]", $1) } ?? []
    }
}
