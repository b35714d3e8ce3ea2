"""Hit the Throttle! (HABA): a race in which nobody knows whose cars are whose."""

from playchest.core.rules import Rules
from playchest.games.throttle import advice, bots, notation, picture, refusals, rules, study, view

RULES = Rules(
    name="throttle",
    title="Hit the Throttle!",
    options=rules.OPTIONS,
    presets=rules.PRESETS,
    opening=rules.opening,
    legal=rules.legal,
    weights=rules.weights,
    apply=rules.apply,
    parse=notation.parse,
    lead_ins={"dice": notation.ROLL},
    why_not=refusals.why_not,
    reasons=refusals.REASONS,
    endings=rules.ENDINGS,
    censor=view.censor,
    unseen=view.unseen,
    fault_in=view.fault_in,
    scene=view.scene,
    picture=picture.picture,
    gloss=picture.gloss,
    bots={"gentle": bots.gentle, "random": None, "steady": bots.steady, "expert": bots.expert},
    advise=advice.advise,
    advice_reasons=advice.REASONS,
    study=study.STUDY,
)
