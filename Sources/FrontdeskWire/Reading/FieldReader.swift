import Domain
import FrontdeskJSON

/// Reads the named values of a body or a query as people send them, and collects every fault.
///
/// The names that are asked for are the known ones: `finish` refuses whatever is left over.
package struct FieldReader {
    /// Leaves room in the reply for the faults of the known fields.
    private static let maximumUnknown = 50

    private let members: [JSON.Member]
    /// The name of each member, or `nil` once it has been read.
    private var unread: [NormalizedName?]
    private var unreadCount: Int
    /// For hints, so it is kept only while some member may turn out to be unknown.
    private var known: [String] = []
    private let firstIndexAfterLink: Int?
    private let ignoresUnknown: Bool
    /// Such as `coordinate.`, inside a nested object.
    let prefix: String
    package var validation: Validation

    /// - Parameter firstIndexAfterLink: Of the members of a form that may be pieces of a link before them.
    /// - Parameter ignoresUnknown: For a reply, which a newer server may have added to.
    package init(
        _ members: [JSON.Member], firstIndexAfterLink: Int? = nil, ignoresUnknown: Bool = false,
        prefix: String = "",
        validation: Validation = Validation()
    ) {
        self.members = members
        self.unread = members.map { NormalizedName($0.name) }
        self.unreadCount = members.count
        self.firstIndexAfterLink = firstIndexAfterLink
        self.ignoresUnknown = ignoresUnknown
        self.prefix = prefix
        self.validation = validation
    }

    func has(_ name: String) -> Bool { unreadCount > 0 && unread.contains(NormalizedName(name)) }

    /// For read-only fields, so that a fetched resource can be sent back.
    package mutating func ignore(_ names: [String]) {
        for name in names where unreadCount > 0 { _ = markRead(name) }
    }

    /// Refuses what a form has probably cut off a link, like the `id` of `text=https://example.com/?size=2&id=77`.
    /// - Parameter trusted: The names that 0.1.0 took there. Programs rely on those, so the list never changes.
    mutating func refusePiecesOfLinks(except trusted: @autoclosure () -> [String]) {
        guard let firstIndexAfterLink else { return }
        let trusted = trusted().map(NormalizedName.init)
        for member in members.dropFirst(firstIndexAfterLink).lazy.filter({
            !trusted.contains(NormalizedName($0.name))
        }).prefix(Self.maximumUnknown) {
            reject(
                member.name.cut(to: 64), .unknownField,
                "follows a link's ?, so it looks like a part of that link, which a form cuts at each &. "
                    + "Use curl's --data-urlencode, or send JSON.")
        }
    }

    package mutating func reject(_ name: String, _ code: FieldError.Code, _ explanation: String) {
        validation.reject(prefix + name, code, explanation)
    }

    package mutating func finish() -> Validation {
        for (member, _) in zip(members, unread).lazy.filter({ $1 != nil }).prefix(Self.maximumUnknown) {
            let name = member.name.cut(to: 64)
            let all = known.isEmpty ? "None is taken here." : "Known here: \(known.joined(separator: ", "))."
            let hint = name.nearest(in: known).map { "Did you mean \($0)?" } ?? all
            reject(name, .unknownField, "is not a known name. \(hint)")
        }
        unread = []
        unreadCount = 0
        return validation
    }

    /// - Parameter convert: Gives `nil` after rejecting the value, which then counts as absent.
    package mutating func read<Value>(_ name: String, convert: (JSON, inout FieldReader) -> Patch<Value>?)
        -> Patch<Value>
    {
        guard let value = take(name) else { return .absent }
        if case .null = value { return .null }
        return convert(value, &self) ?? .absent
    }

    /// Reads an object inside this one, reporting its faults under `name`.
    package mutating func nested<Value>(_ value: JSON, named name: String, read: (inout FieldReader) -> Value)
        -> Value?
    {
        guard let members = value.members else { return wrongType(name, "an object") }
        var inner = FieldReader(
            members, ignoresUnknown: ignoresUnknown, prefix: "\(prefix)\(name).", validation: validation)
        let result = read(&inner)
        validation = ignoresUnknown ? inner.validation : inner.finish()
        return result
    }

    package mutating func objects<Value>(_ name: String, read: (inout FieldReader) -> Value) -> [Value?] {
        guard let value = take(name), value != .null else { return [] }
        guard let elements = value.elements else { return wrongType(name, "an array") ?? [] }
        var values: [Value?] = []
        for (index, element) in elements.enumerated() where !validation.isFull {
            values.append(nested(element, named: "\(name)[\(index)]", read: read))
        }
        return values
    }

    package mutating func wrongType<Value>(_ name: String, _ expected: String) -> Value? {
        reject(name, .wrongType, "must be \(expected).")
        return nil
    }

    private mutating func take(_ name: String) -> JSON? {
        guard unreadCount > 0 else { return nil }
        if known.isEmpty { known.reserveCapacity(24) }
        known.append(name)
        let (index, count) = markRead(name)
        if count > 1 { reject(name, .repeatedField, "is given more than once.") }
        return count == 1 ? members[index].value : nil
    }

    private mutating func markRead(_ name: String) -> (lastIndex: Int, count: Int) {
        var found = (lastIndex: 0, count: 0)
        let wanted = NormalizedName(name)
        for index in unread.indices where unread[index] == wanted {
            unread[index] = nil
            found = (index, found.count + 1)
        }
        unreadCount -= found.count
        return found
    }
}
