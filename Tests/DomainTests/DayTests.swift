import Domain
import TestSupport
import Testing

struct DayTests {
    @Test(arguments: [
        (0, "1970-01-01", Weekday.thursday), (-1, "1969-12-31", .wednesday), (22_342, "2031-03-04", .tuesday),
        (-719_162, "0001-01-01", .monday), (2_932_896, "9999-12-31", .friday),
    ])
    func aNumberNamesADay(number: Int, text: String, weekday: Weekday) {
        let day: Day = Day(number: number)
        #expect(day.description == text)
        #expect(day.number == number)
        #expect(day.weekday == weekday)
    }

    @Test func daysAreOrderedAsTheirNumbers() throws {
        var random: SeededRandom = SeededRandom(seed: 1)
        for _ in 0..<2000 {
            let (day, step): (Day, Int) = (
                Day(number: random.int(-700_000...2_900_000)), random.int(-400...400)
            )
            try #require(day.adding(days: step).number == day.number + step)
            try #require((day < day.adding(days: step)) == (step > 0))
        }
    }

    @Test(arguments: [(Int.min, Instant.earliest), (.max, .latest)])
    func daysStopAtTheEndsOfTheCalendar(far: Int, end: Instant) {
        #expect(Day(number: far) == Day(end))
        #expect(Day(end).adding(days: far) == Day(end))
    }

    @Test(arguments: ["2031-03-04", "1969-12-31"])
    func aLocalTimeKeepsItsDayAndTime(text: String) throws {
        let time: LocalTime = LocalTime(day: try Day(text), timeOfDay: .hours(18))
        #expect(time.description == text + "T18:00:00")
        #expect(time.day.description == text)
        #expect(time.timeOfDay == .hours(18))
    }

    @Test(arguments: [(Int64.min, "0001-01-01T00:00:00"), (.max, "9999-12-31T23:59:59")])
    func localTimesStopAtTheEndsOfTheCalendar(far: Int64, end: String) {
        #expect(LocalTime(milliseconds: far).description == end)
        #expect(LocalTime(day: Day(.noon), timeOfDay: .seconds(far)).description == end)
    }
}
