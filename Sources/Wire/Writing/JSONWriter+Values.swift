import Domain
import JSON

extension JSONWriter {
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
