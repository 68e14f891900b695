import Domain
import FrontdeskJSON

extension FieldTable {
    /// Reads what Frontdesk wrote, in any released format. A field that an earlier one lacks has its default.
    package static func stored(in fields: inout FieldReader) -> Self {
        var details = blank
        details.updateFields { field, value in
            let name = field.name.description
            switch value {
            case .text(let preset):
                let text = fields.filledText(name) ?? preset
                value = .text(field.isRequired ? fields.required(name, text) : text)
            case .number:
                value = .number(
                    field.isRequired ? fields.requiredCount(name) : fields.integer(name, in: field.range))
            case .instant:
                let instant = fields.instant(name).value
                value = .instant(field.isRequired ? fields.required(name, instant) : instant)
            case .flag: value = .flag(fields.flag(name).value)
            case .tags: value = .tags(fields.storedTags(name))
            case .leadTime: value = .leadTime(fields.leadTime(name).value)
            case .leadTimes: value = .leadTimes(fields.leadTimes(name).value)
            }
        }
        return details
    }

    package func writeFields(to json: inout JSONWriter, forGuests: Bool = false) {
        var writer = MemberWriter(json: consume json, isForGuests: forGuests)
        var copy = self
        copy.visitFields(with: &writer)
        json = writer.json
    }
}

extension FieldReader {
    /// Reads what a request gives for the fields of a table, but for those that have a rule of their own.
    mutating func patch<Details: FieldTable>(
        for _: Details.Type, where isTaken: (Field) -> Bool = { _ in true }
    ) -> FieldPatch {
        var patch: FieldPatch = [:]
        var blank = Details.blank
        blank.updateFields { field, type in
            guard hasUnread, !field.hasOwnRule, isTaken(field) else { return }
            let name = field.name.description
            func add<Value>(_ given: Patch<Value>, as value: (Value?) -> FieldValue) {
                if given != .absent { patch.set(name, to: value(given.value)) }
            }
            switch type {
            case .text: add(text(name), as: FieldValue.text)
            case .flag: add(flag(name), as: FieldValue.flag)
            case .number: add(integer(name), as: FieldValue.number)
            case .instant: add(instant(name), as: FieldValue.instant)
            case .tags: add(texts(name), as: FieldValue.tags)
            case .leadTime: add(leadTime(name), as: FieldValue.leadTime)
            case .leadTimes: add(leadTimes(name), as: FieldValue.leadTimes)
            }
        }
        return patch
    }
}

private struct MemberWriter: FieldVisitor, ~Copyable {
    var json: JSONWriter
    let isForGuests: Bool

    mutating func visit(_ text: inout String?, _ field: Field) {
        if shows(field) { json.member(field.name, text) }
    }
    mutating func visit(_ flag: inout Bool, _ field: Field) {
        if shows(field) { json.member(field.name, flag) }
    }
    mutating func visit(_ number: inout Int, _ field: Field) {
        if shows(field) { json.member(field.name, number) }
    }
    mutating func visit(_ instant: inout Instant?, _ field: Field) {
        if shows(field) { json.member(field.name, instant) }
    }
    mutating func visit(_ tags: inout [String], _ field: Field) {
        if shows(field) { json.member(field.name, tags) }
    }
    mutating func visit(_ time: inout LeadTime?, _ field: Field) {
        if shows(field) { json.member(field.name, time?.description) }
    }

    mutating func visit(_ times: inout [LeadTime], _ field: Field) {
        if shows(field) { json.member(field.name, times) }
    }

    private func shows(_ field: Field) -> Bool { !isForGuests || field.access == .guests }
}
