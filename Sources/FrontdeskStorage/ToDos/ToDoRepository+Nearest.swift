import Domain

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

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

        var page: Page<ToDo> = Page()
        var room = Transaction.pageTextLimit
        for cursor in found {
            guard page.items.count < request.limit, room > 0 else {
                page.next = page.items.last.map(filter.cursor)
                break
            }
            var toDo: ToDo = try find(cursor.id).required()
            toDo.distanceMeters = try place.meters(to: toDo.details.coordinate.required())
            page.items.append(toDo)
            room -= toDo.details.description?.utf8.count ?? 0
        }
        return page
    }

    /// The first of a circle's to-dos after the cursor, and one more than a page of them. It reads only an index.
    private func nearest(
        to place: Coordinate, within meters: Double, _ filter: ToDoFilter, _ request: PageRequest
    ) throws -> [Cursor] {
        var query: ListQuery = ListQuery("SELECT id, latitude, longitude FROM todos", orderBy: "latitude")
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
            let id: ID = try row.id("id").required()
            let other = try Coordinate(
                latitude: row.real("latitude").required(), longitude: row.real("longitude").required()
            ).required()
            let distance: Double = place.meters(to: other)
            let cursor: Cursor = Cursor(meters: distance, id: id)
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
        let offset: String = "abs(longitude - \(parameter(place.longitude)))"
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
