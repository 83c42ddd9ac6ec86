// Records the values of a traced program's markers. This part knows their types, and record.cpp and dump.h do the rest.
//
// It is read before the solution, so that no macro of that changes it. It includes nothing, so that names such as
// map, rank and y1 stay free, and knows the library's types by their members. A struct of the author's comes first
// and is read by its fields, so no method of theirs is called.
#pragma once

namespace pulgoTrace {

using Size = decltype(sizeof 0);
struct Dump;  // a value as it is being written down

// A Value is one of the program's, with the function that knows its type.
struct Value {
    const void* at;
    void (*write)(const void* at, Dump& dump);
};

// An Array is items that lie in a row. With several lengths, it is an array of arrays.
struct Array {
    Value first;
    Size itemSize;
    bool (*isEmptyString)(const void* item);  // those differ in memory
    Size dimensions;
    Size lengths[8];
};

// These are in dump.h and record.cpp. A name may be any that nameOf returns.
void writeText(Dump& dump, const char* kind, const char* name, const char* text, Size length);
void writeOpaque(Dump& dump, const char* name);
void writeList(Dump& dump, const char* kind, const char* name, const Array& items);
void writeKeys(Dump& dump, const char* name, const Value* keys, const Value* values, Size count, bool isHashed);
void openTuple(Dump& dump, const char* name);
bool openStruct(Dump& dump, const void* node);  // false if its fields are not wanted; node is null unless it is pointed at
void addPart(Dump& dump, const char* name, Value part);
void closeStruct(Dump& dump, const char* name);
void writeNull(Dump& dump);
bool begin(const char* file, int line);  // a marker, unless frames are no longer wanted
void record(int marker, int loops, const Value* values, Size count);
void enter(const char* function, const char* names, const Value* arguments, Size count);
void leave();
void turn(int loop);
[[noreturn]] void fail(const char* reason);

// Of several overloads that fit, the one with the highest rank is taken.
template <int n> struct Rank : Rank<n - 1> {};
template <> struct Rank<0> {};
using Best = Rank<9>;
template <bool> struct Require {};
template <> struct Require<true> { using Void = void; };
template <bool holds> using If = typename Require<holds>::Void;
template <class T> const T& some();
template <class T> struct Traits {
    static constexpr bool isClass = __is_class(T);
    static constexpr bool isEnum = __is_enum(T);
};

template <class T> const char* nameOf() { return __PRETTY_FUNCTION__; }

template <class T> void write(const void* at, Dump& dump) { describe(*static_cast<const T*>(at), dump, Best()); }
template <> void write<bool>(const void* at, Dump& dump);
template <> void write<char>(const void* at, Dump& dump);
template <> void write<float>(const void* at, Dump& dump);
template <> void write<double>(const void* at, Dump& dump);
template <> void write<long double>(const void* at, Dump& dump);
template <> void write<const char*>(const void* at, Dump& dump);
template <> void write<Value>(const void* at, Dump& dump);
template <> void write<Array>(const void* at, Dump& dump);

template <class T> Value valueOf(const T& value) { return {(const void*)__builtin_addressof(value), write<T>}; }  // it may be volatile

template <class T> auto isEmpty(const T& text, Rank<1>) -> decltype(text.substr().empty()) { return text.empty(); }
template <class T> bool isEmpty(const T&, Rank<0>) { return false; }

// arrayOf is also for an array whose lengths only the run knows, and which no template can take.
template <class T, class... Lengths> Array arrayOf(const T* first, Lengths... lengths) {
    const auto isEmptyAt = [](const void* item) { return isEmpty(*static_cast<const T*>(item), Best()); };
    return {{first, write<T>}, sizeof(T), isEmptyAt, sizeof...(lengths), {lengths...}};
}

// Gathered has a collection's items in a row: as values, or as copies of its bits.
template <class Item> struct Gathered {
    explicit Gathered(Size most) : items(new Item[most]) {}
    Gathered(const Gathered&) = delete;
    ~Gathered() { delete[] items; }
    void add(Item item) { items[count++] = item; }
    Item* items;
    Size count = 0;
};

// Fields is handed to the member that pulgo adds to each struct.
struct Fields {
    template <class T> void operator()(const char* name, const T& field) const { addPart(dump, name, valueOf(field)); }
    template <class T> auto inherit(const char*, const T& base, Rank<1>) const -> decltype(base.pulgoFields(*this)) {
        base.pulgoFields(*this);
    }
    template <class T> void inherit(const char* name, const T& base, Rank<0>) const { (*this)(name, base); }
    Dump& dump;
};
template <class T> using IfStruct = decltype(some<T>().pulgoFields(some<Fields>()));

template <class T> void writeStruct(const T& value, const void* node, Dump& dump) {
    if (openStruct(dump, node)) {
        value.pulgoFields(Fields{dump});
        closeStruct(dump, nameOf<T>());
    }
}

template <class T> IfStruct<T> describe(const T& value, Dump& dump, Rank<9>) { writeStruct(value, nullptr, dump); }

template <class T> IfStruct<T> describe(T* const& node, Dump& dump, Rank<8>) {
    node == nullptr ? writeNull(dump) : writeStruct(*node, node, dump);
}

template <class T> IfStruct<typename T::element_type> describe(const T& owner, Dump& dump, Rank<8>) {
    describe(owner.get(), dump, Best());
}

template <class T, Size n> void describe(const T (&items)[n], Dump& dump, Rank<9>) {
    writeList(dump, "array", "array", arrayOf(items, n));
}

template <class T> auto describe(const T& text, Dump& dump, Rank<8>) -> If<sizeof(*text.substr().data()) == 1> {
    writeText(dump, "string", "string", text.data(), text.size());
}

// A queue, a stack and a priority queue keep their items in a protected member.
template <class T> struct Opened : T { using T::c; };
template <class T> auto describe(const T& adapter, Dump& dump, Rank<7>) -> If<sizeof(typename T::container_type) != 0> {
    writeItems(adapter.*(&Opened<T>::c), dump, nameOf<T>(), Best());
}

template <class T> auto isHashed(const T& table, Rank<1>) -> decltype(table.bucket_count() > 0) { return true; }
template <class T> bool isHashed(const T&, Rank<0>) { return false; }

template <class T> auto describe(const T& map, Dump& dump, Rank<6>) -> If<sizeof(typename T::mapped_type) != 0> {
    Gathered<Value> keys(map.size());
    Gathered<Value> values(map.size());
    for (const auto& entry : map) {
        keys.add(valueOf(entry.first));
        values.add(valueOf(entry.second));
    }
    writeKeys(dump, nameOf<T>(), keys.items, values.items, keys.count, isHashed(map, Best()));
}

template <class T> auto describe(const T& set, Dump& dump, Rank<5>) -> If<sizeof(typename T::key_type) != 0> {
    Gathered<Value> keys(set.size());
    for (const auto& key : set) {
        keys.add(valueOf(key));
    }
    writeKeys(dump, nameOf<T>(), keys.items, nullptr, keys.count, isHashed(set, Best()));
}

template <class T> using IfBits = decltype(void(const_cast<T&>(some<T>()).flip()), void(some<T>().size()));

template <class T> auto kindOf(const T& list, Rank<1>) -> decltype(void(list.get_allocator()), &*"") { return "vector"; }
template <class T> const char* kindOf(const T&, Rank<0>) { return "array"; }

template <class T> auto writeItems(const T& list, Dump& dump, const char* name, Rank<2>) -> decltype(void(*list.data())) {
    writeList(dump, kindOf(list, Best()), name, arrayOf(list.data(), list.size()));
}

template <class T> IfBits<T> writeItems(const T& bits, Dump& dump, const char* name, Rank<3>) {
    Gathered<bool> copies(bits.size());
    while (copies.count < bits.size()) {
        copies.add(bits[copies.count]);
    }
    writeList(dump, kindOf(bits, Best()), name, arrayOf(copies.items, copies.count));
}

template <class T> auto writeItems(const T& list, Dump& dump, const char* name, Rank<0>) -> decltype(void(list.begin())) {
    Gathered<Value> items(list.size());
    for (const auto& item : list) {
        items.add(valueOf(item));
    }
    writeList(dump, "vector", name, arrayOf(items.items, items.count));
}

template <class T> auto describe(const T& list, Dump& dump, Rank<4>) -> decltype(writeItems(list, dump, "", Best())) {
    writeItems(list, dump, nameOf<T>(), Best());
}

// A pair in a pair is taken apart, so {{r, c}, d} has three parts.
template <int> void get();  // with it, get<0>(pair) finds the library's
template <int> struct Index {};
template <class T> void addParts(const T& part, Dump& dump, Rank<0>) { addPart(dump, nullptr, valueOf(part)); }

template <class T, int n> void addPartsFrom(const T&, Dump&, Index<n>, Index<n>) {}
template <class T, int i, int n> void addPartsFrom(const T& tuple, Dump& dump, Index<i>, Index<n> end) {
    addParts(get<i>(tuple), dump, Best());
    addPartsFrom(tuple, dump, Index<i + 1>(), end);
}

template <template <class...> class Tuple, class... Parts>
auto addParts(const Tuple<Parts...>& tuple, Dump& dump, Rank<1>) -> decltype(void(get<0>(tuple))) {
    addPartsFrom(tuple, dump, Index<0>(), Index<sizeof...(Parts)>());
}

template <template <class...> class Tuple, class... Parts>
auto describe(const Tuple<Parts...>& tuple, Dump& dump, Rank<3>) -> decltype(void(get<0>(tuple))) {
    openTuple(dump, nameOf<Tuple<Parts...>>());
    addParts(tuple, dump, Best());
}

// An item of a vector<bool> is a class that stands for a bit.
void takeBit(bool bit);
template <class T> auto describe(const T& bit, Dump& dump, Rank<2>) -> decltype(void(bit.operator bool()), takeBit(bit)) {
    const bool copy = bit;
    write<bool>(&copy, dump);
}

template <class T> If<Traits<T>::isEnum> describe(const T& member, Dump& dump, Rank<2>) {
    const auto number = static_cast<long long>(member);
    write<long long>(&number, dump);
}

template <class T, class = If<!Traits<T>::isClass>>
auto describe(const T& integer, Dump& dump, Rank<1>) -> decltype(void(integer % 2)) {
    char text[48];  // __int128 has no format
    Size start = sizeof text;
    for (T rest = integer; rest != 0 || start == sizeof text; rest /= 10) {
        text[--start] = static_cast<char>('0' + __builtin_abs(static_cast<int>(rest % 10)));
    }
    if (integer != 0 && !(integer > 0)) {
        text[--start] = '-';
    }
    writeText(dump, "integer", "int", text + start, sizeof text - start);
}

template <class T> void describe(const T&, Dump& dump, Rank<0>) { writeOpaque(dump, nameOf<T>()); }

// A List is a marker's (i, j).
template <Size n> struct List { Value items[n]; };
template <class... Items> List<sizeof...(Items)> list(const Items&... items) { return {{valueOf(items)...}}; }
template <Size n> void describe(const List<n>& list, Dump& dump, Rank<9>) {
    writeList(dump, "vector", "list", arrayOf(list.items, n));
}

template <class... Values> void frame(int marker, int loops, const Values&... values) {
    const Value all[] = {valueOf(values)..., Value{}};
    record(marker, loops, all, sizeof...(values));
}

// Of a call's arguments, only strings and what is no class are worth keeping.
template <class T> auto argument(const T& text, Rank<2>) -> decltype(void(text.substr()), Value()) { return valueOf(text); }
template <class T, class = If<!Traits<T>::isClass>> Value argument(const T& plain, Rank<1>) { return valueOf(plain); }
template <class T> Value argument(const T&, Rank<0>) { return {}; }

// A Call lasts as long as one of a function that holds a marker.
struct Call {
    template <class... Arguments> Call(const char* function, const char* names, const Arguments&... arguments) {
        const Value all[] = {argument(arguments, Best())..., Value{}};
        enter(function, names, all, sizeof...(arguments));
    }
    Call(const Call&) = delete;
    ~Call() { leave(); }
};

}  // namespace pulgoTrace

#include "checked.h"
