import os
import sys

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

# Celery puts the working directory first on the path, where a stray web.py would stand in for our package.
_path = sys.path.copy()
app = Celery("lastcard", task_cls="operations.task_base:DatabaseTask")
sys.path[:] = _path

app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
