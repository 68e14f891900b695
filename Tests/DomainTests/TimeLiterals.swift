import Domain

extension Instant {
    init(_ text: String) throws { self = try DateOrTime(parsing: text).instant }
}

extension Day {
    init(_ text: String) throws { self.init(try Instant(text)) }
}

extension LocalTime {
    init(_ text: String) throws { self.init(milliseconds: try Instant(text + "Z").milliseconds) }
}
