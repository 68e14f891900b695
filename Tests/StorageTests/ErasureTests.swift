import Domain
import FrontdeskUseCases
import TestSupport
import Testing

@testable import FrontdeskStorage

/// What `--keep-messages` deletes leaves the files, and its room is used again.
struct ErasureTests {
    @Test func deletedAddressesAreGoneAndTheFileLevelsOff() async throws {
        try await withFolder { folder in
            let path = folder + "/store.db"
            try await SQLStore.Location.file(path: path).withStore { store in
                let desk = TestDesk(store: store)
                let sweeper = desk.sweeper(messages: .hours(40))
                var (random, sizes) = (SeededRandom(seed: 1), [Int]())
                for round in 0..<8 {
                    let addresses = (0..<400).map { _ in "\(random.next())-round\(round)@example.com" }
                    _ = try await concurrently(addresses.count) { index in
                        try await desk.send("Hello") {
                            $0.channel = .value("inbox")
                            $0.fields.set("to", to: .text(addresses[index]))
                        }
                    }
                    desk.advance(by: .hours(25))
                    repeat {
                        try await sweeper.step()
                    } while try await desk.jobs().next(.sweep)?.dueAt == desk.clock.now
                    let files = try contents(of: path) + contents(of: path + "-wal")
                    let found = files.split(separator: UInt8(ascii: "@")).filter {
                        $0.dropLast().suffix(5).elementsEqual("round".utf8)
                    }
                    #expect(Set(found.compactMap(\.last)) == [UInt8(ascii: "0") + UInt8(round)])
                    sizes.append(files.count)
                }
                // With no reuse it would nearly double.
                #expect(sizes[7] < sizes[3] * 14 / 10, "\(sizes)")
            }
        }
    }
}
