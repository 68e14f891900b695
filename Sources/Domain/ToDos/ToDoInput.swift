/// A to-do's fields as a client sent them. Only the title is required.
package struct ToDoInput: Sendable {
    /// The integers that every JSON reader holds exactly.
    private static let orders = -9_007_199_254_740_991...9_007_199_254_740_991

    package var title: Patch<String> = .absent
    package var description: Patch<String> = .absent
    package var dueDate: Patch<DateOrTime> = .absent
    package var locationName: Patch<String> = .absent
    package var address: Patch<String> = .absent
    package var coordinate: Patch<CoordinateInput> = .absent
    package var isCompleted: Patch<Bool> = .absent
    package var order: Patch<Int> = .absent
    package var validation: Validation = Validation()

    package init() {}

    /// The details of a new to-do, or of `old` after this patch.
    package func validated(patching old: ToDo.Details? = nil) throws(Refusal) -> ToDo.Details {
        var check = validation
        let title = check.line(title.applied(to: old?.title), "title", limit: 500)
        let address = check.line(address.applied(to: old?.address), "address", limit: 500)
        // A coordinate never outlives its address: not whole, not by halves, and not when the client echoes it.
        let kept = address == old?.address ? old?.coordinate : nil
        var details = ToDo.Details(
            title: check.require(title, "title") ?? "",
            description: check.text(description.applied(to: old?.description), "description", limit: 16_384),
            dueDate: dueDate.applied(to: old?.dueDate),
            locationName: check.line(locationName.applied(to: old?.locationName), "locationName", limit: 254),
            address: address,
            coordinate: coordinate == .absent
                ? kept : coordinate.value?.applied(to: kept, "coordinate", &check),
            isCompleted: isCompleted.applied(to: old?.isCompleted) ?? false,
            order: check.number(order.applied(to: old?.order), "order", in: Self.orders))
        try check.requireValid()

        // A day goes out as an instant; getting that instant back does not turn it into a time.
        if let day = old?.dueDate, day.isAllDay, details.dueDate?.instant == day.instant {
            details.dueDate = day
        }
        if kept == nil, details.coordinate == old?.coordinate { details.coordinate = nil }
        return details
    }
}
