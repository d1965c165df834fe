#pragma once

#include <protolens/optics.hpp>
#include <protolens/tf/config.hpp>

/// A session that shares its GPU, has three CPU devices and replicates its graph.
inline protolens::tf::ConfigProto demo_config() {
  namespace pl = protolens;
  using pl::lensOf;

  constexpr auto gpu = lensOf<"gpuOptions">;
  const auto share_gpu = pl::set(gpu | lensOf<"allowGrowth">, true) |
                         pl::set(gpu | lensOf<"perProcessGpuMemoryFraction">, 0.25);

  auto config = pl::tf::ConfigProto{} | share_gpu | pl::set(lensOf<"deviceCount[CPU]">, 3);
  config |= pl::set(lensOf<"graphOptions.rewriteOptions.autoParallel.numReplicas">, 4);
  return config;
}
