#include <cctype>
#include <cstddef>
#include <string>
#include <string_view>

#include "hex.hpp"

namespace tfproto {
namespace {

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

}  // namespace

std::string to_hex(std::string_view bytes) {
  std::string text;
  for (const char byte : bytes) put_digits(text, byte);
  return text;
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

bool is_empty_c_array(std::string_view code) {
  return code.find("[] = {0};") != std::string_view::npos &&
         code.find("_size = 0 }") != std::string_view::npos;
}

}  // namespace tfproto
