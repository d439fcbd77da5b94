"""`wuxia games`"""

from dataclasses import asdict

from narrator.cli import console, options
from rules.system import SHARED_RULES, find_system, system_keys


def games(as_json: options.Json = False) -> None:
    """List the games and their house rules.

    Choose them with `wuxia play --system GAME --rule NAME=VALUE`.

    Example: wuxia games
    """
    for about in (find_system(key).about for key in system_keys()):
        rules = (*SHARED_RULES, *about.house_rules)
        if as_json:
            facts = {"system": about.key, "title": about.title, "credit": about.credit}
            console.print_json({**facts, "rules": [asdict(rule) for rule in rules]})
            continue
        console.say(f"{about.key}: {about.title}, by {about.credit}", "bold")
        for rule in rules:
            value = rule.default if rule.high != 1 else "on" if rule.default else "off"
            console.say(f"  {rule.name}={value}: {rule.help}")
        console.say()
