"""Results, records, the daily calendar, backups and storage notices."""
