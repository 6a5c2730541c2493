"""The memory of reviews is bounded in time and in size."""

from minikubelet.kube.auth.reviews import Answers


def test_an_answer_lasts_its_own_time_and_the_oldest_makes_room():
    answers = Answers(limit=2)
    answers.put("spent", answer=True, seconds=0)
    answers.put("denied", answer=False, seconds=600)
    assert [answers.get(key) for key in ("spent", "denied", "unknown")] == [None, False, None]
    for key in "ab":
        answers.put(key, answer=True, seconds=600)
    assert [answers.get(key) for key in ("denied", "a", "b")] == [None, True, True]
