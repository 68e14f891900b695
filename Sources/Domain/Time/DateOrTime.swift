/// An instant, or a whole day, which counts from its start in UTC.
package struct DateOrTime: Equatable, Sendable {
    package let instant: Instant
    package let isAllDay: Bool

    package init(instant: Instant, isAllDay: Bool) {
        self.instant = instant
        self.isAllDay = isAllDay
    }

    /// Reads RFC 3339, and the near misses that have only one meaning.
    package init(parsing text: String) throws(DateFault) {
        var reader = DateReader(rest: Array(text.trimmed.utf8)[...])
        self = try reader.read()
    }
}

/// Why a text is not a date.
package enum DateFault: Error, Equatable {
    case malformed, bareNumber, ambiguousOrder, noSuchDay, noSuchTime, missingOffset, outOfRange

    /// Continues a sentence that starts with the field's name.
    package var explanation: String {
        switch self {
        case .malformed: "is not a date. Write it like 2031-03-04T09:30:00Z."
        case .bareNumber: "is a bare number, whose unit is unknown. Write it like 2031-03-04T09:30:00Z."
        case .ambiguousOrder:
            "is ambiguous: day and month could be either way round. Put the year first, like 2031-03-04."
        case .noSuchDay: "names a day that does not exist in the calendar."
        case .noSuchTime: "names a time of day or an offset that does not exist."
        case .missingOffset: "has a time but no offset from UTC. Add Z, or an offset like +01:00."
        case .outOfRange: "must fall in the years 0001 to 9999, in UTC."
        }
    }
}
