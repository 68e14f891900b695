/// What the link to a guest's own page holds. Whoever has it may see and change all her coming bookings.
///
/// No link is stored: each is sealed with the guest's key. So asking for another changes nothing about her, and
/// cancels none that she has.
package struct GuestLink: Equatable, Sendable, CustomStringConvertible {
    /// SHA-256, which `Domain` is lent.
    package typealias Digest = ([UInt8]) -> [UInt8]

    package static let lifetime: Duration = .hours(30 * 24)
    /// How many a guest is sent in a day, whoever asks. Each of them works.
    package static let dailyLimit: Int = 5

    package let guestID: ID
    private let expiresAt: Instant
    private let seal: UInt128

    package init(for guest: Guest, at now: Instant, digest: Digest) {
        self.init(for: guest, until: now + Self.lifetime, digest: digest)
    }

    /// The sealed text has a fixed length and only half of its digest is shown, so it cannot be extended.
    private init(for guest: Guest, until expiresAt: Instant, digest: Digest) {
        let sealed = guest.linkKey.bits.hex(32) + Self.time(expiresAt)
        guestID = guest.id
        self.expiresAt = expiresAt
        seal = digest(Array(sealed.utf8)).prefix(16).reduce(0) { $0 << 8 | UInt128($1) }
    }

    package init?(_ text: String) {
        guard text.utf8.count == 76, let id = UInt128(text.prefix(32), radix: 16),
            let time = Int64(text.dropFirst(32).prefix(12), radix: 16),
            let seal = UInt128(text.suffix(32), radix: 16)
        else { return nil }
        guestID = ID(bits: id)
        expiresAt = Instant(milliseconds: time)
        self.seal = seal
    }

    package var description: String { guestID.bits.hex(32) + Self.time(expiresAt) + seal.hex(32) }

    package func opens(_ guest: Guest, at now: Instant, digest: Digest) -> Bool {
        now < expiresAt && self == GuestLink(for: guest, until: expiresAt, digest: digest)
    }

    private static func time(_ instant: Instant) -> String { UInt128(max(instant.milliseconds, 0)).hex(12) }
}

extension UInt128 {
    fileprivate func hex(_ length: Int) -> String {
        let digits = String(self, radix: 16)
        return String(repeating: "0", count: Swift.max(length - digits.count, 0)) + digits
    }
}

/// What a guest's own page shows.
package struct GuestPage: Sendable {
    package static let bookingLimit: Int = 500

    package let guest: Guest
    /// Those that have not started, the earliest first.
    package let bookings: [Booking]
    /// So that she need not type them again. One that has differed is asked anew, since she may have changed it, or a
    /// stranger may have typed her address. So is consent. A phone number is that of her record.
    package let answers: [Answer]

    /// - Parameter history: Her bookings that have answers.
    package init(guest: Guest, bookings: [Booking], history: [Participant], questions: [Question]) {
        let given = history.flatMap(\.details.answers).filter { $0.value.text != nil }
        self.guest = guest
        self.bookings = bookings
        answers = questions.compactMap { question in
            let phone = question.type == .phone ? guest.details.phone : nil
            let own = given.filter { $0.name == question.name }
            return phone.map { Answer(name: question.name, label: question.label, value: .text($0)) }
                ?? (own.allSatisfy { $0.value == own.first?.value } ? own.first : nil)
        }
    }
}
