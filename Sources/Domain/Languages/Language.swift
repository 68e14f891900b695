import Synchronization

/// The words of one language, by their keys.
package final class Language: Sendable {
    /// Like `de`.
    package let code: String
    package let words: [String: String]
    /// Each is taken apart when it is first needed.
    private let templates: Mutex<[Cause.Kind: NoticeTemplate]> = Mutex([:])

    package init(code: String, words: [String: String]) {
        self.code = code
        self.words = words
    }

    /// Fills in each `{name}`. A value is never searched for more.
    package func text(_ key: String, _ values: KeyValuePairs<String, String> = [:]) -> String {
        var rest = (words[key] ?? key).utf8[...]
        var text = ""
        while let open = rest.firstIndex(of: UInt8(ascii: "{")),
            let close = rest[open...].firstIndex(of: UInt8(ascii: "}"))
        {
            let name = rest[open..<close].dropFirst()
            text += Substring(rest[..<open])
            text += values.first { $0.key.utf8.elementsEqual(name) }?.value ?? ""
            rest = rest[close...].dropFirst()
        }
        return text + Substring(rest)
    }

    /// For a key whose value lists the words that people use for one thing, with `|` between them.
    package func alternatives(_ key: String) -> [String] {
        words[key]?.split(separator: "|").map(String.init) ?? []
    }

    /// Those for guests quote nothing that a guest typed, so nobody can send spam through them.
    package func template(for kind: Cause.Kind) -> NoticeTemplate? {
        templates.withLock { templates in
            if let known = templates[kind] { return known }
            let details =
                kind.reportsBooking
                ? words["notice.details"] : kind.isForStaff ? words["notice.detailsForStaff"] : nil
            templates[kind] = words["notice.\(kind.rawValue)"].flatMap { opening in
                try? NoticeTemplate(parsing: [opening, details].compactMap(\.self).joined(separator: "\n\n"))
            }
            return templates[kind]
        }
    }
}

// Days and times for people.
extension Language {
    /// Like `Tuesday 2031-03-04 18:00 to 19:15 (Europe/Berlin)`.
    package func words(from start: Instant, until end: Instant? = nil, in zone: Zone) -> String {
        let first = zone.localTime(at: start)
        var span = moment(first, as: "time.day")
        if let last = end.map(zone.localTime) {
            let ending = last.day == first.day ? clock(last) : moment(last, as: "time.day")
            span = text("time.span", ["start": span, "end": ending])
        }
        return "\(span) (\(zone.name))"
    }

    /// Like `2031-03-04 18:00 (Europe/Berlin)`.
    func shortWords(for instant: Instant, in zone: Zone) -> String {
        "\(moment(zone.localTime(at: instant), as: "time.shortDay")) (\(zone.name))"
    }

    func words(for day: Day, as key: String = "time.day") -> String {
        let parts = day.description.utf8.split(separator: UInt8(ascii: "-")).map { String(Substring($0)) }
        let month = Int(parts[1]) ?? 1
        return text(
            key,
            [
                "weekday": text("time.weekday.\(day.weekday.rawValue + 1)"),
                "month": text("time.month.\(month)"),
                "year": parts[0], "mm": parts[1], "dd": parts[2], "d": String(Int(parts[2]) ?? 1),
            ])
    }

    private func moment(_ time: LocalTime, as key: String) -> String {
        text("time.moment", ["day": words(for: time.day, as: key), "clock": clock(time)])
    }

    private func clock(_ time: LocalTime) -> String {
        let digits = time.hoursAndMinutes
        return text("time.clock", ["hour": String(digits.prefix(2)), "minute": String(digits.suffix(2))])
    }
}

extension [Language] {
    /// The first of these codes that is known, or else English.
    package func first(of codes: String?...) -> Language {
        (codes + ["en"]).lazy.compactMap { code in first { $0.code == code } }.first
            ?? Language(code: "en", words: [:])
    }
}
