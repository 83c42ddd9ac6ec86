// Writes down values in the format of package wire. It is a part of record.cpp, as a second source would take long to compile.
#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "record.h"

namespace pulgoTrace {

// The limits of one value, as Go's recorder has them.
constexpr int maxParts = 6000;
constexpr int maxDepth = 400;
constexpr Size maxText = 500;
constexpr Size itemsByNesting[] = {500, 64, 64, 16};
constexpr Size shortList = 16;
constexpr int keyParts = 16;

// A Budget is what one value may still take.
struct Budget {
    int parts;
    std::set<Size> seen;  // nodes, by number
};

struct Dump {
    Budget* budget = nullptr;
    Size nesting = 0;  // in how many collections it lies
    int depth = 0;

    Size type = 0;
    std::string text;
    double number = 0;  // only for the order
    Size length = 0;
    Size node = 0;
    const char* flag = "";  // JSON, such as the one for null
    std::vector<Dump> items, keys;
    std::string fields;  // JSON
};

namespace {

// The numbers of types and of nodes, which hold for the whole run.
struct Numbering {
    std::map<std::string, Size> types;
    std::string newTypes;  // JSON
    std::map<const void*, Size> nodes;
};

// A marker may be reached before this file's globals are made.
Numbering& numbering() {
    static Numbering one;
    return one;
}

std::string quoted(const std::string& text) {
    std::string json = "\"";
    for (const char c : text) {
        char escape[8] = {c};
        if (static_cast<unsigned char>(c) < ' ' || c == '"' || c == '\\') {
            snprintf(escape, sizeof escape, "\\u%04x", c);
        }
        json += escape;
    }
    return json + "\"";
}

void addItem(std::string& list, const std::string& json) { list += (list.empty() ? "" : ",") + json; }

// shortName gives vector for "… [with T = std::vector<int>]", and int* for a pointer to those.
std::string shortName(const std::string& spelt) {
    const Size equals = spelt.find("= ");
    if (equals == std::string::npos) {
        return spelt;
    }
    const std::string type = spelt.substr(equals + 2, spelt.size() - equals - 3);
    const std::string head = type.substr(0, type.find_first_of("<*"));
    const std::string name = head.substr(head.rfind(':') + 1);
    return name.substr(0, name.find_last_not_of(' ') + 1) + (type.back() == '*' ? "*" : "");
}

Size numberOfType(const char* kind, const char* spelt, const std::string& fields = "") {
    const std::string name = shortName(spelt);
    Size& number = numbering().types[kind + name + fields];
    if (number == 0) {
        number = numbering().types.size();
        const char* isHeap = name == "priority_queue" ? "true" : "false";
        addItem(numbering().newTypes, "{\"Kind\":" + quoted(kind) + ",\"Name\":" + quoted(name) + ",\"Fields\":[" + fields +
                                    "],\"IsHeap\":" + isHeap + "}");
    }
    return number;
}

std::string json(const std::vector<Dump>& dumps);

std::string json(const Dump& dump) {
    std::string all = "{\"t\":" + std::to_string(dump.type);
    all += dump.text.empty() ? "" : ",\"s\":" + quoted(dump.text);
    all += dump.length == 0 ? "" : ",\"n\":" + std::to_string(dump.length);
    all += dump.node == 0 ? "" : ",\"p\":" + std::to_string(dump.node);
    all += dump.items.empty() ? "" : ",\"i\":" + json(dump.items);
    all += dump.keys.empty() ? "" : ",\"k\":" + json(dump.keys);
    return all + dump.flag + "}";
}

std::string json(const std::vector<Dump>& dumps) {
    std::string items;
    for (const Dump& dump : dumps) {
        addItem(items, json(dump));
    }
    return "[" + items + "]";
}

constexpr const char* unknown = ",\"u\":true";

Dump dumpOf(Value value, Budget& budget, Size nesting, int depth) {
    Dump dump;
    dump.budget = &budget;
    dump.nesting = nesting;
    dump.depth = depth;
    budget.parts--;
    if (value.at == nullptr || depth > maxDepth) {
        dump.flag = unknown;
    } else {
        value.write(value.at, dump);
    }
    dump.budget = nullptr;
    return dump;
}

Dump dumpOf(Value value, int parts) {
    Budget budget{parts, {}};
    return dumpOf(value, budget, 0, 0);
}

Dump itemOf(const Dump& collection, Value item) {
    return dumpOf(item, *collection.budget, collection.nesting + 1, collection.depth + 1);
}

bool isSpent(const Dump& dump) { return dump.budget->parts < 0; }

Size mostItems(const Dump& dump) { return itemsByNesting[std::min<Size>(dump.nesting, 3)]; }

// comesBefore orders keys by what they hold, and never by an address.
bool comesBefore(const Dump& a, const Dump& b) {
    if (a.number != b.number) {
        return a.number < b.number;
    }
    if (a.text != b.text) {
        return a.text < b.text;
    }
    return std::lexicographical_compare(a.items.begin(), a.items.end(), b.items.begin(), b.items.end(), comesBefore);
}

const char* addressIn(const Array& row, Size index) { return static_cast<const char*>(row.first.at) + index * row.itemSize; }

Value itemIn(const Array& row, Size index) { return {addressIn(row, index), row.first.write}; }

// repeats tells whether the items between two indices all show the same. Most often their memory equals itself moved by one.
bool repeats(const Array& row, Size from, Size to) {
    if (memcmp(addressIn(row, from), addressIn(row, from + 1), (to - from - 1) * row.itemSize) == 0) {
        return true;
    }
    const std::string last = json(dumpOf(itemIn(row, to - 1), maxParts));
    const bool lastIsEmpty = row.isEmptyString(addressIn(row, to - 1));
    const auto isLikeLast = [&](Size i) {
        return lastIsEmpty ? row.isEmptyString(addressIn(row, i)) : json(dumpOf(itemIn(row, i), maxParts)) == last;
    };
    while (from < to - 1 && isLikeLast(from)) {
        from++;
    }
    return from == to - 1;
}

// writeFraction takes the fewest digits that tell the number from any other of its type.
template <class T> void writeFraction(T number, Dump& dump) {
    constexpr int mostDigits = 17;
    char text[32] = {};
    for (int digits = 1; digits <= mostDigits && (digits == 1 || static_cast<T>(strtod(text, nullptr)) != number); digits++) {
        snprintf(text, sizeof text, "%.*g", digits, static_cast<double>(number));
    }
    writeText(dump, "float", "double", text, strlen(text));
}

}  // namespace

void writeText(Dump& dump, const char* kind, const char* name, const char* text, Size length) {
    const bool isString = strcmp(kind, "string") == 0;
    dump.type = numberOfType(kind, name);
    Size kept = std::min(length, maxText);
    while (kept < length && (text[kept] & 0xC0) == 0x80) {  // the rest of a character
        kept++;
    }
    dump.text.assign(text, kept);
    dump.length = isString ? length : 0;
    dump.number = isString ? 0 : strtod(dump.text.c_str(), nullptr);
}

void writeOpaque(Dump& dump, const char* name) {
    dump.type = numberOfType("opaque", name);
    dump.text = shortName(name);
}

void writeNull(Dump& dump) { dump.flag = ",\"0\":\"nullptr\""; }

template <> void write<bool>(const void* at, Dump& dump) {
    const char* text = *static_cast<const char*>(at) != 0 ? "true" : "false";  // memset may have left any byte
    writeText(dump, "boolean", "bool", text, strlen(text));
}

template <> void write<char>(const void* at, Dump& dump) {
    const std::string code = std::to_string(*static_cast<const char*>(at));
    writeText(dump, "character", "char", code.data(), code.size());
}

template <> void write<float>(const void* at, Dump& dump) { writeFraction(*static_cast<const float*>(at), dump); }

template <> void write<double>(const void* at, Dump& dump) { writeFraction(*static_cast<const double*>(at), dump); }

template <> void write<long double>(const void* at, Dump& dump) {
    writeFraction(static_cast<double>(*static_cast<const long double*>(at)), dump);
}

template <> void write<const char*>(const void* at, Dump& dump) {
    const char* text = *static_cast<const char* const*>(at);
    text == nullptr ? writeNull(dump) : writeText(dump, "string", "string", text, strlen(text));
}

template <> void write<Value>(const void* at, Dump& dump) {
    const Value& value = *static_cast<const Value*>(at);
    value.write(value.at, dump);
}

template <> void write<Array>(const void* at, Dump& dump) {
    const Array& array = *static_cast<const Array*>(at);
    if (array.dimensions == 1) {
        writeList(dump, "vector", "array", array);
        return;
    }
    Array row = array;
    row.dimensions--;
    std::copy_n(array.lengths + 1, row.dimensions, row.lengths);
    Size itemsInRow = 1;
    std::for_each(row.lengths, row.lengths + row.dimensions, [&](Size length) { itemsInRow *= length; });
    std::vector<Array> rows(array.lengths[0], row);
    for (Size i = 0; i < rows.size(); i++) {
        rows[i].first = itemIn(array, i * itemsInRow);
    }
    writeList(dump, "vector", "array", arrayOf(rows.data(), rows.size()));
}

// Of a list whose end repeats, it writes down only what comes before that, and the first of those.
void writeList(Dump& dump, const char* kind, const char* name, const Array& items) {
    dump.type = numberOfType(kind, name);
    dump.length = items.lengths[0];
    Size count = std::min(dump.length, mostItems(dump));
    const bool endRepeats = !isSpent(dump) && dump.length > shortList && repeats(items, count - 1, dump.length);
    while (endRepeats && count > 1 && repeats(items, count - 2, count)) {
        count--;
    }
    while (dump.items.size() < count && !isSpent(dump)) {
        dump.items.push_back(itemOf(dump, itemIn(items, dump.items.size())));
    }
    if (endRepeats && dump.items.size() == count && count < dump.length) {
        dump.flag = ",\"r\":true";
    }
}

void writeKeys(Dump& dump, const char* name, const Value* keys, const Value* values, Size count, bool isHashed) {
    dump.type = numberOfType(values == nullptr ? "set" : "map", name);
    dump.length = count;
    std::multimap<Dump, Size, decltype(&comesBefore)> order(comesBefore);
    for (Size i = 0; i < (isHashed ? count : std::min(count, mostItems(dump))); i++) {
        order.emplace(isHashed ? dumpOf(keys[i], keyParts) : Dump(), i);
    }
    for (auto next = order.begin(); next != order.end() && dump.items.size() < mostItems(dump) && !isSpent(dump); ++next) {
        if (values != nullptr) {
            dump.keys.push_back(itemOf(dump, keys[next->second]));
        }
        dump.items.push_back(itemOf(dump, (values == nullptr ? keys : values)[next->second]));
    }
}

void openTuple(Dump& dump, const char* name) { dump.type = numberOfType("tuple", name); }

bool openStruct(Dump& dump, const void* node) {
    if (node == nullptr) {
        return true;
    }
    const Size number = numbering().nodes.emplace(node, numbering().nodes.size() + 1).first->second;
    const bool isSeen = dump.budget->seen.count(number) > 0;
    if (!isSeen && isSpent(dump)) {
        dump.flag = unknown;
        return false;
    }
    dump.budget->seen.insert(number);
    dump.node = number;
    dump.nesting = 0;
    dump.flag = isSeen ? ",\"a\":true" : "";
    return !isSeen;
}

void addPart(Dump& dump, const char* name, Value part) {
    dump.items.push_back(dumpOf(part, *dump.budget, dump.nesting, dump.depth + 1));
    if (name == nullptr) {
        dump.length++;
    } else {
        addItem(dump.fields, "{\"Name\":" + quoted(name) + "}");
    }
}

void closeStruct(Dump& dump, const char* name) { dump.type = numberOfType("struct", name, dump.fields); }

}  // namespace pulgoTrace
