import Domain

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

package struct ToDoRepository {
    let transaction: Transaction

    package func find(_ id: ID) throws -> ToDo? { try transaction.find(id) }

    package func list(_ filter: ToDoFilter, _ page: PageRequest) throws -> Page<ToDo> {
        guard !filter.isUndated || !filter.hasDates else { return Page() }
        if let place = filter.near { return try nearest(to: place, filter, page) }
        if filter.sort.key == .dueDate, !filter.isUndated { return try byDueDate(filter, page) }
        let queries =
            filter.hasDates ? [sortedSpan(filter, after: page.after)] : alongIndex(filter, after: page.after)
        return try read(page, of: queries, filter)
    }

    /// A page of those that the queries give and the filter's search finds.
    private func read(_ page: PageRequest, of queries: [ListQuery], _ filter: ToDoFilter) throws -> Page<ToDo>
    {
        let isFiltered = filter.isCompleted != nil || filter.hasDates || filter.isUndated
        let followsEntries = filter.sort.key == .createdAt && !isFiltered
        var queries = queries
        for index in queries.indices {
            queries[index].require(
                filter.search, in: ToDo.searchIndex, by: followsEntries ? .scanEntries : .collectMatches,
                dialect: transaction.connection.dialect)
        }
        return try transaction.page(page, of: queries, cursor: filter.cursor)
    }

    /// Merges a page of the times with a page of the whole days, whose place among those depends on the zone.
    private func byDueDate(_ filter: ToDoFilter, _ request: PageRequest) throws -> Page<ToDo> {
        let times = try read(request, of: alongIndex(filter, after: request.after), filter)
        var days = ListQuery(
            ToDo.table.select, key: "due_at", after: request.after.map(filter.cursorAmongDays),
            from: filter.dueSpan.from, before: filter.dueSpan.before, isDescending: filter.sort.isDescending)
        // Those that come after the page of times would only be dropped.
        if let last = times.next.map(filter.cursorAmongDays) {
            days.require(filter.sort.isDescending ? "due_at >=" : "due_at <=", last.key)
        }
        days.requireEndsOfSpan(filter)
        days.require("is_all_day = 1")
        days.require(leadingFlag: "is_completed", filter.isCompleted)
        return try times.merged(
            with: read(request, of: [days], filter),
            limit: request.limit, isDescending: filter.sort.isDescending, cursor: filter.cursor)
    }

    /// By due date, this leaves out the whole days.
    private func alongIndex(_ filter: ToDoFilter, after cursor: Cursor?) -> [ListQuery] {
        let isDescending = filter.sort.isDescending
        guard filter.sort.key != .createdAt || filter.isUndated else {
            var query = ListQuery(ToDo.table.select, after: cursor, isDescending: isDescending)
            query.require("is_completed =", filter.isCompleted)
            query.require("remind_key =", filter.remindTo?.emailKey)
            return [query]
        }
        func query(from: Int64?, before: Int64?, after cursor: Cursor?) -> ListQuery {
            var query = ListQuery(
                ToDo.table.select, key: filter.sort.key == .order ? "sort_order" : "due_at", after: cursor,
                from: from, before: before, isDescending: isDescending)
            query.requireEndsOfSpan(filter)
            if filter.sort.key != .order { query.require("is_all_day = 0") }
            query.require(leadingFlag: "is_completed", filter.isCompleted)
            return query
        }
        if filter.isUndated, filter.sort.key != .order {
            return [
                query(
                    from: ToDo.missing, before: nil,
                    after: cursor.map { Cursor(key: ToDo.missing, id: $0.id) })
            ]
        }
        if filter.hasDates {
            return [query(from: filter.dueSpan.from, before: filter.dueSpan.before, after: cursor)]
        }
        guard isDescending else { return [query(from: nil, before: nil, after: cursor)] }
        // Those with no value are at the index's high end, and must come last all the same.
        let amongMissing = cursor.flatMap {
            $0.key == ToDoFilter.missingWhenDescending ? Cursor(key: ToDo.missing, id: $0.id) : nil
        }
        return [
            query(from: nil, before: ToDo.missing, after: cursor),
            query(from: ToDo.missing, before: nil, after: amongMissing),
        ]
    }

    /// No index has both a span of dates and another order. This sorts the span's index entries, and reads
    /// only the page's rows. A key that is an expression keeps the planner off the order's own index, along
    /// which it would read every row until the page is full.
    private func sortedSpan(_ filter: ToDoFilter, after cursor: Cursor?) -> ListQuery {
        let missing: Int64 = filter.sort.isDescending ? ToDoFilter.missingWhenDescending : ToDo.missing
        let key =
            filter.sort.key == .order
            ? "coalesce(nullif(sort_order, \(ToDo.missing)), \(missing))" : "sort_order * 0"
        var query = ListQuery(
            "SELECT id FROM todos", key: key, after: cursor, isDescending: filter.sort.isDescending)
        query.require(filter.isCompleted.map { "is_completed = \($0 ? 1 : 0)" } ?? "is_completed IN (0, 1)")
        query.require("is_all_day IN (0, 1)")
        query.require("due_at >=", filter.dueSpan.from)
        query.require("due_at <", filter.dueSpan.before)
        query.requireEndsOfSpan(filter)
        query.fetchRows(ToDo.table.select)
        return query
    }
}

