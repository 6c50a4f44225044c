"""The `thieves-table` command."""
