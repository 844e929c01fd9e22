from typing import Any

from operations.processes.command import ServiceCommand
from operations.processes.database import require_migrated_database
from operations.processes.supervisor import Child
from operations.processes.web import web_children


class Command(ServiceCommand):
    help = "Runs the web server alone."

    def prepare(self, **options: Any) -> list[Child]:
        require_migrated_database()
        return web_children()
