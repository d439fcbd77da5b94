"""The `wuxia` command and the terminal view. No game logic lives here."""
