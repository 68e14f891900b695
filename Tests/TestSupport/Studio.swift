import Domain
import FrontdeskHTTP
import FrontdeskJSON
import Testing

@testable import FrontdeskService

/// A desk in Berlin that guests can book, and whose notices go to the inbox. Its clock stands at `noon`.
package struct Studio: Sendable {
    package let desk: TestService

    package var staff: Client { desk.call }
    package var guest: Client { desk.call.as(nil) }

    package static func run(
        on store: StoreKind = .memory, configure: (inout Configuration) -> Void = { _ in },
        _ body: (Studio) async throws -> Void
    ) async throws {
        try await TestService.run(on: store) {
            $0.forStudio()
            configure(&$0)
        } _: {
            try await body(Studio(desk: $0))
        }
    }

    package init(desk: TestService) { self.desk = desk }

    /// A public class, by default on 1 April at 18:00, just after the clocks have gone forward. Gives its path.
    @discardableResult
    package func addClass(_ fields: String = "", start: String = "2031-04-01T18:00", capacity: Int = 3)
        async throws
        -> String
    {
        let shared = "isPublic=true&maxPartySize=3&hasWaitlist=true&startDate=\(start)&capacity=\(capacity)"
        return try await staff.create("/events", fields.isEmpty ? shared : "\(shared)&\(fields)")
    }

    /// Books as a guest, and gives the booking's public path.
    @discardableResult
    package func book(_ event: String, as name: String = "Ada", _ more: String = "") async throws -> String {
        let party = "name=\(name)&email=\(name.lowercased())@example.com&joinWaitlist=true"
        return try await guest.create("/public\(event)/bookings", more.isEmpty ? party : "\(party)&\(more)")
    }

    /// The path that staff know a booking by.
    package func participant(_ booking: String) async throws -> String {
        let reply = try await guest("GET \(booking)")
        return "/events/\(reply["event.id"])/participants/\(reply["id"])"
    }

    package func guestPath(_ name: String = "Ada") async throws -> String {
        try await "/guests/" + staff("GET /guests?email=\(name)@example.com")["0.id"]
    }

    /// The notices to someone, the oldest first.
    package func notices(to name: String = "Ada") async throws -> JSON {
        try await staff.all("/messages?sort=createdAt&to=\(name)@example.com")
    }

    /// Asks for a guest's link, and gives the public path of her page.
    package func ownPage(of name: String = "Ada") async throws -> String {
        let list = "/messages?cause=\(try await guestPath(name).suffix(36))"
        let newest = try await staff("GET \(list)")["0.id"]
        try await guest("POST /public/guests/link", "email=\(name)@example.com")
        let text = try await staff.waitUntil(list) { $0["0.id"] != newest }["0.text"]
        return try "/public/guests/" + #require(text.firstMatch(of: /https:..desk.example.book.me.(\w+)/)).1
    }

    /// On Tuesdays at 18:00 from 1 April, with one seat.
    package func addSeries(_ fields: String = "isCourse=false", count: Int) async throws -> String {
        let shared = "startDate=2031-04-01T18:00&capacity=1&isPublic=true&hasWaitlist=true"
        return try await staff.create("/series", "\(shared)&repeat=FREQ=WEEKLY;COUNT=\(count)&\(fields)")
    }

    package func dates(of series: String) async throws -> [String] {
        try await staff.all("/events?seriesId=\(series.suffix(36))").each("id").map { "/events/\($0)" }
    }

    package func days(of series: String) async throws -> [Substring] {
        try await staff.all("/events?seriesId=\(series.suffix(36))").each("localStartDate").map {
            $0.dropFirst(5).prefix(5)
        }
    }

    package func export() async throws -> String { try await desk.service.store.export() }

    package func setClock(to text: String, plus offset: Duration = .zero) throws {
        desk.clock.freeze(at: try TypedDate(parsing: text).instant(in: nil) + offset)
    }
}

extension Configuration {
    package mutating func forStudio() {
        token = "s3cret"
        hasPublicBooking = true
        publicRate = .some(nil)
        publicURL = AbsoluteURL("https://desk.example")
        noticeChannel = "inbox"
        zones = .test(desk: "Europe/Berlin")
    }
}
