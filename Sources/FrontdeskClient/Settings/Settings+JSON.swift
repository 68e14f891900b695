import FrontdeskJSON
import FrontdeskWire

extension Frontdesk.Settings: EditableResource {
    var path: String { "/settings" }

    package init(_ fields: inout FieldReader) {
        id = fields.requiredUUID("id")
        createdAt = fields.requiredTime("createdAt")
        updatedAt = fields.requiredTime("updatedAt")
        details = Details(&fields)
        hasLogo = fields.isTrue("hasLogo")
        fixed = fields.texts("fixed").value ?? []
    }
}

extension Frontdesk.Settings.Details: Editable, ReplyValue {
    private static var table: [Property<Self>] {
        [
            Property("deskName", \.deskName) { $0.requiredText("deskName") },
            .named("timeZone", \.timeZone),
            .text("publicUrl", \.publicURL),
            .flag("publicBooking", \.publicBooking),
            .span("keepGuests", \.keepGuests),
            .span("keepMessages", \.keepMessages),
            .text("staffEmail", \.staffEmail),
            Property("language", \.language) { $0.text("language").value },
            .text("intro", \.intro),
            .text("accentColor", \.accentColor),
            Property("links", \.links) { $0.list("links") },
            Property("questions", \.questions) { $0.list("questions") },
            .texts("embedOrigins", \.embedOrigins),
        ]
    }

    var fields: [JSON.Member] { Self.table.map { $0.member(of: self) } + members(["mail": mail]) }

    package init(_ fields: inout FieldReader) {
        self.init(deskName: "")
        for property in Self.table { property.read(into: &self, from: &fields) }
        mail = fields.object("mail", Frontdesk.Settings.Mail.init)
    }
}

extension Frontdesk.Settings.Mail: Argument, ReplyValue {
    package var json: JSON {
        let account = members([
            "host": host, "port": port, "security": security, "user": user, "from": from, "replyTo": replyTo,
            "perMinute": perMinute,
        ])
        return .object(account + (password == nil ? [] : members(["password": password])))
    }

    package init(_ fields: inout FieldReader) {
        host = fields.requiredText("host")
        port = fields.integer("port").value
        security = fields.text("security").value
        user = fields.text("user").value
        hasPassword = fields.isTrue("hasPassword")
        from = fields.requiredText("from")
        replyTo = fields.text("replyTo").value
        perMinute = fields.integer("perMinute").value
    }
}

extension Frontdesk.Settings.Link: Argument, ReplyValue {
    package var json: JSON { .object(members(["title": title, "url": url])) }

    package init(_ fields: inout FieldReader) {
        title = fields.requiredText("title")
        url = fields.requiredText("url")
    }
}

extension Frontdesk.Settings.Question: Argument, ReplyValue {
    package var json: JSON {
        .object(
            members([
                "name": name, "label": label, "type": type.rawValue, "isRequired": isRequired,
                "choices": choices,
                "tag": tag,
            ]))
    }

    package init(_ fields: inout FieldReader) {
        name = fields.requiredText("name")
        label = fields.requiredText("label")
        type = AnswerType(rawValue: fields.requiredText("type"))
        isRequired = fields.isTrue("isRequired")
        choices = fields.texts("choices").value ?? []
        tag = fields.text("tag").value
    }
}
