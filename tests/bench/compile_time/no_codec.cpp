// Sets the same two fields with the same includes, and does not encode.

#include <protolens/optics.hpp>
#include <protolens/tf/config.hpp>
#include <protolens/wire.hpp>

namespace pl = protolens;

namespace {

// Keeps the optimizer from dropping the message.
void (*volatile use)(const pl::tf::ConfigProto&) = [](const pl::tf::ConfigProto& /*config*/) {};

}  // namespace

int main() {
  pl::tf::ConfigProto config;
#ifdef BY_HAND
  config.allow_soft_placement = true;
  config.gpu_options.emplace().allow_growth = true;
#else
  config |= pl::set(pl::lensOf<"allowSoftPlacement">, true);
  config |= pl::set(pl::lensOf<"gpuOptions.allowGrowth">, true);
#endif
  use(config);
}
