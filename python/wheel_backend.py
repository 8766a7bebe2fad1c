"""Packs an installed tree and the Python package as a wheel.

pip calls `build_wheel`, which runs `make wheel`, which runs this file:
wheel_backend.py TREE VERSION FOLDER
"""

from __future__ import annotations

import base64
import csv
import hashlib
import io
import os
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
SONAME = "librushmem.so.0"


def tree_files(tree: Path) -> Iterator[tuple[str, bytes, bool]]:
    """Each file's name, contents, and whether it is executable. A wheel has no links."""
    for path in sorted(tree.rglob("*")):
        name = path.relative_to(tree).as_posix()
        # Only `rushmem preload` needs the link in compat, and it preloads the library itself.
        if (
            path.is_dir()
            or path.name.startswith("librushmem.so.0")
            and name != f"lib/{SONAME}"
        ):
            continue
        if path.resolve() == (tree / "lib" / SONAME).resolve() and path.name != SONAME:
            yield name, f"INPUT({SONAME})\n".encode(), False
        else:
            yield name, path.read_bytes(), os.access(path, os.X_OK)


def pack(tree: Path, version: str, folder: Path) -> Path:
    tag = "py3-none-" + sysconfig.get_platform().replace("-", "_")
    info = f"rushmem-{version}.dist-info"
    commands = "".join(
        f"{path.name} = rushmem._commands:main\n"
        for path in sorted((tree / "bin").iterdir())
    )
    texts = {
        "METADATA": f"Metadata-Version: 2.1\nName: rushmem\nVersion: {version}\n"
        "Summary: OpenSHMEM and rocSHMEM, with symmetric tensors for PyTorch and Triton\n"
        "License: BSD-3-Clause\nRequires-Python: >=3.9\n",
        "WHEEL": f"Wheel-Version: 1.0\nGenerator: rushmem\nRoot-Is-Purelib: false\nTag: {tag}\n",
        "entry_points.txt": f"[console_scripts]\n{commands}",
        "LICENSE": (CHECKOUT / "LICENSE").read_text(),
    }
    package = CHECKOUT / "python/rushmem"
    files = [
        (f"rushmem/{path.name}", path.read_bytes(), False)
        for path in sorted(package.iterdir())
        if path.is_file()
    ]
    files += [
        (f"rushmem/prefix/{name}", data, is_executable)
        for name, data, is_executable in tree_files(tree)
    ]
    files += [(f"{info}/{name}", text.encode(), False) for name, text in texts.items()]

    record = io.StringIO()
    rows = csv.writer(record)
    for name, data, _ in files:
        digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=")
        rows.writerow([name, f"sha256={digest.decode()}", len(data)])
    rows.writerow([f"{info}/RECORD", "", ""])
    files.append((f"{info}/RECORD", record.getvalue().encode(), False))

    folder.mkdir(parents=True, exist_ok=True)
    wheel = folder / f"rushmem-{version}-{tag}.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, data, is_executable in files:
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100755 if is_executable else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return wheel


def build_wheel(
    wheel_directory: str,
    config_settings: object = None,
    metadata_directory: object = None,
) -> str:
    with tempfile.TemporaryDirectory(dir=wheel_directory) as folder:
        make = [
            "make",
            f"--jobs={os.cpu_count()}",
            "wheel",
            f"DIST={Path(folder).resolve()}",
            f"PYTHON={sys.executable}",
        ]
        subprocess.run(make, cwd=CHECKOUT, check=True)
        (wheel,) = Path(folder).iterdir()
        return wheel.replace(Path(wheel_directory, wheel.name)).name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    manifest = (CHECKOUT / "Cargo.toml").read_text()
    name = "rushmem-" + manifest.split('\nversion = "', 1)[1].split('"', 1)[0]
    archive = Path(sdist_directory, f"{name}.tar.gz").resolve()
    subprocess.run(
        ["git", "archive", f"--prefix={name}/", f"--output={archive}", "HEAD"],
        cwd=CHECKOUT,
        check=True,
    )
    return archive.name


if __name__ == "__main__":
    print(pack(Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3])))
