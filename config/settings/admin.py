"""The admin site. Its pages are in moderation/admin/."""

from django.templatetags.static import static

# Only the admin has sessions.
SESSION_COOKIE_AGE = 12 * 3600

UNFOLD = {
    "SITE_TITLE": "Lastcard",
    "SITE_HEADER": "Lastcard",
    "SITE_SUBHEADER": "Moderation",
    "SITE_SYMBOL": "playing_cards",
    "SHOW_HISTORY": False,
    "STYLES": [lambda request: static("moderation/admin.css")],
    "SIDEBAR": {"navigation": "moderation.admin.navigation.sidebar"},
    # Any link here takes the place of the one to Django's password form.
    "ACCOUNT": {"navigation": [{"title": "API reference", "link": "/api/docs"}]},
}
