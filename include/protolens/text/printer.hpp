#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include <protolens/message/field_info.hpp>
#include <protolens/support/utf8.hpp>
#include <protolens/text/appender.hpp>
#include <protolens/text/escapes.hpp>
#include <protolens/text/numbers.hpp>
#include <protolens/text/options.hpp>
#include <protolens/text/rows.hpp>
#include <protolens/text/type_url.hpp>
#include <protolens/wire/format.hpp>
#include <protolens/wire/reader.hpp>
#include <protolens/wire/skip.hpp>

namespace protolens::detail {

/// Translates what `encode` wrote into text: fields by rising number, and unknown ones last.
class Printer {
 public:
  Printer(const TextOptions& options, std::size_t expected_size)
      : out_(expected_size),
        any_types_(options.any_types),
        indent_step_(options.one_line ? 0 : 2),
        line_end_(options.one_line ? ' ' : '\n') {}

  void message(Reader in, const MessageInfo& type) {
    if (!any_types_.empty() && type.name == any_name && expanded_any(in)) return;
    auto row = type.fields.begin();
    for (Tag tag = in.tag(); tag != no_tag; tag = in.tag()) {
      while (row != type.fields.end() && row->number < number_of(tag)) ++row;
      if (row == type.fields.end() || row->number != number_of(tag) || !field(in, tag, *row)) {
        in.resume(unknown_field(in, tag, unknown_levels));
        row = type.fields.end();
      }
    }
  }

  std::string finish() && {
    if (line_end_ == ' ' && out_.size() > 0) out_.cut_to(out_.size() - 1);
    return std::move(out_).take();
  }

 private:
  /// How far protoc looks into unknown bytes for messages.
  static constexpr int unknown_levels = 10;

  /// Starts a line with a name and two characters, and leaves room for a number and the line's end.
  [[gnu::always_inline]] char* begin_line(std::string_view name, const char (&joint)[3]) {
    char* at = indent(name.size() + 2 + max_number_size + 1);
    scan_ascii<true>(name, at);
    return std::copy_n(joint, 2, at + name.size());
  }

  [[gnu::always_inline]] char* indent(std::size_t then) {
    constexpr std::size_t stride = 16;
    char* const at = out_.room(indent_ + stride + then);
    std::size_t done = 0;
    do {
      std::memset(at + done, ' ', stride);
    } while ((done += stride) < indent_);
    return at + indent_;
  }

  [[gnu::always_inline]] void end_line(char* at) {
    *at = line_end_;
    out_.advance_to(at + 1);
  }

  template <class PrintFields>
  [[gnu::always_inline]] void body(std::string_view name, PrintFields print_fields) {
    end_line(begin_line(name, " {"));
    indent_ += indent_step_;
    print_fields();
    indent_ -= indent_step_;
    end_line(std::copy_n("}", 1, indent(2)));
  }

  void string(std::string_view name, std::string_view bytes) {
    out_.advance_to(begin_line(name, ": "));
    print_string(out_, bytes);
    out_.put(line_end_);
  }

  template <FieldType Type, class T>
  [[gnu::always_inline]] void number(const FieldInfo& row, T value) {
    char* const at = begin_line(row.name, ": ");
    if constexpr (Type == FieldType::enumeration) {
      for (const auto& known : row.enum_type().values) {
        if (known.value != value) continue;
        out_.advance_to(at);
        out_.put(known.name);
        return out_.put(line_end_);
      }
    }
    if constexpr (std::same_as<T, bool>) {
      end_line(value ? std::copy_n("true", 4, at) : std::copy_n("false", 5, at));
    } else {
      end_line(print_number(at, value));
    }
  }

  /// Gives false if the wire type is not the field's, which makes it an unknown one.
  [[gnu::always_inline]] bool field(Reader& in, Tag tag, const FieldInfo& row) {
    const bool delimited = wire_type_of(tag) == WireType::delimited;
    if (has_body(row) || !is_number(row.format.type)) {
      if (!delimited) return false;
      if (has_body(row)) {
        const Reader inner(in.nested(), in.fault(), in.depth_left() - 1);
        body(row.name,
             [&] { with_body_type(row, [&](MessageInfo type) { message(inner, type); }); });
      } else {
        string(row.name, in.delimited());
      }
      return true;
    }
    const bool packed = delimited && row.format.cardinality == Cardinality::repeated;
    if (!packed && wire_type_of(tag) != wire_type_of(row.format.type)) return false;
    Reader values(packed ? in.delimited() : in.rest(), in.fault(), 0);
    with_number_type(row.format.type, [&]<FieldType Type, class T>() {
      for (bool more = !values.at_end(); more; more = packed && !values.at_end()) {
        number<Type>(row, values.number<Type, T>());
      }
    });
    if (!packed) in.resume(values.position());
    return true;
  }

  template <class Word>
  void hexadecimal(std::string_view name, Word word) {
    char* at = std::copy_n("0x", 2, begin_line(name, ": "));
    for (std::size_t digit = 2 * sizeof word; digit-- > 0;) {
      *at++ = "0123456789abcdef"[word >> (4 * digit) & 15];
    }
    end_line(at);
  }

  /// Up to the end of the bytes or of the group. Gives the position after that.
  const char* unknown_fields(Reader in, int levels) {
    for (Tag tag = in.tag(); tag != no_tag; tag = in.tag()) {
      if (wire_type_of(tag) == WireType::group_end) break;
      in.resume(unknown_field(in, tag, levels));
    }
    return in.position();
  }

  /// Gives the position after the field.
  [[gnu::noinline]] const char* unknown_field(Reader in, Tag tag, int levels) {
    const std::string name = std::to_string(number_of(tag));
    switch (wire_type_of(tag)) {
      case WireType::varint:
        end_line(print_number(begin_line(name, ": "), in.varint()));
        break;
      case WireType::fixed32:
        hexadecimal(name, in.fixed<std::uint32_t>());
        break;
      case WireType::fixed64:
        hexadecimal(name, in.fixed<std::uint64_t>());
        break;
      case WireType::delimited:
        unknown_bytes(name, in.delimited(), levels);
        break;
      default:
        if (wire_type_of(tag) != WireType::group_start || in.depth_left() <= 0) {
          skip_value(in, tag);  // It notes the fault.
          break;
        }
        body(name, [&] {
          in.resume(unknown_fields({in.rest(), in.fault(), in.depth_left() - 1}, levels - 1));
        });
    }
    return in.position();
  }

  /// With no type to go by, bytes that could be a message are shown as one.
  void unknown_bytes(std::string_view name, std::string_view bytes, int levels) {
    if (bytes.empty() || levels <= 0) return string(name, bytes);
    Fault fault;
    Reader trial(bytes, fault, levels);
    for (Tag tag = trial.tag(); tag != no_tag; tag = trial.tag()) skip_value(trial, tag);
    if (fault) return string(name, bytes);
    body(name, [&] { unknown_fields({bytes, fault, levels}, levels - 1); });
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
    body(std::string("[").append(url).append("]"),
         [&] { message({*bytes, in.fault(), in.depth_left() - 1}, type->info()); });
    return true;
  }

  Appender out_;
  std::span<const AnyType> any_types_;
  std::size_t indent_ = 0;
  std::size_t indent_step_;
  char line_end_;
};

}  // namespace protolens::detail
