import Domain
import FrontdeskJSON

extension JSONWriter {
    @inline(__always) package mutating func member(_ name: StaticString, optional id: ID?) {
        self.name(name)
        if let id { plainString { id.write(to: $0) } } else { null() }
    }

    @inline(__always) mutating func member(_ name: StaticString, _ times: [LeadTime]) {
        member(name, times.map(\.description))
    }

    /// With the offset of `zone`.
    @inline(__always) mutating func member(_ name: StaticString, _ instant: Instant?, in zone: Zone?) {
        self.name(name)
        if let instant, let zone { plainString { zone.write(instant, to: $0) } } else { null() }
    }

    @inline(__always) package mutating func member(_ name: StaticString, _ id: ID) {
        self.name(name)
        plainString { id.write(to: $0) }
    }

    @inline(__always) package mutating func member(
        _ name: StaticString, _ instant: Instant?, keepingFraction: Bool = false
    ) {
        self.name(name)
        if let instant {
            plainString { instant.write(keepingFraction: keepingFraction, to: $0) }
        } else {
            null()
        }
    }
}
