import Domain

extension Instant {
    init(_ text: String) throws {
        let date = try TypedDate(parsing: text)
        self = if case .day(let day) = date { day.start } else { try date.instant(in: nil) }
    }
}

extension Day {
    init(_ text: String) throws { self.init(try Instant(text)) }
}

extension LocalTime {
    init(_ text: String) throws { self.init(milliseconds: try Instant(text + "Z").milliseconds) }
}
