"""The plain mean."""

from conformance.suite.sums import Mean

MEAN = Mean("mean", "plain means, such as that of the fold scores")
