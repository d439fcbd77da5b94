"""A hero's turn, from what was typed to a deed: the move, its target, the style and the Chi."""

from dataclasses import replace

from rules.action import Action, Move
from rules.errors import Refused
from rules.hermit_crab import attacks, push, skills, sorcery, style, tactics
from rules.hermit_crab import words as w
from rules.hermit_crab.roll import flair
from rules.hermit_crab.style import Deed, Manner
from rules.hermit_crab.training import Effect, training, weapons
from rules.matching import aim, best_fit, choose, meant, mentioned, overlap, slug, spells_out
from rules.world import World

_CHI = {"chi": "Add dice at 1 Chi each, up to half the pool"}
_OWN_OPTIONS = {
    w.FINISH: {"result": "knockout, or injure (-1 Style)"},
    w.BLOCK: {"counter": "Return the rest as push, or as lost dice"},
    w.TEAM_UP: {"as": "strike, throw, block, intercept or disarm"},
    w.COMMAND: {"as": "strike, throw, block, intercept or disarm"},
}
_WEAPON_BLOWS = ("edge", "point", "blunt", "chain", "cord", "bow", "gun", "other")  # by `kind`


def moves(world: World, hero: str) -> list[Move]:
    if not world.scene.fight:
        return skills.moves(world, hero, _CHI)
    learnt, listed = training(world, hero), []
    styles = {"style": " or ".join(learnt.styles)} if len(learnt.styles) > 1 else {}
    for name in (name for name in w.MOVES if not _barred(world, hero, name)):
        options = {**_CHI, **styles, **_OWN_OPTIONS.get(name, {})}
        cost, deeds = _cost(world, hero, name), w.DEEDS.get(name, ())
        listed.append(
            Move(slug(name), name, w.MOVES[name], cost, options, name == w.COMMAND, deeds)
        )
    for spell in sorcery.castable(world, hero):
        gist = sorcery.gist(spell, learnt.sorcery)
        move = Move(slug(spell.name), spell.name, gist, "1 Chi", _CHI)
        listed.append(replace(move, deeds=(spell.kind, "cast"), costly=True))
    return listed


def read(world: World, action: Action) -> Action:
    action = _read_fight(world, action) if world.scene.fight else _read_task(world, action)
    return replace(action, options={**action.options, "chi": str(_chi_dice(world, action))})


def deed(world: World, action: Action) -> Deed:
    """From an action that has been read."""
    options = action.options
    return Deed(
        action.hero,
        _form(world, action),
        action.target,
        options.get("style") or style.current(world, action.hero),
        _manner(world, action),
        flair(world, action.bonus),
        int(options.get("chi", 0)),
        injure=options.get("result") == "injure",
        trip=options.get("counter") == "dice",
        team=action.move == w.TEAM_UP,
        apt=not (action.reading and action.reading.deed) or action.reading.move == action.move,
    )


def pool(world: World, deed: Deed) -> list[tuple[str, int]]:
    """The dice of a move before flair and Chi; none if it is not rolled."""
    if not world.scene.fight:
        return [(deed.move, skills.ranks(world, deed.who)[deed.move])]
    if deed.move in (*attacks.ATTACKS, w.INTERCEPT):
        return style.pool(world, deed, deed.move)
    if deed.move == w.BLOCK and world.rules["rolled_block"]:
        return style.pool(world, deed, w.BLOCK)
    return [] if deed.move in w.MOVES else [("Sorcery", training(world, deed.who).sorcery)]


def preview(world: World, action: Action) -> str:
    it = deed(world, action)
    link = "for" if it.move == w.INTERCEPT else "against"
    head = f"{it.move} {link} {it.target}" if it.target else it.move
    if it.team:
        head = f"{w.TEAM_UP}, {head}"
    if it.move == w.FINISH:
        head += ", to injure" if it.injure else ", for a knockout"
    if it.move in (w.BLOCK, w.INTERCEPT):
        guard = _sum([*style.pool(world, it, w.BLOCK), ("flair", min(it.flair, 1))])
        return f"{head}: {guard}, and {it.chi} Chi on the roll" if it.chi else f"{head}: {guard}"
    if not (parts := pool(world, it)):
        return f"{head}: {w.MOVES[it.move].lower().replace('chi', 'Chi')}"
    dice = f"{_sum([*parts, ('flair', it.flair), ('Chi', it.chi)])}d10"
    cost = ", for 1 Chi" if _spell(world, action) else ""
    return f"{head}: {dice}{cost}" if world.scene.fight else f"{dice}{cost}"


