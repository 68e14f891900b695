import TestSupport

/// What a later `openapi.yaml` would break for a program written against an earlier one.
struct ContractChanges {
    private enum Direction {
        case request, reply
    }

    private(set) var breaks: [String] = []

    init(from old: Spec, to new: Spec) {
        compare(old.operations, new.operations, at: "") { changes, old, new, place in
            changes.compare(operation: old, new, at: place)
        }
    }

    private mutating func compare(operation old: Spec, _ new: Spec, at place: String) {
        func required(_ operation: Spec) -> Set<String> {
            Set(operation.parameters.filter(\.value.isRequired).keys)
                .union(operation["requestBody"]?.isRequired == true ? ["the body"] : [])
        }
        report(required(new).subtracting(required(old)), "became required", at: place)
        if old.json["security"] == .array([]), new.json["security"] != .array([]) {
            report(["the token"], "became required", at: place)
        }
        compare(old.parameters, new.parameters, .request, at: place)
        compare(
            old["requestBody"]?["content"]?.members, new["requestBody"]?["content"]?.members, .request,
            at: place)
        compare(old["responses"]?.members, new["responses"]?.members, at: place) { changes, old, new, place in
            changes.report(old.errorCodes.subtracting(new.errorCodes), "is gone", at: place)
            changes.compare(old["headers"]?.members, new["headers"]?.members, .reply, at: place)
            changes.compare(old["content"]?.members, new["content"]?.members, .reply, at: place)
        }
    }

    /// For parameters, headers and media types, which each hold a schema.
    private mutating func compare(
        _ old: [String: Spec]?, _ new: [String: Spec]?, _ direction: Direction, at place: String
    ) {
        compare(old, new, at: place) { changes, old, new, place in
            changes.compare(inner: ["schema", "x-data-schema"], of: old, new, direction, at: place)
        }
    }

    private mutating func compare(
        inner names: [String], of old: Spec, _ new: Spec, _ direction: Direction, at place: String
    ) {
        compare(old.members.filter { names.contains($0.key) }, new.members, at: place) {
            changes, old, new, _ in
            changes.compare(schema: old, new, direction, at: place)
        }
    }

    /// A request may come to take more, and a reply may gain fields. Nothing else may change.
    private mutating func compare(schema old: Spec, _ new: Spec, _ direction: Direction, at place: String) {
        if old["oneOf"] != nil {
            func choices(_ schema: Spec) -> [String: Spec] {
                Dictionary(
                    uniqueKeysWithValues: (schema["oneOf"]?.elements ?? []).map { ($0.json.at("$ref"), $0) })
            }
            return compare(choices(old), choices(new), at: place) { changes, old, new, place in
                changes.compare(schema: old, new, direction, at: place)
            }
        }
        for keyword in ["type", "format", "enum", "const", "pattern"] {
            let (before, after) = (old.values(of: keyword), new.values(of: keyword))
            let isWider = after.isEmpty || (!before.isEmpty && after.isSuperset(of: before))
            if before != after, direction == .reply || !isWider { report([keyword], "changed", at: place) }
        }
        if old.json["default"] != nil, old.json["default"] != new.json["default"] {
            report(["default"], "changed", at: place)
        }
        let (wasRequired, isRequired) = (old.values(of: "required"), new.values(of: "required"))
        switch direction {
        case .reply: report(wasRequired.subtracting(isRequired), "may be left out", at: place)
        case .request:
            report(isRequired.subtracting(wasRequired), "became required", at: place)
            for keyword in ["minimum", "minLength", "minItems", "maximum", "maxLength", "maxItems"] {
                guard let bound = new.json[keyword]?.double else { continue }
                let isKept = old.json[keyword]?.double.map {
                    keyword.hasPrefix("min") ? bound <= $0 : bound >= $0
                }
                if isKept != true { report([keyword], "became stricter", at: place) }
            }
        }
        compare(inner: ["items", "additionalProperties"], of: old, new, direction, at: place)
        compare(old.properties, new.properties, at: place) { changes, old, new, place in
            changes.compare(schema: old, new, direction, at: place)
        }
    }

    private mutating func compare(
        _ old: [String: Spec]?, _ new: [String: Spec]?, at place: String,
        kept: (inout Self, Spec, Spec, String) -> Void
    ) {
        for (name, before) in old ?? [:] {
            if let after = new?[name] {
                kept(&self, before, after, "\(place)\(name), ")
            } else {
                report([name], "is gone", at: place)
            }
        }
    }

    private mutating func report(_ names: Set<String>, _ change: String, at place: String) {
        breaks += names.map { "\(place)\($0) \(change)" }
    }
}
