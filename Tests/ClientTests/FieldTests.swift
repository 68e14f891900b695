import Domain
import Foundation
import Testing

@testable import FrontdeskClient

struct FieldTests {
    @Test func theClientKnowsEveryFieldOfTheServersTables() {
        func missing(_ table: (some FieldTable).Type, in details: some Editable) -> Set<String> {
            Set(table.fields.map(\.name.description)).subtracting(details.fields.map(\.name))
        }
        #expect(missing(Event.Details.self, in: Frontdesk.Event.Details(startDate: .now, capacity: 1)) == [])
        #expect(missing(Guest.Details.self, in: Frontdesk.Guest.Details(email: "a@example.com")) == [])
        #expect(missing(ToDo.Details.self, in: Frontdesk.ToDo.Details(title: "Milk")) == [])
        #expect(missing(Participant.Details.self, in: Frontdesk.Participant.Details(name: "Ada")) == [])
    }
}
