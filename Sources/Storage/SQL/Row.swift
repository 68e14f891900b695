import Domain

/// The row that a statement is at, read from left to right. Each read gives `nil` for NULL.
protocol Row {
    /// How much text has been read.
    var textByteCount: Int { get }

    mutating func integer() -> Int64?
    mutating func real() -> Double?
    mutating func text() -> String?
    mutating func id() -> ID?
}

extension Row {
    mutating func int() -> Int? { integer().map(Int.init) }
    mutating func flag() -> Bool { integer() == 1 }
    mutating func instant() -> Instant? { integer().map(Instant.init) }

    mutating func metadata() throws -> Metadata {
        try Metadata(
            id: id().needed(), createdAt: instant().needed(), updatedAt: instant().needed(),
            version: int().needed())
    }
}

extension Optional {
    /// The value of a column that Frontdesk always fills.
    func needed() throws -> Wrapped {
        guard let self else {
            throw DatabaseError(kind: .damaged, description: "a stored value is missing or unreadable")
        }
        return self
    }
}
