import TestSupport
import Testing

/// How much a token with only `checkin:write` sees and changes. `ScopeTests` tries it on every route.
struct DoorTests {
    func withDoor(
        on store: StoreKind = .memory,
        _ body: (_ door: Client, _ owner: Client, _ list: String, _ seat: String) async throws -> Void
    ) async throws {
        try await TestService.run(on: store, configure: { $0.forFilling() }) { desk in
            let list =
                try await desk.call.create("/events", "startDate=2031-04-01T09:00Z&capacity=9")
                + "/participants"
            let seat = try await desk.call.create(list, "name=Ada&email=hidden@example.com&note=Late")
            try await body(desk.call.issue("checkin:write").call, desk.call, list, seat)
        }
    }

    @Test func itSeesNoAddressAndNoLink() async throws {
        try await withDoor { door, _, list, seat in
            for (line, body) in [
                ("GET \(list)", ""), ("GET \(list)?format=csv", ""), ("GET \(seat)", ""),
                ("PATCH \(seat)", "isCheckedIn=true"),
            ] {
                let shown = try await door(line, body).body
                #expect(shown.contains("Ada"), "\(line)")
                #expect(!shown.contains(/hidden|\/book\//), "\(line)")
            }
            #expect(try await door("GET /changes?types=participant").status == 403)
        }
    }

    @Test(arguments: StoreKind.available) func itCannotFindOutAnAddress(store: StoreKind) async throws {
        try await withDoor(on: store) { door, owner, list, seat throws in
            #expect(try await owner("GET \(list)?q=hidden").json.each("name") == ["Ada"])
            #expect(try await door("GET \(list)?q=hidden").body == "[]")
            #expect(try await door("GET \(list)?q=late").json.each("name") == ["Ada"])
            #expect(
                try await door("PATCH \(seat)", "email=hidden@example.com").body
                    == door("PATCH \(seat)", "email=other@example.com").body)
        }
    }

    @Test func itChangesOnlyTheCheckIn() async throws {
        try await withDoor { door, owner, _, seat in
            for change in ["name=Bob", "seats=2", "note=", "email=b@example.com"] {
                #expect(
                    try await door("PATCH \(seat)", "isCheckedIn=true&\(change)")["scope"]
                        == "participants:write")
            }
            let echo = try await door("GET \(seat)").body.replacing(
                #""isCheckedIn":false"#, with: #""isCheckedIn":true"#)
            #expect(try await door("PATCH \(seat)", echo)["isCheckedIn"] == "true")
            #expect(try await owner("GET \(seat)")["email"] == "hidden@example.com")
        }
    }
}
