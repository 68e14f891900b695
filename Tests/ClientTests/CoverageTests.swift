import Foundation
import FrontdeskClient
import FrontdeskTesting
import TestSupport
import Testing

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// Holds what a `Tour` sends and reads to `openapi.yaml`.
struct CoverageTests {
    /// Operations that the client has no call for, on purpose.
    static let operationsLeftOut: Set<String> = []
    /// Says the same as another, or does nothing on its route.
    static let unusedParameters: Set<String> = [
        "GET /calendar.ics token", "POST /series notify", "DELETE /participants notify",
        "POST /guests notify", "DELETE /guests/{id} notify", "DELETE /cancellations/{id} notify",
    ]
    /// Those of lists, which `ListTests` covers for all; and the zone of days, where the client sends instants.
    static let sharedParameters: Set<String> = ["cursor", "format", "delimiter", "timeZone"]

    @Test func everyRouteAndParameterHasACall() async throws {
        let requests = Recorder<URLRequest>()
        var sandbox = try await FrontdeskSandbox(token: "secret", timeZone: "UTC", takesGuests: true)
        sandbox.transport = Relay { request, send in
            requests.add(request)
            return try await send()
        }
        try await Tour().run(sandbox)

        let operations = try Spec().operations
        var used: [String: Set<String>] = [:]
        for request in requests.all {
            let url = try #require(
                request.url.flatMap { URLComponents(url: $0, resolvingAgainstBaseURL: false) })
            let segments = "\(request.httpMethod ?? "") \(url.percentEncodedPath)".split(separator: "/")
            // A word sorts before a `{`, as it also wins in the router.
            let route = operations.keys.sorted().first {
                $0.split(separator: "/").elementsEqual(segments) { $0 == $1 || $0.hasPrefix("{") }
            }
            used[try #require(route, "\(segments)"), default: []].formUnion(
                url.queryItems?.map { String($0.name.prefix { $0 != "." }) } ?? [])
        }
        #expect(Set(operations.keys).subtracting(used.keys) == Self.operationsLeftOut)
        let unused = operations.flatMap { route, operation in
            operation.parameters.keys.filter { $0.hasPrefix("query ") }.map { String($0.dropFirst(6)) }
                .filter { used[route]?.contains($0) == false && !Self.sharedParameters.contains($0) }.map {
                    "\(route) \($0)"
                }
        }
        #expect(Set(unused) == Self.unusedParameters)
    }

    @Test func everyFieldOfAReplyHasAProperty() async throws {
        let values = try await Tour().run(
            FrontdeskSandbox(token: "secret", timeZone: "UTC", takesGuests: true))
        let renamed = ["isCompleted": "completed", "repeatRule": "repeat"]
        func names(in value: Any) -> [String] {
            Mirror(reflecting: value).children.flatMap { child in
                (child.label == "details" || child.value is Frontdesk.Event.Details)
                    ? names(in: child.value)
                    : [renamed[child.label ?? ""] ?? String(child.label?.trimmingPrefix("_") ?? "")]
            }
        }
        let operations = try Spec().operations
        for (route, value) in values {
            let schema = operations[route]?["responses"]?["200"]?["content"]?["application/json"]?["schema"]
            let fields = Set(try #require(schema?["items"] ?? schema).properties.keys.map { $0.lowercased() })
            // These follow from others.
            let missing = fields.subtracting(names(in: value).map { $0.lowercased() }).subtracting([
                "url", "view", "isallday", "localduedate", "localstartdate", "isselectable",
            ])
            #expect(fields.count > 2, "\(route)")
            #expect(missing == [], "\(route)")
        }
    }
}
