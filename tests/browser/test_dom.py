"""The updater skips what has not changed, and nothing else."""

DRAWINGS = """async () => {
  const base = `/static/${document.documentElement.dataset.version}`;
  const { drawnOnce, h, mount } = await import(`${base}/core/dom.js`);
  const [root, card, looks, items] = [document.createElement("div"), {}, ["a"], ["one"]];
  let drawn = 0;
  const picture = drawnOnce(() => h("i", { after: () => drawn++ }));
  const draw = async (props, count) => {
    mount(() => h("p", { class: looks, ...props }, h("b", {}, items), picture(card), count), root);
    await null;
    return root.innerHTML;
  };
  const first = await draw({ title: "Go" }, 1);
  looks.push([false, "b"]);
  items.push(" two");
  return [first, await draw({}, 1), await draw({}, 2), drawn];
}"""


def test_lists_changed_in_place_are_drawn_again_and_a_kept_picture_is_not(server, visitor):
    page = visitor().page
    page.goto(server.url)
    assert page.evaluate(DRAWINGS) == [
        '<p class="a" title="Go"><b>one</b><i></i>1</p>',
        '<p class="a b"><b>one two</b><i></i>1</p>',
        '<p class="a b"><b>one two</b><i></i>2</p>',
        1,
    ]
