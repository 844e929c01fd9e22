from games.forfeits.models import Forfeit


def pick_forfeit(roll: int) -> str:
    """The text that a roll lands on, or nothing if the admin has left none."""
    texts = Forfeit.objects.filter(is_enabled=True).order_by("id").values_list("text", flat=True)
    return texts[roll % len(texts)] if texts else ""
