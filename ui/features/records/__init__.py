"""Records, backups and storage notices."""
