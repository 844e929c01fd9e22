from datetime import timedelta

import pytest

from tests.accounts.helpers import PASSWORD, delivered, guest, mailed_token, sign_in, signed_up, verify
from tests.support.api import Api, ok, refused

pytestmark = pytest.mark.django_db


def set_email(player, email, password=PASSWORD):
    return player.put("/me/email", {"email": email, "password": password})


def follow(token):
    return Api().post("/email-verifications", {"token": token})


def test_the_mailed_link_verifies_the_address_and_may_be_opened_twice():
    ana = signed_up("ana", email="ana@example.com")
    [message] = delivered()
    assert message.to == ["ana@example.com"]
    token = message.body.split("/verify-email#")[1].split()[0]
    assert ok(follow(token)) == ok(follow(token))
    assert ok(ana.get("/me"))["email_verified"]


def test_a_new_address_starts_unverified(emma):
    assert not ok(set_email(emma, "new@example.com"))["email_verified"]
    refused(sign_in("new@example.com"), 401)
    verify()
    ok(sign_in("new@example.com"), 201)
    refused(sign_in("emma@example.com"), 401)


def test_setting_the_same_address_changes_nothing(emma):
    assert ok(set_email(emma, "EMMA@example.com"))["email_verified"]
    assert not delivered()


@pytest.mark.parametrize(("password", "status"), [(None, 400), ("a wrong guess", 403)])
def test_changing_or_removing_the_address_needs_the_password(emma, password, status):
    refused(set_email(emma, "thief@example.com", password), status)
    refused(emma.delete("/me/email", {"password": password}), status)
    assert ok(emma.get("/me"))["email"] == "emma@example.com"


def test_a_removed_address_is_free_for_another_account(emma):
    ok(emma.delete("/me/email", {"password": PASSWORD}), 204)
    assert ok(emma.get("/me"))["email"] is None
    signed_up("ana", email="emma@example.com")
    assert verify()["username"] == "ana"


def test_only_the_inboxs_owner_learns_that_the_address_is_taken(emma, dora):
    ok(set_email(dora, "emma@example.com"))
    refused(follow(mailed_token()), 409, "email_taken")
    assert not ok(dora.get("/me"))["email_verified"]


def test_a_link_cannot_verify_an_address_that_it_was_not_sent_to(dora):
    set_email(dora, "own@example.com")
    token = mailed_token()
    set_email(dora, "victim@example.com")
    refused(follow(token), 400, "invalid_link")


def test_an_old_link_is_dead_and_another_can_be_sent(clock):
    ana = signed_up("ana", email="ana@example.com")
    token = mailed_token()
    clock.shift(timedelta(hours=73))
    refused(follow(token), 400, "invalid_link")
    ok(ana.post("/me/email/resend"), 202)
    verify()


def test_resending_needs_an_unverified_address(dora, emma):
    refused(dora.post("/me/email/resend"), 409, "no_email")
    refused(emma.post("/me/email/resend"), 409, "email_already_verified")


def test_one_account_cannot_mail_address_after_address(rate_limits):
    gus = guest("gus")
    statuses = [set_email(gus, f"victim{number}@example.com").status_code for number in range(6)]
    assert statuses == [200] * 5 + [429]
    assert ok(gus.get("/me"))["email"] == "victim4@example.com"


def test_many_accounts_cannot_flood_one_inbox(rate_limits):
    for number in range(8):
        signed_up(f"player{number}", email=f"victim+{number}@example.com")
    assert len(delivered()) == 5
