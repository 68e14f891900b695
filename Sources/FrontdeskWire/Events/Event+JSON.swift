import Domain
import FrontdeskJSON

extension EventInput {
    package static let readOnlyFields: [ReadOnlyField] =
        ReadOnlyField.ofEveryResource + [
            ReadOnlyField("localStartDate", "Send startDate, which takes a local time too."),
            ReadOnlyField("seatsLeft", "Change capacity, or add and remove participants."),
            ReadOnlyField("isSelectable", "Change isBookable."),
            ReadOnlyField("unavailableReason", "Change isBookable."),
            ReadOnlyField("clashes"),
            ReadOnlyField("isCourse", "Only a series can be a course.", initially: .bool(false)),
            ReadOnlyField("opensAt", "Change opensBefore.", initially: .null),
            ReadOnlyField("closesAt", "Change closesBefore.", initially: .null),
            ReadOnlyField("cancelBy", "Change cancelBefore.", initially: .null),
            ReadOnlyField("participantCount", "Add and remove participants."),
            ReadOnlyField("waitingCount", "Add and remove participants.", initially: .number("0")),
            ReadOnlyField(
                "seriesId", "A series makes its own events; create or change one at /series.",
                initially: .null),
            ReadOnlyField(
                "isCancelled", "Use POST /events/{id}/cancel, which cannot be undone.",
                initially: .bool(false)),
            ReadOnlyField("cancelReason", "Give a reason with POST /events/{id}/cancel.", initially: .null),
        ]

    package init(_ fields: consuming FieldReader, takesParticipants: Bool) {
        self.init(reading: &fields)
        if takesParticipants {
            participants = fields.objects("participants", read: ParticipantInput.init(reading:)).map {
                $0 ?? ParticipantInput([:])
            }
        }
        fields.ignore(Self.readOnlyFields)
        validation = fields.finish()
    }

    /// The fields that a series has too.
    init(reading fields: inout FieldReader) {
        self.init()
        self.fields = fields.patch(for: Event.Details.self)
        startDate = fields.date("startDate")
        endDate = fields.date("endDate")
        timeZone = fields.text("timeZone")
    }
}

extension Event.Details {
    /// As it would be saved.
    package func writeMembers(to json: inout JSONWriter, zones: Zones) {
        writeFields(to: &json)
        writeLocalStart(to: &json, zones: zones)
    }

    func writeLocalStart(to json: inout JSONWriter, zones: Zones) {
        json.member("localStartDate", startDate, in: zones[timeZone])
    }

    package init(stored fields: inout FieldReader) {
        self = .stored(in: &fields)
        if let endDate, endDate <= startDate {
            fields.reject("endDate", .outOfRange, "must be after startDate.")
        }
    }
}

extension Event: WireResource {
    package func writePath(to sink: JSONWriter.Sink) {
        ("/events/" as StaticString).withUTF8Buffer(sink)
        id.write(to: sink)
    }

    package func writeDetails(to json: inout JSONWriter, from rendering: RenderContext) {
        writeShownDetails(to: &json)
        writeAvailability(unavailableReason(at: rendering.now), to: &json, from: rendering)
    }

    package func circumstances(in rendering: RenderContext) -> UInt64? {
        rendering.zones[details.timeZone]?.circumstances(at: details.startDate)
    }

    package func writeStoredDetails(to json: inout JSONWriter) {
        writeShownDetails(to: &json)
        json.member("forgottenCount", attendance.forgottenCount)
        json.member("pendingReminders", pendingReminders)
        json.member("rescheduleCount", rescheduleCount)
        json.member("forgottenCheckedIn", forgotten.checkedIn)
        json.member("forgottenWaiting", forgotten.waiting)
        json.member("forgottenLate", forgotten.late)
        json.member("forgottenNoShows", forgotten.noShows)
        guard let occurrence else { return }
        json.member("seriesDay", occurrence.day.description)
        json.member("courseStart", occurrence.courseStart)
        json.member("overrides", occurrence.overrides)
        json.member("pinned", occurrence.pinned)
    }

