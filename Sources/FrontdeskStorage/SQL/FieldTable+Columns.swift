import Domain

extension Column {
    /// One for each field of a table. A field like `maxPartySize` has the column `max_party_size`.
    /// - Parameter renaming: The columns that have other names, by their fields'.
    init<Details: FieldTable>(
        fieldsOf details: @escaping @Sendable (Record) -> Details, renaming: [String: String] = [:]
    ) {
        let names = Details.fields.map(\.name.description).map { name in
            renaming[name] ?? name.map { $0.isUppercase ? "_" + $0.lowercased() : String($0) }.joined()
        }
        self.init(names: names) { record, values in
            var writer = ColumnWriter(values: exchange(&values, with: []))
            var details = details(record)
            details.visitFields(with: &writer)
            values = writer.values
        }
    }
}

extension Row {
    /// Reads the columns of a table's fields, which must be the next ones.
    mutating func fields<Details: FieldTable>() throws -> Details {
        var reader = ColumnReader(row: self)
        var details = Details.blank
        details.visitFields(with: &reader)
        self = reader.row
        guard !reader.isDamaged else { throw StoreError.unreadableValue }
        return details
    }
}

private struct ColumnWriter: FieldVisitor {
    var values: [DatabaseValue]

    mutating func visit(_ text: inout String?, _: Field) { values.append(text.databaseValue) }
    mutating func visit(_ flag: inout Bool, _: Field) { values.append(flag.databaseValue) }
    mutating func visit(_ number: inout Int, _: Field) { values.append(number.databaseValue) }
    mutating func visit(_ instant: inout Instant?, _: Field) { values.append(instant.databaseValue) }
    mutating func visit(_ tags: inout [String], _: Field) { values.append(tags.lines.databaseValue) }
    mutating func visit(_ time: inout LeadTime?, _: Field) {
        values.append((time?.description).databaseValue)
    }

    mutating func visit(_ times: inout [LeadTime], _: Field) {
        values.append(times.words(\.description).databaseValue)
    }
}

/// A column that is NULL leaves its field at the default.
private struct ColumnReader: FieldVisitor {
    var row: Row
    var isDamaged: Bool = false

    mutating func visit(_ text: inout String?, _: Field) { text = row.nextText() }
    mutating func visit(_ flag: inout Bool, _: Field) { flag = row.nextInteger().map { $0 == 1 } ?? flag }
    mutating func visit(_ number: inout Int, _: Field) { number = row.nextInteger().map(Int.init) ?? number }
    mutating func visit(_ instant: inout Instant?, _: Field) { instant = row.nextInteger().map(Instant.init) }
    mutating func visit(_ tags: inout [String], _: Field) {
        tags = row.nextText()?.items(between: "\n") ?? []
    }

    mutating func visit(_ time: inout LeadTime?, _: Field) {
        guard let word = row.nextText() else { return }
        time = LeadTime(stored: word)
        isDamaged = isDamaged || time == nil
    }

    mutating func visit(_ times: inout [LeadTime], _: Field) {
        guard let words = row.nextText()?.items(between: " ") else { return }
        times = words.compactMap { LeadTime(stored: $0) }
        isDamaged = isDamaged || times.count < words.count
    }
}
