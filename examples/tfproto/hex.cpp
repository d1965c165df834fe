#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "hex.hpp"

namespace tfproto {
namespace {

constexpr std::size_t npos = std::string_view::npos;

void put_digits(std::string& text, char byte) {
  constexpr std::string_view digits = "0123456789abcdef";
  const auto bits = static_cast<unsigned char>(byte);
  text.append({digits[bits / 16U], digits[bits % 16U]});
}

/// `gpu_options` for `GPUOptions`.
std::string snake_case(std::string_view type) {
  const auto is_upper = [&](std::size_t at) { return at >= type.size() || std::isupper(type[at]); };
  std::string name;
  for (std::size_t at = 0; at < type.size(); ++at) {
    if (at > 0 && is_upper(at) && !(is_upper(at - 1) && is_upper(at + 1))) name += '_';
    name += static_cast<char>(std::tolower(type[at]));
  }
  return name;
}

std::string without_comments(std::string_view text) {
  std::string code;
  while (!text.empty()) {
    std::size_t end = 0;
    if (text.starts_with("//") || text.starts_with('#')) end = text.find_first_of("\r\n");
    if (text.starts_with("/*") && text.find("*/", 2) != npos) end = text.find("*/", 2) + 2;
    code += end == 0 ? text[0] : ' ';
    text.remove_prefix(std::clamp<std::size_t>(end, 1, text.size()));
  }
  return code;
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

[[noreturn]] void refuse(std::string_view word, std::string_view why) {
  std::string shown = "\"";
  for (const char c : word.substr(0, 20)) {
    if (c >= ' ' && c <= '~') {
      shown += c;
    } else {
      put_digits(shown.append("\\x"), c);
    }
  }
  throw std::runtime_error(shown.append("\" ").append(why));
}

void put_bytes(std::string& bytes, std::string_view word, bool needs_prefix) {
  const bool prefixed = has_prefix(word.substr(0, 2));
  std::string_view digits = word.substr(prefixed ? 2 : 0);
  if (digits.empty() || digits.find_first_not_of("0123456789abcdefABCDEF") != npos) {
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

std::string to_hex(std::string_view bytes) {
  std::string text;
  for (const char byte : bytes) put_digits(text, byte);
  return text + '\n';
}

std::string to_c_array(std::string_view bytes, std::string_view type) {
  constexpr std::size_t bytes_per_line = 12;
  const std::string name = snake_case(type);
  std::string text = "static const unsigned char " + name + "[] = {";
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    put_digits(text.append(at % bytes_per_line == 0 ? "\n    0x" : " 0x"), bytes[at]);
    text += ',';
  }
  // C has no empty array, which is also why the size has a name of its own.
  text += bytes.empty() ? "0};\n" : "\n};\n";
  return text + "enum { " + name + "_size = " + std::to_string(bytes.size()) + " };\n";
}

std::string from_hex(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  constexpr std::string_view separators = " \t\r\n,;{}[]()'\"";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  const std::string code = without_comments(text);
  std::string_view rest = value_in(code);
  const bool is_list = rest.find_first_of(",{[(") != npos || rest.find('\\') != npos;
  std::string bytes;
  for (std::size_t start = 0; (start = rest.find_first_not_of(separators)) != npos;) {
    rest.remove_prefix(start);
    const auto* const end = std::find_if(rest.begin() + 1, rest.end(), [&](char c) {
      return c == '\\' || separators.find(c) != npos;
    });
    const std::string_view word(rest.begin(), end);
    rest.remove_prefix(word.size());
    // Python's mark of a bytes literal.
    if (word != "b" || !(rest.starts_with("'\\") || rest.starts_with("\"\\"))) {
      put_bytes(bytes, word, is_list);
    }
  }
  return bytes;
}

}  // namespace tfproto
