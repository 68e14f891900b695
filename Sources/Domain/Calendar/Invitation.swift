/// A calendar file in an e-mail, as iTIP has it (RFC 5546 and 6047). With its method, a calendar app adds, moves or
/// removes the entry by itself.
package struct Invitation: Equatable, Sendable {
    package enum Method: String, Sendable {
        case request = "REQUEST"
        case cancel = "CANCEL"
        case publish = "PUBLISH"
    }

    /// An e-mail about more bookings has one file with all their entries.
    private static let mostInOneEmail: Int = 5

    package let method: Method
    package let text: String

    /// The files for an e-mail about these entries.
    package static func all(for entries: [CalendarEntry], from organizer: String, to attendee: String)
        -> [Invitation]
    {
        let organizer = "ORGANIZER:\(uri(of: organizer))"
        guard entries.count <= mostInOneEmail else {
            return [Invitation(.publish, entries.map { $0.adding([organizer]) })]
        }
        let attendee = "ATTENDEE;RSVP=FALSE:\(uri(of: attendee))"
        return entries.map {
            Invitation($0.isCancelled ? .cancel : .request, [$0.adding([organizer, attendee])])
        }
    }

    private init(_ method: Method, _ entries: [CalendarEntry]) {
        self.method = method
        let opening = CalendarEntry.opening(name: nil, isEmpty: false) + "METHOD:\(method.rawValue)\r\n".utf8
        text = String(decoding: opening + entries.flatMap(\.bytes) + CalendarEntry.closing, as: UTF8.self)
    }

    /// RFC 6068, section 2.
    private static func uri(of address: String) -> String {
        let escaped = address.utf8.map { byte in
            let character = Character(Unicode.Scalar(byte))
            let isPlain =
                character.isASCII
                && (character.isLetter || character.isNumber || "-._~!$'*+@".contains(character))
            return isPlain
                ? String(character) : (byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
        }
        return "mailto:" + escaped.joined()
    }
}
