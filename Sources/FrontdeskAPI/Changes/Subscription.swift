import Domain
import FrontdeskHTTP

extension ResourceKind {
    /// What it takes to follow this kind, or `nil` if nobody can.
    var streamScope: Scope? {
        switch self {
        case .message: .readMessages
        case .todo: .readToDos
        case .event, .series, .closure: .readEvents
        case .participant, .guest, .cancellation: .readParticipants
        case .settings: .owner
        case .token: nil
        }
    }
}

/// One subscriber's stream.
struct Subscription {
    private static let defaultKinds: [ResourceKind] = [.message, .todo, .event]

    private let kinds: [ResourceKind]
    private let token: Token?

    /// A kind that is named must be allowed. Of the others, those that are not allowed are left out.
    init(to named: [ResourceKind], by caller: Caller) throws(Problem) {
        let wanted = named.isEmpty ? Self.defaultKinds : named
        kinds = wanted.filter { $0.streamScope.map(caller.allows) == true }
        token = caller.token
        if kinds.isEmpty || !named.isEmpty {
            for scope in wanted.compactMap(\.streamScope) { try caller.require(.scope(scope)) }
        }
    }

    func stream(
        from resumed: Int64?, latest: Int64, of feed: ChangeFeed, for audience: ChangeFeed.Audience,
        to write: Response.Write
    ) async {
        feed.subscriberCount.add(1, ordering: .relaxed)
        defer { feed.subscriberCount.subtract(1, ordering: .relaxed) }
        var place = ChangeFeed.StreamPosition(
            position: resumed ?? latest, isResuming: resumed != nil, audience: audience)
        var piece =
            Array("retry: 1000\n".utf8) + (place.isResuming ? Array("\n".utf8) : ChangeFeed.bookmark(latest))
        while await write(&piece), await fill(&piece, from: feed, at: &place) {}
    }

    /// Returns `false` once the stream is over. The batch is let go here, before any wait for the client.
    private func fill(
        _ piece: inout [UInt8], from feed: ChangeFeed, at place: inout ChangeFeed.StreamPosition
    ) async
        -> Bool
    {
        guard let batch = await feed.batch(at: place, for: token) else { return false }
        piece = batch.events.isEmpty && !place.isResuming ? Array(":\n\n".utf8) : []

        for event in batch.events where wants(event.kind) {
            // The first is shared, and not copied.
            if piece.isEmpty { piece = event.bytes } else { piece += event.bytes }
        }
        // Otherwise a subscriber to a quiet type would be left with an id that expires.
        if let last = batch.events.last, !wants(last.kind) {
            piece += ChangeFeed.bookmark(batch.lastPosition)
        }
        place.position = batch.lastPosition
        place.isResuming = false
        place.isBehind = batch.hasMore
        return true
    }

    private func wants(_ kind: ResourceKind?) -> Bool { kind.map(kinds.contains) ?? true }
}
