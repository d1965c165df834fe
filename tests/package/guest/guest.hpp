#pragma once

// A user's program, built under each of the settings in checks/guest_*.sh. A template warns or
// fails only where it is used, so give each new feature a line in one of these sources.

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <optional>
#include <source_location>
#include <string>
#include <variant>
#include <vector>

#include <protolens/protolens.hpp>

namespace guest {

namespace pl = protolens;
using pl::lensOf;
using protolens::operator<<;

enum class Mode : std::int32_t { SLOW, FAST };

constexpr auto proto_enum(Mode) { return pl::enumeration<"guest.Mode", Mode::SLOW, Mode::FAST>; }

struct Stage {
  std::string name{};
  std::int64_t cost{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      pl::message<"guest.Stage">(pl::field<"name", 1>, pl::field<"cost", 2, pl::Encoding::zigzag>);
  auto operator<=>(const Stage&) const = default;
};

struct Plan {
  Mode mode{};
  double share{};
  std::vector<float> weights{};
  std::vector<bool> flags{};
  std::vector<Stage> stages{};
  std::map<std::string, std::uint32_t> limits{};
  pl::Box<Stage> last{};
  std::variant<std::monostate, pl::Case<"path", std::string>, pl::Case<"port", std::int32_t>> to{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema = pl::message<"guest.Plan">(
      pl::field<"mode", 1>, pl::field<"share", 2>, pl::field<"weights", 3>, pl::field<"flags", 4>,
      pl::field<"stages", 5>, pl::field<"limits", 6>, pl::field<"last", 7>, pl::field<"path", 8>,
      pl::field<"port", 9>);
  auto operator<=>(const Plan&) const = default;
};

/// In place of Catch2, which is compiled for one standard library and with exceptions.
inline void expect(bool holds, std::source_location where = std::source_location::current()) {
  if (holds) return;
  static_cast<void>(std::fprintf(stderr, "%s:%u: failed\n", where.file_name(), where.line()));
  std::abort();
}

/// Takes the plan that the optics made in another source file.
void use_formats(const Plan& plan);

}  // namespace guest
