import Domain
import FrontdeskJSON
import FrontdeskSandboxCore
import TestSupport
import Testing

/// What a release handed out still works, and what it left to do is done.
@Suite(.timeLimit(.minutes(5))) struct CarryingOnTests {
    @Test(arguments: Release.sinceSecond, Release.Route.all)
    func tokensGiveWhatTheyGave(release: Release, route: Release.Route) async throws {
        try await release.serve(route) { desk, replies in
            let tokens = try #require(replies["tokens"])
            #expect(Set(tokens.each("status")) == ["200", "401"])
            for token in tokens.elements ?? [] {
                let reply = try await desk.call.as(token.at("secret"))("GET /tokens/current")
                #expect("\(reply.status)" == token.at("status"), "\(token.at("name"))")
                #expect(reply.json.holds(token["body"]), "\(token.at("name"))")
            }
        }
    }

    @Test(arguments: Release.sinceSecond, Release.Route.all)
    func aSubscribedFeedKeepsItsEntries(release: Release, route: Release.Route) async throws {
        try await release.serve(route) { desk, replies in
            let uids = try #require(replies["feed"]?["uids"]?.elements).compactMap(\.string)
            try #require(!uids.isEmpty)
            let feed = try await desk.call.as(nil)("GET \(replies.at("feed.path"))").body
            #expect(uids.filter { !feed.contains($0) } == [])
        }
    }

    @Test(arguments: Release.sinceSecond, Release.Route.all)
    func guestsLinksShowTheirBookings(release: Release, route: Release.Route) async throws {
        try await release.serve(route) { desk, replies in
            let guest = desk.call.as(nil)
            let bookings = try #require(replies["bookings"]?.elements)
            try #require(!bookings.isEmpty)
            for booking in bookings {
                let path = booking.at("path")
                #expect(try await guest("GET \(path)").json.holds(booking["body"]), "\(path)")
                #expect(try await guest("GET /book/\(path.suffix(48))").status == 200)
            }
        }
    }

    /// Ann has both seats. Ben waits for four, which is more than there are, and Cat waits behind him for one.
    @Test(arguments: Release.sinceSecond, Release.Route.all)
    func aGuestCancelsByTheirLinkAndTheWaitlistMoves(release: Release, route: Release.Route) async throws {
        try await release.serve(route) { desk, replies in
            let bookings = try #require(replies["bookings"]?.elements)
            func call(_ method: String, as name: String) async throws -> Reply {
                let booking = try #require(bookings.first { $0.at("body.name") == name })
                return try await desk.call.as(nil)("\(method) \(booking.at("path"))")
            }
            #expect(try await call("DELETE", as: "Ann").status == 204)
            #expect(try await call("GET", as: "Ben")["status"] == "waiting")
            #expect(try await call("GET", as: "Cat")["status"] == "booked")
        }
    }

    @Test(arguments: Release.sinceSecond, Release.Route.all)
    func aHalfDoneBroadcastTellsEveryoneOnce(release: Release, route: Release.Route) async throws {
        try await release.serve(route, hasNotices: true) { desk, replies in
            desk.sender.set(mode: .succeed)
            desk.sender.releasePending()
            let addresses = try #require(replies["broadcast"]?["to"]?.elements).compactMap(\.string)
            try #require(!addresses.isEmpty)
            for address in addresses {
                try await waitForMessage("to=\(address)", at: desk)
                let deliveries = desk.sender.received.filter { $0.envelope.to == address }
                #expect(deliveries.map(\.message.cause?.kind.rawValue) == [replies.at("broadcast.type")])
                #expect(deliveries.first?.text.contains("A storm") == true)
                #expect(deliveries.first?.calendar?.contains("STATUS:CANCELLED") == true)
            }
        }
    }

    @Test(arguments: Release.sinceSecond, Release.Route.all)
    func remindersFire(release: Release, route: Release.Route) async throws {
        try await release.serve(route, hasNotices: true) { desk, replies in
            desk.sender.set(mode: .succeed)
            desk.sender.releasePending()
            desk.clock.freeze(at: desk.clock.now + .hours(50))
            let reminders = try #require(replies["reminders"]?.elements)
            try #require(!reminders.isEmpty)
            for reminder in reminders {
                try await waitForMessage("cause=\(reminder.at("id"))", ofType: reminder.at("type"), at: desk)
                let deliveries = desk.sender.received.filter { $0.envelope.to == reminder.at("to") }
                #expect(deliveries.map(\.message.cause?.kind.rawValue) == [reminder.at("type")])
            }
        }
    }

    @Test(arguments: Release.sinceSecond, Release.Route.all)
    func anEndlessSeriesGoesOnInItsZone(release: Release, route: Release.Route) async throws {
        try await release.serve(route) { desk, _ in
            let series = try await desk.call.all("/series").elements?.first { $0.at("timeZone") == "EST" }
            let path = try "/events?seriesId=\(#require(series).at("id"))"
            let count = try await desk.call.all(path).each("id").count
            desk.clock.freeze(at: desk.clock.now + .hours(250 * 24))
            let dates = try await desk.call.waitUntil(path) { $0.json.each("id").count > count }
            #expect(Set(dates.json.each("localStartDate").map { $0.suffix(14) }) == ["10:00:00-05:00"])
        }
    }

    @Test(arguments: Release.Route.all)
    func aCancelledDateOfASeriesThatHadTurnedPrivateIsHidden(route: Release.Route) async throws {
        try await Release.second.serve(route) { desk, _ in
            let dates = try await desk.call.all("/events?from=2042-01-07&before=2042-01-08")
            try #require(dates.each("isCancelled") == ["true"])
            try await desk.call.waitUntil("/events/\(dates.at("0.id"))", has: "isPublic", "false")
            #expect(try await desk.call.as(nil)("GET /public/events/\(dates.at("0.id"))").status == 404)
        }
    }

    private func waitForMessage(_ query: String, ofType type: String? = nil, at desk: TestService)
        async throws
    {
        try await desk.call.waitUntil("/messages?state=sent&\(query)") { reply in
            reply.json.each("cause.type").contains { $0 == type ?? $0 }
        }
    }
}
