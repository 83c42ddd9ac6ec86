"""Writes a record in the format of package wire each time a traced program reaches a marker."""

import collections
import os
import sys
import threading
import traceback
from typing import Any, Callable, List, NamedTuple, Tuple

from pulgo_dump import MAX_DEPTH, Dump, Dumper, Numbering, spell

PREFIX = b"\0pulgo\0"
MAX_RECORDS = 1000
MAX_BYTES = 16 << 20
MAX_CALLS = 16
MAX_LOOPS = 1 << 8
ARGUMENT_PARTS = 1  # a node, without those that it leads to


class Call(NamedTuple):
    number: int
    function: str
    names: str
    arguments: Tuple[Any, ...]


class Stack(threading.local):
    """Follows a thread in and out of functions and loops. A function's body runs within it, as `with` has it."""

    def __init__(self) -> None:
        self.calls: List[Call] = []
        self.count = 0
        self.outermost = 0

    def level(self, loops: int) -> int:
        return len(self.calls) * MAX_LOOPS + loops

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: Any) -> None:
        self.outermost = min(self.outermost, self.level(0) - 1)
        self.calls.pop()


class Recorder:
    def __init__(self) -> None:
        self.out = os.fdopen(os.dup(1), "wb")  # the caller of a function points the first one elsewhere
        self.numbering = Numbering()
        self.stack = Stack()
        self.records = 0
        self.size = 0
        self.is_full = False

    def call(self, function: str, names: str, *arguments: Any) -> Stack:
        self.stack.count += 1
        self.stack.calls.append(Call(self.stack.count, function, names, arguments))
        return self.stack

    def turn(self, loop: int) -> None:
        self.stack.outermost = min(self.stack.outermost, self.stack.level(loop))

    @staticmethod
    def peek(collection: Any, key: Any) -> Any:
        """Is collection[key], but gives a defaultdict no key."""
        is_default = issubclass(type(collection), collections.defaultdict) and collection.default_factory
        if is_default and not dict.__contains__(collection, key):
            return collection.default_factory()
        return collection[key]

    def frame(self, marker: int, loops: int, values: Callable[[], List[Any]]) -> None:
        """Records a marker's values. If that fails it ends the program, so that no `except` of the author's hides it."""
        if self.is_full:
            return
        calls_per_level = 5
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(limit + calls_per_level * MAX_DEPTH)
        try:
            self.write(self.record(marker, loops, values()))
        except Exception:
            traceback.print_exc(file=sys.__stderr__, chain=False)
            os._exit(1)
        sys.setrecursionlimit(limit)

    def record(self, marker: int, loops: int, values: List[Any]) -> Dump:
        stack = self.stack
        level = stack.level(loops)
        record = {
            "Marker": marker,
            "Values": [Dumper(self.numbering).dump(value) for value in values],
            "Calls": [self.recorded(call) for call in stack.calls[-MAX_CALLS:]],
            "Depth": len(stack.calls),
            "Level": level,
            "Outermost": min(stack.outermost, level),
            "Types": self.numbering.new_types,
        }
        stack.outermost = level
        self.numbering.new_types = []
        return record

    def recorded(self, call: Call) -> Dump:
        arguments = [Dumper(self.numbering, ARGUMENT_PARTS).argument(value) for value in call.arguments]
        return {"Number": call.number, "Function": call.function, "Names": call.names, "Arguments": arguments}

    def write(self, record: Dump) -> None:
        line = spell(record)
        self.records += 1
        self.size += len(line)
        self.is_full = self.records > MAX_RECORDS or self.size > MAX_BYTES
        if sys.__stdout__ and not sys.__stdout__.closed:
            sys.__stdout__.flush()
        self.out.write(PREFIX + (b"null" if self.is_full else line) + b"\n")
        self.out.flush()
