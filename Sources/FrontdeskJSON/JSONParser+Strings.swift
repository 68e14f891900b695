extension JSON.SyntaxError {
    /// Points at the first byte that is not UTF-8.
    package init(invalidUTF8In bytes: [UInt8]) {
        let repaired = String(decoding: bytes, as: UTF8.self)
        let index = zip(bytes, repaired.utf8).lazy.prefix { $0 == $1 }.count { _ in true }
        self = JSONParser(bytes: bytes, index: index).fault("the text is not valid UTF-8")
    }
}

extension JSONParser {
    /// Reads a string, starting at its opening quote.
    mutating func string() throws(JSON.SyntaxError) -> String {
        index += 1
        var text = try unescapedRun()
        while skip("\\") {
            text.unicodeScalars.append(try escape())
            text += try unescapedRun()
        }
        guard skip("\"") else {
            throw next == nil
                ? expected("a closing `\"`")
                : fault("a line break or other control character in a string must be escaped, like \\n")
        }
        return text
    }

    private mutating func unescapedRun() throws(JSON.SyntaxError) -> String {
        let start = index
        var isASCII = true
        while let next, next != "\"", next != "\\", next >= " " {
            if !next.isASCII { isASCII = false }
            index += 1
        }
        let text = bytes.withUnsafeBufferPointer { bytes in
            let run = UnsafeBufferPointer(rebasing: bytes[start..<index])
            return isASCII ? String(decoding: run, as: UTF8.self) : String(validating: run, as: UTF8.self)
        }
        guard let text else { throw JSON.SyntaxError(invalidUTF8In: bytes) }
        return text
    }

    private mutating func escape() throws(JSON.SyntaxError) -> Unicode.Scalar {
        if skip("u") { return try unicodeEscape() }
        let meaning: Unicode.Scalar? =
            switch next {
            case "\"", "\\", "/": next
            case "b": "\u{8}"
            case "f": "\u{C}"
            case "n": "\n"
            case "r": "\r"
            case "t": "\t"
            default: nil
            }
        guard let meaning else { throw expected("an escape after `\\` (a backslash itself is `\\\\`)") }
        index += 1
        return meaning
    }

    private mutating func unicodeEscape() throws(JSON.SyntaxError) -> Unicode.Scalar {
        let unit = try codeUnit()
        if let scalar = Unicode.Scalar(unit) { return scalar }
        guard UTF16.isLeadSurrogate(unit), skip("\\"), skip("u"), case let trail = try codeUnit(),
            UTF16.isTrailSurrogate(trail),
            let scalar = Unicode.Scalar(0x10000 + UInt32(unit & 0x3FF) << 10 + UInt32(trail & 0x3FF))
        else { throw fault("half of a surrogate pair is not a character") }
        return scalar
    }

    private mutating func codeUnit() throws(JSON.SyntaxError) -> UInt16 {
        var unit: UInt16 = 0
        for _ in 0..<4 {
            guard let next, let digit = Character(next).hexDigitValue else {
                throw expected("a hexadecimal digit")
            }
            unit = unit << 4 | UInt16(digit)
            index += 1
        }
        return unit
    }
}
