# ruff: noqa: E501
import pytest

from narrator.library.cards.hero_card import read_card
from narrator.library.loading import read_hero
from rules.errors import WuxiaError
from rules.system import SheetPrompt

SKILLS = {"Kung Fu": 4, "Kusari-gama": 3}


def card(text):
    hero = read_hero(text).content
    return hero.name, hero.title, dict(hero.sheet["skills"]), hero.sheet["chi"]


def test_the_published_sheet_loads_as_pasted():
    text = (
        "Ushi Xiu Mei\nAmerican Special Forces DEA Officer\n\nNinja Skills: 3 \n"
        "Monkey Palm Martial Arts: 4 \nInvestigation: 3 \nComputer Hacking: 3\n\nChi: 3 \n"
    )
    skills = {"Ninja Skills": 3, "Monkey Palm Martial Arts": 4, "Investigation": 3}
    title = "American Special Forces DEA Officer"
    assert card(text) == ("Ushi Xiu Mei", title, {**skills, "Computer Hacking": 3}, 3)
    assert read_hero(text).notes == ()


FORMS = """\
N: R|N R|N (R)|N(R)|N [R]|N = R|N=R|N:R|N : R|N - R|N-R|N – R|N—R|N\tR|N,R|N, R|N; R|N / R|N ..... R
N____R|N -> R|N → R|N：R|N  R|N      R|N xR|N +R|N: Rd6|N Rd|N: R dice|N (R dice)|N R.|N: R,|N: R;
N R - a note|N: R - fast, and quiet|N (R) - learnt in 1999|N R (from her aunt)|N: R, of course
N R: strikes first|N: R # a comment|N (R): up to 12 feet|N: R — trained for 3 years|N: R/R|N: R.0
- N: R|* N R|+ N (R)|• N R|•N: R|-N: R|1. N R|2) N: R|a) N: R|> N: R|- [x] N R|●\tN: R|[*]N: R
**N**: R|**N:** R|**N: R**|*N* R|__N__ (R)|- **N** — R|`N`: `R`|N: **R**|### N: R|[b]N[/b]: R
<b>N:</b> R<br>|"N": R|N (rank R)|N: level R|N at R|R N|R - N|[R] N|Rd6 N|N\xa0R|N {R}"""


@pytest.mark.parametrize("form", [*FORMS.replace("\n", "|").split("|"), "N\nR", "N:\nR"])
def test_every_way_of_writing_a_rating(form):
    lines = [
        form.replace("R", str(n)).replace("N", name) for name, n in [*SKILLS.items(), ("Chi", 2)]
    ]
    assert card("\n".join(["Arika", "Drifter", *lines])) == ("Arika", "Drifter", SKILLS, 2)


