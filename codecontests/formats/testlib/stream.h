// The reader of the input, the program's output and the answer.
#pragma once

#include <cstdio>
#include <string>
#include <vector>

#include "numbers.h"
#include "pattern.h"
#include "text.h"
#include "verdicts.h"

enum TMode { _input, _output, _answer };

struct InStream {
    // A variable's name, for messages.
    using Name = const std::string &;

    // An error in an _output stream rejects the program. In any other, it becomes _fail.
    TMode mode = _input;
    // If true, no whitespace is skipped and a line ends with exactly one line feed.
    bool strict = false;
    // Programs assign to these. The judge's output limit applies instead.
    size_t maxFileSize = 0, maxTokenLength = 0, maxMessageLength = 0;

    InStream() = default;
    InStream(const InStream &) = delete;
    InStream &operator=(const InStream &) = delete;
    InStream(const InStream &parent, const std::string &content)
        : mode(parent.mode), strict(parent.strict), pushback(content.rbegin(), content.rend()) {}

    void init(std::FILE *open_file, TMode stream_mode) {
        file = open_file;
        mode = stream_mode;
        pushback.clear();
    }
    void init(const std::string &path, TMode stream_mode) {
        init(std::fopen(path.c_str(), "rb"), stream_mode);
        quitif(!file, _pe, "cannot open %s", path.c_str());
    }
    void reset() {
        pushback.clear();
        ::ensuref(file && std::fseek(file, 0, SEEK_SET) == 0, "the stream is not seekable");
    }
    void close() {
        if (file) std::fclose(file);
        init(nullptr, mode);
    }

    // Verdicts.

    [[noreturn]] void quit(TResult result, const std::string &message) {
        ::quit(mode == _output ? result : _fail, message);
    }
    [[noreturn]] void quits(TResult result, const std::string &message) { quit(result, message); }
    template <class... Values>
    [[noreturn]] void quitf(TResult result, const char *format_string, Values... values) {
        quit(result, ::format(format_string, values...));
    }
    template <class... Values>
    void quitif(bool condition, TResult result, const char *format_string, Values... values) {
        if (condition) quitf(result, format_string, values...);
    }
    template <class... Values>
    void ensuref(bool condition, const char *format_string, Values... values) {
        quitif(!condition, _wa, format_string, values...);
    }

    // Characters and whitespace.

    char curChar() { return char(peek_byte()); }
    char nextChar() { return char(read_byte()); }
    char readChar() { return nextChar(); }
    char readChar(char expected) {
        quitif(nextChar() != expected, _pe, "expected '%c'", expected);
        return expected;
    }
    char readSpace() { return readChar(' '); }
    void skipChar() { read_byte(); }
    void unreadChar(char c) { pushback += c; }
    void skipBlanks() {
        while (isBlanks(peek_byte())) read_byte();
    }
    void skipBom() {
        if (!consume_if(0xEF)) return;
        if (!consume_if(0xBB)) pushback += "\xEF";
        else if (!consume_if(0xBF)) pushback += "\xBB\xEF";
    }

    bool eof() { return peek_byte() == EOF; }
    bool seekEof() {
        skipBlanks();
        return eof();
    }
    // Consumes the line terminator if it is next.
    bool eoln() {
        if (consume_if('\n')) return true;
        if (strict) return false;
        if (!consume_if('\r')) return eof();
        if (consume_if('\n')) return true;
        unreadChar('\r');
        return false;
    }
    bool seekEoln() {
        while (consume_if(' ') || consume_if('\t')) {}
        return eoln();
    }
    void readEoln() { quitif(!eoln(), _pe, "expected the end of a line"); }
    void readEof() {
        quitif(!eof(), _pe, "expected the end of the file");
        if (file == stdin) testlib_detail::state.has_read_eof = true;
    }
    void nextLine() { readLine(); }

    // Tokens and lines.

