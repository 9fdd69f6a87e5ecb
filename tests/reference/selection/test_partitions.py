import numpy as np
from sklearn.model_selection import GroupKFold, TimeSeriesSplit, train_test_split

from tests.reference.selection.asking import ask, case, drawn, refused


def theirs(split):
    try:
        return {"folds": [{"train": a.tolist(), "test": b.tolist()} for a, b in split()]}
    except ValueError:
        return None


def ours(op, **fields):
    answer = ask(op, **fields)
    return None if refused(answer) else answer


def test_group_folds_are_scikit_learns_ties_and_refusals_included():
    pointed = [case(f"group_kfold/{slug}") for slug in ("many-ties", "code-points", "letter-case")]
    for fields in pointed + drawn("group_kfold", 300, most=80):
        groups, splits = fields["groups"], fields["splits"]
        expected = theirs(lambda g=groups, k=splits: GroupKFold(k).split(g, groups=g))
        assert ours("group_kfold", **fields) == expected


def test_time_folds_are_scikit_learns_remainders_and_refusals_included():
    for count in range(30):
        for splits in range(count + 2):
            expected = theirs(lambda n=count, k=splits: TimeSeriesSplit(k).split(np.arange(n)))
            assert ours("time_kfold", count=count, splits=splits) == expected


def test_an_unshuffled_holdout_is_scikit_learns():
    for test_count in range(1, 9):
        train, test = train_test_split(list(range(9)), test_size=test_count, shuffle=False)
        output = ask("holdout", count=9, test_count=test_count, seed=None)
        assert output == {"train": train, "test": test}


def test_a_shuffled_holdout_cuts_its_permutation_as_scikit_learn_does():
    class PublishedShuffle(np.random.RandomState):
        def permutation(self, count):
            return np.array([4, 8, 9, 6, 3, 5, 2, 1, 7, 0])

    train, test = train_test_split(list(range(10)), test_size=3, random_state=PublishedShuffle())
    assert ask("holdout", count=10, test_count=3, seed=0) == {"train": train, "test": test}
