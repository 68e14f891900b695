import Domain
import TestSupport
import Testing

struct IdentityTests {
    @Test func idsRiseEvenWhenTheClockStandsOrStepsBack() throws {
        var last = ID.min
        for step in 0..<10_000 {
            let id = IDGenerator().id(at: step < 9000 ? .noon : .earliest, after: last)
            try #require(id > last && id.isVersion7)
            last = id
        }
    }

    @Test func anIDIsAVersion7UUIDInAnyLetterCase() {
        let id = IDGenerator { .max }.id(at: .noon, after: .min)
        #expect(id.description == "01c17454-5600-7000-bfff-ffffffffffff")
        #expect(ID(id.description.uppercased()) == id)
        #expect(ID("01c17470-4600-7000-bfff-fffffffffffg") == nil)
        #expect(ID("01c174704600-7000-bfff-ffffffffffff0") == nil)
    }
}
