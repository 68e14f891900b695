import Domain
import FrontdeskJSON

// A form or a query has only strings, so a string is read as what it plainly is, and a blank one as `null`.
extension FieldReader {
    package mutating func text(_ name: String) -> Patch<String> {
        read(name) { value, fields in value.string.map(Patch.value) ?? fields.wrongType(name, "a string") }
    }

    /// A short text to compare with stored ones.
    package mutating func word(_ name: String) -> String? {
        let text = text(name).value
        return validation.singleLine(text, prefix + name, limit: 254)
    }

    package mutating func flag(_ name: String) -> Patch<Bool> {
        scalar(name) { value, fields in
            if case .bool(let flag) = value { return flag }
            if case .number(let digits) = value, let flag = Bool(typed: digits) { return flag }
            return value.string.flatMap(Bool.init(typed:)) ?? fields.wrongType(name, Bool.typedForms)
        }
    }

    package mutating func number(_ name: String) -> Patch<Double> {
        scalar(name) { value, fields in value.double ?? fields.wrongType(name, "a number") }
    }

    package mutating func isTrue(_ name: String) -> Bool { flag(name).value ?? false }

    /// One too large for an `Int` becomes the largest, so that it fails as out of range.
    package mutating func integer(_ name: String) -> Patch<Int> {
        scalar(name) { value, fields in
            guard value.string?.couldGroupThousands != true else {
                return fields.wrongType(
                    name, "a whole number with no separator, since 1.000 could be one or a thousand")
            }
            guard let number = value.double, number == number.rounded() else {
                return fields.wrongType(name, "a whole number")
            }
            return Int(exactly: number) ?? (number < 0 ? .min : .max)
        }
    }

    package mutating func integer(_ name: String, in range: ClosedRange<Int>) -> Int? {
        let number = integer(name).value
        return validation.number(number, prefix + name, in: range)
    }

    package mutating func choice<Choice>(_ name: String) -> Choice?
    where Choice: CaseIterable & RawRepresentable<String> & Sendable & Equatable {
        patchedChoice(name).value
    }

    mutating func patchedChoice<Choice>(_ name: String) -> Patch<Choice>
    where Choice: CaseIterable & RawRepresentable<String> & Sendable & Equatable {
        scalar(name) { value, fields in
            let spelling = NormalizedName(value.string ?? "")
            let choice = Choice.allCases.first { NormalizedName($0.rawValue) == spelling }
            if choice == nil {
                fields.reject(
                    name, .invalid,
                    "must be one of \(Choice.allCases.map(\.rawValue).joined(separator: ", ")).")
            }
            return choice
        }
    }

    /// An array of short texts, or for a form one text with commas or spaces between them. Repeats are dropped.
    package mutating func list<Item: Hashable>(
        _ name: String, ofWhichEachIs expectation: @autoclosure () -> String, _ read: (String) -> Item?
    ) -> Patch<[Item]> {
        readList(name) { value, fields in
            // An item may have spaces of its own, as `1 day` does.
            let words = value.string.map { text in
                text.pieces(between: ",").flatMap { read($0.clipped) == nil ? $0.pieces(between: " ") : [$0] }
            }
            guard let elements = value.elements ?? words?.map(JSON.string) else {
                return fields.wrongType(name, "an array")
            }
            var items: [Item] = []
            var seen: Set<Item> = []
            for (index, element) in elements.enumerated() {
                guard let item = element.string.flatMap({ read($0.trimmed.clipped) }) else {
                    fields.reject(
                        name, .invalid, "has a wrong item at index \(index). Each must be \(expectation()).")
                    return nil
                }
                if seen.insert(item).inserted { items.append(item) }
            }
            return items
        }
    }

    /// An array of texts, or one text with commas between them.
    package mutating func texts(_ name: String) -> Patch<[String]> {
        readList(name) { value, fields in
            if let text = value.string { return text.pieces(between: ",") }
            guard let texts = value.elements?.compactMap(\.string), texts.count == value.elements?.count
            else {
                return fields.wrongType(name, "an array of strings")
            }
            return texts
        }
    }

    /// For an address or a zone in a query, where an unescaped + has become a space.
    package mutating func spacelessWord(_ name: String) -> String? {
        word(name).map { String(String.UnicodeScalarView($0.unicodeScalars.map { $0 == " " ? "+" : $0 })) }
    }

    /// An e-mail address in a query.
    package mutating func address(_ name: String) -> String? {
        let text = spacelessWord(name)
        return validation.address(text, prefix + name)
    }

    package mutating func id(_ name: String) -> ID? {
        scalar(name) { value, fields in value.string.flatMap(ID.init) ?? fields.wrongType(name, "a UUID") }
            .value
    }

    /// Blank text counts as `null`, and other text is trimmed.
    mutating func scalar<Value>(_ name: String, convert: (JSON, inout FieldReader) -> Value?)
        -> Patch<
            Value
        >
    {
        read(name) { value, fields in
            guard let text = value.string?.trimmed else { return convert(value, &fields).map(Patch.value) }
            return text.isEmpty ? .null : convert(.string(text), &fields).map(Patch.value)
        }
    }
}

extension String {
    /// Trimmed, and without the blank ones.
    fileprivate func pieces(between separator: Unicode.Scalar) -> [String] {
        unicodeScalars.split(separator: separator).map { String($0).trimmed }.filter { !$0.isEmpty }
    }
}
