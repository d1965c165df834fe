// Real sessions, configured and observed through lenses.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>
#include <vector>

#include <absl/strings/escaping.h>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <protolens/protolens.hpp>
#include <protolens/tf/config.hpp>
#include <protolens/tf/op_def.hpp>
#include <protolens/tf/run_metadata.hpp>

#include "c_api.hpp"
#include "session_config.hpp"

namespace {

namespace pl = protolens;
namespace tf = pl::tf;
using Catch::Matchers::ContainsSubstring;
using pl::lensOf;

/// The matrix [1 2; 3 4] on the first CPU device, times itself on the second.
tf::GraphDef square_graph() {
  using Dim = tf::TensorShapeProto::Dim;
  constexpr auto floats = tf::DataType::DT_FLOAT;
  const tf::TensorProto values =
      tf::TensorProto{.dtype = floats} |
      pl::set(lensOf<"tensorShape.dim">, {Dim{.size = 2}, Dim{.size = 2}}) |
      pl::set(lensOf<"floatVal">, {1.0F, 2.0F, 3.0F, 4.0F});
  const auto matrix = tf::NodeDef{.name = "matrix", .op = "Const", .device = "/device:CPU:0"} |
                      pl::set(lensOf<"attr[dtype].type">, floats) |
                      pl::set(lensOf<"attr[value].tensor">, values);
  const auto square = tf::NodeDef{.name = "square", .op = "MatMul", .device = "/device:CPU:1"} |
                      pl::set(lensOf<"input">, {"matrix", "matrix"}) |
                      pl::set(lensOf<"attr[T].type">, floats);
  return {.node = {matrix, square}};
}

c_api::Session::Run traced_run() {
  // With its optimizers on, TensorFlow would fold the whole graph into a constant.
  const auto config =
      tf::ConfigProto{} | pl::set(lensOf<"deviceCount[CPU]">, 2) |
      pl::set(lensOf<"graphOptions.buildCostModel">, 1) |
      pl::set(lensOf<"graphOptions.optimizerOptions.optLevel">, tf::OptimizerOptions::Level::L0) |
      pl::set(lensOf<"graphOptions.rewriteOptions.disableMetaOptimizer">, true);
  const auto options = tf::RunOptions{} | pl::set(lensOf<"outputPartitionGraphs">, true) |
                       pl::set(lensOf<"traceLevel">, tf::RunOptions::TraceLevel::FULL_TRACE);
  return c_api::Session(pl::encode(config), pl::encode(square_graph()))
      .run(pl::encode(options), "square");
}

}  // namespace

TEST_CASE("the demo's bytes give a session three CPU devices") {
  const std::string bytes = pl::encode(demo_config());
  CHECK(std::ranges::count(c_api::Session("").device_types(), "CPU") == 1);
  REQUIRE(std::ranges::count(c_api::Session(bytes).device_types(), "CPU") == 3);
  std::cout << "TensorFlow " << TF_Version() << " accepts " << absl::BytesToHexString(bytes)
            << '\n';

  // It does read them: cut short, they are refused.
  CHECK_THROWS_WITH(c_api::Session(bytes.substr(0, bytes.size() - 1)),
                    ContainsSubstring("ConfigProto"));
}

TEST_CASE("the manual's recipes") {
  TF_SessionOptions* const options = TF_NewSessionOptions();
  const c_api::Checked status;
  const std::string config =
      pl::encode(tf::ConfigProto{} | pl::set(lensOf<"gpuOptions.allowGrowth">, true) |
                 pl::set(lensOf<"intraOpParallelismThreads">, 1));
  TF_SetConfig(options, config.data(), config.size(), status);
  CHECK(TF_GetCode(status) == TF_OK);
  TF_DeleteSessionOptions(options);

  TF_Buffer* const buffer = TF_GetAllOpList();
  const pl::Wire<tf::OpList> ops{buffer->data, buffer->length};
  const auto inputs = pl::to_vector(lensOf<"op[name=MatMul].inputArg[*].name">, ops).value();
  TF_DeleteBuffer(buffer);
  CHECK(inputs == std::vector<std::string>{"a", "b"});
}

TEST_CASE("a traced run's timings and cost graph read back through lenses") {
  const c_api::Session::Run run = traced_run();
  CHECK(run.output == std::vector<float>{7, 10, 15, 22});
  const tf::RunMetadata trace = pl::decode<tf::RunMetadata>(run.metadata).value();
  // On some processors TensorFlow puts oneDNN's _MklMatMul in its place.
  const auto ops = pl::to_vector(lensOf<"partitionGraphs[*].node[name=square].op">, trace);
  REQUIRE(ops.size() == 1);
  CHECK(ops.front().ends_with("MatMul"));

  constexpr auto timing = lensOf<"stepStats.devStats[*].nodeStats[nodeName=square]">;
  REQUIRE(pl::count(timing, trace) == 1);
  CHECK(pl::sum(timing | lensOf<"allStartMicros">, trace) > 0);
  CHECK(pl::sum(timing | lensOf<"opEndRelNanos">, trace) > 0);
  CHECK(pl::sum(timing | lensOf<"allEndRelNanos">, trace) >=
        pl::sum(timing | lensOf<"opEndRelNanos">, trace));

  constexpr auto cost = lensOf<"costGraph.node[name=square]">;
  REQUIRE(pl::count(cost, trace) == 1);
  CHECK_THAT(pl::to_vector(cost | lensOf<"device">, trace).front(), ContainsSubstring("CPU:1"));
  CHECK(pl::count(cost | lensOf<"inputInfo[*]">, trace) == 2);
  CHECK(pl::to_vector(cost | lensOf<"outputInfo[0].shape.dim[*].size">, trace) ==
        std::vector<std::int64_t>{2, 2});
  CHECK(pl::to_vector(cost | lensOf<"outputInfo[*].dtype">, trace) ==
        std::vector{tf::DataType::DT_FLOAT});
}

TEST_CASE("the trace_report example reads a real trace") {
  std::ofstream("square.RunMetadata.pb", std::ios::binary) << traced_run().metadata;
  // NOLINTNEXTLINE(bugprone-command-processor): a fixed command, whose program Meson names.
  REQUIRE(std::system(R"("$TRACE_REPORT" square.RunMetadata.pb > square.txt)") == 0);

  std::ifstream file("square.txt");
  const std::string report(std::istreambuf_iterator<char>(file), {});
  CHECK_THAT(report, ContainsSubstring("CPU:1") && ContainsSubstring("square") &&
                         ContainsSubstring("allocated by"));
}
