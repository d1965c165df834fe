#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <protolens/descriptor.hpp>
#include <protolens/wire/any.hpp>

// The types of shop.proto.

namespace shop {

namespace pl = protolens;
using pl::field;

enum class Tier : std::int32_t { PAID = -1, FREE = 0 };

constexpr auto proto_enum(Tier) {
  return pl::enumeration<"shop.Tier", Tier::PAID, Tier::FREE, pl::alias<"PREMIUM", Tier::PAID>>;
}

struct Size {
  std::vector<std::int32_t> edges{};

  static constexpr auto proto_schema = pl::message<"shop.Item.Size", pl::Unknown::drop>(
      field<"edges", 1, pl::Encoding::zigzag, pl::Packing::unpacked>);
};

struct Item {
  std::optional<std::uint32_t> stock{};
  std::map<std::uint64_t, Size> sizes_by_id{};
  std::variant<std::monostate, pl::Case<"amount", double>, pl::Case<"tier", Tier>> price{};
  std::optional<pl::Any> extra{};
  std::vector<std::string> class_{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      pl::message<"shop.Item", pl::reserved<4>, pl::reserved_names<"colour">>(
          field<"stock", 2>, field<"sizes_by_id", 1, pl::KeyEncoding::fixed>, field<"amount", 7>,
          field<"tier", 3>, field<"extra", 5>,
          field<"class_", 6, pl::Encoding::bytes, pl::proto_name<"class">>);
};

constexpr auto proto_file(pl::FileOf<Item, Tier> file) { return file.named("shop.proto"); }

}  // namespace shop
