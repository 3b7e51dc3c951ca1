from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone


class Account(AbstractBaseUser):
    name = models.CharField(max_length=60, unique=True)
    is_admin = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)
    shares = models.BooleanField(null=True)
    """Whether its clips teach other people's recommendations. Null until it has been asked."""
    language = models.CharField(max_length=100, default="")
    """The `Accept-Language` of its browser, in which its pages are asked for."""
    created = models.DateTimeField(default=timezone.now)
    stored = models.BigIntegerField(default=2**60)
    """At least as many bytes as its pages and assets take. The first use of it counts them."""
    session_epoch = models.IntegerField(default=0)
    """Goes up when the account is disabled or enabled, which ends its sessions."""

    objects = BaseUserManager["Account"]()
    USERNAME_FIELD = "name"

    def get_session_auth_hash(self) -> str:
        """Return what a session must hold to be this account's. It changes with the password and the epoch."""
        of_password = super().get_session_auth_hash()
        return f"{of_password}.{self.session_epoch}" if self.session_epoch else of_password


class Group(models.Model):
    name = models.CharField(max_length=60, unique=True)
    members = models.ManyToManyField(Account, related_name="groups")


class Token(models.Model):
    """An API token. Only the digest of its secret is stored."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=60)
    digest = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(default=timezone.now)
    last_used = models.DateTimeField(null=True)
    """To within a minute."""


class Invitation(models.Model):
    """A link that works once. Only the digest of its key is stored."""

    class Kind(models.TextChoices):
        FIRST = "first"  # makes the administrator
        JOIN = "join"
        RESET = "reset"  # sets the account's password
        ENTER = "enter"  # logs the account in

    kind = models.CharField(max_length=10, choices=Kind)
    digest = models.CharField(max_length=64, unique=True)
    account = models.ForeignKey(Account, models.CASCADE, null=True)
    group = models.ForeignKey(Group, models.SET_NULL, null=True)
    made_by = models.ForeignKey(Account, models.CASCADE, null=True, related_name="+")
    """The link works only while this account is an administrator. Null for one from the command line."""
    expires = models.DateTimeField()


class FailedLogin(models.Model):
    name = models.CharField(max_length=60, db_index=True)
    address = models.CharField(max_length=60, db_index=True)
    time = models.DateTimeField(default=timezone.now)


class Settings(models.Model):
    """The one row with the administrator's settings. See `tuning`."""

    values = models.JSONField(default=dict)
