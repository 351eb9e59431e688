"""The same deal for everyone: the day's deals, challenges and club nights."""
