import Dispatch
import FrontdeskJSON
import FrontdeskTelemetry
import TestSupport
import Testing

struct TelemetryTests {
    let forgery = "a\" level=error\nforged\\\u{2028}😀"

    func lines(_ format: Log.Format, write: (Log) -> Void) -> [String] {
        let (written, arrived) = (Recorder<UInt8>(), DispatchSemaphore(value: 0))
        let output = LogOutput {
            written.add(contentsOf: $0)
            arrived.signal()
        }
        write(Log(level: .info, format: format, output: output))
        arrived.wait()
        return String(decoding: written.all, as: UTF8.self).split(whereSeparator: \.isNewline).map(
            String.init)
    }

    @Test func userTextCannotForgeALineOfText() {
        let lines = lines(.text) { log in
            log.write(.debug, "hidden")
            log.write(.info, "request") { $0.add("path", forgery) }
        }
        #expect(
            lines.map { $0.drop { $0 != " " } } == [
                #" level=info message=request path="a\" level=error\u000aforged\\\u2028\ud83d\ude00""#
            ])
    }

    @Test func aJSONLineCarriesTextUnchanged() throws {
        let lines = try lines(.json) { $0.write(.warn, "request") { $0.add("path", forgery) } }.map {
            try JSON($0)
        }
        #expect(lines.map { [$0.at("level"), $0.at("path")] } == [["warn", forgery]])
    }

    @Test func aBlockedReaderCostsLinesAndNotTheWriter() {
        let gate = DispatchSemaphore(value: 0)
        let output = LogOutput { _ in
            gate.wait()
            gate.signal()
        }
        let (log, kilobytes) = (
            Log(level: .info, format: .text, output: output), String(repeating: "x", count: 8000)
        )
        for _ in 0..<1000 { log.write(.info, kilobytes) }
        #expect(output.droppedLineCount > 400)
        gate.signal()
    }

    @Test func histogramBucketsAreCumulative() {
        let metrics = RequestMetrics(method: "GET", route: "/a")
        for (status, microseconds) in [(200, 100), (200, 101), (404, 9_000_000)] {
            metrics.record(status: status, microseconds: microseconds)
        }
        var exposition = Exposition()
        RequestMetrics.write([metrics], to: &exposition)
        for ending in [
            #"status="200"} 2"#, #"le="0.0001"} 1"#, #"le="5.0"} 2"#, #"le="+Inf"} 3"#, "} 9.000201",
        ] {
            #expect(exposition.text.contains(ending + "\n"))
        }
    }
}
