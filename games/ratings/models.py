from django.conf import settings
from django.db import models
from django.db.models import Q

from games.play.models import Game
from games.ratings.skill import NEWCOMER, Skill


class Rating(models.Model):
    """A player's skill: always a newcomer's, plus each of their `RatingChange` rows."""

    account = models.OneToOneField(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, primary_key=True, related_name="rating"
    )
    mean = models.FloatField(default=NEWCOMER.mean)
    precision = models.FloatField(default=NEWCOMER.precision)
    points = models.IntegerField(default=NEWCOMER.points)
    games = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = [
            models.Index(fields=["-points", "account"], condition=Q(games__gt=0), name="rating_ranked")
        ]

    def __str__(self) -> str:
        return f"{self.points} for {self.account_id}"

    @property
    def skill(self) -> Skill:
        return Skill(self.mean, self.precision)


class RatingChange(models.Model):
    """What one game added to one player's skill, kept so that it can be taken back."""

    game = models.ForeignKey(Game, on_delete=models.PROTECT, related_name="rating_changes", db_index=False)
    rating = models.ForeignKey(Rating, on_delete=models.CASCADE, related_name="changes")
    mean = models.FloatField()
    precision = models.FloatField()
    points = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "rating"], name="game_rated_once")]

    def __str__(self) -> str:
        return f"{self.points:+} for {self.rating_id} in {self.game_id}"
