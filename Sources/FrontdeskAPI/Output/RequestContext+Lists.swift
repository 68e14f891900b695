import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskStorage
import FrontdeskUseCases
import FrontdeskWaiting
import FrontdeskWire

extension RequestContext {
    /// Pages longer than this are written away from the network loop.
    private static let shortPageLength: Int = 32
    /// A client that has stopped sending has most likely left, but may be listening, as `nc` does.
    private static let patienceAfterHangUp: Duration = .seconds(1)

    typealias Fetch<Item: Sendable> = @Sendable (PageRequest, ReadLimit) async throws -> Page<Item>

    func list<Item: WireResource>(_ paging: Paging, at now: Instant, fetch: @escaping Fetch<Item>)
        async throws -> Response
    {
        let rendering = rendering(at: now)
        return try await list(paging, as: CSV(of: Item.kind), fetch: fetch) {
            $1.write(to: &$0, from: rendering)
        }
    }

    func list<Item>(
        _ paging: Paging, as csv: @autoclosure () -> CSV?, fetch: @escaping Fetch<Item>,
        write: @escaping @Sendable (inout JSONWriter, Item) -> Void
    ) async throws -> Response {
        if paging.format == .csv
            || (paging.format == nil && request.accepts("text/csv") && !request.accepts("application/json")),
            let csv = csv()
        {
            return try await stream(csv, after: paging.page.after, fetch: fetch, write: write)
        }
        let limit = readLimit()
        var (response, next) = try await lane.pages.withPermit {
            let page = try await fetch(paging.page, limit)
            let render: @Sendable () -> Response = {
                .json(capacity: 768 * page.items.count) { $0.array(page.items, write) }
            }
            return (
                page.items.count > Self.shortPageLength
                    ? await Task(executorPreference: lane.renderer) { render() }.value : render(),
                page.next
            )
        }
        if let next {
            let kept = try queryPairs().filter { NormalizedName($0.name) != NormalizedName("cursor") }
            let query = (kept + [("cursor", Paging.text(for: next, order: paging.order))])
                .map { URLEncoding.encode($0.name) + ($0.value.map { "=" + URLEncoding.encode($0) } ?? "") }
            response.add(
                "Link", "<\(baseURL.path)\(request.path)?\(query.joined(separator: "&"))>; rel=\"next\"")
        }
        return response
    }

    /// Counts from now, so it covers the wait for a turn. Those ahead in the queue began earlier, and so end in time.
    func readLimit() -> ReadLimit {
        ReadLimit { [start = Uptime.now, timeout = limits.queryTimeout, hangUp] in
            let elapsed = Uptime.now - start
            return elapsed > timeout || hangUp.isClosed
                || (elapsed > Self.patienceAfterHangUp && hangUp.mark > 0)
        }
    }
}
