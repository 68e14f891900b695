/// A half-open span of time: it includes `from` and not `before`. A missing end is open.
package struct DateWindow: Equatable, Sendable {
    package var from: Instant?
    package var before: Instant?

    package init(from: Instant? = nil, before: Instant? = nil) {
        self.from = from
        self.before = before
    }

    func contains(_ instant: Instant) -> Bool {
        instant >= from ?? .earliest && before.map { instant < $0 } ?? true
    }
}
