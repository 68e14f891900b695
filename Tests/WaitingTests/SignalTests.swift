import FrontdeskWaiting
import Testing

@Suite(.timeLimit(.minutes(5))) struct SignalTests {
    @Test func aKeyWakesOnlyThoseWhoWatchIt() async {
        let signals = KeyedSignal<String>()
        await signals.watching("mine") { mine in
            await signals.watching("mine") { #expect($0 === mine) }
            signals.fire("other")
            #expect(mine.mark == 0)
            signals.fire("mine")
            #expect(mine.mark == 1)
            signals.fireAll()
            #expect(mine.mark == 2)
        }
    }

    @Test func closingReachesWatchersOfEveryKeyAndLaterOnes() async {
        let signals = KeyedSignal<Int>()
        await signals.watching(1) { signal in
            signals.close()
            #expect(signal.isClosed)
        }
        await signals.watching(2) { #expect($0.isClosed) }
    }

    /// The timer holds the signal, so the signal's end shows that the timer is gone too.
    @Test func aCancelledWaitFreesWhatItHeldLongBeforeItsDeadline() async {
        let (signals, freed) = (KeyedSignal<Int>(), Signal())
        weak var watched: Signal?
        await signals.watching(1) { signal in
            watched = signal
            await race {
                await signal.wait(since: 0, until: .now + .seconds(3600))
            } against: {
            }
        }
        while watched != nil, !Task.isCancelled { await freed.wait(since: 0, until: .now) }
        #expect(watched == nil)
    }
}
