"""Choosing a defence. It takes no action, and a hero is asked only when it matters."""

from dataclasses import replace

from rules.matching import slug
from rules.stage import Stage
from rules.troupe import called
from rules.world import World
from rules.xia import tactics
from rules.xia.clash import NOTHING, Clash, Spend, numbers, resilience

GUARD = "_guard"  # a hero's standing order
GUARDS = ("auto", "ask", "full", "none")
_GRAVE = 0.5  # the share of what is left that an attack must threaten, to be asked about


def choose(stage: Stage, clash: Clash) -> Spend:
    world = stage.world
    plans, order = tactics.defences(world, clash), world[clash.target].word(GUARD)
    if order == "none" or len(plans) == 1:
        return NOTHING
    full = min(plans, key=lambda plan: (round(_suffered(world, clash, plan), 1), plan.cost))
    if order == "full":
        return full
    left = resilience(world, clash.target, clash.conflict)
    grave = _suffered(world, clash, NOTHING) >= _GRAVE * left
    if world[clash.target].role != "hero" or not (grave or order == "ask"):
        return plans[0]
    # Unasked for, the list is short. On request it has each effect by itself too.
    offered = {_key(plans[0]): plans[0]} | ({} if full == plans[0] else {"full": full})
    for plan in plans:
        if not plan.effects or (order == "ask" and plan.cost == 1):
            offered |= {} if plan in offered.values() else {_key(plan): plan}
    dealt = numbers(world, clash)
    question = f"{called(world, clash.by)} attacks: {dealt}, for {dealt.power} each. Spend Yin?"
    labels = {key: _label(world, clash, plan) for key, plan in offered.items()}
    return offered[stage.ask(clash.target, question, labels)]


def _suffered(world: World, clash: Clash, plan: Spend) -> float:
    return tactics.mean_damage(world, replace(clash, defence=plan))


def _key(plan: Spend) -> str:
    return slug(str(plan)) or "none"


def _label(world: World, clash: Clash, plan: Spend) -> str:
    spent = f"{plan}, {plan.cost} Yin" if plan.cost else "Save your Yin"
    return f"{spent}: about {_suffered(world, clash, plan):.1f} damage"
