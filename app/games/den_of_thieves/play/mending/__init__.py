"""How the table puts things right: slips, doubtful claims, and lines that it would not have."""
