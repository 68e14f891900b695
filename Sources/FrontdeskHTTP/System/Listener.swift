#if canImport(Glibc)
    import Glibc

    private let streamType = Int32(SOCK_STREAM.rawValue)
#else
    import Darwin

    private let streamType = SOCK_STREAM
#endif

/// Why the server could not listen, and what to do about it.
package struct ListenError: Error, CustomStringConvertible {
    package let description: String
}

/// A bound port, whose clients wait until a `Server` takes it over.
package struct Listener: Sendable {
    package let port: Int
    let sockets: [Socket]

    /// - Parameter host: `nil` for loopback: IPv4, and IPv6 where present.
    package init(host: String?, port: Int) throws(ListenError) {
        sockets = try Socket.listeners(host: host, port: port)
        self.port = sockets.first?.port ?? port
    }
}

extension Socket {
    fileprivate static func listeners(host: String?, port: Int) throws(ListenError) -> [Socket] {
        do throws(SystemError) {
            let first = try listener(host: host ?? "127.0.0.1", port: port)
            guard host == nil else { return [first] }
            do throws(SystemError) {
                return [first, try listener(host: "::1", port: first.port)]
            } catch {
                // Another program on the IPv6 port would get the clients that ask for `localhost`.
                guard error.isAddressInUse, port != 0 else { return [first] }
                first.release()
                throw error
            }
        } catch {
            let cure =
                error.isAddressInUse
                ? "Stop the program that uses it, or choose another with --port."
                : "Give --host an address of this machine, and --port one that this user may use."
            throw ListenError(
                description: "cannot listen on port \(port) of \(host ?? "localhost") (\(error)). \(cure)")
        }
    }

    fileprivate var port: Int {
        // The port lies at the same offset in both families.
        var address = sockaddr_in6()
        var length = socklen_t(MemoryLayout.size(ofValue: address))
        withUnsafeMutablePointer(to: &address) { address in
            address.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                _ = getsockname(descriptor, $0, &length)
            }
        }
        return Int(UInt16(bigEndian: address.sin6_port))
    }

    private static func listener(host: String, port: Int) throws(SystemError) -> Socket {
        var hints = addrinfo()
        hints.ai_socktype = streamType
        var found: UnsafeMutablePointer<addrinfo>?
        guard getaddrinfo(host, String(port), &hints, &found) == 0, let address = found?.pointee else {
            errno = EADDRNOTAVAIL
            throw SystemError("getaddrinfo")
        }
        defer { freeaddrinfo(found) }
        let listener = Socket(descriptor: socket(address.ai_family, streamType, 0))
        guard listener.descriptor >= 0 else { throw SystemError("socket") }
        _ = fcntl(listener.descriptor, F_SETFL, O_NONBLOCK)
        _ = fcntl(listener.descriptor, F_SETFD, FD_CLOEXEC)
        listener.set(SO_REUSEADDR, at: SOL_SOCKET, to: true)
        if address.ai_family == AF_INET6 { listener.set(IPV6_V6ONLY, at: Int32(IPPROTO_IPV6), to: false) }
        guard bind(listener.descriptor, address.ai_addr, address.ai_addrlen) == 0,
            listen(listener.descriptor, .max) == 0
        else {
            defer { listener.release() }
            throw SystemError("bind")
        }
        return listener
    }
}
