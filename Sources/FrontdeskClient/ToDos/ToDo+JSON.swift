import Domain
import Foundation
import FrontdeskJSON
import FrontdeskWire

extension Frontdesk.ToDo.Details: Editable, ReplyValue {
    var fields: [JSON.Member] {
        let (due, isAllDay): ((any Argument)?, Bool?) =
            switch dueDate {
            case .day(let day): (day, true)
            case .time(let date): (date, false)
            case nil: (nil, nil)
            }
        return members([
            "title": title, "description": description, "dueDate": due, "isAllDay": isAllDay,
            "timeZone": timeZone, "locationName": locationName, "address": address, "coordinate": coordinate,
            "tags": tags, "completed": isCompleted, "order": order, "repeat": repeatRule,
            "repeatFrom": repeatFrom, "remindBefore": remindBefore, "remindChannel": remindChannel,
            "remindTo": remindTo,
        ])
    }

    package init(_ fields: inout FieldReader) {
        self.init(title: fields.requiredText("title"))
        let isAllDay: Bool = fields.isTrue("isAllDay")
        dueDate = fields.instant("dueDate").value.map {
            isAllDay ? .day(Frontdesk.Day(Domain.Day($0))) : .time(Date($0))
        }
        (description, timeZone) = (fields.text("description").value, fields.text("timeZone").value)
        (locationName, address) = (fields.text("locationName").value, fields.text("address").value)
        (coordinate, tags) = (
            fields.object("coordinate", Frontdesk.Coordinate.init), fields.texts("tags").value ?? []
        )
        (isCompleted, order) = (fields.isTrue("completed"), fields.integer("order").value)
        (repeatRule, repeatFrom) = (
            fields.text("repeat").value, fields.text("repeatFrom").value ?? repeatFrom
        )
        (remindBefore, remindTo) = (fields.texts("remindBefore").value ?? [], fields.text("remindTo").value)
        remindChannel = fields.text("remindChannel").value ?? remindChannel
    }
}

extension Frontdesk.ToDo: EditableResource {
    var path: String { "/todos/\(id)" }

    package init(_ fields: inout FieldReader) {
        (id, createdAt, updatedAt) = (
            fields.requiredUUID("id"), fields.requiredTime("createdAt"), fields.requiredTime("updatedAt")
        )
        (details, nextID, distanceMeters) = (
            Details(&fields), fields.uuid("nextId"), fields.integer("distanceMeters").value
        )
    }
}
