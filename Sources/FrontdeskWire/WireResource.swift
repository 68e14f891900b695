import Domain
import FrontdeskJSON

/// What a resource's JSON depends on besides the resource.
package struct RenderContext: Sendable {
    let baseURL: BaseURL
    package let now: Instant
    let zones: Zones
    /// The start of guests' links, or `nil` where there are none or the reader may not see them.
    let linkBase: String?
    /// Whether the reader may see of participants only what the door does.
    package var isForTheDoor: Bool = false
    /// The desk's, of which a public event lists its own.
    package var questions: [Question] = []

    package init(baseURL: BaseURL, now: Instant, zones: Zones, linkBase: String?) {
        self.baseURL = baseURL
        self.now = now
        self.zones = zones
        self.linkBase = linkBase
    }
}

/// What a reply can show: something with an address and an `ETag`.
package protocol Representation: Sendable {
    /// Writes its path from the service's root.
    func writePath(to sink: JSONWriter.Sink)
    func writeMembers(to json: inout JSONWriter, from rendering: RenderContext)
    func revision(at now: Instant) -> String
    /// A digest of what its JSON shows that is not stored with it, but follows from the options or the zones.
    func circumstances(in rendering: RenderContext) -> UInt64?
}

extension Representation {
    package func circumstances(in rendering: RenderContext) -> UInt64? { nil }

    package func write(to json: inout JSONWriter, from rendering: RenderContext) {
        json.object { writeMembers(to: &$0, from: rendering) }
    }

    @inline(__always) func writeURL(to json: inout JSONWriter, from rendering: RenderContext) {
        json.name("url")
        json.plainString { sink in
            rendering.baseURL.write(to: sink)
            writePath(to: sink)
        }
    }
}

/// A resource as JSON. Replies show it as it is at some moment; an export holds all that is stored of it.
package protocol WireResource: Resource, Representation {
    /// Writes the members of a reply that are its own.
    func writeDetails(to json: inout JSONWriter, from rendering: RenderContext)

    /// Writes the members of an export that are its own.
    func writeStoredDetails(to json: inout JSONWriter)
    /// Reads those back, from any released format.
    init(stored fields: inout FieldReader, metadata: Metadata)
}

extension WireResource {
    package func writeMembers(to json: inout JSONWriter, from rendering: RenderContext) {
        json.member("id", id)
        writeURL(to: &json, from: rendering)
        writeDetails(to: &json, from: rendering)
        json.member("createdAt", metadata.createdAt)
        json.member("updatedAt", metadata.updatedAt)
    }

    package func writeStoredMembers(to json: inout JSONWriter) {
        metadata.writeStoredMembers(to: &json)
        writeStoredDetails(to: &json)
    }

    package init(stored fields: inout FieldReader) {
        let metadata = Metadata(
            id: fields.requiredID("id"), createdAt: fields.requiredInstant("createdAt"),
            updatedAt: fields.requiredInstant("updatedAt"), version: fields.requiredCount("version"))
        self.init(stored: &fields, metadata: metadata)
        fields.ignore(["url"])
    }
}

extension Metadata {
    func writeStoredMembers(to json: inout JSONWriter) {
        json.member("id", id)
        json.member("createdAt", createdAt, keepingFraction: true)
        json.member("updatedAt", updatedAt, keepingFraction: true)
        json.member("version", version)
    }
}

extension AnyResource {
    package var wireResource: any WireResource {
        switch self {
        case .message(let message): message
        case .toDo(let toDo): toDo
        case .guest(let guest): guest
        case .event(let event): event
        case .participant(let participant): participant
        case .cancellation(let cancellation): cancellation
        case .series(let series): series
        case .closure(let closure): closure
        case .token(let token): token
        case .settings(let settings): settings
        }
    }
}

extension Zone {
    /// All that a reply shows of this zone when it gives `instant` in local time.
    func circumstances(at instant: Instant) -> UInt64 {
        name.digest &+ UInt64(truncatingIfNeeded: offset(at: instant))
    }
}

extension String {
    /// FNV-1a, which unlike `hashValue` is the same in every process.
    var digest: UInt64 { utf8.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 } }
}
