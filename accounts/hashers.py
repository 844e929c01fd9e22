from django.contrib.auth.hashers import Argon2PasswordHasher


class Argon2Hasher(Argon2PasswordHasher):
    """Argon2id at the least cost that OWASP recommends.

    Django's own takes 100 MiB and eight threads a hash, so a few sign-ins could stall a small server.
    """

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1
