import Domain
import JSON

extension ToDoInput {
    private static let readOnlyNames: [String] = Metadata.readOnlyNames + ["isAllDay"]

    package init(_ fields: consuming FieldReader) {
        self.init()
        fields.refusePiecesOfLinks(except: [
            "title", "description", "dueDate", "locationName", "address", "coordinate", "completed", "order",
        ])
        title = fields.text("title")
        description = fields.text("description")
        dueDate = fields.dateOrTime("dueDate")
        locationName = fields.text("locationName")
        address = fields.text("address")
        coordinate = fields.coordinate("coordinate")
        isCompleted = fields.flag("completed")
        order = fields.integer("order")
        fields.ignore(Self.readOnlyNames)
        validation = fields.finish()
    }
}

extension ToDo.Details {
    package func writeMembers(to json: inout JSONWriter) {
        json.member("title", title)
        json.member("description", description)
        json.member("dueDate", dueDate?.instant)
        json.member("isAllDay", dueDate?.isAllDay ?? false)
        json.member("locationName", locationName)
        json.member("address", address)
        json.member("coordinate", coordinate)
        json.member("completed", isCompleted)
        json.member("order", order)
    }
}

extension ToDo: WireResource {
    package func writePath(to sink: JSONWriter.Sink) {
        ("/todos/" as StaticString).withUTF8Buffer(sink)
        id.write(to: sink)
    }

    package func writeDetails(to json: inout JSONWriter, at now: Instant) { details.writeMembers(to: &json) }
    package func writeStoredDetails(to json: inout JSONWriter) { details.writeMembers(to: &json) }

    package init(stored fields: inout FieldReader, metadata: Metadata) {
        let details = Details(
            title: fields.requiredText("title"),
            description: fields.filledText("description"),
            dueDate: fields.storedDueDate(),
            locationName: fields.filledText("locationName"),
            address: fields.filledText("address"),
            coordinate: fields.coordinate("coordinate").value?.applied(
                to: nil, "coordinate", &fields.validation),
            isCompleted: fields.flag("completed").value ?? false,
            order: fields.integer("order", in: FieldReader.exactIntegers))
        self.init(metadata: metadata, details: details)
    }
}

extension FieldReader {
    fileprivate mutating func storedDueDate() -> DateOrTime? {
        let (date, isAllDay) = (dateOrTime("dueDate").value, flag("isAllDay").value ?? false)
        guard isAllDay, let start = date?.instant else { return date }
        if !start.seconds.isMultiple(of: 86_400) {
            reject("dueDate", .invalid, "must be midnight in UTC, since isAllDay is true.")
        }
        return DateOrTime(instant: start, isAllDay: true)
    }
}
