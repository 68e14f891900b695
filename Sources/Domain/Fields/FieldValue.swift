/// The value of a field of any type. In a patch, `nil` asks for the default.
package enum FieldValue: Equatable, Sendable {
    case text(String?)
    case flag(Bool?)
    case number(Int?)
    case instant(Instant?)
    case tags([String]?)
    case leadTime(LeadTime?)
    case leadTimes([LeadTime]?)
}

extension FieldTable {
    package static var fields: [Field] { blank.values.map(\.field) }

    package var values: [(field: Field, value: FieldValue)] {
        var values: [(field: Field, value: FieldValue)] = []
        var copy = self
        copy.updateFields { values.append(($0, $1)) }
        return values
    }

    /// For the visitors that are not on the way of every row, and are shorter as one closure. A value that `update`
    /// leaves `nil`, or of another type, leaves a field that cannot hold it as it was.
    package mutating func updateFields(_ update: (Field, inout FieldValue) -> Void) {
        withoutActuallyEscaping(update) { update in
            var visitor = ClosureVisitor(update: update)
            visitFields(with: &visitor)
        }
    }
}

private struct ClosureVisitor: FieldVisitor {
    let update: (Field, inout FieldValue) -> Void

    func visit(_ text: inout String?, _ field: Field) {
        if case .text(let new) = updated(.text(text), field) { text = new }
    }

    func visit(_ flag: inout Bool, _ field: Field) {
        if case .flag(let new?) = updated(.flag(flag), field) { flag = new }
    }

    func visit(_ number: inout Int, _ field: Field) {
        if case .number(let new?) = updated(.number(number), field) { number = new }
    }

    func visit(_ instant: inout Instant?, _ field: Field) {
        if case .instant(let new) = updated(.instant(instant), field) { instant = new }
    }

    func visit(_ tags: inout [String], _ field: Field) {
        if case .tags(let new) = updated(.tags(tags), field) { tags = new ?? [] }
    }

    func visit(_ time: inout LeadTime?, _ field: Field) {
        if case .leadTime(let new) = updated(.leadTime(time), field) { time = new }
    }

    func visit(_ times: inout [LeadTime], _ field: Field) {
        if case .leadTimes(let new) = updated(.leadTimes(times), field) { times = new ?? [] }
    }

    private func updated(_ value: FieldValue, _ field: Field) -> FieldValue {
        var value = value
        update(field, &value)
        return value
    }
}
