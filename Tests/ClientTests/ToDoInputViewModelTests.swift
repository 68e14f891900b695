import Foundation
import FrontdeskClient
import FrontdeskTesting
import TestSupport
import Testing

@MainActor struct ToDoInputViewModelTests {
    @Test func itsFieldErrorsAreTheServers() async throws {
        let sandbox = try await FrontdeskSandbox()
        let model = ToDoInputViewModel(desk: sandbox.client)
        (model.title, model.description, model.locationName) = ("A", "\0", String(repeating: "x", count: 255))
        await model.save()
        #expect(try await sandbox.requests() == [])
        let details = Frontdesk.ToDo.Details(title: "A") {
            ($0.description, $0.locationName) = (model.description, model.locationName)
        }
        #expect(
            try await problem { try await sandbox.client.validate(details) }?.fieldErrors == model.fieldErrors
        )
        #expect(model.fieldErrors.count == 2)
    }

    @Test func aSaveThatOnlySeemedToFailIsNotMadeTwice() async throws {
        let sandbox = try await FrontdeskSandbox()
        let model = ToDoInputViewModel(desk: sandbox.client(losing: 4, repliesTo: "POST"))
        model.title = "Milk"
        await model.save()
        #expect(model.title == "Milk")
        #expect(!model.isAskingToSaveAnyway)
        await model.save()
        #expect(try await sandbox.client.toDos().all() == [model.saved])
        model.title = "Milk"
        await model.save()
        #expect(try await sandbox.client.toDos().all().count == 2)
    }

    @Test func whatIsTypedDuringASaveIsKept() async throws {
        let sandbox = try await FrontdeskSandbox()
        let model = ToDoInputViewModel(desk: sandbox.client)
        try await sandbox.setNetwork(.hold("POST /todos"))
        model.title = "Milk"
        let saving = Task { await model.save() }
        try await waitUntil(model.isSavingDisabled, is: true)
        model.title = "Oats"
        try await sandbox.releaseRequests()
        await saving.value
        #expect([model.saved?.title, model.title] == ["Milk", "Oats"])
    }
}
