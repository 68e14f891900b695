/// A name with its letter case, `_` and `-` taken out, packed into a number so that comparing is quick.
package struct NormalizedName: Equatable {
    private let letters: UInt128

    /// All that has other characters, or is longer than any name of ours, is alike and matches none of ours.
    package init(_ name: String) {
        var name = name
        letters = name.withUTF8 { bytes in
            var letters: UInt128 = 0
            for byte in bytes where byte != UInt8(ascii: "_") && byte != UInt8(ascii: "-") {
                let code: UInt8
                switch Unicode.Scalar(byte) {
                case "a"..."z", "A"..."Z": code = byte & 0x1F
                case "0"..."9": code = byte & 0x3F
                default: return 0
                }
                guard letters >> 120 == 0 else { return 0 }
                letters = letters << 6 | UInt128(code)
            }
            return letters
        }
    }
}
