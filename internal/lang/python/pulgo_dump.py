"""Writes down a program's values in the format of package wire.

It reads them through the built-in types' own methods, so it changes nothing and calls no method of the author's.
"""

import array
import collections
import enum
import itertools
import json
import marshal
import numbers
import queue
import types
from typing import Any, Dict, Iterable, List, Optional, Set, Tuple

Dump = Dict[str, Any]  # a wire.Value

# The limits of one value, as Go's recorder has them.
MAX_PARTS = 6000
MAX_DEPTH = 400
MAX_TEXT = 500
ITEMS_BY_NESTING = [500, 64, 64, 16]
SHORT_LIST = 16

VIEWS: List[Any] = [type({}.keys()), type({}.values()), type({}.items())]
SEQUENCES: List[Any] = [list, tuple, collections.deque, range, bytes, bytearray, array.array, *VIEWS]

COLLECTIONS = [collections.OrderedDict, dict, set, frozenset, *SEQUENCES]


def base_of(value: Any, bases: Iterable[Any]) -> Any:
    """Returns the first of some types that a value has, or None. isinstance would ask the value itself."""
    return next((base for base in bases if issubclass(type(value), base)), None)


def fields_of(value: Any) -> Optional[Dict[str, Any]]:
    """Returns the fields of an object or a named tuple, and None for any other value."""
    classes = type(value).__mro__
    members = {name: member for owner in reversed(classes) for name, member in vars(owner).items()}
    if tuple in classes:
        return dict(zip(members["_fields"], tuple.__iter__(value))) if "_fields" in members else None
    is_of_a_library = "__next__" in members or base_of(value, [type, types.FunctionType, types.ModuleType])
    if is_of_a_library or not {"__dict__", "__slots__"} & members.keys():
        return None
    fields = dict(object.__getattribute__(value, "__dict__")) if "__dict__" in members else {}
    for name, member in members.items():
        if base_of(member, [types.MemberDescriptorType]):
            try:
                fields[name] = member.__get__(value)
            except AttributeError:  # the slot is not set yet
                pass
    return fields


