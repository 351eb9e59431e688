"""All that shows the day's deals, challenges and club nights, in the chat and on the page."""
