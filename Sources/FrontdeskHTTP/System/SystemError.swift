#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// A system call that failed, with the `errno` that it left.
package struct SystemError: Error, CustomStringConvertible {
    let call: String
    let code: Int32

    package init(_ call: String) {
        self.code = errno
        self.call = call
    }

    package var description: String { "\(call): \(String(cString: strerror(code)))" }

    package var isNoSuchFile: Bool { code == ENOENT }
    var isAddressInUse: Bool { code == EADDRINUSE }
}
