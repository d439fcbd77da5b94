"""One Wuxia De roll with no save, for a GM who runs the game themselves."""
