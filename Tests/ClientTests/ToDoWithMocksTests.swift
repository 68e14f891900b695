import Foundation
import FrontdeskClient
import Testing

@MainActor struct ToDoWithMocksTests {
    @MainActor final class Mock: ToDoSaving, AddressLocating {
        var lookups: [String] = []
        var place: Result<Frontdesk.Coordinate?, Frontdesk.Failure> = .success(
            .init(latitude: 53, longitude: -9))
        var ids: [UUID] = []
        var isOffline = false

        func coordinate(of address: String) async throws -> Frontdesk.Coordinate? {
            lookups.append(address)
            return try place.get()
        }

        func save(_ toDo: Frontdesk.ToDo.Details, anyway: Bool, id: UUID) async throws -> Frontdesk.ToDo {
            ids.append(id)
            if isOffline { throw Frontdesk.Failure.offline }
            return Frontdesk.ToDo(details: toDo)
        }
    }

    let mock = Mock()
    let model: ToDoInputViewModel

    init() {
        model = ToDoInputViewModel(desk: mock, geocoder: mock)
        model.title = "Buy fish"
        model.address = "1 Quay Street"
    }

    @Test func anEmptyAddressIsNotLookedUp() async {
        model.address = " "
        await model.save()
        #expect(model.saved?.title == "Buy fish")
        #expect(mock.lookups == [])
    }

    @Test func anAddressIsLookedUp() async {
        await model.save()
        #expect(mock.lookups == ["1 Quay Street"])
        #expect(model.saved?.coordinate?.latitude == 53)
    }

    @Test(arguments: [true, false]) func whenTheLookupFailsItCanBeSavedAnyway(throwsError: Bool) async {
        mock.place = throwsError ? .failure(.offline) : .success(nil)
        await model.save()
        #expect(model.failure == (throwsError ? .addressLookupFailed : .addressNotFound))
        #expect(model.isAskingToSaveAnyway)
        await model.saveAnyway()
        #expect(model.saved?.address == "1 Quay Street")
        #expect(model.saved?.coordinate == nil)
    }

    @Test func aRetryIsTheSameRequestEvenIfTheGeocoderWouldAnswerDifferently() async {
        mock.isOffline = true
        await model.save()
        mock.place = .success(.init(latitude: 53.001, longitude: -9))
        await model.save()
        #expect(mock.ids.count == 2)
        #expect(Set(mock.ids).count == 1)
    }
}
