import Domain
import FrontdeskHTTP
import TestSupport
import Testing

@testable import FrontdeskAPI

struct RateLimiterTests {
    let limiter = RateLimiter(RateLimiter.Rate(count: 1, per: .seconds(60)))

    func delay(_ address: String, after seconds: Int = 0) throws -> Duration? {
        limiter.delay(for: try #require(IPAddress(address)), at: .noon + .seconds(seconds))
    }

    @Test(arguments: [
        ("192.0.2.1", "::ffff:192.0.2.1", true), ("192.0.2.1", "192.0.2.2", false),
        ("2001:db8:0:1::1", "2001:db8:0:1:ffff::9", true), ("2001:db8:0:1::1", "2001:db8:0:2::1", false),
    ])
    func aClientIsAnAddressOrASubnet(first: String, second: String, isSame: Bool) throws {
        #expect(try delay(first) == nil)
        #expect(try delay(second, after: 20) == (isSame ? .seconds(40) : nil))
        #expect(try delay(first, after: 60) == nil)
    }

    @Test func itsMemoryIsBoundedAndWhoeverKeepsWritingIsRemembered() throws {
        #expect(try delay("192.0.2.1") == nil)
        for number in 0..<3 * RateLimiter.generationSize {
            _ = try delay("10.0.\(number / 256).\(number % 256)")
            if number.isMultiple(of: 5000) { #expect(try delay("192.0.2.1") != nil) }
        }
        #expect(limiter.clientCount <= 2 * RateLimiter.generationSize)
    }
}
