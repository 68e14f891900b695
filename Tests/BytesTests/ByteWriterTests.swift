import FrontdeskBytes
import TestSupport
import Testing

struct ByteWriterTests {
    @Test(arguments: [
        (0, 1, "0"), (7, 3, "007"), (2031, 2, "2031"), (-5, 2, "-05"), (Int.min, 1, "-9223372036854775808"),
        (Int.max, 20, "09223372036854775807"),
    ])
    func numbers(number: Int, width: Int, expected: String) {
        #expect(ByteWriter.bytes { $0.put(number: number, width: width) } == Array(expected.utf8))
    }

    @Test func piecesOfAnySizeFollowWhatWasThere() {
        var random = SeededRandom(seed: 9)
        var (written, expected) = (Array("start".utf8), Array("start".utf8))
        ByteWriter.append(to: &written) { output in
            for mark in UInt8.min ... .max {
                let piece = Array(repeating: mark, count: random.pick([0, 1, 511, 1022, 1023, 1024, 1025]))
                output.put(bytes: piece)
                output.put(byte: ~mark)
                output.put("é")
                expected += piece + [~mark, 0xC3, 0xA9]
            }
        }
        #expect(written == expected)
    }
}
