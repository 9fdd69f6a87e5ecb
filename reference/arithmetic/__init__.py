"""The specification as code, on numpy arrays: one file for each topic.

On floats it uses only `+ - * /`, `sqrt` and the ordered sums of `sums.py`. The built-in `sum`,
`np.sum`, `np.mean`, `@`, `**`, BLAS and libm round differently from one platform to the next.
"""
