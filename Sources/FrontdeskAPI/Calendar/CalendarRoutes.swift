import Domain
import FrontdeskHTTP
import FrontdeskUseCases
import FrontdeskWire

extension Routes {
    /// The staff's feed. It checks its caller itself, since here alone the token may be in the query.
    package mutating func addCalendar(of desk: UseCaseContext) {
        add(
            .get, "/calendar.ics", needs: .nothing,
            query: { (filter: FeedFilter(&$0), secret: $0.word("token")) }
        ) { context, query in
            let caller = try await context.access.admitToFeed(context.request, querySecret: query.secret)
            let filter = caller.token?.details.feed ?? query.filter
            return try await context.made(by: caller).feed(
                CalendarFeed(filter, isForGuests: false, context: desk))
        }
    }
}

extension AccessControl {
    /// Calendar apps send no headers. A URL ends up in many places, so its token may open nothing else.
    fileprivate func admitToFeed(_ request: Request, querySecret: String?) async throws -> Caller {
        guard let querySecret, needsToken else {
            return try await admit(request, needing: .scope(.readCalendar))
        }
        let caller =
            Tokens.couldBeSecret(querySecret)
            ? try await authenticator.lookUpCaller(authorization: "Bearer \(querySecret)") : .anonymous
        try caller.require(.scope(.readCalendar))
        guard caller.token?.details.scopes == [.readCalendar] else {
            throw Problem(
                .forbidden, "A token in a URL may have no scope but calendar:read. Issue one for the feed.")
        }
        return caller
    }
}