    package init(stored fields: inout FieldReader, metadata: Metadata) {
        let details = Details(stored: &fields)
        let seatCount = fields.requiredCount("participantCount")
        let waitingCount = fields.integer("waitingCount", in: 0...Event.waitlistLimit) ?? 0
        let forgottenCount = fields.integer("forgottenCount", in: 0...seatCount + waitingCount) ?? 0
        let isCancelled = fields.isTrue("isCancelled")
        let reason = fields.filledText("cancelReason")
        self.init(
            metadata: metadata, details: details,
            attendance: Attendance(
                seatCount: seatCount, waitingCount: waitingCount, forgottenCount: forgottenCount),
            occurrence: Occurrence(stored: &fields),
            cancellation: isCancelled ? Cancellation(reason: reason) : nil,
            pendingReminders: fields.leadTimes("pendingReminders").value ?? [])
        deadlines = BookingPolicy.Deadlines(
            opensAt: fields.instant("opensAt").value, closesAt: fields.instant("closesAt").value,
            cancelBy: fields.instant("cancelBy").value)
        rescheduleCount = fields.count("rescheduleCount")
        forgotten.checkedIn = fields.count("forgottenCheckedIn")
        forgotten.waiting = fields.count("forgottenWaiting")
        forgotten.late = fields.count("forgottenLate")
        forgotten.noShows = fields.count("forgottenNoShows")
        _ = fields.validation.number(seatCount, "participantCount", in: 0...details.capacity)
        if isCancelled, details.isBookable {
            fields.reject("isBookable", .invalid, "must be false, since it is cancelled.")
        }
        fields.ignore(["localStartDate", "seatsLeft", "isSelectable", "unavailableReason", "isCourse"])
    }

    func writeAvailability(
        _ reason: UnavailableReason?, to json: inout JSONWriter, from rendering: RenderContext
    ) {
        details.writeLocalStart(to: &json, zones: rendering.zones)
        json.member("seatsLeft", seatsLeft)
        json.member("isSelectable", reason == nil)
        json.member("unavailableReason", reason?.rawValue)
    }

    func writeSeries(to json: inout JSONWriter) {
        json.member("seriesId", optional: occurrence?.seriesID)
        json.member("isCourse", isInCourse)
    }

    func writeDeadlines(to json: inout JSONWriter) {
        json.member("opensAt", deadlines.opensAt)
        json.member("closesAt", deadlines.closesAt)
        json.member("cancelBy", deadlines.cancelBy)
    }

    func writeCancellation(to json: inout JSONWriter, showingReason: Bool = true) {
        json.member("isCancelled", cancellation != nil)
        json.member("cancelReason", showingReason ? cancellation?.reason : nil)
    }

    private func writeShownDetails(to json: inout JSONWriter) {
        details.writeFields(to: &json)
        writeDeadlines(to: &json)
        writeSeries(to: &json)
        json.member("participantCount", attendance.seatCount)
        json.member("waitingCount", attendance.waitingCount)
        writeCancellation(to: &json)
    }
}

extension Occurrence {
    fileprivate init?(stored fields: inout FieldReader) {
        guard let seriesID = fields.storedID("seriesId") else { return nil }
        let day = fields.date("seriesDay").value?.clock.day
        func parts(_ name: String) -> [String] {
            fields.list(name, ofWhichEachIs: "a field of an event") { Self.parts.contains($0) ? $0 : nil }
                .value ?? []
        }
        let overrides = parts("overrides")
        let pinned = parts("pinned")
        guard let day = fields.required("seriesDay", day) else { return nil }
        self.init(
            seriesID: seriesID, day: day, overrides: overrides, pinned: pinned,
            courseStart: fields.instant("courseStart").value)
    }
}
