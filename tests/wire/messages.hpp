#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <protolens/message.hpp>

// The messages of messages.proto.

namespace test {

namespace pl = protolens;
using pl::Case;
using pl::Encoding;
using pl::field;
using pl::KeyEncoding;

enum class Color : std::int32_t { NONE = 0, RED = 1, BLUE = 2, INFRARED = -1 };

/// One field of every scalar type, each held in an `Of`.
template <template <class> class Of, pl::Syntax FileSyntax = pl::Syntax::proto3>
struct Every {
  Of<double> f64{};
  Of<float> f32{};
  Of<std::int32_t> i32{};
  Of<std::int64_t> i64{};
  Of<std::uint32_t> u32{};
  Of<std::uint64_t> u64{};
  Of<std::int32_t> s32{};
  Of<std::int64_t> s64{};
  Of<std::uint32_t> x32{};
  Of<std::uint64_t> x64{};
  Of<std::int32_t> sx32{};
  Of<std::int64_t> sx64{};
  Of<bool> flag{};
  Of<std::string> text{};
  Of<std::string> blob{};
  Of<Color> color{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema = pl::message<"test.Every", FileSyntax>(
      field<"f64", 1>, field<"f32", 2>, field<"i32", 3>, field<"i64", 4>, field<"u32", 5>,
      field<"u64", 6>, field<"s32", 7, Encoding::zigzag>, field<"s64", 8, Encoding::zigzag>,
      field<"x32", 9, Encoding::fixed>, field<"x64", 10, Encoding::fixed>,
      field<"sx32", 11, Encoding::fixed>, field<"sx64", 12, Encoding::fixed>, field<"flag", 13>,
      field<"text", 14>, field<"blob", 15, Encoding::bytes>, field<"color", 16>);
  bool operator==(const Every&) const = default;
};

template <class T>
using Plain = T;
template <class T>
using List = std::vector<T>;

using Scalars = Every<Plain>;
using Optionals = Every<std::optional>;
using Lists = Every<List>;
using Proto2Lists = Every<List, pl::Syntax::proto2>;

struct Point {
  std::int32_t x{};
  std::int32_t y{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema = pl::message<"test.Point">(field<"x", 1>, field<"y", 2>);
  bool operator==(const Point&) const = default;
};

/// One map for every type of key.
struct Maps {
  std::map<std::int32_t, std::int32_t> i32{};
  std::map<std::int64_t, double> i64{};
  std::map<std::uint32_t, float> u32{};
  std::map<std::uint64_t, bool> u64{};
  std::map<std::int32_t, std::int64_t> s32{};
  std::map<std::int64_t, std::uint32_t> s64{};
  std::map<std::uint32_t, Color> x32{};
  std::map<std::uint64_t, std::string> x64{};
  std::map<std::int32_t, std::string> sx32{};
  std::map<std::int64_t, std::uint64_t> sx64{};
  std::map<bool, std::string> flag{};
  std::map<std::string, Point> text{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema = pl::message<"test.Maps">(
      field<"i32", 1>, field<"i64", 2>, field<"u32", 3>, field<"u64", 4>,
      field<"s32", 5, KeyEncoding::zigzag, Encoding::zigzag>,
      field<"s64", 6, KeyEncoding::zigzag, Encoding::fixed>, field<"x32", 7, KeyEncoding::fixed>,
      field<"x64", 8, KeyEncoding::fixed, Encoding::bytes>, field<"sx32", 9, KeyEncoding::fixed>,
      field<"sx64", 10, KeyEncoding::fixed>, field<"flag", 11>, field<"text", 12>);
  bool operator==(const Maps&) const = default;
};

/// Holds itself in every way that a message can.
struct Tree {
  using Count = Case<"count", std::int32_t>;
  using Label = Case<"label", std::string>;
  using AtPoint = Case<"point", Point>;
  using Subtree = Case<"subtree", pl::Box<Tree>>;

  std::int32_t id{};
  std::string name{};
  pl::Box<Tree> child{};
  std::vector<Tree> children{};
  std::map<std::string, Tree> named{};
  std::vector<std::int32_t> numbers{};
  std::optional<Point> origin{};
  std::variant<std::monostate, Count, Label, AtPoint, Subtree> choice{};
  std::vector<std::string> tags{};
  std::vector<float> ratios{};
  std::string blob{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema = pl::message<"test.Tree">(
      field<"id", 1>, field<"name", 2>, field<"child", 3>, field<"children", 4>, field<"named", 5>,
      field<"numbers", 6>, field<"origin", 7>, field<"count", 8>, field<"label", 9>,
      field<"point", 10>, field<"subtree", 11>, field<"tags", 12>, field<"ratios", 13>,
      field<"blob", 14, Encoding::bytes>);
  bool operator==(const Tree&) const = default;
};

inline Tree rich_tree() {
  return {.id = 150,
          .name = "root",
          .child = Tree{.id = 1, .child = Tree{}},
          .children = {{.name = "a"}, {}},
          .named = {{"k", {.choice = Tree::Count{0}}}},
          .numbers = {1, 300},
          .origin = Point{.x = 1, .y = 2},
          .choice = Tree::Subtree{Tree{.choice = Tree::Label{"x"}}},
          .tags = {"p", "q"},
          .ratios = {0.5F},
          .blob = "\xff"};
}

/// What protoc 31.1 makes of `rich_tree()`, with a space after each of its fields.
inline constexpr std::string_view rich_tree_hex =
    "089601 1204726f6f74 1a0408011a00 2203120161 2200 2a070a016b12024000 320301ac02 3a0408011002 "
    "5a034a0178 620170 620171 6a040000003f 7201ff ";

}  // namespace test
