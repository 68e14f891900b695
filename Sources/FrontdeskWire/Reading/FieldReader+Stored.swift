import Domain
import FrontdeskJSON

// These read what Frontdesk wrote, and check only that a store can hold it: the rules for input may have
// become stricter since. After a fault they give a placeholder, which is never used.
extension FieldReader {
    /// The integers that every JSON reader holds exactly.
    static let exactIntegers: ClosedRange<Int> = -(1 << 53 - 1)...(1 << 53 - 1)

    package mutating func required<Value>(_ name: String, _ value: Value?) -> Value? {
        validation.require(value, name)
    }

    /// Any text that both databases take.
    package mutating func storedText(_ name: String) -> String? {
        let text = text(name).value
        _ = validation.text(text, name, limit: .max)
        return text
    }

    /// `nil` for blank text, which no field of this kind has ever held.
    mutating func filledText(_ name: String) -> String? { storedText(name).flatMap { $0.isBlank ? nil : $0 } }

    package mutating func requiredText(_ name: String) -> String {
        let text = filledText(name)
        return required(name, text) ?? ""
    }

    package mutating func requiredCount(_ name: String) -> Int {
        let count = integer(name, in: 0...Self.exactIntegers.upperBound)
        return required(name, count) ?? 0
    }

    /// One that an earlier format lacks is zero. Its bound leaves room to add many of them up.
    mutating func count(_ name: String) -> Int { integer(name, in: 0...1 << 40) ?? 0 }

    package mutating func requiredInstant(_ name: String) -> Instant {
        let instant = instant(name, keepingFraction: true).value
        return required(name, instant) ?? .earliest
    }

    mutating func storedTags(_ name: String) -> [String] {
        let tags = texts(name).value ?? []
        if tags.contains(where: { $0.isBlank || $0.unicodeScalars.contains(where: \.isControl) }) {
            reject(name, .invalid, "must each be one line that is not blank.")
        }
        return tags
    }

    /// A wall-clock time, which is written with no offset.
    mutating func storedLocalTime(_ name: String) -> LocalTime? {
        guard let date = date(name).value else { return nil }
        if case .localTime = date {} else { reject(name, .invalid, "must be a time with no offset.") }
        return date.clock
    }

    mutating func storedID(_ name: String) -> ID? {
        guard let text = text(name).value else { return nil }
        guard let id = ID(text), id.isVersion7 else {
            reject(name, .invalid, "must be a version 7 UUID.")
            return nil
        }
        return id
    }

    package mutating func requiredID(_ name: String) -> ID {
        let id = storedID(name)
        return required(name, id) ?? .min
    }
}
