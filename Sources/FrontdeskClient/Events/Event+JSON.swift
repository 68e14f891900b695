import Foundation
import FrontdeskJSON
import FrontdeskWire

extension Frontdesk.Event.Details: Editable {
    private static var table: [Property<Self>] {
        [
            .text("title", \.title),
            .text("description", \.description),
            Property("startDate", \.startDate) { $0.requiredTime("startDate") },
            .time("endDate", \.endDate),
            .named("timeZone", \.timeZone),
            .text("locationName", \.locationName),
            .text("address", \.address),
            .text("host", \.host),
            .texts("tags", \.tags),
            Property("capacity", \.capacity) { $0.requiredCount("capacity") },
            .flag("isBookable", \.isBookable),
            .flag("isPublic", \.isPublic),
            .number("maxPartySize", \.maxPartySize),
            .flag("hasWaitlist", \.hasWaitlist),
            .spans("remindBefore", \.remindBefore),
            .span("opensBefore", \.opensBefore),
            .span("closesBefore", \.closesBefore),
            .span("cancelBefore", \.cancelBefore),
        ]
    }

    var fields: [JSON.Member] { Self.table.map { $0.member(of: self) } }

    init(_ fields: inout FieldReader) {
        self.init(startDate: .distantPast, capacity: 0)
        for property in Self.table { property.read(into: &self, from: &fields) }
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
        isCourse = fields.isTrue("isCourse")
        participantCount = fields.requiredCount("participantCount")
        seatsLeft = fields.requiredCount("seatsLeft")
        waitingCount = fields.integer("waitingCount").value ?? 0
        unavailableReason = fields.named("unavailableReason")
        opensAt = fields.time("opensAt")
        closesAt = fields.time("closesAt")
        cancelBy = fields.time("cancelBy")
        isCancelled = fields.isTrue("isCancelled")
        cancelReason = fields.text("cancelReason").value
    }
}
