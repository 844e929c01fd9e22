from django.apps import AppConfig


class PlayConfig(AppConfig):
    name = "games.play"
    verbose_name = "Games"

    def ready(self) -> None:
        from games.play import topics

        topics.register()
