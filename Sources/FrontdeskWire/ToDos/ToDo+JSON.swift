import Domain
import FrontdeskJSON

extension ToDoInput {
    package static let readOnlyFields: [ReadOnlyField] =
        ReadOnlyField.ofEveryResource + [
            ReadOnlyField("localDueDate", "Send dueDate, which takes a local time too."),
            ReadOnlyField("nextId", "Completing a to-do that repeats makes the next.", initially: .null),
            ReadOnlyField("distanceMeters", "Change coordinate."),
        ]

    package init(_ fields: consuming FieldReader) {
        self.init()

        self.fields = fields.patch(for: ToDo.Details.self)
        dueDate = fields.date("dueDate")
        isAllDay = fields.flag("isAllDay").value
        isSentBack = fields.has("id")
        timeZone = fields.text("timeZone")
        coordinate = fields.coordinate("coordinate")
        order = fields.integer("order")
        rule = fields.rule("repeat")
        repeatFrom = fields.patchedChoice("repeatFrom")
        remindChannel = fields.text("remindChannel")
        fields.ignore(Self.readOnlyFields)
        validation = fields.finish()
    }
}

extension ToDo.Details {
    package func writeMembers(to json: inout JSONWriter, zones: Zones) {
        writeStoredMembers(to: &json)
        let zone: Zone? = dueDate == nil ? nil : zones[timeZone]
        json.member(
            "localDueDate", zone.flatMap { dueDate?.start(in: $0) },
            in: zone)
    }

    fileprivate func writeStoredMembers(to json: inout JSONWriter) {
        writeFields(to: &json)
        json.member("dueDate", dueDate?.instant)
        json.member("isAllDay", dueDate?.isAllDay ?? false)
        json.member("coordinate", coordinate)
        json.member("order", order)
        json.member("repeat", rule?.text)
        json.member("repeatFrom", repeatFrom.rawValue)
    }

    fileprivate init(stored fields: inout FieldReader) {
        self = .stored(in: &fields)
        dueDate = fields.storedDueDate()
        coordinate = fields.coordinate("coordinate").value?.applied(to: nil, "coordinate", &fields.validation)
        order = fields.integer("order", in: FieldReader.exactIntegers)
        rule = fields.rule("repeat").value
        repeatFrom = fields.choice("repeatFrom") ?? .due
    }
}

extension ToDo: WireResource {
    package func writePath(to sink: JSONWriter.Sink) {
        ("/todos/" as StaticString).withUTF8Buffer(sink)
        id.write(to: sink)
    }

    package func writeDetails(to json: inout JSONWriter, from rendering: RenderContext) {
        details.writeMembers(to: &json, zones: rendering.zones)
        json.member("nextId", optional: chain.nextID)
        json.member("distanceMeters", distanceMeters.map { Int($0.rounded()) })
    }

    package func circumstances(in rendering: RenderContext) -> UInt64? {
        details.dueDate.flatMap { rendering.zones[details.timeZone]?.circumstances(at: $0.instant) }
    }

    package func writeStoredDetails(to json: inout JSONWriter) {
        details.writeStoredMembers(to: &json)
        json.member("nextId", optional: chain.nextID)
        json.member("chainPosition", chain.position)
        json.member("chainStart", chain.start?.description)
        json.member("pendingReminders", pendingReminders)
    }

    package init(stored fields: inout FieldReader, metadata: Metadata) {
        self.init(
            metadata: metadata, details: Details(stored: &fields),
            chain: Chain(
                position: fields.integer("chainPosition", in: 1...FieldReader.exactIntegers.upperBound) ?? 1,
                start: fields.storedLocalTime("chainStart"), nextID: fields.storedID("nextId")),
            pendingReminders: fields.leadTimes("pendingReminders").value ?? [])
        fields.ignore(["localDueDate", "distanceMeters"])
    }
}

extension FieldReader {

    fileprivate mutating func storedDueDate() -> DateOrTime? {
        let date = date("dueDate")
        let isAllDay = isTrue("isAllDay")
        if case .day(let day) = date.value { return DateOrTime(day) }
        guard let instant = validation.instant(date, "dueDate", in: nil).value else { return nil }
        if isAllDay, !instant.seconds.isMultiple(of: 86_400) {
            reject("dueDate", .invalid, "must be midnight in UTC, since isAllDay is true.")
        }
        return DateOrTime(instant: instant, isAllDay: isAllDay)
    }
}
