"""Has LLVM turn a program into machine code, which is cached and loaded."""

import ctypes
import hashlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from engines.compiled.loading import llvm
from engines.compiler.program import Program
from engines.support.errors import FileError
from engines.support.files import write_atomically
from engines.support.user_code import place_at

_DIGEST_BYTES = 32


class MachineCode:
    """Its addresses are valid while it lives."""

    def __init__(self, program: Program, cache: Path) -> None:
        self._places = program.places
        llvm.initialize_native_target()
        llvm.initialize_native_asmprinter()
        cpu = llvm.get_host_cpu_name()
        features = llvm.get_host_cpu_features().flatten()
        target = llvm.Target.from_triple(llvm.get_process_triple())
        machine = target.create_target_machine(cpu, features, opt=2, jit=True)
        key = f"{llvm.llvm_version_info} {machine.triple} {cpu} {features} {program.text}".encode()
        known = _cached(cache, key)
        code = known or _optimised(program.text, machine)
        with suppress(OSError, FileError):  # Then the next launch compiles again.
            cache.parent.mkdir(exist_ok=True)
            if known:
                cache.touch()  # It holds for the user's file as that is now.
            else:
                write_atomically(cache, hashlib.sha256(key + code).digest() + code)
        self._engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)
        self._engine.add_object_file(llvm.ObjectFileRef.from_data(code))
        self._engine.finalize_object()
        self.addresses: list[int] = [*map(self._engine.get_function_address, program.entries)]

    @property
    def last_place(self) -> str:
        """The user's line at which it last gave up."""
        address = self._engine.get_global_value_address("place")
        return place_at(*self._places[ctypes.c_int64.from_address(address).value])


def _cached(cache: Path, key: bytes) -> bytes:
    """Nothing if the file is missing, damaged, or made from another program."""
    with suppress(OSError):
        content = cache.read_bytes()
        if hashlib.sha256(key + content[_DIGEST_BYTES:]).digest() == content[:_DIGEST_BYTES]:
            return content[_DIGEST_BYTES:]
    return b""


def _optimised(text: str, machine: Any) -> bytes:
    module = llvm.parse_assembly(text)
    module.triple = machine.triple
    module.data_layout = str(machine.target_data)
    module.verify()
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    return bytes(machine.emit_object(module))
