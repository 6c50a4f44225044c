"""The bots: `Novice` is easy, `Schemer` normal and `Strategist` hard."""
