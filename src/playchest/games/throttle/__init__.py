"""Hit the Throttle! (HABA): a race in which nobody knows whose cars are whose."""

from playchest.core.display import Display
from playchest.core.notation import Notation
from playchest.core.rules import Rules, Secrets
from playchest.core.spec import GameSpec
from playchest.games.throttle import drawing, notation, picture, position, refusals, rules, view

SPEC = GameSpec(
    name="throttle",
    title="Hit the Throttle!",
    other_titles=("Gib Gummi!", "Pilotes de F1", "¡A todo gas!"),
    summary=(
        "Six cars race, and each player has a secret card with two of them. On your turn, roll "
        "three colour dice, set one aside and drive that car one square. Do the same with the two "
        "that are left, and then with the last. A finished car's die moves nothing. As soon as "
        "both cars on someone's card have reached the target, that player wins, whoever drove."
    ),
    options=rules.OPTIONS,
    presets=rules.PRESETS,
    rules=Rules(
        opening=rules.opening,
        legal=rules.legal,
        weights=rules.weights,
        apply=rules.apply,
        key=rules.key,
        endings=rules.ENDINGS,
    ),
    notation=Notation(
        choices=notation.CHOICES,
        outcomes=notation.OUTCOMES,
        parse=notation.parse,
        lead_ins={"dice": notation.ROLL},
        why_not=refusals.why_not,
        reasons=refusals.REASONS,
    ),
    positions=position.POSITIONS,
    display=Display(
        scene=view.scene, picture=picture.picture, drawing=drawing.drawing, gloss=picture.gloss
    ),
    secrets=Secrets(censor=view.censor, unseen=view.unseen, fault_in=view.fault_in),
)
