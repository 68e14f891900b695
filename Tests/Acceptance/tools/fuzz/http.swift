/// The first byte picks where the rest is split. Whole or split, the parser must see the same.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
    let input = Array(UnsafeBufferPointer(start: start, count: count))
    guard let step = input.first.map({ Int($0) + 1 }) else { return 0 }
    let bytes = Array(input.dropFirst())
    let pieces = stride(from: 0, to: bytes.count, by: step).map { Array(bytes[$0...].prefix(step)) }
    precondition(transcript(of: [bytes]) == transcript(of: pieces))
    return 0
}

private func transcript(of pieces: [[UInt8]]) -> [[UInt8]] {
    let router = Router([(.get, "/todos/{id}")])
    var (parser, seen) = (RequestParser(), [[UInt8]]())
    do {
        for piece in pieces {
            parser.feed(piece)
            while let event = try parser.next(bodyLimit: { _ in 1 << 20 }) {
                guard case .request(let request) = event else { continue }
                _ = router.match(request.method, request.path)
                _ = request.headers["origin"].flatMap(AbsoluteURL.init)?.origin
                let head = [request.method.rawValue, request.path, request.query, request.host ?? ""]
                seen += head.map { Array($0.utf8) } + [request.body, [request.keepsAlive ? 1 : 0]]
            }
        }
    } catch {
        seen.append(Array(error.detail.utf8))
    }
    return seen
}
