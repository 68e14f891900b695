import Domain

// Short ways to make values, for tests that care about a few of their fields.

extension ToDo.Details {
    package init(title: String, fillIn: (inout ToDo.Details) -> Void = { _ in }) {
        self.init(
            title: title, description: nil, dueDate: nil, timeZone: nil, locationName: nil, address: nil,
            coordinate: nil,
            isCompleted: false, order: nil, rule: nil, repeatFrom: .due, reminders: .none)
        fillIn(&self)
    }
}

extension Event.Details {
    package init(startDate: Instant, capacity: Int, isBookable: Bool = true) {
        self.init(
            title: nil, startDate: startDate, endDate: nil, timeZone: nil, capacity: capacity,
            isBookable: isBookable, remindBefore: [])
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
