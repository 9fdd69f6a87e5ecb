import pytest
from sklearn.metrics import f1_score, make_scorer
from sklearn.model_selection import GridSearchCV, KFold, cross_val_score
from sklearn.tree import DecisionTreeClassifier

from conformance.suite import Refused
from conformance.suite.answering import answer
from conformance.suite.steps import Rules
from reference import SUITE
from reference.arithmetic.scaler import fit_scaler
from reference.arithmetic.tree import tree
from reference.operations.selection.problems import trees
from reference.operations.selection.select import thousand_rows
from tests.reference.selection.asking import ask, case, drawn, refused


def watching(step, op, fields):
    """The answer, and the result of each time that the step was taken."""
    results = []

    def recorded(*args):
        results.append(step.specified(*args))
        return results[-1]

    return getattr(
        answer(SUITE.operations[op], fields, Rules({step: recorded})), "value", Refused()
    ), results


@pytest.mark.parametrize(
    ("name", "fits"),
    [
        ("select/one-fold", 3),
        ("select/five-folds", 11),
        ("select/ten-folds", 21),
        ("nested/five-by-five", 55),
    ],
)
def test_published_counts_of_fits_are_the_trees_really_grown(name, fits):
    output, grown = watching(tree, name.split("/")[0], case(name))
    assert output["fits"] == len(grown) == fits


def with_other_values(fields, rows):
    features, targets = list(fields["features"]), list(fields["targets"])
    for row in rows:
        features[row] = [3 * x + 100 for x in features[row]]
        targets[row] = fields["targets"][row - 1]
    return {**fields, "features": features, "targets": targets}


def scalers(results):
    return [(each.means.tolist(), each.scales.tolist()) for each in results]


def test_changing_held_out_rows_changes_no_choice_and_no_scaler():
    scaled = moved = 0
    for fields in drawn("select", 120):
        before, old = watching(fit_scaler, "select", fields)
        changed = with_other_values(fields, fields["holdout"]["test"])
        after, new = watching(fit_scaler, "select", changed)
        assert scalers(new) == scalers(old)
        if not refused(before):
            assert {**after, "test_score": None} == {**before, "test_score": None}
            scaled += bool(old)
            moved += after["test_score"] != before["test_score"]
    assert min(scaled, moved) > 30


def test_a_scaler_fitted_before_the_split_lets_held_out_rows_move_the_scores():
    fields = case("select/mse-minimised")
    changed = with_other_values(fields, fields["holdout"]["test"])
    before, after = (ask("select", "scaler-fitted-before-split", **f) for f in (fields, changed))
    assert before["scores"] != after["scores"]


def test_changing_an_outer_folds_test_rows_changes_nothing_inside_it():
    fields = case("nested/loss")
    before = ask("nested", **fields)
    for i, fold in enumerate(ask("kfold", count=14, splits=3, seed=0)["folds"]):
        after = ask("nested", **with_other_values(fields, fold["test"]))
        assert after["inner_means"][i] == before["inner_means"][i]
        assert after["choices"][i] == before["choices"][i]
        assert after["scores"][i] != before["scores"][i]


F1 = make_scorer(f1_score, pos_label="yes")


def grid_search(depths, splits):
    model = DecisionTreeClassifier(random_state=0)
    return GridSearchCV(model, {"max_depth": depths}, scoring=F1, cv=splits)


def test_select_on_a_thousand_rows_is_grid_search():
    fields = {**thousand_rows(), "candidates": trees(1, 3, 2)}
    train, test = (
        [[fields[name][row] for row in fields["holdout"][side]] for name in ("features", "targets")]
        for side in ("train", "test")
    )
    assert (len(train[0]), len(test[0])) == (800, 200)
    search = grid_search([1, 3, 2], KFold(5)).fit(*train)
    output = ask("select", **fields)
    assert output["means"] == pytest.approx(search.cv_results_["mean_test_score"], rel=1e-14)
    assert output["choice"] == search.best_index_
    assert output["test_score"] == pytest.approx(search.score(*test), rel=1e-14)


def test_nested_is_grid_search_within_cross_validation():
    fields = {**case("nested/thousand-rows"), "candidates": trees(1, 2), "seed": None}
    search = grid_search([1, 2], KFold(5))
    scores = cross_val_score(search, fields["features"], fields["targets"], cv=KFold(5), scoring=F1)
    assert ask("nested", **fields)["scores"] == pytest.approx(scores, rel=1e-14)


@pytest.mark.parametrize("metric", ["mse", "rmse", "mae"])
def test_a_loss_is_minimised_among_any_kinds(metric):
    candidates = [{"kind": "dummy", "strategy": "mean"}, {"kind": "linear"}]
    fields = {**case("select/mse-minimised"), "candidates": candidates, "metric": metric}
    output = ask("select", **fields)
    assert output["means"][0] > 2 * output["means"][1] > 0
    assert output["choice"] == 1


def test_the_first_of_tied_candidates_wins():
    output = ask("select", **case("select/tie"))
    assert (output["means"], output["choice"]) == ([0.5, 1, 1, 1], 1)


@pytest.mark.parametrize("name", ["select/five-folds", "nested/own-choices"])
def test_every_kind_of_classifier_can_compete(name):
    candidates = [
        {"kind": "dummy", "strategy": "most_frequent"},
        {"kind": "logistic", "standardize": True},
        {"kind": "boosting", "rounds": 3, "min_leaf_rows": 2, "standardize": True},
    ]
    output = ask(name.split("/")[0], **{**case(name), "candidates": candidates})
    assert output["fits"] == {"select/five-folds": 3 * 5 + 1, "nested/own-choices": 3 * 7}[name]
