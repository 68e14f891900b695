/// A text, a query, and whether the query finds the text.
package struct SearchExample: Sendable {
    package let text: String
    package let query: String
    package let isFound: Bool

    package static let all: [SearchExample] =
        found.map { SearchExample(text: $0, query: $1, isFound: true) }
        + missed.map { SearchExample(text: $0, query: $1, isFound: false) }

    private static let found: [(String, String)] = [
        ("Café, Lange Straße", "CAFE strasse"), ("Strasse", "STRAẞE"), ("ＡＢＣ１２", "abc12"),
        ("Łódź, Søren, Nguyễn, Œuvre, İzmir", "lodz soren nguyen oeuvre izmir"),
        ("Cafe\u{301}", "café"), ("Café", "cafe\u{301}"), ("Yoga\u{AD}kurs", "yogakurs"),
        ("Müller", "mueller"), ("Müller", "muller"), ("Müller", "MÜLL"), ("Mu\u{308}ller", "mueller"),
        ("Søren Århus", "soeren aarhus"), ("Hans-Jürgen", "hansjuergen"),
        ("O'Neill", "oneill"), ("O’Neill", "o'neill"), ("O'Neill", "neill"),
        ("Anne-Sophie", "annesophie"), ("Anne-Sophie", "sophie anne"), ("COVID-19", "covid19"),
        ("030 555-0142", "0305550142"), ("030 555-0142", "0142"), ("030 555-0142", "030 555 0142"),
        ("Tel. (030) 555 01 42", "5550142"), ("0305550142", "030 555-0142"),
        ("Ada 0305550142", "ada 030/555"), ("101 and 2031", "101 2031"), ("room 101", "10"), ("٠٣٠", "030"),
        ("Γιώργος", "ΓΙΩΡΓΟΣ"), ("ΟΔΟΣ Москва", "οδος моск"), ("Пётр", "петр"), ("Петр", "пётр"),
        ("и\u{306}од", "йод"), ("أحمد", "احمد"), ("مُحَمَّد", "محمد"), ("فاطمة", "فاطمه"), ("שָׁלוֹם", "שלום"),
        ("हिन्दी", "हिन्"), ("ชั้นเรียนโยคะตอนเช้า", "โยคะ"), ("김민수", "민수"), ("서울역", "서울"),
        ("\u{1106}\u{1175}\u{11AB}\u{1109}\u{116E}", "민수"), ("か\u{3099}っこう", "がっこう"),
        ("東京都のホテル", "ホテ 京都"), ("新しいiPhone15購入", "iphone 購入"),
        ("ada.lovelace@example.com", "Lovelace@example"), ("milk", "\"milk\" -* () %_ [\\"),
        ("Ann and Anna", "anna ann a"), ("Yoga", "🧘 yoga"), ("Yoga", " "),
    ]

    private static let missed: [(String, String)] = [
        ("bookshelf", "shelf"), ("milk", "milk bread"), ("milk", "milk OR bread"), ("milk", "m_lk"),
        ("Anne Sophie", "annesophie"), ("Anne - Sophie", "annesophie"), ("Muller", "mueller"),
        ("Samuel", "samul"), ("for 1-2 people", "12"), ("room 101", "01"), ("5550142, 0305550", "55501420"),
        ("йод", "иод"), ("мои\u{306}", "мои"), ("हिन्दी", "दी"), ("東京都", "東都"), ("がっこう", "かっこう"),
        ("\u{1106}\u{1175}\u{11AB}", "미"), ("Yoga", "🧘"), ("Yoga", "*"), ("Yoga", "%"), ("Yoga", "\u{301}"),
    ]
}
