import Domain
import FrontdeskJSON
import TestSupport
import Testing

/// Guests as staff know them: their records, their history, their data, and its end.
struct PeopleTests {
    @Test(arguments: StoreKind.all) func theFirstBookingMakesAGuestAndNoLaterOneChangesHer(store: StoreKind)
        async throws
    {
        try await Studio.run(on: store) { studio in
            let event = try await studio.addClass()
            let party = try await studio.participant(studio.book(event))
            let path = try await studio.guestPath()
            let before = try await studio.staff("GET \(path)")
            try await studio.guest.create("/public\(event)/bookings", "name=Eve&email=ADA@example.com")
            try await studio.staff("PATCH \(party)", "isCheckedIn=true")
            let after = try await studio.staff(
                "GET \(path)", headers: ["If-None-Match": before.headers["etag"] ?? ""])
            #expect(
                ["name", "email", "bookingCount", "checkedInCount"].map { after[$0] } == [
                    "Ada", "ada@example.com", "2", "1",
                ])
            #expect(
                try await studio.staff(
                    "PATCH \(path)", "note=Hi", headers: ["If-Match": before.headers["etag"] ?? ""]
                ).status == 200)
            #expect(try await studio.staff("POST /guests", "email=Ada@Example.com")["guestId"] == after["id"])
            #expect(
                try await studio.staff.all("/participants").each("guestId") == [after["id"], after["id"]])
            let other = try await studio.staff("PATCH \(party)", "email=bo@example.com")["guestId"]
            #expect(try await studio.staff("GET /guests/\(other)")["bookingCount"] == "1")
        }
    }

    @Test(arguments: StoreKind.all) func aCorrectedAddressGoesOntoHerBookingsAndEndsHerLinks(store: StoreKind)
        async throws
    {
        try await Studio.run(on: store) { studio in
            let event = try await studio.addClass()
            let (booking, left) = try await (studio.book(event), studio.book(event, as: "Ada", "seats=3"))
            try await studio.guest("DELETE \(left)")
            try await studio.book(event, as: "Bo")
            let (path, page) = try await (studio.guestPath(), studio.ownPage())
            #expect(
                try await studio.staff("PATCH \(path)", "email=bo@example.com").problem == "409 guest_exists")
            #expect(try await studio.staff("PATCH \(path)", "email=new@example.com")["bookingCount"] == "1")
            for link in [booking, page] { #expect(try await studio.guest("GET \(link)").status == 404) }
            #expect(
                try await studio.staff.all("/participants?guestId=\(path.suffix(36))").each("email") == [
                    "new@example.com"
                ])
            #expect(try await studio.notices(to: "new").each("cause.type") == ["booking.confirmed"])
            try await studio.staff("DELETE \(path)")
            #expect(try await !studio.export().contains(/ada@|new@/))
        }
    }

    @Test(arguments: StoreKind.all) func firstVisitsGoByTheEventsDates(store: StoreKind) async throws {
        try await Studio.run(on: store) { studio in
            let (later, sooner) = try await (
                studio.addClass(), studio.addClass(start: "2031-03-20T18:00", capacity: 1)
            )
            for event in [later, sooner] {
                for name in ["Ada", "Bo"] { try await studio.book(event, as: name) }
            }
            try await studio.staff.create("\(later)/participants", "name=Unknown")
            #expect(
                try await studio.staff.all("\(sooner)/participants?firstVisit=true").each("name") == ["Ada"])
            #expect(
                try await studio.staff.all("\(later)/participants?firstVisit=true").each("name") == ["Bo"])
            #expect(
                try await studio.staff.all("\(later)/participants?firstVisit=false").each("name") == [
                    "Ada", "Unknown",
                ])
            let history = "/events?limit=1&sort=-startDate&guestId=\(try await studio.guestPath().suffix(36))"
            #expect(
                try await studio.staff.all(history).each("id").map { "/events/\($0)" } == [later, sooner])
            #expect(
                try await studio.staff.issue("events:read").call("GET \(history)")["scope"]
                    == "participants:read")
        }
    }

    @Test(arguments: StoreKind.lasting) func herExportHasAllThatErasureRemoves(store: StoreKind) async throws
    {
        try await store.withLocation { location in
            try await TestService.run(in: location, configure: { $0.forStudio() }) { desk in
                let studio = Studio(desk: desk)
                try await fillHistory(of: studio)
                let path = try await studio.guestPath("Zebulon")
                let document = try await studio.staff("GET \(path)/export")
                #expect(!document.body.contains(/[0-9a-f]{32}/))
                let before = try await records(in: studio)
                #expect(try await studio.staff("DELETE \(path)").status == 204)
                let after = try await records(in: studio)

                let exported = ["bookings", "cancellations", "messages"].flatMap {
                    document.json[$0]?.each("id") ?? []
                }
                #expect(Set(before.keys).subtracting(after.keys) == Set(exported + [document["guest.id"]]))
                #expect(document.json["todos"]?.each("title") == ["Rent"])
                #expect(["Wishful", "Knee", "late"].allSatisfy(document.body.contains))
                var bytes = Array(after.values.joined().utf8)
                if case .file(let path) = location {
                    bytes += try contents(of: path) + contents(of: path + "-wal")
                }
                for word in ["zebulon", "wishful", "knee", "5550142", "555-0142"] {
                    #expect(
                        String(decoding: bytes, as: UTF8.self).lowercased().utf8.firstRange(of: word.utf8)
                            == nil, "\(word)")
                }
                #expect(try await studio.staff.all("/guests").each("name") == ["Bo"])
            }
        }
    }

    @Test(arguments: StoreKind.all) func oldCancellationsAreForgottenAndThenTheGuestsThatNobodyKept(
        kind: StoreKind
    ) async throws {
        try await Studio.run(on: kind) { studio in
            let (old, recent) = try await (
                studio.addClass(capacity: 9), studio.addClass(start: "2031-05-01T18:00")
            )
            for name in ["Gone", "Edited", "Regular"] { try await studio.book(old, as: name) }
            for (event, name) in [(old, "Cancelled"), (recent, "Regular")] {
                try await studio.guest("DELETE \(studio.book(event, as: name))")
            }
            try await studio.staff("PATCH \(studio.guestPath("Edited"))", "note=Keep")
            try await studio.staff.create("/guests", "name=Created&email=created@example.com")
            try await studio.staff("PATCH /settings", "keepGuests=7d")
            try studio.setClock(to: "2031-04-20T00:00Z")
            try await studio.staff.waitUntil("/guests", following: "guest") {
                $0.json.each("name") == ["Edited", "Regular", "Created"]
            }
            #expect(try await studio.staff.all("/cancellations").each("name") == ["Regular"])
            #expect(try await !studio.export().contains(/gone@|cancelled@/))
        }
    }

    private func fillHistory(of studio: Studio) async throws {
        try await studio.staff(
            "PATCH /settings",
            #"{"staffEmail":"desk@example.com","questions":[{"name":"wish","label":"Wish"}]}"#)
        let event = try await studio.addClass("cancelBefore=60d")
        try await studio.book(event, as: "Bo")
        try await studio.book(event, as: "Zebulon", "answers.wish=Wishful")
        for seats in [1, 3] {
            try await studio.guest("DELETE \(studio.book(event, as: "Zebulon", "seats=\(seats)"))")
        }
        try await studio.staff("PATCH \(studio.guestPath("Zebulon"))", "note=Knee&phone=030+555-0142")
        _ = try await studio.ownPage(of: "Zebulon")
        try await studio.staff("POST \(event)/messages", "text=Hello")
        try await studio.staff.create("/messages", "text=Hi&channel=inbox&to=zebulon@example.com")
        try await studio.staff.create(
            "/todos",
            "title=Rent&dueDate=2032-01-01&remindBefore=1d&remindChannel=inbox&remindTo=zebulon@example.com")
    }

    /// The lines of the store's export, by their ids.
    private func records(in studio: Studio) async throws -> [String: String] {
        let lines = try await studio.export().split(separator: "\n").map(String.init)
        return try Dictionary(lines.map { (try JSON($0).at("id"), $0) }) { $0 + $1 }
    }
}
