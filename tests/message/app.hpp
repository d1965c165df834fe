#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <protolens/message.hpp>

// Messages and enums as a user declares them.

namespace app {

namespace pl = protolens;

struct Endpoint {
  std::string host{};
  std::uint32_t port{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      pl::message<"app.Endpoint">(pl::field<"host", 1>, pl::field<"port", 2>);
  auto operator<=>(const Endpoint&) const = default;
};

enum class Priority : std::int32_t { NORMAL = 0, URGENT = 10, IDLE = -1 };

constexpr auto proto_enum(Priority) {
  using enum Priority;
  return pl::enumeration<"app.Priority", NORMAL, URGENT, IDLE>;
}

struct Job {
  using Script = pl::Case<"script", std::string>;
  using Remote = pl::Case<"remote", Endpoint>;

  Priority priority{};
  std::string digest{};
  std::optional<std::int64_t> offset{};
  std::vector<std::int32_t> shards{};
  std::map<std::uint64_t, Endpoint> workers{};
  std::variant<std::monostate, Script, Remote> source{};
  std::string class_{};

  static constexpr auto proto_schema = pl::message<"app.Job", pl::Unknown::drop>(
      pl::field<"priority", 1>, pl::field<"digest", 9, pl::Encoding::bytes>,
      pl::field<"offset", 3, pl::Encoding::zigzag>, pl::field<"shards", 4>,
      pl::field<"workers", 5, pl::KeyEncoding::fixed>, pl::field<"script", 6>,
      pl::field<"remote", 7>, pl::field<"class_", 2, pl::proto_name<"class">>);
  auto operator<=>(const Job&) const = default;
};

struct Expression {
  double constant{};
  std::vector<Expression> operands{};
  pl::Box<Expression> fallback{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema = pl::message<"app.Expression">(
      pl::field<"constant", 1>, pl::field<"operands", 2>, pl::field<"fallback", 3>);
  bool operator==(const Expression&) const = default;
  friend std::partial_ordering operator<=>(const std::same_as<Expression> auto& a,
                                           const Expression& b) {
    return pl::compare_members(a, b);
  }
};

struct Legacy {
  enum class Kind : std::int32_t { PLAIN, FANCY };
  friend constexpr auto proto_enum(Kind) {
    return pl::enumeration<"app.Legacy.Kind", Kind::PLAIN, Kind::FANCY>;
  }

  std::optional<std::string> name{};
  std::vector<Kind> kinds{};
  std::vector<float> weights{};

  static constexpr auto proto_schema =
      pl::message<"app.Legacy", pl::Syntax::proto2, pl::Unknown::drop>(
          pl::field<"name", 1>, pl::field<"kinds", 2>,
          pl::field<"weights", 3, pl::Packing::packed>);
};

}  // namespace app
