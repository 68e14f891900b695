import CFrontdeskSystem

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// A socket that never blocks. Whoever owns it closes it.
struct Socket {
    enum IOResult {
        case bytes(Int)
        case wouldBlock
        /// The peer has finished sending, but may still be reading.
        case ended
        case failed
    }

    enum Arrival {
        case client(Socket)
        case nobody
        /// Out of descriptors or memory.
        case noRoom
    }

    let descriptor: Int32

    func accept() -> Arrival {
        let client = frontdesk_accept(descriptor)
        guard client >= 0 else {
            return [EMFILE, ENFILE, ENOBUFS, ENOMEM].contains(errno) ? .noRoom : .nobody
        }
        let socket = Socket(descriptor: client)
        socket.set(TCP_NODELAY, at: Int32(IPPROTO_TCP), to: true)
        return .client(socket)
    }

    func receive(into buffer: UnsafeMutableBufferPointer<UInt8>) -> IOResult {
        result(recv(descriptor, buffer.baseAddress, buffer.count, 0))
    }

    func send(_ bytes: UnsafeBufferPointer<UInt8>) -> IOResult {
        result(sendto(descriptor, bytes.baseAddress, bytes.count, Int32(MSG_NOSIGNAL), nil, 0))
    }

    func finishSending() { shutdown(descriptor, Int32(SHUT_WR)) }

    /// Closing is not enough while a child process, between its fork and its exec, shares the socket.
    func stopListening() { shutdown(descriptor, Int32(SHUT_RD)) }

    func release() { close(descriptor) }

    func set(_ option: Int32, at level: Int32, to isOn: Bool) {
        var value: Int32 = isOn ? 1 : 0
        setsockopt(descriptor, level, option, &value, socklen_t(MemoryLayout<Int32>.size))
    }

    private func result(_ count: Int) -> IOResult {
        if count >= 0 { return count == 0 ? .ended : .bytes(count) }
        return errno == EAGAIN || errno == EINTR ? .wouldBlock : .failed
    }
}
