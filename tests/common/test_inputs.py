import json

import pytest
from django.test import RequestFactory
from rest_framework.request import Request

from common.api.inputs import Boolean, Choice, Input, Integer, Text, read_body, read_query
from common.problems import Invalid


class Inner(Input):
    count = Integer(min_value=1, max_value=9)


class Sample(Input):
    line = Text(max_length=5, required=False)
    lines = Text(max_length=5, multiline=True, required=False)
    color = Choice(["red", "blue"], required=False)
    count = Integer(min_value=1, max_value=9, required=False)
    flag = Boolean(required=False)
    inner = Inner(required=False)
    many = Inner(many=True, required=False)


def from_body(body):
    return read_body(Request(RequestFactory().post("/", json.dumps(body), "application/json")), Sample)


def from_query(query):
    return read_query(Request(RequestFactory().get(f"/?{query}")), Sample)


def faults(read, given):
    with pytest.raises(Invalid) as raised:
        read(given)
    return [error["pointer"] for error in raised.value.errors]


def test_case_spaces_and_line_ends_are_forgiven():
    body = {"line": " hello ", "lines": "a\r\nb", "color": " RED ", "count": 3.0, "flag": False}
    assert from_body(body) == {"line": "hello", "lines": "a\nb", "color": "red", "count": 3, "flag": False}


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *[("line", value) for value in (5, True, [], None, "", "longer", "a\nb", "a\x1bb", "a\u2028b")],
        *[("color", value) for value in ("green", "", 1, ["red"], {})],
        *[("count", value) for value in ("3", True, 1.5, 0, 10, 10**30, [])],
        *[("flag", value) for value in ("true", 1, [], {})],
        *[("inner", value) for value in ("x", [], None)],
        ("lines", "a\x07"),
        ("many", {}),
    ],
)
def test_a_value_of_the_wrong_type_or_size_is_refused(field, value):
    assert faults(from_body, {field: value}) == [f"/{field}"]


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"inner": {"count": 0}}, "/inner/count"),
        ({"inner": {"count": 1, "extra": 1}}, "/inner/extra"),
        ({"many": [{"count": 1}, {}]}, "/many/1/count"),
        ({"a/b~c": 1}, "/a~1b~0c"),
    ],
)
def test_a_pointer_leads_to_the_fault(body, pointer):
    assert faults(from_body, body) == [pointer]


def test_a_flood_of_faults_is_cut_short():
    assert len(faults(from_body, {f"field{number}": 1 for number in range(1000)})) == 20


def test_a_query_spells_numbers_and_flags_as_text():
    assert from_query("count=3&flag=TRUE&color=Blue") == {"count": 3, "flag": True, "color": "blue"}


@pytest.mark.parametrize("query", ["count=x", "flag=maybe", "line=a%00b", "other=1"])
def test_a_bad_query_is_refused(query):
    assert faults(from_query, query) == ["/" + query.partition("=")[0]]
