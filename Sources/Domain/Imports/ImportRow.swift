/// One row of a spreadsheet, once it has been understood and found valid.
package struct ImportRow: Sendable {
    package enum Content: Sendable {
        case event(Event.Details)
        case series(Series.Details, Zone)
        case guest(Guest.Details)
        case toDo(ToDo.Details)
    }

    /// An import is one write, so these bound how long it holds up others.
    package static let limit: Int = 10_000
    package static let dateLimit: Int = 15_000

    package let line: Int
    /// It serves only to recognise a row of Frontdesk's own sheets. What is created gets a new one.
    package let id: ID?
    package let content: Content

    package init(line: Int, id: ID?, content: Content) {
        self.line = line
        self.id = id
        self.content = content
    }
}

package struct SkippedRow: Equatable, Sendable {
    package let line: Int
    /// A sentence.
    package let reason: String

    package init(line: Int, reason: String) {
        self.line = line
        self.reason = reason
    }
}

/// What is there already, in the store or earlier in the sheet, so that importing twice adds nothing.
package struct KnownRows: Sendable {
    /// Texts are compared as bytes, and without their letter case.
    private struct Likeness: Hashable {
        let name: [UInt8]
        let time: Int64?

        init(_ names: String?..., at time: Int64? = nil) {
            name = Array(names.map { $0?.tagKey ?? "" }.joined(separator: "\n").utf8)
            self.time = time
        }

        init(emailKey: String) {
            name = Array(emailKey.utf8)
            time = nil
        }
    }

    package var ids: Set<ID> = []
    /// Each with the line that has it, or `nil` if the store has.
    private var lines: [Likeness: Int?] = [:]
    private var series: [Likeness: [(details: Series.Details, line: Int?)]] = [:]

    package init() {}

    package mutating func add(_ content: ImportRow.Content, line: Int? = nil) {
        if case .series(let details, _) = content {
            series[Self.likeness(of: content), default: []].append((details, line))
        } else {
            lines.updateValue(line, forKey: Self.likeness(of: content))
        }
    }

    /// Why a row adds nothing, or `nil` if it is new.
    package func skipped(_ row: ImportRow) -> SkippedRow? {
        if let id = row.id, ids.contains(id) {
            return SkippedRow(line: row.line, reason: "Its id is there already.")
        }
        return twin(of: row.content).map { line in
            SkippedRow(
                line: row.line, reason: line.map { "It repeats line \($0)." } ?? "It is there already.")
        }
    }

    /// A row with a weekday starts a week later each week, so a series is also known by any of its days.
    private func twin(of content: ImportRow.Content) -> Int?? {
        guard case .series(let new, let zone) = content else { return lines[Self.likeness(of: content)] }
        let day = new.localStart.day
        return series[Self.likeness(of: content)]?.first { known, _ in
            let hasFirstDay =
                known.localStart.day == day
                || known.rule.occurrences(from: known.localStart, in: zone, notBefore: day).first == day
            let hasWeekdays = new.rule.weekdays.allSatisfy {
                known.rule.weekdays.contains($0) || $0.weekday == known.localStart.day.weekday
            }
            return hasFirstDay && hasWeekdays && known.rule.frequency == new.rule.frequency
        }.map(\.line)
    }

    private static func likeness(of content: ImportRow.Content) -> Likeness {
        switch content {
        case .event(let event): Likeness(event.title, event.locationName, at: event.startDate.milliseconds)
        case .series(let series, _):
            Likeness(
                series.template.title, series.template.locationName,
                at: series.localStart.timeOfDay.milliseconds)
        case .guest(let guest): Likeness(emailKey: guest.emailKey)
        case .toDo(let toDo): Likeness(toDo.title, at: toDo.dueDate?.instant.milliseconds)
        }
    }
}

extension ImportRow.Content {
    /// How many events it makes, or a few more.
    package func dateCount(at now: Instant) -> Int {
        switch self {
        case .event: 1
        case .guest, .toDo: 0
        case .series(let series, let zone):
            series.isCourse
                ? series.dates(in: zone, avoiding: [], limit: .max).count
                : series.days(in: zone, notBefore: Day(now)).lazy
                    .prefix {
                        $0.details.startDate < max(now, series.template.startDate) + SeriesPlan.horizon
                    }
                    .count { _ in true }
        }
    }
}
