import Domain
import FrontdeskJSON
import FrontdeskUseCases
import FrontdeskWire

/// Something for every state that a list can show, at dates near the present.
struct SampleData {
    private typealias Form = [String: String]

    let context: UseCaseContext

    func load() async throws {
        let today = Day(context.clock.now)
        func time(in days: Int, hour: Int) -> String { (today.start + .hours(24 * days + hour)).description }

        // With the inbox for its default, the message is sent, and the sender has received nothing.
        let notices = Notices(
            through: nil, among: Channels(), writer: NoticeWriter(deskName: "", linkBase: nil, languages: []))
        let messages = Messages(
            context: UseCaseContext(store: context.store, clock: context.clock, ids: IDGenerator()) {
                [zones = context.zones] _ in Desk(zones: zones, notices: notices)
            })
        _ = try await messages.create(MessageInput(text: .value("A parcel is waiting at the front desk.")))
        _ = try await messages.create(
            MessageInput(text: .value("The lift is out of order on Friday."), state: "draft"))

        var tickets = ToDoInput(
            fields([
                "title": "Collect the tickets", "dueDate": time(in: 2, hour: 15),
                "locationName": "Royal Observatory",
                "address": "Blackheath Avenue, London",
            ]))
        tickets.coordinate = .value(CoordinateInput(latitude: .value(51.4769), longitude: .value(-0.0005)))
        let toDos: [Form] = [
            ["title": "Buy milk"], ["title": "Water the plants", "completed": "true"],
            [
                "title": "Renew the passport", "description": "Bring two photos and the old passport.",
                "dueDate": today.adding(days: 7).description,
            ],
        ]
        for input in toDos.map({ ToDoInput(fields($0)) }) + [tickets] {
            _ = try await ToDos(context: context, geocoder: nil).create(input)
        }

        for (title, days, hour, capacity, booked, isBookable) in [
            ("Welcome breakfast", -1, 9, 10, 2, true), ("Pottery class", 1, 10, 2, 2, true),
            ("Staff meeting", 2, 11, 8, 0, false),
            ("Morning yoga", 3, 8, 5, 1, true), ("City walk", 4, 14, 12, 0, true),
        ] {
            let form = [
                "title": title, "startDate": time(in: days, hour: hour),
                "endDate": time(in: days, hour: hour + 1),
                "capacity": "\(capacity)", "isBookable": "\(isBookable)",
            ]
            var input = EventInput(fields(form), takesParticipants: false)
            input.participants = (0..<booked).map { ParticipantInput(["name": .text("Guest \($0 + 1)")]) }
            _ = try await Events(context: context).create(input)
        }
    }

    /// What a guest's page can show: classes that repeat, a full one with a waitlist, and one that is cancelled.
    func loadClasses() async throws {
        var yoga = publicClass(
            "Evening yoga", in: 1, hour: 18, seats: 12, tag: "Yoga",
            "A slow class for all levels. Mats are provided.")
        yoga["repeat"] = "FREQ=DAILY;INTERVAL=3;COUNT=6"
        var drawing = publicClass(
            "Life drawing", in: 2, hour: 19, seats: 8, tag: "Art", "Bring paper and charcoal.")
        drawing["repeat"] = "FREQ=WEEKLY;COUNT=3"
        for series in [yoga, drawing] {
            _ = try await SeriesEditor(context: context).create(SeriesInput(fields(series)))
        }

        let events = Events(context: context)
        let pottery = publicClass(
            "Wheel throwing", in: 2, hour: 10, seats: 2, tag: "Art", "Two wheels, one teacher.")
        let full = try await events.create(EventInput(fields(pottery), takesParticipants: false))
        for (number, seats) in [(1, 2), (2, 1), (3, 2)] {
            let party = [
                "name": "Guest \(number)", "email": "guest\(number)@example.com", "seats": "\(seats)",
                "joinWaitlist": "true",
            ]
            _ = try await SelfService(context: context).book(
                .event(full.id), ParticipantInput(fromGuest: fields(party), isNew: true))
        }
        let park = publicClass(
            "Yoga in the park", in: 3, hour: 9, seats: 20, tag: "Yoga", "Meet at the gate.")
        let cancelled = try await events.create(EventInput(fields(park), takesParticipants: false))
        _ = try await events.cancel(cancelled.id, reason: "A storm is forecast.")
    }

    private func publicClass(
        _ title: String, in days: Int, hour: Int, seats: Int, tag: String, _ description: String
    ) -> Form {
        let zone = context.zones.desk ?? .utc
        let day = zone.localTime(at: context.clock.now).day.adding(days: days)
        return [
            "title": title, "description": description, "tags": tag, "startDate": "\(day) \(hour):00",
            "endDate": "\(day) \(hour + 1):15", "timeZone": zone.name, "locationName": "Studio 1",
            "address": "1 Quay Street",
            "capacity": "\(seats)", "maxPartySize": "2", "isPublic": "true", "hasWaitlist": "true",
            "remindBefore": "1d",
        ]
    }

    private func fields(_ form: Form) -> FieldReader {
        FieldReader(form.map { JSON.Member($0, .string($1)) })
    }
}
