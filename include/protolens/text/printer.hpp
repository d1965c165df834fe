#pragma once

#include <concepts>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include <protolens/framing/format.hpp>
#include <protolens/framing/reader.hpp>
#include <protolens/message/field_info.hpp>
#include <protolens/text/lines.hpp>
#include <protolens/text/numbers.hpp>
#include <protolens/text/options.hpp>
#include <protolens/text/print_unknown.hpp>
#include <protolens/text/rows.hpp>
#include <protolens/text/type_url.hpp>

namespace protolens::detail {

/// Translates what `encode` wrote into text: fields by rising number, and unknown ones last.
class Printer {
 public:
  Printer(const TextOptions& options, std::size_t expected_size)
      : out_(options.one_line, expected_size), any_types_(options.any_types) {}

  void message(Reader in, const MessageInfo& type) {
    if (!any_types_.empty() && type.name == any_name && expanded_any(in)) return;
    auto row = type.fields.begin();
    for (Tag tag = in.tag(); tag != no_tag; tag = in.tag()) {
      while (row != type.fields.end() && row->number < number_of(tag)) ++row;
      if (row == type.fields.end() || row->number != number_of(tag) || !field(in, tag, *row)) {
        return unknown_fields(in, tag);
      }
    }
  }

  std::string finish() && { return std::move(out_).finish(); }

 private:
  template <FieldType Type, class T>
  [[gnu::always_inline]] void number(const FieldInfo& row, T value) {
    if constexpr (Type == FieldType::enumeration) {
      for (const auto& known : row.enum_type().values) {
        if (known.value == value) return out_.word(row.name, known.name);
      }
    }
    if constexpr (std::same_as<T, bool>) {
      out_.word(row.name, value ? "true" : "false");
    } else {
      out_.number(row.name, [&](char* at) { return print_number(at, value); });
    }
  }

  /// Gives false if the wire type is not the field's, which makes it an unknown one.
  [[gnu::always_inline]] bool field(Reader& in, Tag tag, const FieldInfo& row) {
    const bool delimited = wire_type_of(tag) == WireType::delimited;
    if (has_body(row) || !is_number(row.format.type)) {
      if (!delimited) return false;
      if (has_body(row)) {
        const Reader inner(in.nested(), in.fault(), in.depth_left() - 1);
        out_.body(row.name, [&] {
          with_body_type(row, [&](const MessageInfo& type) { message(inner, type); });
        });
      } else {
        out_.string(row.name, in.delimited());
      }
      return true;
    }
    const bool packed = delimited && row.format.cardinality == Cardinality::repeated;
    if (!packed && wire_type_of(tag) != wire_type_of(row.format.type)) return false;
    in.resume(numbers(in, row, packed));
    return true;
  }

  /// One number, or a packed run. Gives the position after it.
  const char* numbers(Reader in, const FieldInfo& row, bool packed) {
    Reader values(packed ? in.delimited() : in.rest(), in.fault(), 0);
    with_number_type(row.format.type, [&]<FieldType Type, class T>() {
      for (bool more = !values.at_end(); more; more = packed && !values.at_end()) {
        this->number<Type>(row, values.number<Type, T>());
      }
    });
    return packed ? in.position() : values.position();
  }

  [[gnu::noinline]] void unknown_fields(Reader in, Tag first) {
    print_unknown(out_, in, first, guessed_levels);
    print_unknown_until(out_, in, no_tag, guessed_levels);
  }

  /// Gives false, and prints nothing, unless that form says all that the Any holds.
  [[gnu::noinline]] bool expanded_any(Reader in) {
    if (in.depth_left() <= 0 || in.tag() != make_tag(1, WireType::delimited)) return false;
    const std::string_view url = in.delimited();
    std::string_view value;
    if (!in.at_end()) {
      if (in.tag() != make_tag(2, WireType::delimited)) return false;
      value = in.delimited();
    }
    const AnyType* const type = find_any_type(any_types_, url);
    if (!in.at_end() || type == nullptr || !is_type_url(url)) return false;
    const Result<std::string> bytes = type->recode(value, {.max_depth = in.depth_left() - 1});
    if (!bytes) return false;
    out_.body(std::string("[").append(url).append("]"),
              [&] { message({*bytes, in.fault(), in.depth_left() - 1}, type->info()); });
    return true;
  }

  Lines out_;
  std::span<const AnyType> any_types_;
};

}  // namespace protolens::detail
