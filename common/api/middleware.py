import logging
from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import resolve

from common.api.rendering import as_problem, problem_response
from common.problems import ServerError

API_PREFIX = "/api/v1"

View = Callable[[HttpRequest], HttpResponse]

logger = logging.getLogger(__name__)


def serve_api(get_response: View) -> View:
    """Calls the API's views directly, since they need no sessions, cookies or static files.

    A trailing slash makes no difference, and whatever goes wrong is answered as a problem document.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        if not request.path_info.startswith(API_PREFIX):
            return get_response(request)
        request.path_info = request.path_info.rstrip("/")
        try:
            response = _call_view(request)
        except Exception as error:
            problem = as_problem(error)
            if problem is None:
                logger.exception("A request failed.")
                problem = ServerError("Something went wrong on the server. It has been logged.")
            response = problem_response(problem)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return middleware


def _call_view(request: HttpRequest) -> HttpResponse:
    if "\0" in request.path_info:
        raise Http404  # Postgres refuses even to compare text that holds a NUL.
    request.resolver_match = match = resolve(request.path_info)
    response: HttpResponse = match.func(request, **match.kwargs)
    return response
