// Every lens that Haskell's tensorflow-proto has for these messages, with the type that it gives.

#include <concepts>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include <protolens/optics.hpp>
#include <protolens/tf.hpp>

namespace pl = protolens;
namespace tf = protolens::tf;

namespace {

/// A value that is not the default.
template <class T>
T sample() {
  if constexpr (pl::Message<T>) {
    T message{};
    message.unknown_fields.append("\xf8\x7f\x01");
    return message;
  } else if constexpr (std::same_as<T, std::string>) {
    return "text";
  } else if constexpr (requires { typename T::mapped_type; }) {
    return {{sample<typename T::key_type>(), sample<typename T::mapped_type>()}};
  } else if constexpr (requires { typename T::value_type; }) {
    return T{sample<typename T::value_type>()};
  } else {
    return static_cast<T>(1);
  }
}

/// Checks that each of `Names` is a lens from `M` to exactly `T`, and reads back what it sets.
template <class M, class T, pl::FixedString... Names>
void lenses() {
  const auto check = [](const auto& lens, std::string_view name) {
    CAPTURE(pl::message_name<M>, name);
    const M blank{};
    static_assert(std::same_as<std::remove_cvref_t<decltype(pl::get(lens, blank))>, T>);
    const M edited = pl::set(lens, sample<T>(), blank);
    CHECK((pl::get(lens, blank) == T{} && pl::get(lens, edited) == sample<T>()));
  };
  static_assert((pl::HasLens<M, Names> && ...));
  (check(pl::lensOf<Names>, Names.view()), ...);
}

/// The same for a `vec'` lens, which reads as a span of `T`.
template <class M, class T, pl::FixedString Name>
void span_lens() {
  const M edited = pl::set(pl::lensOf<Name>, std::vector{sample<T>()}, M{});
  const std::same_as<std::span<const T>> auto elements = pl::get(pl::lensOf<Name>, edited);
  REQUIRE(elements.size() == 1);
  CHECK(elements[0] == sample<T>());
}

TEST_CASE("lenses of AutoParallelOptions") {
  using M = tf::AutoParallelOptions;
  lenses<M, bool, "enable">();
  lenses<M, std::int32_t, "numReplicas">();
}

TEST_CASE("lenses of ClusterDeviceFilters") {
  using M = tf::ClusterDeviceFilters;
  lenses<M, std::vector<tf::JobDeviceFilters>, "jobs">();
  span_lens<M, tf::JobDeviceFilters, "vec'jobs">();
}

TEST_CASE("lenses of ConfigProto") {
  using M = tf::ConfigProto;
  lenses<M, bool, "allowSoftPlacement", "logDevicePlacement", "usePerSessionThreads">();
  lenses<M, tf::ClusterDef, "clusterDef">();
  lenses<M, std::map<std::string, std::int32_t>, "deviceCount">();
  lenses<M, std::vector<std::string>, "deviceFilters">();
  lenses<M, tf::GPUOptions, "gpuOptions">();
  lenses<M, tf::GraphOptions, "graphOptions">();
  lenses<M, std::int32_t, "interOpParallelismThreads", "intraOpParallelismThreads",
         "placementPeriod">();
  lenses<M, std::optional<tf::ClusterDef>, "maybe'clusterDef">();
  lenses<M, std::optional<tf::GPUOptions>, "maybe'gpuOptions">();
  lenses<M, std::optional<tf::GraphOptions>, "maybe'graphOptions">();
  lenses<M, std::optional<tf::RPCOptions>, "maybe'rpcOptions">();
  lenses<M, std::int64_t, "operationTimeoutInMs">();
  lenses<M, tf::RPCOptions, "rpcOptions">();
  lenses<M, std::vector<tf::ThreadPoolOptionProto>, "sessionInterOpThreadPool">();
}

TEST_CASE("lenses of ConfigProto::DeviceCountEntry") {
  using M = tf::ConfigProto::DeviceCountEntry;
  lenses<M, std::string, "key">();
  lenses<M, std::int32_t, "value">();
}

TEST_CASE("lenses of CostGraphDef") {
  using M = tf::CostGraphDef;
  lenses<M, std::vector<M::Node>, "node">();
}

TEST_CASE("lenses of CostGraphDef::Node") {
  using M = tf::CostGraphDef::Node;
  lenses<M, std::int64_t, "computeCost", "computeTime", "devicePersistentMemorySize",
         "deviceTempMemorySize", "hostTempMemorySize", "memoryTime", "persistentMemorySize",
         "temporaryMemorySize">();
  lenses<M, std::vector<std::int32_t>, "controlInput">();
  lenses<M, std::string, "device", "name">();
  lenses<M, std::int32_t, "id">();
  lenses<M, std::vector<M::InputInfo>, "inputInfo">();
  lenses<M, bool, "isFinal">();
  lenses<M, std::vector<M::OutputInfo>, "outputInfo">();
}

TEST_CASE("lenses of CostGraphDef::Node::InputInfo") {
  using M = tf::CostGraphDef::Node::InputInfo;
  lenses<M, std::int32_t, "precedingNode", "precedingPort">();
}

TEST_CASE("lenses of CostGraphDef::Node::OutputInfo") {
  using M = tf::CostGraphDef::Node::OutputInfo;
  lenses<M, std::int64_t, "aliasInputPort", "size">();
  lenses<M, tf::DataType, "dtype">();
  lenses<M, std::optional<tf::TensorShapeProto>, "maybe'shape">();
  lenses<M, tf::TensorShapeProto, "shape">();
}

TEST_CASE("lenses of GPUOptions") {
  using M = tf::GPUOptions;
  lenses<M, std::string, "allocatorType", "visibleDeviceList">();
  lenses<M, bool, "allowGrowth", "forceGpuCompatible">();
  lenses<M, std::int64_t, "deferredDeletionBytes">();
  lenses<M, double, "perProcessGpuMemoryFraction">();
  lenses<M, std::int32_t, "pollingActiveDelayUsecs", "pollingInactiveDelayMsecs">();
}

TEST_CASE("lenses of GraphOptions") {
  using M = tf::GraphOptions;
  lenses<M, std::int64_t, "buildCostModel", "buildCostModelAfter">();
  lenses<M, bool, "enableBfloat16Sendrecv", "enableRecvScheduling", "inferShapes",
         "placePrunedGraph">();
  lenses<M, std::optional<tf::OptimizerOptions>, "maybe'optimizerOptions">();
  lenses<M, std::optional<tf::RewriterConfig>, "maybe'rewriteOptions">();
  lenses<M, tf::OptimizerOptions, "optimizerOptions">();
  lenses<M, tf::RewriterConfig, "rewriteOptions">();
  lenses<M, std::int32_t, "timelineStep">();
}

TEST_CASE("lenses of JobDeviceFilters") {
  using M = tf::JobDeviceFilters;
  lenses<M, std::string, "name">();
  lenses<M, std::map<std::int32_t, tf::TaskDeviceFilters>, "tasks">();
}

TEST_CASE("lenses of JobDeviceFilters::TasksEntry") {
  using M = tf::JobDeviceFilters::TasksEntry;
  lenses<M, std::int32_t, "key">();
  lenses<M, std::optional<tf::TaskDeviceFilters>, "maybe'value">();
  lenses<M, tf::TaskDeviceFilters, "value">();
}

TEST_CASE("lenses of OptimizerOptions") {
  using M = tf::OptimizerOptions;
  lenses<M, bool, "doCommonSubexpressionElimination", "doConstantFolding", "doFunctionInlining">();
  lenses<M, M::GlobalJitLevel, "globalJitLevel">();
  lenses<M, M::Level, "optLevel">();
}

TEST_CASE("lenses of RPCOptions") {
  using M = tf::RPCOptions;
  lenses<M, bool, "useRpcForInprocessMaster">();
}

TEST_CASE("lenses of RewriterConfig") {
  using M = tf::RewriterConfig;
  lenses<M, tf::AutoParallelOptions, "autoParallel">();
  lenses<M, bool, "disableModelPruning">();
  lenses<M, std::optional<tf::AutoParallelOptions>, "maybe'autoParallel">();
  lenses<M, M::MemOptType, "memoryOptimization">();
  lenses<M, std::vector<std::string>, "optimizers">();
}

TEST_CASE("lenses of RunMetadata") {
  using M = tf::RunMetadata;
  lenses<M, tf::CostGraphDef, "costGraph">();
  lenses<M, std::optional<tf::CostGraphDef>, "maybe'costGraph">();
  lenses<M, std::optional<tf::StepStats>, "maybe'stepStats">();
  lenses<M, std::vector<tf::GraphDef>, "partitionGraphs">();
  lenses<M, tf::StepStats, "stepStats">();
}

TEST_CASE("lenses of RunOptions") {
  using M = tf::RunOptions;
  lenses<M, tf::DebugOptions, "debugOptions">();
  lenses<M, std::int32_t, "interOpThreadPool">();
  lenses<M, std::optional<tf::DebugOptions>, "maybe'debugOptions">();
  lenses<M, bool, "outputPartitionGraphs">();
  lenses<M, std::int64_t, "timeoutInMs">();
  lenses<M, M::TraceLevel, "traceLevel">();
}

TEST_CASE("lenses of ServerDef") {
  using M = tf::ServerDef;
  lenses<M, tf::ClusterDeviceFilters, "clusterDeviceFilters">();
  lenses<M, std::optional<tf::ClusterDeviceFilters>, "maybe'clusterDeviceFilters">();
}

TEST_CASE("lenses of TaskDeviceFilters") {
  using M = tf::TaskDeviceFilters;
  lenses<M, std::vector<std::string>, "deviceFilters">();
  span_lens<M, std::string, "vec'deviceFilters">();
}

TEST_CASE("lenses of ThreadPoolOptionProto") {
  using M = tf::ThreadPoolOptionProto;
  lenses<M, std::string, "globalName">();
  lenses<M, std::int32_t, "numThreads">();
}

TEST_CASE("lenses of v1_3::RewriterConfig") {
  using M = tf::v1_3::RewriterConfig;
  lenses<M, tf::AutoParallelOptions, "autoParallel">();
  lenses<M, bool, "constantFolding", "disableModelPruning", "optimizeTensorLayout">();
  lenses<M, std::optional<tf::AutoParallelOptions>, "maybe'autoParallel">();
  lenses<M, M::MemOptType, "memoryOptimization">();
  lenses<M, std::vector<std::string>, "optimizers">();
}

}  // namespace
