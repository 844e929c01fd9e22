import gc
import weakref

import pytest
from django.test import RequestFactory

from common.api.middleware import serve_api


@pytest.fixture
def no_collections():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize(("method", "path"), [("POST", "/moves"), ("GET", "")])
def test_the_busiest_requests_are_freed_without_a_collection(table, no_collections, method, path):
    headers = {"Authorization": f"Bearer {table.players[0].token}", "Idempotency-Key": "key"}
    request = RequestFactory().generic(
        method, f"/api/v1{table.path}{path}", '{"type": "draw"}', "application/json", headers=headers
    )
    response = serve_api(None)(request)
    assert response.status_code == 200

    references = [weakref.ref(request), weakref.ref(response)]
    del request, response
    assert [reference() for reference in references] == [None, None]
