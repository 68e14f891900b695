/// Whatever reads as an instant is written as a date that reads as the same.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
    let text = String(decoding: UnsafeBufferPointer(start: start, count: count), as: UTF8.self)
    guard let instant = try? TypedDate(parsing: text).instant(in: .utc) else { return 0 }
    precondition((try? TypedDate(parsing: instant.text(keepingFraction: true)).instant(in: nil)) == instant)
    return 0
}
