import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskUseCases
import FrontdeskWire

extension Routes {
    /// A link that leads nowhere still gets the page, which then says so.
    package mutating func addGuestPages(_ selfService: SelfService, enrolments: Enrolments, links: GuestLinks)
    {
        addIgnoringQuery(.get, "/book", needs: .guest) { context in
            let language = WebPage.forGuests.language(for: context)
            let subject = try? await context.subject(in: language, selfService)
            return context.guestPage(in: language, about: subject)
        }
        addIgnoringQuery(.get, "/book/{secret}", needs: .guest) { context in
            let booking = try? await selfService.booking(context.secret())
            return context.guestPage(preferring: booking?.party.details.language)
        }
        addIgnoringQuery(.get, "/book/dates/{secret}", needs: .guest) { context in
            let enrolment = try? await enrolments.find(.secret(context.secret()), until: context.readLimit())
            return context.guestPage(preferring: enrolment?.bookings.first?.party.details.language)
        }
        addIgnoringQuery(.get, "/book/me", needs: .guest) { $0.guestPage(preferring: nil) }
        addIgnoringQuery(.get, "/book/me/{secret}", needs: .guest) { context in
            let page = try? await links.page(context.guestLink(), until: context.readLimit())
            return context.guestPage(preferring: page?.guest.details.language)
        }
    }
}

/// What a chat's preview of an address shows.
private struct Subject {
    var title: [String?]
    var description: String?
}

extension RequestContext {
    /// What guests are told of the desk.
    func writePublicDesk(to json: inout JSONWriter) {
        json.object { json in
            json.member("name", desk.settings.deskName)
            json.member("timeZone", zones.desk?.name)
            json.member("language", desk.settings.language)
            json.member("sendsEmail", desk.notices.channelKind == .email)
            desk.settings.writeLook(to: &json)
            json.member("hasLogo", desk.stored.logo != nil)
        }
    }

    fileprivate func guestPage(preferring code: String?) -> Response {
        guestPage(in: WebPage.forGuests.language(for: self, subject: code), about: nil)
    }

    fileprivate func guestPage(in language: Language, about subject: Subject?) -> Response {
        let settings = desk.settings
        let isWholeTimetable =
            pattern == "/book" && ["tag", "host", "from"].allSatisfy { pageParameter($0) == nil }
        var values = [
            "title": ((subject?.title ?? []).compactMap(\.self) + [settings.deskName]).joined(
                separator: " · "),
            "description": (subject?.description ?? settings.intro ?? language.text("guest.description")).cut(
                to: 300),
            "deskName": settings.deskName,
        ]
        values["logo"] = desk.stored.logo.map { _ in "\(baseURL.text)/public/logo" }
        // The page's first read, which so need not wait for its scripts.
        values["firstEvents"] = isWholeTimetable ? "public/events?limit=12" : nil
        return WebPage.forGuests.response(
            to: request, in: language, values: values,
            framers: settings.embedOrigins.compactMap { AbsoluteURL($0)?.origin }
        ) { json in
            json.name("desk")
            writePublicDesk(to: &json)
            json.member("today", (zones.desk ?? .utc).localTime(at: clock.now).day.description)
        }
    }

    fileprivate func subject(in language: Language, _ selfService: SelfService) async throws -> Subject? {
        func subject(_ first: Event.Details, title: String?) -> Subject {
            let when = language.words(
                from: first.startDate, until: first.endDate, in: zones[first.timeZone] ?? .utc)
            return Subject(
                title: [title],
                description: [when, first.place, first.description].compactMap(\.self).joined(
                    separator: " · "))
        }
        if let id = pageParameter("event").flatMap(ID.init) {
            let event = try await selfService.event(id)
            var shown = subject(event.details, title: event.details.title)
            if event.cancellation != nil { shown.title.insert(language.text("guest.event.cancelled"), at: 0) }
            return shown
        }
        if let id = pageParameter("course").flatMap(ID.init) {
            let course = try await selfService.series(id, at: clock.now, until: readLimit())
            return course.dates.first.map { subject($0.details, title: course.series.details.template.title) }
        }
        let tag = pageParameter("tag")?.clipped.tagKey
        let host = pageParameter("host")?.clipped.tagKey
        guard tag != nil || host != nil else { return nil }
        // Only words that the desk uses are shown, so that nobody can put their own under its name.
        let facets = try await selfService.facets(until: readLimit())
        return Subject(title: [
            facets.tags.first { $0.tagKey == tag }, facets.hosts.first { $0.tagKey == host },
        ])
    }
}
