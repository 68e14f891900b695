extension Day {
    /// For people, like `Tuesday 2031-03-04`.
    var words: String {
        let names: [String] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
        return "\(names[weekday.rawValue]) \(self)"
    }
}

extension Zone {
    /// For people, like `Tuesday 2031-03-04 18:00 (Europe/Berlin)`.
    func words(for instant: Instant) -> String {
        let time: LocalTime = localTime(at: instant)
        return "\(time.day.words) \(time.description.suffix(8).prefix(5)) (\(name))"
    }
}
