"""Where the rules and the gist agree beyond doubt, the trees seldom do better, and are spared."""

from bot.reading.orders.assembling import Assembly
from bot.reading.orders.certainty import has_loose_ends, is_out_of_reach
from bot.reading.ranker.gist import HAS_MOVE, Gist
from bot.reading.repertoire import Move
from bot.reading.syntax.parsing import Post

_SURE, _FAINT = 0.9, 0.15


def is_evident(post: Post, assembly: Assembly, gist: Gist) -> bool:
    """One sentence names each move and its target, and the post's words suggest those moves and no other."""
    context, drafts = post.context, assembly.drafts
    is_stated = not any(
        draft.text or draft.things or draft.strength == "implied" or not draft.action
        or (context.takes_target(draft.action) and not draft.names)
        for draft in drafts
    )  # fmt: skip
    sentences = {draft.clause.sentence for draft in drafts}
    if not (assembly.reading.orders and context.scene.fighting and is_stated and len(sentences) == 1):
        return False
    told = gist.sentences[sentences.pop()]
    own = {name for order in assembly.reading.orders for name in context.classes[Move(order.action)]}
    others = {name for move in context.repertoire.moves for name in context.classes[move]} - own
    return (
        gist.post[HAS_MOVE] >= _SURE
        and all(told[name] >= _SURE for name in own)
        and all(gist.post[name] <= _FAINT for name in others)
        and not has_loose_ends(post, assembly)
        and not is_out_of_reach(post, assembly)
    )
