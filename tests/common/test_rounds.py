from contextvars import ContextVar
from functools import partial

import pytest
from django.db import transaction

from common.rounds import Shared, pause
from tests.support.api import in_one_round


@pytest.fixture
def calls():
    return []


@pytest.fixture
def double(calls):
    def for_all(numbers):
        calls.append(numbers)
        return [2 * number for number in numbers]

    return Shared(for_all)


def test_outside_a_round_a_call_goes_alone(double, calls):
    assert (double(1), double(2)) == (2, 4)
    assert calls == [[1], [2]]


def test_a_round_makes_one_call_for_each_step_and_hands_out_its_results(double, calls):
    def twice(number):
        return double(double(number))

    assert in_one_round(partial(twice, 1), lambda: "early", partial(twice, 5)) == [4, "early", 20]
    assert calls == [[1, 5], [2, 10]]


def test_an_error_is_raised_to_every_caller_and_the_round_goes_on(double):
    fail = Shared(lambda items: 1 / 0)

    def recover(number):
        with pytest.raises(ZeroDivisionError):
            fail(number)
        return double(number)

    assert in_one_round(partial(recover, 1), partial(recover, 2), partial(double, 3)) == [2, 4, 6]


@pytest.mark.django_db(transaction=True)
def test_nobody_gives_way_inside_a_transaction(double, calls):
    in_one_round(*[partial(transaction.atomic(double.__call__), number) for number in (1, 2)])
    assert calls == [[1], [2]]


def test_each_member_keeps_its_own_context(double):
    name = ContextVar("name")

    def member(given):
        name.set(given)
        double(0)
        return name.get()

    assert in_one_round(partial(member, "ana"), partial(member, "ben")) == ["ana", "ben"]


def test_a_member_that_pauses_waits_until_the_others_have_ended(double):
    ended = []

    def slow():
        pause(0)
        ended.append("slow")

    in_one_round(slow, lambda: ended.append(double(double(1))))
    assert ended == [4, "slow"]
