"""Processor time grows linearly with the request, whatever fills it."""

import itertools

from support.gauges import cpu_seconds
from support.harness import Frontdesk, run
from support.sockets import MEBIBYTE, Client, head

LARGEST_BODY, LARGEST_FIELD = MEBIBYTE - 200, 30_000
# For eight times the input, linear work costs 8 times as much and quadratic work 64 times.
GREATEST_RATIO = 32
# Below this the fixed cost of a request and the noise decide the ratio.
FLOOR_SECONDS = 0.001
# Out of canonical order, which Swift mends in quadratic time whenever it compares or hashes a string.
MARKS = "\u0301\u0316"


def filled(start, piece, end):
    """Makes a body of about a given size. `piece` is repeated, with `#####` turned into a serial number."""

    def body(size):
        pieces = (piece.replace("#####", f"{number:05x}") for number in range(size // len(piece.encode())))
        return (start + "".join(pieces) + end).encode()

    return body


def utf16(size):
    return filled('{"title":"', "e", '"}')(size // 2).decode().encode("utf-16")


# The path, the body and the status that it earns.
SHAPES = {
    "distinct keys": ("/todos", filled("{", '"k#####":0,', '"title":"a"}'), 422),
    "one key repeated": ("/todos", filled("{", '"title":"a",', '"title":"a"}'), 422),
    "a read-only key repeated": ("/todos", filled("{", '"ID":0,', '"title":""}'), 422),
    "keys in a nested object": ("/todos", filled('{"coordinate":{', '"k#####":0,', '"a":0}}'), 422),
    "one long key": ("/todos", filled('{"', "t", '":0}'), 422),
    "escapes": ("/todos", filled('{"title":"', r"\n\u00e9\ud83c\udf89\\", '"}'), 422),
    "combining marks": ("/todos", filled('{"title":"e', MARKS, '"}'), 422),
    "combining marks in a key": ("/todos", filled('{"e', MARKS, '":0}'), 422),
    "combining marks in a date": ("/todos", filled('{"dueDate":"2', MARKS, '"}'), 422),
    "combining marks in a state": ("/messages", filled('{"state":"e', MARKS, '"}'), 422),
    "combining marks in a boolean": ("/todos", filled('{"completed":"e', MARKS, '"}'), 422),
    "combining marks in a number": ("/todos", filled('{"order":"1', MARKS, '"}'), 422),
    "regional indicators": ("/messages", filled('{"text":"', "🇩", '"}'), 422),
    "white space to trim": ("/todos", filled('{"title":"a', " \u2003", '"}'), 201),
    "digits": ("/todos", filled('{"title":"a","order":1', "0", "}"), 422),
    "participants": ("/events", filled('{"participants":[', '{"name":"a","email":"#####@b"},', "{}]}"), 422),
    "bad participants": ("/events", filled('{"participants":[', '{"k":0},', "{}]}"), 422),
    "an error at the end": ("/todos", filled('{"a":[', "0,\n", "}"), 400),
    "UTF-16": ("/todos", utf16, 422),
    "form keys": ("/todos", filled("", "k#####=1&", "title=a"), 422),
    "form escapes": ("/todos", filled("title=e", "%CC%81+", "e"), 422),
}


def cost(desk, request, status):
    with Client(desk) as client:
        before = cpu_seconds(desk)
        client.sendall(request)
        reply = client.reply()
        seconds = cpu_seconds(desk) - before
    assert status in (reply.status, None), (reply.status, reply.body[:300])
    assert len(reply.body) < 65536, f"a reply of {len(reply.body)} bytes"
    return seconds


def assert_linear(desk, name, request, size, status=None):
    """Compares the best of three tries at `size`, which it returns, with that at an eighth of it."""
    requests = request(size // 8), request(size)
    tries = [[cost(desk, each, status) for each in requests] for _ in range(3)]
    small, large = map(min, zip(*tries, strict=True))
    assert large < GREATEST_RATIO * max(small, FLOOR_SECONDS), (name, small, large)
    return large


def posting(path, body):
    def request(size):
        data = body(size)
        return head("POST", path, f"Content-Length: {len(data)}") + data

    return request


def every_shape_of_body_takes_linear_time():
    with Frontdesk("--store", "memory") as desk:
        for name, (path, body, status) in SHAPES.items():
            seconds = assert_linear(desk, name, posting(path, body), LARGEST_BODY, status)
            print(f"     {name}: {seconds * 1000:.0f} ms for a megabyte")


def one_byte_chunks_take_linear_time():
    start = head("POST", "/todos", "Transfer-Encoding: chunked").decode() + 'd\r\n{"title":"a"}\r\n'
    with Frontdesk("--store", "memory") as desk:
        assert_linear(desk, "chunks", filled(start, "1\r\n \r\n", "0\r\n\r\n"), LARGEST_BODY, 201)


def combining_marks_in_a_header_take_linear_time():
    names = "Accept Authorization Connection Content-Type Expect Idempotency-Key If-Match If-None-Match"
    names += " Origin Prefer Transfer-Encoding X-Forwarded-Proto X-Request-Id"
    with Frontdesk("--store", "memory") as desk:
        todo = desk.call("POST", "/todos", {"title": "Milk"}).headers["Location"]
        for name, target in itertools.product(names.split(), ("GET /", f"GET {todo}", "POST /messages")):
            start = f"{target} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 6\r\n{name}: e"
            assert_linear(desk, f"{name} on {target}", filled(start, MARKS, "\r\n\r\ntext=a"), LARGEST_FIELD)


run(
    every_shape_of_body_takes_linear_time,
    one_byte_chunks_take_linear_time,
    combining_marks_in_a_header_take_linear_time,
)
