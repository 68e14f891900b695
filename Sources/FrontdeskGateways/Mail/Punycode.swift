import Domain

extension EmailAddress {
    /// With an international domain in its `xn--` form, which every mail server takes. libcurl converts one only under
    /// a UTF-8 locale, and never in a header. `nil` if the address becomes too long.
    var withASCIIDomain: EmailAddress? {
        guard !domain.allSatisfy(\.isASCII) else { return self }
        let labels = domain.lowercased().split(separator: ".").map { label in
            label.allSatisfy(\.isASCII) ? String(label) : "xn--" + Punycode.encode(label.flatMap(\.composed))
        }
        return EmailAddress(
            String(Substring(text.utf8.dropLast(domain.utf8.count))) + labels.joined(separator: "."))
    }
}

extension Character {
    /// A domain has an accented letter as one scalar. Swift cannot compose one, but knows when two are the same.
    fileprivate var composed: [UInt32] {
        let scalars = unicodeScalars.map(\.value)
        guard (2...3).contains(scalars.count) else { return scalars }
        let candidates = [0xC0...0x52F, 0x1E00...0x1FFF, 0x3040...0x30FF as ClosedRange<UInt32>].joined()
        return candidates.first { Unicode.Scalar($0).map(Character.init) == self }.map { [$0] } ?? scalars
    }
}

/// RFC 3492, with its names and its parameters for domains.
private enum Punycode {
    private static let digits: [Character] = Array("abcdefghijklmnopqrstuvwxyz0123456789")
    private static let base: Int = 36

    static func encode(_ scalars: [UInt32]) -> String {
        var output = scalars.filter { $0 < 128 }.map { Character(Unicode.Scalar(UInt8($0))) }
        let basicCount = output.count
        if basicCount > 0 { output.append("-") }
        var handledCount = basicCount
        var previous: UInt32 = 128
        var delta = 0
        var bias = 72
        for next in Set(scalars).filter({ $0 >= 128 }).sorted() {
            delta += Int(next - previous) * (handledCount + 1)
            for scalar in scalars {
                if scalar < next { delta += 1 }
                guard scalar == next else { continue }
                output += number(delta, bias: bias)
                handledCount += 1
                bias = adapt(delta, count: handledCount, isFirst: handledCount == basicCount + 1)
                delta = 0
            }
            delta += 1
            previous = next + 1
        }
        return String(output)
    }

    private static func number(_ value: Int, bias: Int) -> [Character] {
        var output: [Character] = []
        var rest = value
        while case let threshold = min(max(base * (output.count + 1) - bias, 1), 26), rest >= threshold {
            output.append(digits[threshold + (rest - threshold) % (base - threshold)])
            rest = (rest - threshold) / (base - threshold)
        }
        return output + [digits[rest]]
    }

    private static func adapt(_ delta: Int, count: Int, isFirst: Bool) -> Int {
        var delta = delta / (isFirst ? 700 : 2)
        delta += delta / count
        var bias = 0
        while delta > (base - 1) * 26 / 2 {
            delta /= base - 1
            bias += base
        }
        return bias + base * delta / (delta + 38)
    }
}
