/// Collects the faults of one input, so that all of them are reported at once.
///
/// Whoever reads the input starts the list with the fields that it could not read, and the rules go on.
package struct Validation: Sendable {
    /// Keeps a reply small when a body is a megabyte of bad fields.
    private static let maximumErrors = 200

    package private(set) var errors: [FieldError] = []

    package init() {}

    /// Whether further faults would go unreported, so that looking for them is wasted.
    package var isFull: Bool { errors.count >= Self.maximumErrors }

    /// Keeps a field's first fault only: one that has the wrong type is not also missing.
    /// - Parameter explanation: Continues a sentence that starts with the field's name.
    package mutating func reject(
        _ field: String, _ code: FieldError.Code, _ explanation: String,
        _ params: [String: FieldError.Parameter] = [:]
    ) {
        guard !isFull else { return }
        let isKnown = errors.contains { $0.field == field || field.utf8.starts(with: "\($0.field).".utf8) }
        if !isKnown {
            errors.append(
                FieldError(field: field, code: code, message: "\(field) \(explanation)", params: params))
        }
    }

    /// Takes over the faults of a part of this input, such as `rows[3].`.
    package mutating func adopt(_ faults: [FieldError], under prefix: String) {
        for fault in faults {
            reject(
                prefix + fault.field, fault.code, String(fault.message.dropFirst(fault.field.count + 1)),
                fault.params)
        }
    }

    package func requireValid() throws(Refusal) {
        guard errors.isEmpty else { throw .invalid(errors) }
    }

    package mutating func require<Value>(_ value: Value?, _ field: String) -> Value? {
        if value == nil { rejectMissing(field) }
        return value
    }

    mutating func rejectMissing(_ field: String) {
        reject(field, .required, "is required, and cannot be empty.")
    }

    /// Text as it was sent, or `nil` if it is blank.
    package mutating func text(_ text: String?, _ field: String, limit: Int) -> String? {
        guard let text else { return nil }
        if text.utf8.count > limit, case let length = text.unicodeScalars.count, length > limit {
            reject(field, .tooLong, "has \(length) characters; the limit is \(limit).", .limit(limit))
            return nil
        }
        if text.holdsNUL { reject(field, .invalid, "cannot contain a NUL character.") }
        return text.isBlank ? nil : text
    }

    /// Trimmed text with no line break or other control character, or `nil` if it is blank.
    package mutating func singleLine(_ typed: String?, _ field: String, limit: Int) -> String? {
        guard let line = text(typed?.trimmed, field, limit: limit) else { return nil }
        if line.unicodeScalars.contains(where: \.isControl) {
            reject(field, .invalid, "must be one line, with no control characters.", .expected("line"))
        }
        return line
    }

    /// One e-mail address, without what came along with it.
    package mutating func address(_ typed: String?, _ field: String) -> String? {
        guard let text = singleLine(typed, field, limit: 254) else { return nil }
        guard let address = EmailAddress(typed: text) else {
            reject(
                field, .invalid, "must be exactly one address with a whole domain, like name@example.com.",
                .expected("email"))
            return text
        }
        return address.text
    }

    /// A number as it was typed. Countries write them too differently to hold them to more than having digits.
    mutating func phoneNumber(_ typed: String?, _ field: String) -> String? {
        guard let text = singleLine(typed, field, limit: 50) else { return nil }
        if text.count(where: \.isNumber) < 3 {
            reject(field, .invalid, "must be a phone number, like +49 30 5550142.", .expected("phone"))
        }
        return text
    }

    mutating func language(_ typed: String?, _ field: String) -> String? {
        guard let tag = singleLine(typed, field, limit: 35) else { return nil }
        let code = tag.primaryLanguage
        let known = DeskSettings.Details.languages
        if !known.contains(code) {
            reject(field, .invalid, "must be one of \(known.joined(separator: ", ")).", .expected("language"))
        }
        return code
    }

    @_specialize(where Number == Int)
    package mutating func number<Number: Comparable>(
        _ number: Number?, _ field: String, in range: ClosedRange<Number>
    ) -> Number? {
        guard let number, !range.contains(number) else { return number }
        let bounds = ["min": "\(range.lowerBound)", "max": "\(range.upperBound)"]
        reject(
            field, .outOfRange, "must be from \(range.lowerBound) to \(range.upperBound).",
            bounds.compactMapValues { Double($0).map(FieldError.Parameter.number) })
        return nil
    }
}

