#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Part of a buffer, which keeps the buffer's indices.
typealias ByteSlice = Slice<UnsafeBufferPointer<UInt8>>

extension ByteSlice {
    func `is`(_ word: StaticString) -> Bool { word.withUTF8Buffer(equals) }

    func equals(_ other: UnsafeBufferPointer<UInt8>) -> Bool {
        guard let left = base.baseAddress, let right = other.baseAddress else {
            return isEmpty && other.isEmpty
        }
        return count == other.count && memcmp(left + startIndex, right, count) == 0
    }

    /// Where `mark` first stands, or `endIndex`. libc looks at many bytes at once.
    func index(ofFirst mark: Unicode.Scalar) -> Int {
        guard let origin = base.baseAddress, let found = memchr(origin + startIndex, Int32(mark.value), count)
        else { return endIndex }
        return UnsafeRawPointer(found) - UnsafeRawPointer(origin)
    }

    var text: String { String(decoding: UnsafeBufferPointer(rebasing: self), as: UTF8.self) }

    /// A scalar for each byte. A header has no encoding (RFC 9110, section 5.5), and read this way it has no
    /// combining marks, which would make comparing it slow.
    var latin1Text: String {
        allSatisfy { $0 < 0x80 } ? text : String(String.UnicodeScalarView(map(Unicode.Scalar.init)))
    }
}

extension BidirectionalCollection<UInt8> {
    var withoutBlanks: SubSequence {
        var rest = drop(while: \.isBlank)
        while rest.last?.isBlank == true { rest.removeLast() }
        return rest
    }
}

extension UInt8 {
    static let carriageReturn = UInt8(ascii: "\r")
    static let lineFeed = UInt8(ascii: "\n")

    var isBlank: Bool { self == UInt8(ascii: " ") || self == UInt8(ascii: "\t") }
    package var isDigit: Bool { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(self) }
    package var isAlphanumeric: Bool {
        isDigit || (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(self | 0x20)
    }

    /// RFC 9110, section 5.6.2.
    var isToken: Bool {
        switch Unicode.Scalar(self) {
        case "^"..."z", "A"..."Z", "0"..."9", "-", "!", "#"..."'", "*", "+", ".", "|", "~": true
        default: false
        }
    }

    /// RFC 9110, section 5.5.
    var isFieldContent: Bool { (self >= 0x20 && self != 0x7F) || self == UInt8(ascii: "\t") }

    /// RFC 3986, section 3.2.2, with the port's colon.
    var isHost: Bool {
        switch Unicode.Scalar(self) {
        case "a"..."z", "0"...";", "$"...".", "A"..."[", "]", "_", "~", "!", "=": true
        default: false
        }
    }

    var hexValue: UInt8? {
        if isDigit { return self & 0xF }
        return (UInt8(ascii: "a")...UInt8(ascii: "f")).contains(self | 0x20) ? (self & 0xF) + 9 : nil
    }
}
