import Domain
import FrontdeskJSON

extension ParticipantInput {
    package static let readOnlyFields: [ReadOnlyField] =
        ReadOnlyField.ofEveryResource + [
            ReadOnlyField("waitlistPosition", "Parties wait in order of joining."),
            ReadOnlyField("manageUrl", "Changing email replaces the link."),
            ReadOnlyField("eventId", "Delete the booking, and book the other event."),
            ReadOnlyField(
                "status",
                "A party waits with joinWaitlist if it does not fit, and is booked when it does. DELETE cancels it.",
                initially: .string("booked")),
        ]

    package init(_ fields: consuming FieldReader, isNew: Bool) {
        self.init(reading: &fields)
        if isNew { joinsWaitlist = fields.isTrue("joinWaitlist") }
        validation = fields.finish()
    }

    init(reading fields: inout FieldReader) {
        self.init(fields.patch(for: Participant.Details.self))
        fields.ignore(Self.readOnlyFields)
    }
}

extension Participant: WireResource {
    package func writePath(to sink: JSONWriter.Sink) {
        ("/events/" as StaticString).withUTF8Buffer(sink)
        eventID.write(to: sink)
        ("/participants/" as StaticString).withUTF8Buffer(sink)
        id.write(to: sink)
    }

    package func writeDetails(to json: inout JSONWriter, from rendering: RenderContext) {
        var shown = self
        if !rendering.showsAddresses { shown.details.email = nil }
        shown.writeShownDetails(to: &json)
        writePlace(to: &json, from: rendering)
    }

    package func circumstances(in rendering: RenderContext) -> UInt64? {
        rendering.showsAddresses ? rendering.linkBase?.digest : 0
    }

    package func writeStoredDetails(to json: inout JSONWriter) {
        writeShownDetails(to: &json)
        json.member("secret", secret.description)
    }

    /// One from before there were links gets a new secret.
    package init(stored fields: inout FieldReader, metadata: Metadata) {
        let secret = fields.scalar("secret") { value, fields in
            value.string.flatMap(BookingSecret.init).flatMap { $0.ids.contains(metadata.id) ? $0 : nil }
                ?? fields.wrongType("secret", "the first 16 digits of the id, and 32 more")
        }.value
        self.init(
            metadata: metadata, eventID: fields.requiredID("eventId"),
            details: .stored(in: &fields),
            status: fields.choice("status") ?? .booked, secret: secret)
        fields.ignore(["waitlistPosition", "manageUrl"])
    }

    func writePlace(to json: inout JSONWriter, from rendering: RenderContext) {
        json.member("waitlistPosition", waitlistPosition)
        json.member("manageUrl", rendering.linkBase.map(secret.link))
    }

    private func writeShownDetails(to json: inout JSONWriter) {
        json.member("eventId", eventID)
        details.writeFields(to: &json)
        json.member("status", status.rawValue)
    }
}
