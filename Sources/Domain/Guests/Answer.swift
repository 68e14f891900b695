/// What a party has said to one of the desk's questions.
package struct Answer: Equatable, Sendable {
    package enum Value: Equatable, Sendable {
        case text(String)
        case flag(Bool)

        package var text: String? { if case .text(let text) = self { text } else { nil } }
    }

    package static let textLimit: Int = 500

    package let name: String
    /// The question as it was asked. It stays when the settings change, since it is what a guest agreed to.
    package let label: String
    package let value: Value

    package init(name: String, label: String, value: Value) {
        self.name = name
        self.label = label
        self.value = value
    }
}

/// What a request gives for `answers`, as a merge patch.
package struct AnswerPatch: Sendable {
    package var clearsAll: Bool = false
    /// `nil` takes an answer back.
    package var given: [(name: String, value: Answer.Value?)] = []

    package init() {}

    var isEmpty: Bool { given.isEmpty && !clearsAll }

    /// An answer that is only sent back stays as it is, even if its question has changed or gone.
    func applied(to old: [Answer], _ questions: [Question], prefix: String = "", _ check: inout Validation)
        -> [Answer]
    {
        var answers = clearsAll ? [] : old
        for (typed, value) in given where !check.isFull {
            let typed = typed.cut(to: 64)
            let question =
                questions.first { $0.name == typed } ?? questions.first { $0.name.tagKey == typed.tagKey }
            let name = question?.name ?? typed
            let field = "\(prefix)answers.\(name)"
            let index = answers.firstIndex { $0.name == name }
            if let index, answers[index].value.isSame(as: value) { continue }
            guard question != nil || (index != nil && value == nil) else {
                check.reject(unknownQuestion: typed, field, among: questions.map(\.name))
                continue
            }
            let answer = question.flatMap { $0.answer(value, field, &check) }
            answers.replaceSubrange(
                index.map { $0..<$0 + 1 } ?? answers.endIndex..<answers.endIndex,
                with: answer.map { [$0] } ?? [])
        }
        return answers
    }
}

extension [Question] {
    package func asked(at event: Event.Details) -> [Question] {
        filter { event.tags.covers($0.tag) }
    }
}

extension Question {
    /// `nil` for a value that is blank or refused.
    fileprivate func answer(_ given: Answer.Value?, _ field: String, _ check: inout Validation) -> Answer? {
        guard let given, given.text?.isBlank != true else { return nil }
        return value(of: given, field, &check).map { Answer(name: name, label: label, value: $0) }
    }

    private func value(of given: Answer.Value, _ field: String, _ check: inout Validation) -> Answer.Value? {
        switch (type, given) {
        case (.checkbox, .flag): return given
        case (.checkbox, .text(let typed)):
            if let flag = Bool(typed: typed) { return .flag(flag) }
            check.reject(field, .wrongType, "must be \(Bool.typedForms).")
        case (.text, .text(let typed)):
            return check.text(typed, field, limit: Answer.textLimit).map(Answer.Value.text)
        case (.phone, .text(let typed)): return check.phoneNumber(typed, field).map(Answer.Value.text)
        case (.choice, .text(let typed)):
            let wanted = typed.trimmed.cut(to: Answer.textLimit)
            let choice = choices.first { $0 == wanted } ?? choices.first { $0.tagKey == wanted.tagKey }
            if let choice { return .text(choice) }
            check.reject(field, .invalid, "must be one of \(choices.joined(separator: ", ")).")
        case (.text, .flag), (.phone, .flag), (.choice, .flag):
            check.reject(field, .wrongType, "must be a string.")
        }
        return nil
    }
}

extension Answer.Value {
    /// Compares bytes, since comparing strings can take very long.
    fileprivate func isSame(as other: Answer.Value?) -> Bool {
        guard let text, let otherText = other?.text else { return self == other }
        return text.utf8.elementsEqual(otherText.utf8)
    }
}

extension Validation {
    /// Rejects each required question that has no answer. A required checkbox must be ticked.
    package mutating func require(_ answers: [Answer], to questions: [Question]) {
        for question in questions where question.isRequired {
            let value = answers.first { $0.name == question.name }?.value
            guard value == nil || value == .flag(false) else { continue }
            let demand = question.type == .checkbox ? "must be true" : "is required"
            reject(
                "answers.\(question.name)", .required, "\(demand) (\(question.label)).",
                ["label": .text(question.label)])
        }
    }

    fileprivate mutating func reject(unknownQuestion name: String, _ field: String, among known: [String]) {
        let all = known.isEmpty ? "The desk asks none." : "Known here: \(known.joined(separator: ", "))."
        let hint = name.nearest(in: known).map { "Did you mean \($0)?" } ?? all
        reject(field, .unknownField, "is not a known question. \(hint)")
    }
}
