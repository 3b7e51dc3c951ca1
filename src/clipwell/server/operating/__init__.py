"""What the operator needs: the database, backups, logs, and how the server is doing."""
