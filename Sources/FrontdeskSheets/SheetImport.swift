import Domain
import FrontdeskJSON
import FrontdeskWire

/// A spreadsheet, read as a list of events, guests or to-dos. Each row is held to the rules of a request.
package struct SheetImport: Sendable {
    package struct Options: Sendable {
        /// The field that a header is to be read as, or `nil` if its column is to be left out.
        package var choices: [(header: String, field: String?)] = []
        package var dateOrder: DateOrder?
        /// For the rows that name none.
        package var timeZone: String?

        package init() {}
    }

    /// What the rules need to know of the desk.
    package struct Surroundings: Sendable {
        let words: SheetWords
        let zones: Zones
        let channels: [String: ChannelKind]
        let now: Instant

        package init(words: SheetWords, zones: Zones, channels: [String: ChannelKind], now: Instant) {
            self.words = words
            self.zones = zones
            self.channels = channels
            self.now = now
        }
    }

    package let columns: [(header: String, field: String?)]
    package private(set) var rows: [ImportRow] = []
    package private(set) var skipped: [SkippedRow] = []
    /// The faults of the columns, or else those of the rows.
    package private(set) var validation: Validation = Validation()

    /// Throws only if the file is no sheet at all.
    package init(_ file: [UInt8], of kind: SheetKind, _ options: Options, in desk: Surroundings)
        throws(Refusal)
    {
        let known = SheetColumns(of: kind, choices: options.choices, words: desk.words)
        let sheet = try Sheet(file, isKnown: known.isKnown)
        let fields = known.fields(of: sheet, &validation)
        columns = Array(zip(sheet.headers, fields))
        var style = SheetRow.Style(words: desk.words, flagFields: kind.flagFields)
        style.orders = dateOrders(of: sheet, given: options.dateOrder, words: desk.words)
        guard validation.errors.isEmpty else { return }

        for record in sheet.rows where !validation.isFull {
            var row = SheetRow(cells: [:], style: style)
            for (field, cell) in zip(fields, record.cells) where !cell.isEmpty {
                if let field { row.cells[field] = cell }
            }
            if kind != .guests { row.cells["timeZone"] = row.cells["timeZone"] ?? options.timeZone }
            if record.cells.dropFirst(fields.count).contains(where: { !$0.isEmpty }) {
                row.check.reject(
                    "cells", .tooLong,
                    "are more than the \(fields.count) headers. Put quotes around a cell that has a comma.",
                    .expected("fewerCells"))
            }
            read(&row, at: record.line, as: kind, in: desk)
        }
    }

    private mutating func read(_ row: inout SheetRow, at line: Int, as kind: SheetKind, in desk: Surroundings)
    {
        // An id of another program's is no fault: it only matches nothing.
        let id = row.take("id").flatMap(ID.init)
        if let reason = Self.reasonToSkip(&row) {
            return skipped.append(SkippedRow(line: line, reason: reason))
        }
        do {
            rows.append(
                ImportRow(line: line, id: id, content: try Self.content(of: &row, as: kind, in: desk)))
        } catch {
            guard case .invalid(let errors) = error else { return }
            // A day or a time that could not be read is not also missing.
            let isExplained = row.check.errors.contains { SheetRow.Style.allDateFields.contains($0.field) }
            validation.adopt(
                errors.filter {
                    !isExplained || !["startDate", "endDate"].contains($0.field)
                        || row.check.errors.contains($0)
                },
                under: "rows[\(line)].")
        }
    }

    private static func reasonToSkip(_ row: inout SheetRow) -> String? {
        let isCancelled = row.takeFlag("isCancelled")
        guard row.take("seriesId") == nil else {
            return "It is a date of a series. Import the sheet of series instead."
        }
        return isCancelled ? "It is cancelled." : nil
    }

    private static func content(of row: inout SheetRow, as kind: SheetKind, in desk: Surroundings)
        throws(Refusal)
        -> ImportRow.Content
    {
        switch kind {
        case .events:
            let lastDay = row.composeEvent(in: desk.zones[row.cells["timeZone"]] ?? .utc, at: desk.now)
            guard row.cells["repeat"] == nil else {
                var input = SeriesInput(row.fields)
                if let lastDay { input.end(on: lastDay) }
                let (details, zone) = try input.validated(zones: desk.zones)
                return .series(details, zone)
            }
            if row.takeFlag("isCourse") || row.take("except") != nil {
                row.check.reject("repeat", .required, "is needed for a course, or for days to leave out.")
            }
            return .event(
                try EventInput(row.fields, takesParticipants: false).validated(zones: desk.zones).details)
        case .guests:
            row.composeGuest()
            return .guest(try GuestInput(row.fields).validated())
        case .toDos:
            row.composeToDo()
            return .toDo(try ToDoInput(row.fields).validated(zones: desk.zones, channels: desk.channels))
        }
    }

    /// A column's order is the one that its dates prove, or else the one that another column's do.
    private mutating func dateOrders(of sheet: Sheet, given: DateOrder?, words: SheetWords) -> [String:
        DateOrder]
    {
        var proven: [String: DateOrder] = [:]
        var doubts: [(field: String, cell: String, line: Int)] = []
        for (index, (_, field)) in columns.enumerated() {
            guard let field, SheetRow.Style.allDateFields.contains(field) else { continue }
            proven[field] = given
            for row in sheet.rows where proven[field] == nil && index < row.cells.count {
                let cell = DateCell(row.cells[index], isTime: false, words: words)
                proven[field] = cell.provenOrder
                if cell.isAmbiguous, doubts.last?.field != field {
                    doubts.append((field, row.cells[index], row.line))
                }
            }
        }
        let others = Set(proven.values)
        for (field, cell, line) in doubts where proven[field] == nil {
            proven[field] = others.count == 1 ? others.first : nil
            guard proven[field] == nil else { continue }
            validation.reject(
                "dateOrder", .required,
                "is needed: \"\(cell.cut(to: 40))\" in line \(line) could have the day or the month first. Add dateOrder=dmy or dateOrder=mdy.",
                .expected("dateOrder"))
        }
        return proven
    }
}

extension SheetKind {
    fileprivate var flagFields: Set<String> {
        Set(table.filter { if case .flag = $0.value { true } else { false } }.map(\.field.name.description))
            .union(["isCourse", "isAllDay"])
    }
}

extension SheetRow {
    /// With the faults that have been found so far. The two halves of a coordinate become one object.
    fileprivate var fields: FieldReader {
        let prefix = "coordinate."
        let all = members.sorted { $0.name < $1.name }
        let halves = all.filter { $0.name.hasPrefix(prefix) }.map {
            JSON.Member(String($0.name.dropFirst(prefix.count)), $0.value)
        }
        let coordinate = halves.isEmpty ? [] : [JSON.Member("coordinate", .object(halves))]
        return FieldReader(all.filter { !$0.name.hasPrefix(prefix) } + coordinate, validation: check)
    }
}
