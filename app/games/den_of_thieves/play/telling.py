"""Every event is told through here, so that a paragraph of the brief goes out before it."""

from typing import Unpack

from app.engine import Happening
from app.engine.game import Emphasis
from app.games.den_of_thieves.events.briefs import Briefed, BriefLine
from app.games.den_of_thieves.state import Story


def announce(game: Story, event: Happening, **emphasis: Unpack[Emphasis]) -> None:
    """Tell of bookkeeping, which the downloaded story leaves out."""
    end_paragraph(game)
    game.announce(event, **emphasis)


def narrate(game: Story, event: Happening, **emphasis: Unpack[Emphasis]) -> None:
    """Tell a passage of the story."""
    emphasis["story"] = True
    announce(game, event, **emphasis)


def begin_chapter(game: Story, heading: Happening) -> None:
    end_paragraph(game)
    game.new_round(heading)


def brief(game: Story, card: str, *lines: BriefLine) -> Briefed:
    """Add lines to the paragraph about a card, which has not been told yet, and return it."""
    state = game.state
    if state.paragraph and state.paragraph.card != card:
        end_paragraph(game)
    if state.scene and not state.scene.framed:
        if not state.paragraph:
            state.scene.brief.append([])
        state.scene.brief[-1] += lines
    state.paragraph = state.paragraph or Briefed(card)
    state.paragraph.lines += lines
    return state.paragraph


def end_paragraph(game: Story) -> None:
    if written := game.state.paragraph:
        game.state.paragraph = None
        game.announce(written, story=True)
