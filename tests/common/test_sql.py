from datetime import time

import pytest
from django.core.exceptions import FieldDoesNotExist
from django.db import connection, transaction

from accounts.models import Account, Block, Token
from common import sql
from common.fields import DocumentField

pytestmark = pytest.mark.django_db


def columns(instance):
    return {field.attname: getattr(instance, field.attname) for field in instance._meta.concrete_fields}


def test_a_row_is_written_and_read_as_the_orm_would():
    account = Account(username="100%s", is_staff=True, quiet_from=time(22), default_orders={"draw": True})
    sql.run([sql.insert(account)])
    with transaction.atomic():
        selected = sql.Select(Account, "WHERE id = %s", lock="FOR NO KEY UPDATE").first(account.id)
    assert columns(selected) == columns(Account.objects.get()) == columns(account)


def test_a_time_is_compared_exactly(clock, ana):
    assert sql.Select(Account, "WHERE created_at = %s").all(ana.account.created_at) == [ana.account]


def test_a_related_row_comes_in_the_same_query(ana, django_assert_num_queries):
    select = sql.Select(Token, "JOIN accounts_account ON accounts_account.id = account_id", related="account")
    with django_assert_num_queries(1):
        assert select.first().account.username == "ana"


def test_columns_left_out_are_deferred(ana):
    account = sql.Select(Account, "", only=("username", "id")).first()
    assert (account.id, account.username) == (ana.account.id, "ana")
    assert "email" in account.get_deferred_fields()


@pytest.mark.parametrize("inserts", [0, 2, 6])
def test_writes_run_together_and_touch_only_the_named_columns(ana, ben, inserts):
    ana.account.display_name, ana.account.email = "Ana", "unsaved@example.com"
    tokens = [Token(account=ben.account, digest=str(number)) for number in range(inserts)]
    sql.run([sql.update(ana.account, ("display_name",)), *map(sql.insert, tokens)])
    assert set(Account.objects.values_list("display_name", "email")) == {("Ana", ""), ("", "")}
    assert ben.account.tokens.count() == 1 + inserts


def test_a_misspelled_column_is_an_error(ana):
    with pytest.raises(FieldDoesNotExist):
        sql.update(ana.account, ("display_name", "emial"))


def test_an_insert_says_whether_the_row_was_new(ana, ben):
    block = Block(blocker=ana.account, blocked=ben.account)
    assert [sql.insert_unless_present(block) for _ in range(2)] == [True, False]


@pytest.mark.parametrize("document", [None, {}, {"hand": ["red-5"], "name": "zoë\0"}])
def test_a_document_comes_back_as_it_went_in(document):
    field = DocumentField()
    stored = field.get_prep_value(document)
    assert field.from_db_value(stored, None, connection) == field.to_python(stored) == document


def test_a_loaded_row_is_in_the_state_that_the_orm_gives_one(ana):
    selected, fetched = sql.Select(Account, "").first(), Account.objects.get()
    assert vars(selected._state) == vars(fetched._state)
    assert vars(selected).keys() == vars(fetched).keys()
    assert selected.created_at.isoformat() == fetched.created_at.isoformat()


@pytest.mark.django_db(transaction=True)
def test_a_statement_runs_again_on_a_new_connection(ana):
    select = sql.Select(Account, "WHERE id = %s")
    assert select.first(ana.account.id) == ana.account
    connection.close()
    assert select.first(ana.account.id) == ana.account


def test_many_writes_of_two_kinds_all_arrive(ana, ben):
    ana.account.display_name = "Ana"
    tokens = [Token(account=ben.account, digest=str(number)) for number in range(12)]
    inserts = list(map(sql.insert, tokens))
    sql.run([*inserts[:6], sql.update(ana.account, ("display_name",)), *inserts[6:]])
    assert Token.objects.filter(id__in=[token.id for token in tokens]).count() == 12
    assert Account.objects.get(id=ana.account.id).display_name == "Ana"
