import Domain
import FrontdeskJSON

/// A member of replies that no request can set.
package struct ReadOnlyField: Sendable {
    static let ofEveryResource: [ReadOnlyField] = ["id", "url", "createdAt", "updatedAt"].map {
        ReadOnlyField($0)
    }

    let name: String
    /// A sentence on how the value can be changed.
    private let way: String
    /// What a new resource has, where a client could mean to ask for something else.
    private let initial: JSON?

    init(_ name: String, _ way: String = "Frontdesk sets it.", initially initial: JSON? = nil) {
        self.name = name
        self.way = way
        self.initial = initial
    }

    /// Rejects a value that asks for a change, which would otherwise be dropped without a word.
    /// - Parameter current: The resource as a reply shows it, or `nil` for one that is being created.
    package func requireUnchanged(
        in members: [JSON.Member], from current: JSON?, _ validation: inout Validation
    ) {
        guard let present = current.map({ $0[name] ?? .null }) ?? initial else { return }
        if values(in: members).contains(where: { !$0.means(present) }) {
            validation.reject(name, .invalid, "is read-only. \(way)")
        }
    }

    package func isAmong(_ members: [JSON.Member]) -> Bool { !values(in: members).isEmpty }

    private func values(in members: [JSON.Member]) -> [JSON] {
        let wanted = NormalizedName(name)
        return members.filter { NormalizedName($0.name) == wanted }.map(\.value)
    }
}

extension JSON {
    /// Whether a client that sends this means `shown`. A form has only strings, and clients write times their own way.
    fileprivate func means(_ shown: JSON) -> Bool {
        switch (self, shown) {
        case (.object(let members), .object): members.allSatisfy { $0.value.means(shown[$0.name] ?? .null) }
        case (.array(let given), .array(let elements)): given.elementsEqual(elements) { $0.means($1) }
        case (.string(let text), .null): text.isBlank
        case (.string(let text), .bool(let flag)): Bool(typed: text) == flag
        case (_, .number): double == shown.double
        case (.string(let text), .string(let other)):
            text.utf8.elementsEqual(other.utf8) || ID(text).map { $0 == ID(other) } == true
                || Self.instant(in: text).map { $0 == Self.instant(in: other) } == true
        default: self == shown
        }
    }

    private static func instant(in text: String) -> Instant? {
        try? TypedDate(parsing: text).droppingFraction.instant(in: nil)
    }
}
