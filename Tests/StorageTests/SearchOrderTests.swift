import Domain
import TestSupport
import Testing
import UseCases
import Wire

/// SQLite's index gives its candidates hour by hour, and a search stops at the hour that fills its page.
struct SearchOrderTests {
    /// So many words that the rows' tokens are merged into the index several times.
    let filler = (100..<200).map(String.init).joined(separator: " ")

    func words(_ number: Int) -> String { "kind\(number % 19)x \(filler)" }

    func expectAllFound<Item: Searchable>(_ list: (Search, PageRequest) async throws -> Page<Item>)
        async throws
    {
        let all = try await list(Search(), PageRequest(limit: 1000)).items
        try #require(all.count > 64)
        for (kind, limit) in [(0, 1), (3, 2), (7, 3), (11, 50)] {
            let search = Search(text: "kind\(kind)x")
            let found = try await everything(limit: limit) { try await list(search, $0) }
            #expect(found.map(\.id) == all.filter(search.matches).map(\.id))
        }
    }

    @Test func rowsAreFoundInTheOrderOfTheirIDsWhetherEditedOrNot() async throws {
        try await StoreKind.memory.withStore { store in
            let desk = TestDesk(store: store)
            var (random, ids) = (SeededRandom(seed: 20), [ID]())
            for number in 0..<300 {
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
            for number in 0..<300 {
                let input = EventInput(
                    "description=\(words(number))&capacity=\(number % 3)&\(start())", takesParticipants: false
                )
                ids.append(try await desk.events.create(input).id)
                guard number % 4 == 0 else { continue }
                _ = try await desk.events.patch(
                    random.pick(ids), EventInput("\(start())", takesParticipants: false))
            }
            let starts = try await desk.events.list(EventFilter(), at: .noon, PageRequest(limit: 300)).items
                .map(\.details.startDate)
            for window in [DateWindow(), DateWindow(from: starts[70], before: starts[230])] {
                for (isLatestFirst, isSelectable) in [(false, nil), (true, nil), (false, true)] {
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
