import Domain
import Foundation
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskService
import TestSupport
import Testing

@testable import FrontdeskStorage

/// What a release's own binary left in `Fixtures`. Those files never change.
struct Release: Sendable {
    /// A way for a release's data to reach a later build.
    enum Route: Sendable {
        case store(StoreKind)
        case export(from: StoreKind, into: StoreKind)

        static let all =
            StoreKind.lasting.map(store)
            + [.file, .postgres].flatMap { from in StoreKind.lasting.map { export(from: from, into: $0) } }
    }

    static let first = Release(version: "0.1.0") { _ in }
    static let second = Release(version: "0.2.0") { configuration in
        configuration.token = "the-owner-of-the-fixtures"
        configuration.publicURL = AbsoluteURL("https://desk.example.com")
        configuration.zones = .test(
            desk: "Europe/Berlin",
            rules: [
                "Europe/Berlin": "CET-1CEST,M3.5.0,M10.5.0/3",
                "America/Los_Angeles": "PST8PDT,M3.2.0,M11.1.0",
                "EST": "EST5",
            ])
    }
    static let all = [first, second]
    /// Those that have tokens, guests, series and reminders.
    static let sinceSecond = Array(all.dropFirst())

    let version: String
    /// Sets the options that the release ran with.
    let configure: @Sendable (inout Configuration) -> Void

    var folder: String { "\(projectFolder)/Tests/ReleaseTests/Fixtures/\(version)" }

    func folder(for kind: StoreKind) -> String { folder + (kind == .postgres ? "/postgres" : "/sqlite") }

    /// A copy of the release's store, as it left it.
    func withStore(_ kind: StoreKind, _ body: (SQLStore.Location) async throws -> Void) async throws {
        try await kind.withLocation { location in
            if case .file(let path) = location {
                try FileManager.default.copyItem(atPath: folder(for: kind) + "/store.db", toPath: path)
            }
            #if Postgres
                if case .postgres(let url) = location {
                    // Each test has a schema of its own, and psql's commands are not SQL.
                    let dump = try text(of: folder(for: kind) + "/dump.sql")
                        .replacing(/(?m)^(\\(un)?restrict |SELECT pg_catalog\.set_config).*$/, with: "")
                    try PostgresSession(url: url).run(script: dump.replacing(" public.", with: " "))
                }
            #endif
            try await body(location)
        }
    }

    /// Serves the release's data at the time when it recorded `replies`. Notices are off unless they are asked for,
    /// since a broadcast would add messages to the recorded ones.
    func serve(
        _ route: Route, hasNotices: Bool = false, _ body: (TestService, _ replies: JSON) async throws -> Void
    ) async throws {
        func serve(_ location: SQLStore.Location, madeOn kind: StoreKind) async throws {
            let replies = try JSON(text(of: folder(for: kind) + "/replies.json"))
            var configuration = Configuration()
            configuration.store = location
            configuration.hasPublicBooking = true
            configuration.noticeChannel = hasNotices ? "mail" : nil
            configure(&configuration)
            let now = try TypedDate(parsing: replies.at("now")).instant(in: nil)
            try await TestService.run(configuration, at: now) { try await body($0, replies) }
        }
        switch route {
        case .store(let kind): try await withStore(kind) { try await serve($0, madeOn: kind) }
        case .export(let source, let target):
            try await target.withLocation { location in
                _ = try await location.withStore {
                    try await $0.import(text(of: folder(for: source) + "/export.jsonl"))
                }
                try await serve(location, madeOn: source)
            }
        }
    }
}

extension Release: CustomTestStringConvertible {
    var testDescription: String { version }
}
