// One program with both our messages and the classes that TensorFlow generates for them.

#include <catch2/catch_test_macros.hpp>
#include <tensorflow/core/protobuf/config.pb.h>

#include <protolens/protolens.hpp>
#include <protolens/tf.hpp>

namespace pl = protolens;
using pl::lensOf;

TEST_CASE("a config passes between our struct and TensorFlow's class") {
  const auto ours = pl::tf::ConfigProto{} | pl::set(lensOf<"gpuOptions.allowGrowth">, true) |
                    pl::set(lensOf<"deviceCount[CPU]">, 3);

  tensorflow::ConfigProto theirs;
  theirs.mutable_gpu_options()->set_allow_growth(true);
  (*theirs.mutable_device_count())["CPU"] = 3;

  CHECK(pl::encode(ours) == theirs.SerializeAsString());
}
