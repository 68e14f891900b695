#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// An IPv6 address, or an IPv4 one mapped into those.
package struct IPAddress: Hashable, Sendable {
    private static let mappedPrefix: UInt128 = 0xFFFF << 32

    private let bits: UInt128

    private init(bits: UInt128) { self.bits = bits }
    private init(_ address: in_addr) { bits = Self.mappedPrefix | UInt128(UInt32(bigEndian: address.s_addr)) }
    private init(_ address: in6_addr) {
        bits = withUnsafeBytes(of: address) { $0.reduce(0) { $0 << 8 | UInt128($1) } }
    }

    package init?(_ text: String) {
        var short = in_addr()
        var long = in6_addr()
        if inet_pton(AF_INET, text, &short) == 1 {
            self.init(short)
        } else if inet_pton(AF_INET6, text, &long) == 1 {
            self.init(long)
        } else {
            return nil
        }
    }

    init?(peerOf socket: Socket) {
        var address = sockaddr_in6()
        var length = socklen_t(MemoryLayout.size(ofValue: address))
        let result: Int32 = withUnsafeMutablePointer(to: &address) { address in
            address.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                getpeername(socket.descriptor, $0, &length)
            }
        }
        guard result == 0 else { return nil }
        if address.sin6_family == sa_family_t(AF_INET6) {
            self.init(address.sin6_addr)
        } else {
            self.init(withUnsafeBytes(of: address) { $0.loadUnaligned(as: sockaddr_in.self).sin_addr })
        }
    }

    /// What one subscriber has: an IPv4 address, or an IPv6 /64.
    package var network: IPAddress { keeping(96).bits == Self.mappedPrefix ? self : keeping(64) }

    func keeping(_ length: Int) -> IPAddress { IPAddress(bits: bits & ~(.max >> length)) }
}
