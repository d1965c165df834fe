#include <algorithm>
#include <charconv>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include <protolens/text.hpp>

#include "hex.hpp"
#include "pasted.hpp"

namespace tfproto {
namespace {

namespace pl = protolens;

constexpr std::size_t npos = std::string_view::npos;
constexpr std::string_view hex_digits = "0123456789abcdefABCDEF";

[[noreturn]] void refuse(std::string_view word, std::string_view why) {
  std::string shown = "\"";
  for (const char c : word.substr(0, 20)) {
    shown += c >= ' ' && c <= '~' ? std::string{c} : "\\x" + to_hex({&c, 1});
  }
  throw std::runtime_error(shown.append("\" ").append(why));
}

/// The size of the comment that `text` starts with, or 0.
std::size_t comment_size(std::string_view text) {
  if (text.starts_with("//") || text.starts_with('#')) {
    return std::min(text.find_first_of("\r\n"), text.size());
  }
  if (!text.starts_with("/*")) return 0;
  const std::size_t end = text.find("*/", 2);
  if (end == npos) refuse(text, "is a comment with no end");
  return end + 2;
}

/// The size of the quoted literal that `text` starts with, with any `b` of Python's, or 0.
std::size_t literal_size(std::string_view text) {
  const std::size_t opening = text.starts_with('b') ? 1 : 0;
  if (opening == text.size() || (text[opening] != '"' && text[opening] != '\'')) return 0;
  for (std::size_t at = opening + 1; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
    if (text[at] == text[opening]) return at + 1;
  }
  refuse(text, "has no closing quote");
}

/// The text without its comments, and with what `respell` makes of each literal.
template <class Respell>
std::string code_of(std::string_view text, Respell respell) {
  std::string code;
  while (!text.empty()) {
    const std::size_t comment = comment_size(text);
    const std::size_t literal = literal_size(text);
    if (literal != 0) {
      code += respell(text.substr(0, literal));
    } else {
      code += comment != 0 ? ' ' : text[0];
    }
    text.remove_prefix(std::max({comment, literal, std::size_t{1}}));
  }
  return code;
}

struct Literal {
  std::string bytes{};

  static constexpr auto proto_schema =
      pl::message<"tfproto.Literal", pl::Unknown::drop>(pl::field<"bytes", 1, pl::Encoding::bytes>);
};

/// A string literal as a list of its bytes. The text format has the escapes of C and of Python.
std::string as_list(std::string_view literal) {
  const bool is_python = literal.starts_with('b');
  const std::string_view quoted = literal.substr(is_python ? 1 : 0);
  if (is_python && quoted.size() > 2 &&
      quoted.find_first_not_of(hex_digits, 1) == quoted.size() - 1) {
    refuse(literal, "could be the bytes or their hex digits: for digits, leave out the b");
  }
  const auto read = pl::from_text<Literal>(std::string("bytes:").append(quoted));
  if (!read) refuse(literal, std::string("is malformed: ").append(read.error().reason()));
  std::string list;
  for (const char byte : read->bytes) list.append("0x").append(to_hex({&byte, 1})).append(",");
  return list;
}

/// Quotes hold hex digits, unless any has an escape or a `b`. Then they all hold the bytes.
std::string without_strings(std::string_view text) {
  bool has_bytes = false;
  const std::string code = code_of(text, [&](std::string_view literal) {
    has_bytes = has_bytes || literal.starts_with('b') || literal.find('\\') != npos;
    return literal;
  });
  return has_bytes ? code_of(code, as_list) : code;
}

bool has_prefix(std::string_view text) {
  return text.find("0x") != npos || text.find("0X") != npos || text.find("\\x") != npos;
}

/// Of declarations, the value of the one that has bytes. Any other text is its own value.
std::string_view value_in(std::string_view code) {
  if (code.find('=') == npos || !has_prefix(code)) return code;
  std::string_view value;
  while (!code.empty()) {
    const std::string_view statement = code.substr(0, code.find(';'));
    code.remove_prefix(std::min(statement.size() + 1, code.size()));
    const std::string_view right = statement.substr(statement.find('=') + 1);
    if (has_prefix(right) && !std::exchange(value, right).empty()) {
      throw std::runtime_error("expected one array of bytes, not several");
    }
  }
  return value.empty() ? throw std::runtime_error("expected bytes after the =") : value;
}

void put_bytes(std::string& bytes, std::string_view word, bool needs_prefix) {
  const bool prefixed = has_prefix(word.substr(0, 2));
  std::string_view digits = word.substr(prefixed ? 2 : 0);
  if (digits.empty() || digits.find_first_not_of(hex_digits) != npos) {
    refuse(word, "is not hexadecimal");
  }
  if (needs_prefix && !prefixed)
    refuse(word, "could be decimal: in a list, write each byte with 0x");
  if (needs_prefix && digits.size() > 2) refuse(word, "is more than one byte");
  if (digits.size() % 2 != 0 && (!prefixed || digits.size() > 1)) {
    refuse(word, "has an odd number of digits");
  }
  while (!digits.empty()) {
    const std::string_view pair = digits.substr(0, 2);
    unsigned char byte = 0;
    std::from_chars(pair.data(), pair.data() + pair.size(), byte, 16);
    bytes += static_cast<char>(byte);
    digits.remove_prefix(pair.size());
  }
}

}  // namespace

std::string from_hex(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw std::runtime_error("the text is UTF-16: save it as UTF-8");
  }
  const std::string code = without_strings(text);
  if (!has_prefix(code) && is_empty_c_array(code)) return {};
  const bool has_escapes = code.find('\\') != npos;
  if (const std::size_t odd = code.find_first_of(" \t=,;{}[]()'\""); has_escapes && odd != npos) {
    refuse(code.substr(odd, 1), "could be a byte among the escapes: remove it, or quote them all");
  }
  constexpr std::string_view separators = " \t\r\n,;{}[]()'\"";
  std::string_view rest = value_in(code);
  const bool is_list = has_escapes || rest.find_first_of(",{[(") != npos;
  std::string bytes;
  for (std::size_t start = 0; (start = rest.find_first_not_of(separators)) != npos;) {
    rest.remove_prefix(start);
    const auto* const end = std::find_if(rest.begin() + 1, rest.end(), [&](char c) {
      return c == '\\' || separators.find(c) != npos;
    });
    const std::string_view word(rest.begin(), end);
    rest.remove_prefix(word.size());
    put_bytes(bytes, word, is_list);
  }
  return bytes;
}

}  // namespace tfproto
