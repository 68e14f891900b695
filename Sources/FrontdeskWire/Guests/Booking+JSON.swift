import Domain
import FrontdeskJSON

extension ParticipantInput {
    package static let readOnlyFieldsOfBooking: [ReadOnlyField] =
        readOnlyFields + [ReadOnlyField("event", "Cancel, and book the other event.")]

    /// What a guest may send. A patch reads the name and the address only to refuse new ones.
    package init(fromGuest fields: consuming FieldReader, isNew: Bool) {
        self.init(
            fields.patch(for: Participant.Details.self) {
                $0.access == .guests || (isNew && $0.access == .fromGuests)
            })
        if isNew {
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

    package func circumstances(in rendering: RenderContext) -> UInt64? { event.circumstances(in: rendering) }

    package func writePath(to sink: JSONWriter.Sink) {
        ("/public" as StaticString).withUTF8Buffer(sink)
        event.writePath(to: sink)
    }

    package func writeMembers(to json: inout JSONWriter, from rendering: RenderContext) {
        json.member("id", event.id)
        writeURL(to: &json, from: rendering)
        event.details.writeFields(to: &json, forGuests: true)
        json.member("timeZone", event.details.timeZone ?? rendering.zones.desk?.name)
        event.writeAvailability(to: &json, from: rendering)
        event.writeCancellation(to: &json, showingReason: isBooked)
    }
}

extension Booking: Representation {
    package func writePath(to sink: JSONWriter.Sink) {
        var path = "/public/bookings/\(party.secret)"
        path.withUTF8(sink)
    }

    package func circumstances(in rendering: RenderContext) -> UInt64? {
        (party.circumstances(in: rendering) ?? 0) ^ (event.circumstances(in: rendering) ?? 0)
    }

    package func writeMembers(to json: inout JSONWriter, from rendering: RenderContext) {
        json.member("id", party.id)
        writeURL(to: &json, from: rendering)
        party.details.writeFields(to: &json, forGuests: true)
        json.member("status", party.status.rawValue)
        party.writePlace(to: &json, from: rendering)
        json.name("event")
        PublicEvent(event, isBooked: true).write(to: &json, from: rendering)
    }
}
