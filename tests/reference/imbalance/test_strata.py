from collections import Counter

from tests.reference.asking import answered, ask


def spread(counts):
    return max(counts) - min(counts)


def test_folds_partition_the_rows_and_differ_by_at_most_one_row_in_every_class():
    for fields, output in answered("stratified_kfold", 200):
        labels, tests = fields["labels"], [fold["test"] for fold in output["folds"]]
        assert sorted(row for test in tests for row in test) == list(range(len(labels)))
        assert spread([len(test) for test in tests]) <= 1
        shares = [Counter(labels[row] for row in test) for test in tests]
        assert all(spread([share[label] for share in shares]) <= 1 for label in labels)


def test_a_holdout_gives_every_class_its_share_to_within_one_row():
    for fields, output in answered("stratified_holdout", 200):
        labels, test_count = fields["labels"], fields["test_count"]
        assert sorted(output["train"] + output["test"]) == list(range(len(labels)))
        assert len(output["test"]) == test_count
        tested = Counter(labels[row] for row in output["test"])
        for label, size in Counter(labels).items():
            assert abs(tested[label] - size * test_count / len(labels)) < 1


def test_remainders_do_not_pile_up_on_the_first_fold():
    def sizes(*deviations):
        output = ask(
            "stratified_kfold", *deviations, labels=[0, 0, 0, 1, 1, 1], splits=2, seed=None
        )
        return [len(fold["test"]) for fold in output["folds"]]

    assert sizes() == [3, 3]
    assert sizes("stratified-remainders-piled") == [4, 2]
