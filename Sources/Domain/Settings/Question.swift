/// Something that the desk asks each guest who books.
package struct Question: Equatable, Sendable {
    package enum AnswerType: String, CaseIterable, Sendable { case text, phone, choice, checkbox }

    /// What an answer is sent under.
    package var name: String = ""
    package var label: String = ""
    package var type: AnswerType = .text
    package var isRequired: Bool = false
    package var choices: [String] = []
    /// With one, it is asked only for the events that have it.
    package var tag: String?

    package init() {}

    mutating func validate(named field: String, _ check: inout Validation) {
        name = check.requiredLine(name, field + ".name", limit: 32)
        if name.first?.isLetter == false
            || !name.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_") })
        {
            check.reject(
                field + ".name", .invalid, "must be a letter, and then letters, digits and _, like phone.",
                .expected("shortName"))
        }
        label = check.requiredLine(label, field + ".label", limit: 300)
        choices = check.list(choices, field + ".choices", limit: 30) { choice, name, check in
            choice = check.requiredLine(choice, name, limit: 100)
        }
        if choices.isEmpty == (type == .choice) {
            check.reject(
                field + ".choices", .invalid, "must be given for the type choice, and for no other.",
                .expected("choices"))
        }
        tag = check.tags(tag.map { [$0] }, field + ".tag").first
    }
}
