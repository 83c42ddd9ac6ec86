// The part of record.h that needs the library: it writes values and records in the format of package wire.

#include "record.h"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace pulgoTrace {

// The limits of a recording and of one value, as Go's recorder has them.
constexpr int maxRecords = 1000;
constexpr Size maxBytes = Size{16} << 20;
constexpr Size maxCalls = 16;
constexpr long long maxLoops = 1 << 8;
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

// The real standard output, which the caller of a function points elsewhere.
FILE* out = nullptr;

__attribute__((constructor(101))) void keepOutput() { out = fdopen(dup(STDOUT_FILENO), "wb"); }

struct OpenCall {
    long long number;
    const char* function;
    const char* names;
    std::vector<Dump> arguments;
};

struct Stack {
    std::vector<OpenCall> calls;
    long long count = 0;
    long long outermost = 0;

    long long level(int loops) const { return static_cast<long long>(calls.size()) * maxLoops + loops; }
};

struct Run {
    std::map<std::string, Size> types;
    std::string newTypes;  // JSON
    std::map<const void*, Size> nodes;
    int records = 0;
    Size bytes = 0;

    bool isOn() const { return records <= maxRecords && bytes <= maxBytes; }
};

// A marker may be reached before this file's globals are made.
Run& run() {
    static Run one;
    return one;
}

Stack& stack() {
    thread_local Stack own;
    return own;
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
    Size& number = run().types[kind + name + fields];
    if (number == 0) {
        number = run().types.size();
        const char* isHeap = name == "priority_queue" ? "true" : "false";
        addItem(run().newTypes, "{\"Kind\":" + quoted(kind) + ",\"Name\":" + quoted(name) + ",\"Fields\":[" + fields +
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

char place[1024];  // of the marker that is being recorded, or ""

// reportPlace lets a crash name its marker, as nothing else tells its line.
void reportPlace(int signalNumber) {
    fputs(place, stderr);
    signal(signalNumber, SIG_DFL);
    raise(signalNumber);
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
    const Size number = run().nodes.emplace(node, run().nodes.size() + 1).first->second;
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

bool begin(const char* file, int line) {
    if (!run().isOn()) {
        return false;
    }
    snprintf(place, sizeof place, "%s:%d: in this marker\n", file, line);
    for (const int signalNumber : {SIGSEGV, SIGFPE, SIGABRT, SIGILL}) {
        signal(signalNumber, reportPlace);
    }
    return true;
}

void fail(const char* reason) {
    fprintf(stderr, "%s%s\n", place, reason);
    _Exit(1);
}

void enter(const char* function, const char* names, const Value* arguments, Size count) {
    stack().calls.push_back({++stack().count, function, names, {}});
    for (Size i = 0; i < count && run().isOn(); i++) {
        stack().calls.back().arguments.push_back(dumpOf(arguments[i], 1));  // a node, without those that it leads to
    }
}

void leave() {
    stack().outermost = std::min(stack().outermost, stack().level(0) - 1);
    stack().calls.pop_back();
}

void turn(int loop) { stack().outermost = std::min(stack().outermost, stack().level(loop)); }

void record(int marker, int loops, const Value* values, Size count) {
    std::string dumps;
    for (Size i = 0; i < count; i++) {
        addItem(dumps, json(dumpOf(values[i], maxParts)));
    }
    const std::vector<OpenCall>& open = stack().calls;
    std::string calls;
    for (Size i = open.size() - std::min(open.size(), maxCalls); i < open.size(); i++) {
        addItem(calls, "{\"Number\":" + std::to_string(open[i].number) + ",\"Function\":" + quoted(open[i].function) +
                           ",\"Names\":" + quoted(open[i].names) + ",\"Arguments\":" + json(open[i].arguments) + "}");
    }
    const long long level = stack().level(loops);
    const std::string line = "{\"Marker\":" + std::to_string(marker) + ",\"Values\":[" + dumps + "],\"Calls\":[" + calls +
                             "],\"Depth\":" + std::to_string(open.size()) + ",\"Level\":" + std::to_string(level) +
                             ",\"Outermost\":" + std::to_string(std::min(stack().outermost, level)) +
                             ",\"Types\":[" + run().newTypes + "]}";
    stack().outermost = level;
    run().newTypes.clear();
    run().records++;
    run().bytes += line.size();

    std::cout.flush();
    fflush(stdout);
    fprintf(out, "%cpulgo%c%s\n", 0, 0, run().isOn() ? line.c_str() : "null");
    fflush(out);
    place[0] = '\0';
}

}  // namespace pulgoTrace
