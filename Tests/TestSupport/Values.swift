import Domain

// Short ways to make values, for tests that care about a few of their fields.

extension ToDo.Details {
    package init(title: String, fillIn: (inout ToDo.Details) -> Void = { _ in }) {
        self = .blank
        self.title = title
        fillIn(&self)
    }
}

extension Event.Details {
    package init(startDate: Instant, capacity: Int, isBookable: Bool = true) {
        self = .blank
        self.startDate = startDate
        self.capacity = capacity
        self.isBookable = isBookable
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
        var details = Details.blank
        details.name = name
        details.email = email
        details.seats = seats
        self.init(metadata: metadata, eventID: eventID, details: details, status: status)
    }
}

extension ParticipantInput {
    package init(name: String, email: String? = nil) {
        self.init(["name": .text(name), "email": .text(email)])
    }
}

extension ToDoInput {
    package init(title: String? = nil, fillIn: (inout ToDoInput) -> Void = { _ in }) {
        self.init()
        if let title { fields = ["title": .text(title)] }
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
