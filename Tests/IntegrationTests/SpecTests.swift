import TestSupport
import Testing

struct SpecTests {
    @Test func theRouterAndTheSpecHaveTheSameOperations() async throws {
        let spec = String(decoding: try contents(of: projectFolder + "/openapi.yaml"), as: UTF8.self)
        var (path, operations) = ("", Set<String>())
        for line in spec.split(separator: "\n").drop(while: { $0 != "paths:" }).dropFirst().prefix(while: {
            $0.first?.isLetter == false
        }) {
            if let match = line.wholeMatch(of: /\ {2}(\/\S*):/) { path = String(match.1) }
            if let match = line.wholeMatch(of: /\ {4}(get|post|put|patch|delete):/) {
                operations.insert("\(match.1.uppercased()) \(path)")
            }
        }
        try await TestService.run(configure: { $0.isSandbox = true }) { desk throws in
            let index = try #require(try await desk.call("GET /").json["routes"]?.elements)
            let routes = Set(index.map { "\($0.at("method")) \($0.at("path"))" })
            #expect(routes.symmetricDifference(operations) == [] && routes.count > 40)
            #expect(try await desk.call("GET /openapi.yaml").body == spec)
        }
    }
}
