@usableFromInline package protocol JSONWritable {
    func write(to json: inout JSONWriter)
}

extension JSONWriter {
    @inlinable @inline(__always) package mutating func member(
        _ name: StaticString, _ value: (some JSONWritable)?
    ) {
        self.name(name)
        if let value { value.write(to: &self) } else { null() }
    }

    @inlinable @inline(__always) package mutating func member(_ name: StaticString, _ values: [String]) {
        self.name(name)
        strings(values)
    }

    @inlinable @inline(__always) package mutating func member(_ name: StaticString, _ value: String?) {
        self.name(name)
        if let value { string(value) } else { null() }
    }

    @inlinable @inline(__always) package mutating func member(_ name: StaticString, _ value: Int?) {
        self.name(name)
        if let value { number(value) } else { null() }
    }

    @inlinable @inline(__always) package mutating func member(_ name: StaticString, _ value: Bool) {
        self.name(name)
        bool(value)
    }

    @usableFromInline mutating func strings(_ values: [String]) { array(values) { $0.string($1) } }
}

extension String: JSONWritable {
    @usableFromInline package func write(to json: inout JSONWriter) { json.string(self) }
}

extension Double: JSONWritable {
    @usableFromInline package func write(to json: inout JSONWriter) {
        isFinite ? json.number(description) : json.null()
    }
}

extension Array: JSONWritable where Element: JSONWritable {
    @usableFromInline package func write(to json: inout JSONWriter) { json.array(self) { $1.write(to: &$0) } }
}

extension JSON: JSONWritable {
    package func write(to json: inout JSONWriter) {
        switch self {
        case .null: json.null()
        case .bool(let value): json.bool(value)
        case .number(let text): json.number(text)
        case .string(let text): json.string(text)
        case .array(let elements): elements.write(to: &json)
        case .object(let members):
            json.object { json in
                for member in members {
                    json.name(text: member.name)
                    member.value.write(to: &json)
                }
            }
        }
    }
}
