import Domain
import FrontdeskBytes
import FrontdeskJSON

extension DeskSettings.Details {
    /// Applies a merge patch, and checks only the types. It also reads what is stored, as a patch of the defaults.
    package mutating func merge(_ fields: inout FieldReader) {
        let defaults = Self()
        deskName = fields.text("deskName").applied(to: deskName) ?? defaults.deskName
        timeZone = fields.text("timeZone").applied(to: timeZone)
        publicURL = fields.text("publicUrl").applied(to: publicURL)
        hasPublicBooking = fields.flag("publicBooking").applied(to: hasPublicBooking) ?? false
        guestLifetime = fields.lifetime("keepGuests").applied(to: guestLifetime)
        messageLifetime = fields.lifetime("keepMessages").applied(to: messageLifetime)
        mail = fields.read("mail") { [mail] value, fields in
            fields.nested(value, named: "mail") { (mail ?? MailSettings()).merging(&$0) }.map(Patch.value)
        }.applied(to: mail)
        staffEmail = fields.text("staffEmail").applied(to: staffEmail)
        language = fields.text("language").applied(to: language) ?? defaults.language
        intro = fields.text("intro").applied(to: intro)
        accentColor = fields.text("accentColor").applied(to: accentColor)
        links = fields.objects("links", replacing: links, read: DeskSettings.Link.init)
        questions = fields.objects("questions", replacing: questions, read: Question.init)
        embedOrigins = fields.texts("embedOrigins").applied(to: embedOrigins) ?? []
    }

    /// What the guest's page shows of them.
    package func writeLook(to json: inout JSONWriter) {
        json.member("intro", intro)
        json.member("accentColor", accentColor)
        json.member("links", links)
    }

    fileprivate func writeMembers(to json: inout JSONWriter, password: MailSettings.PasswordForm) {
        json.member("deskName", deskName)
        json.member("timeZone", timeZone)
        json.member("publicUrl", publicURL)
        json.member("publicBooking", hasPublicBooking)
        json.member("keepGuests", guestLifetime.map(TypedDuration.text))
        json.member("keepMessages", messageLifetime.map(TypedDuration.text))
        json.name("mail")
        if let mail { json.object { mail.writeMembers(to: &$0, password: password) } } else { json.null() }
        json.member("staffEmail", staffEmail)
        json.member("language", language)
        writeLook(to: &json)
        json.member("questions", questions)
        json.member("embedOrigins", embedOrigins)
    }
}

extension DeskSettings: WireResource {
    package static let readOnlyFields: [ReadOnlyField] =
        ReadOnlyField.ofEveryResource + [
            ReadOnlyField("fixed", "Start Frontdesk with other flags."),
            ReadOnlyField("hasLogo", "Use PUT or DELETE /settings/logo."),
        ]

    /// What a request asks of the settings. The edit returns the faults of reading it.
    package static func edit(_ fields: FieldReader) -> @Sendable (inout Details) -> Validation {
        { details in
            var fields = fields
            details.merge(&fields)
            fields.ignore(readOnlyFields)
            return fields.finish()
        }
    }

    package func writePath(to sink: JSONWriter.Sink) { ("/settings" as StaticString).withUTF8Buffer(sink) }

    package func writeDetails(to json: inout JSONWriter, from rendering: RenderContext) {
        details.writeMembers(to: &json, password: .whetherSet)
        json.member("hasLogo", hasLogo)
        json.member("fixed", fixedNames)
    }

    package func circumstances(in rendering: RenderContext) -> UInt64? {
        String(decoding: JSONWriter.object { writeDetails(to: &$0, from: rendering) }, as: UTF8.self).digest
    }

    package func writeStoredDetails(to json: inout JSONWriter) {
        details.writeMembers(to: &json, password: .leftOut)
        json.member("hasLogo", hasLogo)
    }

    /// The store's own form, which alone has the password.
    package func writeMembersWithPassword(to json: inout JSONWriter) {
        metadata.writeStoredMembers(to: &json)
        details.writeMembers(to: &json, password: .itself)
        json.member("hasLogo", hasLogo)
    }

    package init(stored fields: inout FieldReader, metadata: Metadata) {
        self.init(metadata: metadata, details: Details())
        details.merge(&fields)
        for (index, link) in details.links.enumerated() {
            link.checkURL(named: "links[\(index)]", &fields.validation)
        }
        hasLogo = fields.isTrue("hasLogo")
    }
}

extension MailSettings {
    fileprivate enum PasswordForm { case whetherSet, leftOut, itself }

    /// The old password is dropped if it would go elsewhere.
    fileprivate func merging(_ fields: inout FieldReader) -> MailSettings {
        var new = self
        new.host = fields.text("host").applied(to: host)
        new.port = fields.integer("port").applied(to: port)
        new.security = fields.patchedChoice("security").applied(to: security)
        new.user = fields.text("user").applied(to: user)
        new.password = fields.text("password").applied(to: new.hasSameLogin(as: self) ? password : nil)
        new.from = fields.text("from").applied(to: from)
        new.replyTo = fields.text("replyTo").applied(to: replyTo)
        new.perMinute = fields.integer("perMinute").applied(to: perMinute)
        fields.ignore(["hasPassword"])
        return new
    }

    fileprivate func writeMembers(to json: inout JSONWriter, password form: PasswordForm) {
        json.member("host", host)
        json.member("port", port)
        json.member("security", security?.rawValue)
        json.member("user", user)
        switch form {
        case .whetherSet: json.member("hasPassword", password != nil)
        case .itself: json.member("password", password)
        case .leftOut: break
        }
        json.member("from", from)
        json.member("replyTo", replyTo)
        json.member("perMinute", perMinute)
    }
}

extension DeskSettings.Link: JSONWritable {
    fileprivate init(_ fields: inout FieldReader) {
        self.init(title: fields.text("title").value ?? "", url: fields.text("url").value ?? "")
    }

    package func write(to json: inout JSONWriter) {
        json.object { json in
            json.member("title", title)
            json.member("url", url)
        }
    }
}

extension Question: JSONWritable {
    fileprivate init(_ fields: inout FieldReader) {
        self.init()
        name = fields.text("name").value ?? ""
        label = fields.text("label").value ?? ""
        type = fields.choice("type") ?? .text
        isRequired = fields.isTrue("isRequired")
        choices = fields.texts("choices").value ?? []
        tag = fields.text("tag").value
    }

    package func write(to json: inout JSONWriter) {
        json.object { json in
            json.member("name", name)
            json.member("label", label)
            json.member("type", type.rawValue)
            json.member("isRequired", isRequired)
            json.member("choices", choices)
            json.member("tag", tag)
        }
    }
}

extension Logo {
    package var base64: String { Base64.encode(bytes) }

    package init?(base64: String) { self.init(Base64.decode(base64.utf8) ?? []) }
}

extension FieldReader {
    fileprivate mutating func lifetime(_ name: String) -> Patch<Duration> {
        scalar(name) { value, fields in
            value.string.flatMap(TypedDuration.lifetime)
                ?? fields.wrongType(name, TypedDuration.lifetimeForms)
        }
    }

    /// A patch replaces a list as a whole.
    fileprivate mutating func objects<Item>(
        _ name: String, replacing old: [Item], read: (inout FieldReader) -> Item
    ) -> [Item] {
        let isGiven = has(name)
        let items = objects(name, read: read).compactMap(\.self)
        return isGiven ? items : old
    }
}
