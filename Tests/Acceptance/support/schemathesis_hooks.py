"""Tells schemathesis what a schema cannot say. Loaded by api/openapi_conformance.py."""

import schemathesis
from schemathesis.core.failures import AcceptedNegativeData
from schemathesis.openapi.checks import RejectedPositiveData

# The server reads "12", "" and null as what they plainly are, so only breaking a limit must be refused.
BROKEN_LIMITS = {
    "value_above_maximum",
    "value_below_minimum",
    "string_above_max_length",
    "string_below_min_length",
    "object_unexpected_properties",
    "object_missing_required_property",
}
# A made-up tag or token, or a reused key, gets the request refused before the rest is looked at.
MASKING = {
    "token",
    *(f"#/components/parameters/{name}" for name in ("IfMatch", "IdempotencyKey", "GuestIdempotencyKey")),
}
# Only the server can make a cursor, and the others have a grammar or a list of their own.
OPAQUE = {
    "cursor",
    "timeZone",
    "near",
    "within",
    "sort",
    "q",
    "tag",
    "email",
    "column",
    "channel",
    "host",
    "to",
}


@schemathesis.hook
def before_load_schema(context, spec):
    for operations in spec["paths"].values():
        for method, operation in list(operations.items()):
            if {"Changes", "Sandbox"} & set(operation["tags"]):
                del operations[method]
            # With a `default` response any status would conform.
            operation["responses"]["400"] = operation["responses"].pop("default")
            parameters = operation.get("parameters", [])
            operation["parameters"] = [
                each for each in parameters if each.get("$ref", each.get("name")) not in MASKING
            ]


@schemathesis.hook
def filter_failure(context, failure, case, response):
    if response.status_code == 414:
        return False
    if isinstance(failure, AcceptedNegativeData):
        # A patch may bring half a coordinate.
        is_merged = case.method == "PATCH" and "coordinate" in failure.message
        return getattr(case.meta.phase.data, "scenario", None) in BROKEN_LIMITS and not is_merged
    if isinstance(failure, RejectedPositiveData):
        if case.path == "/setup":
            # Only the server can make a code, and guessing is limited.
            return response.status_code not in (403, 429)
        errors = response.json().get("errors", [])
        return not errors or not all(map(is_beyond_a_schema, errors))
    return True


def is_beyond_a_schema(error):
    """An offset can carry a valid date out of the years we keep."""
    return error["field"].split(".")[0] in OPAQUE or "the years 0001 to 9999" in error["message"]
