import Domain
import Foundation
import TestSupport
import Testing

struct IdentityTests {
    @Test func idsRiseEvenWhenTheClockStandsOrStepsBack() throws {
        var last = ID.min
        for step in 0..<10_000 {
            let id = TimeOrderedIDs().id(at: step < 9000 ? .noon : .earliest, after: last)
            try #require(id > last && id.isTimeOrdered)
            last = id
        }
    }

    @Test func anIDIsAVersion7UUIDInAnyLetterCase() {
        let id = TimeOrderedIDs { .max }.id(at: .noon, after: .min)
        #expect(id.description == "01c17454-5600-7000-bfff-ffffffffffff")
        #expect(ID(id.description.uppercased()) == id)
        #expect(ID("01c17470-4600-7000-bfff-fffffffffffg") == nil)
        #expect(ID("01c174704600-7000-bfff-ffffffffffff0") == nil)
    }

    /// The examples of FIPS 180-4.
    @Test(arguments: [
        ("", "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"),
        ("abc", "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"),
        (
            "abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq",
            "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1"
        ),
    ])
    func sha256(message: String, digest: String) {
        #expect(SHA256.digest(Array(message.utf8)).map { String(format: "%02x", $0) }.joined() == digest)
    }
}
