/// A to-do's fields as a client sent them. Only the title is required.
package struct ToDoInput: Sendable {
    /// The integers that every JSON reader holds exactly.
    private static let orders = -9_007_199_254_740_991...9_007_199_254_740_991

    package var fields: FieldPatch = [:]
    package var dueDate: Patch<TypedDate> = .absent
    package var isAllDay: Bool?
    /// Whether this is a fetched to-do, which has an `isAllDay` whether or not its client means one.
    package var isSentBack: Bool = false
    package var timeZone: Patch<String> = .absent

    package var coordinate: Patch<CoordinateInput> = .absent

    package var order: Patch<Int> = .absent
    package var rule: Patch<RecurrenceRule> = .absent
    package var repeatFrom: Patch<ToDo.RepeatFrom> = .absent

    package var remindChannel: Patch<String> = .absent

    package var validation: Validation = Validation()

    package init() {}

    /// The details of a new to-do, or of `old` after this patch.
    package func validated(patching old: ToDo.Details? = nil, zones: Zones, channels: [String: ChannelKind])
        throws(Refusal) -> ToDo.Details
    {
        var check = validation
        var details = fields.applied(to: old, &check)
        details.timeZone = check.zoneName(timeZone, was: old?.timeZone, among: zones)
        details.dueDate = due(patching: old?.dueDate, in: zones[details.timeZone], &check)
        // A coordinate never outlives its address: not whole, not by halves, and not when the client echoes it.
        let kept = details.address == old?.address ? old?.coordinate : nil
        details.coordinate =
            coordinate == .absent ? kept : coordinate.value?.applied(to: kept, "coordinate", &check)
        details.order = check.number(order.applied(to: old?.order), "order", in: Self.orders)
        details.rule = rule.applied(to: old?.rule)
        details.repeatFrom = repeatFrom.applied(to: old?.repeatFrom) ?? .due
        checkChannel(of: &details.reminders, was: old?.reminders, among: channels, &check)
        if details.rule != nil || !details.reminders.before.isEmpty, details.dueDate == nil {
            check.reject("dueDate", .required, "is needed to repeat or to remind.")
        }
        Self.checkRule(of: &details, was: old, zones: zones, &check)
        try check.requireValid()

        if kept == nil, details.coordinate == old?.coordinate { details.coordinate = nil }
        return details
    }

    private func due(patching old: DateOrTime?, in zone: Zone?, _ check: inout Validation) -> DateOrTime? {
        let wantsDay = isSentBack && isAllDay == old?.isAllDay ? nil : isAllDay
        guard let typed = dueDate.value?.resolved(in: zone) else {
            if dueDate == .absent, let old, wantsDay == !old.isAllDay {
                check.reject(
                    "isAllDay", .invalid,
                    "changes only together with dueDate. Send that as a day, or as a time.")
            }
            return dueDate == .absent ? old : nil
        }
        if case .day(let day) = typed { return DateOrTime(day) }
        if wantsDay == true, typed.clock.timeOfDay == .zero { return DateOrTime(typed.clock.day) }
        guard let instant = check.instant(dueDate, "dueDate", in: zone).value else { return old }
        // A day goes out as an instant; getting that instant back does not turn it into a time.
        let due =
            instant == old?.instant && wantsDay != false ? old : DateOrTime(instant: instant, isAllDay: false)
        if wantsDay == true, due?.isAllDay == false {
            check.reject(
                "isAllDay", .invalid, "cannot go with a time of day. Send dueDate as a day, like 2031-03-04.")
        }
        return due
    }

    private func checkChannel(
        of reminders: inout ToDo.Reminders, was old: ToDo.Reminders?, among channels: [String: ChannelKind],
        _ check: inout Validation
    ) {
        if remindChannel != .absent {
            reminders.channel = check.channel(
                remindChannel, was: old?.channel, "remindChannel", among: channels.keys.sorted())
        }
        if !reminders.before.isEmpty, reminders != old,
            let name = check.channel(reminders.channel, reaching: reminders.to, "remindTo", among: channels)
        {
            channels[name]?.check(recipient: reminders.to, "remindTo", &check)
        }
    }

    /// A to-do that repeats takes the desk's zone for its own, so that a new one for the desk moves nothing.
    private static func checkRule(
        of details: inout ToDo.Details, was old: ToDo.Details?, zones: Zones, _ check: inout Validation
    ) {
        guard let rule = details.rule, let due = details.dueDate,
            (rule, due, details.timeZone) != (old?.rule, old?.dueDate, old?.timeZone)
        else { return }
        details.timeZone = details.timeZone ?? zones.desk?.name
        let zone = details.repeatZone(among: zones, &check)
        // The last of a chain may be put off beyond its rule's end.
        if rule != old?.rule { check.requireOccurrence(of: rule, from: due.localTime(in: zone), in: zone) }
    }
}
