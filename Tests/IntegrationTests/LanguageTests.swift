import Domain
import FrontdeskLanguages
import TestSupport
import Testing

struct LanguageTests {
    @Test(arguments: [
        ("language=de-AT", "fr", "de"), ("", "ja, en;q=0.5, de-CH;q=0.8", "de"), ("", "de;q=0, en", "en"),
        ("", "ja", "de"),
    ]) func aBookingsLanguageComesFromItsBodyItsBrowserOrTheDesk(field: String, header: String, code: String)
        async throws
    {
        try await Studio.run { studio in
            try await studio.staff("PATCH /settings", "language=de")
            let reply = try await studio.guest(
                "POST /public\(studio.addClass())/bookings", "name=Ada&email=ada@example.com&\(field)",
                headers: ["Accept-Language": header])
            #expect(reply["language"] == code)
            #expect(
                try await studio.guest(
                    "GET /book/\(reply["url"].suffix(48))", headers: ["Accept-Language": "en"]
                ).body.contains(#"<html lang="\#(code)">"#))
        }
    }

    @Test(arguments: StoreKind.all) func guestsAndStaffAreEachToldInTheirOwn(store: StoreKind) async throws {
        try await Studio.run(on: store) { studio in
            try await studio.staff("PATCH /settings", "staffEmail=staff@example.com")
            let event = try await studio.addClass("title=Ton&endDate=2031-04-01T19:15")
            try await studio.book(event, as: "Ada", "language=de")
            let notice = try await studio.notices()
            #expect(notice.at("0.title") == "Gebucht: Ton, 01.04.2031, 18:00 Uhr (Europe/Berlin)")
            #expect(
                notice.at("0.text").contains(
                    "Wann: Dienstag, 1. April 2031, 18:00 Uhr bis 19:15 Uhr (Europe/Berlin)"))
            #expect(try await studio.notices(to: "staff").at("0.title").hasPrefix("New booking"))

            let other = try await studio.addClass()
            #expect(
                try await studio.staff("POST \(other)/participants", "name=A&email=ada@example.com")[
                    "language"] == "de")
            #expect(try await studio.guest("GET \(studio.book(other))")["language"] == "en")
        }
    }

    @Test func aGuestWithNoLanguageGetsHerLinkInThatOfHerBooking() async throws {
        try await Studio.run { studio in
            try await studio.staff.create("/guests", "email=ada@example.com")
            try await studio.book(studio.addClass(), as: "Ada", "language=de")
            _ = try await studio.ownPage()
            #expect(try await studio.notices().at("1.title").hasPrefix("Ihre Buchungen"))
        }
    }

    @Test func aTemplateForOneLanguageWinsOverThatForAll() async throws {
        var templates = OwnTemplates([
            .bookingConfirmed: try NoticeTemplate(parsing: "All\n{{booking.status}}")
        ])
        templates.byLanguage["en"] = [.bookingConfirmed: try NoticeTemplate(parsing: "English\nYes")]
        try await Studio.run(configure: { $0.noticeTemplates = templates }) { studio in
            for code in ["en", "de"] {
                try await studio.book(studio.addClass(), as: "Ada", "language=\(code)")
            }
            #expect(try await studio.notices().each("text") == ["Yes", "angemeldet"])
        }
    }

    @Test func aProblemHasTheValuesThatItSpeaksOf() async throws {
        try await Studio.run { studio in
            let bookings = try await "POST /public\(studio.addClass(capacity: 1))/bookings"
            let long = String(repeating: "a", count: 255)
            #expect(
                try await studio.guest(bookings, "name=\(long)&email=a&seats=0").json["errors"]?.each(
                    "params")
                    == [#"{"limit":254}"#, #"{"expected":"email"}"#, #"{"max":1000000,"min":1}"#])
            #expect(
                try await studio.guest(bookings, "name=A&email=a@example.com&seats=2")["params"]
                    == #"{"seatsLeft":1}"#)
        }
    }
}
