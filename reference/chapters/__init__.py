"""The `chapters` profile as plain Python, with one module for each topic.

The modules are rewritten on import, as a user's own are, so each sum, formula, comparison and
sort in them is a step, with deviations that nobody declared. `@Step` marks only what a port may
do by another method altogether. Sums are written as loops, since `sum` is compensated from
Python 3.12.
"""

from conformance.modules import rewrite_on_import

rewrite_on_import(__name__)
