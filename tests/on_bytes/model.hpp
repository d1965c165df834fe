#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <protolens/message.hpp>
#include <protolens/optics.hpp>
#include <protolens/wire.hpp>

namespace on_bytes {

namespace pl = protolens;
using pl::field;
using pl::lensOf;

/// Its initializer is not protobuf's zero.
struct Size {
  std::int32_t width = 3;
  bool operator==(const Size&) const = default;
};

/// Declared from outside, so that it can hold a message as a plain member.
struct Frame {
  Size size{};
  bool operator==(const Frame&) const = default;
};

}  // namespace on_bytes

template <>
inline constexpr auto protolens::proto_schema_of<on_bytes::Size> =
    message<"test.Size", Unknown::drop>(field<"width", 1>);

template <>
inline constexpr auto protolens::proto_schema_of<on_bytes::Frame> =
    message<"test.Frame", Unknown::drop>(field<"size", 1>);

namespace on_bytes {

/// Has a field of each cardinality, and holds itself in every way that a message can.
struct Item {
  using Code = pl::Case<"code", std::int32_t>;
  using Label = pl::Case<"label", std::string>;
  using Link = pl::Case<"link", pl::Box<Item>>;

  std::int32_t id = 7;
  std::string name{};
  pl::Box<Item> child{};
  std::vector<Item> items{};
  std::map<std::string, Item> named{};
  std::vector<std::int32_t> numbers{};
  std::variant<std::monostate, Code, Label, Link> choice{};
  std::optional<std::int64_t> rank{};
  std::vector<std::string> tags{};
  std::map<std::int32_t, std::string> notes{};
  std::vector<std::uint32_t> words{};
  std::optional<Frame> frame{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema = pl::message<"test.Item">(
      field<"id", 1>, field<"name", 2>, field<"child", 3>, field<"items", 4>, field<"named", 5>,
      field<"numbers", 6>, field<"code", 7>, field<"rank", 8, pl::Encoding::zigzag>,
      field<"label", 9>, field<"link", 10>, field<"tags", 11>, field<"notes", 12>,
      field<"words", 13, pl::Encoding::fixed>, field<"frame", 20>);
  bool operator==(const Item&) const = default;
};

}  // namespace on_bytes
