#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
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
  syntax,
  unknown_field,
  unknown_enumerator,
  wrong_value,
  out_of_range,
  given_twice,
  wrong_type,
  no_match,
  unreadable,
};

/// Where in its input an error is. Lines and columns count from 1, and are 0 in binary input.
struct Place {
  std::size_t offset = 0;
  std::size_t line = 0;
  std::size_t column = 0;

  bool operator==(const Place&) const = default;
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
    case Cause::syntax:
      return "the text is malformed";
    case Cause::unknown_field:
      return "no field has that name";
    case Cause::unknown_enumerator:
      return "the enum has no value of that name";
    case Cause::wrong_value:
      return "a value is not of its field's type";
    case Cause::out_of_range:
      return "a number is out of range";
    case Cause::given_twice:
      return "a field that holds one value is given twice";
    case Cause::wrong_type:
      return "an Any holds another type";
    case Cause::no_match:
      return "the path matches nothing";
    case Cause::unreadable:
      return "the stream cannot be read";
  }
  return {};
}

}  // namespace detail

/// What was wrong with the input, and where.
class Error {
 public:
  /// `type` must outlive the error, as a `message_name` does. It may be empty. `particulars`, if
  /// there are any, stand in the message for the cause's general wording.
  Error(Cause cause, std::string_view type, std::string path, std::optional<Place> place,
        std::string particulars = {})
      : cause_(cause),
        type_(type),
        path_(std::move(path)),
        place_(place),
        particulars_(std::move(particulars)) {}

  /// At a byte of binary input.
  Error(Cause cause, std::string_view type, std::string path, std::size_t offset)
      : Error(cause, type, std::move(path), Place{offset}) {}

  Cause cause() const { return cause_; }

  /// What is wrong, in words, without the place.
  std::string_view reason() const {
    return particulars_.empty() ? detail::explain(cause_) : particulars_;
  }

  /// The field, such as `node[2].attr["T"].s`. An unknown field is named by its number. Empty
  /// where the fault is in the outermost message but in none of its fields.
  const std::string& path() const { return path_; }

  /// Counted in bytes from the start of the input.
  std::size_t offset() const { return place_.value_or(Place{}).offset; }

  /// Of text, counted from 1, the column in characters. Otherwise 0.
  std::size_t line() const { return place_.value_or(Place{}).line; }
  std::size_t column() const { return place_.value_or(Place{}).column; }

  /// The reason, the place and the path on one line.
  [[gnu::cold]] std::string message() const {
    std::string where;
    const auto add = [&](std::string_view joint, std::string_view first, std::string_view part) {
      if (!part.empty()) where.append(where.empty() ? first : joint).append(part);
    };
    if (line() != 0) {
      where.append("at line ").append(std::to_string(line()));
      where.append(", column ").append(std::to_string(column()));
    } else if (place_) {
      where.append("at byte ").append(std::to_string(offset()));
    }
    add(" of ", "in ", type_);
    add(place_ ? ", in " : ", at ", "at ", path_);
    std::string text(reason());
    return where.empty() ? text : text.append(" (").append(where).append(")");
  }

  bool operator==(const Error&) const = default;

 private:
  Cause cause_;
  std::string_view type_;
  std::string path_;
  std::optional<Place> place_;
  std::string particulars_;
};

}  // namespace protolens
