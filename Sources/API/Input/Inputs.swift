import Domain
import JSON

// The domain's inputs, read from fields. Each carries the faults found here on to its own validation.

private let metadataNames = ["id", "url", "createdAt", "updatedAt"]

extension MessageInput {
    init(_ fields: consuming FieldReader, isNew: Bool) {
        self.init(text: fields.text("text"))
        state = fields.text("state").value.flatMap { $0.isBlank ? nil : $0.trimmed.clipped.lowercased() }
        if isNew { allowsRetries = fields.flag("retry").value ?? true }
        fields.ignore(metadataNames + ["attemptCount", "nextAttemptAt", "lastError", "sentAt", "view"])
        validation = fields.finish()
    }
}

extension ToDoInput {
    private static let readOnlyNames = metadataNames + ["isAllDay"]

    package init(_ fields: consuming FieldReader) {
        self.init()
        title = fields.text("title")
        description = fields.text("description")
        dueDate = fields.dateOrTime("dueDate")
        locationName = fields.text("locationName")
        address = fields.text("address")
        coordinate = fields.read("coordinate") { value, fields in
            value.string?.isBlank == true
                ? .null
                : fields.nested(value, named: "coordinate", read: CoordinateInput.init).map(Patch.value)
        }
        isCompleted = fields.flag("completed")
        order = fields.integer("order")
        fields.ignore(Self.readOnlyNames)
        validation = fields.finish()
    }
}

extension CoordinateInput {
    package init(_ fields: inout FieldReader) {
        self.init(latitude: fields.number("latitude"), longitude: fields.number("longitude"))
    }
}

extension EventInput {
    package init(_ fields: consuming FieldReader, takesParticipants: Bool) {
        self.init()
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
        fields.ignore(metadataNames + ["participantCount", "seatsLeft", "isSelectable", "unavailableReason"])
        validation = fields.finish()
    }
}

extension ParticipantInput {
    package init(_ fields: consuming FieldReader) {
        self.init(reading: &fields)
        validation = fields.finish()
    }

    fileprivate init(reading fields: inout FieldReader) {
        self.init(name: fields.text("name").value, email: fields.text("email").value)
        fields.ignore(metadataNames + ["eventId"])
    }
}
