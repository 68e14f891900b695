import Domain
import TestSupport
import Testing

/// Every route, against a table of who may call it.
struct ScopeTests {
    /// The scopes that some routes need besides their own.
    static let further = [
        "DELETE /participants": ["messages:write", "todos:write"],
        "DELETE /guests/{id}": ["messages:write", "todos:write"],
        "GET /guests/{id}/export": ["messages:read", "todos:read"],
        "POST /events/{id}/messages": ["messages:write"], "POST /series/{id}/messages": ["messages:write"],
    ]

    /// What `checkin:write` opens besides the routes of `events:read`. `DoorTests` checks how much it shows there.
    static let door = [
        "GET /events/{id}/participants", "GET /events/{id}/participants/{participantId}",
        "PATCH /events/{id}/participants/{participantId}",
        "POST /events/{id}/participants/{participantId}/cancel",
        "POST /events/{id}/participants/{participantId}/seat",
    ]

    static let routes: [String: [String]] = [
        "anyone": [
            "GET /health", "GET /ready", "GET /openapi.yaml", "GET /page/{file}", "GET /book",
            "GET /book/{secret}", "GET /public", "GET /public/events", "GET /public/events/{id}",
            "GET /public/events/next-available", "POST /public/events/{id}/bookings",
            "POST /public/events/next-available/bookings", "GET /public/bookings/{secret}",
            "PATCH /public/bookings/{secret}", "DELETE /public/bookings/{secret}",
            "GET /public/bookings/{secret}/calendar.ics", "GET /public/calendar.ics", "GET /public/logo",
            "POST /setup", "POST /public/bookings/{secret}/move", "POST /public/guests/link",
            "GET /public/guests/{secret}", "GET /book/me", "GET /book/me/{secret}",
            "GET /book/dates/{secret}",
            "GET /public/events/filters", "GET /public/series/{id}", "POST /public/series/{id}/bookings",
            "GET /public/enrolments/{secret}", "DELETE /public/enrolments/{secret}", "GET /public/closures",
        ],
        "any token": ["GET /", "GET /tokens/current", "GET /desk"],
        "messages:read": [
            "GET /messages", "GET /messages/{id}", "GET /messages/{id}/attempts", "GET /channels",
        ],
        "messages:write": [
            "POST /messages", "PATCH /messages/{id}", "DELETE /messages/{id}", "POST /messages/{id}/send",
            "POST /messages/{id}/cancel", "POST /messages/resend", "POST /channels/{name}/resume",
        ],
        "todos:read": ["GET /todos", "GET /todos/{id}"],
        "todos:write": [
            "POST /todos", "POST /todos/validate", "POST /todos/import", "PATCH /todos/{id}",
            "DELETE /todos/{id}", "DELETE /todos",
        ],
        "events:read": [
            "GET /events", "GET /events/{id}", "GET /events/next-available", "GET /series",
            "GET /series/{id}", "GET /events/filters", "GET /closures", "GET /closures/{id}",
            "GET /reports/attendance",
        ],
        "events:write": [
            "POST /events", "PATCH /events/{id}", "DELETE /events/{id}", "POST /events/{id}/cancel",
            "POST /events/{id}/preview", "POST /series/{id}/preview", "POST /series",
            "POST /series/validate", "PATCH /series/{id}", "DELETE /series/{id}", "POST /events/import",
            "POST /events/validate", "POST /closures", "POST /closures/preview", "PATCH /closures/{id}",
            "DELETE /closures/{id}",
        ],
        "participants:read": [
            "GET /guests", "GET /guests/{id}", "GET /guests/{id}/export", "GET /cancellations",
            "GET /cancellations/{id}", "GET /enrolments/{id}",
            "GET /participants", "GET /events/{id}/participants",
            "GET /events/{id}/participants/{participantId}",
        ],
        "participants:write": [
            "POST /guests", "POST /guests/import", "POST /series/{id}/participants",
            "DELETE /enrolments/{id}", "PATCH /guests/{id}", "DELETE /guests/{id}",
            "DELETE /cancellations/{id}",
            "POST /events/{id}/messages", "POST /series/{id}/messages",
            "POST /events/{id}/participants/{participantId}/cancel",
            "POST /events/{id}/participants/{participantId}/seat",
            "POST /events/{id}/participants/{participantId}/move",
            "POST /events/{id}/participants/{participantId}/resend",
            "DELETE /participants", "PATCH /events/{id}/participants/{participantId}",
            "POST /events/{id}/participants", "POST /events/next-available/participants",
            "DELETE /events/{id}/participants/{participantId}",
        ],
        "metrics:read": ["GET /metrics"], "calendar:read": ["GET /calendar.ics"],
        "messages:read, todos:read or events:read": ["GET /changes"],
        "owner": [
            "POST /tokens", "GET /tokens", "GET /tokens/{id}", "DELETE /tokens/{id}", "POST /_sandbox/reset",
            "PUT /_sandbox/clock", "GET /_sandbox/state", "GET /_sandbox/sender", "PUT /_sandbox/sender",
            "POST /_sandbox/sender/release", "POST /_sandbox/sender/fail", "GET /_sandbox/geocoder",
            "PUT /_sandbox/geocoder", "GET /_sandbox/network", "PUT /_sandbox/network",
            "POST /_sandbox/network/release", "GET /settings", "PATCH /settings", "POST /settings/mail/test",
            "PUT /settings/logo", "DELETE /settings/logo", "GET /backup", "GET /backup/status",
        ],
    ]

