// The snippets of README.md and docs/tensorflow.md.

#include <string>

#include <catch2/catch_test_macros.hpp>

#include <protolens/protolens.hpp>
#include <protolens/tf/config.hpp>
#include <protolens/tf/v1_3/rewriter_config.hpp>

namespace pl = protolens;
using pl::lensOf;

TEST_CASE("the README") {
  constexpr auto gpu = lensOf<"gpuOptions">;
  const auto share_gpu = pl::set(gpu | lensOf<"allowGrowth">, true) |
                         pl::set(gpu | lensOf<"perProcessGpuMemoryFraction">, 0.25);

  auto config = pl::tf::ConfigProto{} | share_gpu | pl::set(lensOf<"deviceCount[CPU]">, 3);
  config |= pl::set(lensOf<"graphOptions.rewriteOptions.autoParallel.numReplicas">, 4);

  const std::string bytes = pl::encode(config);  // what TF_SetConfig takes

  // As libprotobuf encodes that message.
  CHECK(bytes == std::string("\x0a\x07\x0a\x03\x43\x50\x55\x10\x03\x32\x0b\x09\x00\x00\x00"
                             "\x00\x00\x00\xd0\x3f\x20\x01\x52\x06\x52\x04\x2a\x02\x10\x04",
                             30));
}

TEST_CASE("the TensorFlow page") {
  const unsigned char pasted[] = {0x32, 0x02, 0x20, 0x01};
  const pl::tf::ConfigProto config = pl::decode<pl::tf::ConfigProto>(pasted).value();
  CHECK(pl::get(lensOf<"gpuOptions.allowGrowth">, config));

  const pl::tf::RewriterConfig today = upgrade(pl::tf::v1_3::RewriterConfig{});
  CHECK(today.constant_folding == pl::tf::RewriterConfig::Toggle::OFF);
}
