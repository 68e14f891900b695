extension Day {
    /// For people, like `Tuesday 2031-03-04`.
    var words: String {
        let names: [String] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
        return "\(names[weekday.rawValue]) \(self)"
    }
}

extension LocalTime {
    var hoursAndMinutes: String { String(decoding: description.utf8.dropFirst(11).prefix(5), as: UTF8.self) }
}

extension Zone {
    /// For people, like `Tuesday 2031-03-04 18:00 to 19:15 (Europe/Berlin)`.
    func words(for start: Instant, until end: Instant? = nil) -> String {
        let first: LocalTime = localTime(at: start)
        let ending: String? = end.map(localTime).map { last in
            " to \(last.day == first.day ? "" : last.day.words + " ")\(last.hoursAndMinutes)"
        }
        return "\(first.day.words) \(first.hoursAndMinutes)\(ending ?? "") (\(name))"
    }
}
