import Foundation
import FrontdeskClient
import FrontdeskTesting
import TestSupport
import Testing

/// Makes every call of the client, with every parameter and field.
struct Tour {
    /// Returns what some routes gave.
    @discardableResult
    func run(_ sandbox: FrontdeskSandbox) async throws -> [String: Any] {
        let desk = sandbox.client
        try await controls(sandbox)
        var values = try await messages(desk, in: sandbox)
        values["GET /todos/{id}"] = try await toDos(desk)
        values.merge(try await events(desk)) { $1 }
        values.merge(try await guests(desk, sandbox.client(token: nil).guests)) { $1 }
        values.merge(try await people(desk, sandbox.client(token: nil).guests)) { $1 }
        values["GET /series/{id}"] = try await series(desk)
        values.merge(try await term(desk, sandbox.client(token: nil).guests)) { $1 }
        try await sheets(desk)
        values.merge(try await settings(desk)) { $1 }

        let (token, secret) = try await desk.createToken(
            name: "Till", scopes: [.readToDos], expiresAt: .noon + 60)
        #expect(try await desk.tokens().all() == [token])
        #expect(try await desk.token(token.id).expiresAt == .noon + 60)
        let caller = try await sandbox.client(token: secret + "\n").caller()
        #expect(caller.scopes == [.readToDos])
        #expect(
            try await problem { try await sandbox.client(token: secret).channels() }?.scope == .readMessages)
        try await desk.deleteToken(token.id)
        let feed = Frontdesk.Feed(of: [.event, .toDo], tags: ["a", "b"])
        #expect(try await desk.createToken(name: "Feed", feed: feed).token.feed == feed)

