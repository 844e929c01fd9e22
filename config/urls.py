from django.urls import include, path, re_path
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView

from common.api.views import no_such_route
from moderation.admin import site

# Routes are tried in order, so the busiest come first.
api_routes = [
    path("", include("games.play.urls")),
    path("", include("games.lobbies.urls")),
    path("", include("games.urls")),
    path("", include("games.chat.urls")),
    path("", include("games.clocks.urls")),
    path("", include("games.matchmaking.urls")),
    path("", include("games.ratings.urls")),
    path("", include("games.stream.urls")),
    path("", include("privacy.urls")),
    path("", include("accounts.urls")),
    path("", include("notifications.urls")),
    path("", include("moderation.urls")),
]

urlpatterns = [
    path("api/v1/", include(api_routes)),
    re_path(r"^api/schema/?$", SpectacularJSONAPIView.as_view(), name="schema"),
    re_path(r"^api/docs/?$", SpectacularSwaggerSplitView.as_view(url_name="schema"), name="docs"),
    re_path(r"^api(?:$|/(?!v1))", no_such_route),
    path("admin/", site.urls),
    path("", include("operations.urls")),
    path("", include("notifications.site_urls")),
    path("", include("web.urls")),
]
