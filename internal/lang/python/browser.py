"""Runs a program under Pyodide as the judge would: its input is a file, and it has an exit status."""

import atexit
import gc
import json
import os
import runpy
import sys
import traceback
from pathlib import Path
from typing import Any, Dict

BLOG = Path("/blog")
INPUT = Path("/input")


def prepare(program: Dict[str, Any], text: str) -> None:
    for name, source in {**program["sources"], **program["scripts"]}.items():
        (BLOG / name).parent.mkdir(parents=True, exist_ok=True)
        (BLOG / name).write_text(source, encoding="utf-8")
    INPUT.write_text(text, encoding="utf-8", errors="replace")
    os.dup2(os.open(INPUT, os.O_RDONLY), 0)
    os.remove("/dev/stdin")
    os.symlink(INPUT, "/dev/stdin")
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.argv = [str(BLOG / word) if (BLOG / word).is_file() else word for word in program["arguments"]]
    sys.path[:0] = [os.path.dirname(sys.argv[0]), *(str(BLOG / root) for root in program["roots"] or [])]
    sys.maxsize = 2**63 - 1  # solutions take it for infinity, and here it has only 32 bits


def run(program_json: str, text: str) -> int:
    prepare(json.loads(program_json), text)
    status = 0
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    except SystemExit as end:
        status = end.code if isinstance(end.code, int) else int(end.code is not None)
    except BaseException:
        traceback.print_exc()
        status = 1
    atexit._run_exitfuncs()
    gc.collect()  # which flushes the files that the program has left open
    for stream in (sys.stdout, sys.stderr):
        if not stream.closed:
            stream.flush()
    return status
