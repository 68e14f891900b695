import Domain
import JSON

extension Message: WireResource {
    package func writePath(to sink: JSONWriter.Sink) {
        ("/messages/" as StaticString).withUTF8Buffer(sink)
        id.write(to: sink)
    }

    package func writeDetails(to json: inout JSONWriter, at now: Instant) {
        json.member("text", text)
        json.member("state", state.rawValue)
        json.member("attemptCount", attemptCount)
        json.member("nextAttemptAt", queued?.nextAttemptAt)
        json.member("lastError", lastError)
        json.member("sentAt", sentAt)
        json.name("view")
        json.object { view in
            view.member("message", viewModel.message)
            view.member("buttonTitle", viewModel.buttonTitle)
            view.member("isSendingDisabled", viewModel.isSendingDisabled)
            view.member("errorText", viewModel.errorText)
        }
    }
}

extension Attempt: JSONWritable {
    package func write(to json: inout JSONWriter) {
        json.object { json in
            json.member("startedAt", startedAt)
            json.member("durationMs", Int(duration.milliseconds))
            json.member("status", status)
            json.member("error", error)
        }
    }
}

extension ToDo: WireResource {
    package func writePath(to sink: JSONWriter.Sink) {
        ("/todos/" as StaticString).withUTF8Buffer(sink)
        id.write(to: sink)
    }

    package func writeDetails(to json: inout JSONWriter, at now: Instant) { details.writeMembers(to: &json) }
}

extension ToDo.Details {
    package func writeMembers(to json: inout JSONWriter) {
        json.member("title", title)
        json.member("description", description)
        json.member("dueDate", dueDate?.instant)
        json.member("isAllDay", dueDate?.isAllDay ?? false)
        json.member("locationName", locationName)
        json.member("address", address)
        json.member("coordinate", coordinate)
        json.member("completed", isCompleted)
        json.member("order", order)
    }
}

extension Event: WireResource {
    package func writePath(to sink: JSONWriter.Sink) {
        ("/events/" as StaticString).withUTF8Buffer(sink)
        id.write(to: sink)
    }

    package func writeDetails(to json: inout JSONWriter, at now: Instant) {
        writeStoredMembers(to: &json)
        json.member("seatsLeft", seatsLeft)
        json.member("isSelectable", isSelectable(at: now))
        json.member("unavailableReason", unavailableReason(at: now)?.rawValue)
    }

    package func writeStoredMembers(to json: inout JSONWriter) {
        json.member("title", details.title)
        json.member("startDate", details.startDate)
        json.member("endDate", details.endDate)
        json.member("capacity", details.capacity)
        json.member("isBookable", details.isBookable)
        json.member("participantCount", participantCount)
    }
}

extension Participant: WireResource {
    package func writePath(to sink: JSONWriter.Sink) {
        ("/events/" as StaticString).withUTF8Buffer(sink)
        eventID.write(to: sink)
        ("/participants/" as StaticString).withUTF8Buffer(sink)
        id.write(to: sink)
    }

    package func writeDetails(to json: inout JSONWriter, at now: Instant) { writeStoredMembers(to: &json) }

    package func writeStoredMembers(to json: inout JSONWriter) {
        json.member("eventId", eventID)
        json.member("name", details.name)
        json.member("email", details.email)
    }
}
