import Domain
import FrontdeskJSON

extension ParticipantInput {
    package static let readOnlyFieldsOfBooking: [ReadOnlyField] =
        readOnlyFields + [ReadOnlyField("event", "POST the other event's id to the booking's /move.")]
        + ["allDatesUrl", "cancelBy", "isLate", "isMovable"].map {
            ReadOnlyField($0, "It follows from the event's rules.")
        }

    /// What a guest may send. A patch reads the name and the address only to refuse new ones.
    package init(fromGuest fields: consuming FieldReader, isNew: Bool) {
        self.init(
            fields.patch(for: Participant.Details.self) {
                $0.access == .guests || (isNew && $0.access == .fromGuests)
            })
        if isNew {
            answers = fields.answers()
            joinsWaitlist = fields.isTrue("joinWaitlist")
        } else {
            fields.ignore(Self.readOnlyFieldsOfBooking)
        }
        validation = fields.finish()
    }
}

/// An event as guests see it.
package struct PublicEvent: Representation {
    private let event: Event
    /// Only those who have booked learn why an event is cancelled.
    private let isBooked: Bool

    package init(_ event: Event, isBooked: Bool = false) {
        self.event = event
        self.isBooked = isBooked
    }

    package func revision(at now: Instant) -> String { event.revision(at: now) }

    package func circumstances(in rendering: RenderContext) -> UInt64? {
        let questions = rendering.questions.asked(at: event.details)
        let policy = event.policy
        let now = rendering.now
        let phase =
            "\(policy.obstacle(at: now)?.rawValue ?? "") \(policy.isPastCancelBy(at: now)) \(policy.hasStarted(at: now))"
        return (String(decoding: JSONWriter.bytes(questions.write), as: UTF8.self) + phase).digest
            ^ (event.circumstances(in: rendering) ?? 0)
    }

    package func writePath(to sink: JSONWriter.Sink) {
        ("/public" as StaticString).withUTF8Buffer(sink)
        event.writePath(to: sink)
    }

    package func writeMembers(to json: inout JSONWriter, from rendering: RenderContext) {
        json.member("id", event.id)
        writeURL(to: &json, from: rendering)
        event.details.writeFields(to: &json, forGuests: true)
        json.member("timeZone", event.details.timeZone ?? rendering.zones.desk?.name)
        event.writeSeries(to: &json)
        event.writeDeadlines(to: &json)
        event.writeAvailability(
            event.unavailableReasonForGuests(at: rendering.now), to: &json, from: rendering)
        json.member("hasStarted", event.policy.hasStarted(at: rendering.now))
        json.member("isPastCancelBy", event.policy.isPastCancelBy(at: rendering.now))
        json.member("questions", rendering.questions.asked(at: event.details))
        event.writeCancellation(to: &json, showingReason: isBooked)
    }
}

extension Booking: Representation {
    package func writePath(to sink: JSONWriter.Sink) {
        var path = "/public/bookings/\(party.secret)"
        path.withUTF8(sink)
    }

    package func circumstances(in rendering: RenderContext) -> UInt64? {
        (party.circumstances(in: rendering) ?? 0) ^ (PublicEvent(event).circumstances(in: rendering) ?? 0)
    }

    package func writeMembers(to json: inout JSONWriter, from rendering: RenderContext) {
        json.member("id", party.id)
        writeURL(to: &json, from: rendering)
        party.details.writeFields(to: &json, forGuests: true)
        json.member("status", party.status.rawValue)
        party.writePlace(to: &json, from: rendering)
        json.member("allDatesUrl", rendering.linkBase.flatMap { party.enrolment?.link(under: $0) })
        json.member("cancelBy", cancelBy)
        json.member("isLate", isLate(at: rendering.now))

        json.member("isMovable", isMovable(at: rendering.now))
        json.name("event")
        PublicEvent(event, isBooked: true).write(to: &json, from: rendering)
    }
}
