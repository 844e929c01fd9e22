from unfold.admin import ModelAdmin


class ForfeitAdmin(ModelAdmin):  # type: ignore[misc]
    """The one thing edited through Django's own forms, so its admin log never holds a player's name."""

    list_display = ("text", "is_enabled")
    list_editable = ("is_enabled",)
    list_per_page = 50
    ordering = ("id",)
    search_fields = ("text",)
