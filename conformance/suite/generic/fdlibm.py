"""exp, log and pow by the methods of Sun's fdlibm, which V8 and Java's StrictMath have.

The coefficients and the order of every operation are fdlibm's, since they settle the last digit.
Arguments whose result is exact, special or out of range go to `math`.
"""

import math
import struct

_LN2_HIGH, _LN2_LOW = 6.93147180369123816490e-01, 1.90821492927058770002e-10
_LOG2_E = 1.44269504088896338700e00
_EXP = (
    4.13813679705723846039e-08,
    -1.65339022054652515390e-06,
    6.61375632143793436117e-05,
    -2.77777777770155933842e-03,
    1.66666666666666019037e-01,
)
_LOG_EVEN = (1.531383769920937332e-01, 2.222219843214978396e-01, 3.999999999940941908e-01)
_LOG_ODD = (
    1.479819860511658591e-01,
    1.818357216161805012e-01,
    2.857142874366239149e-01,
    6.666666666666735130e-01,
)
_POW = (
    2.06975017800338417784e-01,
    2.30660745775561754067e-01,
    2.72728123808534006489e-01,
    3.33333329818377432918e-01,
    4.28571428578550184252e-01,
    5.99999999999994648725e-01,
)


def _horner(terms: tuple[float, ...], x: float) -> float:
    value = 0.0
    for term in terms:
        value = term + x * value
    return value


def _high_word(x: float) -> int:
    return int.from_bytes(struct.pack(">d", abs(x))[:4])


def _from_high_word(word: int) -> float:
    value: float = struct.unpack(">d", struct.pack(">II", word, 0))[0]
    return value


def _head(x: float) -> float:
    """The first 21 bits, so that a product of two heads is exact."""
    return math.copysign(_from_high_word(_high_word(x)), x)


def exp(x: float) -> float:
    size = _high_word(x)
    if not -745.1332191019411 <= x <= 709.782712893384:
        return math.exp(x)
    if size < 0x3E300000:
        return 1.0 + x
    k = int(_LOG2_E * x + math.copysign(0.5, x)) if size > 0x3FD62E42 else 0
    if k and size < 0x3FF0A2B2:
        k = 1 if x > 0 else -1
    high, low = x - k * _LN2_HIGH, k * _LN2_LOW
    r = high - low
    c = r - r * r * _horner(_EXP, r * r)
    if k == 0:
        return 1.0 - (r * c / (c - 2.0) - r)
    return math.ldexp(1.0 - ((low - r * c / (2.0 - c)) - high), k)


def v8_exp(x: float) -> float:
    """V8 corrects the one value that everyone tries."""
    return math.e if x == 1 else exp(x)


def log(x: float) -> float:
    if not 0 < x < math.inf:
        return math.log(x)
    m, k = math.frexp(x)
    top = _high_word(m) & 0xFFFFF
    if top < 0x6A09C:
        m, k = 2 * m, k - 1
    f = m - 1.0
    if (top + 2) & 0xFFFFF < 3:
        rest = f * f * (0.5 - 0.33333333333333333 * f)
        return k * _LN2_HIGH - ((rest - k * _LN2_LOW) - f)
    s = f / (2.0 + f)
    z = s * s
    w = z * z
    rest = z * _horner(_LOG_ODD, w) + w * _horner(_LOG_EVEN, w)
    if 0x6147A <= top <= 0x6B851:
        half_square = 0.5 * f * f
        return k * _LN2_HIGH - ((half_square - (s * (half_square + rest) + k * _LN2_LOW)) - f)
    return k * _LN2_HIGH - ((s * (f - rest) - k * _LN2_LOW) - f)


def log10(x: float) -> float:
    if not 0 < x < math.inf:
        return math.log10(x)
    m, k = math.frexp(x)
    if k > 0:
        m, k = 2 * m, k - 1
    low = k * 3.69423907715893078616e-13 + 4.34294481903251816668e-01 * log(m)
    return low + k * 3.01029995663611771306e-01


def _log2_in_two_parts(x: float) -> tuple[float, float]:
    m, n = math.frexp(x)
    top = _high_word(m) & 0xFFFFF
    if top < 0xBB67A:
        m, n = 2 * m, n - 1
    middle = 0x3988E < top < 0xBB67A
    base = 1.5 if middle else 1.0
    base_high, base_low = (
        (0.584962487220764160156, 1.35003920212974897128e-08) if middle else (0, 0)
    )
    u, v = m - base, 1.0 / (m + base)
    s = u * v
    s_high = _head(s)
    t_high = _from_high_word(((_high_word(m) >> 1) | 0x20000000) + 0x80000 + (middle << 18))
    s_low = v * ((u - s_high * t_high) - s_high * (m - (t_high - base)))
    r = s * s * (s * s) * _horner(_POW, s * s) + s_low * (s_high + s)
    square = s_high * s_high
    t_high = _head(3.0 + square + r)
    u, v = s_high * t_high, s_low * t_high + (r - ((t_high - 3.0) - square)) * s
    p_high = _head(u + v)
    z_high = 9.61796700954437255859e-01 * p_high
    z_low = -7.02846165095275826516e-09 * p_high + (v - (p_high - u)) * 9.61796693925975554329e-01
    z_low += base_low
    high = _head(((z_high + z_low) + base_high) + n)
    return high, z_low - (((high - n) - base_high) - z_high)


def power(x: float, y: float, *, v8: bool = False) -> float:
    """V8 brackets one division otherwise, as of Node.js 20."""
    usual = math.pow(x, y)
    if y in (2, -1, 0.5):
        return x * x if y == 2 else 1 / x if y == -1 else math.sqrt(x)
    if y in (0, 1) or abs(x) == 1 or not (1e-300 < abs(usual) < 1e300 and abs(y) < 2**31):
        return usual
    log_high, log_low = _log2_in_two_parts(abs(x))
    y_high = _head(y)
    p_low, p_high = (y - y_high) * log_high + y * log_low, y_high * log_high
    z = p_low + p_high
    n = int(_head(z) + math.copysign(0.5, z)) if _high_word(z) > 0x3FE00000 else 0
    p_high -= n
    t = _head(p_low + p_high)
    u = t * 6.93147182464599609375e-01
    v = (p_low - (t - p_high)) * 6.93147180559945286227e-01 + t * -1.90465429995776804525e-09
    z = u + v
    w = v - (z - u)
    c = z - z * z * _horner(_EXP, z * z)
    r = z * c / ((c - 2.0) - (w + z * w)) if v8 else z * c / (c - 2.0) - (w + z * w)
    return math.copysign(math.ldexp(1.0 - (r - z), n), usual)
