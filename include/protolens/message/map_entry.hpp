#pragma once

#include <compare>
#include <optional>
#include <type_traits>

#include <protolens/message/schema.hpp>
#include <protolens/message/unknown_fields.hpp>
#include <protolens/reflect/fixed_string.hpp>

namespace protolens {

/// The message that protobuf defines for one entry of a map field.
///
///     using CountsEntry = MapEntry<"app.Stock.CountsEntry", std::string, std::int32_t>;
template <FixedString Name, class Key, class Value, Syntax FileSyntax = Syntax::proto3,
          Encoding OfKey = Encoding::natural, Encoding OfValue = Encoding::natural>
struct MapEntry {
  Key key{};
  std::conditional_t<Message<Value>, std::optional<Value>, Value> value{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      message<Name, FileSyntax>(field<"key", 1, OfKey>, field<"value", 2, OfValue>);
  auto operator<=>(const MapEntry&) const = default;
};

}  // namespace protolens
