"""Which kinds of notice a player wants on which channel."""

from collections.abc import Iterable, Mapping
from typing import TypedDict
from uuid import UUID

from accounts.locking import locked
from accounts.models import Account
from notifications.addresses import MailboxStatus, mailbox_status
from notifications.kinds import Channel, NoticeKind
from notifications.models import Address, Preferences


class ChannelChoices(TypedDict, total=False):
    enabled: bool
    kinds: dict[str, bool]


Choices = Mapping[str, ChannelChoices]

# News that asks nothing of the player stays in the inbox, unless they want it sent.
_OFF_BY_DEFAULT: dict[str, set[str]] = {
    Channel.EMAIL: {
        NoticeKind.GAME_STARTED,
        NoticeKind.GAME_OVER,
        NoticeKind.PENALISED,
        NoticeKind.MATCH_EXPIRED,
        NoticeKind.REPORT_SETTLED,
    },
    Channel.WEB_PUSH: {NoticeKind.REPORT_SETTLED},
    Channel.FCM: {NoticeKind.REPORT_SETTLED},
    Channel.WEBHOOK: set(),
}


def choices_of(account_ids: Iterable[UUID]) -> dict[UUID, Choices]:
    """The choices of those of the accounts that have made any."""
    return dict(Preferences.objects.filter(account__in=account_ids).values_list("account", "choices"))


def is_channel_on(choices: Choices, channel: str) -> bool:
    return choices.get(channel, {}).get("enabled", True)


def is_kind_on(choices: Choices, channel: str, kind: str) -> bool:
    return choices.get(channel, {}).get("kinds", {}).get(kind, kind not in _OFF_BY_DEFAULT[channel])


def change_preferences(*, account: Account, changes: Choices) -> None:
    """Changes what is named and keeps the rest. Turning e-mail on gives a bounced mailbox another try."""
    with locked(account):
        preferences, _ = Preferences.objects.get_or_create(account=account)
        for channel, change in changes.items():
            before = preferences.choices.get(channel, {})
            kinds = {**before.get("kinds", {}), **change.get("kinds", {})}
            preferences.choices[channel] = {**before, **change, "kinds": kinds}
        preferences.save(update_fields=["choices"])
        if changes.get(Channel.EMAIL, {}).get("enabled"):
            Address.objects.filter(account=account, channel=Channel.EMAIL, disabled_at__isnull=False).delete()


class ChannelPreferencesBody(TypedDict):
    enabled: bool
    kinds: dict[str, bool]


class NotificationPreferencesBody(TypedDict):
    """A notice is sent on a channel if the channel is `enabled` and its kind is true there."""

    email: ChannelPreferencesBody
    web_push: ChannelPreferencesBody
    fcm: ChannelPreferencesBody
    webhook: ChannelPreferencesBody
    email_status: MailboxStatus


def present_preferences(account: Account) -> NotificationPreferencesBody:
    choices = choices_of([account.id]).get(account.id, {})

    def present(channel: Channel) -> ChannelPreferencesBody:
        kinds = {kind: is_kind_on(choices, channel, kind) for kind in NoticeKind.values}
        return {"enabled": is_channel_on(choices, channel), "kinds": kinds}

    return {
        "email": present(Channel.EMAIL),
        "web_push": present(Channel.WEB_PUSH),
        "fcm": present(Channel.FCM),
        "webhook": present(Channel.WEBHOOK),
        "email_status": mailbox_status(account),
    }
