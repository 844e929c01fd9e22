from django.db import models


class Forfeit(models.Model):
    """A harmless dare for the loser of a round. A game keeps its own copy of the text that it dealt."""

    text = models.CharField(max_length=200, unique=True)
    is_enabled = models.BooleanField(default=True)

    def __str__(self) -> str:
        return self.text
