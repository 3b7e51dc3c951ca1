"""The web app's forms, by the app that they are for."""
