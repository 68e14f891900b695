/// A month of one year. Unlike a `Day`, it may lie a little outside the years 0001 to 9999.
struct Month {
    let year: Int
    /// From 1 to 12.
    let number: Int
    /// The numbers of its days, as `Day` counts them.
    let days: Range<Int>

    init(year: Int, number: Int) {
        self.year = year
        self.number = number
        days = Day.number(year: year, month: number)..<Day.number(year: year, month: number + 1)
    }

    init(_ day: Day) { self.init(year: day.year, number: day.month) }

    var next: Month {
        number == 12 ? Month(year: year + 1, number: 1) : Month(year: year, number: number + 1)
    }
}
