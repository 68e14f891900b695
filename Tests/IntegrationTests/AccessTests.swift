import Domain
import FrontdeskHTTP
import FrontdeskService
import FrontdeskTelemetry
import FrontdeskWaiting
import TestSupport
import Testing

struct AccessTests {
    @Test func theTokenGuardsAllButThePublicRoutes() async throws {
        try await TestService.run(configure: { $0.token = "s3cret" }) { desk throws in
            for path in ["/health", "/ready", "/openapi.yaml", "/page/staff/app.js"] {
                #expect(try await desk.call.as(nil)("GET \(path)").status == 200)
            }
            #expect(
                try await desk.call.as(nil)("GET /", headers: ["Accept": "text/html,*/*"]).headers[
                    "content-security-policy"] != nil)
            for line in [
                "GET /", "GET /todos", "GET /metrics", "GET /changes", "GET /nothing", "POST /health",
                "OPTIONS /todos",
            ] {
                #expect(try await desk.call.as(nil)(line).headers["www-authenticate"] == "Bearer")
            }
            for (value, status) in [
                ("bearer  s3cret", 201), ("Bearer s3cre", 401), ("Bearer s3crets3cret", 401),
                ("Basic s3cret", 401), ("Bearer", 401),
            ] {
                #expect(
                    try await desk.call.as(nil)("POST /todos", "title=A", headers: ["Authorization": value])
                        .status
                        == status)
            }
        }
    }

    @Test(arguments: [
        (["Host": "evil.example"], 403), (["Host": "localhost.evil.example"], 403),
        (["Host": "[::1]:80"], 200), (["Host": "127.0.0.2"], 200),
        (["Host": "desk.example"], 200), (["Origin": "null"], 403), (["Origin": "https://evil.example"], 403),
        (["Origin": "https://app.example"], 200),
        (["Origin": "https://desk.example"], 200),
        (["Host": "localhost:1", "Origin": "http://localhost:1"], 200),
        (["Host": "localhost:1", "Origin": "http://localhost:2"], 403),
    ])
    func aWebPageCannotReachTheServiceThroughTheBrowser(headers: [String: String], status: Int) async throws {
        try await TestService.run(configure: {
            ($0.corsOrigins, $0.publicURL) = (["https://app.example"], AbsoluteURL("https://desk.example"))
            $0.allowsAnyone = true
        }) { desk throws in
            #expect(try await desk.call("GET /todos", headers: headers).status == status)
        }
    }

    @Test func anAllowedOriginGetsItsPreflightAndCanReadErrors() async throws {
        try await TestService.run(configure: {
            ($0.corsOrigins, $0.token) = (["https://app.example"], "s3cret")
        }) { desk in
            let origin = ["Origin": "https://app.example"]
            let asking = [
                "Access-Control-Request-Method": "PATCH", "Access-Control-Request-Headers": "if-match",
            ]
            let preflight = try await desk.call("OPTIONS /todos/1", headers: origin.merging(asking) { $1 })
            #expect(
                preflight.status == 204 && preflight.headers["access-control-allow-headers"] == "if-match")
            let refusal = try await desk.call.as(nil)("POST /todos", "title=A", headers: origin)
            #expect(
                refusal.status == 401
                    && refusal.headers["access-control-allow-origin"] == "https://app.example")
            #expect(refusal.headers["access-control-expose-headers"]?.contains("ETag") == true)
        }
    }

    @Test(arguments: [("1048577", 413), ("many", 400)])
    func aRefusedBodyIsAnsweredWithItsRequestInMind(length: String, status: Int) async throws {
        try await TestService.run(configure: { $0.corsOrigins = ["*"] }) { desk in
            let headers = ["Origin": "https://app.example", "X-Request-Id": "mine", "Content-Length": length]
            let refusal = try await desk.call("POST /todos", headers: headers)
            #expect(refusal.status == status && refusal.headers["x-request-id"] == "mine")
            #expect(refusal.headers["access-control-allow-origin"] == "*")
        }
    }

    @Test func urlsFollowTheProxyOrThePublicURL() async throws {
        try await TestService.run(configure: { $0.allowsAnyone = true }) { desk in
            let reply = try await desk.call(
                "POST /todos", "title=A", headers: ["Host": "localhost", "X-Forwarded-Proto": "HTTPS, http"])
            #expect(reply["url"] == "https://localhost/todos/\(reply["id"])")
        }
        try await TestService.run(configure: {
            $0.publicURL = AbsoluteURL("https://example.com/desk/")
            $0.token = "s3cret"
        }) {
            desk throws in
            #expect(try await desk.call.create("/todos", "title=A").hasPrefix("/desk/todos/"))
            #expect(
                try await desk.call("POST /todos", "title=B")["url"].hasPrefix(
                    "https://example.com/desk/todos/"))
            #expect(
                try await desk.call("GET /todos?limit=1").nextPage?.hasPrefix("/desk/todos?limit=1&cursor=")
                    == true)
        }
    }

    @Test func eachRequestHasALineWithItsIdAndNoSecret() async throws {
        let (written, logged) = (Recorder<UInt8>(), Signal())
        let output = LogOutput {
            written.add(contentsOf: $0)
            logged.fire()
        }
        var configuration = Configuration()
        (configuration.store, configuration.token) = (.memory, "s3cret")
        try await TestService.run(configuration, log: Log(level: .info, format: .text, output: output)) {
            desk in
            let reply = try await desk.call(
                "GET /todos?token=s3cret",
                headers: ["Authorization": "Bearer s3cret", "X-Request-Id": "a b=c"])
            await logged.wait { !written.all.isEmpty }
            let line = String(decoding: written.all, as: UTF8.self)
            #expect(
                line.contains("id=\(reply.headers["x-request-id"] ?? "?") method=GET path=/todos status=400")
                    && !line.contains("s3cret"))
            #expect(
                try await desk.call("GET /health", headers: ["X-Request-Id": "mine-1"]).headers[
                    "x-request-id"] == "mine-1")
        }
    }
}
