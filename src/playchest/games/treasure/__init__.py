"""Race to the Treasure! (Peaceable Kingdom): everyone builds one path against the Ogre."""

from playchest.core.rules import Rules
from playchest.games.treasure import (
    advice,
    bots,
    notation,
    picture,
    refusals,
    routes,
    rules,
    study,
    view,
)

RULES = Rules(
    name="treasure",
    title="Race to the Treasure!",
    options=rules.OPTIONS,
    presets=rules.PRESETS,
    opening=rules.opening,
    legal=rules.legal,
    weights=rules.weights,
    apply=rules.apply,
    parse=notation.parse,
    lead_ins={"card": notation.DRAW},
    why_not=refusals.why_not,
    reasons=refusals.REASONS,
    endings=rules.ENDINGS,
    hopeless=routes.hopeless,
    scene=view.scene,
    picture=picture.picture,
    gloss=picture.gloss,
    bots={"random": None, "steady": bots.steady, "expert": bots.expert},
    advise=advice.advise,
    advice_reasons=advice.REASONS,
    study=study.STUDY,
    is_cooperative=True,
    shared_moves=frozenset({notation.FEED}),
    manners=bots.save_the_snack,
)
