/// What the owner has set up. A store has one, which has its defaults until it is first saved.
package struct DeskSettings: Resource {
    package struct Details: Equatable, Sendable {
        package static let languages: [String] = ["en", "de", "es", "fr", "it", "nl", "pt", "zh"]

        package var deskName: String = "Frontdesk"
        package var timeZone: String?
        package var publicURL: String?
        package var hasPublicBooking: Bool = false
        /// For how long after an event its participants are kept, or `nil` for ever.
        package var guestLifetime: Duration?
        /// For how long finished messages are kept, or `nil` for ever.
        package var messageLifetime: Duration?
        package var mail: MailSettings?
        package var staffEmail: String?
        package var language: String = "en"
        package var intro: String?
        package var accentColor: String?
        package var links: [Link] = []
        package var questions: [Question] = []
        package var embedOrigins: [String] = []

        package init() {}
    }

    /// It stands on the guest's page, and at the end of each notice.
    package struct Link: Equatable, Sendable {
        package var title: String
        package var url: String

        package init(title: String, url: String) {
            self.title = title
            self.url = url
        }
    }

    package static let kind: ResourceKind = .settings
    package static let unsaved: DeskSettings = DeskSettings(
        metadata: Metadata(
            id: ID(bits: 7 << 76 | 1 << 63), createdAt: Instant(milliseconds: 0),
            updatedAt: Instant(milliseconds: 0), version: 0),
        details: Details())

    package var metadata: Metadata
    package var details: Details
    package var hasLogo: Bool = false
    /// The names of the settings that flags have been laid over. They are not stored.
    package var fixedNames: [String] = []

    package init(metadata: Metadata, details: Details) {
        self.metadata = metadata
        self.details = details
    }
}

extension DeskSettings.Details {
    /// Holds what a patch has made of `old` to the rules, and puts it into its usual form.
    package mutating func validate(was old: Self, zones: Zones, _ check: inout Validation) {
        deskName = check.singleLine(deskName, "deskName", limit: 100) ?? Self().deskName
        timeZone = check.zoneName(timeZone.map(Patch.value) ?? .null, was: old.timeZone, among: zones)
        publicURL = check.singleLine(publicURL, "publicUrl", limit: 500)
        mail?.validate(&check)
        staffEmail = check.address(staffEmail, "staffEmail")
        language = check.language(language, "language") ?? Self().language
        intro = check.text(intro, "intro", limit: 2000)
        accentColor = check.color(accentColor, "accentColor")
        links = check.list(links, "links", limit: 5) { $0.validate(named: $1, &$2) }
        questions = check.list(questions, "questions", limit: 10) { $0.validate(named: $1, &$2) }
        for (index, question) in questions.enumerated()
        where questions[..<index].contains(where: { $0.name == question.name }) {
            check.reject("questions[\(index)].name", .invalid, "is already in the list.")
        }
        embedOrigins = check.list(embedOrigins, "embedOrigins", limit: 20) { origin, name, check in
            origin = check.requiredLine(origin, name, limit: 254)
        }
    }
}

extension DeskSettings.Link {
    fileprivate mutating func validate(named name: String, _ check: inout Validation) {
        title = check.requiredLine(title, name + ".title", limit: 60)
        url = check.requiredLine(url, name + ".url", limit: 300)
        checkURL(named: name, &check)
    }

    /// Any other scheme could run a script or open a file on a guest's device, so an import is held to this too.
    package func checkURL(named name: String, _ check: inout Validation) {
        let scheme = ["http://", "https://", "mailto:"].first(where: url.clipped.lowercased().hasPrefix)
        if url.utf8.count <= scheme?.utf8.count ?? .max
            || url.unicodeScalars.contains(where: \.properties.isWhitespace)
        {
            check.reject(
                name + ".url", .invalid, "must start with https://, http:// or mailto:, and have no spaces.",
                .expected("url"))
        }
    }
}

extension Validation {
    mutating func requiredLine(_ typed: String?, _ field: String, limit: Int) -> String {
        let line = singleLine(typed, field, limit: limit)
        return require(line, field) ?? ""
    }

    /// - Parameter validate: Is given each item, with its name in errors.
    mutating func list<Item>(
        _ items: [Item], _ field: String, limit: Int, validate: (inout Item, String, inout Validation) -> Void
    ) -> [Item] {
        guard items.count <= limit else {
            reject(field, .tooLong, "has \(items.count) items; the limit is \(limit).", .limit(limit))
            return []
        }
        var items = items
        for index in items.indices { validate(&items[index], "\(field)[\(index)]", &self) }
        return items
    }

    /// As `#rrggbb`.
    fileprivate mutating func color(_ typed: String?, _ field: String) -> String? {
        guard let text = singleLine(typed, field, limit: 20)?.lowercased() else { return nil }
        let digits = text.dropFirst(text.hasPrefix("#") ? 1 : 0)
        guard [3, 6].contains(digits.count), digits.allSatisfy({ $0.isASCII && $0.isHexDigit }) else {
            reject(field, .invalid, "must be a colour like #17695c.", .expected("color"))
            return nil
        }
        return "#" + digits.map { String(repeating: $0, count: 6 / digits.count) }.joined()
    }
}