    std::string readToken() {
        if (!strict) skipBlanks();
        quitif(eof(), _unexpected_eof, "expected a token, found the end of the file");
        std::string token;
        int byte;
        while ((byte = read_byte()) != EOF && !isBlanks(byte)) token += char(byte);
        unread_byte(byte);
        quitif(token.empty(), _pe, "expected a token, found whitespace");
        return token;
    }
    // Drops carriage returns. In strict mode, one before the line feed is an error.
    std::string readLine() {
        std::string line;
        while (!eoln()) {
            quitif(eof(), _pe, "expected the end of a line");
            if (!consume_if('\r')) line += nextChar();
            else quitif(strict && peek_byte() == '\n', _pe, "expected LF, found CRLF");
        }
        return line;
    }
    std::string readToken(const pattern &expected, Name name = "") {
        return check_match(readToken(), expected, name);
    }
    std::string readLine(const pattern &expected, Name name = "") {
        return check_match(readLine(), expected, name);
    }

// In these macros and below, the unnamed int is the first index in testlib's messages.
#define TESTLIB_STRING_READERS(read_one, read_list, read_into, is_token)                          \
    template <class... Arguments> void read_into(std::string &target, Arguments &&...arguments) { \
        target = read_one(arguments...);                                                          \
    }                                                                                             \
    std::vector<std::string> read_list(int count, int = 1) {                                      \
        return read_values<std::string>(count, is_token, [&] { return read_one(); });             \
    }                                                                                             \
    std::vector<std::string> read_list(int count, const pattern &expected, Name name = "",        \
                                       int = 1) {                                                 \
        return read_values<std::string>(count, is_token,                                          \
                                        [&] { return read_one(expected, name); });                \
    }
    std::string readWord() { return readToken(); }
    std::string readString() { return readLine(); }
    std::string readWord(const pattern &expected, Name name = "") {
        return readToken(expected, name);
    }
    std::string readString(const pattern &expected, Name name = "") {
        return readLine(expected, name);
    }
    TESTLIB_STRING_READERS(readToken, readTokens, readTokenTo, true)
    TESTLIB_STRING_READERS(readWord, readWords, readWordTo, true)
    TESTLIB_STRING_READERS(readLine, readLines, readLineTo, false)
    TESTLIB_STRING_READERS(readString, readStrings, readStringTo, false)
#undef TESTLIB_STRING_READERS

    // Numbers.

    template <class Number> Number parse_token(const std::string &token) {
        Number value;
        if (!testlib_detail::parse_number(token, value))
            quitf(_pe, "expected %s, found '%s'",
                  std::is_integral<Number>::value ? "an integer" : "a number",
                  compress(token).c_str());
        return value;
    }

#define TESTLIB_NUMBER_READERS(Number, read_one, read_list)                                      \
    Number read_one() { return parse_token<Number>(readToken()); }                               \
    Number read_one(Number low, Number high, Name name = "") {                                   \
        return check_range(read_one(), low, high, name);                                         \
    }                                                                                            \
    std::vector<Number> read_list(int count, int = 1) {                                          \
        return read_values<Number>(count, true, [&] { return read_one(); });                     \
    }                                                                                            \
    std::vector<Number> read_list(int count, Number low, Number high, Name name = "", int = 1) { \
        return read_values<Number>(count, true, [&] { return read_one(low, high, name); });      \
    }
    TESTLIB_NUMBER_READERS(int, readInt, readInts)
    TESTLIB_NUMBER_READERS(int, readInteger, readIntegers)
    TESTLIB_NUMBER_READERS(long long, readLong, readLongs)
    TESTLIB_NUMBER_READERS(unsigned long long, readUnsignedLong, readUnsignedLongs)
    TESTLIB_NUMBER_READERS(double, readDouble, readDoubles)
    TESTLIB_NUMBER_READERS(double, readReal, readReals)
#undef TESTLIB_NUMBER_READERS

