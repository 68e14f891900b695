/// The few rows that the index says could match a search.
struct Candidates {
    /// With more, reading the list in its order soon finds a page.
    static let limit: Int = 10_000

    let index: SearchIndex
    let tokens: String

    /// Hands over runs of whole hours in the list's order, for as long as `body` returns `true`. The first has about
    /// `count` candidates, and each next one four times as many. A list that the index cannot follow is one run.
    func forEachRun(
        along course: ListQuery.Course?, count: Int, in transaction: SQLTransaction,
        _ body: (_ hours: ClosedRange<Int64>) throws -> Bool
    ) throws {
        guard let course, course.column == index.listColumn, transaction.connection.dialect.engine == .sqlite
        else {
            _ = try body(SearchIndex.hours)
            return
        }
        var first: Int64 = SearchIndex.hour(ofMilliseconds: course.lowest ?? .min)
        var last: Int64 = SearchIndex.hour(ofMilliseconds: course.highest ?? .max)
        var count: Int = count
        let hourOfCandidate: SQL = index.hourOfCandidate(isDescending: course.isDescending)
        while first <= last {
            let end: Int64? = try transaction.first(hourOfCandidate, [tokens, first, last, count]) {
                try $0.integer("hour")
            }
            let run: ClosedRange<Int64> = course.isDescending ? (end ?? first)...last : first...(end ?? last)
            guard try body(run) else { return }
            if course.isDescending { last = run.lowerBound - 1 } else { first = run.upperBound + 1 }
            count *= 4
        }
    }
}
