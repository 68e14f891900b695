import Domain
import Foundation
import FrontdeskJSON
import FrontdeskWire

extension Frontdesk.ToDo.Details: Editable, ReplyValue {
    /// The due date, the coordinate and the order have shapes of their own.
    private static var table: [Property<Self>] {
        [
            Property("title", \.title) { $0.requiredText("title") },
            .text("description", \.description),
            .named("timeZone", \.timeZone),
            .text("locationName", \.locationName),
            .text("address", \.address),
            .texts("tags", \.tags),
            .flag("completed", \.isCompleted),
            .text("repeat", \.repeatRule),
            Property("repeatFrom", \.repeatFrom) { $0.named("repeatFrom") },
            .spans("remindBefore", \.remindBefore),
            Property("remindChannel", \.remindChannel) { $0.text("remindChannel").value },
            .text("remindTo", \.remindTo),
        ]
    }

    var fields: [JSON.Member] {
        let (due, isAllDay): ((any Argument)?, Bool?) =
            switch dueDate {
            case .day(let day): (day, true)
            case .time(let date): (date, false)
            case nil: (nil, nil)
            }
        return Self.table.map { $0.member(of: self) }
            + members(["dueDate": due, "isAllDay": isAllDay, "coordinate": coordinate, "order": order])
    }

    package init(_ fields: inout FieldReader) {
        self.init(title: "")
        for property in Self.table { property.read(into: &self, from: &fields) }
        let isAllDay = fields.isTrue("isAllDay")
        dueDate = fields.instant("dueDate").value.map {
            isAllDay ? .day(Frontdesk.Day(Domain.Day($0))) : .time(Date($0))
        }
        coordinate = fields.object("coordinate", Frontdesk.Coordinate.init)
        order = fields.integer("order").value
    }
}

extension Frontdesk.ToDo.RepeatFrom: Argument { package var json: JSON { .string(rawValue) } }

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
