from contextlib import closing

from bot.chronicle.posts import SortedPosts
from bot.store.records import StoredPost
from tests.support.chat import Chat


def test_a_long_run_of_posts_with_no_entry_is_never_held_whole(tmp_path):
    chat = Chat()
    chat("Мастер: /newgame\nМастер: Ветер воет.")
    store = chat.rehearsal.chat.store
    (game_id,) = chat.run(store.game_ids())
    post = StoredPost.model_validate_json([*chat.run(store.posts(game_id)).values()][-1])
    posts = [(f"-1:{n}", post.model_copy(update={"text": str(n), "entry": 0}).encode()) for n in range(1000)]
    batches = []
    with closing(SortedPosts(tmp_path / "posts", posts, 0, complete=True)) as sorted_posts:
        for batch in sorted_posts.by_entry((), batches.append):
            batches.append(batch)
    assert [post.text for batch in batches for post in batch] == [*map(str, range(1000))]
    assert max(map(len, batches)) <= 200
