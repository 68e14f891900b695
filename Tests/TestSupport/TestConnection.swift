import Foundation
import FrontdeskJSON
import Testing

/// A client's connection over loopback, byte by byte. It shares no code with the server.
///
/// `@unchecked Sendable` because its buffer is touched only on `queue`.
package final class TestConnection: @unchecked Sendable {
    package struct Closed: Error {}

    private let queue = DispatchQueue(label: "wire")
    private let descriptor: Int32
    private var buffer: [UInt8] = []

    package init(port: Int) throws {
        #if os(Linux)
            descriptor = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
        #else
            descriptor = socket(AF_INET, SOCK_STREAM, 0)
        #endif
        // A test that would hang fails instead.
        var patience = timeval(tv_sec: 60, tv_usec: 0)
        setsockopt(descriptor, SOL_SOCKET, SO_RCVTIMEO, &patience, socklen_t(MemoryLayout<timeval>.size))
        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_port = UInt16(port).bigEndian
        address.sin_addr.s_addr = inet_addr("127.0.0.1")
        let code = withUnsafeBytes(of: address) {
            connect(descriptor, $0.baseAddress?.assumingMemoryBound(to: sockaddr.self), socklen_t($0.count))
        }
        guard code == 0 else { throw Closed() }
    }

    deinit { close(descriptor) }

    package func send(_ text: String) async throws { try await send(Array(text.utf8)) }

    package func send(_ bytes: [UInt8]) async throws {
        try await blocking {
            guard sendto(self.descriptor, bytes, bytes.count, Int32(MSG_NOSIGNAL), nil, 0) == bytes.count
            else { throw Closed() }
        }
    }

    package func finishSending() { shutdown(descriptor, Int32(SHUT_WR)) }

    /// Reads a head, and as much body as it announces.
    package func reply(toHead: Bool = false) async throws -> Reply {
        let lines = try await read(through: "\r\n\r\n").components(separatedBy: "\r\n")
        let fields = lines.dropFirst().map { $0.split(separator: ":", maxSplits: 1) }.filter { $0.count == 2 }
        let headers = Dictionary(fields.map { ($0[0].lowercased(), String($0[1].dropFirst())) }) {
            "\($0), \($1)"
        }
        let length = toHead ? 0 : Int(headers["content-length"] ?? "") ?? 0
        let body = try await read { $0.count >= length ? length : nil }
        return Reply(status: try #require(Int(lines[0].dropFirst(9).prefix(3))), headers: headers, body: body)
    }

    package func read(through end: String) async throws -> String {
        try await read { $0.firstRange(of: Array(end.utf8))?.upperBound }
    }

    /// A chunked body, up to its last chunk.
    package func chunks() async throws -> String {
        var body = ""
        while let size = try await Int(read(through: "\r\n").dropLast(), radix: 16), size > 0 {
            body += try await read { $0.count >= size ? size : nil }
            _ = try await read(through: "\r\n")
        }
        return body
    }

    /// Whatever else comes before the server closes.
    package func rest() async throws -> String {
        try await blocking {
            while try self.fill() {}
            return String(decoding: exchange(&self.buffer, with: []), as: UTF8.self)
        }
    }

    private func read(length: @escaping @Sendable ([UInt8]) -> Int?) async throws -> String {
        try await blocking {
            while true {
                if let count = length(self.buffer) {
                    defer { self.buffer.removeFirst(count) }
                    return String(decoding: self.buffer[..<count], as: UTF8.self)
                }
                guard try self.fill() else { throw Closed() }
            }
        }
    }

    private func fill() throws -> Bool {
        var piece = [UInt8](repeating: 0, count: 64 << 10)
        var count: Int
        repeat { count = recv(descriptor, &piece, piece.count, 0) } while count < 0 && errno == EINTR
        guard count >= 0 else { throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
        buffer += piece[..<count]
        return count > 0
    }

    private func blocking<Value: Sendable>(_ body: @escaping @Sendable () throws -> Value) async throws
        -> Value
    {
        try await withCheckedThrowingContinuation { continuation in
            queue.async { continuation.resume(with: Result(catching: body)) }
        }
    }
}

package struct Reply: Sendable {
    package let status: Int
    /// By their names in lower case.
    package let headers: [String: String]
    package let body: String

    package var json: JSON { (try? JSON(body)) ?? .string(body) }
    package subscript(path: String) -> String { json.at(path) }

    /// Such as `404 not_found`.
    package var problem: String { "\(status) \(self["code"])" }

    /// Each as `field:code`.
    package var faults: [String] {
        (json["errors"]?.elements ?? []).map { "\($0.at("field")):\($0.at("code"))" }.sorted()
    }
}
