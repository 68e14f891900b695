import Foundation
import FrontdeskClient
import FrontdeskTesting
import TestSupport
import Testing

struct ValueTests {
    func survivesCoding<Value: Codable & Equatable>(_ value: Value) throws -> Bool {
        try JSONDecoder().decode(Value.self, from: JSONEncoder().encode(value)) == value
    }

    @Test func whatTheServerGivesSurvivesCoding() async throws {
        let values = try await Tour().run(
            FrontdeskSandbox(token: "secret", timeZone: "UTC", takesGuests: true))
        for (route, value) in values {
            let codable = try #require(value as? any Codable & Equatable, "\(route)")
            let survives = try survivesCoding(codable)
            #expect(survives, "\(route)")
        }
        #expect(try survivesCoding(Frontdesk.Problem.sample))
        #expect(try survivesCoding(Frontdesk.Change.sample))
    }

    @Test func theServerTakesTheSamples() async throws {
        let desk = try await FrontdeskSandbox(timeZone: "UTC").client
        #expect(
            try await desk.create(Frontdesk.Event.sample.details).details == Frontdesk.Event.sample.details)
        #expect(try await desk.create(Frontdesk.ToDo.sample.details).details == Frontdesk.ToDo.sample.details)
        #expect(
            try await desk.create(Frontdesk.Guest.sample.details).details == Frontdesk.Guest.sample.details)
        #expect(
            try await desk.create(Frontdesk.Closure.sample.details).details
                == Frontdesk.Closure.sample.details)
        #expect(try await desk.create(Frontdesk.Series.sample.details).event.title == "Yoga")
    }

    @Test func printingShowsNoSecret() {
        let link = URL(string: "https://example.com/book/s3cret")
        let booking = Frontdesk.Booking(name: "A", event: .sample) {
            $0.secret = "s3cret"
            $0.manageURL = link
            $0.allDatesURL = link
        }
        let values: [Any] = [
            booking, Frontdesk.PublicEnrolment(bookings: [booking]) { $0.secret = "s3cret" },
            Frontdesk.Participant(eventID: UUID(), details: .init(name: "A")) { $0.manageURL = link },
            Frontdesk.Enrolment(bookings: []) { $0.manageURL = link },
            Frontdesk.Settings.Mail(host: "h", from: "f", password: "s3cret"),
            Frontdesk.Document.bookingPage(secret: "s3cret"),
        ]
        for value in values {
            var printed = "\(value) \(String(reflecting: value))"
            dump(value, to: &printed)
            #expect(!printed.contains("s3cret"))
        }
    }

    @Test func spansAreEqualByTheirLength() async throws {
        let details = Frontdesk.Event.Details(startDate: .noon, capacity: 1) {
            $0.remindBefore = [.minutes(30)]
            $0.opensBefore = "1 week"
        }
        let event = try await FrontdeskSandbox().client.create(details)
        #expect(Set([event.details, details]).count == 1)
        #expect(event.opensBefore?.text == "7d")
        #expect(event.remindBefore.map(\.duration) == [.seconds(1800)])
        #expect(Frontdesk.Span("soon") != "later")
    }

    @Test(arguments: ["Pacific/Kiritimati", "Pacific/Pago_Pago", "America/Santiago"] as [Frontdesk.Zone])
    func aDayStartsOnItself(zone: Frontdesk.Zone) throws {
        let timeZone = try #require(zone.timeZone)
        // Santiago has no midnight then.
        let day = Frontdesk.Day(year: 2024, month: 9, day: 8)
        let start = try #require(day.start(in: timeZone))
        #expect(Frontdesk.Day(start, in: timeZone) == day)
        #expect(Frontdesk.Day(start - 1, in: timeZone) < day)
    }

    @Test func theNextAvailableEventIsTheEarliestThatCanBeBooked() {
        let unavailable = [
            Frontdesk.Event(details: .init("Started", in: 0)),
            Frontdesk.Event(details: .init("Full", in: 1, capacity: 2), participantCount: 2),
            Frontdesk.Event(details: .init("Closed", in: 2) { $0.isBookable = false }),
        ]
        let open = [
            Frontdesk.Event(details: .init("Later", in: 4)), Frontdesk.Event(details: .init("Next", in: 3)),
        ]
        #expect((unavailable + open).nextAvailable(at: .noon)?.title == "Next")
        #expect(unavailable.nextAvailable(at: .noon) == nil)
        #expect(unavailable.map { $0.unavailableReason(at: .noon) } == [.started, .full, .notBookable])
    }
}
