import pytest

APPLE, ANDROID = "/.well-known/apple-app-site-association", "/.well-known/assetlinks.json"


@pytest.mark.django_db
@pytest.mark.parametrize("path", [APPLE, ANDROID])
def test_there_is_no_file_until_the_operator_names_an_app(client, path):
    assert client.get(path).status_code == 404


def test_invite_links_open_the_ios_app(client, settings):
    settings.LASTCARD_IOS_APP_IDS = ["TEAM123456.org.example.lastcard"]
    [details] = client.get(APPLE).json()["applinks"]["details"]
    assert details["appIDs"] == ["TEAM123456.org.example.lastcard"]
    assert {"/": "/join/*"} in details["components"]


def test_links_open_the_android_app(client, settings):
    settings.LASTCARD_ANDROID_PACKAGE, settings.LASTCARD_ANDROID_FINGERPRINTS = "org.example.app", ["ab:cd"]
    [statement] = client.get(ANDROID).json()
    assert statement["relation"] == ["delegate_permission/common.handle_all_urls"]
    assert statement["target"] == {
        "namespace": "android_app",
        "package_name": "org.example.app",
        "sha256_cert_fingerprints": ["AB:CD"],
    }
