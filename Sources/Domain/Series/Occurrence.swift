/// An event's place in its series. It is known by the series and the local day, wherever it is moved.
package struct Occurrence: Equatable, Sendable {
    /// A part of an event that either follows its series or does not.
    package enum Field: String, CaseIterable, Sendable {
        case title, description, time, timeZone, locationName, address, tags
        case capacity, isBookable, isPublic, maxPartySize, hasWaitlist, remindBefore
    }

    package let seriesID: ID
    package let day: Day
    /// Those that were changed on this event, in the order of `allCases`. The series leaves them alone.
    package private(set) var overrides: [Field]

    package init(seriesID: ID, day: Day, overrides: [Field] = []) {
        self.seriesID = seriesID
        self.day = day
        self.overrides = overrides
    }

    /// A field that is changed back to what the series has follows it again.
    /// - Parameter planned: What the series has for this day, or `nil` if that cannot be told.
    package mutating func recordEdit(from old: Event.Details, to new: Event.Details, planned: Event.Details?)
    {
        overrides = Field.allCases.filter { field in
            new.differs(from: old, in: field)
                ? planned?.differs(from: new, in: field) ?? true : overrides.contains(field)
        }
    }
}

extension Event.Details {
    mutating func take(_ field: Occurrence.Field, from other: Event.Details) {
        switch field {
        case .title: title = other.title
        case .description: description = other.description
        case .time: (startDate, endDate) = (other.startDate, other.endDate)
        case .timeZone: timeZone = other.timeZone
        case .locationName: locationName = other.locationName
        case .address: address = other.address
        case .tags: tags = other.tags
        case .capacity: capacity = other.capacity
        case .isBookable: isBookable = other.isBookable
        case .isPublic: isPublic = other.isPublic
        case .maxPartySize: maxPartySize = other.maxPartySize
        case .hasWaitlist: hasWaitlist = other.hasWaitlist
        case .remindBefore: remindBefore = other.remindBefore
        }
    }

    fileprivate func differs(from other: Event.Details, in field: Occurrence.Field) -> Bool {
        var taken: Event.Details = self
        taken.take(field, from: other)
        return taken != self
    }
}
