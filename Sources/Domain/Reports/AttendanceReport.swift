/// What became of an event's seats, beyond being booked. All four count seats.
package struct Turnout: Equatable, Sendable {
    package var checkedIn: Int = 0
    package var waiting: Int = 0
    package var late: Int = 0
    package var noShows: Int = 0

    package init() {}

    package mutating func add(_ other: Turnout) {
        checkedIn += other.checkedIn
        waiting += other.waiting
        late += other.late
        noShows += other.noShows
    }
}

// An event's figures outlive the people in them.
extension Event {
    /// For a party that is deleted without giving up its place.
    package mutating func forget(_ party: Participant) {
        attendance.forgottenCount += party.share
        if party.status == .waiting {
            forgotten.waiting += party.details.seats
        } else if party.details.isCheckedIn {
            forgotten.checkedIn += party.details.seats
        }
    }

    package mutating func forget(_ cancellation: BookingCancellation) {
        switch cancellation.details.kind {
        case .early: break
        case .late: forgotten.late += cancellation.details.seats
        case .noShow: forgotten.noShows += cancellation.details.seats
        }
    }
}

/// The figures of the events that were not cancelled, in groups.
package struct AttendanceReport: Sendable {
    package enum Grouping: String, CaseIterable, Sendable {
        case title, host, month
    }

    package struct Group: Sendable {
        /// `nil` for the events with no title, or no host.
        package let key: String?
        package fileprivate(set) var eventCount: Int = 0
        package fileprivate(set) var capacity: Int = 0
        package fileprivate(set) var bookedCount: Int = 0
        package fileprivate(set) var turnout: Turnout = Turnout()

        package var fillRate: Double { capacity == 0 ? 0 : Double(bookedCount) / Double(capacity) }
    }

    private let grouping: Grouping
    private let zone: Zone
    /// Keys that differ only in letter case are one.
    private var groupsByKey: [String?: Group] = [:]

    /// - Parameter zone: In which months start.
    package init(by grouping: Grouping, in zone: Zone) {
        self.grouping = grouping
        self.zone = zone
    }

    /// In order of their keys, with the one that has none last.
    package var groups: [Group] {
        groupsByKey.sorted { left, right in
            left.key.map { key in right.key.map { key < $0 } ?? true } ?? false
        }
        .map(\.value)
    }

    /// - Parameter turnout: Of the participants and cancellations that are on record.
    package mutating func add(_ event: Event, turnout: Turnout) {
        let key =
            switch grouping {
            case .title: event.details.title
            case .host: event.details.host
            case .month:
                String(zone.localTime(at: event.details.startDate).day.description.prefix(7)) as String?
            }
        var group = groupsByKey[key?.tagKey] ?? Group(key: key)
        group.eventCount += 1
        group.capacity += event.details.capacity
        group.bookedCount += event.attendance.seatCount
        group.turnout.add(turnout)
        group.turnout.add(event.forgotten)
        groupsByKey[key?.tagKey] = group
    }
}
