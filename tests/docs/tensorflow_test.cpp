// The snippets of README.md and docs/tensorflow.md.

#include <string>

#include <catch2/catch_test_macros.hpp>

#include <protolens/protolens.hpp>
#include <protolens/tf/config.hpp>
#include <protolens/tf/v1_3/rewriter_config.hpp>

namespace pl = protolens;
using pl::lensOf;

TEST_CASE("the README") {
  auto config = pl::tf::ConfigProto{} | pl::set(lensOf<"gpuOptions.allowGrowth">, true);
  config |= pl::set(lensOf<"deviceCount[CPU]">, 3);
  pl::apply_override(config, "allow_soft_placement=true").value();  // a path at run time

  const std::string bytes = pl::encode(config);  // what TF_SetConfig takes
  const pl::Wire<pl::tf::ConfigProto> wire{bytes};
  const int cpus = pl::get(lensOf<"deviceCount[CPU]">, wire).value();  // with no decoding

  CHECK(cpus == 3);
  // As libprotobuf encodes that message.
  CHECK(bytes == "\x0a\x07\x0a\x03\x43\x50\x55\x10\x03\x32\x02\x20\x01\x38\x01");
}

TEST_CASE("the TensorFlow page") {
  const unsigned char pasted[] = {0x32, 0x02, 0x20, 0x01};
  const pl::tf::ConfigProto config = pl::decode<pl::tf::ConfigProto>(pasted).value();
  CHECK(pl::get(lensOf<"gpuOptions.allowGrowth">, config));

  const pl::tf::RewriterConfig today = upgrade(pl::tf::v1_3::RewriterConfig{});
  CHECK(today.constant_folding == pl::tf::RewriterConfig::Toggle::OFF);
}
