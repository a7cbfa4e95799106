"""Puts Python, the locked libraries and handfoot in one folder, and packs it in two ways."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from PIL import Image

CHECKOUT = Path(__file__).resolve().parents[1]
HERE = CHECKOUT / "windows"
DIST = CHECKOUT / "dist"
SETUP, STICK = DIST / "handfoot-setup.exe", DIST / "handfoot-stick.zip"
MOST_BYTES = 150_000_000
PYTHON = "3.12"
# What the lock file's markers are judged by. pip would judge them by the Python that runs it.
WINDOWS = {
    "os_name": "nt", "sys_platform": "win32", "platform_system": "Windows",
    "platform_machine": "AMD64", "python_version": PYTHON, "python_full_version": f"{PYTHON}.0",
    "implementation_name": "cpython", "platform_python_implementation": "CPython",
}  # fmt: skip
KEPT_OF_PYTHON = (
    "python*.exe", "python3*.dll", "*140*.dll", "ucrtbase.dll", "zlib.dll", "DLLs", "Lib",
    "Library/bin/lib*.dll", "Library/bin/ffi*.dll", "Library/bin/sqlite3.dll",
    "Library/bin/t[ck]*.dll", "Library/bin/zlib*.dll", "Library/lib/t[ck]*8*/",
)  # fmt: skip
# Each file takes time to unpack on a stick, and to be scanned for viruses.
UNUSED = (
    "**/__pycache__", "**/*.pyi", "Lib/test", "Lib/idlelib", "Lib/ensurepip", "Lib/lib2to3",
    "Lib/turtledemo", "Library/lib/tk*/demos", "Library/lib/tcl*/tzdata", "Library/lib/t*/msgs",
    *(f"Lib/site-packages/{name}" for name in (
        "bin", "*.dist-info/direct_url.json", "**/*.po", "**/*.mo", "numpy/**/tests",
        "django/contrib/gis", "django/contrib/admindocs", "pyphen/dictionaries/hyph_*.dic",
        "cv2/opencv_videoio_ffmpeg*.dll", "cv2/data/*.xml",
    )),
)  # fmt: skip


def main() -> None:
    DIST.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        program = scratch / "handfoot"
        add_python(program, scratch / "conda")
        add_libraries(program / "python/Lib/site-packages", scratch)
        add_licences(program)
        for pattern in UNUSED:
            for path in list((program / "python").glob(pattern)):
                shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
        shutil.copy(HERE / "handfoot.cmd", program)
        draw_pictures(program, scratch)
        make_nsis("installer.nsi", program, SETUP)
        make_nsis("stick.nsi", program, program / "handfoot.exe")
        shutil.make_archive(str(STICK.with_suffix("")), "zip", scratch, program.name)
    for file in (SETUP, STICK):
        print(f"{file.relative_to(CHECKOUT)}: {file.stat().st_size / 1e6:.0f} MB")
    if SETUP.stat().st_size > MOST_BYTES:
        sys.exit(f"The installer is over its limit of {MOST_BYTES / 1e6:.0f} MB.")


def add_python(program: Path, conda: Path) -> None:
    create = ["micromamba", "create", "--quiet", "--yes", "--prefix", conda, "--platform", "win-64"]
    create += ["--override-channels", "--channel", "conda-forge", f"python={PYTHON}"]
    subprocess.run(create, check=True, env=os.environ | {"CONDA_OVERRIDE_WIN": "10"})
    for source in (path for pattern in KEPT_OF_PYTHON for path in conda.glob(pattern)):
        copy = program / "python" / source.relative_to(conda)
        copy.parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir():
            shutil.copytree(source, copy, ignore=shutil.ignore_patterns("site-packages"))
        else:
            shutil.copy(source, copy)
    # With this file, Python takes nothing from any other Python on the computer.
    paths = program / f"python/python{PYTHON.replace('.', '')}._pth"
    paths.write_text("Lib\nDLLs\nLib/site-packages\nimport site\n")
    for record in conda.glob("conda-meta/*.json"):
        package = json.loads(record.read_text("utf-8"))
        licences = Path(package["extracted_package_dir"], "info/licenses")
        is_shipped = any((program / "python" / file).exists() for file in package["files"])
        if is_shipped:
            folder = program / "licences" / package["name"]
            folder.mkdir(parents=True)
            (folder / "ABOUT.txt").write_text(f"{record.stem}: {package['license']}\n", "utf-8")
            if licences.is_dir():
                shutil.copytree(licences, folder, dirs_exist_ok=True)


def locked_for_windows(lock: str) -> list[str]:
    """The lock file's entries that apply on Windows, with their hashes and no markers."""
    entries = []
    for entry in lock.replace("\\\n", " ").splitlines():
        named, _, hashes = entry.partition("--hash")
        requirement = Requirement(named)
        if requirement.marker is None or requirement.marker.evaluate(WINDOWS):
            entries.append(f"{requirement.name}{requirement.specifier} --hash{hashes}")
    return entries


def add_libraries(site_packages: Path, scratch: Path) -> None:
    lock = scratch / "lock.txt"
    lock.write_text("\n".join(locked_for_windows((CHECKOUT / "requirements/run.txt").read_text())))
    build = [sys.executable, "-m", "build", "--no-isolation", "--wheel", "--outdir", scratch]
    subprocess.run([*build, CHECKOUT], check=True, stdout=subprocess.DEVNULL)
    pip = [sys.executable, "-m", "pip", "install", "-qq", "--disable-pip-version-check"]
    pip += ["--target", str(site_packages), "--platform", "win_amd64", "--python-version", PYTHON]
    pip += ["--only-binary", ":all:", "--no-deps", "--no-compile", "--ignore-requires-python"]
    subprocess.run([*pip, "--require-hashes", "--requirement", lock], check=True)
    subprocess.run([*pip, *scratch.glob("*.whl")], check=True)


def add_licences(program: Path) -> None:
    for library in metadata.distributions(path=[str(program / "python/Lib/site-packages")]):
        about, folder = library.metadata, program / "licences" / library.name
        folder.mkdir(exist_ok=True)
        classified = [line for line in about.get_all("Classifier", []) if "License" in line]
        terms = about.get_all("License-Expression") or about.get_all("License") or classified
        (folder / "ABOUT.txt").write_text(
            f"{library.name} {library.version}: {'; '.join(terms)}\n", "utf-8"
        )
        for file in library.files or ():
            if any(word in str(file).upper() for word in ("LICENSE", "LICENCE", "COPYING")):
                shutil.copy(
                    str(file.locate()), folder / "-".join(file.parts[1:][-3:] or file.parts)
                )


def draw_pictures(program: Path, scratch: Path) -> None:
    icon = Image.open(CHECKOUT / "static/icon.png")
    icon.save(program / "handfoot.ico")
    side, small = Image.new("RGB", (328, 628), "#14503a"), icon.resize((220, 220))
    side.paste(small, (54, 110), small)
    side.save(scratch / "side.bmp")


def make_nsis(script: str, program: Path, output: Path) -> None:
    version = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    values = {"PROGRAM": program, "OUTPUT": output, "VERSION": version}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run(
        ["makensis", "-V2", "-INPUTCHARSET", "UTF8", *defines, HERE / script], check=True
    )


if __name__ == "__main__":
    main()
