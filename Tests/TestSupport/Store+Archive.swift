import Domain
import FrontdeskArchive
import FrontdeskStorage
import FrontdeskUseCases

extension Store {
    package func export() async throws -> String {
        let bytes = Recorder<UInt8>()
        try await Archive.export(self) { bytes.add(contentsOf: $0) }
        return String(decoding: bytes.all, as: UTF8.self)
    }

    /// Hands the text over in small pieces, so that lines straddle them.
    @discardableResult
    package func `import`(_ text: String) async throws -> Archive.Summary {
        let bytes = Array(text.utf8)
        let reads = Recorder<Void>()
        let source = try Archive.Source {
            defer { reads.add(()) }
            return Array(bytes.dropFirst(reads.all.count * 100).prefix(100))
        }
        return try await Archive.import(source, into: self, at: .noon)
    }
}
