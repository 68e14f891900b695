/// What staff write to the people of an event or a series.
package struct ClassMessage: Equatable, Sendable {
    /// It leaves room in a message for the lines that say which booking it is about.
    package static let textLimit: Int = 3000
    /// All of its notices are made in one write.
    package static let recipientLimit: Int = 2000

    package let title: String?
    package let text: String

    /// A draft, which is only checked, may lack its text.
    package init(title: String?, text: String?, isDraft: Bool, _ check: inout Validation) {
        let filled = check.text(text, "text", limit: Self.textLimit)
        self.title = check.singleLine(title, "title", limit: Envelope.titleLimit)
        self.text = (isDraft ? filled : check.require(filled, "text")) ?? ""
    }
}

/// Whom a `ClassMessage` goes to.
package struct ClassAudience: Sendable {
    package enum Source: Sendable {
        case event(ID)
        /// Its dates that have neither started nor been cancelled.
        case series(ID)
    }

    package let source: Source
    package let includesWaiting: Bool

    package init(_ source: Source, includesWaiting: Bool) {
        self.source = source
        self.includesWaiting = includesWaiting
    }
}
