"""What the caches of textures keep."""

from game.graphics.lru_cache import LruCache


def made_in(frames, budget):
    cache, made = LruCache(budget), []
    for number, words in enumerate(frames):
        cache.next_frame(number, budget)
        for word in words:
            cache.get((word,), lambda word: made.append(word) or word)
    return "".join(made)


def test_what_was_used_longest_ago_makes_room():
    assert made_in(["ab", "b", "b", "c", "b", "a"], 2) == "abca"


def test_a_screen_that_is_over_the_budget_is_not_painted_again_and_again():
    assert made_in(["abcd", "abcd", "eabcd", "abcde"], 2) == "abcde"
