from django.urls import path

from notifications import site_views

urlpatterns = [
    path("unsubscribe/<str:code>", site_views.unsubscribe_page, name="unsubscribe"),
    path(".well-known/apple-app-site-association", site_views.apple_app_links),
    path(".well-known/assetlinks.json", site_views.android_app_links),
]
