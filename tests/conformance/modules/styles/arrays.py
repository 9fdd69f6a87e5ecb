"""numpy in many styles."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass
class Fit:
    weights: NDArray[np.float64]
    bias: float


def softmax(z: NDArray[np.float64]) -> NDArray[np.float64]:
    e = np.exp(z - z.max())
    return e / e.sum()


def standardised(x: np.ndarray) -> np.ndarray:
    return (x - x.mean(axis=0)) / (np.std(x, axis=0, ddof=0) + 1)


def in_place(x: NDArray[np.float64], k: float) -> list[float]:
    view = x.ravel()
    for _ in range(2):
        x += k * x / 3
    x[1:] *= 0.1
    x %= 7
    return [*np.round(view, 2).tolist(), np.sum(view**2), np.argmax(view), *view[view > 1]]


def predicted(fit: Fit, labels: NDArray[np.int64]) -> Fit:
    weights = fit.weights.ravel()
    return Fit(weights * 0.1 + fit.bias, float(weights @ weights + np.mean(labels // 2)))


def solved(a: np.ndarray[tuple[int, int], np.dtype[np.float64]]) -> np.ndarray:
    return np.linalg.solve(a.T @ a + np.eye(a.shape[1]), np.log(1 + np.abs(a)).sum(axis=0))
