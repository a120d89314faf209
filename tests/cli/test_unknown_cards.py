import json

import pytest

from spider.formats import to_deal_file
from spider.partial import as_seen
from spider.tools.cli import main
from tests.formats.programs import MIDGAME, flat_list, windows, windows_xml
from tests.formats.samples import DEAL

SEEN = to_deal_file(as_seen(MIDGAME.table))


@pytest.fixture(autouse=True)
def _in_a_folder_with_deals(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "whole").write_bytes(windows(windows_xml(MIDGAME)))
    (tmp_path / "seen").write_text(json.dumps(SEEN))
    (tmp_path / "list").write_text(" ".join(flat_list(DEAL)))


def test_deal_prints_them(capsys):
    assert main(["deal", "whole", "seen", "--json"]) == 0
    printed = map(json.loads, capsys.readouterr().out.splitlines())
    assert list(printed) == [to_deal_file(MIDGAME), SEEN]
    assert main(["deal", "seen"]) == 0
    assert "[??]" in capsys.readouterr().out


@pytest.mark.parametrize("options", [[], ["--plan", "--deal-on-empty"]])
def test_hint_gives_the_same_answer_as_with_the_cards(capsys, options):
    assert main(["hint", "whole", "seen", "--json", *options]) == 0
    whole, seen = map(json.loads, capsys.readouterr().out.splitlines())
    assert whole["ideas"]
    assert seen == whole


@pytest.mark.parametrize(
    "command", ["solve whole", "autoplay", "verify --line D", "review --fair --line D"]
)
def test_the_other_commands_say_how_many_are_unknown(capsys, command):
    assert main([*command.split(), "seen"]) == 2
    printed, unknown = capsys.readouterr(), as_seen(MIDGAME.table).unknown
    assert printed.out == ""
    assert printed.err.startswith(f"spider: seen: {unknown} cards are unknown")


def test_a_list_that_can_be_read_in_two_ways_points_to_the_page(capsys):
    assert main(["deal", "list"]) == 2
    assert "by tapping instead, in the page that “spider play” opens" in capsys.readouterr().err
