// Misuses of optics on bytes, each beside its valid form. See check.sh.

#include <cstdint>

#include <protolens/message.hpp>
#include <protolens/optics.hpp>
#include <protolens/wire.hpp>

namespace pl = protolens;
using pl::lensOf;

struct Counter {
  std::int32_t total{};

  static constexpr auto proto_schema =
      pl::message<"test.Counter", pl::Unknown::drop>(pl::field<"total", 1>);
};

// NOLINTNEXTLINE(misc-use-internal-linkage): unused, it would be a warning.
void use(pl::Wire<Counter> wire, pl::Result<pl::Encoded<Counter>>& edited, int& number) {
#ifdef MISSPELT  // no field of that name | Counter | total
  number = pl::get(lensOf<"totl">, wire).value();
#else
  number = pl::get(lensOf<"total">, wire).value();
#endif

#ifdef WRONG_VALUE  // does not fit the focus
  edited = pl::set(lensOf<"total">, 0.5, wire);
#else
  edited = pl::set(lensOf<"total">, 5, wire);
#endif

#ifdef VIEW_IN_PLACE  // cannot change in place
  wire |= pl::clear(lensOf<"total">);
#else
  edited |= pl::clear(lensOf<"total">);
#endif
}