        try await desk.checkHealth()
        try await desk.checkReadiness()
        let about = try await desk.about()
        #expect(about.now == .noon)
        #expect(try await desk.text(of: .openAPI).contains("version: \(desk.version())"))
        #expect(try await desk.text(of: .metrics).contains("frontdesk_connections"))
        #expect(try await desk.text(of: .bookingPage()).contains("<html"))
        #expect(try await desk.text(of: .pageFile("guest/embed.js")).contains("iframe"))
        #expect(try await desk.text(of: .linkPage).contains("<html"))
        #expect(try await desk.calendar(of: [.toDo], tags: ["none"]).hasPrefix("BEGIN:VCALENDAR"))
        return values.merging(["GET /tokens/{id}": token, "GET /tokens/current": caller, "GET /desk": about])
        { $1 }
    }

    func settings(_ desk: Frontdesk) async throws -> [String: Any] {
        var wanted = try await desk.settings().details
        wanted.deskName = "Luna"
        wanted.keepGuests = "6mo"
        wanted.links = [.init(title: "Imprint", url: "https://example.com/imprint")]
        wanted.questions = [.init(name: "phone", label: "Phone")]
        #expect(try await desk.update(desk.settings(), ifUnchanged: true) { $0 = wanted }.details == wanted)
        let withMail = try await desk.update(desk.settings()) {
            $0.mail = .init(host: "smtp.example.com", from: "desk@example.com", user: "u", password: "p")
        }
        let settings = try await desk.update(withMail) { $0.mail?.perMinute = 30 }
        #expect(settings.mail?.hasPassword == true)
        #expect(
            try await problem { try await desk.update(settings) { $0.timeZone = nil } }?.code == .settingFixed
        )
        try await desk.sendTestMail(to: "a@example.com")

        try await desk.setLogo(Data(FullRequest.logo))
        #expect(try await desk.logo() == Data(FullRequest.logo))
        let about = try await desk.guests.about()
        #expect(about.links == wanted.links)
        try await desk.setLogo(nil)
        #expect(try await problem { try await desk.backup() }?.code == .notAFileStore)
        #expect(try await problem { try await desk.setUp(code: "0") }?.status == 403)
        return try await [
            "GET /settings": settings, "GET /public": about, "GET /backup/status": desk.backupStatus(),
        ]
    }

    func controls(_ sandbox: FrontdeskSandbox) async throws {
        try await sandbox.reset(withSample: true)
        try await sandbox.deleteAllToDos()
        #expect(try await sandbox.outline().contains("todos: []"))
        try await sandbox.reset()
        try await sandbox.setClock(to: .noon)
        try await sandbox.setGeocoder()
        #expect(try await sandbox.geocoderLookups() == [])
        try await sandbox.setNetwork(.delay("/ready", by: .milliseconds(1)))
        try await sandbox.releaseRequests(count: 0)
        try await sandbox.releaseSends(count: 0)
    }

    func messages(_ desk: Frontdesk, in sandbox: FrontdeskSandbox) async throws -> [String: Any] {
        let details = Frontdesk.Message.Details(text: "Hello") {
            ($0.channel, $0.to, $0.title, $0.priority, $0.sendAt) = (
                "mail", "a+b@example.com", "Hi", 5, .noon + 60
            )
        }
        let draft = try await desk.create(details, asDraft: true)
        #expect(draft.details == details)
        #expect(try await desk.sendMessage(draft.id).nextAttemptAt == .noon + 60)
        try await desk.update(desk.cancelMessage(draft.id)) { $0.sendAt = nil }
        try await sandbox.setSender(.hold)
        try await desk.sendMessage(draft.id)
        try await sandbox.failSends(with: "Offline")
        try await sandbox.setSender(.succeed)
        let failed = try await desk.message(draft.id)
        #expect(failed.lastError == "Offline")
        #expect(try await sandbox.deliveries() == [failed.details])
        #expect(
            try await desk.messages(
                matching: "hel", state: .failed, channel: "mail", to: details.to, isNotice: false,
                oldestFirst: true
            ).all() == [failed])
        #expect(try await desk.messages(cause: UUID()).all() == [])
        let (attempts, channels) = (
            try await desk.attempts(ofMessage: draft.id).all(), try await desk.channels()
        )
        #expect(attempts.map(\.error) == ["Offline"])
        #expect(try await desk.resendFailedMessages(channel: "mail").resentCount == 1)
        #expect(try await desk.resumeChannel("mail").pausedUntil == nil)
        try await desk.deleteMessage(draft.id)
        return ["GET /messages/{id}": failed, "GET /channels": try #require(channels.first)]
    }

    func toDos(_ desk: Frontdesk) async throws -> Frontdesk.ToDo {
        let place = Frontdesk.Coordinate(latitude: 53.27, longitude: -9.05)
        let details = Frontdesk.ToDo.Details(title: "Fish & chips?") {
            ($0.description, $0.dueDate, $0.timeZone) = (
                "Cod", .day(.init(year: 2031, month: 3, day: 9)), "UTC"
            )
            ($0.locationName, $0.address, $0.coordinate, $0.tags, $0.order) = (
                "Quay", "1 Quay Street", place, ["food", "a+b"], -2
            )
            ($0.repeatRule, $0.repeatFrom, $0.remindBefore, $0.remindChannel, $0.remindTo) = (
                "FREQ=DAILY", .completion, ["1d"], "mail", "a@example.com"
            )
        }
        #expect(try await desk.validate(details) == details)
        let toDo = try await desk.toDo(desk.create(details).id)
        #expect(toDo.details == details)
        let found = desk.toDos(
            matching: "fish & chips", tags: details.tags, isCompleted: false, hasDueDate: true,
            dueFrom: .noon, dueBefore: .distantFuture, timeZone: "UTC", near: place, withinMeters: 10)
        #expect(try await found.all().map(\.distanceMeters) == [0])
        #expect(try await desk.toDos(near: place, sort: .dueDate).all().map(\.id) == [toDo.id])
        let done = try await desk.update(toDo) { $0.isCompleted = true }
        #expect(try await desk.toDos(sort: .dueDate.reversed).all().map(\.id) == [done.id, done.nextID])
        try await desk.deleteToDo(toDo.id)
        return done
    }

    static let yoga = Frontdesk.Event.Details("Yoga", in: 1, capacity: 3) {
        ($0.description, $0.endDate, $0.timeZone, $0.locationName, $0.address) = (
            "Slow", .noon + 7200, "UTC", "Hall", "1 Quay Street"
        )
        ($0.tags, $0.isPublic, $0.maxPartySize, $0.hasWaitlist, $0.remindBefore) = (
            ["calm"], true, 3, true, ["30m"]
        )
        $0.host = "Mia"
    }
    static let filter = Frontdesk.EventFilter(
        from: .noon, before: .noon + 86_400, text: "yo", tags: ["calm"], host: "mia", seats: 1)

    func events(_ desk: Frontdesk) async throws -> [String: Any] {
        let changes = try await desk.changes(of: [.participant])
        let first = Frontdesk.Participant.Details(name: "A", email: "a@example.com") {
            ($0.note, $0.isCheckedIn) = ("Early", true)
        }
        let event = try await desk.create(Self.yoga, participants: [first])
        #expect(event.details == Self.yoga)
        #expect(try await desk.nextAvailableEvent(Self.filter) == event)
        #expect(try await desk.events(Self.filter, isSelectable: true, latestFirst: true).all() == [event])
        #expect(try await desk.events(Self.filter, endingAfter: event.startDate).all() == [event])
        #expect(try await desk.participants(ofEvent: event.id, matching: "a").all().map(\.details) == [first])
        let party = try await desk.book(.init(name: "B"), intoNextAvailable: Self.filter)
        #expect(try await changes.first { _ in true }?.participant == party)
        #expect(try await desk.participant(party.id, ofEvent: event.id) == party)
        #expect(try await desk.update(party) { $0.seats = 2 }.seats == 2)
        let waiting = try await desk.book(
            .init(name: "C", email: "c@example.com"), into: event.id, orWait: true)
        #expect(
            try await desk.participants(matching: "c", email: "c@example.com", status: .waiting).all().map(
                \.waitlistPosition) == [1])
        #expect(try await desk.preview(event) { $0.address = nil }.noticeCount == 2)
        #expect(try await desk.update(event) { $0.address = nil }.address == nil)
        try await desk.deleteParticipant(party.id, ofEvent: event.id)
        try await desk.erasePerson(email: "c@example.com")
        #expect(try await desk.previewCancelling(event).noticeCount == 1)
        try await desk.cancelEvent(event.id, reason: "Snow")
        #expect(try await desk.event(event.id).cancelReason == "Snow")
        try await desk.deleteEvent(event.id, force: true)
        return ["GET /events/{id}": event, "GET /events/{id}/participants/{participantId}": waiting]
    }

    func guests(_ desk: Frontdesk, _ guests: Frontdesk.Guests) async throws -> [String: Any] {
        let event = try await guests.event(desk.create(Self.yoga).id)
        #expect(try await guests.about().timeZone == "UTC")
        #expect(try await guests.events(Self.filter).all() == [event])
        #expect(try await guests.nextAvailableEvent(Self.filter) == event)
        let first = try await guests.book(
            .init(name: "A", email: "a@example.com", seats: 3, note: "Mats"), intoNextAvailable: Self.filter)
        let second = try await guests.book(
            .init(name: "B", email: "b@example.com"), into: event.id, orWait: true)
        #expect(second.status == .waiting)
        try await guests.updateBooking(secret: first.secret, seats: 2)
        #expect(try await guests.updateBooking(secret: first.secret, language: "de").language == "de")
        #expect(try await guests.booking(secret: second.secret).status == .booked)
        #expect(try await guests.calendar(secret: first.secret).contains("SUMMARY:Yoga"))
        #expect(try await guests.calendar(tags: ["calm"]).contains("SUMMARY:Yoga"))
        #expect(try await desk.text(of: .bookingPage(secret: first.secret)).contains("<html"))
        try await guests.cancelBooking(secret: first.secret)
        return ["GET /public/events/{id}": event, "GET /public/bookings/{secret}": first]
    }

    func people(_ desk: Frontdesk, _ guests: Frontdesk.Guests) async throws -> [String: Any] {
        try await desk.update(desk.settings()) { $0.questions = [.init(name: "level", label: "Level")] }
        var ruled = Self.yoga
        (ruled.capacity, ruled.opensBefore, ruled.closesBefore, ruled.cancelBefore) = (1, "2d", "5m", "30m")
        let (event, other) = try await (desk.create(ruled), desk.create(Self.yoga))
        #expect(event.details == ruled)
        let leads = [event.opensAt, event.closesAt, event.cancelBy].map { $0?.distance(to: event.startDate) }
        #expect(leads == [172_800, 300, 1800])

        let details = Frontdesk.Guest.Details(email: "g@example.com", name: "Gil") {
            ($0.phone, $0.language, $0.note) = ("030 5550142", "de", "Knee")
        }
        let guest = try await desk.guest(desk.create(details).id)
        #expect(guest.details == details)
        #expect(try await desk.knownGuests(matching: "gil", email: guest.email).all() == [guest])
        #expect(try await desk.update(guest) { $0.note = nil }.note == nil)

        var party = Frontdesk.Guests.Party(name: "Gil", email: guest.email)
        party.answers = ["level": "New"]
        let booking = try await guests.moveBooking(
            secret: guests.book(party, into: other.id).secret, to: event.id)
        #expect(booking.cancelBy == event.cancelBy)
        let seated = try #require(await desk.participants(ofGuest: guest.id).all().first)
        #expect(seated.answers == party.answers)
        #expect(try await desk.firstVisits(atEvent: event.id).all() == [seated])
        try await desk.resendBooking(of: seated)
        #expect(try await desk.recipientCount(of: .event(event.id)) == 1)
        #expect(
            try await desk.write("Hello", title: "News", to: .event(event.id, includingWaiting: true)) == 1)

        try await guests.askForLink(email: guest.email)
        var mail: Frontdesk.Message?
        while mail == nil { mail = try await desk.messages(cause: guest.id).all().first }
        let secret = String(try #require(mail?.text.firstMatch(of: /[0-9a-f]{76}/)).0)
        let page = try await guests.page(secret: secret)
        #expect(page.bookings.map(\.id) == [seated.id])
        #expect(page.answers == party.answers)
        #expect(try await desk.text(of: .guestPage(secret: secret)).contains("<html"))
        #expect(try await desk.update(seated) { $0.answers = [:] }.answers == [:])

        let waiting = try await desk.book(.init(name: "W"), into: event.id, orWait: true)
        #expect(try await desk.seat(waiting, addingSeats: true).status == .booked)
        #expect(
            try await desk.move(desk.squeezeIn(.init(name: "X"), at: event.id), to: other.id).eventID
                == other.id)
        let cancellation = try #require(await desk.cancel(seated, as: .late))
        #expect(try await desk.cancellation(cancellation.id) == cancellation)
        #expect(
            try await desk.cancellations(event: event.id, guest: guest.id, kind: .late).all() == [
                cancellation
            ])
        #expect(try await desk.events(ofGuest: guest.id).all().map(\.id) == [event.id])
        #expect(try await String(decoding: desk.exportGuest(guest.id), as: UTF8.self).contains(#""late""#))
        try await desk.deleteCancellation(cancellation.id)
        try await desk.eraseGuest(guest.id)
        return [
            "GET /guests/{id}": guest, "GET /cancellations/{id}": cancellation,
            "GET /public/guests/{secret}": page,
        ]
    }

    func series(_ desk: Frontdesk) async throws -> Frontdesk.Series {
        let details = Frontdesk.Series.Details(
            Self.yoga, repeatRule: "FREQ=DAILY;COUNT=3", except: [.init(year: 2031, month: 3, day: 5)])
        #expect(try await desk.occurrences(of: details) == [.noon + 3600, .noon + 49 * 3600])
        let series = try await desk.series(desk.create(details).id)
        #expect(series.details == details)
        #expect(try await desk.series().all() == [series])
        #expect(try await desk.previewDeleting(series).deletedCount == 2)
        try await desk.update(series) { $0.event.title = "Stretch" }
        #expect(try await desk.events(series: series.id).all().map(\.title) == ["Stretch", "Stretch"])
        #expect(try await desk.recipientCount(of: .series(series.id)) == 0)
        let lastDay = Frontdesk.Day(year: 2031, month: 3, day: 6)
        #expect(try await desk.preview(series, from: lastDay) { $0.event.host = "Kim" }.dates.count == 1)
        #expect(try await desk.update(series, from: lastDay) { $0.event.host = "Kim" }.id != series.id)
        try await desk.deleteSeries(series.id)
        return series
    }

    func term(_ desk: Frontdesk, _ guests: Frontdesk.Guests) async throws -> [String: Any] {
        let first = Frontdesk.Event.Details("Salsa", in: 240, capacity: 4) {
            $0.endDate = $0.startDate + 3600
            $0.isPublic = true
            $0.host = "Lou"
        }
        let course = try await desk.create(.init(first, repeatRule: "FREQ=DAILY;COUNT=3", isCourse: true))
        #expect(course.isCourse)
        #expect(try await desk.clashes(with: first).map(\.host) == ["Lou"])
        #expect(try await desk.clashes(with: course.details).count == 3)
        let facets = try await desk.eventFacets()
        #expect(facets.hosts.contains("Lou"))
        #expect(try await guests.eventFacets().hosts.contains("Lou"))

        let shown = try await guests.series(course.id)
        #expect(shown.dates.map(\.unavailableReason) == [.courseOnly, .courseOnly, .courseOnly])
        var party = Frontdesk.Guests.Party(name: "Ada", email: "ada@example.com")
        party.language = "fr"
        let own = try await guests.enrol(party, in: course.id, for: .wholeCourse)
        #expect(
            try await guests.enrolment(secret: own.secret).bookings.map(\.language) == ["fr", "fr", "fr"])
        #expect(try await desk.text(of: .enrolmentPage(secret: own.secret)).contains("<html"))
        #expect(
            try await desk.participants(ofSeries: course.id).all().map(\.enrolmentID) == [
                own.id, own.id, own.id,
            ])

        let day = Frontdesk.Day(year: 2031, month: 3, day: 15)
        let details = Frontdesk.Closure.Details(from: day, through: day, reason: "Painting")
        #expect(try await desk.preview(details).dates.contains { $0.action == .cancelled })
        let changes = try await desk.changes(of: [.closure])
        let closure = try await desk.closure(desk.create(details).id)
        #expect(try await changes.first { _ in true }?.closure == closure)
        #expect(try await desk.closures().all() == [closure])
        #expect(try await guests.closures().all() == [details])
        #expect(try await desk.update(closure) { $0.reason = "Paint" }.reason == "Paint")
        try await desk.deleteClosure(closure.id)
        try await guests.cancelEnrolment(secret: own.secret)

        let daily = try await desk.create(.init(first, repeatRule: "FREQ=DAILY;COUNT=5"))
        let enrolment = try await desk.enrolment(
            desk.enrol(.init(name: "B"), in: daily.id, for: .next(2, from: first.startDate + 1)).id)
        #expect(enrolment.bookings.count == 2)
        let figures = try await desk.attendance(by: .host, from: first.startDate, before: .distantFuture)
        #expect(figures.map(\.bookedCount) == [2])
        #expect(try await desk.attendanceCSV(delimiter: .semicolon).contains(UInt8(ascii: ";")))
        try await desk.deleteEnrolment(enrolment.id)
        return [
            "GET /closures/{id}": closure, "GET /enrolments/{id}": enrolment,
            "GET /public/enrolments/{secret}": own, "GET /public/series/{id}": shown,
            "GET /events/filters": facets, "GET /reports/attendance": try #require(figures.first),
        ]
    }

    func sheets(_ desk: Frontdesk) async throws {
        let sheets: [(Frontdesk.Sheet.Kind, csv: String, field: String)] = [
            (.events, "Was & wo,Start,Capacity\nJudo,03/04/2041 10:00,5", "title"),
            (.guests, "Was & wo,Email\nJudo,judo@example.com", "name"), (.toDos, "Was & wo\nJudo", "title"),
        ]
        for (kind, csv, field) in sheets {
            let sheet = Frontdesk.Sheet(of: kind, csv: Data(csv.utf8)) {
                $0.dateOrder = .dayFirst
                $0.fieldsByHeader = ["Was & wo": field]
            }
            #expect(try await desk.importSheet(sheet, dryRun: true).rows.map { $0[field] } == ["Judo"])
            #expect(try await desk.importSheet(sheet).createdCount == 1)
            #expect(try await desk.importSheet(sheet).skipped.map(\.line) == [2])
        }
        let long = Frontdesk.Sheet(of: .toDos, csv: Data("Title\n\(String(repeating: "x", count: 501))".utf8))
        let refusal = try await problem { try await desk.importSheet(long) }
        #expect(refusal?.columns.map(\.field) == ["title"])
        #expect(refusal?.fieldErrors.map(\.params) == [["limit": "500"]])
    }
}
