#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace protolens {

/// Why input was refused.
enum class Cause : std::uint8_t {
  truncated,
  length_past_end,
  varint_too_long,
  invalid_tag,
  unmatched_group,
  invalid_utf8,
  too_deep,
  too_large,
};

namespace detail {

constexpr std::string_view explain(Cause cause) {
  switch (cause) {
    case Cause::truncated:
      return "the bytes end inside a value";
    case Cause::length_past_end:
      return "a length is greater than the bytes that remain";
    case Cause::varint_too_long:
      return "a varint is too long";
    case Cause::invalid_tag:
      return "a tag has an invalid field number or wire type";
    case Cause::unmatched_group:
      return "a group's start and end do not match";
    case Cause::invalid_utf8:
      return "a string is not valid UTF-8";
    case Cause::too_deep:
      return "messages nest deeper than Limits::max_depth";
    case Cause::too_large:
      return "the message takes 2 GiB or more";
  }
  return {};
}

}  // namespace detail

/// What was wrong with the input, and where.
class Error {
 public:
  /// `type` must outlive the error, as a `message_name` does.
  Error(Cause cause, std::string_view type, std::string path, std::size_t offset)
      : cause_(cause), type_(type), path_(std::move(path)), offset_(offset) {}

  Cause cause() const { return cause_; }

  /// The field, such as `node[2].attr["T"].s`. An unknown field is named by its number. Empty
  /// where the fault is in the outermost message but in none of its fields.
  const std::string& path() const { return path_; }

  /// Counted in bytes from the start of the input.
  std::size_t offset() const { return offset_; }

  /// All three on one line.
  std::string message() const {
    std::string text(detail::explain(cause_));
    text.append(" (at byte ").append(std::to_string(offset_)).append(" of ").append(type_);
    if (!path_.empty()) text.append(", in ").append(path_);
    return text.append(")");
  }

  bool operator==(const Error&) const = default;

 private:
  Cause cause_;
  std::string_view type_;
  std::string path_;
  std::size_t offset_;
};

}  // namespace protolens
