import Domain

/// What a sheet is a list of.
package enum SheetKind: Sendable {
    case events, guests, toDos

    /// The API's own, and those that only sheets have.
    package var fieldNames: [String] {
        let extra =
            switch self {
            case .events: "date start end weekday repeat except isCourse seriesId isCancelled"
            case .guests: "firstName lastName"
            case .toDos:
                "dueDate dueTime isAllDay coordinate.latitude coordinate.longitude order repeat repeatFrom"
            }
        return table.map(\.field.name.description) + extra.split(separator: " ").map(String.init) + ["id"]
    }

    /// The sheet needs a column from each of these lists.
    var requiredFields: [[String]] {
        switch self {
        case .events: [["startDate", "date", "start"], ["capacity"]]
        case .guests: [["email"]]
        case .toDos: [["title"]]
        }
    }

    var table: [(field: Field, value: FieldValue)] {
        switch self {
        case .events: Event.Details.blank.values
        case .guests: Guest.Details.blank.values
        case .toDos: ToDo.Details.blank.values
        }
    }
}

/// Works out which field each column of a sheet is.
struct SheetColumns {
    /// How sure it is that a header means a field. Of two columns for one field, the surer is read.
    private enum Certainty: Comparable {
        case plainWord, ownName, chosen
    }

    private let kind: SheetKind
    private let words: SheetWords
    /// The field that the client has chosen for a header, or `nil` if that is not to be read.
    private let choices: [(header: String, field: String?)]
    private let ownNames: [String: String]

    init(of kind: SheetKind, choices: [(header: String, field: String?)], words: SheetWords) {
        self.kind = kind
        self.words = words
        self.choices = choices
        ownNames = Dictionary(kind.fieldNames.map { ($0.foldedKey, $0) }) { first, _ in first }
    }

    func isKnown(_ header: String) -> Bool {
        !header.isEmpty && (choice(for: header) != nil || !candidates(for: header).fields.isEmpty)
    }

    /// One for each header. It is `nil` for a column that is not read.
    func fields(of sheet: Sheet, _ check: inout Validation) -> [String?] {
        for (header, _) in choices where !sheet.headers.contains(where: { Self.isSame($0, header) }) {
            check.reject("column.\(header.cut(to: 64))", .invalid, "names no header of this sheet.")
        }
        let guesses = sheet.headers.enumerated().map { index, header in
            guess(
                header,
                firstCell: sheet.rows.lazy.compactMap { $0.cells.dropFirst(index).first }.first {
                    !$0.isEmpty
                })
        }
        let fields = guesses.map { guess in
            guesses.contains { $0.field == guess.field && $0.certainty > guess.certainty } ? nil : guess.field
        }
        for (index, field) in fields.enumerated() {
            guard let field, let first = fields[..<index].firstIndex(of: field) else { continue }
            let header = sheet.headers[index].cut(to: 64)
            check.reject(
                "column.\(header)", .repeatedField,
                "and the column \"\(sheet.headers[first].cut(to: 64))\" would both be read as \(field). Rename one, or leave one out."
            )
        }
        for needed in kind.requiredFields where !needed.contains(where: fields.contains) {
            check.reject(
                "columns.\(needed[0])", .required,
                "is missing: no header was read as \(needed[0]). Add that column, or choose it with column.HEADER=\(needed[0])."
            )
        }
        return fields
    }

    private func guess(_ header: String, firstCell: String?) -> (field: String?, certainty: Certainty) {
        if let choice = choice(for: header) { return (choice.field, .chosen) }
        let (fields, certainty) = candidates(for: header)
        guard fields.count > 1, let firstCell else { return (fields.first, certainty) }
        // "Course" may be its title, or say whether it is one.
        if fields.contains("isCourse") {
            return (words.flag(firstCell) == nil ? "title" : "isCourse", certainty)
        }
        // "Day" may be a weekday or a date, and the German "Tag" also a tag.
        let likely =
            words.weekdays(in: firstCell) != nil
            ? "weekday" : firstCell.contains(where: \.isNumber) ? "date" : "tags"
        return (fields.contains(likely) ? likely : fields.first, certainty)
    }

    /// A remark in brackets, as in "Seats (max.)", is left aside.
    private func candidates(for header: String) -> (fields: [String], certainty: Certainty) {
        let name = String(header.clipped.prefix { $0 != "(" && $0 != "[" })
        if let own = ownNames[name.foldedKey] { return ([own], .ownName) }
        return (words.fields(forHeader: name).filter(ownNames.values.contains), .plainWord)
    }

    private func choice(for header: String) -> (header: String, field: String?)? {
        choices.first { $0.header.utf8.elementsEqual(header.utf8) }
            ?? choices.first { Self.isSame($0.header, header) }
    }

    private static func isSame(_ left: String, _ right: String) -> Bool {
        left.utf8.elementsEqual(right.utf8) || (!left.foldedKey.isEmpty && left.foldedKey == right.foldedKey)
    }
}
