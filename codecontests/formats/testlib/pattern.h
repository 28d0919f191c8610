// testlib's patterns. They differ from regular expressions in that unescaped spaces are ignored,
// `.` is a literal, quantifiers are possessive, and a group takes no quantifier.
#pragma once

#include <algorithm>
#include <bitset>
#include <cstdio>
#include <string>
#include <vector>

#include "verdicts.h"

namespace testlib_detail {

// A character class with its quantifier or, if `alternatives` is not empty, a group.
struct PatternNode {
    std::bitset<256> characters;
    size_t min_count = 1, max_count = 1;
    std::vector<std::vector<PatternNode>> alternatives;

    // Appends to `ends` the end offset of each match that begins at `start`.
    void find_ends(const std::string &text, size_t start, std::vector<size_t> &ends) const {
        if (alternatives.empty()) {
            size_t end = start;
            while (end < text.size() && end - start < max_count &&
                   characters[(unsigned char)text[end]])
                end++;
            if (end - start >= min_count) ends.push_back(end);
        }
        for (const std::vector<PatternNode> &sequence : alternatives) {
            std::vector<size_t> offsets{start};
            for (const PatternNode &node : sequence) {
                std::vector<size_t> next_offsets;
                for (size_t offset : offsets) node.find_ends(text, offset, next_offsets);
                offsets.swap(next_offsets);
            }
            for (size_t end : offsets)
                if (!std::count(ends.begin(), ends.end(), end)) ends.push_back(end);
        }
    }
};

class PatternParser {
public:
    explicit PatternParser(const std::string &pattern_source) : source(pattern_source) {}

    PatternNode parse_pattern() {
        PatternNode root = parse_alternatives();
        require(!has_character(), "unmatched ')'");
        return root;
    }

private:
    const std::string &source;
    size_t offset = 0;

    void require(bool condition, const char *reason) const {
        ensuref(condition, "invalid pattern \"%s\": %s", source.c_str(), reason);
    }
    bool has_character() {
        while (offset < source.size() && source[offset] == ' ') offset++;
        return offset < source.size();
    }
    bool is_next(char c) { return has_character() && source[offset] == c; }
    bool consume_if(char c) { return is_next(c) && ++offset; }

    unsigned char parse_literal() {
        if (has_character()) consume_if('\\');
        require(offset < source.size(), "unexpected end");
        return source[offset++];
    }

    PatternNode parse_alternatives() {
        PatternNode group;
        do {
            group.alternatives.emplace_back();
            while (has_character() && !is_next('|') && !is_next(')'))
                group.alternatives.back().push_back(parse_node());
        } while (consume_if('|'));
        return group;
    }

    PatternNode parse_node() {
        PatternNode node;
        if (consume_if('(')) {
            node = parse_alternatives();
            require(consume_if(')'), "unmatched '('");
            require(!is_next('{') && !is_next('?') && !is_next('*') && !is_next('+'),
                    "a group takes no quantifier");
            return node;
        }
        if (consume_if('[')) node.characters = parse_class();
        else node.characters.set(parse_literal());
        parse_quantifier(node);
        return node;
    }

    std::bitset<256> parse_class() {
        std::bitset<256> characters;
        bool is_negated = consume_if('^');
        while (!consume_if(']')) {
            int first = parse_literal(), last = first;
            if (consume_if('-')) {
                if (is_next(']')) characters.set('-');
                else last = parse_literal();
            }
            require(first <= last, "a range's bounds are reversed");
            while (first <= last) characters.set(first++);
        }
        return is_negated ? ~characters : characters;
    }

    size_t parse_count() {
        std::string digits;
        while (has_character() && std::isdigit((unsigned char)source[offset]))
            digits += source[offset++];
        require(!digits.empty(), "expected a count");
        return std::strtoull(digits.c_str(), nullptr, 10);
    }

    void parse_quantifier(PatternNode &node) {
        if (consume_if('{')) {
            node.min_count = parse_count();
            node.max_count = consume_if(',') ? parse_count() : node.min_count;
            require(consume_if('}'), "unmatched '{'");
            require(node.min_count <= node.max_count, "a quantifier's bounds are reversed");
        } else if (consume_if('?')) {
            node.min_count = 0;
        } else if (consume_if('*')) {
            node.min_count = 0, node.max_count = source.npos;
        } else if (consume_if('+')) {
            node.max_count = source.npos;
        }
    }
};

}  // namespace testlib_detail

class pattern {
public:
    pattern(const char *text) : pattern(std::string(text)) {}
    pattern(const std::string &text)
        : source(text), root(testlib_detail::PatternParser(text).parse_pattern()) {}

    std::string src() const { return source; }
    bool matches(const std::string &text) const {
        std::vector<size_t> ends;
        root.find_ends(text, 0, ends);
        return std::count(ends.begin(), ends.end(), text.size()) > 0;
    }

private:
    std::string source;
    testlib_detail::PatternNode root;
};
