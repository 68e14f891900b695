import Domain
import Foundation
import FrontdeskSandboxCore
import FrontdeskUseCases
import TestSupport
import Testing

@testable import FrontdeskService
@testable import frontdesk

struct GuestOptionTests {
    /// Why a store that has data and no owner is not served with these flags.
    func fault(_ line: String) -> String? {
        do {
            let configuration = try Invocation(
                arguments: line.split(separator: " ").map(String.init), environment: [:]
            ).configuration
            let channels =
                configuration.isSandbox
                ? HoldingSender(mode: .hold).channels() : ExternalServices(configuration).fixedChannels
            try Preconditions(configuration, stored: Desk.Stored(), isStoreNew: false)
                .requireChannelOfNotices(among: Channels(channels))
            return nil
        } catch {
            return (error as? UsageError)?.message ?? (error as? StartRefusal)?.message
        }
    }

    @Test(
        arguments: [
            ("--public-booking", nil),
            ("--public-booking --sandbox --host 0.0.0.0 --no-auth --notices mail", nil),
            (
                "--public-booking --token t --public-url https://a.example --trusted-proxy ::1,10.0.0.0/8 --public-rate none",
                nil
            ),
            ("--public-booking --token t", "needs a public URL"),
            ("--public-booking --public-url https://a.example", "needs both"),
            ("--public-booking --host 0.0.0.0 --no-auth", "needs both"), ("--notices inbox", nil),
            ("--notices mail", "default, inbox"),
            ("--channel chat=slack+https://a.example --notices chat", "e-mail, standard webhook or inbox"),
            ("--notices none", nil), ("--host 0.0.0.0", "--no-auth"), ("--host 127.example.com", "--no-auth"),
            ("--host 0.0.0.0 --setup", "frontdesk owner"),
            ("--setup --public-booking --public-url https://a.example", nil),
            ("--notices inbox --notice-templates /no/such", "must be a folder"),
            ("--public-rate 20", "like 20/10m"), ("--trusted-proxy 10.0.0.0/33", "an IP address"),
            ("--time-zone Nowhere", "--time-zone"),
            ("--public-url https://a.example", "--no-auth"),
            ("--public-url https://a.example --no-auth", nil),
            ("--public-url https://a.example --sandbox", nil),
            ("--public-url http://localhost:9000/desk", nil),
            ("--trusted-proxy none", nil),
        ] as [(String, String?)])
    func anOpenDoorOrAUselessOptionIsRefused(line: String, words: String?) {
        #expect(
            words.map { fault(line)?.contains($0) == true } ?? (fault(line) == nil), "\(fault(line) ?? "")")
    }

    @Test func aTemplateIsReadAtTheStart() async throws {
        try await withFolder { folder in
            let (file, line) = (
                URL(fileURLWithPath: folder + "/event.moved.txt"),
                "--notices inbox --notice-templates \(folder)"
            )
            try Data("\u{FEFF}Verlegt\r\n{{event.when}}".utf8).write(to: file)
            #expect(fault(line) == nil)
            try Data("Verlegt\n{{event.wann}}".utf8).write(to: file)
            #expect(
                fault(line)?.contains("event.moved.txt has the unknown placeholder {{event.wann}}") == true)
        }
    }

    @Test func aFolderOfTemplatesMustBeNamedAfterALanguage() async throws {
        try await withFolder { folder in
            let line = "--notices inbox --notice-templates \(folder)"
            func write(_ text: String, to file: String) throws {
                let url = URL(fileURLWithPath: "\(folder)/\(file)")
                try FileManager.default.createDirectory(
                    at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
                try Data(text.utf8).write(to: url)
            }
            try write("Verlegt\nNeu", to: "de/event.moved.txt")
            try write("{{", to: "old/event.moved.txt")
            #expect(fault(line) == nil)
            try write("Hallo\nDu", to: "de/guest.link.txt")
            #expect(fault(line)?.contains("de/guest.link.txt needs {{guest.url}}") == true)
            try write("Hallo", to: "DE-at/event.moved.txt")
            #expect(fault(line)?.contains("DE-at is not named after a language") == true)
        }
    }
}
