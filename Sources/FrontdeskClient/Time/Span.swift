import Domain
import FrontdeskJSON

extension Frontdesk {
    /// A length of time, like `.minutes(30)`. It can also be written as the API has it, like `"30m"` or `"6mo"`.
    ///
    /// Before an event or a due date, days keep the time on the wall clock and hours do not. So a span keeps its unit.
    public struct Span: Hashable, Codable, Sendable, ExpressibleByStringLiteral {
        /// As the API has it.
        public let text: String

        /// The span that this text means. A call refuses a text that means none.
        public init(_ text: String) { self.text = text }

        /// The span that this text means.
        public init(stringLiteral text: String) { self.text = text }

        /// So many minutes.
        public static func minutes(_ count: Int) -> Span { Span("\(count)min") }
        /// So many hours.
        public static func hours(_ count: Int) -> Span { Span("\(count)h") }
        /// So many days.
        public static func days(_ count: Int) -> Span { Span("\(count)d") }
        /// So many months, which only the settings take.
        public static func months(_ count: Int) -> Span { Span("\(count)mo") }

        /// Its length, with days of 24 hours, or `nil` if its text means none.
        public var duration: Duration? { TypedDuration(text)?.duration }

        /// Spans of one length are equal, however they are spelt, since the server respells them.
        public static func == (left: Span, right: Span) -> Bool {
            left.duration.map { $0 == right.duration } ?? (left.text == right.text)
        }

        /// Hashes its length.
        public func hash(into hasher: inout Hasher) { hasher.combine(duration) }
    }
}

extension Frontdesk.Span: Argument { package var json: JSON { .string(text) } }
