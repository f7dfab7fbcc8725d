"""Builds the kernels. They are optional: without a C compiler the readable engines serve."""

from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

kernels = cythonize(
    [
        Extension(".".join(source.with_suffix("").parts[1:]), [source.as_posix()])
        for source in sorted(Path("src").glob("gridjudge/puzzles/*/_kernel.pyx"))
    ]
)
for kernel in kernels:
    kernel.optional = True  # set here because cythonize does not carry it over

setup(ext_modules=kernels)
