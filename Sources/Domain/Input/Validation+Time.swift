extension Validation {
    package mutating func reject(_ field: String, _ fault: DateFault) {
        reject(field, fault == .outOfRange ? .outOfRange : .invalid, fault.explanation)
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
        if let times, times.count > 5 { reject(field, .tooLong, "has \(times.count) times; the limit is 5.") }
        return times ?? []
    }

    package mutating func zone(typed name: String, _ field: String, among zones: Zones) -> Zone? {
        if let zone = zones.zone(typed: name) { return zone }
        reject(field, .invalid, zones.explanation(ofUnknown: name))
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
                    + "Give one like Europe/Berlin, or start Frontdesk with --time-zone.")
        }
        return zones.desk
    }

    mutating func requireOccurrence(of rule: RecurrenceRule, from start: LocalTime, in zone: Zone) {
        guard rule.occurrences(from: start, in: zone).first == nil else { return }
        reject("repeat", .invalid, "never occurs on or after \(start.day).")
    }
}
