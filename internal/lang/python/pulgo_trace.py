"""Runs a script whose markers have become calls of _pulgo.frame, and makes the functions and loops around those report.

Usage: pulgo_trace.py SCRIPT [ARGUMENT...]

A line of Python has no room for more code before its block, so that is added to the syntax tree as each file is loaded.
"""

import sys

# The script's folder comes first on the path, and a file there must not take the place of the library's.
sys.path.append(sys.path.pop(0))
loaded_anyway = set(sys.modules)
import ast  # noqa: E402
import builtins  # noqa: E402
import os  # noqa: E402
import types  # noqa: E402
from importlib.machinery import SourceFileLoader  # noqa: E402
from typing import Any, Iterator, List, Optional, Union  # noqa: E402

from pulgo_record import Recorder  # noqa: E402
sys.path.insert(0, sys.path.pop())

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)


def is_marker(node: ast.AST) -> bool:
    method = node.func if isinstance(node, ast.Call) else None
    return isinstance(method, ast.Attribute) and method.attr == "frame" and getattr(method.value, "id", "") == "_pulgo"


def own_nodes(nodes: List[Any]) -> Iterator[ast.AST]:
    """Walks some nodes, but not into a function."""
    for node in nodes:
        yield node
        if not isinstance(node, FUNCTIONS):
            yield from own_nodes(list(ast.iter_child_nodes(node)))


def statement(code: str, place: ast.AST) -> Any:
    """Parses code that is to count as standing where a node does."""
    parsed = ast.parse(code).body[0]
    for node in ast.walk(parsed):
        ast.copy_location(node, place)
    return parsed


class Peeking(ast.NodeTransformer):
    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if any(isinstance(part, ast.Slice) for part in ast.walk(node.slice)):
            return node
        call = statement("_pulgo.peek()", node).value
        call.args = [node.value, node.slice if sys.version_info >= (3, 9) else getattr(node.slice, "value")]
        return ast.copy_location(call, node)  # type: ignore[no-any-return]


class Following(ast.NodeVisitor):
    def __init__(self) -> None:
        self.loops = 0  # around the present node, in its function

    def visit_FunctionDef(self, node: ast.FunctionDef) -> None:
        outer, self.loops = self.loops, 0
        self.generic_visit(node)
        self.loops = outer
        own = list(own_nodes(node.body))
        is_generator = any(isinstance(part, (ast.Yield, ast.YieldFrom)) for part in own)  # it has no place on one stack
        if any(map(is_marker, own)) and not is_generator:
            names = [parameter.arg for parameter in node.args.posonlyargs + node.args.args + node.args.kwonlyargs]
            block = statement(f"with _pulgo.call({node.name!r}, {' '.join(names)!r}, {', '.join(names)}): pass", node)
            block.body = node.body
            node.body = [block]

    def visit_For(self, node: Union[ast.For, ast.While]) -> None:
        self.loops += 1
        for inner in node.body:
            self.visit(inner)
        if any(map(is_marker, own_nodes(node.body))):
            node.body.insert(0, statement(f"_pulgo.turn({self.loops})", node))
        self.loops -= 1
        for after in node.orelse:
            self.visit(after)

    visit_While = visit_For

    def visit_Call(self, node: ast.Call) -> None:
        if is_marker(node):
            number, values = node.args
            node.args = [number, ast.copy_location(ast.Constant(self.loops), node), Peeking().visit(values)]


def names_in(tree: ast.AST) -> List[str]:
    """Returns each name, in whatever role, as often as it stands in a tree."""
    texts = (text for node in ast.walk(tree) for _, text in ast.iter_fields(node) if isinstance(text, str))
    return [text.partition(".")[0] for text in texts]


def check_names(tree: ast.Module) -> None:
    """Has a file start by looking up each name that only its markers have, so that a slip shows even if none is reached."""
    markers = [node for node in ast.walk(tree) if is_marker(node)]
    bound = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load)}
    bound |= {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    everywhere = names_in(tree)
    in_markers = [name for marker in markers for name in names_in(marker)]
    if "*" in everywhere or "__future__" in everywhere:
        return
    for node in (node for marker in markers for node in ast.walk(marker)):
        if isinstance(node, ast.Name) and node.id not in bound and everywhere.count(node.id) == in_markers.count(node.id):
            tree.body.insert(0, statement(node.id, node))


load_plainly = SourceFileLoader.get_code


def load(loader: SourceFileLoader, name: str) -> Optional[types.CodeType]:
    source = loader.get_data(loader.path)
    if b"_pulgo.frame(" not in source:
        return load_plainly(loader, name)
    tree = ast.parse(source, loader.path)
    check_names(tree)
    Following().visit(tree)
    code: types.CodeType = compile(tree, loader.path, "exec", dont_inherit=True)
    return code


def main() -> None:
    vars(builtins)["_pulgo"] = Recorder()
    setattr(SourceFileLoader, "get_code", load)
    del sys.argv[0]
    for name in set(sys.modules) - loaded_anyway:  # nor must the library's take the place of the author's queue.py
        if any(os.path.exists(os.path.join(sys.path[0], name + ending)) for ending in (".py", "/__init__.py")):
            del sys.modules[name]
    script = types.ModuleType("__main__")
    script.__file__ = sys.argv[0]
    code = SourceFileLoader("__main__", sys.argv[0]).get_code("__main__")
    sys.modules["pulgo_trace"], sys.modules["__main__"] = sys.modules["__main__"], script
    exec(code or "", vars(script))


main()
