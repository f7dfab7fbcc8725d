import pytest
from hypothesis import settings
from support import require

from gridjudge import puzzles

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(params=["compiled", "readable"])
def engine(request, monkeypatch):
    for name in puzzles.NAMES:
        if request.param == "readable":
            monkeypatch.setattr(puzzles.solver(name), "kernel", None)
        else:
            require(puzzles.solver(name).kernel, "the compiled kernel")
