#!/usr/bin/env bash
# Runs libFuzzer, with Address Sanitizer, on the parsers. A finding is left in .build/fuzz.
# Usage: fuzz.sh [SECONDS_EACH [http|json|form|date|zone|rule|csv ...]]
set -euo pipefail
cd "$(dirname "$0")/../../.."
seconds=${1:-600}
targets=("${@:2}")
[ ${#targets[@]} -gt 0 ] || targets=(http json form date zone rule csv)

for target in "${targets[@]}"; do
    case $target in
    http)
        sources=(Sources/FrontdeskHTTP/Syntax/*.swift Sources/FrontdeskHTTP/Routing/*.swift)
        seeds=('\x03GET http://h/todos/a%2F?b=c HTTP/1.1\r\nHost: h\r\nOrigin: http://u@[::1]:80/\r\nConnection: close\r\n\r\n'
            '\x01POST / HTTP/1.0\r\nContent-Length: 2\r\nExpect: 100-continue\r\n\r\nab'
            '\x07POST / HTTP/1.1\r\nHost: h\r\nTransfer-Encoding: chunked\r\n\r\n2;x\r\nab\r\n0\r\nT: v\r\n\r\n')
        ;;
    json)
        sources=(Sources/FrontdeskJSON/*.swift)
        seeds=('{"a":[1.5e3,-0,true,false,null],"b":"\\ud83d\\ude00\\n"}' '"12"')
        ;;
    form)
        sources=(Sources/FrontdeskHTTP/Syntax/*.swift)
        seeds=('title=Milk+%26+honey&a&b=%C3%A9')
        ;;
    date)
        sources=(Sources/Domain/{Time,Zones}/*.swift Sources/Domain/Input/{ByteScanner,String+*,TypedValues}.swift)
        seeds=('2031-03-04T09:30:00.123+01:00' '0001/01/01 00:00 0100' '9999-12-31')
        ;;
    zone)
        sources=(Sources/Domain/{Time,Zones}/*.swift Sources/Domain/Input/{ByteScanner,String+*,TypedValues}.swift)
        # Version 2 with two transitions between two offsets, after the least that a first block can hold.
        z='\x00\x00\x00'
        header="TZif2$z$z$z$z$z$z$z$z$z$z"
        file="$header\x00$z\x01$z\x01$z$z\x00$header\x02$z\x02$z\x01"
        file+="$z\x00\x60$z$z\x00\x61$z\x01\x00\x00\x00\x0e\x10\x00\x00\x00\x00\x1c\x20\x01\x00\x00"
        seeds=("$file\nCET-1CEST,M3.5.0,M10.5.0/3\n" "$file\n<-03>3:30:15<+02>-2,J60/-167,365/167\n" "$file\n\n")
        ;;
    rule)
        sources=(Sources/Domain/{Time,Zones,Recurrence}/*.swift Sources/Domain/Input/{ByteScanner,String+*,TypedValues}.swift)
        seeds=('\x0b\x50\x00\x01RRULE:FREQ=WEEKLY;INTERVAL=2;BYDAY=TU,TH;WKST=SU;UNTIL=20410304T180000Z'
            '\x00\x00\x00\xffFREQ=YEARLY;COUNT=999;BYMONTH=2,12;BYDAY=-1FR,MO;BYSETPOS=1,-2'
            '\x37\xb9\xd0\x00freq=daily;bymonthday=31,-1' '\x0b\x50\x1f\x02monthly')
        ;;
    csv)
        sources=(Sources/FrontdeskSheets/CSVReader.swift)
        seeds=('a,"b ""c""\r\nd", "e" \r\n,\rf"g\n')
        ;;
    *) echo "no such target: $target" >&2 && exit 2 ;;
    esac
    folder=.build/fuzz/$target
    mkdir -p "$folder/corpus"
    for index in "${!seeds[@]}"; do printf '%b' "${seeds[$index]}" >"$folder/corpus/seed-$index"; done
    # The fuzzer is one module, so that all of it is instrumented.
    sed '/^import FrontdeskBytes$/d' Sources/FrontdeskBytes/ByteWriter.swift "${sources[@]}" >"$folder/Sources.swift"
    swiftc -emit-executable -O -wmo -g -use-ld=lld -parse-as-library -sanitize=fuzzer,address -module-name Fuzz -package-name frontdesk \
        "$folder/Sources.swift" "Tests/Acceptance/tools/fuzz/$target.swift" -emit-module-path "$folder/Fuzz.swiftmodule" -o "$folder/fuzzer"
    "$folder/fuzzer" -max_total_time="$seconds" -timeout=10 -max_len=40000 -artifact_prefix="$folder/" \
        "$folder/corpus" 2>"$folder/log" || { tail -n 40 "$folder/log" && exit 1; }
    echo "$target: $(grep '^Done' "$folder/log"), no finding"
done