    let needs = Dictionary(uniqueKeysWithValues: routes.flatMap { need, lines in lines.map { ($0, need) } })

    func withSandbox(_ body: (Client) async throws -> Void) async throws {
        try await TestService.run(configure: {
            ($0.isSandbox, $0.token, $0.hasPublicBooking, $0.noticeChannel) = (true, "s3cret", true, "mail")
        }) {
            try await body($0.call)
        }
    }

    @Test func theTableHasEveryRoute() async throws {
        try await withSandbox { call throws in
            let index = try #require(try await call("GET /").json["routes"]?.elements)
            #expect(Set(index.map { "\($0.at("method")) \($0.at("path"))" }) == Set(needs.keys))
        }
    }

    @Test func theSpecSaysTheSame() throws {
        for (line, operation) in try Spec().operations {
            let need = try #require(needs[line])
            let scopes = ([need] + Self.further[line, default: []]).joined(separator: #"",""#)
            let door = Self.door.contains(line) ? #"{"token":["checkin:write"]},"# : ""
            let expected =
                need == "anyone"
                ? "[]" : need.contains(" ") ? "(absent)" : #"[{"token":["\#(scopes)"]},\#(door){}]"#
            #expect(operation.json.at("security") == expected, "\(line)")
        }
    }

    @Test(arguments: Scope.allCases.map(\.rawValue)) func aScopeOpensItsOwnRoutesAndNoOthers(scope: String)
        async throws
    {
        try await withSandbox { owner throws in
            let call = try await owner.issue(scope).call
            // A reset would delete the token.
            for (line, need) in needs
            where line != "POST /_sandbox/reset" || scope != "owner" {
                let isAllowed =
                    need.hasPrefix("any") || need.contains(scope)
                    || need.contains(scope.replacing("write", with: "read")) || scope == "owner"
                    || (scope == "checkin:write"
                        && (need.contains("events:read") || Self.door.contains(line)))
                let reply = try await call(line)
                if isAllowed, scope != "owner", let further = Self.further[line] {
                    #expect(reply["scope"] == further[0], "\(line)")
                    continue
                }
                guard !isAllowed else {
                    #expect(![401, 403].contains(reply.status), "\(line)")
                    continue
                }
                #expect(reply.problem == "403 insufficient_scope", "\(line)")
                #expect(need == "owner" || need.hasPrefix(reply["scope"]), "\(line)")
            }
        }
    }

    @Test func noTokenAnExpiredOneAndADeletedOneOpenOnlyWhatIsPublic() async throws {
        try await withSandbox { owner throws in
            let scopes = Scope.allCases.map(\.rawValue).joined(separator: ",")
            try await owner("PUT /_sandbox/clock", "now=2031-01-01T00:00:00Z")
            let (expired, deleted) = try await (
                owner.issue(scopes, "&expiresAt=2031-01-01T00:00:01Z"), owner.issue(scopes)
            )
            for call in [expired.call, deleted.call] {
                try #require(try await call("GET /todos").status == 200)
            }
            try await owner("PUT /_sandbox/clock", "now=2031-01-01T00:00:01Z")
            try await owner("DELETE \(deleted.path)")
            let madeUp = owner.as("fd_" + String(repeating: "0", count: 64))
            for call in [owner.as(nil), expired.call, deleted.call, madeUp] {
                for (line, need) in needs {
                    #expect(try await (call(line).status == 401) == (need != "anyone"), "\(line)")
                }
            }
        }
    }

    @Test func touchingPeopleNeedsTheirScope() async throws {
        try await withSandbox { owner throws in
            let (events, both) = try await (
                owner.issue("events:write").call, owner.issue("events:write,participants:write").call
            )
            try await owner("PATCH /settings", FullRequest.questions)
            #expect(try await events("POST /events", FullRequest.event)["scope"] == "participants:write")
            let path = try await both.create("/events", FullRequest.event)
            #expect(try await events("PATCH \(path)", "title=Moved").status == 200)
            #expect(try await events("DELETE \(path)?force=true")["scope"] == "participants:write")
            #expect(try await both("DELETE \(path)?force=true").status == 204)
        }
    }

    @Test func noticesAndLinksExistOnlyForWhoMayChangeBookings() async throws {
        try await withSandbox { owner throws in
            let (call, trusted) = try await (
                owner.issue("messages:write,participants:read").call,
                owner.issue("messages:read,participants:write").call
            )
            let line = "GET /changes?types=message,participant"
            let (stream, trustedStream) = try await (call.open(line), trusted.open(line))
            _ = try await (stream.reply(), trustedStream.reply())
            let seat = try await owner.create(
                owner.create("/events", "startDate=2099-01-01T00:00Z&capacity=1") + "/participants",
                "name=A&email=a@example.com")
            let (link, notice) = try await (trusted("GET \(seat)")["manageUrl"], trusted("GET /messages"))
            try #require(notice["0.text"].contains(link))
            #expect(try await trustedStream.nextEvent()["data"]?.contains(link) == true)

            #expect(try await call("GET \(seat)")["manageUrl"] == "null")
            #expect(try await call("GET /participants")["0.manageUrl"] == "null")
            for query in ["", "state=sent", "channel=mail", "to=a@example.com", "cause=\(seat.suffix(36))"] {
                #expect(try await call("GET /messages?\(query)").body == "[]", "\(query)")
            }
            for line in ["GET ", "PATCH ", "DELETE ", "GET /attempts", "POST /send", "POST /cancel"] {
                #expect(
                    try await call(line.replacing(" ", with: " /messages/\(notice["0.id"])")).status == 404,
                    "\(line)")
            }
            try await owner("DELETE /messages/\(notice["0.id"])")
            let plain = try await owner.create("/messages", "text=Last")
            #expect(try await stream.nextEvent()["data"]?.contains(#""manageUrl":null"#) == true)
            #expect(try await stream.nextEvent()["data"]?.contains(plain) == true)
        }
    }

