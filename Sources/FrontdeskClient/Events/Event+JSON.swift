import Foundation
import FrontdeskJSON
import FrontdeskWire

extension Frontdesk.Event.Details: Editable {
    var fields: [JSON.Member] {
        members([
            "title": title, "description": description, "startDate": startDate, "endDate": endDate,
            "timeZone": timeZone, "locationName": locationName, "address": address, "tags": tags,
            "capacity": capacity, "isBookable": isBookable, "isPublic": isPublic,
            "maxPartySize": maxPartySize, "hasWaitlist": hasWaitlist, "remindBefore": remindBefore,
        ])
    }

    init(_ fields: inout FieldReader) {
        self.init(
            title: fields.text("title").value, startDate: fields.requiredTime("startDate"),
            capacity: fields.requiredCount("capacity"))
        (description, endDate, timeZone) = (
            fields.text("description").value, fields.time("endDate"), fields.text("timeZone").value
        )
        (locationName, address) = (fields.text("locationName").value, fields.text("address").value)
        (tags, remindBefore) = (fields.texts("tags").value ?? [], fields.texts("remindBefore").value ?? [])
        (isBookable, isPublic) = (fields.isTrue("isBookable"), fields.isTrue("isPublic"))
        (maxPartySize, hasWaitlist) = (
            fields.integer("maxPartySize").value ?? 1, fields.isTrue("hasWaitlist")
        )
    }
}

extension Frontdesk.Event: EditableResource {
    var path: String { "/events/\(id)" }

    package init(_ fields: inout FieldReader) {
        (id, createdAt, updatedAt) = (
            fields.requiredUUID("id"), fields.requiredTime("createdAt"), fields.requiredTime("updatedAt")
        )
        (details, seriesID) = (Details(&fields), fields.uuid("seriesId"))
        (participantCount, seatsLeft) = (
            fields.requiredCount("participantCount"), fields.requiredCount("seatsLeft")
        )
        waitingCount = fields.integer("waitingCount").value ?? 0
        (isSelectable, unavailableReason) = (fields.isTrue("isSelectable"), fields.named("unavailableReason"))
        (isCancelled, cancelReason) = (fields.isTrue("isCancelled"), fields.text("cancelReason").value)
    }
}
