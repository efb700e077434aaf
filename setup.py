"""Compiles the engine with mypyc where it can, and installs the same source interpreted where it cannot."""

import os
import sys
from pathlib import Path

from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError


class AllOrNothing(build_ext):
    """Half an engine would not load, so a failure removes whatever was built."""

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            for built in self.get_outputs():
                Path(built).unlink(missing_ok=True)
            self.extensions = []
            print(f"affray: the engine was not compiled and will run interpreted: {error}", file=sys.stderr)


def engine_extensions() -> list:
    # Extensions built in place would silently shadow edited source.
    if os.environ.get("AFFRAY_INTERPRETED") or {"editable_wheel", "egg_info", "dist_info", "sdist"} & set(sys.argv):
        return []
    from mypyc.build import mypycify

    modules = sorted(str(path) for path in Path("src/affray/engine").rglob("*.py") if path.name != "__init__.py")
    extensions = mypycify(["--config-file=", *modules], opt_level="3", debug_level="0", group_name="affray.engine.all")
    for extension in extensions:
        flags = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
        # Hidden symbols let the C compiler inline one rule into another.
        extension.extra_compile_args = flags if os.name == "nt" else [*flags, "-fvisibility=hidden"]
    return extensions


setup(ext_modules=engine_extensions(), cmdclass={"build_ext": AllOrNothing})
