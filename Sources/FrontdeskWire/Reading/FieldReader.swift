import Domain
import FrontdeskJSON

/// Reads the named values of a body or a query as people send them, and collects every fault.
///
/// The names that are asked for are the known ones: `finish` refuses whatever is left over.
package struct FieldReader: Sendable {
    /// Leaves room in the reply for the faults of the known fields.
    package static let maximumUnknown: Int = 50

    private let members: [JSON.Member]
    /// The name of each member, or `nil` once it has been read.
    private var unread: [NormalizedName?]
    private var unreadCount: Int
    /// For hints, so it is kept only while some member may turn out to be unknown.
    private var known: [String] = []

    private let ignoresUnknown: Bool
    let now: Instant?
    /// Such as `coordinate.`, inside a nested object.
    let prefix: String
    package var validation: Validation

    /// - Parameter now: What `now`, `today` and `tomorrow` count from. Without it, they are no dates.
    /// - Parameter ignoresUnknown: For a reply, which a newer server may have added to.
    package init(
        _ members: [JSON.Member], now: Instant? = nil, ignoresUnknown: Bool = false,
        prefix: String = "",
        validation: Validation = Validation()
    ) {
        self.members = members
        self.unread = members.map { NormalizedName($0.name) }
        self.unreadCount = members.count
        self.now = now
        self.ignoresUnknown = ignoresUnknown
        self.prefix = prefix
        self.validation = validation
    }

    var hasUnread: Bool { unreadCount > 0 }

    package func has(_ name: String) -> Bool { unreadCount > 0 && unread.contains(NormalizedName(name)) }

    /// Lets a fetched resource be sent back.
    mutating func ignore(_ fields: [ReadOnlyField]) {
        for field in fields where unreadCount > 0 { _ = markRead(field.name) }
    }

    package mutating func ignore(_ names: [String]) {
        for name in names where unreadCount > 0 { _ = markRead(name) }
    }

    package mutating func ignoreUnread(where isIgnored: (String) -> Bool) {
        for index in unread.indices where unread[index] != nil && isIgnored(members[index].name) {
            unread[index] = nil
            unreadCount -= 1
        }
    }

    package mutating func reject(
        _ name: String, _ code: FieldError.Code, _ explanation: String,
        _ params: [String: FieldError.Parameter] = [:]
    ) {
        validation.reject(prefix + name, code, explanation, params)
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

    /// A form or a query gives a list by repeating its name, which this reads as one text with commas between.
    mutating func readList<Value>(_ name: String, convert: (JSON, inout FieldReader) -> Value?) -> Patch<
        Value
    > {
        let wanted = NormalizedName(name)
        guard unreadCount > 1, unread.count(where: { $0 == wanted }) > 1 else {
            return scalar(name, convert: convert)
        }
        let texts = zip(members, unread).filter { $1 == wanted }.map(\.0.value.string)
        guard !texts.contains(nil) else { return scalar(name, convert: convert) }
        known.append(name)
        _ = markRead(name)
        return convert(.string(texts.compactMap(\.self).joined(separator: ",")), &self).map(Patch.value)
            ?? .absent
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
            members, now: now, ignoresUnknown: ignoresUnknown, prefix: "\(prefix)\(name).",
            validation: validation)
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

    /// The members that a form gives for an object, as `name.member` or `name[member]`.
    package mutating func flattenedMembers(of name: String) -> [JSON.Member] {
        var found: [JSON.Member] = []
        for index in unread.indices where unread[index] != nil {
            let given = members[index].name
            let marks = [".", "["].filter { given.utf8.starts(with: (name + $0).utf8) }
            guard let mark = marks.first else { continue }
            let inner = given.utf8.dropFirst(name.utf8.count + 1).dropLast(mark == "[" ? 1 : 0)
            found.append(JSON.Member(String(decoding: inner, as: UTF8.self), members[index].value))
            unread[index] = nil
            unreadCount -= 1
        }
        return found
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
