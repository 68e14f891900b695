import Domain
import TestSupport
import Testing

struct DueOrderTests {
    @Test(arguments: StoreKind.all) func wholeDaysAreSortedAtTheirLocalStart(store: StoreKind) async throws {
        try await TestService.run(on: store, configure: { $0.zones = .test(desk: "America/Los_Angeles") }) {
            desk in
            for (title, due) in [
                ("Saturday", "2031-03-08"), ("None", ""), ("Friday evening", "2031-03-07T18:00"),
                ("Friday", "2031-03-07"),
            ] {
                try await desk.call.create("/todos", "title=\(title)&dueDate=\(due)")
            }
            func titles(_ query: String) async throws -> [String] {
                try await desk.call.all("/todos?\(query)").each("title")
            }
            #expect(try await titles("sort=dueDate") == ["Friday", "Friday evening", "Saturday", "None"])
            #expect(try await titles("sort=-dueDate") == ["Saturday", "Friday evening", "Friday", "None"])
            #expect(
                try await titles("sort=dueDate&timeZone=UTC") == [
                    "Friday", "Saturday", "Friday evening", "None",
                ])
        }
    }

    @Test(arguments: StoreKind.all, ["America/Los_Angeles", "Pacific/Kiritimati"])
    func pagesOfAnyLengthFollowTheLocalOrder(store: StoreKind, zone: String) async throws {
        try await TestService.run(on: store, configure: { $0.zones = .test(desk: zone) }) { desk in
            var random = SeededRandom(seed: 24)
            var dated: [(local: String, id: String)] = []
            for _ in 0..<30 {
                let due =
                    "2031-03-\(random.pick(["08", "09", "10"]))"
                    + random.pick(["", "", "T00:00", "T09:00", "T23:00"])
                let toDo = try await desk.call(
                    "POST /todos", "title=A&dueDate=\(due)&completed=\(random.pick([true, false]))")
                dated.append((toDo["localDueDate"], toDo["id"]))
            }
            let undated = try await desk.call("POST /todos", "title=A")["id"]
            let expected = dated.sorted(by: <).map(\.id)
            for limit in [1, 4, 30] {
                #expect(
                    try await desk.call.all("/todos?sort=dueDate&limit=\(limit)").each("id") == expected + [
                        undated
                    ])
                #expect(
                    try await desk.call.all("/todos?sort=-dueDate&limit=\(limit)").each("id")
                        == expected.reversed() + [undated])
            }
        }
    }
}
