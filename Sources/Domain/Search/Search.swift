/// What `q` and `tag` ask for.
package struct Search: Sendable {
    package static let wordLimit: Int = 10

    package private(set) var wordCount: Int = 0
    /// Whether the text is not blank and yet has no word, as an emoji has none.
    package private(set) var matchesNothing: Bool = false
    /// Whether it filters nothing out.
    package private(set) var isEmpty: Bool = true
    /// Each term of one of these must start a term of the resource. The groups of a telephone number give two: the
    /// resource may have them apart, or as one run of digits.
    private var readings: [SearchEntry] = []
    /// The words in scripts without spaces. Each must be somewhere in a term of the resource.
    private var fragments: [ArraySlice<UInt8>] = []

    package init(text: String? = nil, tags: [String] = []) {
        guard text != nil || !tags.isEmpty else { return }
        let folded = FoldedText(text.map { [$0] } ?? [])
        wordCount = folded.words.count
        matchesNothing = folded.words.isEmpty && text?.isBlank == false
        let words = folded.words.filter { !$0.isUnspaced }.map { folded.bytes[$0.range] }
        let joined = folded.spacedWordsWithNumbersJoined
        readings = (joined.count == words.count ? [words] : [words, joined]).map {
            SearchEntry($0 + tags.map(SearchEntry.term))
        }
        fragments = folded.words.filter(\.isUnspaced).map { folded.bytes[$0.range] }
        isEmpty = readings.allSatisfy(\.terms.isEmpty) && fragments.isEmpty && !matchesNothing
    }

    package func matches(_ resource: some Searchable) -> Bool {
        matches(resource.searchedTexts, tags: resource.tags)
    }

    package func matches(_ texts: [String], tags: [String]) -> Bool {
        guard !isEmpty, !matchesNothing else { return isEmpty }
        let terms = SearchEntry.terms(of: texts, tags: tags)
        return readings.contains {
            $0.terms.allSatisfy { start in terms.contains { $0.starts(with: start) } }
        }
            && fragments.allSatisfy { fragment in
                terms.contains { term in term.indices.contains { term[$0...].starts(with: fragment) } }
            }
    }

    /// The same rule for a database, unless it `matchesNothing`: a `SearchEntry`'s text must match a pattern of
    /// each group, with regard to case. Terms are sorted on both sides, so one pattern takes all of a reading.
    /// - Parameter wildcard: What stands for any run of characters. Nothing else in a pattern is special.
    package func patterns(wildcard: String) -> [[String]] {
        let groups =
            [readings.map { $0.text(separator: wildcard) }]
            + fragments.map { [String(decoding: $0, as: UTF8.self)] }
        return groups.filter { $0 != [""] }.map { $0.map { wildcard + $0 + wildcard } }
    }
}

package protocol Searchable: Resource {
    /// The texts in which `q` looks for words. The tags are among them.
    var searchedTexts: [String] { get }
    var tags: [String] { get }
}

extension Message: Searchable {
    /// A notice's text is left out, since it only repeats its template and its event.
    package var searchedTexts: [String] {
        [envelope.title, isNotice ? nil : text, envelope.to].compactMap(\.self)
    }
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
        [title, description, locationName, address, host].compactMap(\.self) + tags
    }
}

extension Event: Searchable {
    package var searchedTexts: [String] { details.searchedTexts }
    package var tags: [String] { details.tags }
}

extension Participant: Searchable {
    package var searchedTexts: [String] {
        [details.name, details.email, details.note].compactMap(\.self)
            + details.answers.compactMap(\.value.text)
    }

    package var tags: [String] { [] }
}

extension Guest: Searchable {
    package var searchedTexts: [String] {
        [details.name, details.email, details.phone, details.note].compactMap(\.self)
    }

    package var tags: [String] { [] }
}
