import Foundation
import FrontdeskJSON

extension Frontdesk {
    /// A spreadsheet to import, and how to read it.
    public struct Sheet: Hashable, Sendable {
        /// What the rows of a sheet become.
        public enum Kind: String, Hashable, Sendable {
            /// Events. A row with a `repeat` or a `weekday` becomes a series.
            case events
            /// Guests.
            case guests
            /// To-dos.
            case toDos = "todos"
        }

        /// How a date like `03/04/2041` is meant.
        public enum DateOrder: String, Hashable, Sendable {
            /// It is the third of April.
            case dayFirst = "dmy"
            /// It is the fourth of March.
            case monthFirst = "mdy"
        }

        /// What its rows become.
        public var kind: Kind
        /// CSV in UTF-8, of up to 10,000 rows.
        public var csv: Data
        /// Needed only for a column whose dates could all be read either way.
        public var dateOrder: DateOrder?
        /// For the rows that name none. By default it is the desk's.
        public var timeZone: Zone?
        /// The field to read the column with each header as. An empty one leaves the column out.
        public var fieldsByHeader: [String: String] = [:]

        /// A sheet of these rows, with whatever else `configure` sets.
        public init(of kind: Kind, csv: Data, configure: (inout Sheet) -> Void = { _ in }) {
            self.kind = kind
            self.csv = csv
            configure(&self)
        }
    }

    /// Stores the rows of a sheet that are not there yet, and tells nobody. With `dryRun` it stores nothing.
    ///
    /// If any row is wrong nothing is stored, and ``Problem/fieldErrors`` names each as `rows[LINE].field`.
    @discardableResult
    public func importSheet(_ sheet: Sheet, dryRun: Bool = false) async throws -> Import {
        let options = members([
            "dryRun": dryRun, "dateOrder": sheet.dateOrder?.rawValue, "timeZone": sheet.timeZone,
        ])
        let columns = sheet.fieldsByHeader.map { JSON.Member("column.\($0.key)", .string($0.value)) }
        var call = Call(.post, "/\(sheet.kind.rawValue)/import", query: options + columns)
        call.file = sheet.csv
        call.headers["Content-Type"] = "text/csv"
        return try await value(call.slow)
    }
}
