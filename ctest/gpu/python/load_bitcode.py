"""Has AMD's own LLVM read, optimize and compile the bitcode: load_bitcode.py LIBRARY GPU BITCODE OUTPUT

LIBRARY is librocmllvm.so, from the package rocm-llvm-python. The output is assembly.
"""

import ctypes
import sys
from ctypes import byref, c_char_p, c_void_p

KEPT = (
    b"rocshmem_putmem_signal_wg",
    b"rocshmem_ctx_bfloat16_sum_reduce_wg",
    b"rocshmem_ctx_barrier_wave",
    b"rocshmem_ulong_atomic_fetch_or",
)
INTERNAL_LINKAGE = 8


def main() -> None:
    llvm = ctypes.CDLL(sys.argv[1])
    gpu, bitcode, output = (word.encode() for word in sys.argv[2:])
    error, triple = c_char_p(), b"amdgcn-amd-amdhsa"

    def call(name: str, *arguments: object) -> c_void_p:
        function = llvm[f"LLVM{name}"]
        function.restype = c_void_p
        return c_void_p(function(*arguments))

    def check(name: str, *arguments: object) -> None:
        if llvm[f"LLVM{name}"](*arguments, byref(error)):
            sys.exit(f"{name}: {error.value!r}")

    for part in ("TargetInfos", "Targets", "TargetMCs", "AsmPrinters", "AsmParsers"):
        call(f"InitializeAll{part}")
    buffer, module, target = c_void_p(), c_void_p(), c_void_p()
    check("CreateMemoryBufferWithContentsOfFile", bitcode, byref(buffer))
    check("ParseBitcode", buffer, byref(module))
    check("VerifyModule", module, 2)

    # As a link would, keep only what a program uses.
    kept = {call("GetNamedFunction", module, name).value for name in KEPT}
    assert None not in kept
    function = call("GetFirstFunction", module)
    while function:
        if function.value not in kept and not llvm.LLVMIsDeclaration(function):
            call("SetLinkage", function, INTERNAL_LINKAGE)
        function = call("GetNextFunction", function)

    check("GetTargetFromTriple", triple, byref(target))
    machine = call("CreateTargetMachine", target, triple, gpu, b"", 2, 0, 0)
    assert not call(
        "RunPasses",
        module,
        b"globaldce,default<O2>",
        machine,
        call("CreatePassBuilderOptions"),
    )
    check("TargetMachineEmitToFile", machine, module, output, 0)


if __name__ == "__main__":
    main()
