import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskStorage
import FrontdeskUseCases
import FrontdeskWaiting
import FrontdeskWire
import Synchronization

/// Reads the change log for subscribers. Those at the same position share one read and one rendering.
///
/// Subscribers pull, so one that is slow holds nothing but its own position.
package final class ChangeFeed: Sendable {
    /// Server-Sent Events, ready to send.
    struct RenderedBatch {
        /// Neighbours of one kind are joined. `kind` is `nil` for what every subscriber gets.
        var events: [(kind: ResourceKind?, bytes: [UInt8])] = []
        var lastPosition: Int64
        /// Whether more was waiting when it was read.
        var hasMore: Bool = false
        /// Whether it shows that no token has been deleted since the position that it follows.
        var keepsTokens: Bool = false

        mutating func append(_ bytes: [UInt8], of kind: ResourceKind?) {
            if let last = events.indices.last, events[last].kind == kind {
                events[last].bytes += bytes
            } else {
                events.append((kind, bytes))
            }
        }
    }

    /// Where a subscriber stands.
    struct StreamPosition: Hashable {
        var position: Int64
        /// Whether it has been away, and so may have been away for too long.
        var isResuming: Bool
        /// Whether its last batch left more to read.
        var isBehind: Bool = false
        let audience: Audience
    }

    /// What the rendering of a change depends on.
    struct Audience: Hashable {
        let baseURL: BaseURL
        let linkBase: String?
        let hiddenOrigins: [Message.Origin]
    }

    /// It ends with its batch, or when its last follower has left.
    private final class SharedRead: Sendable {
        let ended = Signal()
        let batch = Mutex<RenderedBatch?>(nil)
    }

    private static let heartbeatInterval: Duration = .seconds(15)
    /// A batch costs a system call for each subscriber, however few changes it holds. So the more subscribers
    /// there are, the longer changes gather after a batch.
    private static let gatheringForEach: Duration = .microseconds(150)
    private static let longestGathering: Duration = .milliseconds(150)

    let changes: Changes
    let subscriberCount: Atomic<Int> = Atomic(0)
    private let gatheringEnd: Mutex<ContinuousClock.Instant> = Mutex(.now)
    private let context: UseCaseContext
    /// Subscribers that are behind take turns, so that the others find the store's lane nearly free.
    private let catchingUp: AsyncSemaphore = AsyncSemaphore(permits: 1)
    private let reads = Mutex<[StreamPosition: (read: SharedRead, followerCount: Int)]>([:])

    package init(context: UseCaseContext) {
        self.context = context
        changes = Changes(context: context)
    }

    /// Like `batch(at:)`, but also `nil` once `token` has expired or been deleted.
    func batch(at place: StreamPosition, for token: Token?) async -> RenderedBatch? {
        guard let token else { return await batch(at: place) }
        let batch: RenderedBatch?
        if let end = token.details.expiresAt {
            batch =
                await race {
                    await self.batch(at: place)
                } against: {
                    await self.context.clock.sleep(from: self.context.clock.now, until: end)
                    return RenderedBatch(lastPosition: place.position)
                } ?? nil
        } else {
            batch = await self.batch(at: place)
        }
        guard let batch, !token.isExpired(at: context.clock.now) else { return nil }
        if batch.keepsTokens { return batch }
        return (try? await isStored(token)) == true ? batch : nil
    }

    /// Asks the store itself. From then on, a deletion shows in the change log.
    func isStored(_ token: Token) async throws -> Bool {
        try await context.store.read(in: .lookups) { try $0.tokens.find(token.id) != nil }
    }

    /// Waits for what follows `place`. A batch with no events means that it is time for a heartbeat,
    /// and `nil` that the stream is over: the service is stopping, or the store has failed.
    private func batch(at place: StreamPosition) async -> RenderedBatch? {
        let read = reads.withLock { reads in
            let (read, count) = reads[place] ?? (start(at: place), 0)
            reads[place] = (read, count + 1)
            return read
        }
        await read.ended.waitUntilClosed()
        let isAbandoned = reads.withLock { reads in
            guard let current = reads[place], current.read === read else { return false }
            reads[place] = current.followerCount > 1 ? (read, current.followerCount - 1) : nil
            return current.followerCount == 1
        }
        if isAbandoned { read.ended.close() }
        return read.batch.withLock { $0 }
    }

    private func start(at place: StreamPosition) -> SharedRead {
        let shared = SharedRead()
        Task {
            await race {
                let batch = try? await self.read(at: place)
                shared.batch.withLock { $0 = batch }
            } against: {
                await shared.ended.waitUntilClosed()
            }
            reads.withLock { if $0[place]?.read === shared { $0[place] = nil } }
            shared.ended.close()
        }
        return shared
    }

    private func read(at place: StreamPosition) async throws -> RenderedBatch? {
        let signal = context.store.signals.changes
        let deadline = ContinuousClock.now + Self.heartbeatInterval
        while !signal.isClosed, !Task.isCancelled {
            let isCatchingUp = place.isResuming || place.isBehind
            if !isCatchingUp { await pause(until: gatheringEnd.withLock { $0 }) }
            let mark = signal.mark
            let batch =
                isCatchingUp
                ? try await catchingUp.withPermit { try await readOnce(at: place) }
                : try await readOnce(at: place)
            if !isCatchingUp, !batch.events.isEmpty { startGathering() }
            // A resumed position is judged by its age once only.
            if !batch.events.isEmpty || place.isResuming || .now >= deadline { return batch }
            await signal.wait(since: mark, until: deadline)
        }
        return nil
    }

    private func startGathering() {
        let length = Self.gatheringForEach * subscriberCount.load(ordering: .relaxed)
        gatheringEnd.withLock { $0 = .now + min(length, Self.longestGathering) }
    }

    private func readOnce(at place: StreamPosition) async throws -> RenderedBatch {
        try Task.checkCancellation()
        switch try await changes.batch(after: place.position, isResuming: place.isResuming) {
        case .reset(let latest):
            return RenderedBatch(
                events: [(nil, Array("id: \(latest)\nevent: reset\ndata: {}\n\n".utf8))], lastPosition: latest
            )
        case .entries(let entries, let hasMore):
            let rendering = RenderContext(
                baseURL: place.audience.baseURL, now: context.clock.now, zones: context.zones,
                linkBase: place.audience.linkBase)
            var batch = RenderedBatch(
                lastPosition: entries.last?.entry.position ?? place.position, hasMore: hasMore,
                keepsTokens: !hasMore && !entries.contains { $0.entry.change?.kind == .token })
            for (entry, subject) in entries {
                let isHidden = place.audience.hiddenOrigins.contains { $0 == entry.change?.origin }
                batch.append(
                    isHidden
                        ? Self.bookmark(entry.position)
                        : Self.event(for: entry, about: subject, from: rendering),
                    of: entry.change?.kind)
            }
            return batch
        }
    }

    private static func event(
        for entry: ChangeLogEntry, about subject: AnyResource?, from rendering: RenderContext
    )
        -> [UInt8]
    {
        guard let change = entry.change, change.kind != .token else { return bookmark(entry.position) }
        let data = JSONWriter.line { json in
            json.member("id", change.resourceID)
            json.name("resource")
            if let subject { subject.wireResource.write(to: &json, from: rendering) } else { json.null() }
        }
        return Array(
            "id: \(entry.position)\nevent: \(change.kind.rawValue).\(change.action.rawValue)\ndata: ".utf8)
            + data + "\n\n".utf8
    }

    /// With no data this is no event, but it moves the id that the client resumes from.
    static func bookmark(_ position: Int64) -> [UInt8] { Array("id: \(position)\n\n".utf8) }
}
