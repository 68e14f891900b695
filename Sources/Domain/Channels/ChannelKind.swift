package enum ChannelKind: String, CaseIterable, Sendable {
    case standard, slack, discord, ntfy, email, inbox

    /// Whether it can take a message to the one person that `to` names.
    package var reachesPeople: Bool { self == .standard || self == .email }

    /// Rejects a recipient where there can be none, and none where there must be one.
    package func check(recipient: String?, _ field: String, _ validation: inout Validation) {
        switch self {
        case .email where recipient == nil:
            validation.reject(field, .required, "is required by an e-mail channel.")
        case .slack, .discord, .ntfy:
            guard recipient != nil else { return }
            validation.reject(
                field, .invalid, "is not taken by a \(rawValue) channel, whose URL says who gets it.")
        case .standard, .email, .inbox: break
        }
    }
}

extension Validation {
    /// One of `known`, or `default` for none. The name that a resource has already is kept, known or not.
    mutating func channel(_ name: Patch<String>, was old: String?, _ field: String, among known: [String])
        -> String
    {
        let name = name.applied(to: old)?.trimmed.clipped.lowercased() ?? ""
        guard !name.isEmpty else { return Envelope.defaultChannel }
        if name != old, !known.contains(name) { reject(unknownChannel: field, among: known) }
        return name
    }

    /// The channel for a message to `recipient`. `default` counts as naming none, and stands for the first channel
    /// that reaches people. `nil` after rejecting the recipient, if none does.
    package mutating func channel(
        _ name: String, reaching recipient: String?, _ field: String, among kinds: [String: ChannelKind]
    ) -> String? {
        guard name == Envelope.defaultChannel, recipient != nil, kinds[name]?.reachesPeople != true else {
            return name
        }
        let mail = kinds.filter { $0.value == .email }.keys.min()
        if mail == nil {
            reject(
                field, .invalid,
                "cannot be reached, since no channel sends e-mail. Set up mail, or name the channel inbox to keep the message here.",
                .expected("mailChannel"))
        }
        return mail
    }

    package mutating func reject(unknownChannel field: String, among known: [String]) {
        reject(field, .invalid, "must be one of \(known.joined(separator: ", ")).")
    }
}