    @Test func onlyATokenThatOpensNothingElseWorksInAURL() async throws {
        try await withSandbox { owner throws in
            func secret(_ scopes: String) async throws -> String {
                try await owner("POST /tokens", "name=A&scopes=\(scopes)")["secret"]
            }
            let (feed, wide, other) = try await (
                secret("calendar:read"), secret("calendar:read,todos:read"), secret("todos:read")
            )
            for (target, status) in [
                ("calendar.ics?token=\(feed)", 200), ("calendar.ics?token=\(wide)", 403),
                ("calendar.ics?token=\(other)", 403),
                ("calendar.ics?token=s3cret", 401), ("todos?token=\(other)", 401),
            ] {
                #expect(try await owner.as(nil)("GET /\(target)").status == status, "\(target)")
            }
        }
    }

    @Test func remindersNeedTheScopeThatSends() async throws {
        try await withSandbox { owner throws in
            let (toDos, both) = try await (
                owner.issue("todos:write").call, owner.issue("todos:write,messages:write").call
            )
            let body = "title=Rent&dueDate=2099-01-01&remindBefore=1d"
            let (plain, reminding) = try await (
                toDos.create("/todos", "title=Milk"), both.create("/todos", body)
            )
            for (line, body) in [
                ("POST /todos", body), ("PATCH \(plain)", body), ("PATCH \(reminding)", "title=Spam"),
                ("PATCH \(reminding)", "remindTo=a@example.com"), ("PATCH \(reminding)", "remindBefore="),
            ] {
                #expect(try await toDos(line, body)["scope"] == "messages:write", "\(line) \(body)")
            }
            let echo = try await toDos("GET \(reminding)").body.replacing(
                #""completed":false"#, with: #""completed":true"#)
            #expect(try await toDos("PATCH \(reminding)", echo)["completed"] == "true")
        }
    }

    @Test func theEventsScopeShowsCountsButNoPerson() async throws {
        try await withSandbox { owner throws in
            let call = try await owner.issue("events:write").call
            try await owner("PATCH /settings", FullRequest.questions)
            let stream = try await call.open("GET /changes")
            _ = try await stream.reply()
            let path = try await owner.create("/events", FullRequest.event)
            let seat = try await owner("GET \(path)/participants")["0.id"]
            var shown = [try await stream.nextEvent()["data"] ?? ""]
            for (line, body) in [
                ("GET /events", ""), ("GET \(path)", ""), ("PATCH \(path)", "capacity=0"),
                ("DELETE \(path)", ""),
            ] {
                shown.append(try await call(line, body).body)
            }
            #expect(shown.allSatisfy { $0.contains(/"participantCount":2|the 2 booked|\(2\)/) })
            #expect(!shown.joined().contains(/mile|Example/) && !shown.joined().contains(seat))
        }
    }

    @Test func aRefusalDoesNotTellWhetherSomethingExistsOrHasChanged() async throws {
        try await withSandbox { owner throws in
            let call = try await owner.issue("events:write").call
            let toDo = try await owner("POST /todos", "title=Hidden")
            let tag = ["If-None-Match": toDo.headers["etag"] ?? ""]
            let (known, unknown) = try await (
                call("GET /todos/\(toDo["id"])", headers: tag), call("GET /todos/\(ID.max)")
            )
            #expect(known.body == unknown.body)
            #expect(known.headers["etag"] == nil)
        }
    }
}
