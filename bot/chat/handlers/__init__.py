"""One transaction for each intent: apply the rules, then store the table and the letters."""
