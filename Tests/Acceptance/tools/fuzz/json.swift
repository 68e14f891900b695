/// Whatever parses is written as JSON that parses and is written the same again.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
    guard let json = try? JSON(parsing: Array(UnsafeBufferPointer(start: start, count: count))) else {
        return 0
    }
    _ = json.double
    let written = JSONWriter.bytes(json.write)
    let again = try? JSON(parsing: written)
    precondition(again == json && again.map { JSONWriter.bytes($0.write) } == written)
    return 0
}
