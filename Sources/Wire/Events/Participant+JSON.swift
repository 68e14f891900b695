import Domain
import JSON

extension ParticipantInput {
    private static let readOnlyNames: [String] = Metadata.readOnlyNames + ["eventId"]

    package init(_ fields: consuming FieldReader) {
        fields.refusePiecesOfLinks(except: ["name", "email"])
        self.init(reading: &fields)
        validation = fields.finish()
    }

    init(reading fields: inout FieldReader) {
        self.init(name: fields.text("name").value, email: fields.text("email").value)
        fields.ignore(Self.readOnlyNames)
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
        writeStoredDetails(to: &json)
    }

    package func writeStoredDetails(to json: inout JSONWriter) {
        json.member("eventId", eventID)
        json.member("name", details.name)
        json.member("email", details.email)
    }

    package init(stored fields: inout FieldReader, metadata: Metadata) {
        self.init(
            metadata: metadata, eventID: fields.requiredID("eventId"),
            details: Details(name: fields.requiredText("name"), email: fields.filledText("email")))
    }
}
