"""Geocoding against stand-ins on loopback that answer as Nominatim and Photon document."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from support.gauges import no_leak
from support.harness import Frontdesk, free_port, run
from support.receiver import Hold, Receiver, endless, reply, reset, silence

ADDRESS = "Straße des 17. Juni 1 & 2 + #3?limit=9, 100% Berlin"
COORDINATE = {"latitude": 52.5162746, "longitude": -13.3777041}


def places(latitude, longitude):
    return [{"lat": str(latitude), "lon": str(longitude), "display_name": "", "category": "place"}]


def features(latitude, longitude):
    point = {"type": "Point", "coordinates": [longitude, latitude]}
    return {
        "type": "FeatureCollection",
        "features": [{"type": "Feature", "geometry": point, "properties": {}}],
    }


def nominatim(call):
    if call.path != "/base/search" or call.query.get("format") != "jsonv2":
        return reply(302, headers={"Location": "/ui/search.html"})
    return reply(200, places(**COORDINATE) if call.query["q"] == ADDRESS else [])


def photon(call):
    if call.path != "/base/api" or not set(call.query) <= {"q", "limit", "lang"}:
        return reply(400, {"message": "Unknown query parameter"})
    nothing = {"type": "FeatureCollection", "features": []}
    return reply(200, features(**COORDINATE) if call.query["q"] == ADDRESS else nothing)


PROVIDERS = {nominatim: places, photon: features}


def faults(provider):
    match = PROVIDERS[provider]
    return {
        "HTML": reply(200, b"<!doctype html><h1>Welcome</h1>", {"Content-Type": "text/html"}),
        "blocked": reply(403, b"<h1>Access blocked</h1>"),
        "too fast": reply(429, b"Slow down"),
        "an error object": reply(200, {"error": {"code": 400, "message": "Nothing to search for"}}),
        "an error that is not JSON": reply(400, b'{"error":{"code":400,"message":"a "b" c"}}'),
        "latitude 999": reply(200, match(999, 13)),
        "longitude 181": reply(200, match(52, 181)),
        "latitude nan": reply(200, match("nan", 13)),
        "no latitude": reply(200, match(None, 13)),
        "an empty body": reply(200),
        "deep nesting": reply(200, b"[" * 50_000),
        "a redirect": reply(302, headers={"Location": "/elsewhere"}),
        "a Basic challenge": reply(401, headers={"WWW-Authenticate": 'Basic realm="x"'}),
        "an endless body": endless(b"HTTP/1.1 200 OK\r\n\r\n[", b" " * 65536),
        "a huge length": endless(
            b"HTTP/1.1 200 OK\r\nContent-Length: 9223372036854775807\r\n\r\n", b"0" * 65536
        ),
        "a reset": reset,
        "garbage": bytes(range(255, -1, -1)),
    }


@contextmanager
def serving(provider):
    with (
        Receiver(provider) as server,
        Frontdesk("--geocoder", provider.__name__, "--geocoder-url", f"{server.url}/base") as desk,
    ):
        yield desk, server


def save(desk, address, query=""):
    return desk.call("POST", f"/todos{query}", {"title": "Visit", "address": address})


def assert_refused(answer, status, code):
    assert (answer.status, answer.json.get("code")) == (status, code), answer
    assert "saveAnyway=true" in answer.json["detail"], answer


def an_address_becomes_a_coordinate():
    for provider in PROVIDERS:
        with serving(provider) as (desk, server):
            assert save(desk, ADDRESS).json["coordinate"] == COORDINATE
            assert save(desk, "").json["coordinate"] is None
            [call] = server.calls
            version = desk.call("GET", "/").json["version"]
            assert call.headers["User-Agent"].lower().startswith(f"frontdesk/{version}"), call


def no_match_saves_nothing_unless_asked_to():
    for provider in PROVIDERS:
        with serving(provider) as (desk, _):
            assert_refused(save(desk, "Nowhere"), 422, "address_not_found")
            assert desk.call("GET", "/todos").json == []
            saved = save(desk, "Nowhere", "?saveAnyway=true").json
            assert (saved["address"], saved["coordinate"]) == ("Nowhere", None)


def matches_and_misses_are_cached():
    for provider in PROVIDERS:
        with serving(provider) as (desk, server):
            assert [save(desk, address).status for address in (ADDRESS, "Nowhere") * 3] == [201, 422] * 3
            assert [call.query["q"] for call in server.calls] == [ADDRESS, "Nowhere"]


def a_fault_is_503_and_is_not_cached():
    for provider in PROVIDERS:
        with serving(provider) as (desk, server):
            for name, server.answer in faults(provider).items():
                answer = save(desk, ADDRESS)
                assert answer.status == 503, (provider.__name__, name, answer)
                assert_refused(answer, 503, "geocoder_unavailable")
            assert desk.call("GET", "/todos").json == []
            assert save(desk, ADDRESS, "?saveAnyway=true").json["coordinate"] is None
            assert "/elsewhere" not in {call.path for call in server.calls}
            server.answer = provider
            assert save(desk, ADDRESS).json["coordinate"] == COORDINATE


def faults_leak_nothing():
    def endure(rounds):
        for server.answer in list(faults(nominatim).values()) * rounds:
            assert save(desk, ADDRESS).status == 503

    with serving(nominatim) as (desk, server):
        endure(10)
        with no_leak(desk, "25 rounds of every fault", megabytes=4, spare_descriptors=2):
            endure(25)


def a_refused_connection_is_503():
    with Frontdesk("--geocoder", "photon", "--geocoder-url", f"http://127.0.0.1:{free_port()}") as desk:
        assert_refused(save(desk, ADDRESS), 503, "geocoder_unavailable")


def a_slow_lookup_delays_no_other_request():
    hold = Hold(nominatim)
    with serving(nominatim) as (desk, server), ThreadPoolExecutor(8) as clients:
        server.answer = hold
        slow = [clients.submit(save, desk, f"Slow Lane {number}") for number in range(8)]
        server.wait_for(len(slow))
        server.answer = nominatim
        assert [save(desk, address).status for address in ("", ADDRESS)] == [201, 201]
        assert len(desk.call("GET", "/todos").json) == 2
        assert not any(request.done() for request in slow)
        hold.release()
        assert {request.result().status for request in slow} == {422}


def a_silent_geocoder_times_out():
    with serving(photon) as (desk, server):
        server.answer = silence
        assert_refused(save(desk, ADDRESS), 503, "geocoder_unavailable")


run(
    an_address_becomes_a_coordinate,
    no_match_saves_nothing_unless_asked_to,
    matches_and_misses_are_cached,
    a_fault_is_503_and_is_not_cached,
    faults_leak_nothing,
    a_refused_connection_is_503,
    a_slow_lookup_delays_no_other_request,
    a_silent_geocoder_times_out,
)
