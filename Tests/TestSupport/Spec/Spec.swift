import FrontdeskJSON

/// An OpenAPI description, or a part of one, with references followed.
package struct Spec: Sendable {
    private let root: JSON
    package let json: JSON

    package init(yaml: String) throws {
        root = try YAMLReader.read(yaml)
        json = root
    }

    package init(path: String = projectFolder + "/openapi.yaml") throws {
        try self.init(yaml: text(of: path))
    }

    /// What stands beside a `$ref` wins over what it refers to.
    private init(_ json: JSON, in root: JSON) {
        self.root = root
        let target = json["$ref"]?.string?.split(separator: "/").dropFirst().reduce(root as JSON?) {
            $0?[String($1)]
        }
        self.json = target.map { .object((json.members ?? []) + ($0.members ?? [])) } ?? json
    }

    package subscript(name: String) -> Spec? { json[name].map { Spec($0, in: root) } }

    package var members: [String: Spec] {
        Dictionary(json.members?.map { ($0.name, Spec($0.value, in: root)) } ?? []) { first, _ in first }
    }

    package var elements: [Spec] { json.elements?.map { Spec($0, in: root) } ?? [] }
    package var isRequired: Bool { json["required"] == .bool(true) }

    /// By their method and path, like `GET /todos`.
    package var operations: [String: Spec] {
        Dictionary(
            uniqueKeysWithValues: (self["paths"]?.members ?? [:]).flatMap { path, item in
                item.members.map { ("\($0.uppercased()) \(path)", $1) }
            })
    }

    /// Of an operation, by their place and name, like `query limit`.
    package var parameters: [String: Spec] {
        Dictionary(
            uniqueKeysWithValues: (self["parameters"]?.elements ?? []).map {
                ("\($0.json.at("in")) \($0.json.at("name"))", $0)
            })
    }

    /// Of a response that is a problem: the words that its description has in backticks, less the
    /// names of fields and parameters.
    package var errorCodes: Set<String> {
        guard self["content"]?["application/problem+json"] != nil else { return [] }
        let words = json.at("description").matches(of: /`([a-z_]+)`/).map { String($0.1) }
        return Set(
            words.filter {
                $0.contains("_") || $0 == "unauthorized" || $0 == "forbidden" || $0 == "overloaded"
            })
    }

    // MARK: Schemas

    /// The schema and those that it is made of.
    private var parts: [Spec] {
        [self] + ["allOf", "anyOf", "oneOf"].flatMap { self[$0]?.elements ?? [] }.flatMap(\.parts)
    }

    /// All that the parts say under a keyword, such as `type` or `required`.
    package func values(of keyword: String) -> Set<String> {
        Set(parts.compactMap { $0.json[keyword] }.flatMap { $0.elements ?? [$0] }.map { $0.at("") })
    }

    package var properties: [String: Spec] {
        parts.reduce(into: [:]) { $0.merge($1["properties"]?.members ?? [:]) { first, _ in first } }
    }
}
