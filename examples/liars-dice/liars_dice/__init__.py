"""Liar's Dice, as a game for Thieves' Table."""