def _form(world: World, action: Action) -> str:
    """The move that is rolled. A team-up's Strike is a finisher once the foe is open."""
    if action.move not in (w.TEAM_UP, w.COMMAND):
        return action.move
    form = action.options["as"]
    is_open = action.move == w.TEAM_UP and action.target and push.is_open(world[action.target])
    return w.FINISH if form == w.STRIKE and is_open else form


def _manner(world: World, action: Action) -> Manner:
    """A blow is made with the hero's weapon, unless the words say that something else deals it."""
    reading, carried = action.reading, f"blade {weapons(world, action.hero)}"
    if reading is None:
        return Manner(action.done)
    if reading.trusts("means"):
        return Manner(action.done, overlap(reading.means, carried) > 0)
    other_means = reading.trusts("kind") and reading.kind not in _WEAPON_BLOWS
    return Manner(action.done, not other_means or overlap(action.done, carried) > 0)


def _sum(parts: list[tuple[str, int]]) -> str:
    (name, rank), *changes = parts
    terms = "".join(f" {'+' if n > 0 else '-'} {abs(n)} {why}" for why, n in changes if n)
    return f"{name} {rank}{terms} = {max(sum(n for _, n in parts), 1)}"


def _barred(world: World, hero: str, move: str) -> str:
    """Why a move cannot be made now, if it cannot."""
    if move not in w.MOVES:
        if any(spell.name == move for spell in sorcery.castable(world, hero)):
            return ""
        return "it is in force already" if world[hero].meter("chi") else "you have no Chi"
    rolled = {w.INTERCEPT: w.BLOCK, w.TEAM_UP: w.STRIKE}.get(move, move)
    if move not in (w.FOCUS, w.RECOVER, w.COMMAND, w.UNSKILLED) and not tactics.able(
        world, hero, rolled
    ):
        return "you have no Style left to roll. Focus wins back lost dice"
    needs = {
        w.FINISH: (any(map(push.is_open, world.foes)), f"no foe is at {push.OPEN} Push yet"),
        w.DISARM: (any(style.holds_weapon(world, f.name) for f in world.foes), "no foe is armed"),
        w.INTERCEPT: (bool(push.friends(world, hero)), "there is nobody to protect"),
        w.TEAM_UP: (bool(push.summon_of(world, hero)), "you have no summon"),
        w.COMMAND: (bool(push.summon_of(world, hero)), "you have no summon"),
        w.RECOVER: (bool(world[hero].number(style.DISARMED)), "you have lost no weapon"),
        w.UNSKILLED: (False, "this is a fight"),
    }
    met, reason = needs.get(move, (True, ""))
    return "" if met else reason


def _cost(world: World, hero: str, move: str) -> str:
    if move not in (w.STRIKE, w.THROW, w.DISARM, w.FINISH, w.BLOCK):
        return ""
    dice = style.dice(world, hero, move, style.best(world, hero, move))
    return str(dice) if move == w.BLOCK else f"{dice}d10"


def _spell(world: World, action: Action) -> Effect | None:
    return next((s for s in training(world, action.hero).spells if s.name == action.move), None)


def _read_task(world: World, action: Action) -> Action:
    hero, legal = action.hero, skills.ranks(world, action.hero)
    if action.target:
        raise Refused(f"There is nobody to aim at here, so leave out target={action.target[:40]}.")
    if action.move:
        return replace(action, move=choose("skill", action.move, legal))
    return replace(action, move=meant(action, moves(world, hero)) or skills.best(world, hero))


def _described(world: World, action: Action) -> str:
    """Any attack on an open foe is the finisher, and a spell with no Chi behind it is a Focus."""
    hero = action.hero
    foe = aim(world, action, tactics.targets(world, hero))
    move = meant(action, moves(world, hero) if action.reading else ())
    plain = tactics.plain_move(world, hero, foe)
    if sorcery.wanted(world, hero, action.done):
        return w.FOCUS
    if not move and action.deed == "cast" and (spell := tactics.best_spell(world, hero, foe)):
        return spell.name  # they asked for a spell, and left only the choice of it open
    if plain == w.FINISH and move in (w.STRIKE, w.THROW):
        return w.FINISH
    if move == w.THROW and not style.dice(world, foe, w.STRIKE):  # they have no more to lose
        return plain
    return move or plain


