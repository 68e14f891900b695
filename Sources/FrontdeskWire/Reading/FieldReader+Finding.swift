import Domain
import FrontdeskJSON

extension FieldReader {
    package mutating func search(takesTags: Bool) -> Search {
        let typed = text("q").value
        let search = Search(text: validation.text(typed, "q", limit: 1000), tags: takesTags ? tags() : [])
        if search.wordCount > Search.wordLimit {
            reject("q", .tooLong, "has \(search.wordCount) words; the limit is \(Search.wordLimit).")
        }
        return search
    }

    package mutating func tags() -> [String] {
        let typed = texts("tag").value
        return validation.tags(typed, prefix + "tag")
    }

    /// In the order of `known`.
    package mutating func types(among known: [ResourceKind]) -> [ResourceKind] {
        let names = known.map(\.rawValue).joined(separator: ", ")
        let named = list("types", ofWhichEachIs: "one of \(names)") { text in
            known.first { $0.rawValue == text.lowercased() }
        }
        return known.filter((named.value ?? []).contains)
    }

    /// A key, with a minus before it for descending.
    package mutating func sort<Key>() -> Sort<Key>? {
        scalar("sort") { value, fields in
            guard let text = value.string,
                let key = Key.allCases.first(where: { NormalizedName($0.rawValue) == NormalizedName(text) })
            else {
                let names = Key.allCases.map(\.rawValue).joined(separator: ", ")
                fields.reject("sort", .invalid, "must be one of \(names), with a - before it for descending.")
                return nil
            }
            return Sort(key, isDescending: text.utf8.first == UInt8(ascii: "-"))
        }.value
    }

    /// Like `53.27,-9.05`.
    package mutating func place(_ name: String) -> Coordinate? {
        scalar(name) { value, fields in
            let numbers: [Double?] = (value.string ?? "").clipped.split(separator: ",").map {
                JSON.string(String($0).trimmed).double
            }
            if numbers.count == 2, let latitude = numbers[0], let longitude = numbers[1],
                let place = Coordinate(latitude: latitude, longitude: longitude)
            {
                return place
            }
            return fields.wrongType(
                name, "a latitude from -90 to 90, a comma, and a longitude from -180 to 180")
        }.value
    }

    /// Like `2km`.
    package mutating func meters(_ name: String) -> Double? {
        scalar(name) { value, fields in
            let text: String = (value.string ?? "").clipped.lowercased()
            let digits = text.prefix { $0.isNumber || $0 == "." }
            let units: [String: Double] = ["m": 1, "km": 1000, "mi": 1609.344]
            guard let number = Double(digits), !String(digits).couldGroupThousands,
                let unit = units[String(text[digits.endIndex...]).trimmed]
            else {
                return fields.wrongType(name, "a number and m, km or mi, like 2km")
            }
            return number * unit
        }.value
    }
}
