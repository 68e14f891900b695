import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskLanguages
import FrontdeskSheets
import FrontdeskUseCases
import FrontdeskWire

extension Routes {
    private static let sheetWords: SheetWords = SheetWords(Language.builtIn)

    package mutating func add(_ imports: Imports) {
        add(imports, of: .events, at: "/events/import", needs: .writeEvents)
        add(imports, of: .guests, at: "/guests/import", needs: .writeParticipants)
        add(imports, of: .toDos, at: "/todos/import", needs: .writeToDos)
    }

    private mutating func add(_ imports: Imports, of kind: SheetKind, at path: String, needs scope: Scope) {
        add(.post, path, needs: .scope(scope), query: { ($0.isTrue("dryRun"), $0.sheetOptions(for: kind)) }) {
            context, query in
            let (isDryRun, options) = query

            return try await context.limits.largeWrites.withPermit {
                let sheet = try context.sheet(of: kind, options, words: Self.sheetWords)
                let known = try await imports.add(sheet.rows, isDryRun: isDryRun, until: context.readLimit())
                return sheet.response(skipping: known, zones: context.zones)
            }
        }
    }
}

extension RequestContext {
    fileprivate func sheet(of kind: SheetKind, _ options: SheetImport.Options, words: SheetWords) throws
        -> SheetImport
    {
        guard request.headers["content-type"]?.lowercased().hasPrefix("multipart/") != true else {
            throw Problem.badRequest(
                "Multipart forms are not read. Send the file as the body, with curl's --data-binary.")
        }
        let sheet = try SheetImport(
            request.body, of: kind, options,
            in: SheetImport.Surroundings(
                words: words, zones: zones, channels: desk.notices.channels.kinds, now: clock.now))
        guard sheet.validation.errors.isEmpty else {
            throw Problem(.validationFailed, errors: sheet.validation.errors).adding([
                .init("columns", sheet.columnsAsJSON)
            ])
        }
        for row in sheet.rows {
            if case .toDo(let details) = row.content, details.changesWhatIsSent(from: nil) {
                try caller.require(.scope(.writeMessages))
            }
        }
        return sheet
    }
}

extension FieldReader {
    fileprivate mutating func sheetOptions(for kind: SheetKind) -> SheetImport.Options {
        var options = SheetImport.Options()
        options.dateOrder = choice("dateOrder")
        options.timeZone = spacelessWord("timeZone")
        if text("column") != .absent {
            reject("column", .invalid, "needs a header, like column.Teacher=host.")
        }
        for member in flattenedMembers(of: "column") {
            let typed = member.value.string?.trimmed ?? ""
            let field = kind.fieldNames.first { NormalizedName($0) == NormalizedName(typed) }
            if field == nil, !typed.isEmpty {
                reject(
                    "column.\(member.name.cut(to: 64))", .invalid,
                    "must be empty, or one of \(kind.fieldNames.joined(separator: ", ")).")
            }
            options.choices.append((member.name.trimmed, field))
        }
        return options
    }
}

extension SheetImport {
    private static let shownRowCount: Int = 10

    fileprivate var columnsAsJSON: JSON {
        .array(
            columns.map {
                .object([
                    .init("header", .string($0.header)), .init("field", $0.field.map(JSON.string) ?? .null),
                ])
            })
    }

    fileprivate func response(skipping known: [SkippedRow], zones: Zones) -> Response {
        .json { json in
            json.object { json in
                json.member("createdCount", rows.count - known.count)
                json.member("skippedCount", skipped.count + known.count)
                json.name("skipped")
                json.array((skipped + known).sorted { $0.line < $1.line }) { json, row in
                    json.object { json in
                        json.member("line", row.line)
                        json.member("reason", row.reason)
                    }
                }
                json.member("columns", columnsAsJSON)
                json.name("rows")
                json.array(Array(rows.prefix(Self.shownRowCount))) { json, row in
                    json.object { row.writeMembers(to: &$0, zones: zones) }
                }
            }
        }
    }
}

extension ImportRow {
    fileprivate func writeMembers(to json: inout JSONWriter, zones: Zones) {
        json.member("line", line)
        switch content {
        case .event(let details): details.writeMembers(to: &json, zones: zones)
        case .series(let details, _): details.writeMembers(to: &json, zones: zones)
        case .guest(let details): details.writeFields(to: &json)
        case .toDo(let details): details.writeMembers(to: &json, zones: zones)
        }
    }
}
