"""Where intents come from: long polling, the webhook and the clocks."""
