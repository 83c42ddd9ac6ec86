"""Calls a solution's function: its arguments come as JSON, one a line, and its answer goes out as JSON.

Usage: call.py SCRIPT CLASS FUNCTION ANSWER SUBJECT, as lang.Signature has them.
"""

import os
import sys
from importlib.machinery import SourceFileLoader
from typing import Any, Dict

# The script's folder comes first on the path, and a file there must not take the place of json.
own_folder = sys.path.pop(0)
import json  # noqa: E402
sys.path.insert(0, own_folder)

# What a function with a name of its own may use without importing it, as on LeetCode.
USUAL_MODULES = "string re collections heapq bisect copy math random itertools functools operator typing".split()


def usual_names() -> Dict[str, Any]:
    names: Dict[str, Any] = {}
    for module in USUAL_MODULES:
        exec(f"import {module}\nfrom {module} import *", names)
    exec("import bisect, copy, random, sys\nfrom builtins import *", names)  # pow is the built-in one again
    return names


def plain(value: Any) -> Any:
    """Turns NumPy's numbers and arrays into Python's own."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError


def spell(value: Any) -> str:
    try:
        return json.dumps(value, ensure_ascii=False, default=plain)
    except (TypeError, ValueError):
        return repr(value)  # no JSON, and so no right answer


def spell_kept(count: Any, items: Any) -> str:
    if type(count) is int and 0 <= count <= len(items):
        return spell(items[:count])
    return f"{spell(count)}, {spell(items)}"


def main() -> None:
    script, class_name, function_name, answer, subject = sys.argv[1:6]
    arguments = [json.loads(line) for line in sys.stdin.buffer if line.strip()]
    out = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="backslashreplace", newline="\n")
    os.dup2(2, 1)

    # Without the name __main__, what the script does only when it is run by itself is left out.
    module = type(sys)("solution")
    if function_name != "solution":
        vars(module).update(usual_names())
    vars(module).update(__name__="solution", __file__=script)
    sys.modules.setdefault("solution", module)
    SourceFileLoader("solution", script).exec_module(module)

    owner = getattr(module, class_name)() if class_name else module
    result = getattr(owner, function_name)(*arguments)
    if answer == "changed":
        text = spell(arguments[int(subject)])
    elif answer == "kept":
        text = spell_kept(result, arguments[int(subject)])
    else:
        text = spell(result)
    out.write(text + "\n")
    out.flush()


main()
