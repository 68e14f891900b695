import Domain
import Foundation
import FrontdeskJSON
import FrontdeskUseCases
import TestSupport
import Testing

/// A guest's own page, and what a stranger who knows her address can do.
struct GuestLinkTests {
    @Test(arguments: StoreKind.all) func herPageHasHerComingBookingsAndNothingOfTheStaffs(store: StoreKind)
        async throws
    {
        try await Studio.run(on: store) { studio in
            let (later, sooner) = try await (studio.addClass(), studio.addClass(start: "2031-03-20T18:00"))
            let bookings = try await [studio.book(later), studio.book(sooner)].reversed()
            try await studio.book(later, as: "Bo")
            try await studio.staff("PATCH \(studio.guestPath())", "note=Hidden")
            let path = try await studio.ownPage()
            let page = try await studio.guest("GET \(path)")
            #expect(
                [page["name"], page["email"], page.headers["cache-control"]] == [
                    "Ada", "ada@example.com", "no-store",
                ])
            #expect(!page.body.contains(/Hidden|bo@/))
            #expect(!page.body.contains(path.suffix(32)))
            for (index, booking) in bookings.enumerated() {
                #expect(try await page["bookings.\(index)"] == studio.guest("GET \(booking)").json.text)
            }
            try studio.setClock(to: "2031-03-20T17:00Z")
            #expect(try await studio.guest("GET \(path)").json["bookings"]?.elements?.count == 1)
            #expect(try await !studio.staff("GET /messages?format=csv").body.contains(path.suffix(32)))
        }
    }

    @Test func aLinkLastsThirtyDaysAndCannotBeAltered() async throws {
        try await Studio.run { studio in
            try await studio.book(studio.addClass())
            let path = try await studio.ownPage()
            for place in path.indices.suffix(76) {
                let altered = path.replacingCharacters(
                    in: place...place, with: path[place] == "1" ? "2" : "1")
                #expect(try await studio.guest("GET \(altered)").status == 404)
            }
            for (offset, status) in [(-1, 200), (0, 404)] {
                try studio.setClock(to: "2031-04-03T12:00Z", plus: .milliseconds(offset))
                #expect(try await studio.guest("GET \(path)").status == status)
            }
        }
    }

    @Test(arguments: StoreKind.all) func askingAgainAndAgainNeitherFloodsHerNorEndsALink(store: StoreKind)
        async throws
    {
        try await store.withStore { store in
            let desk = TestDesk(store: store, hasNotices: true)
            let guest = try await desk.guests.create(GuestInput(["email": .text("ada@example.com")]))
            var mails: [Delivery] = []
            for _ in 0..<48 {
                for email in ["ADA@example.com", "nobody@example.com"] {
                    try await desk.guestLinks.ask(for: email)
                }
                try await desk.runJobs(at: desk.clock.now + .seconds(3599))
                mails += try await desk.deliver()
            }
            #expect(
                mails.map(\.envelope.to)
                    == Array(repeating: "ada@example.com", count: 2 * GuestLink.dailyLimit))
            for mail in mails {
                let link = try #require(
                    mail.text.firstMatch(of: /[0-9a-f]{76}/).flatMap { GuestLink(String($0.0)) })
                #expect(try await desk.guestLinks.page(link).guest == guest)
            }
            #expect(try await desk.jobCount(.guestLink) == 0)
        }
    }

    @Test func noReplyTellsWhetherAnAddressIsAGuests() async throws {
        try await Studio.run { studio in
            let event = try await studio.addClass(capacity: 99)
            try await studio.book(event)
            // With a clock that stands, ids count up, and would show how many a booking has used.
            var counters: [Int] = []
            for name in ["Ada", "Ada", "New", "Ada"] {
                let reply = try await studio.guest("GET \(studio.book(event, as: name))")
                #expect(!reply.body.contains("guestId"))
                counters.append(try #require(Int(reply["id"].dropFirst(15).prefix(3), radix: 16)))
            }
            #expect(Set(zip(counters.dropFirst(), counters).map(-)).count == 1)
            let replies = try await [
                studio.guest("POST /public/guests/link", "email=ada@example.com"),
                studio.guest("POST /public/guests/link", "email=nobody@example.com"),
            ]
            #expect(replies.map(\.status) == [202, 202])
            #expect(replies.map(\.body) == ["", ""])
            #expect(replies[0].headers.keys.sorted() == replies[1].headers.keys.sorted())
        }
    }
}
