"""Everything live: lobbies, rooms, clocks, stand-ins, chat and replays."""
