import Domain
import FrontdeskJSON

extension BookingCancellation: WireResource {
    package func writePath(to sink: JSONWriter.Sink) {
        ("/cancellations/" as StaticString).withUTF8Buffer(sink)
        id.write(to: sink)
    }

    package func writeDetails(to json: inout JSONWriter, from rendering: RenderContext) {
        writeStoredDetails(to: &json)
    }

    package func writeStoredDetails(to json: inout JSONWriter) {
        json.member("eventId", details.eventID)
        json.member("participantId", details.participantID)
        json.member("guestId", optional: details.guestID)
        json.member("name", details.name)
        json.member("seats", details.seats)
        json.member("kind", details.kind.rawValue)
    }

    package init(stored fields: inout FieldReader, metadata: Metadata) {
        let kind: Kind? = fields.choice("kind")
        let seats = fields.integer("seats", in: Participant.partySizes)
        self.init(
            metadata: metadata,
            details: Details(
                eventID: fields.requiredID("eventId"), participantID: fields.requiredID("participantId"),
                guestID: fields.storedID("guestId"), name: fields.requiredText("name"),
                seats: fields.required("seats", seats) ?? 1, kind: fields.required("kind", kind) ?? .early))
    }
}
