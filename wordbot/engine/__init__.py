"""Rules and searches. Nothing here uses Qt, prints, or knows the user's folders."""
