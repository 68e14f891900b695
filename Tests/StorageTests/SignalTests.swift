import Domain
import FrontdeskUseCases
import FrontdeskWaiting
import TestSupport
import Testing

@testable import FrontdeskStorage

@Suite(.timeLimit(.minutes(5))) struct SignalTests {
    @Test func aCommitWakesOnlyThoseWhomItConcerns() async throws {
        let desk = try TestDesk()
        let (mine, other) = (try await desk.send("Mine").id, try await desk.send("Other").id)
        let signals = desk.context.store.signals
        /// The writer fires for a commit before it starts on the next.
        func settled() async { _ = try? await desk.context.store.write { _ in } }
        await settled()
        let jobsMark = signals.jobs.mark
        await signals.messages.watching(mine) { signal in
            _ = try? await desk.toDos.create(ToDoInput(title: "Milk"))
            _ = try? await desk.messages.cancel(other)
            await settled()
            #expect(signal.mark == 0)
            #expect(signals.jobs.mark == jobsMark)
            _ = try? await desk.messages.cancel(mine)
            await settled()
            #expect(signal.mark == 1)
        }
    }

    @Test func aNotificationReachesOtherReplicasWholeOrWakesEveryone() {
        let few = CommitNotification(hasChanges: true, messageIDs: [.min, .max])
        #expect(CommitNotification(payload: few.payload) == few)
        for count in [200, 201, 5000] {
            let many = CommitNotification(
                hasChanges: true, hasJobs: true, messageIDs: Array(repeating: .max, count: count))
            #expect(many.payload.utf8.count < 8000)
            #expect(
                CommitNotification(payload: many.payload)
                    == (count > 200 ? CommitNotification(concernsEveryone: true) : many))
        }
    }
}
