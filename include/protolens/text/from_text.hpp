#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include <protolens/message/field_table.hpp>
#include <protolens/message/limits.hpp>
#include <protolens/support/error.hpp>
#include <protolens/support/result.hpp>
#include <protolens/text/options.hpp>
#include <protolens/text/parser.hpp>
#include <protolens/wire/decode.hpp>
#include <protolens/wire/locate.hpp>

namespace protolens {
namespace detail {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// The place of the character that follows `before`.
inline Place place_after(std::string_view before) {
  std::string_view line = before.substr(before.rfind('\n') + 1);
  if (before.starts_with(byte_order_mark) && line.size() == before.size()) {
    line.remove_prefix(byte_order_mark.size());
  }
  const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
  return {before.size(),
          1 + static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n')),
          1 + static_cast<std::size_t>(std::count_if(line.begin(), line.end(), starts_character))};
}

inline Result<void> refuse_utf16(std::string_view text, std::string_view type) {
  if (!text.starts_with("\xFF\xFE") && !text.starts_with("\xFE\xFF")) return {};
  return Error(Cause::syntax, type, "", place_after({}), "the text is UTF-16: save it as UTF-8");
}

inline Result<std::string> encode_text(std::string_view text, MessageInfo type,
                                       const TextOptions& options) {
  if (text.size() > Limits::max_size) {
    return Error(Cause::too_large, type.name, "", std::nullopt, "the text takes 2 GiB or more");
  }
  if (Result<void> checked = refuse_utf16(text, type.name); !checked) return checked.error();
  const int max_depth = options.limits.max_depth;
  Parser parser(text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0),
                options);
  std::string bytes = parser.translate(type, max_depth);
  if (const std::optional<TextFault>& fault = parser.fault()) {
    return Error(fault->cause, type.name, path_to(&bytes.back(), type, bytes, max_depth),
                 place_after({start_of(text), fault->at}), fault->particulars);
  }
  return bytes;
}

}  // namespace detail

/// The message that `text` spells in protobuf's text format.
///
///     Result<tf::ConfigProto> config = from_text<tf::ConfigProto>("gpu_options { allow_growth:
///     true }");
template <Message M>
Result<M> from_text(std::string_view text, const TextOptions& options = {}) {
  const Result<std::string> bytes = detail::encode_text(text, message_info<M>(), options);
  if (!bytes) return bytes.error();
  return protolens::decode<M>(*bytes, options.limits);
}

}  // namespace protolens
