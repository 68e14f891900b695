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
        description = fields.text("description").value
        endDate = fields.time("endDate")
        timeZone = fields.text("timeZone").value
        locationName = fields.text("locationName").value
        address = fields.text("address").value
        tags = fields.texts("tags").value ?? []
        remindBefore = fields.texts("remindBefore").value ?? []
        isBookable = fields.isTrue("isBookable")
        isPublic = fields.isTrue("isPublic")
        maxPartySize = fields.integer("maxPartySize").value ?? 1
        hasWaitlist = fields.isTrue("hasWaitlist")
    }
}

extension Frontdesk.Event: EditableResource {
    var path: String { "/events/\(id)" }

    package init(_ fields: inout FieldReader) {
        id = fields.requiredUUID("id")
        createdAt = fields.requiredTime("createdAt")
        updatedAt = fields.requiredTime("updatedAt")
        details = Details(&fields)
        seriesID = fields.uuid("seriesId")
        participantCount = fields.requiredCount("participantCount")
        seatsLeft = fields.requiredCount("seatsLeft")
        waitingCount = fields.integer("waitingCount").value ?? 0
        isSelectable = fields.isTrue("isSelectable")
        unavailableReason = fields.named("unavailableReason")
        isCancelled = fields.isTrue("isCancelled")
        cancelReason = fields.text("cancelReason").value
    }
}
