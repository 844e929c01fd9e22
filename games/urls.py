from django.urls import path

from games.meta import MetaView, RulesView

urlpatterns = [
    path("meta", MetaView.as_view()),
    path("rules", RulesView.as_view()),
]
