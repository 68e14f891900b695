import Domain
import FrontdeskService
import FrontdeskUseCases
import TestSupport
import Testing

/// A clock that jumps a year ahead, and comes back.
struct ClockTests {
    let nextYear = Instant.noon + .hours(24 * 365)

    @Test(arguments: StoreKind.all) func aRetryKeepsItsWaitAndNotItsDate(store: StoreKind) async throws {
        try await TestService.run(on: store, configure: { $0.retryDelays = [.seconds(10)] }) { desk in
            desk.sender.set(mode: .fail)
            desk.clock.freeze(at: nextYear)
            let parked = try await desk.call("POST /messages", "text=A", headers: ["Prefer": "wait=30"])
            let path = "/messages/\(parked["id"])"
            desk.sender.set(mode: .succeed)
            desk.clock.freeze(at: .noon)
            // The real clock wakes the scheduler when the wait is over. This one does not.
            try await desk.call.create("/messages", "text=Wake up")
            try await desk.call.waitUntil(path) { $0["nextAttemptAt"].hasPrefix("2031-03-04T12:00:1") }
            desk.clock.freeze(at: .noon + .seconds(13))
            let sent = try await desk.call.waitUntil(path, has: "state", "sent")
            #expect(sent["updatedAt"] >= sent["createdAt"])
            #expect(sent["sentAt"] >= sent["createdAt"])
        }
    }

    @Test(arguments: StoreKind.all) func theSweepGoesOn(kind: StoreKind) async throws {
        try await kind.withStore { store in
            let desk = TestDesk(store: store)
            let once = Conditions(idempotencyKey: IdempotencyKey(name: "k", fingerprint: "f"))
            desk.clock.freeze(at: nextYear)
            let first = try await desk.toDos.create(ToDoInput(title: "t"), once)
            _ = try await desk.toDos.create(ToDoInput(title: "t"))
            desk.clock.freeze(at: .noon)
            for _ in 0..<5 { _ = try await desk.toDos.create(ToDoInput(title: "t")) }
            try await Sweeper(context: desk.context).step()
            #expect(try await desk.toDos.create(ToDoInput(title: "t"), once) == first)
            #expect(try await store.read { try $0.changeLog.entries(from: 0, limit: 9).count } == 7)
            desk.advance(by: .hours(25))
            try await Sweeper(context: desk.context).step()
            #expect(try await store.read { try $0.changeLog.entries(from: 0, limit: 9).count } == 2)
            #expect(try await store.read { try $0.idempotencyKeys.list(after: "", limit: 9) } == [])
        }
    }

    @Test func aReplicaWhoseClockIsBehindLeavesTheOthersJobsAlone() async throws {
        let desk = try TestDesk()
        let slow = TestDesk(store: desk.context.store)
        slow.advance(by: .hours(-1))
        try await slow.clockJumps.rescheduleJobs()
        let message = try await desk.send("Hello")
        try await slow.clockJumps.rescheduleJobs()
        #expect(try await desk.messages.find(message.id) == message)
    }

    @Test(.timeLimit(.minutes(1))) func aSleepThatWasPlannedInTheJumpEndsAtOnce() async {
        let clock = SystemClock()
        let planned = clock.now + .hours(24 * 365)
        await clock.sleep(from: planned, until: planned + .seconds(2))
        #expect(!Task.isCancelled)
    }

    @Test func nothingIsUpdatedBeforeItWasCreated() async throws {
        let desk = try TestDesk()
        let toDo = try await desk.toDos.create(ToDoInput(title: "t"))
        desk.advance(by: .hours(-1))
        let patched = try await desk.toDos.patch(toDo.id, ToDoInput(title: "u"))
        #expect(patched.metadata.updatedAt == toDo.metadata.createdAt)
        #expect(patched.revision(at: .noon) != toDo.revision(at: .noon))
    }
}
