import Domain
import Foundation
import FrontdeskHTTP
import TestSupport
import Testing

@testable import frontdesk

struct OptionValueTests {
    @Test(
        arguments: [
            ("6mo", 182.625), ("1y", 365.25), ("2 weeks", 14), ("720min", 0.5), ("6m", nil), ("6M", nil),
            ("1.000d", nil),
        ] as [(String, Double?)])
    func aLifetimeIsNeverReadAsMinutesByMistake(text: String, days: Double?) {
        #expect((try? OptionParser.lifetime(text)).map { $0 / .hours(24) } == days)
    }

    @Test(arguments: [
        "Memory", ":MEMORY:", "postgres", "sqlite:desk.db", "file:desk.db", "postgres:/desk",
        "host=db dbname=desk",
    ])
    func whatWasNotMeantAsAPathMakesNoFile(text: String) {
        #expect(throws: BadValue.self) { try OptionParser.store(text) }
    }

    @Test func aStoreIsReadAsMeant() throws {
        #expect(try OptionParser.store("./Memory") == .file(path: "./Memory"))
        #expect(try OptionParser.store("Postgres://db/desk") == .postgres(url: "postgres://db/desk"))
    }

    @Test(
        arguments: [
            ("https://u:a/b@h.example/x", "https://u:a%2Fb@h.example/x"),
            ("https://u:/b@h.example", "https://u:%2Fb@h.example"),
            ("https://u:a?#b c@h.example/x", "https://u:a%3F%23b%20c@h.example/x"),
            ("https://u:a/b@c@h.example/@x", "https://u:a%2Fb%40c@h.example/@x"),
            ("https://h.example:8443/a@b", "https://h.example:8443/a@b"),
            ("http://localhost:9/?to=a@b", "http://localhost:9/?to=a@b"),
            ("https://u:p@h.example/a@b", "https://u:p@h.example/a@b"), ("https://u:123/b@h.example", nil),
            ("https://u:p@ss/word@h.example", nil),
        ] as [(String, String?)])
    func aPasswordEndsAtItsAtSign(text: String, expected: String?) {
        #expect((try? OptionParser.url(text))?.text == expected)
        #expect(((try? OptionParser.channel("a=" + text)) == nil) == (expected == nil))
    }

    @Test(
        arguments: [
            ("booking.confirmd.txt", "Did you mean booking.confirmed.txt?"),
            ("booking.confirmed.txt.txt", "Did you mean"),
            ("welcome.txt", "The names are"), ("event.moved", "has both"), ("README.md", nil),
            (".DS_Store", nil),
        ] as [(String, String?)])
    func aTemplateThatWouldGoUnusedIsRefused(name: String, words: String?) async throws {
        try await withFolder { folder in
            for file in ["event.moved.txt", name] {
                try "Title\nText".write(toFile: "\(folder)/\(file)", atomically: false, encoding: .utf8)
            }
            do throws(UsageError) {
                #expect(try TemplateFolder(path: folder).templates().forAllLanguages.count == 1)
                #expect(words == nil)
            } catch {
                #expect(words.map(error.message.contains) == true, "\(error)")
            }
        }
    }
}
