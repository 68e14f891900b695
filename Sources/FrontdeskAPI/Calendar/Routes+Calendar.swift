import Domain
import FrontdeskHTTP
import FrontdeskUseCases
import FrontdeskWire

extension Routes {
    /// The staff's feed. It checks its caller itself, since here alone the token may be in the query.
    package mutating func addCalendar(
        of events: Events, and toDos: ToDos, deskName: String, clock: any WallClock
    ) {
        add(
            .get, "/calendar.ics", needs: .nothing,
            query: {
                (
                    types: $0.types(among: [.event, .todo]), search: Search(tags: $0.tags()),
                    token: $0.word("token")
                )
            }
        ) { context, query in
            try await context.access.admitToFeed(context.request, querySecret: query.token)
            let now: Instant = clock.now
            return try await context.feed(named: deskName) { feed, limit in
                if query.types.isEmpty || query.types.contains(.event) {
                    var filter: EventFilter = EventFilter(start: DateWindow(from: now - CalendarFeed.past))
                    filter.search = query.search
                    try await feed.add {
                        try await events.list(filter, at: now, $0, until: limit)
                    } as: {
                        CalendarEntry($0, deskName: deskName)
                    }
                }
                if query.types.contains(.todo) {
                    var filter = ToDoFilter(
                        sort: Sort(.dueDate), isCompleted: false, dueFrom: FilterBound(.earliest))
                    filter.search = query.search
                    try await feed.add {
                        try await toDos.list(filter, $0, until: limit)
                    } as: {
                        CalendarEntry($0)
                    }
                }
            }
        }
    }
}

extension AccessControl {
    /// Calendar apps send no headers. A URL ends up in many places, so its token may open nothing else.
    fileprivate func admitToFeed(_ request: Request, querySecret: String?) async throws {
        guard let querySecret, authenticator.isEnabled else {
            try await admit(request, needing: .scope(.readCalendar))
            return
        }
        let caller: Caller =
            Tokens.couldBeSecret(querySecret)
            ? try await authenticator.lookUpCaller(authorization: "Bearer \(querySecret)") : .anonymous
        try caller.require(.scope(.readCalendar))
        guard caller.token?.details.scopes == [.readCalendar] else {
            throw Problem(
                .forbidden, "A token in a URL may have no scope but calendar:read. Issue one for the feed.")
        }
    }
}
