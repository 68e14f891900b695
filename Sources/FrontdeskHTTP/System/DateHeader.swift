#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// The `Date` header's whole line, formatted once a second.
struct DateHeader {
    private var second: time_t = 0
    private var text = ""

    mutating func current() -> String {
        var now = time(nil)
        guard now != second else { return text }
        var parts = tm()
        gmtime_r(&now, &parts)
        second = now
        text = String(unsafeUninitializedCapacity: 48) { buffer in
            buffer.withMemoryRebound(to: CChar.self) { buffer in
                buffer.baseAddress.map {
                    strftime($0, buffer.count, "Date: %a, %d %b %Y %H:%M:%S GMT\r\n", &parts)
                }
                    ?? 0
            }
        }
        return text
    }
}
