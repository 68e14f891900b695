import FrontdeskJSON

/// Each way in which this build differs from a release on purpose. `Upgrading.md` tells users of every one.
enum DeliberateBreaks {
    /// Changes to `openapi.yaml`, in the words of `ContractChanges`.
    static let ofTheSpec: Set<String> = []

    /// The members of a released object that may now have another value.
    static func members(of object: JSON, at path: String) -> Set<String> {
        guard object["isCancelled"] == .bool(true) else { return [] }
        // Only those who had booked are told why an event is cancelled.
        if path.hasPrefix("/public/events") { return ["cancelReason"] }
        // A cancelled date is public only while its series is.
        return object["seriesId"]?.string == nil ? [] : ["isPublic"]
    }
}

extension JSON {
    /// As much of a release's record, or of its reply to `path`, as must still be the same.
    func promised(at path: String = "") -> JSON {
        if let elements { return .array(elements.map { $0.promised(at: path) }) }
        guard let members else { return self }
        return JSON.object(members.map { Member($0.name, $0.value.promised(at: path)) })
            .without(DeliberateBreaks.members(of: self, at: path))
    }

    func without(_ names: Set<String>) -> JSON {
        members.map { .object($0.filter { !names.contains($0.name) }) } ?? self
    }
}
