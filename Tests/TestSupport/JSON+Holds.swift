import FrontdeskJSON

extension JSON {
    /// Whether this is `released`, but for members that objects have gained.
    package func holds(_ released: JSON?) -> Bool {
        switch (self, released) {
        case (.object, .object(let members)): members.allSatisfy { self[$0.name]?.holds($0.value) == true }
        case (.array(let now), .array(let before)): now.elementsEqual(before) { $0.holds($1) }
        case (.string(let now), .string(let before)): now.utf8.elementsEqual(before.utf8)
        case (.number, .number): double == released?.double
        default: self == released
        }
    }
}

extension String {
    /// Whether this export has the records of `released`, but for members that they have gained. It may also have
    /// the guests that were made of the bookings, which its last line then counts.
    package func holdsRecords(of released: String) throws -> Bool {
        try releasedKindsOfRecords.elementsEqual(released.releasedKindsOfRecords) { $0.holds($1) }
    }

    /// An export's, without its first and last line and without guests.
    package var releasedKindsOfRecords: [JSON] {
        get throws {
            try split(separator: "\n").dropFirst().dropLast().map { try JSON(String($0)) }
                .filter { $0.at("type") != "guest" }
        }
    }
}
