"""Race to the Treasure! (Peaceable Kingdom): everyone builds one path against the Ogre."""

from playchest.core.display import Display
from playchest.core.notation import Notation
from playchest.core.rules import Rules
from playchest.core.spec import GameSpec
from playchest.games.treasure import (
    drawing,
    notation,
    picture,
    position,
    reachability,
    refusals,
    rules,
    view,
)

SPEC = GameSpec(
    name="treasure",
    title="Race to the Treasure!",
    other_titles=("Wettlauf zum Schatz!", "La course au trésor !", "¡Carrera al tesoro!"),
    summary=(
        "Everyone builds one path from START to END, and must pick up enough keys on the way. On "
        "your turn, draw a card. A path card goes where one of its open sides meets the path, and "
        "picks up a key or a snack that lies there. An Ogre card takes the Ogre a step nearer to "
        "END, and a snack sends him one step back. All win if the path gets there first."
    ),
    options=rules.OPTIONS,
    presets=rules.PRESETS,
    rules=Rules(
        opening=rules.opening,
        legal=rules.legal,
        weights=rules.weights,
        apply=rules.apply,
        endings=rules.ENDINGS,
        hopeless=reachability.hopeless,
    ),
    notation=Notation(
        choices=notation.CHOICES,
        outcomes=notation.OUTCOMES,
        parse=notation.parse,
        lead_ins={"card": notation.DRAW},
        implied=refusals.implied_before,
        why_not=refusals.why_not,
        reasons=refusals.REASONS,
    ),
    positions=position.POSITIONS,
    display=Display(
        scene=view.scene,
        geometry=view.GEOMETRY,
        picture=picture.picture,
        drawing=drawing.drawing,
        gloss=picture.gloss,
    ),
    is_cooperative=True,
    shared_moves=frozenset({notation.FEED}),
)
