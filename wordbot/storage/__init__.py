"""What lives in the user's folders: caches, own word lists, saved boards and settings."""
