import Domain
import FrontdeskWire

/// Where a list's page starts and how long it is.
struct Paging: Sendable {
    let page: PageRequest
    /// Names the list and its sort. A cursor carries it, so that one from another order is refused.
    let order: String

    /// `nil` leaves it to `Accept`.
    let format: Format?
    let delimiter: CSV.Delimiter

    enum Format: String, CaseIterable { case json, csv }

    init(_ query: inout FieldReader, order: String, offersCSV: Bool = true) {
        format = offersCSV ? query.choice("format") : .json
        delimiter = (offersCSV ? query.choice("delimiter") : nil) ?? .comma
        let limit = query.integer("limit", in: PageRequest.limits) ?? PageRequest.defaultLimit
        let text = query.text("cursor").value ?? ""
        let cursor = Self.cursor(from: text, order: order)
        if cursor == nil, !text.isEmpty {
            query.reject(
                "cursor", .invalid, "is not from this list in this order. Follow the Link header as it is.")
        }
        self.page = PageRequest(limit: limit, after: cursor)
        self.order = order
    }

    /// For a list that always comes whole.
    init(whole query: inout FieldReader) {
        format = query.choice("format")
        delimiter = query.choice("delimiter") ?? .comma
        page = PageRequest()
        order = ""
    }

    static func text(for cursor: Cursor, order: String) -> String {
        "\(order).\(String(cursor.key, radix: 36)).\(String(cursor.id.bits, radix: 36))"
    }

    static func cursor(from text: String, order: String) -> Cursor? {
        let parts = text.clipped.split(separator: ".", omittingEmptySubsequences: false)
        guard parts.count == 3, parts[0] == order, let key = Int64(parts[1], radix: 36),
            let bits = UInt128(parts[2], radix: 36)
        else { return nil }
        return Cursor(key: key, id: ID(bits: bits))
    }
}
