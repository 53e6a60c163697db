"""The game table: whole games, among any mix of people and computer players."""
