"""The web app's pages. A view reads a form, calls a service in one of the apps, and shows the result."""
