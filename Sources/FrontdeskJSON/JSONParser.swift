extension JSON {
    /// Where and why a text stops being JSON. Lines and columns count from 1, columns in Unicode scalars.
    package struct SyntaxError: Error, Equatable {
        package let reason: String
        package let line: Int
        package let column: Int
    }

    /// Arrays and objects nest at most this deep, which bounds the parser's stack.
    package static let maximumDepth: Int = 64

    /// Accepts exactly the UTF-8 texts of RFC 8259, except for escaped surrogates with no partner.
    package init(parsing bytes: [UInt8]) throws(SyntaxError) {
        var parser = JSONParser(bytes: bytes)
        self = try parser.document()
    }
}

struct JSONParser {
    let bytes: [UInt8]
    var index = 0

    var next: Unicode.Scalar? { index < bytes.count ? Unicode.Scalar(bytes[index]) : nil }

    mutating func document() throws(JSON.SyntaxError) -> JSON {
        let value = try value(depth: 0)
        guard next == nil else { throw expected("the end of the text") }
        return value
    }

    mutating func skip(_ mark: Unicode.Scalar) -> Bool {
        guard next == mark else { return false }
        index += 1
        return true
    }

    func fault(_ reason: String) -> JSON.SyntaxError {
        let before = bytes[..<index]
        let lineStart = before.lastIndex(of: UInt8(ascii: "\n")).map { $0 + 1 } ?? 0
        return JSON.SyntaxError(
            reason: reason, line: before.count { $0 == UInt8(ascii: "\n") } + 1,
            column: before[lineStart...].count { !UTF8.isContinuation($0) } + 1)
    }

    func expected(_ what: String) -> JSON.SyntaxError {
        guard next != nil else { return fault("expected \(what), but the text ends") }
        let found = String(decoding: bytes[index...].prefix(4), as: UTF8.self).unicodeScalars.prefix(1)
        let isVisible = found.allSatisfy { $0.properties.isGraphemeBase && !$0.properties.isWhitespace }
        let shown = isVisible ? String(found) : found.map { $0.escaped(asASCII: true) }.joined()
        return fault("expected \(what), but found `\(shown)`")
    }

    /// Reads a value with the white space around it.
    private mutating func value(depth: Int) throws(JSON.SyntaxError) -> JSON {
        skipWhitespace()
        defer { skipWhitespace() }
        switch next ?? " " {
        case "{", "[":
            guard depth < JSON.maximumDepth else {
                throw fault("nested deeper than \(JSON.maximumDepth) levels")
            }
            return next == "{" ? try object(depth: depth + 1) : try array(depth: depth + 1)
        case "\"": return .string(try string())
        case "-", "0"..."9": return try number()
        case "t": return try literal("true", .bool(true))
        case "f": return try literal("false", .bool(false))
        case "n": return try literal("null", .null)
        default: throw expected("a value")
        }
    }

    private mutating func object(depth: Int) throws(JSON.SyntaxError) -> JSON {
        index += 1
        skipWhitespace()
        var members: [JSON.Member] = []
        if skip("}") { return .object(members) }
        members.reserveCapacity(4)
        repeat {
            skipWhitespace()
            guard next == "\"" else { throw expected("a name in double quotes") }
            let name = try string()
            skipWhitespace()
            guard skip(":") else { throw expected("`:`") }
            members.append(JSON.Member(name, try value(depth: depth)))
        } while skip(",")
        guard skip("}") else { throw expected("`,` or `}`") }
        return .object(members)
    }

    private mutating func array(depth: Int) throws(JSON.SyntaxError) -> JSON {
        index += 1
        skipWhitespace()
        var elements: [JSON] = []
        if skip("]") { return .array(elements) }
        repeat { elements.append(try value(depth: depth)) } while skip(",")
        guard skip("]") else { throw expected("`,` or `]`") }
        return .array(elements)
    }

    private mutating func number() throws(JSON.SyntaxError) -> JSON {
        let start = index
        _ = skip("-")
        if !skip("0") { try digits() }
        if skip(".") { try digits() }
        if skip("e") || skip("E") {
            _ = skip("+") || skip("-")
            try digits()
        }
        return .number(String(decoding: bytes[start..<index], as: UTF8.self))
    }

    private mutating func digits() throws(JSON.SyntaxError) {
        let start = index
        while let next, "0"..."9" ~= next { index += 1 }
        guard index > start else { throw expected("a digit") }
    }

    private mutating func literal(_ word: String, _ value: JSON) throws(JSON.SyntaxError) -> JSON {
        guard bytes[index...].starts(with: word.utf8) else { throw expected("a value") }
        index += word.utf8.count
        return value
    }

    private mutating func skipWhitespace() {
        while next == " " || next == "\n" || next == "\r" || next == "\t" { index += 1 }
    }
}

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
