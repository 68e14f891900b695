import Foundation
import FrontdeskJSON
import FrontdeskWire

extension Frontdesk {
    /// The figures of a group of events. People are counted in seats.
    public struct Attendance: Hashable, Codable, Sendable, ReplyValue {
        /// What the events of a group have in common.
        public enum Grouping: String, Hashable, Codable, Sendable {
            /// Their title.
            case title
            /// Who leads them.
            case host
            /// The month of their start.
            case month
        }

        /// A title, a host, or a month like `2031-03`.
        public var key: String?
        /// How many events the group has.
        public var eventCount: Int = 0
        /// How many seats they have.
        public var capacity: Int = 0
        /// How many are booked.
        public var bookedCount: Int = 0
        /// How many people have arrived.
        public var checkedInCount: Int = 0
        /// How many are waiting.
        public var waitingCount: Int = 0
        /// How many have cancelled late.
        public var lateCount: Int = 0
        /// How many have not come.
        public var noShowCount: Int = 0
        /// The share of the seats that is booked, from 0 to 1.
        public var fillRate: Double = 0

        /// Makes one for a preview or a test, with whatever else `configure` sets.
        public init(configure: (inout Self) -> Void = { _ in }) {
            configure(&self)
        }

        package init(_ fields: inout FieldReader) {
            key = fields.text("key").value
            eventCount = fields.requiredCount("eventCount")
            capacity = fields.requiredCount("capacity")
            bookedCount = fields.requiredCount("bookedCount")
            checkedInCount = fields.requiredCount("checkedInCount")
            waitingCount = fields.requiredCount("waitingCount")
            lateCount = fields.requiredCount("lateCount")
            noShowCount = fields.requiredCount("noShowCount")
            fillRate = fields.number("fillRate").value ?? 0
        }
    }

    /// Sums up the events that start between two times and are not cancelled. Months are those of `timeZone`, or of the desk's.
    public func attendance(
        by grouping: Attendance.Grouping = .title, from: Date? = nil, before: Date? = nil,
        timeZone: Zone? = nil
    ) async throws -> [Attendance] {
        let query = members(["by": grouping.rawValue, "from": from, "before": before, "timeZone": timeZone])
        return try await reply(to: Call(.get, "/reports/attendance", query: query)).values(Attendance.init)
    }

    /// The same figures as a CSV file.
    public func attendanceCSV(
        by grouping: Attendance.Grouping = .title, from: Date? = nil, before: Date? = nil,
        timeZone: Zone? = nil, delimiter: Delimiter = .comma
    ) async throws -> Data {
        let query = members([
            "by": grouping.rawValue, "from": from, "before": before, "timeZone": timeZone, "format": "csv",
            "delimiter": delimiter.rawValue,
        ])
        return try await Data(reply(to: Call(.get, "/reports/attendance", query: query)).bytes)
    }
}
