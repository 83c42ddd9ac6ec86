// The part of record.h that needs the library: it follows the calls, and writes a record at each marker.

#include <unistd.h>

#include <csignal>
#include <iostream>

#include "dump.h"

namespace pulgoTrace {
namespace {

constexpr int maxRecords = 1000;
constexpr Size maxBytes = Size{16} << 20;
constexpr Size maxCalls = 16;
constexpr long long maxLoops = 1 << 8;

int records = 0;
Size bytes = 0;

bool isOn() { return records <= maxRecords && bytes <= maxBytes; }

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

Stack& stack() {
    thread_local Stack own;
    return own;
}

char place[1024];  // of the marker that is being recorded, or ""

// reportPlace lets a crash name its marker, as nothing else tells its line.
void reportPlace(int signalNumber) {
    fputs(place, stderr);
    signal(signalNumber, SIG_DFL);
    raise(signalNumber);
}

}  // namespace

bool begin(const char* file, int line) {
    if (!isOn()) {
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
    for (Size i = 0; i < count && isOn(); i++) {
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
                             ",\"Types\":[" + numbering().newTypes + "]}";
    stack().outermost = level;
    numbering().newTypes.clear();
    records++;
    bytes += line.size();

    std::cout.flush();
    fflush(stdout);
    fprintf(out, "%cpulgo%c%s\n", 0, 0, isOn() ? line.c_str() : "null");
    fflush(out);
    place[0] = '\0';
}

}  // namespace pulgoTrace
