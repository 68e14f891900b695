#if Postgres
    import CFrontdeskPostgres
    import Domain

    // Values travel as text, in both directions.

    extension DatabaseValue {
        var postgresText: String? {
            switch self {
            case .null: nil
            case .integer(let number): String(number)
            case .real(let number): String(number)
            case .text(let text): text
            case .id(let id): id.description
            }
        }
    }

    /// A result that holds one row.
    struct PostgresRow {
        let result: OpaquePointer

        var names: [String] { (0..<PQnfields(result)).map { String(cString: PQfname(result, $0)) } }

        func integer(at index: Int32) -> Int64? { text(at: index).flatMap { Int64($0) } }
        func real(at index: Int32) -> Double? { text(at: index).flatMap { Double($0) } }
        func id(at index: Int32) -> ID? { text(at: index).flatMap { ID($0) } }

        func text(at index: Int32) -> String? {
            PQgetisnull(result, 0, index) == 1 ? nil : String(cString: PQgetvalue(result, 0, index))
        }
    }
#endif
