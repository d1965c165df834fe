#pragma once

// The .proto file of each TensorFlow type, for `packed_file_descriptor`.

#include <protolens/descriptor.hpp>
#include <protolens/tf.hpp>

namespace protolens::tf {

constexpr auto proto_file(FileOf<AllocationDescription> file) {
  return file.named("tensorflow/core/framework/allocation_description.proto");
}

constexpr auto proto_file(FileOf<AttrValue, NameAttrList> file) {
  return file.named("tensorflow/core/framework/attr_value.proto");
}

constexpr auto proto_file(FileOf<CostGraphDef> file) {
  return file.named("tensorflow/core/framework/cost_graph.proto");
}

constexpr auto proto_file(FileOf<FullTypeDef, FullTypeId> file) {
  return file.named("tensorflow/core/framework/full_type.proto");
}

constexpr auto proto_file(
    FileOf<FunctionDefLibrary, FunctionDef, GradientDef, RegisteredGradient> file) {
  return file.named("tensorflow/core/framework/function.proto");
}

constexpr auto proto_file(FileOf<GraphDef> file) {
  return file.named("tensorflow/core/framework/graph.proto");
}

constexpr auto proto_file(FileOf<GraphDebugInfo> file) {
  return file.named("tensorflow/core/framework/graph_debug_info.proto");
}

constexpr auto proto_file(FileOf<NodeDef> file) {
  return file.named("tensorflow/core/framework/node_def.proto");
}

constexpr auto proto_file(FileOf<OpDef, OpDeprecation, OpList> file) {
  return file.named("tensorflow/core/framework/op_def.proto");
}

constexpr auto proto_file(FileOf<ResourceHandleProto> file) {
  return file.named("tensorflow/core/framework/resource_handle.proto");
}

constexpr auto proto_file(FileOf<AllocationRecord, AllocatorMemoryUsed, NodeOutput, MemoryStats,
                                 NodeExecStats, DeviceStepStats, StepStats>
                              file) {
  return file.named("tensorflow/core/framework/step_stats.proto");
}

constexpr auto proto_file(FileOf<TensorProto, VariantTensorDataProto> file) {
  return file.named("tensorflow/core/framework/tensor.proto");
}

constexpr auto proto_file(FileOf<TensorDescription> file) {
  return file.named("tensorflow/core/framework/tensor_description.proto");
}

constexpr auto proto_file(FileOf<TensorShapeProto> file) {
  return file.named("tensorflow/core/framework/tensor_shape.proto");
}

constexpr auto proto_file(FileOf<SerializedDType, DataType> file) {
  return file.named("tensorflow/core/framework/types.proto");
}

constexpr auto proto_file(FileOf<VersionDef> file) {
  return file.named("tensorflow/core/framework/versions.proto");
}

constexpr auto proto_file(FileOf<JobDef, ClusterDef> file) {
  return file.named("tensorflow/core/protobuf/cluster.proto");
}

constexpr auto proto_file(
    FileOf<GPUOptions, OptimizerOptions, GraphOptions, ThreadPoolOptionProto, SessionMetadata,
           ConfigProto, RunOptions, RunMetadata, TensorConnection, CallableOptions, BatchingOptions>
        file) {
  return file.named("tensorflow/core/protobuf/config.proto");
}

constexpr auto proto_file(
    FileOf<DebugTensorWatch, DebugOptions, DebuggedSourceFile, DebuggedSourceFiles> file) {
  return file.named("tensorflow/core/protobuf/debug.proto");
}

constexpr auto proto_file(FileOf<TaskDeviceFilters, JobDeviceFilters, ClusterDeviceFilters> file) {
  return file.named("tensorflow/core/protobuf/device_filters.proto");
}

constexpr auto proto_file(
    FileOf<AutoParallelOptions, ScopedAllocatorOptions, RewriterConfig> file) {
  return file.named("tensorflow/core/protobuf/rewriter_config.proto");
}

constexpr auto proto_file(FileOf<ServerDef> file) {
  return file.named("tensorflow/core/protobuf/tensorflow_server.proto");
}

constexpr auto proto_file(FileOf<VerifierConfig> file) {
  return file.named("tensorflow/core/protobuf/verifier_config.proto");
}

constexpr auto proto_file(FileOf<CoordinatedJob, CoordinationServiceConfig> file) {
  return file.named("xla/tsl/protobuf/coordination_config.proto");
}

constexpr auto proto_file(FileOf<RPCOptions> file) {
  return file.named("xla/tsl/protobuf/rpc_options.proto");
}

namespace v1_3 {

constexpr auto proto_file(FileOf<AutoParallelOptions, RewriterConfig> file) {
  return file.named("tensorflow/core/protobuf/rewriter_config.proto");
}

}  // namespace v1_3
}  // namespace protolens::tf

namespace protolens {

// A map's entry is a `MapEntry`, so its file is looked for in this namespace.
using tf::proto_file;  // NOLINT(misc-unused-using-decls): argument-dependent lookup uses it.

}  // namespace protolens