    // Templates, so that bounds of any other type select the signed overloads without ambiguity.
    template <class Bound> using EnableIfUnsignedLong =
        typename std::enable_if<std::is_same<Bound, unsigned long long>::value>::type;
    template <class Bound, class = EnableIfUnsignedLong<Bound>>
    Bound readLong(Bound low, Bound high, Name name = "") {
        return readUnsignedLong(low, high, name);
    }
    template <class Bound, class = EnableIfUnsignedLong<Bound>>
    std::vector<Bound> readLongs(int count, Bound low, Bound high, Name name = "", int = 1) {
        return readUnsignedLongs(count, low, high, name);
    }

    double readStrictDouble(double low, double high, int min_digits, int max_digits,
                            Name name = "") {
        ::ensuref(0 <= min_digits && min_digits <= max_digits,
                  "invalid bounds: min_digits is %d, max_digits is %d", min_digits, max_digits);
        std::string token = readToken();
        int digit_count = testlib_detail::count_fraction_digits(token);
        if (digit_count < min_digits || digit_count > max_digits)
            quitf(_pe, "expected a number with %d to %d digits after the point, found '%s'",
                  min_digits, max_digits, compress(token).c_str());
        return check_range(parse_token<double>(token), low, high, name);
    }
    std::vector<double> readStrictDoubles(int count, double low, double high, int min_digits,
                                          int max_digits, Name name = "", int = 1) {
        return read_values<double>(
            count, true, [&] { return readStrictDouble(low, high, min_digits, max_digits, name); });
    }
    template <class... Arguments> double readStrictReal(Arguments... arguments) {
        return readStrictDouble(arguments...);
    }
    template <class... Arguments> std::vector<double> readStrictReals(Arguments... arguments) {
        return readStrictDoubles(arguments...);
    }

private:
    // Read on demand: an interactor must not wait for bytes that the program has yet to write.
    std::FILE *file = nullptr;
    // Bytes that precede the rest of `file`, in reverse order.
    std::string pushback;

    int read_byte() {
        if (pushback.empty()) return file ? getc_unlocked(file) : EOF;
        unsigned char byte = pushback.back();
        pushback.pop_back();
        return byte;
    }
    // Returns the byte to `file` where possible, so that scanf and std::cin can share stdin.
    void unread_byte(int byte) {
        if (byte == EOF) return;
        if (!file || !pushback.empty() || std::ungetc(byte, file) == EOF) pushback += char(byte);
    }
    int peek_byte() {
        if (!pushback.empty()) return (unsigned char)pushback.back();
        int byte = read_byte();
        unread_byte(byte);
        return byte;
    }
    bool consume_if(int expected) { return peek_byte() == expected && read_byte() != EOF; }

    static std::string describe_value(Name name, const std::string &text) {
        return (name.empty() ? "" : name + " = ") + "'" + compress(text) + "'";
    }
    std::string check_match(std::string text, const pattern &expected, Name name) {
        if (!expected.matches(text))
            quit(_wa, describe_value(name, text) + " does not match " + expected.src());
        return text;
    }
    template <class Number> Number check_range(Number value, Number low, Number high, Name name) {
        if (value < low || value > high)
            quit(_wa, describe_value(name, ::vtos(value)) + " is not in the range [" + ::vtos(low) +
                          ", " + ::vtos(high) + "]");
        return value;
    }
    template <class Value, class Reader>
    std::vector<Value> read_values(int count, bool is_space_separated, Reader read_value) {
        ::ensuref(count >= 0, "count must not be negative, but is %d", count);
        std::vector<Value> values;
        for (int index = 0; index < count; index++) {
            if (index > 0 && strict && is_space_separated) readSpace();
            values.push_back(read_value());
        }
        return values;
    }
};

// These report an invalid `token` as an error in `stream`.
inline long long stringToLongLong(InStream &stream, const std::string &token) {
    return stream.parse_token<long long>(token);
}
inline unsigned long long stringToUnsignedLongLong(InStream &stream, const std::string &token) {
    return stream.parse_token<unsigned long long>(token);
}
inline double stringToDouble(InStream &stream, const std::string &token) {
    return stream.parse_token<double>(token);
}
