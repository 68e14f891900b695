import Domain

/// The words that people put into spreadsheets, in all languages at once. Case, accents and punctuation do not count.
package struct SheetWords: Sendable {
    /// For each word, the keys that list it, without their `sheet.`.
    private let keys: [String: [String]]

    package init(_ languages: [Language]) {
        var keys: [String: [String]] = [:]
        for language in languages {
            for key in language.words.keys.sorted() where key.hasPrefix("sheet.") {
                for word in language.alternatives(key) {
                    keys[word.foldedKey, default: []].append(String(key.dropFirst("sheet.".count)))
                }
            }
            keys[language.words["language.name"]?.foldedKey ?? language.code, default: []].append(
                "language.\(language.code)")
        }
        self.keys = keys
    }

    /// The fields that a header may stand for.
    func fields(forHeader header: String) -> [String] { meanings(of: header, as: "column") }

    func flag(_ word: String) -> Bool? { meanings(of: word, as: "flag").first.map { $0 == "true" } }

    /// As the API spells it.
    func rule(_ word: String) -> String? {
        meanings(of: word, as: "repeat").first.map {
            ["never": "", "fortnightly": "FREQ=WEEKLY;INTERVAL=2"][$0] ?? $0
        }
    }

    func weekday(_ word: String) -> Weekday? {
        meanings(of: word, as: "weekday").first.flatMap { Int($0) }.flatMap { Weekday(rawValue: $0 - 1) }
    }

    func month(_ word: String) -> Int? { meanings(of: word, as: "month").first.flatMap { Int($0) } }

    func language(_ word: String) -> String? { meanings(of: word, as: "language").first }

    /// Whether it adds nothing to a date or a time, as "at" does.
    func isFiller(_ word: String) -> Bool { meanings(of: word, as: "word").contains("filler") }

    /// Whether it adds nothing to a list of days, as "and" does. A filler may mean "to" in another language.
    private func isJoiner(_ word: String) -> Bool { meanings(of: word, as: "word").contains("joiner") }

    /// The days of a cell like `Mon, Wed`, in the order of the week. `nil` if it has any other word, or a span.
    func weekdays(in cell: String) -> [Weekday]? {
        let words = cell.clipped.split { !$0.isLetter && !$0.isNumber && $0 != "-" && $0 != "–" }.map(
            String.init)
        let days = words.filter { weekday($0) != nil || !isJoiner($0) }.map(weekday)
        guard !days.isEmpty, !days.contains(nil) else { return nil }
        return Weekday.allCases.filter(days.contains)
    }

    private func meanings(of word: String, as group: String) -> [String] {
        (keys[word.foldedKey] ?? []).filter { $0.hasPrefix(group + ".") }.map {
            String($0.dropFirst(group.count + 1))
        }
    }
}
