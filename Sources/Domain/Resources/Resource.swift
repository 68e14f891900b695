/// Something with an address of its own in the API.
package protocol Resource: Equatable, Sendable {
    static var kind: ResourceKind { get }
    var metadata: Metadata { get set }

    /// Differs whenever what a client can see at `now` differs.
    func revision(at now: Instant) -> String

    /// What the change log keeps of a write to it.
    func change(_ action: Change.Action) -> Change
    /// The job that it needs in its present state. Whoever saves it keeps the stored job in step with this.
    func job(at now: Instant, zones: Zones) -> Job?
}

extension Resource {
    package var id: ID { metadata.id }

    package func revision(at now: Instant) -> String { metadata.revision }
    package func job(at now: Instant, zones: Zones) -> Job? { nil }

    package func change(_ action: Change.Action) -> Change {
        Change(kind: Self.kind, action: action, resourceID: id)
    }
}

package enum ResourceKind: String, CaseIterable, Sendable {
    case message, todo, guest, event, participant, cancellation, series, closure, token, settings
}

/// What every resource has.
package struct Metadata: Equatable, Sendable {
    package let id: ID
    package let createdAt: Instant
    package let updatedAt: Instant
    /// How often the resource has been written.
    package let version: Int

    package init(id: ID, createdAt: Instant, updatedAt: Instant, version: Int) {
        self.id = id
        self.createdAt = createdAt
        self.updatedAt = updatedAt
        self.version = version
    }

    /// The time is mixed in because a store restored from a backup counts its versions again, and the id
    /// because one address, the next available event's, stands for different resources.
    var revisionBits: UInt64 {
        let write = UInt64(truncatingIfNeeded: updatedAt.milliseconds &+ (Int64(version) &<< 32))
        return write ^ UInt64(truncatingIfNeeded: id.bits)
    }

    var revision: String { revisionBits.shortHex }

    /// Never before its creation, whatever the clock has done since.
    package func updated(at now: Instant) -> Metadata {
        Metadata(id: id, createdAt: createdAt, updatedAt: max(now, createdAt), version: version + 1)
    }
}
