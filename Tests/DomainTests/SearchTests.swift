import Domain
import TestSupport
import Testing

struct SearchTests {
    @Test(arguments: [
        ("Café, Lange Straße", "CAFE strasse", true), ("Cafe\u{301}", "café", true),
        ("Strasse", "STRAẞE", true),
        ("Łódź, Søren, Nguyễn, Œuvre, İzmir", "lodz soren nguyen oeuvre izmir", true),
        ("ＡＢＣ１２", "abc12", true),
        ("ΟΔΟΣ Москва", "οδος моск", true), ("йод", "иод", false), ("हिन्दी", "हिन्", true), ("हिन्दी", "दी", false),
        ("東京都のホテル", "京都 ホテ", true), ("東京都", "東都", false), ("新しいiPhone15購入", "iphone 購入", true),
        ("서울역", "서울", true),
        ("ada.lovelace@example.com", "Lovelace@example", true), ("bookshelf", "shelf", false),
        ("Yoga\u{AD}kurs", "yogakurs", true),
        ("milk", "milk bread", false),
        ("milk", "\"milk\" -* ()", true), ("milk", "milk OR bread", false), ("room 101", "10", true),
        ("😀", "😀", true),
    ])
    func eachWordMustStartAWord(title: String, query: String, matches: Bool) {
        #expect(
            Search(text: query).matches(ToDo(metadata: metadata(1), details: ToDo.Details(title: title)))
                == matches)
    }
}
