import Domain
import FrontdeskJSON
import TestSupport
import Testing

/// Random calls and clock steps must get the same answers from every store as from `Model`.
struct ModelTests {
    @Test(arguments: StoreKind.all, [11, 12]) func everyStoreAgreesWithPlainArrays(
        store: StoreKind, seed: Int
    ) async throws {
        try await TestService.run(on: store) { desk in
            desk.sender.set(mode: .succeed)
            var run = Run(desk: desk, random: SeededRandom(seed: seed))
            for _ in 0..<400 { try await run.step() }
            #expect(run.statuses.isSuperset(of: [200, 201, 204, 404, 409]))
        }
    }
}

private struct Run {
    let desk: TestService
    var random: SeededRandom
    var model = Model()
    /// Ids that were ever handed out, so that deleted ones are asked for too.
    var ids: [ResourceKind: [ID]] = [:]
    var statuses: Set<Int> = []

    mutating func step() async throws {
        switch random.int(0...9) {
        case 0:
            model.now = model.now + .hours(random.int(0...1))
            desk.clock.freeze(at: model.now)
        case 1...2: try await changeToDo()
        case 3...4: try await changeEvent()
        case 5...6: try await changeBooking()
        case 7: try await changeMessage()
        default: try await compareLists()
        }
    }

    private mutating func changeToDo() async throws {
        let (order, due, isCompleted) = (
            random.pick([nil, 1, 2, 3]), someTime(), random.pick([true, false])
        )
        let details = ToDo.Details(title: "t") { toDo in
            toDo.dueDate = due.map { DateOrTime(instant: $0, isAllDay: false) }
            (toDo.isCompleted, toDo.order) = (isCompleted, order)
        }
        let body =
            "title=t&order=\(order?.description ?? "")&dueDate=\(due?.description ?? "")&completed=\(isCompleted)"
        let id = someID(.todo)
        switch random.int(0...3) {
        case 0: try await expect("DELETE /todos/\(id)", model.toDos.remove(id))
        case 1: try await expect("PATCH /todos/\(id)", body, model.patchToDo(id, details))
        default: model.toDos.append((try await create(.todo, "/todos", body), details))
        }
    }

    private mutating func changeEvent() async throws {
        let details = Event.Details(
            startDate: someTime() ?? model.now, capacity: random.int(0...3), isBookable: random.int(0...4) > 0
        )
        let body =
            "startDate=\(details.startDate)&capacity=\(details.capacity)&isBookable=\(details.isBookable)"
        let (id, force) = (someID(.event), random.pick([true, false]))
        switch random.int(0...3) {
        case 0: try await expect("DELETE /events/\(id)?force=\(force)", model.deleteEvent(id, force: force))
        case 1: try await expect("PATCH /events/\(id)", body, model.patchEvent(id, details))
        default: model.events.append((try await create(.event, "/events", body), details))
        }
    }

    private mutating func changeBooking() async throws {
        if random.int(0...3) == 0, !model.seats.isEmpty {
            let (id, seat) = random.pick(model.seats)
            return try await expect(
                "DELETE /events/\(seat.eventID)/participants/\(id)", model.seats.remove(id))
        }
        let (chosen, email) = (random.pick([nil, someID(.event)]), "\(random.int(1...3))@example.com")
        let path = "/events/\(chosen?.description ?? "next-available")/participants"
        let eventID = chosen ?? model.listEvents(isSelectable: true).first?.id ?? .max
        let (status, body) = (model.statusOfBooking(eventID, email: email), "name=n&email=\(email)")
        guard status == 201 else { return try await expect("POST \(path)", body, status) }
        model.seats.append((try await create(.participant, path, body), (eventID, email)))
    }

    private mutating func changeMessage() async throws {
        let (id, text) = (someID(.message), random.pick(["", "a", "b"]))
        switch random.int(0...3) {
        case 0: try await expect("PATCH /messages/\(id)", "text=\(text)", model.editMessage(id, text))
        case 1, 2: try await expect("POST /messages/\(id)/send", model.sendMessage(id))
        default:
            model.messages.append(
                (
                    try await create(.message, "/messages", "state=draft&text=\(text)"),
                    SendMessageViewModel(text: text)
                ))
        }
    }

    private mutating func compareLists() async throws {
        let (limit, flag) = (random.int(2...9), random.pick([nil, true, false]))
        let (from, before, sort) = (
            someTime(), someTime(),
            Sort(random.pick(ToDoFilter.SortKey.allCases), isDescending: random.pick([true, false]))
        )
        let (flagText, fromText, beforeText) = (
            flag?.description ?? "", from?.description ?? "", before?.description ?? ""
        )
        let window = DateWindow(from: from, before: before)

        let toDos = try await desk.call.all(
            "/todos?limit=\(limit)&sort=\(sort.name)&completed=\(flagText)&dueFrom=\(fromText)&dueBefore=\(beforeText)"
        )
        try #require(
            toDos.each("id")
                == model.listToDos(ToDoFilter(sort: sort, isCompleted: flag), due: window).map(\.description))

        let isDated = random.pick([true, false])
        let dated = Set(model.toDos.filter { $0.value.dueDate != nil }.map(\.id))
        try #require(
            try await desk.call.all("/todos?limit=\(limit)&sort=\(sort.name)&hasDueDate=\(isDated)").each(
                "id")
                == model.listToDos(ToDoFilter(sort: sort), due: DateWindow()).filter {
                    dated.contains($0) == isDated
                }.map(\.description))
        let events = try await desk.call.all(
            "/events?limit=\(limit)&sort=\(sort.isDescending ? "-" : "")startDate&selectable=\(flagText)&from=\(fromText)&before=\(beforeText)"
        )
        var expected = model.listEvents(in: window, isSelectable: flag)
        if sort.isDescending { expected.reverse() }
        try #require(events.each("id") == expected.map(\.id.description))
        try #require(events.each("seatsLeft") == expected.map(\.seatsLeft.description))
        try #require(
            events.each("unavailableReason")
                == expected.map { $0.unavailableReason(at: model.now)?.rawValue ?? "null" })

        let messages = try await desk.call.all("/messages?limit=\(limit)")
        try #require(messages.each("view.message") == model.messages.reversed().map(\.value.message))
        try #require(messages.each("state") == model.messages.reversed().map(\.value.state.rawValue))
    }

    private mutating func someTime() -> Instant? {
        random.int(0...2) == 0 ? nil : model.now + .hours(random.int(-2...6))
    }

    private mutating func someID(_ kind: ResourceKind) -> ID {
        random.pick(Array((ids[kind] ?? [.max]).suffix(8)))
    }

    private mutating func create(_ kind: ResourceKind, _ path: String, _ body: String) async throws -> ID {
        let id = try #require(ID(String(await desk.call.create(path, body).suffix(36))))
        ids[kind, default: []].append(id)
        statuses.insert(201)
        return id
    }

    private mutating func expect(_ line: String, _ status: Int) async throws {
        try await expect(line, "", status)
    }

    private mutating func expect(_ line: String, _ body: String, _ status: Int) async throws {
        let reply = try await desk.call(line, body, headers: ["Prefer": "wait=30"])
        try #require(reply.status == status, "\(line) \(body): \(reply.body)")
        statuses.insert(status)
    }
}
