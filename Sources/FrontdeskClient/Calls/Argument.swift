import Domain
import Foundation
import FrontdeskJSON

/// A value in a request's body or query.
package protocol Argument {
    var json: JSON { get }
}

package func members(_ arguments: KeyValuePairs<String, (any Argument)?>) -> [JSON.Member] {
    arguments.map { JSON.Member($0.key, $0.value?.json ?? .null) }
}

extension JSON: Argument { package var json: JSON { self } }
extension String: Argument { package var json: JSON { .string(self) } }
extension Bool: Argument { package var json: JSON { .bool(self) } }
extension Int: Argument { package var json: JSON { .number(description) } }
extension UUID: Argument { package var json: JSON { .string(uuidString) } }
extension Array: Argument where Element: Argument { package var json: JSON { .array(map(\.json)) } }

extension Double: Argument {
    /// JSON has no infinity. As a string it is refused under its field's name.
    package var json: JSON { isFinite ? .number(description) : .string(description) }
}

extension Date: Argument {
    package var json: JSON { .string(instant.description) }

    var instant: Instant {
        Instant(
            milliseconds: Int64(exactly: (timeIntervalSince1970 * 1000).rounded())
                ?? (timeIntervalSince1970 < 0 ? .min : .max))
    }
}
