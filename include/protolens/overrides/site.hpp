#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <protolens/framing/format.hpp>
#include <protolens/framing/reader.hpp>
#include <protolens/framing/skip.hpp>
#include <protolens/message/field_info.hpp>
#include <protolens/overrides/type.hpp>
#include <protolens/support/utf8.hpp>

namespace protolens::detail::runtime {

/// A place in a type, with the rules that a value there must keep so that it can be encoded.
struct Site {
  const Type* type = nullptr;
  int depth = 0;  ///< The levels that may still open. Negative where it is too deep itself.
  bool is_const = false;
  bool is_key = false;
  MessageInfo message{};   ///< The nearest struct around it, if that is a message.
  std::size_t member = 0;  ///< Of that struct.
  FieldFormat format{};

  Site part(std::size_t index = 0) const {
    Site inner = *this;
    inner.type = &type->part(index);
    inner.depth -= (type->form == Form::map ? 1 : 0) + (inner.type->form == Form::record ? 1 : 0);
    inner.is_const = is_const || type->is_const(index) || type->form == Form::set;
    inner.is_key = type->has_keys;
    if (type->form == Form::record) {
      inner.message = type->message();
      inner.member = index;
      inner.take_format(0);
    } else if (type->form == Form::oneof) {
      inner.take_format(index + 1);
    }
    return inner;
  }

  Site key() const {
    return {.type = &type->key_type(), .is_key = true, .format = key_format(format)};
  }

  Refused check_depth() const {
    if (depth >= 0) return {};
    return refuse(Cause::too_deep, {explain(Cause::too_deep)});
  }

  /// Reads a leaf from its unquoted text.
  Refused parse_leaf(void* value, std::string_view text) const {
    if (must_be_utf8(format) && !is_utf8(text)) {
      return refuse(Cause::invalid_utf8, {excerpt(text), " is not valid UTF-8"});
    }
    if (type->form == Form::unknown_fields) {
      if (Refused refused = check_unknown_fields(text)) return refused;
    }
    Refused refused = type->parse(value, text, depth);
    // A container would take a NaN for any other key.
    if (!refused && is_key && !type->equal(value, value)) {
      return refuse(Cause::wrong_value, {excerpt(text), " cannot be a key"});
    }
    return refused;
  }

  /// The type in words, such as "list of bytes".
  std::string type_name() const {
    if (type->form == Form::optional) return part().type_name();
    if (type->form == Form::map) {
      return join({"map of ", key().type_name(), " to ", part().type_name()});
    }
    if (type->has_elements()) return join({"list of ", part().type_name()});
    return std::string(format.type == FieldType::bytes ? "bytes" : type->name);
  }

 private:
  void take_format(std::size_t alternative) {
    format = {};
    for (const FieldInfo& row : message.fields) {
      if (row.member == member && row.format.alternative == alternative) format = row.format;
    }
  }

  // A reader would take a declared field among them for that field, which no check has seen.
  Refused check_unknown_fields(std::string_view bytes) const {
    Fault fault;
    Reader in(bytes, fault, depth);
    for (Tag tag = in.tag(); tag != no_tag; tag = in.tag()) {
      const FieldInfo* const row = message.find(number_of(tag));
      if (row != nullptr && is_read_as(row->format, wire_type_of(tag))) {
        return refuse(Cause::wrong_value, {"these bytes hold the known field ", row->name});
      }
      skip_value(in, tag);
    }
    if (!fault) return {};
    return refuse(fault.cause, {"these bytes are not encoded fields: ", explain(fault.cause)});
  }

  static bool is_read_as(FieldFormat field, WireType found) {
    if (field.cardinality == Cardinality::map) return found == WireType::delimited;
    return found == wire_type_of(field.type) ||
           (field.cardinality == Cardinality::repeated && found == WireType::delimited);
  }
};

}  // namespace protolens::detail::runtime
