"""What a page is sent. The words and the legal actions are all here, so its script has no rules."""
