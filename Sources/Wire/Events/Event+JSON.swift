import Domain
import JSON

private let derivedNames: [String] = ["seatsLeft", "isSelectable", "unavailableReason"]

extension EventInput {
    private static let readOnlyNames: [String] = Metadata.readOnlyNames + derivedNames + ["participantCount"]

    package init(_ fields: consuming FieldReader, takesParticipants: Bool) {
        self.init()
        fields.refusePiecesOfLinks(except: [
            "title", "startDate", "endDate", "capacity", "isBookable", "participants",
        ])
        title = fields.text("title")
        startDate = fields.instant("startDate")
        endDate = fields.instant("endDate")
        capacity = fields.integer("capacity")
        isBookable = fields.flag("isBookable")
        if takesParticipants {
            participants = fields.objects("participants", read: ParticipantInput.init(reading:)).map {
                $0 ?? ParticipantInput(name: nil)
            }
        }
        fields.ignore(Self.readOnlyNames)
        validation = fields.finish()
    }
}

extension Event: WireResource {
    package func writePath(to sink: JSONWriter.Sink) {
        ("/events/" as StaticString).withUTF8Buffer(sink)
        id.write(to: sink)
    }

    package func writeDetails(to json: inout JSONWriter, at now: Instant) {
        writeStoredDetails(to: &json)
        json.member("seatsLeft", seatsLeft)
        json.member("isSelectable", isSelectable(at: now))
        json.member("unavailableReason", unavailableReason(at: now)?.rawValue)
    }

    package func writeStoredDetails(to json: inout JSONWriter) {
        json.member("title", details.title)
        json.member("startDate", details.startDate)
        json.member("endDate", details.endDate)
        json.member("capacity", details.capacity)
        json.member("isBookable", details.isBookable)
        json.member("participantCount", participantCount)
    }

    package init(stored fields: inout FieldReader, metadata: Metadata) {
        let details = Details(
            title: fields.filledText("title"),
            startDate: fields.requiredInstant("startDate", keepingFraction: false),
            endDate: fields.instant("endDate").value,
            capacity: fields.requiredCount("capacity"),
            isBookable: fields.flag("isBookable").value ?? true)
        self.init(
            metadata: metadata, details: details, participantCount: fields.requiredCount("participantCount"))
        _ = fields.validation.number(participantCount, "participantCount", in: 0...details.capacity)
        if let end = details.endDate, end <= details.startDate {
            fields.reject("endDate", .outOfRange, "must be after startDate.")
        }
        fields.ignore(derivedNames)
    }
}
