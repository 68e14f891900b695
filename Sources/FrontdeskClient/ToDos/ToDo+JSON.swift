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
        description = fields.text("description").value
        timeZone = fields.text("timeZone").value
        locationName = fields.text("locationName").value
        address = fields.text("address").value
        coordinate = fields.object("coordinate", Frontdesk.Coordinate.init)
        tags = fields.texts("tags").value ?? []
        isCompleted = fields.isTrue("completed")
        order = fields.integer("order").value
        repeatRule = fields.text("repeat").value
        repeatFrom = fields.text("repeatFrom").value ?? repeatFrom
        remindBefore = fields.texts("remindBefore").value ?? []
        remindTo = fields.text("remindTo").value
        remindChannel = fields.text("remindChannel").value ?? remindChannel
    }
}

extension Frontdesk.ToDo: EditableResource {
    var path: String { "/todos/\(id)" }

    package init(_ fields: inout FieldReader) {
        id = fields.requiredUUID("id")
        createdAt = fields.requiredTime("createdAt")
        updatedAt = fields.requiredTime("updatedAt")
        details = Details(&fields)
        nextID = fields.uuid("nextId")
        distanceMeters = fields.integer("distanceMeters").value
    }
}
