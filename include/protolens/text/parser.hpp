#pragma once

#include <algorithm>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include <protolens/framing/format.hpp>
#include <protolens/message/field_info.hpp>
#include <protolens/support/error.hpp>
#include <protolens/support/quote.hpp>
#include <protolens/support/utf8.hpp>
#include <protolens/text/appender.hpp>
#include <protolens/text/forward_writer.hpp>
#include <protolens/text/grammar.hpp>
#include <protolens/text/options.hpp>
#include <protolens/text/rows.hpp>
#include <protolens/text/scalars.hpp>
#include <protolens/text/scanner.hpp>
#include <protolens/text/type_url.hpp>

namespace protolens::detail {

/// Translates text into the binary format.
///
/// After a fault it still closes every field that is open, and adds none. The last byte of the
/// output is then in the field at fault, so `path_to` can name that as it does for a decoder.
class Parser {
 public:
  Parser(std::string_view text, const TextOptions& options)
      : in_(text), out_((text.size() / 2) + 128), any_types_(options.any_types) {}

  const std::optional<TextFault>& fault() const { return in_.fault(); }

  std::string translate(const MessageInfo& type, int max_depth) {
    Open message{type, max_depth};
    while (!in_.at_end()) field(message);
    blame_message();
    return std::move(out_).take();
  }

 private:
  /// A message that is being read.
  struct Open {
    const MessageInfo& type;
    int depth_left;
    std::size_t latest = 0;    ///< The row that was named last.
    std::bitset<256> given{};  ///< By member, so that the cases of a oneof share a bit.
  };

  /// Text mostly names fields in the table's order, so the search goes on from the last one.
  [[gnu::always_inline]] static const FieldInfo* find(Open& message, std::string_view name) {
    const std::span<const FieldInfo> rows = message.type.fields;
    for (std::size_t tried = 0; tried < rows.size(); ++tried) {
      if (rows[message.latest].name == name) return &rows[message.latest];
      if (++message.latest == rows.size()) message.latest = 0;
    }
    return nullptr;
  }

  void field(Open& message) {
    const std::string_view name = in_.word();
    if (const FieldInfo* const row = find(message, name)) {
      known_field(message, *row, start_of(name));
    } else {
      other_field(message, name);
    }
    scan_separator(in_);
  }

  [[gnu::always_inline]] void known_field(Open& message, const FieldInfo& row, const char* start) {
    const Cardinality cardinality = row.format.cardinality;
    const bool many = cardinality == Cardinality::repeated || cardinality == Cardinality::map;
    if (!many && message.given[row.member]) [[unlikely]] {
      in_.fail(Cause::given_twice, start,
               row.oneof.empty() ? "" : "the oneof " + quote(row.oneof) + " already has a case");
    }
    if (!in_.accept(':') && !has_body(row)) in_.expect(':');
    if (many && in_.accept('[')) return scan_list(in_, [&] { value(row, message.depth_left); });
    // As in libprotobuf, a zero that stands for absence does not count as given.
    if (value(row, message.depth_left) || cardinality != Cardinality::plain) {
      message.given[row.member] = true;
    }
  }

  /// Gives false for a zero and an empty string.
  bool value(const FieldInfo& row, int depth_left) {
    bool non_zero = true;
    if (has_body(row)) {
      with_body_type(row, [&](MessageInfo type) { body(row.number, type, depth_left); });
    } else if (is_number(row.format.type)) {
      non_zero = number(row);
    } else {
      non_zero = string(row);
    }
    blamed_ = fault().has_value();
    return non_zero;
  }

  [[gnu::always_inline]] void body(std::uint32_t number, const MessageInfo& type, int depth_left) {
    const std::size_t start = open_delimited(out_, number);
    fields(type, depth_left);
    close_delimited(out_, start);
  }

  void fields(const MessageInfo& type, int depth_left) {
    Open message{type, depth_left - 1};
    scan_body(in_, depth_left, [&] { field(message); });
    blame_message();
  }

  [[gnu::always_inline]] bool number(const FieldInfo& row) {
    bool non_zero = false;
    with_number_type(row.format.type, [&]<FieldType Type, class T>() {
      T read{};
      if constexpr (Type == FieldType::enumeration) {
        read = scan_enum(in_, row.enum_type());
      } else {
        read = scan_number<T>(in_);
      }
      append_varint(out_, make_tag(row.number, wire_type_of(Type)));
      append_number<Type>(out_, read);
      non_zero = to_wire<Type>(read) != 0;
    });
    return non_zero;
  }

  [[gnu::always_inline]] bool string(const FieldInfo& row) {
    const char* const opening = in_.position();
    const std::size_t start = open_delimited(out_, row.number);
    in_.strings(out_);
    const bool non_empty = out_.size() != start;
    if (must_be_utf8(row.format) && !is_utf8(out_.since(start))) {
      in_.fail(Cause::invalid_utf8, opening);
    }
    close_delimited(out_, start);
    return non_empty;
  }

  [[gnu::noinline]] void other_field(Open& message, std::string_view name) {
    const MessageInfo& type = message.type;
    const char* const start = start_of(name);
    if (std::ranges::find(type.reserved_names, name) != type.reserved_names.end()) {
      skip_field_value(in_, message.depth_left);
    } else if (name.empty() && in_.accept('[')) {
      if (type.name == any_name) return expanded_any(message, start);
      in_.fail(Cause::unknown_field, start, "extensions are not supported");
    } else if (name.empty()) {
      in_.reject(Cause::syntax, "a field's name", start);
    } else if (is_digit(name[0])) {
      in_.fail(Cause::unknown_field, start,
               "a field is given by its number, as unknown fields are printed; text cannot carry "
               "those back in");
    } else {
      reject_name(in_, Cause::unknown_field, type.name, name, type.fields);
    }
  }

  void expanded_any(Open& any, const char* start) {
    const std::string url = scan_bracketed(in_);
    const AnyType* const type = find_any_type(any_types_, url);
    if (any.given.any()) return in_.fail(Cause::given_twice, start, "the Any already has a value");
    if (!is_type_url(url)) {
      return in_.fail(Cause::syntax, start, "expected a URL such as type.googleapis.com/app.Job");
    }
    if (type == nullptr) {
      return in_.fail(Cause::wrong_type, start,
                      quote(url, Scanner::longest_quoted) + " is not in TextOptions::any_types");
    }
    any.given.set();
    const std::size_t url_start = open_delimited(out_, 1);
    out_.put(url);
    close_delimited(out_, url_start);

    in_.accept(':');
    const std::size_t value_start = open_delimited(out_, 2);
    fields(type->info(), any.depth_left);
    if (!fault()) {
      const Result<std::string> bytes =
          type->recode(out_.since(value_start), {.max_depth = any.depth_left - 1});
      out_.cut_to(value_start);
      bytes ? out_.put(*bytes) : in_.fail(bytes.error().cause(), start);
    }
    close_delimited(out_, value_start);
  }

  /// For a fault between values: field number 0 ends a path at the message around it.
  [[gnu::always_inline]] void blame_message() {
    if (fault() && !std::exchange(blamed_, true)) [[unlikely]]
      out_.put('\0');
  }

  Scanner in_;
  Appender out_;
  std::span<const AnyType> any_types_;
  bool blamed_ = false;
};

}  // namespace protolens::detail
