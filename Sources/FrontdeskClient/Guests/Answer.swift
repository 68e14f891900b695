import Domain
import FrontdeskJSON
import FrontdeskWire

extension Frontdesk {
    /// What a party says to one of the desk's questions. It can be written as a string or a Boolean.
    public enum Answer: Hashable, Codable, Sendable, ExpressibleByStringLiteral, ExpressibleByBooleanLiteral {
        /// A text, a phone number or one of the choices.
        case text(String)
        /// Whether a checkbox is ticked.
        case flag(Bool)

        /// Makes a ``text(_:)``.
        public init(stringLiteral text: String) { self = .text(text) }

        /// Makes a ``flag(_:)``.
        public init(booleanLiteral flag: Bool) { self = .flag(flag) }
    }
}

extension Frontdesk.Answer: Argument {
    package var json: JSON {
        switch self {
        case .text(let text): .string(text)
        case .flag(let flag): .bool(flag)
        }
    }
}

extension [String: Frontdesk.Answer] {
    var json: JSON { .object(sorted { $0.key < $1.key }.map { JSON.Member($0.key, $0.value.json) }) }

    init(_ fields: inout FieldReader) {
        self.init()
        for (name, value) in fields.answers().given {
            switch value {
            case .text(let text): self[name] = .text(text)
            case .flag(let flag): self[name] = .flag(flag)
            case nil: break
            }
        }
    }
}
