from django.db import models


class Secret(models.Model):
    """The key that signs sessions. Its one row is in the database so that every process has the same."""

    value = models.CharField(max_length=100)


class Heartbeat(models.Model):
    """When a worker was last alive."""

    worker = models.CharField(max_length=300, primary_key=True)
    time = models.DateTimeField()
