from celery import shared_task

from common.api import idempotency


@shared_task
def prune_idempotency_keys() -> None:
    idempotency.prune_keys()
