/// An event's place in its series. It is known by the series and the local day, wherever it is moved.
package struct Occurrence: Equatable, Sendable {
    /// The parts of an event that each either follow its series or do not.
    package static let parts: [String] = Event.Details.fields.map(\.partOfOccurrence).reduce(into: []) {
        parts, part in
        if parts.last != part { parts.append(part) }
    }
    /// The start and the end are one part.
    static let time: String = "time"

    package internal(set) var seriesID: ID
    package let day: Day
    /// The parts that were changed on this event, in the order of `parts`. The series leaves them alone.
    package private(set) var overrides: [String]
    /// The parts that it has kept when a course was changed from a later date on. Unlike its overrides, they give way
    /// to the next change of those parts that covers it.
    package private(set) var pinned: [String]

    /// The start of its course's first date, or `nil` if its series is no course.
    package internal(set) var courseStart: Instant?

    package init(
        seriesID: ID, day: Day, overrides: [String] = [], pinned: [String] = [], courseStart: Instant? = nil
    ) {
        self.seriesID = seriesID
        self.day = day
        self.overrides = overrides
        self.pinned = pinned
        self.courseStart = courseStart
    }

    /// The parts that do not follow the series.
    var ownParts: [String] { overrides + pinned }

    /// A part that is changed back to what the series has follows it again.
    /// - Parameter planned: What the series has for this day, or `nil` if that cannot be told.
    package mutating func recordEdit(from old: Event.Details, to new: Event.Details, planned: Event.Details?)
    {
        let edited = new.parts(differingFrom: old)
        let unplanned = planned.map(new.parts(differingFrom:)) ?? Self.parts
        overrides = Self.parts.filter {
            edited.contains($0) ? unplanned.contains($0) : overrides.contains($0)
        }
        unpin(edited)
    }

    /// Keeps its event as it is, whatever the series now has for this day.
    mutating func pin(_ details: Event.Details, against planned: Event.Details) {
        let unplanned = details.parts(differingFrom: planned)
        pinned = Self.parts.filter { unplanned.contains($0) && !overrides.contains($0) }
    }

    mutating func unpin(_ parts: [String]) { pinned.removeAll(where: parts.contains) }
}

extension Event.Details {
    mutating func take(_ parts: [String], from other: Event.Details) {
        guard !parts.isEmpty else { return }
        var others = other.values[...]
        updateFields { field, value in
            if let other = others.popFirst(), parts.contains(field.partOfOccurrence) { value = other.value }
        }
    }

    fileprivate func parts(differingFrom other: Event.Details) -> [String] {
        zip(values, other.values).filter { $0.value != $1.value }.map(\.0.field.partOfOccurrence)
    }
}

extension Field {
    fileprivate var partOfOccurrence: String {
        ["startDate", "endDate"].contains(name.description) ? Occurrence.time : name.description
    }
}
