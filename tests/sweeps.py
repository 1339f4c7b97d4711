"""Long checks, of which plain `pytest` runs a sample and .ci/run the whole."""

import pytest


def sampled(cases, every):
    """Cases for `parametrize`. All but one in `every` are marked as a sweep."""
    return [
        pytest.param(
            *case if isinstance(case, tuple) else [case], marks=[pytest.mark.sweep] * bool(at % every)
        )
        for at, case in enumerate(cases)
    ]
