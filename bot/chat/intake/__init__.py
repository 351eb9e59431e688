"""Where intents come from: long polling and the webhook."""
