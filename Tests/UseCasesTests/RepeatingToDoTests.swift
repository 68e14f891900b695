import Domain
import FrontdeskUseCases
import FrontdeskWire
import TestSupport
import Testing

struct RepeatingToDoTests {
    /// The clock stands at 13:00 on Tuesday, 2031-03-04.
    @Test(arguments: [
        ("dueDate=2031-03-05&repeat=weekly", "03-12T00:00 03-19T00:00 03-26T00:00"),
        ("dueDate=2031-02-01&repeat=daily", "03-05T00:00 03-06T00:00 03-07T00:00"),
        ("dueDate=2031-02-01 18:00&repeat=daily", "03-04T18:00 03-05T18:00 03-06T18:00"),
        ("dueDate=2031-02-01 09:00&repeat=weekly", "03-08T09:00 03-15T09:00 03-22T09:00"),
        ("dueDate=2031-03-31&repeat=monthly", "04-30T00:00 05-31T00:00 06-30T00:00"),
        ("dueDate=2031-03-29 02:30&repeat=daily", "03-30T03:30 03-31T02:30 04-01T02:30"),
        ("dueDate=2031-02-01&repeat=FREQ=DAILY;COUNT=3", "03-05T00:00 03-06T00:00"),
        ("dueDate=2031-03-05&repeat=FREQ=DAILY;UNTIL=20310306", "03-06T00:00"),
        (
            "dueDate=2031-02-01 18:00&repeat=FREQ=DAILY;INTERVAL=3;COUNT=2&repeatFrom=completion",
            "03-07T18:00"
        ),
        ("dueDate=2031-06-01&repeat=FREQ=WEEKLY;COUNT=2&repeatFrom=completion", "03-11T00:00"),
        ("dueDate=9999-12-31&repeat=daily", ""),
    ])
    func completingMakesTheNext(fields: String, expected: String) async throws {
        let desk = try TestDesk()
        let zone = try #require(desk.context.zones.desk)
        var (id, dates) = (try await desk.toDos.create(ToDoInput("title=A&\(fields)")).id, [Substring]())
        while dates.count < 3,
            let next = try await desk.toDos.patch(id, ToDoInput("completed=true")).chain.nextID
        {
            let due = try #require(await desk.toDos.find(next).details.dueDate)
            dates.append(due.localTime(in: zone).description.dropFirst(5).prefix(11))
            id = next
        }
        #expect(dates == expected.split(separator: " "))
    }

    @Test(arguments: StoreKind.all) func theNextIsMadeOnceOnly(kind: StoreKind) async throws {
        try await kind.withStore { store in
            let desk = TestDesk(store: store)
            let first = try await desk.toDos.create(
                ToDoInput("title=A&dueDate=2031-03-05&repeat=daily&order=4"))
            _ = try await concurrently(20) {
                try await desk.toDos.patch(first.id, ToDoInput("completed=\($0 % 3 != 1)"))
            }
            _ = try await desk.toDos.patch(first.id, ToDoInput("completed=true"))
            let all = try await desk.toDos.list(ToDoFilter(), PageRequest()).items
            #expect(all.map(\.chain.nextID) == [all.last?.id, nil])
            #expect(all.last?.details.order == 4)
            #expect(all.last?.details.timeZone == "Europe/Berlin")
        }
    }

    @Test(arguments: [
        ("FREQ=MONTHLY;INTERVAL=3;BYMONTHDAY=28,29;BYSETPOS=-1", "2031-09-10", "2031-12-10"),
        ("FREQ=MONTHLY;INTERVAL=3;BYMONTHDAY=28,29;BYSETPOS=-1", "2031-11-30", "2032-02-29"),
        ("FREQ=MONTHLY;INTERVAL=3", "2031-08-31", "2031-11-30"), ("FREQ=YEARLY", "2032-02-29", "2033-02-28"),
        ("FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=28,29;BYSETPOS=-1", "2031-09-10", "2032-09-10"),
        ("FREQ=MONTHLY;INTERVAL=3;BYDAY=-1FR", "2031-09-10", "2031-12-26"),
        ("FREQ=WEEKLY;INTERVAL=2;BYDAY=FR", "2031-09-10", "2031-09-26"),
        ("FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,FR", "2031-09-10", "2031-09-12"),
        ("FREQ=MONTHLY;BYMONTHDAY=15", "2031-09-10", "2031-09-15"),
    ])
    func fromCompletionTheRuleCountsFromThatDay(rule: String, done: String, expected: String) async throws {
        let desk = try TestDesk()
        let first = try await desk.toDos.create(
            ToDoInput("title=A&dueDate=2031-08-29&repeatFrom=completion&repeat=\(rule)"))
        desk.clock.freeze(at: try TypedDate(parsing: done + "T12:00Z").instant(in: nil))
        let next = try #require(await desk.toDos.patch(first.id, ToDoInput("completed=true")).chain.nextID)
        #expect(
            try await desk.toDos.find(next).details.dueDate?.instant.description == expected + "T00:00:00Z")
    }

    @Test(arguments: StoreKind.all) func untickingTakesBackTheNextUnlessItIsInUse(kind: StoreKind)
        async throws
    {
        try await kind.withStore { store in
            let desk = TestDesk(store: store)
            @discardableResult func tick(_ id: ID, _ isCompleted: Bool) async throws -> ID? {
                try await desk.toDos.patch(id, ToDoInput("completed=\(isCompleted)")).chain.nextID
            }
            func all() async throws -> [ID] {
                try await desk.toDos.list(ToDoFilter(), PageRequest()).items.map(\.id)
            }
            let first = try await desk.toDos.create(ToDoInput("title=A&dueDate=2031-03-05&repeat=daily")).id
            let second = try #require(await tick(first, true))
            try await tick(second, true)
            try await tick(second, false)
            #expect(try await tick(first, false) == nil)
            #expect(try await all() == [first])

            let edited = try #require(await tick(first, true))
            _ = try await desk.toDos.patch(edited, ToDoInput("dueDate=2031-04-01"))
            #expect(try await tick(first, false) == edited)
            try await desk.toDos.delete(edited)
            let replacement = try #require(await tick(first, true))
            #expect(try await all() == [first, replacement])
        }
    }

    @Test func aNewDateIsWhereTheRuleGoesOnFrom() async throws {
        let desk = try TestDesk()
        let first = try await desk.toDos.create(ToDoInput("title=A&dueDate=2031-03-05&repeat=weekly"))
        let second = try #require(await desk.toDos.patch(first.id, ToDoInput("completed=true")).chain.nextID)
        let third = try #require(
            await desk.toDos.patch(second, ToDoInput("dueDate=2031-03-14&completed=true")).chain.nextID)
        #expect(
            try await desk.toDos.find(third).details.dueDate?.instant.description == "2031-03-21T00:00:00Z")
    }

    @Test(arguments: [
        ("repeat=daily", "dueDate:required"), ("remindBefore=1d", "dueDate:required"),
        ("dueDate=2031-03-05&repeat=FREQ=DAILY;UNTIL=20310304", "repeat:invalid"),
        ("dueDate=2031-03-05&repeatFrom=now", "repeatFrom:invalid"),
        ("dueDate=2031-03-05&remindBefore=1d&remindChannel=fax", "remindChannel:invalid"),
        ("dueDate=2031-03-05&remindBefore=1d&remindChannel=mail", "remindTo:required"),
    ])
    func aFaultIsNamed(fields: String, fault: String) throws {
        let desk = try TestDesk()
        #expect(faults { try desk.toDos.validate(ToDoInput("title=A&\(fields)")) } == [fault])
    }
}
