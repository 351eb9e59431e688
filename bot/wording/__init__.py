"""What the chat and the page both say about a table, from the catalogues."""
