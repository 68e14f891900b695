extension TestConnection {
    /// The next Server-Sent Event that has an id, by field.
    package func nextFrame() async throws -> [String: String] {
        while true {
            let lines = try await read(through: "\n\n").utf8.split(separator: UInt8(ascii: "\n")).map(
                Substring.init)
            let fields = lines.compactMap { $0.wholeMatch(of: /(?s)(id|event|data): (.*)/) }.map {
                (String($0.1), String($0.2))
            }
            if !fields.isEmpty { return Dictionary(uniqueKeysWithValues: fields) }
        }
    }

    package func nextEvent() async throws -> [String: String] {
        let frame = try await nextFrame()
        return frame["event"] == nil ? try await nextEvent() : frame
    }
}
