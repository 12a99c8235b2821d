"""What every game and agent leans on: errors, settings, specs, text, files and translation."""
