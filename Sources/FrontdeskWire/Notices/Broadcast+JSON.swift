import Domain
import FrontdeskJSON

// Only an export holds a broadcast.
extension Broadcast {
    package func writeStoredMembers(to json: inout JSONWriter) {
        json.member("id", id)
        json.member("notice", kind.rawValue)
        json.member("createdAt", createdAt, keepingFraction: true)
        json.member("eventId", eventID)
        json.member("eventVersion", eventVersion)
        details.writeFields(to: &json)
        json.member("cancelReason", cancelReason)
        json.member("toldThrough", optional: notifiedThrough)
    }

    package init(stored fields: inout FieldReader) {
        let kind = fields.text("notice").value.flatMap { Cause.Kind(rawValue: $0.clipped) }
        if kind?.isNotice != true { fields.reject("notice", .invalid, "is not a known notice.") }
        self.init(
            id: fields.requiredID("id"), kind: kind ?? .eventMoved,
            createdAt: fields.requiredInstant("createdAt"),
            eventID: fields.requiredID("eventId"), eventVersion: fields.requiredCount("eventVersion"),
            details: Event.Details(stored: &fields), cancelReason: fields.filledText("cancelReason"),
            notifiedThrough: fields.storedID("toldThrough"))
    }
}