def _read_fight(world: World, action: Action) -> Action:
    hero, learnt = action.hero, training(world, action.hero)
    if action.move:
        move = choose("move", action.move, [*w.MOVES, *(spell.name for spell in learnt.spells)])
    else:
        move = _described(world, action)
    if reason := _barred(world, hero, move):
        raise Refused(f"No {move} just now: {reason}.")
    action = replace(action, move=move)
    if move in (w.TEAM_UP, w.COMMAND):
        form = action.options.get("as") or best_fit(action.done, w.FORMS) or w.STRIKE
        action = replace(action, options={**action.options, "as": choose("move", form, w.FORMS)})
    options = {"style": _style(world, action)}
    maims = overlap(action.done, w.MAIMING) > overlap(action.done, "finish out")
    result = action.options.get("result", "injure" if maims else "knockout")
    options["result"] = choose("result", result, ("knockout", "injure"))
    options["counter"] = choose("counter", action.options.get("counter", "push"), ("push", "dice"))
    return replace(action, target=_target(world, action), options={**action.options, **options})


def _target(world: World, action: Action) -> str:
    move, spell = _form(world, replace(action, target="")), _spell(world, action)
    if move == w.INTERCEPT:
        return _ward(world, action)
    if move not in attacks.ATTACKS and not (spell and spell.kind in sorcery.AIMED):
        return ""
    foes = fit = tactics.targets(world, action.hero)
    if move == w.FINISH:
        fit = [foe for foe in foes if push.is_open(foe)]
    elif move == w.DISARM:
        fit = [foe for foe in foes if style.holds_weapon(world, foe.name)]
    target = aim(world, action, foes if action.target else fit)
    if world[target] not in fit:
        lack = f"is not at {push.OPEN} Push yet" if move == w.FINISH else "holds no weapon"
        raise Refused(f"No {move} just now: {target} {lack}.")
    return target


def _ward(world: World, action: Action) -> str:
    """Whom an Intercept is for. A summon guards its summoner unless it is told otherwise."""
    friends = sorted(push.friends(world, action.hero), key=push.suffered, reverse=True)
    if action.move != w.INTERCEPT:
        friends = [each for each in friends if each.name != push.summon_of(world, action.hero)]
        if not (action.target or mentioned(world, action.text, friends)):
            return friends[0].name if friends and action.move == w.TEAM_UP else action.hero
    return aim(world, action, friends, "friend")


def _style(world: World, action: Action) -> str:
    """Changing style on your own turn is free, so the best is used unless one is named."""
    hero, styles = action.hero, training(world, action.hero).styles
    move = action.options["as"] if action.move == w.TEAM_UP else action.move
    move = w.BLOCK if move == w.INTERCEPT else move
    rolled = move in (*attacks.ATTACKS, w.BLOCK)
    if typed := action.options.get("style"):
        chosen = choose("style", typed, styles)
        if rolled and not style.dice(world, hero, move, chosen):
            raise Refused(f"{chosen} has no dice left for that. Try another style, or Focus.")
        return chosen
    for name in styles:
        if spells_out(action.done, name) and style.dice(world, hero, move, name):
            return name
    return (
        style.best(world, hero, move, _manner(world, action))
        if rolled
        else style.current(world, hero)
    )


def _chi_dice(world: World, action: Action) -> int:
    """As many as were asked for; or one, if the description calls on Chi."""
    it = deed(world, replace(action, options={**action.options, "chi": "0"}))
    parts = [] if action.move == w.COMMAND else pool(world, it)
    limit = (max(sum(n for _, n in parts), 1) + it.flair) // 2 if parts else 0
    spare = world[it.who].meter("chi") - (1 if _spell(world, action) else 0)
    typed = action.options.get("chi")
    if typed is None:
        called = overlap(action.done, w.CHANNELLING) and not _spell(world, action)
        return min(1, limit, spare) if called else 0
    if not (typed.isascii() and typed.isdecimal() and len(typed) < 9):
        raise Refused(f"chi must be a whole number, not '{typed[:40]}'.")
    if int(typed) > limit:
        why = f"at most {limit} here: half the pool" if parts else f"nothing to {action.move}"
        raise Refused(f"Chi can add {why}.")
    if int(typed) > spare:
        raise Refused(f"That needs {typed} Chi for dice, and {it.who} has {spare} to spare.")
    return int(typed)
