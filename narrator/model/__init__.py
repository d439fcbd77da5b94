"""The client for language models: requests, retries, cleaning and a mock. It knows no game."""
