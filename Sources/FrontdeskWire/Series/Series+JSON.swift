import Domain
import FrontdeskJSON

extension SeriesInput {
    package static let readOnlyFields: [ReadOnlyField] =
        ReadOnlyField.ofEveryResource + [
            ReadOnlyField("localStartDate", "Send startDate, which takes a local time too."),
            ReadOnlyField("occurrences", "Change repeat or except."), ReadOnlyField("clashes"),
        ]

    package init(_ fields: consuming FieldReader) {
        self.init()
        event = EventInput(reading: &fields)
        rule = fields.rule("repeat")
        except = fields.days("except")
        isCourse = fields.flag("isCourse")
        fields.ignore(Self.readOnlyFields)
        event.validation = fields.finish()
    }
}

extension Series.Details {
    package func writeMembers(to json: inout JSONWriter, zones: Zones) {
        writeShownMembers(to: &json)
        template.writeLocalStart(to: &json, zones: zones)
    }

    fileprivate func writeShownMembers(to json: inout JSONWriter) {
        template.writeFields(to: &json)
        json.member("repeat", rule.text)
        json.member("except", except.map(\.description))
        json.member("isCourse", isCourse)
    }
}

extension Series: WireResource {
    package func writePath(to sink: JSONWriter.Sink) {
        ("/series/" as StaticString).withUTF8Buffer(sink)
        id.write(to: sink)
    }

    package func writeDetails(to json: inout JSONWriter, from rendering: RenderContext) {
        details.writeMembers(to: &json, zones: rendering.zones)
    }

    package func writeStoredDetails(to json: inout JSONWriter) {
        details.writeShownMembers(to: &json)
        json.member("wallClockStart", details.localStart.description)
        json.member("wallClockEnd", details.localEnd?.description)
    }

    package init(stored fields: inout FieldReader, metadata: Metadata) {
        let template = Event.Details(stored: &fields)
        let start = fields.storedLocalTime("wallClockStart")
        let rule = fields.rule("repeat").value
        _ = fields.required("timeZone", template.timeZone)
        let details = Details(
            template: template,
            localStart: fields.required("wallClockStart", start) ?? LocalTime(milliseconds: 0),
            localEnd: fields.storedLocalTime("wallClockEnd"), rule: fields.required("repeat", rule) ?? .daily,
            except: fields.days("except").value?.sorted() ?? [], isCourse: fields.isTrue("isCourse"))
        self.init(metadata: metadata, details: details)
        fields.ignore(["localStartDate"])
    }
}
