import Domain
import Foundation
import FrontdeskStorage
import FrontdeskUseCases
import FrontdeskWire
import Synchronization
import TestSupport
import Testing

/// Whichever way a store finds its rows, they are those that the plain rule picks from the whole list.
struct SearchIndexTests {
    struct Texts {
        var random: SeededRandom
        let alphabets = ["abcéÉßø1", "абвГ", "αβΣς", "東京都ホテ", "कखि"].map(Array.init)

        /// Most have the first word, and few any other.
        mutating func next() -> String {
            let count = random.int(0...30) == 0 ? 60 : random.int(1...3)
            return (random.int(0...9) > 0 ? "Common " : "")
                + (0..<count).map { _ in word() }.joined(separator: random.pick([" ", "-", ", "]))
        }

        mutating func word() -> String {
            let letters = random.pick(alphabets)
            return String((0..<random.int(2...9)).map { _ in random.pick(letters) })
        }

        mutating func search(in item: some Searchable) -> Search {
            let words = random.pick(item.searchedTexts).split { " -,".contains($0) }.map(String.init)
            let picked = (0..<random.int(1...2)).map { _ in
                String(random.pick(words).dropFirst(random.pick([0, 0, 0, 1])).prefix(random.int(1...12)))
            }
            return Search(
                text: picked.joined(separator: " "),
                tags: random.int(0...3) == 0 ? item.tags.prefix(1).map { $0.uppercased() } : [])
        }
    }

