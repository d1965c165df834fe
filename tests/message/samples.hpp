#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <protolens/message.hpp>

#include "message/app.hpp"

namespace app {

/// A recursive message with one field of each kind.
struct Plan {
  using Count = pl::Case<"count", std::int64_t>;
  using Remote = pl::Case<"remote", Endpoint>;
  using Backup = pl::Case<"backup", pl::Box<Plan>>;

  double weight{};
  std::string digest{};
  std::optional<Priority> priority{};
  std::vector<bool> flags{};
  std::vector<Plan> steps{};
  std::map<std::string, Plan> named{};
  pl::Box<Plan> next{};
  std::variant<std::monostate, Count, Remote, Backup> goal{};
  std::int32_t retries = 3;
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema = pl::message<"app.Plan">(
      pl::field<"weight", 1>, pl::field<"digest", 2, pl::Encoding::bytes>, pl::field<"priority", 3>,
      pl::field<"flags", 4>, pl::field<"steps", 5>, pl::field<"named", 6>, pl::field<"next", 7>,
      pl::field<"count", 8>, pl::field<"remote", 12>, pl::field<"backup", 10>,
      pl::field<"retries", 9>);
  bool operator==(const Plan&) const = default;
};

/// Declared from outside, and holding a message as a plain member.
struct Route {
  Endpoint via;
  float cost;

  bool operator==(const Route&) const = default;
};

}  // namespace app

template <>
inline constexpr auto protolens::proto_schema_of<app::Route> =
    message<"app.Route", Unknown::drop, reserved<3>>(field<"via", 1>, field<"cost", 2>);