extension FilterBound {
    /// How much later than the instant a whole day's `due_at` must be to reach this bound.
    fileprivate var offset: Int64 { clock.milliseconds - instant.milliseconds }
}

extension ToDoFilter {
    fileprivate static let missingWhenDescending: Int64 = -ToDo.missing

    /// The span of `due_at` that is wide enough for both the times and the whole days.
    var dueSpan: (from: Int64, before: Int64) {
        (
            dueFrom.map { $0.instant.milliseconds + min($0.offset, 0) } ?? Instant.earliest.milliseconds,
            dueBefore.map { $0.instant.milliseconds + max($0.offset, 0) } ?? ToDo.missing
        )
    }

    /// The same place in the index of whole days, which holds each as its midnight in UTC.
    fileprivate func cursorAmongDays(_ cursor: Cursor) -> Cursor {
        guard cursor.key.magnitude != ToDo.missing.magnitude else { return cursor }
        let instant = Instant(milliseconds: cursor.key)
        let day = zone.localTime(at: instant).day
        return Cursor(key: day.start.milliseconds, id: zone.start(of: day) == instant ? cursor.id : .max)
    }

    func cursor(of toDo: ToDo) -> Cursor {
        if let meters = toDo.distanceMeters { return Cursor(meters: meters, id: toDo.id) }
        let key: Int64 =
            switch sort.key {
            case .createdAt: 0
            case .dueDate: toDo.details.dueDate?.start(in: zone).milliseconds ?? ToDo.missing
            case .order: toDo.orderKey
            }
        return Cursor(
            key: key == ToDo.missing && sort.isDescending ? Self.missingWhenDescending : key, id: toDo.id)
    }
}

extension ListQuery {
    /// What is checked row by row. Times and whole days differ at the ends of `dueSpan`.
    fileprivate mutating func requireEndsOfSpan(_ filter: ToDoFilter) {
        if filter.isUndated { require("(due_at + 0) =", ToDo.missing) }
        for case (let comparison, let bound?) in [(">=", filter.dueFrom), ("<", filter.dueBefore)]
        where bound.offset != 0 {
            require("(due_at - is_all_day * \(parameter(bound.offset))) \(comparison)", bound.instant)
        }
    }
}

/// The Earth's mean radius. On a sphere, a distance is off by half a percent at most.
private let radius: Double = 6_371_008.8
private let radiansInDegree: Double = .pi / 180

