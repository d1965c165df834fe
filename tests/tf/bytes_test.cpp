// TensorFlow's messages against bytes from outside: those that users of its C API paste into their
// programs, and protoc 31.1's.

#include <cstdint>
#include <string>

#include <catch2/catch_test_macros.hpp>

#include <protolens/optics.hpp>
#include <protolens/tf/config.hpp>
#include <protolens/tf/node_def.hpp>
#include <protolens/tf/v1_3/rewriter_config.hpp>
#include <protolens/wire.hpp>

#include "support/golden.hpp"

namespace pl = protolens;
namespace tf = protolens::tf;

namespace {

using pl::lensOf;
using test::check_bytes;

constexpr auto gpu = lensOf<"gpuOptions">;

TEST_CASE("one thread of each kind") {
  check_bytes(tf::ConfigProto{} | pl::set(lensOf<"intraOpParallelismThreads">, 1) |
                  pl::set(lensOf<"interOpParallelismThreads">, 1),
              "10 01 28 01");
}

TEST_CASE("growth on the first GPU") {
  check_bytes(tf::ConfigProto{} | pl::set(gpu | lensOf<"allowGrowth">, true) |
                  pl::set(gpu | lensOf<"visibleDeviceList">, "0"),
              "32 05 20 01 2a 01 30");
}

TEST_CASE("a tenth of the GPU, with soft placement") {
  check_bytes(tf::ConfigProto{} | pl::set(gpu | lensOf<"perProcessGpuMemoryFraction">, 0.1) |
                  pl::set(gpu | lensOf<"allowGrowth">, true) |
                  pl::set(lensOf<"allowSoftPlacement">, true),
              "32 0b 09 9a 99 99 99 99 99 b9 3f 20 01 38 01");
}

TEST_CASE("three CPU devices") {
  check_bytes(tf::ConfigProto{} | pl::set(lensOf<"deviceCount[CPU]">, 3),
              "0a 07 0a 03 43 50 55 10 03");
}

TEST_CASE("a config from composed edits") {
  const auto share_gpu = pl::set(gpu | lensOf<"allowGrowth">, true) |
                         pl::set(gpu | lensOf<"perProcessGpuMemoryFraction">, 0.25);
  constexpr auto replicas = lensOf<"graphOptions.rewriteOptions.autoParallel.numReplicas">;

  auto config = tf::ConfigProto{} | share_gpu | pl::set(lensOf<"deviceCount[CPU]">, 3);
  config |= pl::set(replicas, 4);

  constexpr auto hex = "0a070a034350551003 320b09000000000000d03f2001 520652042a021004";
  check_bytes(config, hex);
  CHECK(pl::get(replicas, test::decoded<tf::ConfigProto>(hex)) == 4);
}

TEST_CASE("negative enum values") {
  using Options = tf::OptimizerOptions;
  check_bytes(Options{.do_constant_folding = true,
                      .opt_level = Options::Level::L0,
                      .global_jit_level = Options::GlobalJitLevel::OFF},
              "1001 18ffffffffffffffffff01 28ffffffffffffffffff01");
}

TEST_CASE("a node whose attributes recurse through boxed cases") {
  const tf::NameAttrList function{
      .name = "g", .attr = {{"n", tf::AttrValue{} | pl::set(lensOf<"i">, std::int64_t{-1})}}};
  const auto node = tf::NodeDef{.name = "c", .op = "Const"} |
                    pl::set(lensOf<"attr[dtype].type">, tf::DataType::DT_FLOAT) |
                    pl::set(lensOf<"attr[value].tensor">,
                            tf::TensorProto{.dtype = tf::DataType::DT_FLOAT, .float_val = {1.5F}}) |
                    pl::set(lensOf<"attr[f].list.func">, {function});
  check_bytes(node,
              "0a0163 1205436f6e7374 2a0b0a05647479706512023001 "
              "2a1e0a016612190a174a150a016712100a016e120b18ffffffffffffffffff01 "
              "2a130a0576616c7565120a420808012a040000c03f");
  CHECK(node < (node | pl::set(lensOf<"attr[value].tensor.floatVal">, {2.0F})));
}

using Old = tf::v1_3::RewriterConfig;
using New = tf::RewriterConfig;

TEST_CASE("the RewriterConfig of 1.3 has its own bytes, and is upgraded by meaning") {
  const Old old{.optimize_tensor_layout = true,
                .disable_model_pruning = true,
                .constant_folding = true,
                .memory_optimization = Old::MemOptType::MANUAL,
                .auto_parallel = tf::AutoParallelOptions{.enable = true, .num_replicas = 4},
                .optimizers = {"pruning"}};
  check_bytes(old, "0801 1001 1801 2001 2a0408011004 a206077072756e696e67");
  check_bytes(upgrade(old), "0801 1001 1801 2002 2a0408011004 a206077072756e696e67");
}

TEST_CASE("what 1.3 left off stays off") {
  CHECK(upgrade(Old{}) == New{.layout_optimizer = New::Toggle::OFF,
                              .constant_folding = New::Toggle::OFF,
                              .memory_optimization = New::MemOptType::NO_MEM_OPT});
  CHECK(upgrade(Old{.constant_folding = true}).layout_optimizer == New::Toggle::OFF);
}

TEST_CASE("an upgrade keeps what 1.3 did not declare") {
  CHECK(upgrade(Old::MemOptType::HEURISTICS) == New::MemOptType::HEURISTICS);
  CHECK(upgrade(Old::MemOptType{77}) == New::MemOptType{77});
  CHECK(upgrade(test::decoded<Old>("f87f01")).unknown_fields.bytes() == "\xf8\x7f\x01");
}

}  // namespace
