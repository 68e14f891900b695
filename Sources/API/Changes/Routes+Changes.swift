import Domain
import HTTP
import Wire

extension Routes {
    package mutating func add(_ feed: ChangeFeed) {
        add(.get, "/changes", needs: .ownerToken, query: Subscription.init) { context, subscription in
            // A browser that reconnects repeats the first URL, so the header is the newer of the two.
            let resumed = [context.request.headers["last-event-id"], subscription.after].compactMap(\.self)
                .first { !$0.isEmpty }
            let latest = try await feed.changes.latestPosition()
            let baseURL = context.baseURL
            var response = Response(
                status: 200,
                body: .stream { write in
                    await subscription.stream(
                        from: resumed.map { Int64($0) ?? -1 }, latest: latest, of: feed, for: baseURL,
                        to: write)
                })
            response.add("Content-Type", "text/event-stream")
            response.cacheControl = "no-store"
            response.add("X-Accel-Buffering", "no")
            return response
        }
    }
}

private struct Subscription {
    private static let allKinds: [ResourceKind] = ResourceKind.allCases.filter { kind in
        switch kind {
        case .message, .todo, .event: true
        case .participant: false  // A booking is a change of its event.
        }
    }

    let after: String?
    private let kinds: [ResourceKind]

    init(_ query: inout FieldReader) {
        after = query.text("after").value
        let names = query.text("types").value?.clipped.lowercased().items(separatedBy: ",") ?? []
        kinds = Self.allKinds.filter { names.isEmpty || names.contains($0.rawValue) }
        if !names.allSatisfy(kinds.map(\.rawValue).contains) {
            query.reject("types", .invalid, "must be some of message, todo and event, with commas between.")
        }
    }

    func stream(
        from resumed: Int64?, latest: Int64, of feed: ChangeFeed, for baseURL: BaseURL,
        to write: Response.Write
    ) async {
        var place = ChangeFeed.StreamPosition(
            position: resumed ?? latest, isResuming: resumed != nil, baseURL: baseURL)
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
        guard let batch = await feed.batch(at: place) else { return false }
        piece = batch.events.isEmpty && !place.isResuming ? Array(":\n\n".utf8) : []
        for event in batch.events where wants(event.kind) { piece += event.bytes }
        // Otherwise a subscriber to a quiet type would be left with an id that expires.
        if let last = batch.events.last, !wants(last.kind) {
            piece += ChangeFeed.bookmark(batch.lastPosition)
        }
        (place.position, place.isResuming, place.isBehind) = (batch.lastPosition, false, batch.hasMore)
        return true
    }

    private func wants(_ kind: ResourceKind?) -> Bool { kind.map(kinds.contains) ?? true }
}
