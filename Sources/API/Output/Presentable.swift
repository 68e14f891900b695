import Domain
import JSON

/// What a resource's JSON depends on besides the resource.
package struct RenderContext: Sendable {
    let baseURL: BaseURL
    let now: Instant

    package init(baseURL: BaseURL, now: Instant) {
        self.baseURL = baseURL
        self.now = now
    }
}

/// A resource as the API shows it.
package protocol WireResource: Resource {
    /// Writes its path from the service's root.
    func writePath(to sink: JSONWriter.Sink)
    /// Writes the members that are its own.
    func writeDetails(to json: inout JSONWriter, at now: Instant)
}

extension WireResource {
    package func write(to json: inout JSONWriter, from rendering: RenderContext) {
        json.object { writeMembers(to: &$0, from: rendering) }
    }

    package func writeMembers(to json: inout JSONWriter, from rendering: RenderContext) {
        json.member("id", id)
        json.name("url")
        json.plainString { sink in
            rendering.baseURL.write(to: sink)
            writePath(to: sink)
        }
        writeDetails(to: &json, at: rendering.now)
        json.member("createdAt", metadata.createdAt)
        json.member("updatedAt", metadata.updatedAt)
    }
}

extension JSONWriter {
    package mutating func member(_ name: StaticString, _ id: ID) {
        self.name(name)
        plainString { id.write(to: $0) }
    }

    package mutating func member(_ name: StaticString, _ instant: Instant?) {
        self.name(name)
        if let instant { plainString { instant.write(to: $0) } } else { null() }
    }

    mutating func member(_ name: StaticString, _ coordinate: Coordinate?) {
        self.name(name)
        if let coordinate { coordinate.write(to: &self) } else { null() }
    }
}

extension Coordinate {
    package func write(to json: inout JSONWriter) {
        json.object { json in
            json.member("latitude", latitude)
            json.member("longitude", longitude)
        }
    }
}
