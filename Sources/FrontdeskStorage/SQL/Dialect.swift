/// The types and phrases that the two databases differ in. Larger differences switch on `engine`.
struct Dialect {
    enum Engine {
        case sqlite, postgres
    }

    let engine: Engine
    let id: String
    let integer: String
    let real: String
    /// Text that sorts by its bytes.
    let bytewiseText: String
    /// Ends the definition of a table that is looked up by its primary key.
    let keyedTable: String
    /// Reads the one row of `counters`, and keeps other writers out until the commit.
    let lockCounters: SQL
}
