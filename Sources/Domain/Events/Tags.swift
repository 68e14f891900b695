extension [String] {
    /// Whether a closure or a question that is for `tag` applies to what has these tags. With no tag it is for all.
    func covers(_ tag: String?) -> Bool {
        tag.map { tag in contains { $0.tagKey == tag.tagKey } } ?? true
    }
}
