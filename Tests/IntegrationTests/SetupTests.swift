import Domain
import FrontdeskStorage
import FrontdeskUseCases
import TestSupport
import Testing

@testable import FrontdeskService

/// The first start, and who owns the desk afterwards.
struct SetupTests {
    func start(
        on location: SQLStore.Location = .memory, offersSetup: Bool = true,
        _ body: (TestService) async throws -> Void
    ) async throws {
        try await TestService.run(in: location, configure: { $0.offersSetup = offersSetup }, body)
    }

    @Test(arguments: StoreKind.available) func ofManyWhoBringTheCodeOneWins(store: StoreKind) async throws {
        try await store.withLocation { location in
            try await start(on: location) { desk in
                let replies = try await concurrently(8) { _ in
                    try await desk.call("POST /setup", desk.setupForm)
                }
                #expect(replies.map(\.status).sorted() == [201] + Array(repeating: 403, count: 7))
                let won = try #require(replies.first { $0.status == 201 })
                #expect(won["signInUrl"].hasSuffix("/#token=" + won["secret"]))
                #expect(
                    try await desk.call.as(won["secret"])("GET /tokens").json.each("scopes") == [
                        #"["owner"]"#
                    ])
            }
        }
    }

    @Test(arguments: [(1_799_999, 201), (1_800_000, 403), (-3_600_000, 403)])
    func aCodeLastsHalfAnHour(milliseconds: Int, status: Int) async throws {
        try await start { desk throws in
            desk.clock.freeze(at: .noon + .milliseconds(milliseconds))
            #expect(try await desk.call("POST /setup", desk.setupForm).status == status)
        }
    }

    @Test func guessingIsLimited() async throws {
        try await start { desk in
            var statuses: [Int] = []
            for guess in 0..<21 {
                statuses.append(try await desk.call("POST /setup", "code=\(guess)").status)
            }
            #expect(statuses == Array(repeating: 403, count: 20) + [429])
        }
    }

    @Test func nothingElseIsOpenBeforeIt() async throws {
        try await TestService.run(configure: {
            $0.forFilling()
            $0.token = nil
            $0.offersSetup = true
        }) { desk in
            var open: Set<String> = []
            for line in ScopeTests.routes.values.joined() where try await desk.call(line).status != 401 {
                open.insert(line)
            }
            #expect(open == ["GET /health", "GET /ready", "GET /page/{file}", "POST /setup"])
        }
    }

    @Test func eachStartHasANewCodeUntilThereIsAnOwnerWhoThenNeedsNoFlag() async throws {
        try await StoreKind.file.withLocation { location in
            var earlier = ""
            var secret = ""
            try await start(on: location) { earlier = $0.setupForm }
            try await start(on: location) { desk in
                #expect(try await desk.call("POST /setup", earlier).status == 403)
                secret = try await desk.call("POST /setup", desk.setupForm)["secret"]
            }
            for offersSetup in [true, false] {
                try await start(on: location, offersSetup: offersSetup) { desk throws in
                    #expect(desk.service.setupURL == nil)
                    #expect(try await desk.call("GET /todos").status == 401)
                    #expect(try await desk.call.as(secret)("GET /todos").status == 200)
                }
            }
        }
    }

    @Test(arguments: StoreKind.available.filter { $0 != .memory })
    func onlyANewStoreStartsLockedBeyondLoopback(store: StoreKind) async throws {
        try await store.withLocation { location in
            var exposed = Configuration()
            exposed.host = "0.0.0.0"
            func check() async throws -> Preconditions {
                let (stored, isNew) = try await location.withStore { store in
                    try await store.read { try (Desk.Stored(in: $0), $0.settings.isStoreNew()) }
                }
                return try Preconditions(exposed, stored: stored, isStoreNew: isNew)
            }
            try await start(on: location) { _ in }
            #expect(try await check().startsLocked)
            try await start(on: location, offersSetup: false) {
                try await $0.call.create("/todos", "title=A")
            }
            await #expect(throws: StartRefusal.self) { try await check() }

            let link = try await location.withStore { try await Service.addOwner(to: $0, under: exposed) }
            _ = try await check()
            try await start(on: location, offersSetup: false) { desk throws in
                #expect(
                    try await desk.call.as(String(link.suffix(67)))("GET /tokens/current")["isOwner"]
                        == "true")
            }
        }
    }

    @Test func whoHasTheTokenIsTheOwnerSoNoCodeIsOffered() async throws {
        try await TestService.run(configure: {
            $0.forFilling()
            $0.offersSetup = true
        }) { desk in
            #expect(desk.service.setupURL == nil)
        }
    }

    @Test func aSandboxsResetKeepsItsOnlyWayIn() async throws {
        try await TestService.run(configure: {
            $0.isSandbox = true
            $0.offersSetup = true
        }) { desk in
            let owner = try await desk.call.as(desk.call("POST /setup", desk.setupForm)["secret"])
            try await owner("POST /_sandbox/reset")
            #expect(try await owner("GET /settings").status == 200)
        }
    }

    @Test func theLastOwnerStays() async throws {
        try await start { desk in
            let first = try await desk.call("POST /setup", desk.setupForm)
            let owner = desk.call.as(first["secret"])
            _ = try await owner.issue("owner", "&expiresAt=2032-01-01T00:00Z")
            #expect(try await owner("DELETE /tokens/\(first["id"])").problem == "409 last_owner")
            let second = try await owner.issue("owner")
            #expect(try await owner("DELETE /tokens/\(first["id"])").status == 204)
            #expect(try await second.call("DELETE \(second.path)").problem == "409 last_owner")
        }
    }
}

extension TestService {
    fileprivate var setupForm: String { "code=\(service.setupURL?.suffix(32) ?? "")" }
}
