// What every kind of package must build: a config edited through lenses, then encoded.

#include <cstdio>
#include <cstdlib>

#include <protolens/protolens.hpp>
#include <protolens/tf/config.hpp>

namespace pl = protolens;
using pl::lensOf;

int main() {  // NOLINT(bugprone-exception-escape): one would fail the test, as it should.
  const auto config = pl::tf::ConfigProto{} | pl::set(lensOf<"gpuOptions.allowGrowth">, true) |
                      pl::set(lensOf<"gpuOptions.visibleDeviceList">, "0");

  // The bytes that TensorFlow writes for it.
  const bool same = pl::encode(config) == "\x32\x05\x20\x01\x2a\x01\x30";
  std::puts(same ? "The config has TensorFlow's bytes." : "The config has the wrong bytes.");
  return same ? EXIT_SUCCESS : EXIT_FAILURE;
}
