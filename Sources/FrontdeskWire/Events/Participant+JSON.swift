import Domain
import FrontdeskJSON

extension ParticipantInput {
    package static let readOnlyFields: [ReadOnlyField] =
        ReadOnlyField.ofEveryResource + [
            ReadOnlyField("waitlistPosition", "Parties wait in order of joining."),
            ReadOnlyField("manageUrl", "Changing email replaces the link."),
            ReadOnlyField("eventId", "POST the other event's id to the booking's /move."),
            ReadOnlyField(
                "enrolmentId", "Book several dates at /series/{id}/participants.", initially: .null),
            ReadOnlyField("guestId", "Give the guest's email.", initially: .null),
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
        answers = fields.answers()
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
        if rendering.isForTheDoor { shown.details = details.atTheDoor }
        shown.writeShownDetails(to: &json)
        writePlace(to: &json, from: rendering)
    }

    package func circumstances(in rendering: RenderContext) -> UInt64? {
        rendering.isForTheDoor ? 0 : rendering.linkBase?.digest
    }

    package func writeStoredDetails(to json: inout JSONWriter) {
        writeShownDetails(to: &json)
        json.member("secret", secret.description)
        json.member("knownRescheduleCount", knownRescheduleCount)
        json.member("isNeverLate", isNeverLate)
        json.member("enrolmentSecret", optional: enrolment?.secret.randomBits)
        json.member("earlierEventVersions", earlierEventVersions)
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
        guestID = fields.storedID("guestId")
        details.answers = fields.storedAnswers()
        let bits = fields.id("enrolmentSecret")
        enrolment = fields.storedID("enrolmentId").map { id in
            Enrolment.Key(id: id, randomBits: fields.required("enrolmentSecret", bits) ?? .min)
        }
        knownRescheduleCount = fields.count("knownRescheduleCount")
        isNeverLate = fields.isTrue("isNeverLate")
        earlierEventVersions = fields.count("earlierEventVersions")
        fields.ignore(["waitlistPosition", "manageUrl"])
    }

    func writePlace(to json: inout JSONWriter, from rendering: RenderContext) {
        json.member("waitlistPosition", waitlistPosition)
        json.member("manageUrl", rendering.linkBase.map(secret.link))
    }

    private func writeShownDetails(to json: inout JSONWriter) {
        json.member("eventId", eventID)
        json.member("guestId", optional: guestID)
        json.member("enrolmentId", optional: enrolment?.id)
        details.writeFields(to: &json)
        json.member("answers", details.answers)
        json.member("status", status.rawValue)
    }
}