extension ToDoRepository {
    /// Looks in ever wider circles, until one holds a page. A search takes the widest at once, since each
    /// circle would repeat it.
    func nearest(
        to place: Coordinate, _ filter: ToDoFilter, _ request: PageRequest
    ) throws -> Page<ToDo> {
        let farthest: Double = min(filter.withinMeters ?? .infinity, .pi * radius + 1)
        let passed: Double = max(Double(request.after?.key ?? 0) / 1000, 0)
        var step = filter.search.isEmpty ? 100 : farthest
        var found: [Cursor] = []
        repeat {
            step *= 3
            found = try nearest(
                to: place, within: min(passed + step, farthest), filter, request)
        } while found.count <= request.limit && passed + step < farthest

        var page = Page<ToDo>()

        for cursor in found {
            guard page.items.count < request.limit, page.textByteCount < Transaction.pageTextLimit else {
                page.next = page.items.last.map(filter.cursor)
                break
            }
            var toDo = try find(cursor.id).required()
            toDo.distanceMeters = try place.meters(to: toDo.details.coordinate.required())
            page.items.append(toDo)
            page.textByteCount += toDo.details.description?.utf8.count ?? 0
        }
        return page
    }

    /// The first of a circle's to-dos after the cursor, and one more than a page of them. It reads only an index.
    private func nearest(
        to place: Coordinate, within meters: Double, _ filter: ToDoFilter, _ request: PageRequest
    ) throws -> [Cursor] {
        var query = ListQuery("SELECT id, latitude, longitude FROM todos", orderBy: "latitude")
        query.requireBox(around: place, angle: meters / radius + 1e-9)
        // Expressions keep the planner off the other indexes.
        query.require("(is_completed + 0) =", filter.isCompleted)
        query.require("(due_at + 0) >=", filter.hasDates ? filter.dueSpan.from : nil)
        query.require("(due_at + 0) <", filter.hasDates ? filter.dueSpan.before : nil)
        query.requireEndsOfSpan(filter)
        query.require(
            filter.search, in: ToDo.searchIndex, by: .collectMatches, dialect: transaction.connection.dialect)

        var found: [Cursor] = []
        try query.run(in: transaction, limit: .max) { row in
            let id = try row.id("id").required()
            let other = try Coordinate(
                latitude: row.real("latitude").required(), longitude: row.real("longitude").required()
            ).required()
            let distance: Double = place.meters(to: other)
            let cursor = Cursor(meters: distance, id: id)
            // By the cursor's rounding, so that no to-do outside the circle comes before one inside it.
            if cursor.key <= Cursor(meters: meters, id: id).key, request.after.map({ $0 < cursor }) ?? true {
                found.append(cursor)
            }
            if found.count > 4 * request.limit + 1000 {
                found = Array(found.sorted().prefix(request.limit + 1))
            }
            return true
        }
        return Array(found.sorted().prefix(request.limit + 1))
    }
}

extension ListQuery {
    /// A box that holds the circle. Around a pole it has every longitude, and across the date line two parts.
    fileprivate mutating func requireBox(around place: Coordinate, angle: Double) {
        let height: Double = angle / radiansInDegree
        require("latitude >=", place.latitude - height)
        require("latitude <=", place.latitude + height)
        guard abs(place.latitude) + height < 90 else { return }
        let width: Double = asin(min(sin(angle) / cos(place.latitude * radiansInDegree), 1)) / radiansInDegree
        let offset = "abs(longitude - \(parameter(place.longitude)))"
        require("(\(offset) <= \(parameter(width)) OR \(offset) >= \(parameter(360 - width)))")
    }
}

extension Coordinate {
    /// Along a great circle, by the haversine formula.
    fileprivate func meters(to other: Coordinate) -> Double {
        func haversine(_ degrees: Double) -> Double { pow(sin(degrees * radiansInDegree / 2), 2) }
        let share: Double =
            haversine(other.latitude - latitude)
            + cos(latitude * radiansInDegree) * cos(other.latitude * radiansInDegree)
            * haversine(other.longitude - longitude)
        return 2 * radius * asin(min(share, 1).squareRoot())
    }
}

extension Cursor {
    init(meters: Double, id: ID) { self.init(key: Int64((meters * 1000).rounded()), id: id) }
}
