import Domain
import TestSupport
import Testing

struct FindingTests {
    @Test(arguments: [
        ("todos?q=1+2+3+4+5+6+7+8+9+10+11", "the limit is 10"), ("todos?sort=-title", "with a - before it"),
        ("todos?near=91,0", "a latitude"), ("todos?near=1,1&within=2", "m, km or mi"),
        ("todos?within=2km", "needed by within"),
        ("todos?near=1,1&sort=order", "cannot go with near"), ("todos?format=xls", "json, csv"),
        ("todos?sort=-order&cursor=order.0.0", "not from this list"), ("messages?tag=a", "not a known name"),
    ])
    func aFaultIsNamed(target: String, words: String) async throws {
        try await TestService.run { desk in
            let reply = try await desk.call("GET /\(target)")
            #expect(reply.problem == "400 invalid_query")
            #expect(reply["detail"].contains(words))
        }
    }

    @Test func messagesSortBothWaysAndToDosHaveADistance() async throws {
        try await TestService.run { desk in
            for text in ["a", "b"] { try await desk.call.create("/messages", "text=\(text)&state=draft") }
            for (query, texts) in [
                ("sort=createdAt", "ab"), ("sort=-createdAt", "ba"), ("notice=false", "ba"),
                ("notice=true", ""),
            ] {
                #expect(try await desk.call.all("/messages?limit=1&\(query)").each("text").joined() == texts)
            }
            try await desk.call.create(
                "/todos", #"{"title":"A","coordinate":{"latitude":0,"longitude":-179.995}}"#)
            #expect(
                try await desk.call("GET /todos?near=0,179.995&within=0.7mi")["0.distanceMeters"] == "1112")
            #expect(try await desk.call("GET /todos?near=0,179.995&within=1km").body == "[]")
        }
    }

    @Test func aSpreadsheetGetsAllRowsAndRunsNone() async throws {
        try await TestService.run { desk in
            for title in ["=1+1", "-2", "@a", "say \\\"hi\\\", all"] {
                try await desk.call.create("/todos", #"{"title":"\#(title)","order":-1}"#)
            }
            let text = try await desk.call.open("GET /todos?limit=1", headers: ["Accept": "text/csv"]).rest()
            #expect(
                text.matches(of: /(?m)^(".*"),false,,,false,.*,-1,/).map(\.1) == [
                    #""'=1+1""#, #""'-2""#, #""'@a""#, #""say ""hi"", all""#,
                ])
            #expect(text.hasSuffix("\r\n0\r\n\r\n"))
            #expect(try await desk.call("GET /events/\(ID.max)/participants?format=csv").status == 404)
        }
    }

    @Test func aFeedHasWhatIsAskedForAndIs304WhileItIsUnchanged() async throws {
        try await TestService.run { desk in
            for (path, fields) in [
                ("events", "title=Old&startDate=2031-02-01T10:00Z&capacity=1"),
                ("events", "title=Yoga&startDate=2031-02-03T10:00Z&capacity=1&tags=A"),
                ("todos", "title=Rent&dueDate=2031-03-09"),
                ("todos", "title=Done&dueDate=2031-03-09&completed=true"), ("todos", "title=Undated"),
            ] {
                try await desk.call.create("/\(path)", fields)
            }
            for (query, titles) in [
                ("", ["Yoga"]), ("types=event,todo", ["Yoga", "Rent"]), ("types=todo,event&tag=a", ["Yoga"]),
                ("types=todo", ["Rent"]),
            ] {
                #expect(
                    try await desk.call("GET /calendar.ics?\(query)").body.matches(of: /SUMMARY:(\w+)/).map {
                        String($0.1)
                    } == titles)
            }
            let tag = ["If-None-Match": try await desk.call("GET /calendar.ics").headers["etag"] ?? ""]
            desk.clock.freeze(at: .noon + .hours(1))
            #expect(try await desk.call("GET /calendar.ics", headers: tag).status == 304)
            try await desk.call("POST /events/\(desk.call("GET /events?q=yoga")["0.id"])/cancel")
            #expect(try await desk.call("GET /calendar.ics", headers: tag).body.contains("STATUS:CANCELLED"))
        }
    }
}
