import FrontdeskJSON

/// Each way in which this build differs from a release on purpose. `Upgrading.md` tells users of every one.
enum DeliberateBreaks {
    /// Changes to `openapi.yaml`, by how their lines from `ContractChanges` end.
    static let ofTheSpec: [String] = [
        "GET /channels, 200, application/json, kind, enum changed",
        // Only an event that has been given booking rules has the new values.
        "application/problem+json, reason, enum changed", "unavailableReason, enum changed",
    ]

    /// The members of a released object that may now have another value.
    static func members(of object: JSON, at path: String) -> Set<String> {
        if mayBeRewritten(object) { return ["isPublic", "updatedAt"] }
        // Only those who had booked are told why an event is cancelled.
        return path.hasPrefix("/public/events") ? ["cancelReason"] : []
    }

    /// A cancelled date is public only while its series is. The first start sees to that, with a write that
    /// gives the date a new ETag.
    static func mayBeRewritten(_ row: JSON?) -> Bool {
        row?["isCancelled"] == .bool(true) && row?["seriesId"]?.string != nil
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
