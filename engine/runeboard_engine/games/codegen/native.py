"""Compile a function and the `@compiled` ones that it calls to machine code, as one program.

Left to itself, numba gives each function wrappers, optimizes it and makes machine code of it, and does all that again
in each caller. Here it only types and translates the parts, and LLVM optimizes the whole once.
"""

import ast
import gc
import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
import numba
from numba.core import compiler, config, imputils, typed_passes, types, untyped_passes
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler_machinery import PassManager
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin

from runeboard_engine.games.codegen.parts import Function, digest_of, parts_of
from runeboard_engine.games.codegen.reference import BUILT_IN
from runeboard_engine.games.core import flow

# Reference counting of array views costs twenty times what the rules do. `_nrt=False` turns it off,
# at the price that compiled code cannot allocate.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_PASSES = (
    untyped_passes.TranslateByteCode,
    untyped_passes.FixupArgs,
    untyped_passes.IRProcessing,
    untyped_passes.GenericRewrites,
    untyped_passes.ReconstructSSA,
    typed_passes.NopythonTypeInference,
    typed_passes.PreLowerStripPhis,
    typed_passes.NativeLowering,
    typed_passes.NoPythonBackend,
)
"""numba's others are for what the subset leaves out, or for freeing memory."""
translated: list[Callable[[Function], None]] = []
"""Each is told of every part that has been translated."""


class _Library(JITCodeLibrary):
    """A part's is never finalized. The program's takes in a copy of each that it needs."""

    def add_llvm_module(self, module: Any) -> None:
        self._final_module.link_in(module)

    def add_linking_library(self, library: Any) -> None:
        """Without finalizing it, as numba would."""
        self._linking_libraries.append(library)

    def finalize(self) -> None:
        exported = {each.name for each in self.get_defined_functions()}
        needed = list(dict.fromkeys(self._linking_libraries))
        for library in needed:
            if isinstance(library, _Library):
                needed += [each for each in dict.fromkeys(library._linking_libraries) if each not in needed]
                self._final_module.link_in(library._final_module, preserve=True)
        for library in needed:
            if not isinstance(library, _Library):
                self._final_module.link_in(library._get_module_for_linking(), preserve=True)
        for function in self.get_defined_functions():
            if function.name not in exported:
                function.linkage = llvm.Linkage.internal
        self._linking_libraries = []
        super().finalize()

    def _optimize_final_module(self) -> None:
        """The loops of the rules are too short to gain by unrolling."""
        level = min(2, int(config.OPT))  # type: ignore[attr-defined]
        tuning = llvm.create_pipeline_tuning_options(speed_level=level)
        tuning.loop_vectorization = tuning.loop_unrolling = tuning.loop_interleaving = False
        builder = llvm.create_pass_builder(self._codegen._tm, tuning)
        builder.getModulePassManager().run(self._final_module, builder)


class _Pipeline(compiler.CompilerBase):
    def compile_extra(self, function: Function) -> Any:
        """Looking for garbage among all that numba makes would take a tenth of the time."""
        if not gc.isenabled():
            return super().compile_extra(function)
        gc.disable()
        try:
            return super().compile_extra(function)
        finally:
            gc.enable()

    def define_pipelines(self) -> list[Any]:
        self.state.library = _Library(self.state.targetctx.codegen(), self.state.func_id.func_qualname)
        self.state.library.enable_object_caching()
        passes = PassManager("subset")
        for each in _PASSES:
            passes.add_pass(each)
        passes.finalize()
        return [passes]


@cache
def _translation(part: Function, arguments: tuple[Any, ...]) -> Any:
    flags: Any = compiler.Flags()
    cpu_target.options.parse_as_flags(flags, _OPTIONS | {"nopython": True, "no_cpython_wrapper": True})
    flags.no_compile, flags.forceinline = True, part not in flow.KEPT_APART
    contexts = cpu_target.typing_context, cpu_target.target_context
    result = compiler.compile_extra(*contexts, part, arguments, None, flags, {}, pipeline_class=_Pipeline)
    if not flags.forceinline:
        result.library.get_function(result.fndesc.llvm_func_name).add_function_attribute("noinline")
    for listener in translated:
        listener(part)
    return result


def _plain(its_type: Any) -> Any:
    """Or numba would translate a part again for each constant that it is called with."""
    return types.int64 if isinstance(its_type, types.IntEnumMember) else types.unliteral(its_type)


@cache
def _declare(part: Function) -> None:
    class Call(AbstractTemplate):
        key = part

        def generic(self, arguments: Any, keywords: Any) -> Any:
            return None if keywords else _translation(part, tuple(map(_plain, arguments))).signature

    infer_global(part, types.Function(Call))

    @lower_builtin(part, types.VarArg(types.Any))
    def call(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        result = _translation(part, signature.args)
        context.add_linking_libs([result.library])
        return imputils.user_function(result.fndesc, ())(context, builder, signature, arguments)


def program(root: Function) -> Any:
    """numba's dispatcher, which compiles at its first call. Other threads can run while its machine code does."""
    for part in parts_of(root)[1:]:
        if part not in BUILT_IN:
            _declare(part)
    return numba.njit(nogil=True, pipeline_class=_Pipeline, **_OPTIONS)(root)  # type: ignore[call-overload]


def digest(root: Function) -> str:
    """Of the program, and of the code here that shapes its machine code."""
    files = Path(__file__), Path(__file__).with_name("reference.py")
    trees = (ast.dump(ast.parse(file.read_text("utf-8"))) for file in files)
    return hashlib.sha256("".join((digest_of(root), *trees)).encode()).hexdigest()
