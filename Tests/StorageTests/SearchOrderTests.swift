import Domain
import FrontdeskUseCases
import FrontdeskWire
import TestSupport
import Testing

@testable import FrontdeskStorage

/// SQLite's index gives its candidates hour by hour, and a search stops at the hour that fills its page.
struct SearchOrderTests {
    /// So many words that the rows' tokens are merged into the index several times.
    let filler = (100..<200).map(String.init).joined(separator: " ")

    func words(_ number: Int) -> String { "kind\(number % 19)x \(filler)" }

    func expectAllFound<Item: Searchable>(_ list: (Search, PageRequest) async throws -> Page<Item>)
        async throws
    {
        let all = try await list(Search(), PageRequest(limit: 1000)).items
        try #require(all.count > 40)
        for (kind, limit) in [(0, 50), (1, 2), (2, 4), (7, 3), (11, 50)] {
            let search = Search(text: "kind\(kind)x")
            let found = try await everything(limit: limit) { try await list(search, $0) }
            #expect(found.map(\.id) == all.filter(search.matches).map(\.id))
        }
    }

    /// Every event is a candidate and few meet the condition, so a page takes several runs of hours.
    func expectRunsToLoseAndRepeatNothing(in store: SQLStore) async throws {
        try await store.read { stored in
            let transaction = try #require(stored as? SQLTransaction)
            let all = Candidates(
                index: try #require(SearchIndex.all[.event]),
                tokens: SearchTokens(for: Search(text: "100")).text)
            for (isDescending, limit) in [(false, 3), (true, 3), (false, 20), (true, 20)] {
                func ids(among candidates: Candidates?) throws -> [ID] {
                    try everything(limit: limit) { request in
                        var query = ListQuery(
                            Event.table.select, key: "starts_at", after: request.after,
                            isDescending: isDescending)
                        query.require("version > 1")
                        return try transaction.page(request, of: [query], among: candidates) {
                            (event: Event) in
                            Cursor(key: event.listedAt.milliseconds, id: event.id)
                        }
                    }.map(\.id)
                }
                #expect(try ids(among: all) == ids(among: nil))
            }
        }
    }

    @Test func rowsAreFoundInTheOrderOfTheirIDsWhetherEditedOrNot() async throws {
        try await StoreKind.memory.withStore { store in
            let desk = TestDesk(store: store)
            var (random, ids) = (SeededRandom(seed: 20), [ID]())
            for number in 0..<270 {
                desk.advance(by: .seconds(random.pick([0, 0, 1800, 3600])))
                ids.append(
                    try await desk.messages.create(MessageInput(text: .value(words(number)), state: "draft"))
                        .id)
                guard number % 5 == 0 else { continue }
                _ = try await desk.messages.patch(
                    random.pick(ids), MessageInput(text: .value(words(random.int(0...99)))))
            }
            for isOldestFirst in [true, false] {
                try await expectAllFound { search, page in
                    var filter = MessageFilter()
                    (filter.search, filter.isOldestFirst) = (search, isOldestFirst)
                    return try await desk.messages.list(filter, page)
                }
            }
        }
    }

    @Test func eventsAreFoundInTheOrderOfTheirStartsAlsoOnceMoved() async throws {
        try await StoreKind.memory.withStore { store in
            let desk = TestDesk(store: store)
            var (random, ids) = (SeededRandom(seed: 20), [ID]())
            func start() -> String {
                "startDate=\(random.pick([1960, 2031, 2031, 2031, 9000]))-04-0\(random.int(1...3)) 1\(random.int(0...9)):\(random.pick(["00", "59"]))"
            }
            for number in 0..<270 {
                // The full ones have few words, so a list of the others must pass many candidates.
                let isFull = number % 2 == 1
                let input = EventInput(
                    "description=\(words(isFull ? number % 3 : number))&capacity=\(isFull ? 0 : 1)&\(start())",
                    takesParticipants: false
                )
                ids.append(try await desk.events.create(input).id)
                guard number % 4 == 0 else { continue }
                _ = try await desk.events.patch(
                    random.pick(ids), EventInput("\(start())", takesParticipants: false))
            }
            try await expectRunsToLoseAndRepeatNothing(in: store)
            let starts = try await desk.events.list(EventFilter(), at: .noon, PageRequest(limit: 300)).items
                .map(\.details.startDate)
            for window in [DateWindow(), DateWindow(from: starts[70], before: starts[230])] {
                for (isLatestFirst, isSelectable) in [(false, nil), (false, true), (true, true)] {
                    try await expectAllFound { search, page in
                        var filter = EventFilter(start: window, isSelectable: isSelectable)
                        (filter.search, filter.isLatestFirst) = (search, isLatestFirst)
                        return try await desk.events.list(filter, at: .noon, page)
                    }
                }
            }
        }
    }
}
