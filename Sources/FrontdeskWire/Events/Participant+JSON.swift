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
        self.init()
        name = fields.text("name")
        email = fields.text("email")
        seats = fields.integer("seats")
        note = fields.text("note")
        isCheckedIn = fields.flag("isCheckedIn")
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
        writeShownDetails(to: &json)
        writePlace(to: &json, from: rendering)
    }

    package func circumstances(in rendering: RenderContext) -> String? { rendering.linkBase }

    package func writeStoredDetails(to json: inout JSONWriter) {
        writeShownDetails(to: &json)
        json.member("secret", secret.description)
    }

    /// One from before there were links gets a new secret.
    package init(stored fields: inout FieldReader, metadata: Metadata) {
        let secret: BookingSecret? = fields.scalar("secret") { value, fields in
            value.string.flatMap(BookingSecret.init).flatMap { $0.ids.contains(metadata.id) ? $0 : nil }
                ?? fields.wrongType("secret", "the first 16 digits of the id, and 32 more")
        }.value
        self.init(
            metadata: metadata, eventID: fields.requiredID("eventId"),
            details: Details(
                name: fields.requiredText("name"), email: fields.filledText("email"),
                seats: fields.integer("seats", in: Self.partySizes) ?? 1, note: fields.filledText("note"),
                isCheckedIn: fields.isTrue("isCheckedIn")),
            status: fields.choice("status") ?? .booked, secret: secret)
        fields.ignore(["waitlistPosition", "manageUrl"])
    }

    /// A guest may read these of their own booking.
    func writeParty(to json: inout JSONWriter) {
        json.member("name", details.name)
        json.member("email", details.email)
        json.member("seats", details.seats)
        json.member("status", status.rawValue)
    }

    func writePlace(to json: inout JSONWriter, from rendering: RenderContext) {
        json.member("waitlistPosition", waitlistPosition)
        json.member("manageUrl", rendering.linkBase.map(secret.link))
    }

    private func writeShownDetails(to json: inout JSONWriter) {
        json.member("eventId", eventID)
        writeParty(to: &json)
        json.member("note", details.note)
        json.member("isCheckedIn", details.isCheckedIn)
    }
}
