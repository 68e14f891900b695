import FrontdeskHTTP
import FrontdeskService
import TestSupport
import Testing

struct BodyLimitTests {
    let booking = "POST /public/events/next-available/bookings"

    func withOpenEvent(_ body: (_ staff: Client, _ guest: Client) async throws -> Void) async throws {
        try await TestService.run {
            $0.token = "s3cret"
            $0.hasPublicBooking = true
            $0.publicURL = AbsoluteURL("https://desk.example")
        } _: { desk in
            try await desk.call.create("/events", "startDate=2031-04-01T10:00Z&capacity=3&isPublic=true")
            try await body(desk.call, desk.call.as(nil))
        }
    }

    @Test func aMadeUpTokenIsRefusedBeforeItsBodyIsSent() async throws {
        try await TestService.run(on: .file) {
            $0.token = "s3cret"
        } _: { desk in
            let stranger = desk.call.as("fd_" + String(repeating: "0", count: 64))
            let reply = try await stranger(
                "POST /todos", headers: ["Content-Length": "1000000", "Expect": "100-continue"])
            #expect(reply.problem == "401 unauthorized")
        }
    }

    @Test(arguments: [
        "POST /public/events/next-available/bookings", "POST /public/unknown", "GET /health",
        "OPTIONS /todos",
    ])
    func withNoTokenNeededALargeBodyIsRefusedBeforeItIsSent(line: String) async throws {
        try await withOpenEvent { _, guest in
            for length in ["32769", "2000000"] {
                let headers = [
                    "Content-Length": length, "Expect": "100-continue",
                    "Origin": "http://localhost:\(guest.port)", "Access-Control-Request-Method": "POST",
                ]
                let reply = try await guest(line, headers: headers)
                #expect(reply.problem == "413 too_large")
                #expect(reply["detail"] == "The body is over the limit of 32 KiB.")
            }
        }
    }

    @Test(arguments: [(0, 201), (1, 413)])
    func aGuestsChunksCountTogether(excess: Int, status: Int) async throws {
        try await withOpenEvent { _, guest in
            let fields = #"{"name": "Ada", "email": "ada@example.com"}"#
            let chunks = [fields, String(repeating: " ", count: (32 << 10) - fields.count + excess), ""]
            let wire = try TestConnection(port: guest.port)
            try await wire.send(
                "\(booking) HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n"
                    + chunks.map { "\(String($0.count, radix: 16))\r\n\($0)\r\n" }.joined())
            #expect(try await wire.reply().status == status)
        }
    }

    @Test func staffMaySendAMebibyte() async throws {
        try await withOpenEvent { staff, _ throws in
            let fields = #"{"title": "A"}"#
            let body = fields + String(repeating: " ", count: (1 << 20) - fields.count)
            #expect(try await staff("POST /todos", body).status == 201)
            #expect(
                try await staff("POST /todos", body + " ")["detail"] == "The body is over the limit of 1 MiB."
            )
        }
    }

    @Test(arguments: [false, true]) func theLongestBookingFitsWithEveryCharacterEscaped(isJSON: Bool)
        async throws
    {
        func escaped(_ text: String) -> String {
            isJSON
                ? text.utf16.map { "\\u" + String(0x10000 + Int($0), radix: 16).dropFirst() }.joined()
                : text.utf8.map { "%" + String($0, radix: 16) }.joined()
        }
        let domain = String(repeating: String(repeating: "b", count: 61) + ".", count: 3) + "com"
        let fields = [
            "name": String(repeating: "🧘", count: 254),
            "email": String(repeating: "a", count: 64) + "@" + domain,
            "note": String(repeating: "🧘", count: 2000),
        ]
        let body =
            isJSON
            ? "{" + fields.map { #""\#($0)": "\#(escaped($1))""# }.joined(separator: ", ") + "}"
            : fields.map { "\($0)=\(escaped($1))" }.joined(separator: "&")
        try await withOpenEvent { _, guest in
            let reply = try await guest(booking, body)
            #expect(reply.status == 201, "\(reply.body)")
            #expect(reply["name"] == fields["name"])
        }
    }
}
