"""Print what each of some sources imports, and the folders that it adds to sys.path.

The one argument is a JSON file with a list of {"text", "file", "folder"}: a source,
where it really is, and the folder of the script that is run.
"""

import ast
import json
import os
import sys

STANDARD = set(getattr(sys, "stdlib_module_names", ())) | set(sys.builtin_module_names)
ANY_MODULE = "?"  # stands for a name that is not known until the program runs
STANDARD_LIBRARY = ""  # stands for it in a list of folders

# A statement that works out a path is run only if it imports and calls nothing but these.
PATH_MODULES = {"os", "os.path", "sys", "pathlib"}
PATH_CALLS = {
    "Path", "absolute", "abspath", "append", "cwd", "dirname", "extend", "fspath", "getcwd",
    "insert", "join", "joinpath", "normpath", "realpath", "resolve", "split", "str",
}  # fmt: skip


def called_name(call: ast.Call) -> str:
    return getattr(call.func, "attr", "") or getattr(call.func, "id", "")


def statement(module: str, level: int, names: "list[str]") -> "dict[str, object]":
    return {"module": module, "level": level, "names": names, "standard": module.split(".")[0] in STANDARD}


def import_by_call(call: ast.Call) -> "dict[str, object]":
    """If the module's name is not known until the program runs, it may be any file beside the source."""
    name = getattr(call.args[0], "value", None)
    if not isinstance(name, str):
        return statement("", 1, [ANY_MODULE])
    module = name.lstrip(".")
    return statement(module, len(name) - len(module), [])


def imports_in(tree: ast.Module) -> "list[dict[str, object]]":
    found = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            found += [statement(alias.name, 0, []) for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            found.append(statement(node.module or "", node.level, [alias.name for alias in node.names]))
        elif isinstance(node, ast.Call) and node.args and called_name(node) in ("__import__", "import_module"):
            found.append(import_by_call(node))
    return found


def only_works_out_paths(node: ast.AST) -> bool:
    if isinstance(node, ast.Import):
        return all(alias.name in PATH_MODULES for alias in node.names)
    if isinstance(node, ast.ImportFrom):
        return node.module in PATH_MODULES
    if isinstance(node, ast.Call):
        return called_name(node) in PATH_CALLS
    if isinstance(node, ast.stmt):
        return isinstance(node, (ast.Assign, ast.AugAssign, ast.Expr, ast.If))
    # These can take any amount of time or memory.
    return not isinstance(node, (ast.comprehension, ast.Mult, ast.Pow, ast.LShift))


def search_path_after(tree: ast.Module, file: str, folder: str) -> "list[str]":
    """Run the top-level statements that only work out paths, and return what they make of sys.path."""
    real_path = sys.path
    sys.path = [STANDARD_LIBRARY]
    os.chdir(folder)
    names = {"__file__": file, "__name__": "__main__"}
    for node in tree.body:
        if isinstance(node, ast.Import):
            node.names = [alias for alias in node.names if alias.name in PATH_MODULES]
        if all(only_works_out_paths(part) for part in ast.walk(node)):
            try:
                exec(compile(ast.Module([node], []), file, "exec"), names)
            except Exception:  # it needs something that was not run, so it is not about paths
                continue
    folders = [os.path.abspath(entry) if entry else STANDARD_LIBRARY for entry in sys.path if isinstance(entry, str)]
    sys.path = real_path
    return folders


def describe(source: "dict[str, str]") -> "dict[str, object]":
    try:
        tree = ast.parse(source["text"])
    except (SyntaxError, ValueError, RecursionError, MemoryError):  # compiling the source reports it
        return {}
    description: "dict[str, object]" = {"imports": imports_in(tree)}
    if "path" in source["text"]:
        description["path"] = search_path_after(tree, source["file"], source["folder"])
    return description


def main() -> None:
    import pathlib  # noqa: F401  # loaded now, since the standard library is off sys.path later

    out = sys.stdout  # a source may put something else in its place
    with open(sys.argv[1], encoding="utf-8") as request:
        descriptions = [describe(source) for source in json.load(request)]
    json.dump(descriptions, out)


main()
