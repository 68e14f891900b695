/// SHA-256, as FIPS 180-4 defines it.
package enum SHA256 {
    package static let blockSize: Int = 64

    package static func digest(_ message: [UInt8]) -> [UInt8] {
        let zeros = (blockSize - (message.count + 9) % blockSize) % blockSize
        let padded = message + [0x80] + repeatElement(0, count: zeros) + bytes(of: UInt64(message.count) * 8)
        var hash = initialHash
        for start in stride(from: 0, to: padded.count, by: blockSize) {
            compress(padded[start..<start + blockSize], into: &hash)
        }
        return hash.flatMap(bytes)
    }

    private static func compress(_ block: ArraySlice<UInt8>, into hash: inout [UInt32]) {
        var words = [UInt32](repeating: 0, count: 64)
        for (index, byte) in block.enumerated() { words[index / 4] = words[index / 4] << 8 | UInt32(byte) }
        for index in 16..<64 {
            let far = words[index - 15]
            let near = words[index - 2]
            let sigma0 = rotate(far, 7) ^ rotate(far, 18) ^ (far >> 3)
            let sigma1 = rotate(near, 17) ^ rotate(near, 19) ^ (near >> 10)
            words[index] = words[index - 16] &+ sigma0 &+ words[index - 7] &+ sigma1
        }
        var a = hash[0]
        var b = hash[1]
        var c = hash[2]
        var d = hash[3]
        var e = hash[4]
        var f = hash[5]
        var g = hash[6]
        var h = hash[7]
        for (constant, word) in zip(roundConstants, words) {
            let choice = (e & f) ^ (~e & g)
            let majority = (a & b) ^ (a & c) ^ (b & c)
            let sum0 = rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)
            let sum1 = rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)
            let carry = h &+ sum1 &+ choice &+ constant &+ word
            (a, b, c, d, e, f, g, h) = (carry &+ sum0 &+ majority, a, b, c, d &+ carry, e, f, g)
        }
        hash = zip(hash, [a, b, c, d, e, f, g, h]).map(&+)
    }

    private static func rotate(_ word: UInt32, _ count: UInt32) -> UInt32 {
        word &>> count | word &<< (32 - count)
    }

    private static func bytes(of number: some FixedWidthInteger) -> [UInt8] {
        withUnsafeBytes(of: number.bigEndian, Array.init)
    }

    // The standard's constants are the first 32 fractional bits of the roots of the first primes.
    private static let primes: [UInt128] = (2...311).filter { number in
        (2..<number).allSatisfy { number % $0 != 0 }
    }
    private static let initialHash: [UInt32] = primes.prefix(8).map { fraction(ofRoot: 2, of: $0) }
    private static let roundConstants: [UInt32] = primes.map { fraction(ofRoot: 3, of: $0) }

    private static func fraction(ofRoot degree: Int, of prime: UInt128) -> UInt32 {
        var root: UInt128 = 0
        for bit in (0..<36).reversed() {
            let guess = root | 1 << bit
            if repeatElement(guess, count: degree).reduce(1, *) <= prime << (32 * degree) { root = guess }
        }
        return UInt32(truncatingIfNeeded: root)
    }
}
