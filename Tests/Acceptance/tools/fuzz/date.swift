/// Whatever reads as a date is written as one that reads as the same instant.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
    let text = String(decoding: UnsafeBufferPointer(start: start, count: count), as: UTF8.self)
    guard let date = try? DateOrTime(parsing: text) else { return 0 }
    precondition(
        (try? DateOrTime(parsing: date.instant.text(keepingFraction: true)))?.instant == date.instant)
    return 0
}
