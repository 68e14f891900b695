import Domain
import FrontdeskUseCases

extension SQLTransaction {
    /// A page of the rows of `list` that match. It reads the list in order for as long as matches come often, which
    /// suits a common word. Once they do not, it reads only what the index names, which suits a rare one.
    func page<Record: Searchable>(
        _ request: PageRequest, matching search: Search, cursor: (Record) -> Cursor,
        in list: (PageRequest, Candidates?) throws -> Page<Record>
    ) throws -> Page<Record> {
        guard !search.isEmpty else { return try list(request, nil) }
        var page: Page<Record> = Page()
        var room = Self.pageTextLimit
        var batch: PageRequest = PageRequest(limit: 32, after: request.after)
        var candidates: Candidates? = nil
        var hasAsked = false
        while connection.readLimit?.isReached() != true {
            let read = try list(batch, candidates)
            let countBefore = page.items.count
            for item in read.items where search.matches(item) {
                guard page.items.count < request.limit, room > 0 else {
                    page.next = page.items.last.map(cursor)
                    return page
                }
                page.items.append(item)
                room -= item.searchedTexts.reduce(0) { $0 + $1.utf8.count }
            }
            guard let next = read.next else { return page }
            var wanted: Int = request.limit + 1 - page.items.count
            if hasAsked {
                wanted = max(wanted, min(2 * batch.limit, 256))
            } else if 16 * (page.items.count - countBefore) < read.items.count {
                candidates = try self.candidates(of: Record.kind, for: search)
                hasAsked = true
            }
            // Most candidates match, so with them a short batch can be enough.
            batch = PageRequest(limit: candidates == nil ? max(wanted, 32) : wanted, after: next)
        }
        throw StoreError.tooSlow
    }

    private func candidates(of kind: ResourceKind, for search: Search) throws -> Candidates? {
        guard case let tokens = SearchTokens(for: search), !tokens.isEmpty, let index = SearchIndex.all[kind]
        else { return nil }
        let count: Int = try first(index.count(in: connection.dialect), [tokens.text]) { try $0.int("count") }
            .needed()
        return count <= Candidates.limit ? Candidates(index: index, tokens: tokens.text) : nil
    }
}
