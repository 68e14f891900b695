import Domain
import FrontdeskAPI
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskWire

/// What to do to the requests of one method and path.
struct NetworkRule: Sendable {
    enum Effect {
        case hold
        case delay(milliseconds: Int)
        case fail(status: Int)
        case drop
        case loseReply
    }

    private static let effectNames = "hold, delayMs, status, drop and loseReply"

    /// `nil` matches any.
    private let method: Method?
    /// `nil` matches any, as a segment `*` matches any one.
    private let path: String?
    /// How many more requests it applies to. `nil` for all.
    var times: Int?
    let effect: Effect

    /// Meaningless once `fields` has a fault.
    init(_ fields: inout FieldReader) {
        let earlierFaultCount = fields.validation.errors.count
        method = fields.choice("method")
        path = fields.text("path").value
        if let path, path.utf8.first != UInt8(ascii: "/") || path.utf8.contains(UInt8(ascii: "?")) {
            fields.reject("path", .invalid, "must start with /, and have no query.")
        }
        times = fields.integer("times", in: 1...1_000_000)
        let effects: [Effect?] = [
            fields.isTrue("hold") ? .hold : nil,
            fields.integer("delayMs", in: 0...600_000).map(Effect.delay),
            fields.integer("status", in: 400...599).map(Effect.fail),
            fields.isTrue("drop") ? .drop : nil,
            fields.isTrue("loseReply") ? .loseReply : nil,
        ]
        let given = effects.compactMap(\.self)
        if given.count != 1, fields.validation.errors.count == earlierFaultCount {
            fields.reject(
                "hold", given.isEmpty ? .required : .invalid,
                "or another effect is needed: exactly one of \(Self.effectNames).")
        }
        effect = given.first ?? .hold
    }

    func matches(_ request: Request) -> Bool {
        guard method == nil || method == request.method else { return false }
        return path?.segments.elementsEqual(request.path.segments) { $0 == "*" || $0 == $1 } ?? true
    }
}

extension NetworkRule: JSONWritable {
    func write(to json: inout JSONWriter) {
        json.object { json in
            json.member("method", method?.rawValue)
            json.member("path", path)
            json.member("times", times)
            switch effect {
            case .hold: json.member("hold", true)
            case .delay(let milliseconds): json.member("delayMs", milliseconds)
            case .fail(let status): json.member("status", status)
            case .drop: json.member("drop", true)
            case .loseReply: json.member("loseReply", true)
            }
        }
    }
}

extension String {
    /// The segments of a path, unescaped and in lower case, since ids match in either case.
    var segments: [String] {
        items(separatedBy: "/").map {
            (URLEncoding.decode($0.utf8, plusIsSpace: false) ?? $0).clipped.lowercased()
        }
    }
}
