"""No Honor Among Thieves, by Adam Watts."""
