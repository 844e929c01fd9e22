"""Running the service: its processes, and the supervisor that keeps them going."""
