import Testing

@testable import FrontdeskAPI

struct QuotaTests {
    @Test func aPlaceIsFreeAgainOnceItIsLetGo() throws {
        let quota = Quota(limit: 2)
        var places = try [quota.take(), quota.take()]
        #expect(throws: Problem.self) { try quota.take() }

        places.removeLast()
        try places.append(quota.take())
        #expect(throws: Problem.self) { try quota.take() }
        extendLifetime(places)
    }
}
