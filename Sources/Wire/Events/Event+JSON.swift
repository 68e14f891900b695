import Domain
import JSON

private let derivedNames: [String] = ["localStartDate", "seatsLeft", "isSelectable", "unavailableReason"]

extension EventInput {
    private static let readOnlyNames: [String] =
        Metadata.readOnlyNames + derivedNames + ["participantCount", "seriesId"]

    package init(_ fields: consuming FieldReader, takesParticipants: Bool) {
        fields.refusePiecesOfLinks(except: [
            "title", "startDate", "endDate", "capacity", "isBookable", "participants",
        ])
        self.init(reading: &fields)
        if takesParticipants {
            participants = fields.objects("participants", read: ParticipantInput.init(reading:)).map {
                $0 ?? ParticipantInput(name: nil)
            }
        }
        fields.ignore(Self.readOnlyNames)
        validation = fields.finish()
    }

    /// The fields that a series has too.
    init(reading fields: inout FieldReader) {
        self.init()
        title = fields.text("title")
        startDate = fields.date("startDate")
        endDate = fields.date("endDate")
        timeZone = fields.text("timeZone")
        capacity = fields.integer("capacity")
        isBookable = fields.flag("isBookable")
        remindBefore = fields.leadTimes("remindBefore")
    }
}

extension Event.Details {
    func writeMembers(to json: inout JSONWriter) {
        json.member("title", title)
        json.member("startDate", startDate)
        json.member("endDate", endDate)
        json.member("timeZone", timeZone)
        json.member("capacity", capacity)
        json.member("isBookable", isBookable)
        json.member("remindBefore", remindBefore)
    }

    func writeLocalStart(to json: inout JSONWriter, zones: Zones) {
        json.member("localStartDate", zones[timeZone]?.text(of: startDate))
    }

    init(stored fields: inout FieldReader) {
        self.init(
            title: fields.filledText("title"),
            startDate: fields.requiredInstant("startDate", keepingFraction: false),
            endDate: fields.instant("endDate").value, timeZone: fields.filledText("timeZone"),
            capacity: fields.requiredCount("capacity"), isBookable: fields.flag("isBookable").value ?? true,
            remindBefore: fields.leadTimes("remindBefore").value ?? [])
        if let endDate, endDate <= startDate {
            fields.reject("endDate", .outOfRange, "must be after startDate.")
        }
    }
}

extension Event: WireResource {
    package func writePath(to sink: JSONWriter.Sink) {
        ("/events/" as StaticString).withUTF8Buffer(sink)
        id.write(to: sink)
    }

    package func writeDetails(to json: inout JSONWriter, from rendering: RenderContext) {
        writeShownDetails(to: &json)
        details.writeLocalStart(to: &json, zones: rendering.zones)
        json.member("seatsLeft", seatsLeft)
        json.member("isSelectable", isSelectable(at: rendering.now))
        json.member("unavailableReason", unavailableReason(at: rendering.now)?.rawValue)
    }

    package func writeStoredDetails(to json: inout JSONWriter) {
        writeShownDetails(to: &json)
        guard let occurrence else { return }
        json.member("seriesDay", occurrence.day.description)
        json.member("overrides", occurrence.overrides.map(\.rawValue))
    }

    package init(stored fields: inout FieldReader, metadata: Metadata) {
        self.init(
            metadata: metadata, details: Details(stored: &fields),
            participantCount: fields.requiredCount("participantCount"),
            occurrence: Occurrence(stored: &fields))
        _ = fields.validation.number(participantCount, "participantCount", in: 0...details.capacity)
        fields.ignore(derivedNames)
    }

    private func writeShownDetails(to json: inout JSONWriter) {
        details.writeMembers(to: &json)
        json.member("seriesId", optional: occurrence?.seriesID)
        json.member("participantCount", participantCount)
    }
}

extension Occurrence {
    fileprivate init?(stored fields: inout FieldReader) {
        guard let seriesID = fields.storedID("seriesId") else { return nil }
        let day: Day? = fields.date("seriesDay").value?.clock.day
        let overrides: [Field]? = fields.list("overrides", ofWhichEachIs: "a field of an event", Field.init)
            .value
        guard let day = fields.required("seriesDay", day) else { return nil }
        self.init(seriesID: seriesID, day: day, overrides: overrides ?? [])
    }
}