@pytest.mark.parametrize(
    "text",
    [
        "Name: Arika\nTitle: Drifter\nTraits: Kung Fu 4, Kusari-gama 3\nChi: 2",
        "Name: Arika\nProfession: Drifter\nTraits: Kung Fu (4); Kusari-gama (3); Ki (2)",
        "Arika\nDrifter\nSkills: Kung Fu 4 and Kusari-gama 3.\nLuck 2",
        "Arika\nDrifter\nTraits: Kung Fu 4 (fast, high), Kusari-gama 3 - a chain, Life 2",
        "Arika\nDrifter\nTraits: Kung Fu 4,\n  Kusari-gama 3\nChi 2",
        "LIFE: 2\nKung Fu: 4\nTITLE: Drifter\nKusari-gama: 3\nNAME: Arika",
        "Chi 2\nKung Fu 4\nKusari-gama 3\nArika\nDrifter",
        "# Arika\n*Drifter*\n\n## Skills\n\n- Kung Fu: 4\n- Kusari-gama: 3\n\n## Chi\n\n2",
        "Arika\n=====\nDrifter\n---\nSkills:\n  Kung Fu 4\n  Kusari-gama 3\nChi/Ki: 2",
        "**Arika** - Drifter\n\n| Skill | Dice |\n|:--|--:|\n| Kung Fu | 4 |\n| Kusari-gama | 3 |\n| Chi | 2 |",
        "| Name | Arika |\n| Title | Drifter |\n| Kung Fu | 4 | fast |\n| Kusari-gama | 3 | |\n| Qi | 2 |",
        "Arika, Drifter: Kung Fu 4, Kusari-gama 3, Chi 2",
        "Arika (Drifter) - Kung Fu 4, Kusari-gama 3, Chi 2",
        "Arika, Drifter, Kung Fu (4), Kusari-gama (3), Chi (2)",
        "Name: Arika | Title: Drifter | Kung Fu: 4 | Kusari-gama: 3 | Chi: 2",
        "Name: Arika, Rank: Drifter, Skills: Kung Fu 4 / Kusari-gama 3, Chi: 2",
        "Name - Arika\nTitle - Drifter\nKung Fu: 4 Kusari-gama: 3 Chi: 2",
        "Name = Arika\nTitle = Drifter\nKung Fu = 4\nKusari-gama = 3\nChi = 2",
        "Here's my character:\n\n```\nArika\nDrifter\nKung Fu ●●●●○\nKusari-gama ★★★\nChi ●●\n```",
        "CHARACTER SHEET\nName:\nArika\nTitle:\nDrifter\nKung Fu: four\nKusari-gama: Three\nChi dice: two",
        "Arika (she/her)\nDrifter\nAge: 24\nKung Fu: Master (4)\nKusari-gama 3\nCh'i 2",
        "Arika\nshe/her\nDrifter\nSkill 1: Kung Fu 4\nSkill 2: Kusari-gama 3\nChi (Luck): 2",
        "Arika\nDrifter\nKung Fu 4\n  learnt from an aunt\nKusari-gama 3\nChi 2\n\nShe owes the Triads a favour.",
        "Arika\nDrifter\nKung Fu (4) Kusari-gama (3) Chi (2)",
        "Arika\nDrifter\nChi: 2 Kung Fu: 4 Kusari-gama: 3",
        "Arika\nDrifter\nKung Fu 4  Kusari-gama 3  Hit Points 2",
        "Name: Arika\nTitle: Drifter\nPronouns:\nKung Fu 4 - Learnt at age 5\nKusari-gama 3 - 10 feet\nChi 2",
        "Arika: Kung Fu 4\nTitle: Drifter\n🗡️ Kusari-gama 3\n❤️ Chi 2",
        "Name Arika\nDrifter\nTraits Kung Fu 4, Kusari-gama 3\nChi 2",
        "Name,Arika\nTitle,Drifter\nKung Fu,4\nKusari-gama,3\nChi,2",
        "Arika\nDrifter\nGear:\n- rope\n- darts x3\nChi: 2\n\nKung Fu: 4\nKusari-gama: 3",
    ],
)
def test_every_layout(text):
    assert card(text) == ("Arika", "Drifter", SKILLS, 2)


@pytest.mark.parametrize(
    ("line", "name", "rating"),
    [
        ("Tai Chi: 4", "Tai Chi", 4),
        ("Chi Blast 2", "Chi Blast", 2),
        ("Life Drawing (1)", "Life Drawing", 1),
        ("AK-47: 3", "AK-47", 3),
        ("AK-47 3", "AK-47", 3),
        ("18 Dragon Palms 4", "18 Dragon Palms", 4),
        ("Five Animals Style 3", "Five Animals Style", 3),
        ("Formula 1: 3", "Formula 1", 3),
        ("Formula 1 Driving: 3", "Formula 1 Driving", 3),
        ("Guns, Knives and Bombs 3", "Guns, Knives and Bombs", 3),
        ("Kung Fu (Crane Style): 3", "Kung Fu (Crane Style)", 3),
        ("Weapons: 3", "Weapons", 3),
        ("Hit 1", "Hit", 1),
        ("Name Dropping 3", "Name Dropping", 3),
        ("Game: 2", "Game", 2),
        ("History 2", "History", 2),
        ("Weakness: Rice Wine 1", "Rice Wine", 1),
        ("Skills: Luck 4", "Luck", 4),
        ("剑法3", "剑法", 3),
        ("[/sword] {{7*7}}: 3", "[/sword] {{7*7}}", 3),
    ],
)
def test_skills_that_look_like_something_else(line, name, rating):
    assert card(f"徐梅\n{line}\nChi: 2") == ("徐梅", "", {name: rating}, 2)


