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


def changes_path(node: ast.AST) -> bool:
    """Tell sys.path.append(...), sys.path += ... and site.addsitedir(...)."""
    if isinstance(node, ast.Call):
        receiver = getattr(node.func, "value", None)
        adds_to_list = called_name(node) in ("append", "insert", "extend")
        return called_name(node) == "addsitedir" or (adds_to_list and is_sys_path(receiver))
    return isinstance(node, ast.AugAssign) and is_sys_path(node.target)


def is_sys_path(node: object) -> bool:
    return isinstance(node, ast.Attribute) and node.attr == "path" and getattr(node.value, "id", "") == "sys"


def run_if_about_paths(node: ast.stmt, file: str, names: "dict[str, str]") -> bool:
    if isinstance(node, ast.Import):
        node.names = [alias for alias in node.names if alias.name in PATH_MODULES]
    if not all(only_works_out_paths(part) for part in ast.walk(node)):
        return False
    try:
        exec(compile(ast.Module([node], []), file, "exec"), names)
    except Exception:  # it needs something that was not run
        return False
    return True


def describe_path(tree: ast.Module, file: str, folder: str) -> "dict[str, object]":
    """Run the top-level statements that only work out paths, and say what they make of sys.path."""
    real_path = sys.path
    sys.path = [STANDARD_LIBRARY]
    os.chdir(folder)
    names = {"__file__": file, "__name__": "__main__"}
    unfollowed = []
    for node in tree.body:
        if not run_if_about_paths(node, file, names):
            unfollowed += [getattr(part, "lineno") for part in ast.walk(node) if changes_path(part)]
    folders = [os.path.abspath(entry) if entry else STANDARD_LIBRARY for entry in sys.path if isinstance(entry, str)]
    sys.path = real_path
    return {"path": folders, "unfollowed": unfollowed}


def describe(source: "dict[str, str]") -> "dict[str, object]":
    try:
        tree = ast.parse(source["text"])
    except (SyntaxError, ValueError, RecursionError, MemoryError):  # compiling the source reports it
        return {}
    description: "dict[str, object]" = {"imports": imports_in(tree)}
    if "path" in source["text"] or "addsitedir" in source["text"]:
        description.update(describe_path(tree, source["file"], source["folder"]))
    return description


def main() -> None:
    import pathlib  # noqa: F401  # loaded now, since the standard library is off sys.path later

    out = sys.stdout  # a source may put something else in its place
    with open(sys.argv[1], encoding="utf-8") as request:
        descriptions = [describe(source) for source in json.load(request)]
    json.dump(descriptions, out)


main()
