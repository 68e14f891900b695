import Domain
import Foundation
import FrontdeskJSON

extension Frontdesk {
    /// A day of the Gregorian calendar, in no time zone.
    public struct Day: Hashable, Comparable, Codable, Sendable, CustomStringConvertible {
        /// From 1 to 9999.
        public var year: Int
        /// From 1 to 12.
        public var month: Int
        /// The day of the month, from 1.
        public var day: Int

        /// Makes a day. A call refuses one that the calendar does not have.
        public init(year: Int, month: Int, day: Int) {
            self.year = year
            self.month = month
            self.day = day
        }

        /// The day on which `date` falls in a zone, as a date picker means it.
        public init(_ date: Date, in timeZone: TimeZone = .current) {
            let local = date + TimeInterval(timeZone.secondsFromGMT(for: date))
            self.init(Domain.Day(local.instant))
        }

        /// Its first moment in a zone, or `nil` for a day that the calendar does not have.
        public func start(in timeZone: TimeZone = .current) -> Date? {
            guard let noon = checked.map({ Date($0.start) + 12 * 3600 }) else { return nil }
            var calendar = Calendar(identifier: .gregorian)
            calendar.timeZone = timeZone
            return calendar.startOfDay(for: noon - TimeInterval(timeZone.secondsFromGMT(for: noon)))
        }

        /// Like `2031-03-04`.
        public var description: String { checked?.description ?? "\(year)-\(month)-\(day)" }

        /// Whether the left one is earlier.
        public static func < (left: Day, right: Day) -> Bool {
            (left.year, left.month, left.day) < (right.year, right.month, right.day)
        }

        private var checked: Domain.Day? { Domain.Day(year: year, month: month, day: day) }
    }
}

extension Frontdesk.Day: Argument {
    init(_ day: Domain.Day) { self.init(year: day.year, month: day.month, day: day.day) }

    package var json: JSON { .string(description) }
}
