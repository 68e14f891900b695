import Foundation
import FrontdeskJSON

extension Frontdesk {
    /// A time zone, by its IANA name. It can be written as a string, like `"Europe/Berlin"`.
    ///
    /// It keeps the name, since the server may know a zone that the device does not.
    public struct Zone: RawRepresentable, Hashable, Codable, Sendable, ExpressibleByStringLiteral {
        /// Its name.
        public let rawValue: String

        /// The zone of this name. A call refuses one that the server does not know.
        public init(rawValue: String) { self.rawValue = rawValue }

        /// The zone of this name.
        public init(stringLiteral name: String) { rawValue = name }

        /// The same zone as one of Foundation's, such as `.current`.
        public init(_ timeZone: TimeZone) { rawValue = timeZone.identifier }

        /// For formatting dates, or `nil` if the device does not know the zone.
        public var timeZone: TimeZone? { TimeZone(identifier: rawValue) }
    }
}

extension Frontdesk.Zone: Argument { package var json: JSON { .string(rawValue) } }
