import Domain
import FrontdeskTelemetry
import FrontdeskUseCases
import TestSupport
import Testing

@testable import FrontdeskService
@testable import FrontdeskStorage

struct FailingJobTests {
    private struct Broken: Error {}

    @Test(.timeLimit(.minutes(5))) func aSweepThatFailsAtTheStartHoldsUpNoOtherJob() async throws {
        try await StoreKind.file.withLocation { location in
            try await location.withStore { store in
                try await store.write { stored in
                    try stored.log(Change(kind: .todo, action: .created, resourceID: .min), at: .noon)
                    try stored.modify("UPDATE changes SET action = 'unreadable'")
                }
            }
            var configuration = Configuration()
            configuration.store = location
            try await TestService.run(configuration) { desk throws in
                desk.sender.set(mode: .succeed)
                let message = try await desk.call(
                    "POST /messages", "text=Hello", headers: ["Prefer": "wait=30"])
                #expect(message["state"] == "sent")
            }
        }
    }

    @Test(arguments: StoreKind.all)
    func aJobThatAlwaysFailsLetsOthersByAndAtLastWaitsForTheNextStart(kind: StoreKind) async throws {
        try await kind.withStore { store in
            let desk = TestDesk(store: store)
            let broken = metadata(1).id
            let sound = metadata(2).id
            try await store.write { stored in
                for id in [broken, sound] {
                    try stored.save(Job(.series, for: id, at: .noon, writtenAt: .noon))
                }
            }
            let runs = Recorder<ID>()
            let worker = Worker(kind: .series, limit: 1) { job in
                runs.add(job.subjectID)
                guard job.subjectID == sound else { throw Broken() }
                try await store.write { try $0.deleteJob(.series, for: sound) }
            }
            let scheduler = Scheduler(
                queue: desk.jobs(), workers: [worker], context: desk.context, log: .silent)
            let running = Task { await scheduler.run() }
            defer { running.cancel() }

            try await scheduler.waitUntilIdle { 0 }
            #expect(runs.all == [broken, sound])

            for _ in 0..<2 * Job.mostFailures {
                desk.advance(by: .hours(1))
                try await scheduler.waitUntilIdle { 0 }
            }
            #expect(runs.all.count { $0 == broken } == Job.mostFailures)

            try await desk.jobs().recover()
            store.signals.jobs.fire()
            try await scheduler.waitUntilIdle { 0 }
            #expect(runs.all.count { $0 == broken } == Job.mostFailures + 1)
            await scheduler.finish(by: .now + .seconds(10))
        }
    }
}
