/// Whatever reads as records reads as the same once each cell is written between quotes.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
    guard let rows = try? rows(in: Array(UnsafeBufferPointer(start: start, count: count))) else { return 0 }
    let quote = UInt8(ascii: "\"")
    let quoted = rows.flatMap { cells in
        cells.map { [quote] + $0.flatMap { $0 == quote ? [quote, quote] : [$0] } + [quote] }
            .joined(separator: [UInt8(ascii: ",")]) + [UInt8(ascii: "\n")]
    }
    precondition((try? Fuzz.rows(in: quoted)) == rows)
    return 0
}

private func rows(in bytes: [UInt8]) throws -> [[[UInt8]]] {
    var reader = CSVReader(bytes[...], delimiter: UInt8(ascii: ","))
    var rows: [[[UInt8]]] = []
    while let record = try reader.next() { rows.append(record.cells.map { Array($0.utf8) }) }
    return rows
}
