import FrontdeskJSON
import FrontdeskWire

extension Frontdesk {
    /// What an import has done, or would do.
    public struct Import: Hashable, Sendable, ReplyValue {
        /// How a column of the sheet is read.
        public struct Column: Hashable, Sendable, ReplyValue {
            /// As the sheet has it.
            public let header: String
            /// `nil` for a column that is not read.
            public let field: String?

            package init(_ fields: inout FieldReader) {
                header = fields.text("header").value ?? ""
                field = fields.text("field").value
            }
        }

        /// A row that is left out.
        public struct SkippedRow: Hashable, Sendable, ReplyValue {
            /// Its line in the sheet.
            public let line: Int
            /// Why, in English.
            public let reason: String

            package init(_ fields: inout FieldReader) {
                line = fields.requiredCount("line")
                reason = fields.requiredText("reason")
            }
        }

        /// How many rows are new.
        public let createdCount: Int
        /// How many are left out.
        public let skippedCount: Int
        /// Which those are.
        public let skipped: [SkippedRow]
        /// How each column is read.
        public let columns: [Column]
        /// The first ten as they were understood: each one's `line` and fields as texts, by their names in the API.
        public let rows: [[String: String]]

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