    func compare<Item: Searchable>(
        _ texts: inout Texts, rounds: Int = 6, _ list: (Search, PageRequest) async throws -> Page<Item>
    ) async throws {
        let all = try await everything(limit: 1000) { try await list(Search(), $0) }
        try #require(all.count > 32)
        for _ in 0..<rounds {
            let search = texts.search(in: texts.random.pick(all))
            try #require(
                try await everything(limit: 20) { try await list(search, $0) }.map(\.id)
                    == all.filter(search.matches).map(\.id))
        }
    }

    @Test(arguments: StoreKind.all) func afterWritesEditsDeletesAndAnImport(kind: StoreKind) async throws {
        var (texts, export) = (Texts(random: SeededRandom(seed: 18)), "")
        let hall = try await kind.withStore { store in
            let desk = TestDesk(store: store)
            let hall = try await desk.addEvent(in: .hours(1), capacity: 99).id
            for round in 0..<70 {
                let (first, second, tag) = (texts.next(), texts.next(), texts.word())
                let toDo = try await desk.toDos.create(
                    ToDoInput(
                        "title=\(texts.word())&description=\(first)&tags=\(tag)&order=\(round % 7)&dueDate=2031-04-0\(round % 9 + 1)"
                    ))
                let event = try await desk.events.create(
                    EventInput(
                        "description=\(first)&tags=\(tag)&capacity=1&startDate=2031-04-0\(round % 9 + 1) 10:00",
                        takesParticipants: false))
                let message = try await desk.messages.create(
                    MessageInput(text: .value(first), state: "draft"))
                let party = try await desk.bookings.book(
                    .event(hall), ParticipantInput(name: String(first.prefix(90))))
                if round % 3 == 0 {
                    _ = try await desk.toDos.patch(
                        toDo.id, ToDoInput("description=\(second)&tags=\(texts.word())"))
                    _ = try await desk.events.patch(
                        event.id, EventInput("locationName=\(second.prefix(90))", takesParticipants: false))
                    _ = try await desk.messages.patch(message.id, MessageInput(text: .value(second)))
                    _ = try await desk.bookings.patch(
                        party.id, in: hall, ParticipantInput(name: String(second.prefix(90))))
                }
                if round % 4 == 0 {
                    _ = try await desk.events.patch(
                        event.id, EventInput("startDate=2031-04-05 12:00", takesParticipants: false))
                }
                if round % 5 == 0 {
                    try await desk.toDos.delete(toDo.id)
                    try await desk.events.delete(event.id)
                    try await desk.messages.delete(message.id)
                    try await desk.bookings.delete(party.id, in: hall)
                }
            }
            _ = try await desk.events.patch(hall, EventInput("title=Hall", takesParticipants: false))
            try await compareAll(on: desk, hall: hall, &texts)
            export = try await store.export()
            return hall
        }
        try await kind.withStore { store in
            try await store.import(export)
            try await compareAll(on: TestDesk(store: store), hall: hall, &texts)
        }
    }

    @Test(arguments: StoreKind.all) func theExamplesHoldForANoteOnABooking(kind: StoreKind) async throws {
        try await kind.withStore { store in
            let desk = TestDesk(store: store)
            let event = try await desk.addEvent(in: .hours(1), capacity: 999)
            for example in SearchExample.all {
                var input = ParticipantInput(name: "Zz")
                input.fields.set("note", to: .text(example.text))
                let party = try await desk.bookings.book(.event(event.id), input)
                var filter = ParticipantFilter()
                filter.search = Search(text: example.query)
                let found = try await desk.bookings.list(filter, PageRequest()).items.map(\.id)
                #expect(found.contains(party.id) == example.isFound, "\(example)")
            }
        }
    }

    @Test(arguments: StoreKind.all) func aSearchEndsAtItsReadLimit(kind: StoreKind) async throws {
        try await kind.withStore { store in
            let description = (0..<30).map { "word\($0)x" }.joined(separator: " ")
            try await store.write { stored in
                for number in 1...1000 {
                    try stored.insert(
                        ToDo(metadata: metadata(number), details: .init(title: description)))
                }
            }
            let hasStarted = Atomic(false)
            let limit = ReadLimit { hasStarted.load(ordering: .relaxed) }
            let error = await #expect(throws: StoreError.self) {
                try await store.read(in: .lists, until: limit) { stored in
                    hasStarted.store(true, ordering: .relaxed)
                    var filter = ToDoFilter()
                    filter.search = Search(text: "nothing")
                    return try stored.toDos.list(filter, PageRequest())
                }
            }
            #expect(error?.kind == .tooSlow)
        }
    }

    /// The filters cover each `ListQuery.SearchPlan`, in both directions and with several stretches.
    func compareAll(on desk: TestDesk, hall: ID, _ texts: inout Texts) async throws {
        for filter in [
            ToDoFilter(), ToDoFilter(isCompleted: false),
            ToDoFilter(sort: Sort(.dueDate, isDescending: true)),
            ToDoFilter(sort: Sort(.order)), ToDoFilter(sort: Sort(.order), dueFrom: FilterBound(.noon)),
        ] {
            try await compare(&texts) { search, page in
                var filter = filter
                filter.search = search
                return try await desk.toDos.list(filter, page)
            }
        }
        for (isSelectable, isLatestFirst) in [(nil, false), (true, true)] {
            try await compare(&texts) { search, page in
                var filter = EventFilter(isSelectable: isSelectable)
                filter.search = search
                filter.isLatestFirst = isLatestFirst
                return try await desk.events.list(filter, at: .noon, page)
            }
        }
        for filter in [MessageFilter(), MessageFilter(channel: "default"), MessageFilter(state: .draft)] {
            try await compare(&texts) { search, page in
                var filter = filter
                filter.search = search
                return try await desk.messages.list(filter, page)
            }
        }
        for filter in [ParticipantFilter(), ParticipantFilter(eventID: hall)] {
            try await compare(&texts) { search, page in
                var filter = filter
                filter.search = search
                return try await desk.bookings.list(filter, page)
            }
        }
    }

    @Test(arguments: StoreKind.all) func theNearestComeFirstAcrossTheDateLineAndAtThePoles(kind: StoreKind)
        async throws
    {
        /// By the chord between them, which is not how the store does it.
        func meters(_ left: Coordinate, _ right: Coordinate) -> Double {
            func point(_ place: Coordinate) -> [Double] {
                let (north, east) = (place.latitude * .pi / 180, place.longitude * .pi / 180)
                return [cos(north) * cos(east), cos(north) * sin(east), sin(north)]
            }
            let squares: [Double] = zip(point(left), point(right)).map { pow($0 - $1, 2) }
            return 2 * 6_371_008.8 * asin(min(squares.reduce(0, +).squareRoot() / 2, 1))
        }
        var random = SeededRandom(seed: 5)
        func place() throws -> Coordinate {
            let (latitude, longitude) = random.pick([
                (90.0, 0.0), (-89.99, 120), (-16.8, 180), (65, -179.999), (53.27, -9.05),
            ])
            let spread = pow(10, Double(random.int(-4...0)))
            let east =
                longitude + Double(random.int(-999...999)) * (abs(latitude) > 89 ? 0.18 : spread / 1000)
            return try #require(
                Coordinate(
                    latitude: min(max(latitude + Double(random.int(-999...999)) * spread / 1000, -90), 90),
                    longitude: remainder(east, 360)))
        }
        try await kind.withStore { store in
            let desk = TestDesk(store: store)
            var all = [try await desk.toDos.create(ToDoInput(title: "Nowhere"))]
            for number in 0..<150 {
                let spot = try place()
                all.append(
                    try await desk.toDos.create(
                        ToDoInput(title: number % 40 == 0 ? "Rare" : "Usual") {
                            $0.coordinate = .value(
                                CoordinateInput(
                                    latitude: .value(spot.latitude), longitude: .value(spot.longitude)))
                            $0.fields.set("completed", to: .flag(number % 3 == 0))
                        }))
            }
            for _ in 0..<40 {
                var filter = ToDoFilter(isCompleted: random.pick([nil, false]))
                let center = try place()
                (filter.near, filter.withinMeters) = (
                    center, random.pick([nil, 50, 2000, 100_000, 9_000_000])
                )
                filter.search = Search(text: random.pick([nil, nil, "rare"]))
                let expected = all.filter {
                    filter.search.matches($0)
                        && $0.details.isCompleted == filter.isCompleted ?? $0.details.isCompleted
                }
                .compactMap { toDo in
                    toDo.details.coordinate.map { (id: toDo.id, meters: meters(center, $0)) }
                }
                .filter { $0.meters <= filter.withinMeters ?? .infinity }.sorted { $0.meters < $1.meters }
                let found = try await everything(limit: 20) { try await desk.toDos.list(filter, $0) }
                try #require(found.map(\.id).sorted() == expected.map(\.id).sorted())
                try #require(
                    zip(found, expected).allSatisfy { abs(($0.distanceMeters ?? -9) - $1.meters) < 0.5 })
            }
        }
    }
}
