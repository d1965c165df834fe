// Sets two fields of a ConfigProto and encodes it.

#include <cstdio>
#include <string>

#include <protolens/optics.hpp>
#include <protolens/tf/config.hpp>
#include <protolens/wire.hpp>

namespace pl = protolens;

#ifdef CODEC_ELSEWHERE
extern template struct pl::Codec<pl::tf::ConfigProto>;
#endif

// NOLINTNEXTLINE(bugprone-exception-escape): a handler would be measured too.
int main() {
  pl::tf::ConfigProto config;
  config |= pl::set(pl::lensOf<"allowSoftPlacement">, true);
  config |= pl::set(pl::lensOf<"gpuOptions.allowGrowth">, true);
  const std::string bytes = pl::encode(config);
  return std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size() ? 0 : 1;
}
