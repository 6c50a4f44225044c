import re

from playwright.sync_api import expect

from rig.client import Caller
from rig.party import Party
from tests.browser.person import play


def test_a_code_read_aloud_seats_a_namesake_who_is_told_apart(server, visitor, axe):
    ann, other = visitor("Ann"), visitor("ann")
    ann.open_table(server.url, "Heat")
    assert axe(ann.page) == []
    assert ann.page.locator(".qr").evaluate("(image) => image.decode().then(() => true)")
    code = ann.page.locator(".code").inner_text()

    other.page.goto(server.url)
    expect(other.page.locator(".games")).to_be_visible()
    assert axe(other.page) == []
    other.shoot("lobby")
    other.press("Join with a code")
    other.page.get_by_label("Your name").fill("amn")
    other.page.get_by_label("The table's code").fill("zzz zzz")
    other.press("Take a seat")
    expect(other.page.get_by_role("alert")).to_contain_text("No table has that code")
    other.page.get_by_label("Your name").fill("ann")
    other.page.get_by_label("The table's code").fill(" ".join(code.lower()))
    other.press("Take a seat")
    expect(ann.page.locator(".roster .name")).to_have_text(["Ann", "ann 2"])


def test_names_and_chat_stay_text_and_updates_leave_typing_alone(server, visitor):
    name, words = "<img src=x onerror=a()>", "<b>שלום</b> {seat:0} 泥棒"
    host = Caller(server.url, name)
    table = host.post("/tables", game="heat")
    bo = visitor("Bo")
    bo.join(table["url"])
    expect(bo.page.locator(".roster .name").first).to_have_text(name)
    preview = bo.page.locator('meta[property="og:title"]')
    expect(preview).to_have_attribute("content", f"{name} invites you to Heat")
    image = bo.page.locator('meta[property="og:image"]').get_attribute("content")
    assert bo.page.request.get(image).headers["content-type"] == "image/png"

    bo.press("Log and chat")
    bo.page.get_by_label("Message").fill("half a thou")
    with host.connect(table["id"]) as socket:
        host.post(f"/tables/{table['id']}/bots")
        host.post(f"/tables/{table['id']}/start")
        socket.send({"type": "chat", "text": words})
        expect(bo.page.locator(".chat .said")).to_have_text(f"{name}: {words}")
        expect(bo.page.get_by_label("Message")).to_be_focused()
        bo.page.keyboard.type("ght")
        bo.page.get_by_label("Who hears it").select_option(index=1)
        bo.press("Send")
        socket.until(lambda _: socket.messages[-1].get("text") == "half a thought")
        assert socket.messages[-1]["to"] == 0
        bo.shoot("chat")


def test_my_tables_and_the_title_say_where_it_is_my_move(server, visitor):
    with Party(server.url, "heat") as party:
        ann = visitor().sit_as(party.host, party.id)
        expect(ann.page).to_have_title("Your move · Heat")
        ann.page.goto(server.url)
        expect(ann.page.locator(".table-link")).to_contain_text("Your move")
        ann.page.locator(".table-link").click()
        ann.choose()
        ann.confirm()
        expect(ann.page).to_have_title("Heat")
        ann.page.goto(server.url)
        expect(ann.page.locator(".table-link")).to_contain_text("In play")


def test_my_move_chimes_unless_muted_and_notifies_if_asked(server, whole_browser, visitor):
    ann = visitor(browser=whole_browser)
    ann.context.grant_permissions(["notifications"])
    ann.context.add_init_script("""
        window.calls = [];
        const { start } = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function (at) {
          calls.push("tone");
          start.call(this, at);
        };
        window.Notification = class extends Notification {
          constructor(title, options) { super(title, options); calls.push(title); }
        };
        document.hasFocus = () => false;
    """)
    with Party(server.url, "heat") as party:
        ann.sit_as(party.host, party.id)

        def calls_for_the_next_round():
            ann.choose()
            ann.confirm()
            expect(ann.status).to_contain_text("Waiting for")
            ann.page.evaluate("() => { calls.length = 0; }")
            party.sockets[0].sync()
            party.reach(party.sockets[0].seq)
            party.play(2)
            expect(ann.status).to_contain_text("Your move")
            return set(ann.page.evaluate("() => calls"))

        assert calls_for_the_next_round() == {"tone"}
        ann.press("Table menu")
        ann.page.get_by_label("Sound").click()
        ann.page.get_by_label("Notify me on my move").click()
        expect(ann.page.get_by_label("Notify me on my move")).to_be_checked()
        ann.shoot("menu")
        ann.press("Close")
        assert calls_for_the_next_round() == {"Your move"}


def test_a_one_use_code_moves_me_in_mid_prompt_and_two_tabs_both_work(server, visitor):
    with Party(server.url, "heat") as party:
        laptop, phone, thief = visitor().sit_as(party.host, party.id), visitor(), visitor()
        laptop.press("Table menu", "Move to another device")
        code = laptop.page.locator("dialog .code").inner_text()
        laptop.shoot("transfer")
        assert code not in laptop.page.locator("a").evaluate_all(
            "(a) => a.map((e) => e.href).join()"
        )
        laptop.page.reload()

        phone.page.goto(f"{server.url}/me#{code}")
        expect(phone.page).to_have_url(f"{server.url}/me")
        phone.press("Carry on here")
        expect(phone.status).to_contain_text("Your move")
        phone.choose()
        phone.confirm()
        laptop.press("Take it back")
        expect(phone.status).to_contain_text("Your move")

        thief.page.goto(f"{server.url}/me#{code}")
        thief.press("Carry on here")
        expect(thief.page.get_by_role("alert")).to_contain_text("used or expired")


def test_a_recovery_code_brings_my_history_to_another_address(server, visitor, axe):
    with Party(server.url, "heat", seed=None) as party:
        party.play()
        old, new = visitor().sit_as(party.host, party.id), visitor()
    old.page.goto(f"{server.url}/me")
    old.press("Make a recovery code", "Make a new code")
    code = old.page.locator("dialog .code").inner_text()

    elsewhere = server.url.replace("127.0.0.1", "localhost")
    new.page.goto(f"{elsewhere}/me")
    new.page.get_by_label("Transfer or recovery code").fill(code.lower())
    new.press("Bring my games here")
    new.page.get_by_role("link", name="Ann").click()
    won = int(0 in party.view["result"]["winners"])
    expect(new.page.locator(".totals dd")).to_have_text(["1", str(won), "0"])
    expect(new.page.locator(".table-link")).to_have_attribute("href", f"/replay/{party.id}")
    assert axe(new.page) == []
    new.shoot("guest")


def test_a_rematch_brings_everybody_and_the_old_link_points_the_way(server, visitor):
    with Party(server.url, "heat", people=2, bots=1, seed=None) as party:
        ann, bo = (visitor().sit_as(player, party.id) for player in party.players)
        party.play()
        play([ann, bo])
    ann.press("Rematch", "Among Thieves")
    bo.page.get_by_role("link", name="Go there").click()
    expect(bo.page.locator(".roster .name")).to_have_text(["Ann", "Bo", "Magpie"])
    expect(bo.page.get_by_role("heading", level=1)).to_have_text("Among Thieves")
    winner = party.view["result"]["winners"][0]
    expect(bo.page.locator(".roster li").nth(winner)).to_contain_text(re.compile("1 win"))
