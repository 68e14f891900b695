import FrontdeskJSON
import FrontdeskWire

extension Frontdesk {
    /// What an import has done, or would do.
    public struct Import: Hashable, Codable, Sendable, ReplyValue {
        /// How a column of the sheet is read.
        public struct Column: Hashable, Codable, Sendable, ReplyValue {
            /// As the sheet has it.
            public var header: String
            /// `nil` for a column that is not read.
            public var field: String?

            /// Makes one for a preview or a test.
            public init(header: String, field: String?) {
                self.header = header
                self.field = field
            }

            package init(_ fields: inout FieldReader) {
                header = fields.text("header").value ?? ""
                field = fields.text("field").value
            }
        }

        /// A row that is left out.
        public struct SkippedRow: Hashable, Codable, Sendable, ReplyValue {
            /// Its line in the sheet.
            public var line: Int
            /// Why, in English.
            public var reason: String

            /// Makes one for a preview or a test.
            public init(line: Int, reason: String) {
                self.line = line
                self.reason = reason
            }

            package init(_ fields: inout FieldReader) {
                line = fields.requiredCount("line")
                reason = fields.requiredText("reason")
            }
        }

        /// How many rows are new.
        public var createdCount: Int = 0
        /// How many are left out.
        public var skippedCount: Int = 0
        /// Which those are.
        public var skipped: [SkippedRow] = []
        /// How each column is read.
        public var columns: [Column] = []
        /// The first ten as they were understood: each one's `line` and fields as texts, by their names in the API.
        public var rows: [[String: String]] = []

        /// Makes one for a preview or a test, with whatever else `configure` sets.
        public init(configure: (inout Self) -> Void = { _ in }) {
            configure(&self)
        }

        package init(_ fields: inout FieldReader) {
            createdCount = fields.requiredCount("createdCount")
            skippedCount = fields.requiredCount("skippedCount")
            skipped = fields.list("skipped")
            columns = fields.list("columns")
            rows =
                fields.read("rows") { rows, _ in .value(rows.elements?.map(\.textsByName) ?? []) }.value ?? []
        }
    }
}
