"""Builds the checkout that holds this file: see docs/installing.md."""

from pathlib import Path

from spack.package import depends_on, license, variant, version
from spack_repo.builtin.build_systems.makefile import MakefilePackage


class Rushmem(MakefilePackage):
    """OpenSHMEM 1.6 and the rocSHMEM device API, in Rust behind a C ABI."""

    git = Path(__file__).resolve().parents[5].as_uri()

    license("BSD-3-Clause")

    version("main", branch="main")

    variant("ucx", default=False, description="Run jobs on several nodes")
    variant("ofi", default=False, description="Run jobs on Slingshot, EFA or Omni-Path")
    variant("pmix", default=False, description="Start under PMIx launchers")
    variant(
        "rocm", default=False, description="Build the device bitcode with ROCm's clang"
    )

    depends_on("c", type="build")
    depends_on("rust@1.95:", type="build")
    depends_on("ucx@1.13:", when="+ucx")
    depends_on("libfabric@1.15:", when="+ofi")
    depends_on("pmix", when="+pmix")
    depends_on("llvm-amdgpu", when="+rocm", type="build")

    @property
    def build_targets(self) -> list[str]:
        # These are loaded on demand, through the run path that Spack's compiler adds.
        if self.spec.satisfies("+rocm"):
            return [f"DEVICE_CXX={self.spec['llvm-amdgpu'].prefix}/bin/clang++"]
        return ["DEVICE_CXX="]

    @property
    def install_targets(self) -> list[str]:
        return ["install", f"PREFIX={self.prefix}", *self.build_targets]
