import Foundation
import FrontdeskStorage
import TestSupport
import Testing

/// The real executable, which `swift test` builds next to the tests.
private struct Binary {
    private final class Marker {}

    let process = Process()
    let output = Pipe()

    init(_ arguments: String..., in folder: String, writingTo file: FileHandle? = nil) throws {
        let bundle = Bundle(for: Marker.self).bundleURL
        let products = bundle.pathExtension == "xctest" ? bundle.deletingLastPathComponent() : bundle
        process.executableURL = products.appendingPathComponent("frontdesk")
        (process.arguments, process.currentDirectoryURL) = (arguments, URL(fileURLWithPath: folder))
        process.environment = ProcessInfo.processInfo.environment.filter { !$0.key.hasPrefix("FRONTDESK_") }
        process.standardOutput = file ?? output
        process.standardError = output
        try process.run()
    }

    func client() throws -> Client {
        let line = String(decoding: output.fileHandleForReading.availableData, as: UTF8.self)
        return Client(
            port: try #require(
                line.firstMatch(of: /^listening on http:\/\/127.0.0.1:(\d+)\n/).flatMap { Int($0.1) },
                "\(line)"))
    }

    func end(with signal: Int32? = nil) -> (status: Int32, output: String) {
        if let signal { kill(process.processIdentifier, signal) }
        let text = String(decoding: output.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
        process.waitUntilExit()
        return (process.terminationStatus, text)
    }
}

/// Shown by its cause, since its text may be a megabyte.
struct ImportSample: CustomTestStringConvertible {
    let text: String
    let cause: String

    var testDescription: String { cause }
}

@Suite(.serialized) struct BinaryTests {
    @Test(arguments: [SIGTERM, SIGINT, SIGKILL]) func whatWasAnsweredIsThereAfterARestart(signal: Int32)
        async throws
    {
        try await withFolder { folder in
            let first = try Binary("--port", "0", in: folder)
            let created = try? await first.client()("POST /todos", "title=Milk")
            #expect(first.end(with: signal).status == (signal == SIGKILL ? SIGKILL : 0))
            #expect(created?.status == 201)

            let second = try Binary("serve", "--port=0", in: folder)
            defer { _ = second.end(with: SIGTERM) }
            let call = try second.client()
            #expect(try await call.all("/todos").each("title") == ["Milk"])
            #expect(try Binary("healthcheck", "--port", "\(call.port)", in: folder).end().status == 0)
        }
    }

    @Test(
        arguments: [
            ("[\n{}\n]", "JSON array"),
            ("[" + String(repeating: "{},", count: 400_000) + "{}]", "JSON array"),
            (#"{"format":"frontdesk","version":1}\#r{"type":"end","count":0}\#r"#, "end in CR"),
            ("{\n  \"format\": \"frontdesk\"\n}", "one line"),
            (#"{"format":"frontdesk","version":1}\#n{"type":"todo"}"#, "line 2"),
        ].map(ImportSample.init))
    func aRefusedImportNamesItsCauseAndLeavesNoStore(sample: ImportSample) async throws {
        try await withFolder { folder in
            try sample.text.write(toFile: folder + "/export", atomically: false, encoding: .utf8)
            let (status, output) = try Binary("import", "export", in: folder).end()
            #expect(status == 1)
            #expect(output.contains(sample.cause))
            #expect(try FileManager.default.contentsOfDirectory(atPath: folder) == ["export"])
        }
    }

    @Test func anExportIsReadableByItsOwnerOnly() async throws {
        try await withFolder { folder in
            try await SQLStore.Location.file(path: folder + "/frontdesk.db").withStore { _ in }
            let path = folder + "/export"
            try #require(
                FileManager.default.createFile(
                    atPath: path, contents: nil, attributes: [.posixPermissions: 0o644]))
            #expect(
                try Binary("export", in: folder, writingTo: FileHandle(forWritingAtPath: path)).end().status
                    == 0)
            #expect(
                try FileManager.default.attributesOfItem(atPath: path)[.posixPermissions] as? Int == 0o600)
        }
    }

    @Test func aBadOptionExitsWith2AndAFailedCommandWith1() async throws {
        try await withFolder { folder in
            #expect(try Binary("--prot", "1", in: folder).end().status == 2)
            let (status, output) = try Binary("export", in: folder).end()
            #expect(status == 1 && output.contains("no such store"))
            #expect(try FileManager.default.contentsOfDirectory(atPath: folder).isEmpty)
            #expect(try Binary("--version", in: folder).end().output.hasPrefix("frontdesk 0."))
        }
    }
}
