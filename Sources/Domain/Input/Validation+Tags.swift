extension Validation {
    /// Of two that differ only in letter case, the first is kept.
    package mutating func tags(_ typed: [String]?, _ field: String) -> [String] {
        guard let typed, typed.count <= 20 else {
            if let typed { reject(field, .tooLong, "has \(typed.count) tags; the limit is 20.") }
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
    /// Equal for tags that match. Keys are stored, so a change needs a migration.
    package var tagKey: String { uppercased().lowercased() }
}
