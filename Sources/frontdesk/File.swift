import FrontdeskHTTP

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// An open file, read and written with no buffer in between.
struct File: Sendable {
    static let standardInput = File(descriptor: STDIN_FILENO)
    static let standardOutput = File(descriptor: STDOUT_FILENO)
    static let standardError = File(descriptor: STDERR_FILENO)

    private let descriptor: Int32

    private init(descriptor: Int32) { self.descriptor = descriptor }

    /// It stays open until the process ends.
    init(reading path: String) throws(SystemError) {
        descriptor = open(path, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw SystemError("cannot read \(path)") }
    }

    /// In order.
    static func names(inFolder path: String) throws(SystemError) -> [String] {
        guard let folder = opendir(path) else { throw SystemError("cannot read \(path)") }
        defer { closedir(folder) }
        var names: [String] = []
        while let entry = readdir(folder) {
            names.append(
                withUnsafeBytes(of: &entry.pointee.d_name) {
                    String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self)
                })
        }
        return names.sorted()
    }

    static func isFolder(_ path: String) -> Bool {
        var status = stat()
        return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
    }

    var isTerminal: Bool { isatty(descriptor) == 1 }

    /// A shell makes the file of `> FILE` readable by all. Pipes and terminals are left as they are, and so is a
    /// file whose mode this user cannot change.
    func keepFromOtherUsers() {
        var status = stat()
        guard fstat(descriptor, &status) == 0, status.st_mode & S_IFMT == S_IFREG else { return }
        fchmod(descriptor, status.st_mode & S_IRWXU)
    }

    /// The next bytes, or none at the end.
    func nextBytes() throws(SystemError) -> [UInt8] {
        var bytes = [UInt8](repeating: 0, count: 64 << 10)
        let count = try retrying("cannot read the input", when: POLLIN) {
            read(descriptor, &bytes, bytes.count)
        }
        return Array(bytes[..<count])
    }

    /// All of a short file, which from a pipe may come in pieces. It stops once it has 64 KiB.
    func contents() throws(SystemError) -> [UInt8] {
        var bytes: [UInt8] = []
        while bytes.count < 64 << 10, case let more = try nextBytes(), !more.isEmpty { bytes += more }
        return bytes
    }

    func write(_ text: String) throws(SystemError) { try write(Array(text.utf8)) }

    func write(_ bytes: [UInt8]) throws(SystemError) {
        var rest = bytes[...]
        while !rest.isEmpty {
            let count = try retrying("cannot write the output", when: POLLOUT) {
                rest.withUnsafeBytes { put(descriptor, $0) }
            }
            rest.removeFirst(count)
        }
    }

    /// A parent process may have left the descriptor non-blocking.
    private func retrying(_ failure: String, when event: Int32, _ call: () -> Int) throws(SystemError) -> Int
    {
        while true {
            let count = call()
            if count >= 0 { return count }
            guard errno == EINTR || errno == EAGAIN else { throw SystemError(failure) }
            var readiness = pollfd(fd: descriptor, events: Int16(event), revents: 0)
            poll(&readiness, 1, -1)
        }
    }
}

/// The system's `write`, which `File.write` hides.
private func put(_ descriptor: Int32, _ bytes: UnsafeRawBufferPointer) -> Int {
    write(descriptor, bytes.baseAddress, bytes.count)
}
