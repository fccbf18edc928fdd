"""What can be asked of a room, with a file for each subject. Nothing here uses the database."""
