"""What every part of a running bot shares: the time, background tasks, logs and metrics."""
