from contextlib import closing
from datetime import time
from uuid import uuid4

import pytest
from django.core.exceptions import FieldDoesNotExist
from django.db import OperationalError, connection, transaction

from accounts.models import Account, Token
from common import sql
from common.fields import DocumentField

pytestmark = pytest.mark.django_db


def columns(instance):
    return {field.attname: getattr(instance, field.attname) for field in instance._meta.concrete_fields}


def test_a_row_is_written_and_read_as_the_orm_would():
    account = Account(
        username="100%s",
        display_name='zoë "\\ 🂡',
        is_staff=True,
        quiet_from=time(22),
        default_orders={"draw": True},
    )
    sql.run([sql.Insert(Account).of(vars(account))])
    with transaction.atomic():
        [selected] = sql.Select(Account, "WHERE id = %s", lock="FOR NO KEY UPDATE").all(account.id)
    assert columns(selected) == columns(Account.objects.get()) == columns(account)


def test_a_time_is_compared_exactly(clock, ana):
    assert sql.Select(Account, "WHERE created_at = %s").all(ana.account.created_at) == [ana.account]


def test_a_related_row_comes_in_the_same_query(ana, django_assert_num_queries):
    select = sql.Select(Token, "JOIN accounts_account ON accounts_account.id = account_id", related="account")
    with django_assert_num_queries(1):
        assert select.all()[0].account.username == "ana"


def test_columns_left_out_are_deferred(ana):
    [account] = sql.Select(Account, only=("username", "id")).all()
    assert (account.id, account.username) == (ana.account.id, "ana")
    assert "email" in account.get_deferred_fields()


def test_rows_are_found_by_a_list_of_any_length(ana, ben, django_assert_num_queries):
    select = sql.Select(Account, by="id")
    with django_assert_num_queries(0):
        assert select.all([]) == []
    assert select.all([ana.account.id, uuid4()]) == [ana.account]
    assert set(select.all([ana.account.id, ben.account.id, ben.account.id])) == {ana.account, ben.account}


@pytest.mark.parametrize("inserts", [0, 1, 60])
def test_writes_run_together_and_touch_only_the_named_columns(ana, ben, inserts, django_assert_num_queries):
    ana.account.display_name, ana.account.email = "Ana", "unsaved@example.com"
    insert = sql.Insert(Token)
    tokens = [insert.of({"account_id": ben.account.id, "digest": str(number)}) for number in range(inserts)]
    with django_assert_num_queries(1 if connection.vendor == "postgresql" else 1 + inserts):
        sql.run([*tokens[:30], sql.Update(Account, ("display_name",)).of(vars(ana.account)), *tokens[30:]])
    assert set(Account.objects.values_list("display_name", "email")) == {("Ana", ""), ("", "")}
    assert ben.account.tokens.count() == 1 + inserts


def test_an_update_goes_by_every_field_of_its_key(ana):
    Token.objects.create(account=ana.account, digest="other")
    update = sql.Update(Token, ("device",), key=("account", "digest"))
    sql.run([update.of({"account_id": ana.account.id, "digest": "other", "device": "Phone"})])
    assert list(Token.objects.filter(device="Phone").values_list("digest", flat=True)) == ["other"]


def test_of_rows_that_replace_each_other_the_last_stays(ana):
    insert = sql.Insert(Token, replacing=("digest",))
    for devices in (["first"], ["second", "third"]):
        sql.run(
            insert.of({"account_id": ana.account.id, "digest": "same", "device": each}) for each in devices
        )
    assert Token.objects.get(digest="same").device == "third"


def test_a_misspelled_column_is_an_error():
    with pytest.raises(FieldDoesNotExist):
        sql.Update(Account, ("display_name", "emial"))


def test_an_update_refuses_a_row_whose_field_was_not_loaded(ana):
    account = Account.objects.only("id").get()
    with pytest.raises(KeyError, match="display_name"):
        sql.Update(Account, ("display_name",)).of(vars(account))


def test_an_insert_says_which_rows_were_new(ana):
    old, new = ({"id": uuid4(), "account_id": ana.account.id, "digest": digest} for digest in "ab")
    insert = sql.Insert(Token)
    assert insert.unless_present([old]) == [old["id"]]
    assert insert.unless_present([{**old, "id": uuid4()}, new, new]) == [new["id"]]


@pytest.mark.parametrize("document", [None, {}, {"hand": ["red-5"], "name": "zoë\0"}])
def test_a_document_comes_back_as_it_went_in(document):
    field = DocumentField()
    stored = field.get_prep_value(document)
    assert field.from_db_value(stored, None, connection) == field.to_python(stored) == document


def test_a_loaded_row_is_in_the_state_that_the_orm_gives_one(ana):
    selected, fetched = sql.Select(Account).all()[0], Account.objects.get()
    assert vars(selected._state) == vars(fetched._state)
    assert vars(selected).keys() == vars(fetched).keys()
    assert selected.created_at.isoformat() == fetched.created_at.isoformat()


@pytest.mark.django_db(transaction=True)
def test_a_statement_runs_again_on_a_new_connection(ana):
    select = sql.Select(Account, "WHERE id = %s")
    assert select.all(ana.account.id) == [ana.account]
    connection.close()
    assert select.all(ana.account.id) == [ana.account]


def end_own_session():
    with closing(connection.copy()) as other, other.cursor() as cursor:
        cursor.execute("SELECT pg_terminate_backend(%s, 10000)", [connection.connection.info.backend_pid])


@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
def test_a_request_outlives_a_connection_that_died_while_idle(ana):
    end_own_session()
    assert ana.get("/me").status_code == 200


@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
def test_a_query_is_not_asked_again_once_its_transaction_is_lost(ana):
    select = sql.Select(Account)
    with transaction.atomic():
        select.all()
        end_own_session()
        with pytest.raises(OperationalError):
            select.all()
        transaction.set_rollback(True)
