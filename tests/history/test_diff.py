import copy
import json

import jsonpatch
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.json import encode

from app.history.diff import chain, diff, patch

keys = st.sampled_from(["a", "b", "", "~", "/", "~1", "0"])
leaves = st.sampled_from([None, True, False, 0, 1, 1.0, 2, "", "x", "a long piece of text " * 16])
values = st.recursive(
    leaves, lambda inner: st.lists(inner) | st.dictionaries(keys, inner), max_leaves=20
)


def exactly(value):
    return json.dumps(value, sort_keys=True)


@settings(max_examples=250)
@given(values, values, st.booleans())
@example([[1]], [[True]], False)
@example([0, 1], [False, 5, True], False)
def test_a_patch_leads_from_the_old_value_to_the_new(old, new, shortest):
    old, new = {"view": old}, {"view": new}
    ops = diff(encode(old), encode(new), shortest=shortest)
    assert exactly(jsonpatch.apply_patch(old, json.loads(bytes(ops)))) == exactly(new)
    assert exactly(patch(copy.deepcopy(old), ops)) == exactly(new)
    assert bytes(diff(encode(new), encode(new))) == b"[]"
    there_and_back = chain(ops, diff(encode(new), encode(old)))
    assert exactly(jsonpatch.apply_patch(old, json.loads(bytes(there_and_back)))) == exactly(old)
