"""The REST API. An operation checks access, calls a service in one of the apps, and describes the result."""
