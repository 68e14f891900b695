import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskWire

/// Finds the fields in a request's body, whatever its client says that it is.
struct RequestBody {
    private enum MediaType {
        case json, form, text, multipart, other

        /// With none, the body is taken for a form.
        init(_ contentType: String) {
            let type = String(decoding: contentType.utf8.prefix { $0 != UInt8(ascii: ";") }, as: UTF8.self)
            self =
                switch type.trimmed.lowercased() {
                case "application/json": .json
                case "application/x-www-form-urlencoded", "": .form
                case "text/plain": .text
                case "multipart/form-data": .multipart
                case let type: type.hasSuffix("+json") ? .json : .other
                }
        }
    }

    private let mediaType: MediaType
    /// UTF-8 or meant to be, without a byte order mark.
    private let bytes: [UInt8]
    /// What it starts with, after any white space.
    private let first: Unicode.Scalar?

    init(_ bytes: [UInt8], contentType: String?) throws(Problem) {
        guard !bytes.starts(with: [0x1F, 0x8B]) else {
            throw .badRequest("The body is compressed with gzip, which is not read. Send it as it is.")
        }
        mediaType = MediaType(contentType ?? "")
        self.bytes = try Self.utf8(bytes)
        first = self.bytes.lazy.map(Unicode.Scalar.init).first {
            $0 != " " && $0 != "\t" && $0 != "\r" && $0 != "\n"
        }
    }

    /// - Parameter isOptional: Whether the route needs no body, so that none is not even bad JSON.
    func members(isOptional: Bool = false) throws(Problem) -> [JSON.Member] {
        if first == nil, isOptional || mediaType != .json { return [] }
        if mediaType == .json || first == "{" || first == "[" { return try jsonMembers() }
        if let members = try formMembers() { return members }
        throw unreadable(
            #"The body is neither a JSON object, like {"title":"Milk"}, nor a URL-encoded form, like title=Milk. "#
                + "In a form, escape % and & as curl's --data-urlencode does.")
    }

    /// As `members`, except that plain text is the message's text.
    func messageMembers() throws(Problem) -> [JSON.Member] {
        if mediaType == .text {
            let members = (try? JSON(parsing: bytes))?.members ?? []
            guard !members.contains(where: { NormalizedName($0.name) == NormalizedName("text") }) else {
                throw .badRequest(
                    "The body looks like JSON but was sent as text/plain, so it is unclear which is meant. "
                        + "Set Content-Type: application/json.")
            }
            return [JSON.Member("text", .string(try text()))]
        }
        guard mediaType == .form, first != nil, first != "{" else { return try members() }
        if let members = try formMembers() { return members }
        throw unreadable(
            "The body looks like bare text but was sent as a form, which would mangle its &, + and %. "
                + "Use curl's --data-urlencode text=…, or set Content-Type: text/plain.")
    }

    /// In a form, the index of the first member that follows a link's unescaped `?`, and so may be a part of
    /// that link's query.
    var firstIndexAfterLink: Int? {
        guard mediaType == .form, first != "{", first != "[" else { return nil }
        return bytes.split(separator: UInt8(ascii: "&")).firstIndex(where: Self.endsInQueryOfLink).map {
            $0 + 1
        }
    }

    private static func endsInQueryOfLink(_ pair: ArraySlice<UInt8>) -> Bool {
        let word = pair[(pair.lastIndex { $0 <= UInt8(ascii: " ") } ?? pair.startIndex)...]
        guard let mark = word.lastIndex(of: UInt8(ascii: "?")) else { return false }
        let address = word[..<mark]
        func has(_ piece: String) -> Bool {
            address.indices.contains { address[$0...].starts(with: piece.utf8) }
        }
        return has("://") || has("www.") || (has(".") && has("/"))
    }

    /// Names a likelier cause than `otherwise`, where the body shows one.
    private func unreadable(_ otherwise: String) -> Problem {
        if mediaType == .multipart {
            return .badRequest("Multipart forms are not read. Send JSON, or use curl's -d in place of -F.")
        }
        if bytes.starts(with: "'{".utf8)
            || zip(bytes, bytes.dropFirst()).contains(where: {
                $0 == UInt8(ascii: "{") && $1 == UInt8(ascii: "\"")
            })
        {
            return .badRequest(
                "A JSON body must start with {. Remove the quotes, comment or other text before it.")
        }
        return .badRequest(
            mediaType == .form
                ? otherwise
                : "The body is not a JSON object, and its Content-Type is not application/x-www-form-urlencoded."
        )
    }

    private func jsonMembers() throws(Problem) -> [JSON.Member] {
        let json: JSON
        do { json = try JSON(parsing: bytes) } catch {
            throw .invalidJSON(error.reason, line: error.line, column: error.column)
        }
        guard let members = json.members else {
            throw .badRequest("The body must be one JSON object, with its fields between { and }.")
        }
        return members
    }

    /// `nil` if this is no form. A name with no value or with a space in it is a sign of prose.
    private func formMembers() throws(Problem) -> [JSON.Member]? {
        guard mediaType == .form else { return nil }
        _ = try text()
        guard let pairs = try? URLEncoding.pairs(in: bytes),
            pairs.allSatisfy({ $0.value != nil && !$0.name.utf8.contains(UInt8(ascii: " ")) })
        else { return nil }
        return pairs.map { JSON.Member($0.name, .string($0.value ?? "")) }
    }

    private func text() throws(Problem) -> String {
        if let text = String(validating: bytes, as: UTF8.self) { return text }
        let fault = JSON.SyntaxError(invalidUTF8In: bytes)
        throw .invalidJSON(fault.reason, line: fault.line, column: fault.column)
    }

    private static func utf8(_ bytes: [UInt8]) throws(Problem) -> [UInt8] {
        if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { return Array(bytes.dropFirst(3)) }
        let isBigEndian = bytes.starts(with: [0xFE, 0xFF])
        guard isBigEndian || bytes.starts(with: [0xFF, 0xFE]) else { return bytes }
        let units = stride(from: 2, to: bytes.count - 1, by: 2).map { index in
            let unit = UInt16(bytes[index]) << 8 | UInt16(bytes[index + 1])
            return isBigEndian ? unit : unit.byteSwapped
        }
        guard bytes.count.isMultiple(of: 2), let text = String(validating: units, as: UTF16.self) else {
            throw .invalidJSON("the text starts like UTF-16, but is not valid UTF-16", line: 1, column: 1)
        }
        return Array(text.utf8)
    }
}