def digits_of(number: int) -> str:
    """Spells a number, or as many of its first digits as a page shows. Python refuses to spell a huge one."""
    digits_per_bit = 0.3
    surplus = int(number.bit_length() * digits_per_bit) - MAX_TEXT
    if surplus <= 0:
        return str(number)
    return "-" * (number < 0) + str(abs(number) // 10**surplus)


def repeats_from(items: List[Any], start: int) -> bool:
    """Tells whether all items from an index on are the same. marshal compares quickly, and refuses the author's objects."""
    no_references = 2  # a version of its format
    try:
        return marshal.dumps(items[start:-1], no_references) == marshal.dumps(items[start + 1:], no_references)
    except ValueError:
        return False


def items_to_record(items: List[Any], most: int) -> Tuple[int, bool]:
    """Returns how many leading items to record, and whether all later ones equal the last of those."""
    count = min(len(items), most)
    if len(items) <= SHORT_LIST or not repeats_from(items[-2:], 0) or not repeats_from(items, count - 1):
        return count, False
    while count > 1 and repeats_from(items[count - 2:count], 0):
        count -= 1
    return count, count < len(items)


def order_of(dump: Dump) -> Tuple[Any, ...]:
    """Orders keys by what they hold, and never by an address."""
    text = dump.get("s", "")
    is_number = "n" not in dump and text.lstrip("-")[:1].isdigit()
    return (float(text) if is_number else 0, text, [order_of(item) for item in dump.get("i", [])])


class Numbering:
    """The numbers of types and of objects, which hold for the whole run."""

    def __init__(self) -> None:
        self.types: Dict[Tuple[Any, ...], int] = {}
        self.new_types: List[Dump] = []
        self.objects: Dict[int, Tuple[int, Any]] = {}  # holding each keeps its id from being used again

    def of_type(self, kind: str, name: str, *fields: str) -> int:
        key = (kind, name, *fields)
        if key not in self.types:
            self.types[key] = len(self.types) + 1
            shape = {"Kind": kind, "Name": name, "Fields": [{"Name": field} for field in fields], "Encoding": "utf-32"}
            self.new_types.append({**shape, "IsHeap": name == "PriorityQueue" and kind == "vector"})
        return self.types[key]

    def of_object(self, value: Any) -> int:
        return self.objects.setdefault(id(value), (len(self.objects) + 1, value))[0]


class Dumper:
    """Writes down one value."""

    def __init__(self, numbering: Numbering, parts: int = MAX_PARTS) -> None:
        self.numbering = numbering
        self.parts = parts  # that may still be written
        self.seen: Set[int] = set()

    def dump(self, value: Any, nesting: int = 0, depth: int = 0) -> Dump:
        """Writes down a value that lies within so many collections."""
        self.parts -= 1
        if value is None:
            return {"0": "None"}
        if depth > MAX_DEPTH:
            return {"u": True}
        return self.plain(value) or self.compound(value, nesting, depth + 1)

    def argument(self, value: Any) -> Dump:
        """Writes down a plain value, or a node without those that it leads to."""
        return {"u": True} if base_of(value, COLLECTIONS) else self.dump(value)

    def plain(self, value: Any) -> Optional[Dump]:
        base = base_of(value, [bool, int, float, str, enum.Enum, numbers.Number])
        if base is bool:
            return self.typed("boolean", "bool", s="true" if value else "false")
        if base is int:
            return self.typed("integer", "int", s=digits_of(int.__int__(value)))
        if base is float:
            return self.typed("float", "float", s=float.__repr__(value))
        if base is str:
            return self.typed("string", "str", s=str.__getitem__(value, slice(MAX_TEXT)), n=str.__len__(value))
        if base is enum.Enum:
            return self.plain(value._name_)
        if base is not None and type(value).__module__ in ("builtins", "decimal", "fractions"):
            return self.typed("other", type(value).__name__, s=str(value))
        return None

    def compound(self, value: Any, nesting: int, depth: int) -> Dump:
        name = type(value).__name__
        most = ITEMS_BY_NESTING[min(nesting, len(ITEMS_BY_NESTING) - 1)]
        if type(value).__module__ == "numpy" and hasattr(value, "tolist"):
            return self.dump(value.tolist(), nesting, depth)
        if type(value) in (queue.Queue, queue.LifoQueue, queue.PriorityQueue):
            value = value.queue
        base = base_of(value, COLLECTIONS)
        fields = fields_of(value) if base in (None, tuple) else None
        if fields is not None:
            return self.struct(value, fields, nesting, depth)
        if base is None:
            return self.typed("opaque", name, s=name)
        length = base.__len__(value)
        if base in (set, frozenset):
            keys = self.take(sorted(base.__iter__(value), key=self.order), most, nesting, depth)
            return self.typed("set", name, n=length, i=keys)
        if base in (collections.OrderedDict, dict):
            entries = list(base.items(value))
            if base is dict:
                entries.sort(key=lambda entry: self.order(entry[0]))
            parts = self.take(itertools.chain.from_iterable(entries), 2 * most, nesting, depth)
            return self.typed("map", name, n=length, p=self.numbering.of_object(value), k=parts[:-1:2], i=parts[1::2])
        items = value if type(value) is list else list(base.__iter__(value))
        count, repeats = items_to_record(items, most)
        dumps = self.take(items, count, nesting, depth)
        return self.typed("tuple" if base is tuple else "vector", name, n=length, i=dumps, r=repeats and len(dumps) == count)

    def take(self, items: Iterable[Any], most: int, nesting: int, depth: int) -> List[Dump]:
        wanted = itertools.takewhile(lambda _: self.parts >= 0, itertools.islice(items, most))
        return [self.dump(item, nesting + 1, depth) for item in wanted]

    def struct(self, value: Any, fields: Dict[str, Any], nesting: int, depth: int) -> Dump:
        dump = self.typed("struct", type(value).__name__, *fields)
        if not base_of(value, [tuple]):
            dump["p"] = self.numbering.of_object(value)
            if dump["p"] in self.seen:
                return {**dump, "a": True}
            if self.parts < 0:
                return {"t": dump["t"], "u": True}
            self.seen.add(dump["p"])
            nesting = 0
        return {**dump, "i": [self.dump(field, nesting, depth) for field in fields.values()]}

    def order(self, key: Any) -> Tuple[Any, ...]:
        few_parts = 16
        return order_of(Dumper(self.numbering, few_parts).dump(key))

    def typed(self, kind: str, name: str, /, *fields: str, **parts: Any) -> Dump:
        return {"t": self.numbering.of_type(kind, name, *fields), **parts}


def spell(record: Dump) -> bytes:
    return json.dumps(record, separators=(",", ":")).encode()
