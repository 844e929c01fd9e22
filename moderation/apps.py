from django.apps import AppConfig
from django.db.models.signals import post_migrate


class ModerationConfig(AppConfig):
    name = "moderation"

    def ready(self) -> None:
        from moderation import group, topics

        topics.register()
        post_migrate.connect(group.create_moderators_group, sender=self)
