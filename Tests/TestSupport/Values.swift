import Domain

// Short ways to make values, for tests that care about a few of their fields.

extension ToDo.Details {
    package init(title: String, fillIn: (inout ToDo.Details) -> Void = { _ in }) {
        self.init(
            title: title, description: nil, dueDate: nil, timeZone: nil, locationName: nil, address: nil,
            coordinate: nil, tags: [],
            isCompleted: false, order: nil, rule: nil, repeatFrom: .due, reminders: .none)
        fillIn(&self)
    }
}

extension Event.Details {
    package init(startDate: Instant, capacity: Int, isBookable: Bool = true) {
        self.init(
            title: nil, description: nil, startDate: startDate, endDate: nil, timeZone: nil,
            locationName: nil, address: nil, tags: [],
            capacity: capacity, isBookable: isBookable, isPublic: false, maxPartySize: 1, hasWaitlist: false,
            remindBefore: [])
    }
}

extension Event {
    package init(metadata: Metadata, details: Details, seatCount: Int = 0) {
        self.init(metadata: metadata, details: details, seatCount: seatCount, zones: .onlyUTC)
    }
}

extension Participant {
    package init(
        metadata: Metadata, eventID: ID, name: String, email: String? = nil, seats: Int = 1,
        status: Status = .booked
    ) {
        self.init(
            metadata: metadata, eventID: eventID,
            details: Details(name: name, email: email, seats: seats, note: nil, isCheckedIn: false),
            status: status)
    }
}

extension ToDoInput {
    package init(title: String? = nil, fillIn: (inout ToDoInput) -> Void = { _ in }) {
        self.init()
        if let title { self.title = .value(title) }
        fillIn(&self)
    }

    package func validated(patching old: ToDo.Details? = nil) throws -> ToDo.Details {
        try validated(patching: old, zones: .onlyUTC, channels: [:])
    }
}

extension ToDo {
    package init(metadata: Metadata, details: Details) {
        self.init(metadata: metadata, details: details, zones: .onlyUTC)
    }
}

package func metadata(_ number: Int) -> Metadata {
    Metadata(
        id: ID(bits: UInt128(number) << 100 | 0xFF00), createdAt: .earliest, updatedAt: .latest,
        version: number)
}
