#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <protolens/message.hpp>

namespace model {

namespace pl = protolens;

enum class Kind : std::int32_t { PLAIN = 0, FANCY = 7 };

constexpr auto proto_enum(Kind) { return pl::enumeration<"test.Kind", Kind::PLAIN, Kind::FANCY>; }

struct Leaf {
  std::string class_{};
  double weight{};
  std::int32_t tries = 3;
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      pl::message<"test.Leaf">(pl::field<"class_", 1, pl::proto_name<"class">>,
                               pl::field<"weight", 2>, pl::field<"tries", 3>);
};

/// A message with every cardinality, which holds itself.
struct Tree {
  std::string name{};
  std::optional<std::int64_t> offset{};
  Kind kind{};
  std::vector<float> scores{};
  std::vector<bool> flags{};
  std::vector<Leaf> leaves{};
  std::map<std::string, Leaf> by_name{};
  std::map<std::int32_t, std::string> blobs{};
  std::variant<std::monostate, pl::Case<"text", std::string>, pl::Case<"data", std::string>,
               pl::Case<"branch", pl::Box<Tree>>>
      value{};
  pl::Box<Tree> next{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema = pl::message<"test.Tree">(
      pl::field<"name", 1>, pl::field<"offset", 2>, pl::field<"kind", 3>, pl::field<"scores", 4>,
      pl::field<"flags", 5>, pl::field<"leaves", 6>, pl::field<"by_name", 7>,
      pl::field<"blobs", 8, pl::Encoding::bytes>, pl::field<"text", 9>,
      pl::field<"data", 10, pl::Encoding::bytes>, pl::field<"branch", 11>, pl::field<"next", 12>);
};

}  // namespace model
