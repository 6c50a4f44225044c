"""Tables' sockets: letting them in, reading them, and sending to them without waiting."""