@pytest.mark.parametrize(
    ("name", "title"),
    [("Agent 47", "The Chosen One"), ("Unit 2", "Chief of Section 9"), ("Chi Long", "3rd Dan")],
)
def test_names_and_titles_that_look_like_ratings(name, title):
    assert card(f"{name}\n{title}\nGuns 3") == (name, title, {"Guns": 3}, 3)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("Arika\nGuns 3\nStealth\nChi 3", 3, "no rating"),
        ("Arika\nSpy\nGuns 3\nStealth:\nChi 3", 4, "no rating"),
        ("Arika\nGuns: lots\nChi 3", 2, "no rating"),
        ("Arika\n- Stealth\n- Guns 3", 2, "no rating"),
        ("Arika\nTraits: Stealth, Guns 3", 2, "no rating"),
        ("Arika\nGuns 3, Stealth", 2, "no rating"),
        ("Arika\nGuns 3\nguns 2", 3, "already rated on line 2"),
        ("Arika\nGuns 3\nChi 3\nLuck 2", 4, "could each be Chi"),
        ("Name: A\nGuns 3\nName: B", 3, "already given"),
        ("Arika\nGuns 3.5", 2, "whole number"),
        ("Arika\nGuns 2,5", 2, "whole number"),
        ("Arika\nGuns: 3-4", 2, "whole number"),
        ("Arika\nGuns: 3 or 4", 2, "whole number"),
        ("Arika\nGuns 3\nChi 2/3", 3, "whole number"),
        ("Arika\nGuns 3\nChi: lots", 3, "needs a number"),
        ("Arika\nGuns: -1", 2, "not -1"),
        ("Arika\nGuns 12", 2, "not 12"),
        ("Arika\nGuns 3\nChi 6", 3, "not 6"),
        ("Arika\nGuns 3 Stealth 2", 2, "more than one rating"),
        ("Arika\nGuns 3 - Stealth 2", 2, "more than one rating"),
        ("Arika\nGuns 3 4", 2, "more than one rating"),
        ("Arika\nGuns: 3 4", 2, "more than one rating"),
        ("Arika\nGuns 3\nWeapon: Sword 3", 3, "gear or a skill"),
        ("Arika\nSword 4 Master of blades\nGuns 3", 2, "title or a skill"),
        ("Arika\nSword 4 - Ancestral, Rank 2", 2, "part of a note"),
        ("Arika\nSystem: Chess\nGuns 3", 2, "no game called"),
        ("Arika\nProfession: Cop 3\nGuns 2", 2, "title or a skill"),
        ("Agent 3\nSpy\nGuns: 3", 1, "name or a skill"),
        ("Guns 3\nChi 3", 1, "no name"),
        ("Arika\nPronouns: xe\nGuns 3", 2, "'she'"),
        ("Arika\nA 1\nB 1\nC 1\nD 1\nE 1", 6, "one to four"),
    ],
)
def test_doubt_is_reported_by_line(text, line, cause):
    with pytest.raises(WuxiaError, match=f"^Line {line}: .*{cause}"):
        read_hero(text)


def test_whatever_is_set_aside_or_assumed_is_said():
    checked = read_hero("Arika (She/Her)\nAge: 24\nGuns 3 - two at once\nGear: a rope, darts x3")
    assert (checked.content.pronouns, checked.content.gear) == ("she", ("a rope", "darts x3"))
    age, note, chi = checked.notes
    assert age.startswith("Line 2: 'Age: 24'")
    assert note.startswith("Line 3: 'two at once'")
    assert "No Chi" in chi


def test_another_game_s_card_follows_its_own_prompts():
    prompts = [
        SheetPrompt("styles", "", "ratings"),
        SheetPrompt("skills", "", "ratings"),
        SheetPrompt("element", "", "text"),
        SheetPrompt("effects", "", "names"),
        SheetPrompt("sorcery", "", "number"),
    ]
    text = (
        "Bo\nElement: Fire\nStyles: Crane 3\nSorcery 2\nEffects: Fog, Frost\nSkills\n- Poetry 1\n"
    )
    assert read_card(text, prompts).data == {
        "name": "Bo",
        "element": "Fire",
        "styles": {"Crane": 3},
        "sorcery": 2,
        "effects": ["Fog", "Frost"],
        "skills": {"Poetry": 1},
    }
    with pytest.raises(WuxiaError, match="Line 9: Which list is 'Tiger' in"):
        read_card(text + "\nTiger 2", prompts)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Bo\n" + "Guns 3\n" * 9000, "at most 30,000"), ('{"name": "Bo"}', "JSON")],
    ids=["long", "json"],
)
def test_what_is_no_card_is_refused_at_once(text, cause):
    with pytest.raises(WuxiaError, match=cause):
        read_hero(text)


def test_a_wushu_sheet_loads_with_a_note():
    card = "Jet\nTraits: Bounty Hunter 5, Star Pilot 4\nWeakness: Shy"
    checked = read_hero(card)
    assert checked.content.sheet["skills"] == {"Bounty Hunter": 5, "Star Pilot": 4}
    assert "Bounty Hunter is rated 5" in checked.notes[-1]
    assert "rated 5" not in " ".join(read_hero(card, rules={"skill_five": 1}).notes)
