import Domain
import FrontdeskUseCases
import FrontdeskWire
import TestSupport
import Testing

@testable import FrontdeskAPI

struct ChangeFeedTests {
    @Test func withManySubscribersChangesGatherAfterABatch() async throws {
        let desk = try TestDesk()
        _ = try await desk.toDos.create(ToDoInput(title: "Before"))
        let feed = ChangeFeed(context: desk.context)
        feed.subscriberCount.store(1000, ordering: .relaxed)
        var place = ChangeFeed.StreamPosition(
            position: try await feed.changes.latestPosition(), isResuming: false,
            audience: ChangeFeed.Audience(
                baseURL: BaseURL(isSecure: false, authority: "localhost", path: ""), linkBase: nil,
                hiddenOrigins: []))
        let start = ContinuousClock.now
        for title in ["First", "Second"] {
            _ = try await desk.toDos.create(ToDoInput(title: title))
            let batch = try #require(await feed.batch(at: place, for: nil))
            #expect(String(decoding: batch.events.flatMap(\.bytes), as: UTF8.self).contains(title))
            place.position = batch.lastPosition
        }
        #expect(.now - start >= .milliseconds(150))
    }
}
