from django.conf import settings
from kombu import Connection

from config import celery_app


def test_every_tick_names_a_task_and_only_the_clocks_use_the_games_queue():
    celery_app.loader.import_default_modules()

    for name in settings.CELERY_BEAT_SCHEDULE:
        queue = celery_app.amqp.router.route({}, name)["queue"].name
        assert name in celery_app.tasks
        assert queue == ("games" if name.startswith("games.clocks.") else "background")


def test_the_embedded_broker_shows_a_message_only_once_it_is_whole(tmp_path, monkeypatch):
    options = {"data_folder_in": str(tmp_path), "data_folder_out": str(tmp_path)}
    seen_while_writing = []

    def write_text(path, text, **_):
        path.touch()
        seen_while_writing.append(queue.qsize())
        path.write_bytes(text.encode())

    monkeypatch.setattr("pathlib.Path.write_text", write_text)
    with Connection(transport="operations.broker:Transport", transport_options=options) as broker:
        queue = broker.SimpleQueue("games", no_ack=True)
        queue.put({"tick": 1})

        assert seen_while_writing == [0]
        assert queue.get_nowait().payload == {"tick": 1}
