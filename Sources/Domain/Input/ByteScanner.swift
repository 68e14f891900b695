/// Takes bytes from the front of a text or a file.
struct ByteScanner {
    private(set) var rest: ArraySlice<UInt8>

    init(_ bytes: ArraySlice<UInt8>) { rest = bytes }

    var isAtEnd: Bool { rest.isEmpty }

    mutating func skip(_ text: String) -> Bool {
        guard rest.starts(with: text.utf8) else { return false }
        rest = rest.dropFirst(text.utf8.count)
        return true
    }

    mutating func skip(oneOf marks: String) -> Bool {
        guard let next = rest.first, marks.utf8.contains(next) else { return false }
        rest.removeFirst()
        return true
    }

    mutating func take(_ count: Int) -> ArraySlice<UInt8>? {
        guard (0...rest.count).contains(count) else { return nil }
        defer { rest = rest.dropFirst(count) }
        return rest.prefix(count)
    }

    mutating func take(while isWanted: (Unicode.Scalar) -> Bool) -> ArraySlice<UInt8> {
        let taken = rest.prefix { isWanted(Unicode.Scalar($0)) }
        rest = rest.dropFirst(taken.count)
        return taken
    }

    mutating func digits() -> ArraySlice<UInt8> { take { ("0"..."9").contains($0) } }

    /// Decimal digits. Anything above a billion is read as a billion, so that arithmetic cannot overflow.
    mutating func number(in range: ClosedRange<Int>) -> Int? {
        let digits = digits()
        let value = digits.reduce(0) { min($0 * 10 + Int($1 - UInt8(ascii: "0")), 1_000_000_000) }
        return !digits.isEmpty && range.contains(value) ? value : nil
    }

    /// 1 unless there is a minus.
    mutating func sign() -> Int {
        if skip("-") { return -1 }
        _ = skip("+")
        return 1
    }
}
