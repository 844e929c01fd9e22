from celery import shared_task

from games.ratings import services


@shared_task
def rate_finished_games() -> None:
    services.rate_finished_games()
