"""Whether the servers that the service leans on are answering."""

from django.db import Error, connection

from common.optional_redis import shared_redis


def database_is_up() -> bool:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return False
    return True


def redis_is_up() -> bool:
    return bool(shared_redis().attempt(lambda redis: redis.ping()))
