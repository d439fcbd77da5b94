"""Play as a conversation, for the terminal, the pipe and a chat bot alike.

`session` routes each line, `commands` holds the /commands, and `host` plays steps and keeps the
one of `questions` that is waiting. A front end only draws, through a `screen`.
"""
