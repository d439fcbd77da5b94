from dataclasses import replace
from typing import get_args

import pytest

from narrator.user import config
from narrator.user.providers import PROVIDERS
from narrator.user.settings import ProviderName, Settings
from rules.errors import WuxiaError


def write(text, encoding="utf-8"):
    config.path().parent.mkdir(parents=True, exist_ok=True)
    config.path().write_text(text, encoding=encoding)


def test_flags_that_were_not_given_change_nothing():
    assert config.load(gore=None, avoid=[]) == Settings()


def test_a_flag_beats_a_variable_which_beats_the_file(monkeypatch):
    write('gore = "none"\nlength = "long"\nstyle = "anime"')
    monkeypatch.setenv("WUXIA_GORE", "pulp")
    monkeypatch.setenv("WUXIA_LENGTH", "Short")
    settings = config.load(gore="splatter")
    assert (settings.gore, settings.length, settings.style) == ("splatter", "short", "anime")
    assert settings.origins == {
        "gore": "--gore",
        "length": "WUXIA_LENGTH",
        "style": str(config.path()),
    }


def test_a_false_flag_counts_as_given():
    write("check = true")
    assert config.load(check=False).check is False


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_file_reads_the_same_however_it_was_saved(encoding):
    write('language = "français"\r\nbase-url = "http://localhost:1/v1/"\r\n', encoding)
    assert config.load() == Settings(language="français", base_url="http://localhost:1/v1")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('gore = "lots"', "none, pulp, splatter"),
        ('goer = "none"', "Did you mean 'gore'"),
        ("timeout = nan", "from 0 to 86,400 seconds"),
        ("timeout = true", "from 0 to"),
        ("model = 4", "must be text"),
        ("avoid = [1]", "must be words"),
        ('base_url = "localhost:11434"', "such as http://"),
        ('base_url = "http://localhost:port"', "such as http://"),
        ('base_url = "http://me:hunter2@localhost"', "WUXIA_API_KEY"),
        ('api_key = "hunter2"', "never kept"),
        ("gore = ", "not valid TOML"),
    ],
)
def test_a_bad_file_is_named_with_the_fix(text, complaint):
    write(text)
    with pytest.raises(WuxiaError, match=complaint) as caught:
        config.load()
    assert "config.toml" in str(caught.value)
    assert "hunter2" not in str(caught.value)


def test_subjects_come_from_commas_and_from_repeated_flags():
    assert config.load(avoid=["spiders, fire", "fire", "rats"]).avoid == ("spiders", "fire", "rats")


def test_keeping_spares_comments_and_can_mend_a_bad_line():
    write('# mine\ngore = "lots"\ngoer = 1\n')
    config.keep({"gore": "none", "goer": None, "avoid": "a, b", "check": "off", "timeout": "5"})
    assert config.path().read_text().startswith("# mine\n")
    assert config.load() == Settings(gore="none", avoid=("a", "b"), check=False, timeout=5)


def test_a_bad_value_keeps_nothing():
    with pytest.raises(WuxiaError):
        config.keep({"model": "x", "gore": "lots"})
    assert not config.path().exists()


def test_a_new_address_never_inherits_a_kept_provider():
    config.keep({"provider": "openai"})
    assert config.load(base_url="http://localhost:1").provider is None
    assert config.change(config.load(), "base-url", "http://localhost:1").provider is None
    config.keep({"base_url": "http://localhost:1"})
    assert config.load().provider is None


def test_a_change_in_play_is_checked_and_traced():
    changed = config.change(Settings(), "gore", " NONE ")
    assert (changed.gore, changed.origins["gore"]) == ("none", "/gore")
    with pytest.raises(WuxiaError, match="splatter"):
        config.change(changed, "gore", "more")


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"gore": "high"}, "gore must be one of none, pulp, splatter, not 'high'"),
        ({"provider": "olama"}, "one of openai"),
        ({"confirm": "maybe"}, "on or off"),
        ({"context": 12}, "from 3,000"),
        ({"goer": "none"}, "Did you mean 'gore'"),
    ],
)
def test_a_program_s_settings_are_checked(given, cause):
    with pytest.raises(WuxiaError, match=cause):
        Settings(**given)
    with pytest.raises(WuxiaError, match=cause):
        replace(Settings(), **given)


def test_settings_are_a_frozen_dataclass():
    settings = replace(Settings(avoid=["rats"], timeout=0.05), gore="none")
    assert (settings.avoid, settings.timeout, settings.gore) == (("rats",), 0.05, "none")
    assert hash(settings) == hash(replace(settings))


def test_every_provider_can_be_chosen():
    assert set(PROVIDERS) <= set(get_args(ProviderName))
