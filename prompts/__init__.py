"""Words a request to a model. Private: import from `narrator`."""
