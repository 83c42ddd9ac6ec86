// The part of call.h that needs the system's headers, whose names (link, pause, index) solutions use for their own.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void pulgoCall();  // pulgo adds it below the solution

namespace pulgo {
namespace {

// The real standard output. What the function prints is not its answer, so that goes to standard error.
FILE* answerFile = nullptr;

__attribute__((constructor(102))) void divertOutput() {  // after a recorder has it, and before the solution's globals are made
    answerFile = fdopen(dup(STDOUT_FILENO), "wb");
    dup2(STDERR_FILENO, STDOUT_FILENO);
}

int peek() {
    int next = getchar();
    while (next != EOF && next <= ' ') {
        next = getchar();
    }
    return ungetc(next, stdin);
}

[[noreturn]] void fail(const char* what) {
    fprintf(stderr, "an argument is no JSON: it lacks %s\n", what);
    exit(1);
}

unsigned readHex() {
    char digits[5] = {};
    if (fread(digits, 1, 4, stdin) != 4) {
        fail("the digits of an escape");
    }
    return static_cast<unsigned>(strtoul(digits, nullptr, 16));
}

// The bytes of an escaped character that have not been handed out yet, the next one lowest.
unsigned pendingBytes = 0;

// Reads what follows \u, and returns the first byte of its UTF-8.
int readUnicodeEscape() {
    unsigned code = readHex();
    if (0xD800 <= code && code < 0xDC00 && getchar() == '\\' && getchar() == 'u') {
        code = 0x10000 + ((code - 0xD800) << 10) + (readHex() - 0xDC00);
    }
    const int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (int i = 0; i < more; i++) {
        pendingBytes = pendingBytes << 8 | 0x80 | (code & 0x3F);
        code >>= 6;
    }
    const unsigned leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    return static_cast<int>(leads[more] | code);
}

}  // namespace

bool take(char sign) { return peek() == sign && getchar() == sign; }

void expect(char sign) {
    const char what[] = {sign, '\0'};
    if (!take(sign)) {
        fail(what);
    }
}

const char* readWord() {
    static char word[512];
    if (scanf(" %511[^], \t\r\n]", word) != 1) {
        fail("a value");
    }
    return word;
}

int readStringByte() {
    if (pendingBytes != 0) {
        const int byte = static_cast<int>(pendingBytes & 0xFF);
        pendingBytes >>= 8;
        return byte;
    }
    const int next = getchar();
    if (next == EOF) {
        fail("a closing quote");
    }
    if (next != '\\') {
        return next == '"' ? -1 : next;
    }
    const int escaped = getchar();
    switch (escaped) {
        case 'u': return readUnicodeEscape();
        case 'b': return '\b';
        case 'f': return '\f';
        case 'n': return '\n';
        case 'r': return '\r';
        case 't': return '\t';
        default: return escaped;
    }
}

void writeText(const char* text) { fputs(text, answerFile); }

void writeStringByte(char byte) {
    if (static_cast<unsigned char>(byte) < ' ') {
        fprintf(answerFile, "\\u%04x", byte);
    } else {
        fprintf(answerFile, byte == '"' || byte == '\\' ? "\\%c" : "%c", byte);
    }
}

// Writes the fewest digits, from six on, that read back as the same value.
void writeFraction(double value, bool isFloat) {
    char text[32];
    for (int digits = 6; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if ((isFloat ? strtof(text, nullptr) : strtod(text, nullptr)) == value) {
            break;
        }
    }
    writeText(text);
}

}  // namespace pulgo

int main() {
    pulgoCall();
    pulgo::writeText("\n");
    return fflush(pulgo::answerFile);
}
