/// Whatever reads as a form reads the same after being encoded again.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
    guard let pairs = try? URLEncoding.pairs(in: Array(UnsafeBufferPointer(start: start, count: count)))
    else { return 0 }
    let encoded = pairs.map {
        URLEncoding.encode($0.name) + ($0.value.map { "=" + URLEncoding.encode($0) } ?? "")
    }
    let again = try? URLEncoding.pairs(in: Array(encoded.joined(separator: "&").utf8))
    precondition(again?.elementsEqual(pairs, by: ==) == true)
    return 0
}
