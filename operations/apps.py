from django.apps import AppConfig
from django.core import checks

from operations.checks import check_exposure, check_production


class OperationsConfig(AppConfig):
    name = "operations"

    def ready(self) -> None:
        checks.register(check_exposure, checks.Tags.security)
        checks.register(check_production, checks.Tags.security)
