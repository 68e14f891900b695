import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskService
import Testing

/// A request for each resource that sets every field to something other than its default.
package enum FullRequest {
    package static let message = """
        {"text":"Hello 👋","state":"sending","retry":true,"channel":"mail","to":"Ada@example.com","title":"Hi",\
        "priority":5,"sendAt":"2001-01-01T00:00:00Z"}
        """
    package static let token =
        #"{"name":"Cron","scopes":["calendar:read"],"expiresAt":"2099-01-01T00:00:00Z","feed":{"types":["event","todo"],"tag":"a,b"}}"#
    package static let settings = """
        {"deskName":"Luna","timeZone":"Europe/Berlin","keepGuests":"6mo","keepMessages":"90d",\
        "mail":{"host":"smtp.example.com","port":2525,"security":"none","user":"desk","password":"hunter2 x",\
        "from":"Luna <desk@example.com>","replyTo":"ask@example.com","perMinute":600},\
        "staffEmail":"staff@example.com","language":"de","intro":"Hello\\nall","accentColor":"#aa3366",\
        "links":[{"title":"Imprint","url":"https://example.com/imprint"}],"embedOrigins":["https://example.com"],\
        "questions":[{"name":"level","label":"Level","type":"choice","isRequired":true,"choices":["A"],"tag":"yoga"}]}
        """
    package static let questions =
        #"{"questions":[{"name":"level","label":"Level","type":"choice","choices":["A"]}]}"#
    /// The start of a WebP file, which is all that is checked.
    package static let logo = Array("RIFF0000WEBP<script>alert(1)</script>".utf8)
    package static let toDo = """
        {"title":"Fish","description":"Cod\\n","dueDate":"2031-03-09","locationName":"Market","address":"2 Quay Street",\
        "coordinate":{"latitude":-0.1,"longitude":9.25},"completed":true,"order":-2,"tags":["Food"],"isAllDay":true,\
        "timeZone":"Europe/Berlin","repeat":"weekly","repeatFrom":"completion","remindBefore":["1d","5m"],\
        "remindChannel":"mail","remindTo":"ada@example.com"}
        """
    package static let participant =
        #"{"name":"Émile","email":"Emile@Example.org","seats":2,"note":"Late\n","isCheckedIn":true,"language":"de","answers":{"level":"A"}}"#
    package static let guest =
        #"{"email":"Zoe@Example.org","name":"Zoë","phone":"+49 30 555-0142","language":"de","note":"Knee\n"}"#
    package static let waiting =
        participant.replacing("Emile@", with: "Emile2@").dropLast() + #","joinWaitlist":true}"#
    private static let shared = """
        "description":"Bring\\na mat","locationName":"Hall","address":"3 Quay Street","tags":["Calm","é b"],\
        "isPublic":true,"maxPartySize":4,"hasWaitlist":true,"opensBefore":"30d","closesBefore":"90m",\
        "cancelBefore":"12h","host":"Maya"
        """
    package static let closure =
        #"{"from":"2032-07-01","through":"2032-07-14","reason":"Summer","tag":"Calm"}"#

    package static let event = """
        {"title":"Yoga","startDate":"2032-01-01T09:00:00Z","endDate":"2032-01-01T10:00:00Z","capacity":3,\
        "isBookable":false,"timeZone":"Europe/Berlin","remindBefore":["2h"],\(shared),"participants":[\(participant)]}
        """
    package static let series = """
        {"title":"Choir","startDate":"2032-02-01T09:00:00Z","endDate":"2032-02-01T10:00:00Z","capacity":3,\
        "isBookable":false,"timeZone":"Europe/Berlin","remindBefore":["2h"],"repeat":"FREQ=DAILY;COUNT=3",\
        "except":["2032-02-02"],"isCourse":true,\(shared)}
        """
}

extension TestService {
    /// Makes resources that between them have a value in every field, and returns their paths by the
    /// name of their schema. The service must be configured `forFilling`.
    package func fill(failSends: (Bool) async throws -> Void) async throws -> [String: [String]] {
        var messages: [String] = []
        for fails in [true, false] {
            try await failSends(fails)
            let headers = ["Prefer": "wait=30", "Idempotency-Key": "\(fails)"]
            messages.append(
                try #require(
                    await call("POST /messages", FullRequest.message, headers: headers).headers["location"]))
        }
        let token = try await call("POST /tokens", FullRequest.token)
        try await call.as(token["secret"])("POST /todos/validate")
        try await call("PATCH /settings", FullRequest.questions)
        let event = try await call.create("/events", FullRequest.event)
        try await call("PATCH \(event)", "isBookable=true")
        let waiting = try await call.create("\(event)/participants", String(FullRequest.waiting))
        try await call("POST \(event)/cancel", "reason=Flood")
        messages.append(try await "/messages/" + call("GET /messages?cause=\(waiting.suffix(36))")["0.id"])
        let toDo = try await call.create("/todos", FullRequest.toDo)
        for isCompleted in [false, true] { try await call("PATCH \(toDo)", "completed=\(isCompleted)") }
        let next = try await "/todos/" + call("GET \(toDo)")["nextId"]
        let series = try await call.create("/series", FullRequest.series)
        let occurrence = try await "/events/" + call("GET /events?seriesId=\(series.suffix(36))")["0.id"]
        try await call("PATCH \(occurrence)", "title=Solo")
        let absent = try await call.create(
            "\(occurrence)/participants?walkIn=true&notify=false", "name=Bo&email=bo@example.com")

        let cancellation = try await call("POST \(absent)/cancel", "kind=late")
        let guest = try await call.create("/guests", FullRequest.guest)
        let closure = try await call.create("/closures", FullRequest.closure)
        let weekly = try await call.create(
            "/series",
            "startDate=2032-03-01T09:00&timeZone=UTC&repeat=FREQ=WEEKLY;COUNT=2&capacity=2&isPublic=true")
        let enrolment = try await call("POST \(weekly)/participants?notify=false", "name=Cy&count=1")
        return [
            "Message": messages, "ToDo": [toDo, next], "Event": [event, occurrence], "Series": [series],
            "Closure": [closure],
            "Token": ["/tokens/\(token["id"])"], "Guest": [guest],
            "Cancellation": ["/cancellations/\(cancellation["id"])"],
            "Participant": [
                "\(event)/participants/\(try await call("GET \(event)/participants")["0.id"])", waiting,
                "/events/\(enrolment["bookings.0.eventId"])/participants/\(enrolment["bookings.0.id"])",
            ],
        ]
    }
}

extension Configuration {
    package mutating func forFilling() {
        retryDelays = [.hours(1)]
        token = "s3cret"
        hasPublicBooking = true
        noticeChannel = "mail"
        publicURL = AbsoluteURL("https://desk.example")
    }
}