extension Validation {
    /// Of two that differ only in letter case, the first is kept.
    package mutating func tags(_ typed: [String]?, _ field: String) -> [String] {
        guard let typed, typed.count <= 20 else {
            if let typed { reject(field, .tooLong, "has \(typed.count) tags; the limit is 20.", .limit(20)) }
            return []
        }
        var keys: Set<[UInt8]> = []
        return typed.compactMap { text in
            guard let tag = singleLine(text, field, limit: 50) else { return nil }
            if tag.utf8.contains(UInt8(ascii: ",")) {
                reject(field, .invalid, "cannot have a comma inside a tag.")
            }
            return keys.insert(Array(tag.tagKey.utf8)).inserted ? tag : nil
        }
    }
}

extension String {
    /// The `de` of `de-AT` and of `DE_at`.
    package var primaryLanguage: String { String(clipped.lowercased().prefix { $0 != "-" && $0 != "_" }) }

    /// Equal for tags that match. Keys are stored, so a change needs a migration.
    package var tagKey: String { uppercased().lowercased() }
}

extension Validation {
    package mutating func reject(_ field: String, _ fault: DateFault) {
        let expected = if case .skipped = fault { "existingTime" } else { "date" }
        reject(field, fault == .outOfRange ? .outOfRange : .invalid, fault.explanation, .expected(expected))
    }

    /// A date that means no instant counts as absent, once it is rejected.
    package mutating func instant(_ typed: Patch<TypedDate>, _ field: String, in zone: Zone?) -> Patch<
        Instant
    > {
        guard let date = typed.value else { return typed == .null ? .null : .absent }
        do {
            return .value(try date.instant(in: zone))
        } catch {
            reject(field, error)
            return .absent
        }
    }

    mutating func leadTimes(_ times: [LeadTime]?, _ field: String) -> [LeadTime] {
        if let times, times.count > 5 {
            reject(field, .tooLong, "has \(times.count) times; the limit is 5.", .limit(5))
        }
        return times ?? []
    }

    package mutating func zone(typed name: String, _ field: String, among zones: Zones) -> Zone? {
        if let zone = zones.zone(typed: name) { return zone }
        reject(field, .invalid, zones.explanation(ofUnknown: name), .expected("timeZone"))
        return nil
    }

    /// A zone's name as the system spells it. The one that a resource has already is kept, known or not.
    mutating func zoneName(_ typed: Patch<String>, was old: String?, among zones: Zones) -> String? {
        guard let name = singleLine(typed.applied(to: old), "timeZone", limit: 254) else { return nil }
        return name.clipped == old ? old : zone(typed: name, "timeZone", among: zones)?.name ?? name
    }

    /// The zone in which something repeats: its own, or else the desk's.
    mutating func requiredZone(named name: String?, among zones: Zones) -> Zone? {
        if let name { return zones[name] ?? zone(typed: name, "timeZone", among: zones) }
        if zones.desk == nil {
            reject(
                "timeZone", .required,
                "is needed to repeat at a time of day, since an offset drifts when the clocks change. "
                    + "Give one like Europe/Berlin, or give the desk a zone in its settings or with --time-zone."
            )
        }
        return zones.desk
    }

    mutating func requireOccurrence(of rule: RecurrenceRule, from start: LocalTime, in zone: Zone) {
        guard rule.occurrences(from: start, in: zone).first == nil else { return }
        reject("repeat", .invalid, "never occurs on or after \(start.day).", .expected("occurrence"))
    }
}
