import Foundation
import FrontdeskJSON
import FrontdeskWire

extension Frontdesk {
    /// Some rows of a list.
    public struct Page<Row: Sendable>: Sendable {
        /// The rows, in the list's order.
        public var rows: [Row]
        /// The cursor of the next page, or `nil` on the last.
        public var next: String?

        /// Makes a page, by default the last.
        public init(_ rows: [Row], next: String? = nil) {
            self.rows = rows
            self.next = next
        }
    }

    /// A list on the server. Iterating reads it a page at a time, as far as the rows are asked for.
    public struct Listing<Element: Sendable>: AsyncSequence, Sendable {
        /// How many rows each request brings, from 1 to 1,000.
        public var pageSize: Int = 100

        private let desk: Frontdesk
        private let call: Call
        private let read: @Sendable (inout FieldReader) -> Element

        init(_ desk: Frontdesk, _ path: String, query: [JSON.Member] = []) where Element: ReplyValue {
            self.desk = desk
            call = Call(.get, path, query: query)
            read = { Element(&$0) }
        }

        /// Every row, in memory at once.
        public func all() async throws -> [Element] { try await reduce(into: []) { $0.append($1) } }

        /// Every row as a CSV file, in memory at once. A list for guests has no such form, and throws.
        public func csv(delimiter: Delimiter = .comma) async throws -> Data {
            var call = call
            call.query += members(["format": "csv", "delimiter": delimiter.rawValue])
            return try await Data(desk.reply(to: call).bytes)
        }

        /// Starts at the list's first row.
        public func makeAsyncIterator() -> AsyncIterator { AsyncIterator(listing: self) }

        /// Reads one page, for a screen that loads more as it scrolls.
        /// - Parameters:
        ///   - cursor: The ``Frontdesk/Page/next`` of the page before, or `nil` for the first.
        ///   - size: By default ``pageSize``.
        @concurrent public func page(after cursor: String? = nil, size: Int? = nil) async throws -> Page<
            Element
        > {
            var call = call
            call.query += members(["limit": size ?? pageSize, "cursor": cursor])
            let reply = try await desk.reply(to: call)
            // A proxy may add links of its own. Only the cursor is taken, so no link can lead the token astray.
            let links: [Substring] = reply.head.value(forHTTPHeaderField: "Link")?.split(separator: "<") ?? []
            let next = links.first { $0.contains("rel=\"next\"") }?.prefix { $0 != ">" }
            let items = next.flatMap { URLComponents(string: String($0)) }?.queryItems
            return Page(try reply.values(read), next: items?.last { $0.name == "cursor" }?.value)
        }

        /// A place in a list.
        public struct AsyncIterator: AsyncIteratorProtocol {
            fileprivate let listing: Listing
            fileprivate var rows: ArraySlice<Element> = []
            fileprivate var cursor: String?
            fileprivate var hasMore: Bool = true

            /// The next row, or `nil` at the end. After an error, calling it again asks for the same page.
            public mutating func next() async throws -> Element? {
                while rows.isEmpty, hasMore {
                    let page = try await listing.page(after: cursor)
                    rows = page.rows[...]
                    cursor = page.next
                    hasMore = page.next != nil
                }
                return rows.popFirst()
            }
        }
    }
}
