from celery import shared_task

from privacy import deletion


@shared_task
def clear_departed_guests() -> None:
    deletion.clear_departed_guests()
