import Domain
import FrontdeskJSON

extension Frontdesk {
    /// A day of the Gregorian calendar, in no time zone.
    public struct Day: Hashable, Sendable {
        /// From 1 to 9999.
        public let year: Int
        /// From 1 to 12.
        public let month: Int
        /// The day of the month, from 1.
        public let day: Int

        /// Makes a day. A call refuses one that the calendar does not have.
        public init(year: Int, month: Int, day: Int) {
            self.year = year
            self.month = month
            self.day = day
        }
    }
}

extension Frontdesk.Day: Argument {
    init(_ day: Domain.Day) { self.init(year: day.year, month: day.month, day: day.day) }

    package var json: JSON {
        .string(Domain.Day(year: year, month: month, day: day)?.description ?? "\(year)-\(month)-\(day)")
    }
}
