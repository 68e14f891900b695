import Domain
import FrontdeskJSON

/// An enrolment as staff or its guest see it.
package struct ShownEnrolment: Representation {
    private let enrolment: Enrolment
    private let isForGuest: Bool

    package init(_ enrolment: Enrolment, isForGuest: Bool) {
        self.enrolment = enrolment
        self.isForGuest = isForGuest
    }

    package func revision(at now: Instant) -> String { enrolment.revision }

    package func circumstances(in rendering: RenderContext) -> UInt64? {
        enrolment.bookings.reduce(0) {
            $0 &* 31 &+ ($1.circumstances(in: rendering) ?? 0) &+ $1.revision(at: rendering.now).digest
        }
    }

    package func writePath(to sink: JSONWriter.Sink) {
        var path =
            isForGuest ? "/public/enrolments/\(enrolment.key.secret)" : "/enrolments/\(enrolment.key.id)"
        path.withUTF8(sink)
    }

    package func writeMembers(to json: inout JSONWriter, from rendering: RenderContext) {
        json.member("id", enrolment.key.id)
        writeURL(to: &json, from: rendering)
        json.member("manageUrl", rendering.linkBase.map(enrolment.key.link))
        json.member("status", enrolment.status.rawValue)
        json.name("bookings")
        json.array(enrolment.bookings) { json, booking in
            isForGuest
                ? booking.write(to: &json, from: rendering) : booking.party.write(to: &json, from: rendering)
        }
    }
}

extension PublicSeries {
    package func write(to json: inout JSONWriter, from rendering: RenderContext) {
        let reason = unavailableReason(at: rendering.now)
        let template = series.details.template
        json.object { json in
            json.member("id", series.id)
            json.member("url", "\(rendering.baseURL.text)/public/series/\(series.id)")
            template.writeFields(to: &json, forGuests: true)
            json.member("timeZone", template.timeZone)
            json.member("isCourse", series.details.isCourse)
            json.member("seatsLeft", seatsLeft)
            json.member("isSelectable", reason == nil)
            json.member("unavailableReason", reason?.rawValue)
            json.member(
                "questions",
                rendering.questions.filter { question in
                    dates.contains { ![question].asked(at: $0.details).isEmpty }
                })
            json.name("dates")
            json.array(dates) { PublicEvent($1).write(to: &$0, from: rendering) }
        }
    }
}
