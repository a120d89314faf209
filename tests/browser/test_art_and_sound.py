"""What only a browser can tell about the cards, the guide and the speaker."""

from playwright.sync_api import expect

from tests.browser.player import PHONE, stored_line

# How far anything on a card sticks out of its paper, in pixels.
OVERHANG = """() => Math.max(...[...document.querySelectorAll("#board [data-card]")].map(card => {
    const all = card.getBBox(), paper = card.querySelector(".paper").getBBox();
    return Math.max(all.width - paper.width, all.height - paper.height);
}))"""
LISTEN = """() => {
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function () {
        heard.push(Math.max(...this.buffer.getChannelData(0)));
    };
}"""
BREAK_THE_SPEAKER = """() => {
    AudioBufferSourceNode.prototype.start = () => { throw new Error("no device"); };
    delete Navigator.prototype.vibrate;
}"""


def test_cards_keep_to_their_paper_and_the_guide_fits_a_narrow_phone(visit):
    player = visit("#deal=4s-1")
    assert player.page.evaluate(OVERHANG) <= 1
    player.switch("Large print")

    player.page.set_viewport_size({"width": 320, "height": 568})
    player.press("More", "How to play")
    for topic in ("Scoring", "Strategy", "Rules"):
        player.press(topic)
        page = player.dialog.get_by_role("region", name=topic)
        assert page.evaluate("page => page.scrollWidth <= page.clientWidth")
    expect(
        player.dialog.get_by_role(
            "img", name="A finished run: the king of spades down to the ace of spades."
        )
    ).to_be_visible()
    assert player.page.evaluate(OVERHANG) <= 1


def test_sound_is_off_at_first_then_quiet_and_a_broken_speaker_stops_nothing(visit):
    player = visit("#deal=1s-1", **PHONE)
    line = stored_line(player.deal)
    player.page.evaluate(LISTEN)
    player.play(line[:1])
    assert player.page.evaluate("heard") == []

    player.switch("Sound")
    player.page.evaluate(LISTEN)
    player.play(line[1:2])
    assert 0.03 < player.page.evaluate("heard[0]") < 0.25

    player.page.evaluate(BREAK_THE_SPEAKER)
    player.switch("Vibration")
    player.play(line[2:3])
    assert player.figure("moves") == 3
