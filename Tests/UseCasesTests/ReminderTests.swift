import Domain
import FrontdeskStorage
import FrontdeskUseCases
import FrontdeskWire
import TestSupport
import Testing

/// The clock starts at 13:00 on 2031-03-04, in Berlin.
struct ReminderTests {
    let desk: TestDesk

    init() throws { desk = try TestDesk() }

    /// How many messages there are at each of these local times.
    func counts(at times: String..., on desk: TestDesk? = nil) async throws -> [Int] {
        var (desk, counts) = (desk ?? self.desk, [Int]())
        for time in times {
            try await desk.runJobs(
                at: TypedDate(parsing: "2031-\(time)").instant(in: desk.context.zones.desk))
            counts.append(try await desk.messages.list(MessageFilter(), PageRequest()).items.count)
        }
        return counts
    }

    @Test(arguments: StoreKind.all) func aDeletedEventLeavesNoJob(kind: StoreKind) async throws {
        try await kind.withStore { store in
            let desk: TestDesk = TestDesk(store: store)
            let fields: String = "startDate=2031-03-11 18:00&capacity=1&remindBefore=1h"
            let event: Event = try await desk.events.create(EventInput("\(fields)", takesParticipants: false))
            let series: Series = try await desk.seriesEditor.create(
                SeriesInput("\(fields)&repeat=FREQ=DAILY;COUNT=60"))
            #expect(try await desk.jobCount(.eventReminder) == 61)
            try await desk.seriesEditor.delete(series.id)
            #expect(try await desk.jobCount(.eventReminder) == 1)
            try await desk.events.delete(event.id)
            #expect(try await desk.jobCount(.eventReminder) == 0)
        }
    }

    @Test(arguments: StoreKind.all) func eachIsSentOnceAtItsLocalTime(kind: StoreKind) async throws {
        try await kind.withStore { store in
            let desk = TestDesk(store: store)
            let toDo = try await desk.toDos.create(
                ToDoInput(
                    "title=Pay rent&dueDate=2031-03-30 18:00&remindBefore=1d,30m&remindChannel=mail&remindTo=a@example.com"
                ))
            #expect(
                try await counts(
                    at: "03-29 17:59", "03-29 18:00", "03-30 17:29", "03-30 17:30", "03-30 17:31",
                    "04-30 12:00", on: desk) == [0, 1, 1, 2, 2, 2])
            let message = try #require(await desk.messages.list(MessageFilter(), PageRequest()).items.first)
            #expect(message.text == "Pay rent\nDue Sunday 2031-03-30 18:00 (Europe/Berlin)")
            #expect(
                message.envelope
                    == Envelope(
                        channel: "mail", to: "a@example.com", title: "Reminder: Pay rent", priority: 3,
                        sendAt: nil))
            #expect(message.cause == Cause(.toDoReminder, id: toDo.id))
            #expect(try await desk.toDos.find(toDo.id).metadata == toDo.metadata)
            #expect(try await desk.jobCount(.reminder) == 0)
        }
    }

    @Test func aWholeDayCountsFromNineAndWhatIsPastIsSkipped() async throws {
        _ = try await desk.toDos.create(ToDoInput("title=A&dueDate=2031-03-05&remindBefore=1d,1h"))
        #expect(try await counts(at: "03-05 07:59", "03-05 08:00", "03-09 12:00") == [0, 1, 1])
    }

    @Test func thoseThatWereMissedBecomeOneMessage() async throws {
        _ = try await desk.toDos.create(ToDoInput("title=A&dueDate=2031-03-09&remindBefore=3d,2d,1d,0m"))
        #expect(try await counts(at: "03-08 12:00", "03-08 13:00", "03-09 09:00") == [1, 1, 2])
    }

    @Test func itFollowsItsDateButNoOtherEdit() async throws {
        let id = try await desk.toDos.create(ToDoInput("title=A&dueDate=2031-03-09&remindBefore=1d")).id
        _ = try await desk.toDos.patch(id, ToDoInput("dueDate=2031-03-12"))
        #expect(try await counts(at: "03-11 08:59") == [0])
        desk.advance(by: .hours(1))
        _ = try await desk.toDos.patch(id, ToDoInput("title=B&remindBefore=1d,2d"))
        #expect(try await counts(at: "03-11 10:00") == [1])
        _ = try await desk.toDos.patch(id, ToDoInput("dueDate=2031-03-20"))
        #expect(try await counts(at: "03-18 08:59", "03-18 09:00") == [1, 2])
    }

    @Test func nothingGoesOutForWhatIsCompletedOrDeleted() async throws {
        let input = ToDoInput("title=A&dueDate=2031-03-09&remindBefore=2d,1d")
        let (done, gone) = try await (desk.toDos.create(input).id, desk.toDos.create(input).id)
        _ = try await desk.toDos.patch(done, ToDoInput("completed=true"))
        try await desk.toDos.delete(gone)
        #expect(try await desk.jobCount(.reminder) == 0)
        #expect(try await counts(at: "03-07 12:00") == [0])
        _ = try await desk.toDos.patch(done, ToDoInput("completed=false"))
        #expect(try await counts(at: "03-07 13:00", "03-08 09:00") == [0, 1])
    }

    @Test func theNextOfAChainAndAnImportedOneRemindToo() async throws {
        let id = try await desk.toDos.create(
            ToDoInput("title=A&dueDate=2031-03-09&repeat=weekly&remindBefore=0m")
        ).id
        _ = try await desk.toDos.patch(id, ToDoInput("completed=true"))
        let other = try TestDesk()
        try await other.context.store.import(desk.context.store.export())
        for desk in [desk, other] {
            #expect(try await counts(at: "03-16 08:59", "03-16 09:00", on: desk) == [0, 1])
        }
    }

}
