import Domain
import FrontdeskHTTP
import FrontdeskWire

extension Routes {
    package mutating func add(_ feed: ChangeFeed) {
        add(
            .get, "/changes", needs: .anyToken,
            query: {
                (
                    $0.text("after").value,
                    $0.types(among: ResourceKind.allCases.filter { $0.streamScope != nil })
                )
            }
        ) {
            context, query in
            let (after, types) = query
            let subscription = try Subscription(to: types, by: context.caller)
            // A browser that reconnects repeats the first URL, so the header is the newer of the two.
            let resumed = [context.request.headers["last-event-id"], after].compactMap(\.self).first {
                !$0.isEmpty
            }
            let latest = try await feed.changes.latestPosition()
            if let token = context.caller.token, try await !feed.isStored(token) {
                throw Problem.unauthorized
            }
            let audience = ChangeFeed.Audience(
                baseURL: context.baseURL, linkBase: context.linkBase,
                hiddenOrigins: Message.Origin.allCases.filter {
                    $0.readScope.map(context.caller.allows) == false
                })
            var response = Response(
                status: 200,
                body: .stream { write in
                    await subscription.stream(
                        from: resumed.map { Int64($0) ?? -1 }, latest: latest, of: feed, for: audience,
                        to: write)
                })
            response.add("Content-Type", "text/event-stream")
            response.cacheControl = "no-store"
            response.add("X-Accel-Buffering", "no")
            return response
        }
    }
}
