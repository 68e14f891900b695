import Domain
import FrontdeskJSON

extension FieldReader {
    /// In whole seconds, unless the fraction is kept.
    mutating func date(_ name: String, keepingFraction: Bool = false) -> Patch<TypedDate> {
        parsed(name) { [now] text throws(DateFault) in
            let date = try TypedDate(parsing: text, now: now)
            return keepingFraction ? date : date.droppingFraction
        }
    }

    /// - Parameter zone: In which a time with no offset is read.
    package mutating func instant(_ name: String, in zone: Zone? = nil, keepingFraction: Bool = false)
        -> Patch<Instant>
    {
        let date = date(name, keepingFraction: keepingFraction)
        return validation.instant(date, prefix + name, in: zone)
    }

    /// A filter's `timeZone`, in which its days start.
    package mutating func zone(among zones: Zones) -> Zone? {
        spacelessWord("timeZone").map { validation.zone(typed: $0, "timeZone", among: zones) ?? .utc }
            ?? zones.desk
    }

    /// One end of a filter's span.
    package mutating func bound(_ name: String, in zone: Zone?, at now: Instant) -> FilterBound? {
        parsed(name) { text throws(DateFault) in try FilterBound(parsing: text, in: zone, at: now) }.value
    }

    mutating func rule(_ name: String) -> Patch<RecurrenceRule> {
        scalar(name) { value, fields in
            guard let text = value.string else { return fields.wrongType(name, "a string") }
            do throws(RuleFault) {
                return try RecurrenceRule(parsing: text)
            } catch {
                fields.reject(name, error == .tooLong ? .tooLong : .invalid, error.explanation)
                return nil
            }
        }
    }

    mutating func leadTime(_ name: String) -> Patch<LeadTime> {
        scalar(name) { value, fields in
            if let time = value.string.flatMap(LeadTime.init(_:)) { return time }
            fields.reject(
                name, value.string == nil ? .wrongType : .invalid, "must be \(LeadTime.expectation).",
                .expected("duration"))
            return nil
        }
    }

    mutating func leadTimes(_ name: String) -> Patch<[LeadTime]> {
        list(name, ofWhichEachIs: LeadTime.expectation, LeadTime.init(_:))
    }

    package mutating func day(_ name: String) -> Patch<Day> {
        scalar(name) { value, fields in
            if case .day(let day) = value.string.flatMap({ try? TypedDate(parsing: $0) }) { return day }
            fields.reject(name, .invalid, "must be a day like 2031-03-04, with no time.")
            return nil
        }
    }

    package mutating func days(_ name: String) -> Patch<[Day]> {
        list(name, ofWhichEachIs: "a day like 2031-03-04") { text in
            if case .day(let day) = try? TypedDate(parsing: text) { day } else { nil }
        }
    }

    private mutating func parsed<Value>(_ name: String, _ parse: (String) throws(DateFault) -> Value)
        -> Patch<Value>
    {
        scalar(name) { value, fields in
            if case .number = value { fields.reject(name, .wrongType, DateFault.bareNumber.explanation) }
            guard let text = value.string else { return fields.wrongType(name, "a date in a string") }
            do throws(DateFault) {
                return try parse(text)
            } catch {
                fields.validation.reject(fields.prefix + name, error)
                return nil
            }
        }
    }
}
