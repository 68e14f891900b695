import Domain

/// The statements that every table of resources needs.
struct Table {
    /// Gives the metadata and then `columns`.
    let select: String
    let find: SQL
    let save: SQL
    let delete: SQL

    init(_ name: String, columns: [String]) {
        let changing = ["created_at", "updated_at", "version"] + columns
        let all = (["id"] + changing).joined(separator: ", ")
        let parameters = (1...changing.count + 1).map { "?\($0)" }.joined(separator: ", ")
        let updates = changing.map { "\($0) = excluded.\($0)" }.joined(separator: ", ")
        select = "SELECT \(all) FROM \(name)"
        find = "\(select) WHERE id = ?1"
        save = "INSERT INTO \(name) (\(all)) VALUES (\(parameters)) ON CONFLICT (id) DO UPDATE SET \(updates)"
        delete = "DELETE FROM \(name) WHERE id = ?1"
    }
}
