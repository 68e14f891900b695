/// What `q` and `tag` ask for. This is the rule: a store's index only narrows down what it is held to.
package struct Search: Sendable {
    package static let wordLimit: Int = 10

    /// Each of its words must start a word of the resource.
    package let text: FoldedText
    private let words: [[UInt8]]
    /// The resource must have them all.
    package let tagKeys: [String]

    package init(text: String? = nil, tags: [String] = []) {
        self.text = FoldedText(text.map { [$0] } ?? [])
        words = self.text.words
        tagKeys = tags.map(\.tagKey)
    }

    package var wordCount: Int { words.count }
    package var isEmpty: Bool { words.isEmpty && tagKeys.isEmpty }

    package func matches(_ resource: some Searchable) -> Bool {
        matches(resource.searchedTexts, tags: resource.tags)
    }

    package func matches(_ texts: @autoclosure () -> [String], tags: [String]) -> Bool {
        guard tagKeys.allSatisfy({ key in tags.contains { $0.tagKey.utf8.elementsEqual(key.utf8) } })
        else { return false }
        guard !words.isEmpty else { return true }
        return words.allSatisfy(FoldedText(texts()).hasWord)
    }
}

package protocol Searchable: Resource {
    /// With its tags.
    var searchedTexts: [String] { get }
    var tags: [String] { get }
    /// The time by which its kind is listed, unless a list asks for another order.
    var listedAt: Instant { get }
}

extension Searchable {
    package var listedAt: Instant { id.time }
}

extension Message: Searchable {
    package var searchedTexts: [String] { [envelope.title, text, envelope.to].compactMap(\.self) }
    package var tags: [String] { [] }
}

extension ToDo: Searchable {
    package var searchedTexts: [String] {
        [details.title, details.description, details.locationName, details.address].compactMap(\.self) + tags
    }
    package var tags: [String] { details.tags }
}

extension Event.Details {
    package var searchedTexts: [String] {
        [title, description, locationName, address].compactMap(\.self) + tags
    }
}

extension Event: Searchable {
    package var searchedTexts: [String] { details.searchedTexts }
    package var tags: [String] { details.tags }
    package var listedAt: Instant { details.startDate }
}

extension Participant: Searchable {
    package var searchedTexts: [String] { [details.name, details.email].compactMap(\.self) }
    package var tags: [String] { [] }
}
