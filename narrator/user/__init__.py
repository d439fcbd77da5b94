"""What belongs to the user: settings, folders, files and text."""
