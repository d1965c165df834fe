// libprotobuf and TensorFlow write every input, so that none is shaped by our own encoder.

#include <cstddef>
#include <cstdint>
#include <random>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <google/protobuf/text_format.h>
#include <tensorflow/core/protobuf/config.pb.h>

#include "inputs.hpp"
#include "interop/c_api.hpp"
#include "interop/peer.hpp"

namespace bench {
namespace {

samples::File file_of(const std::string& name, const peer::pb::Message& message) {
  const peer::pb::Descriptor& type = *message.GetDescriptor();
  return {.name = name + '.' + std::string(type.name()),
          .type = std::string(type.full_name()),
          .bytes = message.SerializeAsString()};
}

template <class M>
M from_text(const std::string& text) {
  M message;
  if (!peer::pb::TextFormat::ParseFromString(text, &message)) throw std::runtime_error(text);
  return message;
}

std::string add_node(tensorflow::GraphDef& graph, const std::string& name, const std::string& op,
                     const std::vector<std::string>& inputs) {
  tensorflow::NodeDef& node = *graph.add_node();
  node.set_name(name);
  node.set_op(op);
  node.mutable_input()->Assign(inputs.begin(), inputs.end());
  (*node.mutable_attr())[op == "Const" ? "dtype" : "T"].set_type(tensorflow::DT_FLOAT);
  return name;
}

std::string add_matrix(tensorflow::GraphDef& graph, const std::string& name) {
  add_node(graph, name, "Const", {});
  auto tensor = from_text<tensorflow::TensorProto>(
      "dtype: DT_FLOAT tensor_shape { dim { size: 8 } dim { size: 8 } }");
  tensor.set_tensor_content(std::string(sizeof(float) * 8 * 8, '\x3b'));
  *(*graph.mutable_node()->rbegin()->mutable_attr())["value"].mutable_tensor() = tensor;
  return name;
}

/// Dense layers, of which the last gives "output".
tensorflow::GraphDef network(int layers) {
  tensorflow::GraphDef graph;
  std::string last = add_matrix(graph, "input");
  for (int layer = 0; layer < layers; ++layer) {
    const std::string scope = "network/dense_" + std::to_string(layer) + '/';
    const auto scoped = [&](const char* name) { return scope + name; };
    last = add_node(graph, scoped("MatMul"), "MatMul", {last, add_matrix(graph, scoped("kernel"))});
    last = add_node(graph, scoped("Add"), "AddV2", {last, add_matrix(graph, scoped("bias"))});
    last = add_node(graph, scoped("Relu"), "Relu", {last});
  }
  add_node(graph, "output", "Identity", {last});
  return graph;
}

std::vector<samples::File> from_sessions() {
  const auto growth = from_text<tensorflow::ConfigProto>(
      "gpu_options { per_process_gpu_memory_fraction: 0.25 allow_growth: true }"
      "allow_soft_placement: true");
  // With its optimizers on, TensorFlow would fold the whole graph into a constant.
  const auto config = from_text<tensorflow::ConfigProto>(
      "device_count { key: 'CPU' value: 2 } inter_op_parallelism_threads: 2 graph_options {"
      "  build_cost_model: 1 optimizer_options { opt_level: L0 }"
      "  rewrite_options { disable_meta_optimizer: true } }");
  const auto options =
      from_text<tensorflow::RunOptions>("trace_level: FULL_TRACE output_partition_graphs: true");

  std::vector files{file_of("growth", growth), file_of("profiling", config)};
  for (const int layers : {16, 600}) {
    const std::string name = "dense" + std::to_string(layers);
    const c_api::Session session(config.SerializeAsString(), network(layers).SerializeAsString());
    tensorflow::RunMetadata trace;
    if (!trace.ParseFromString(session.run(options.SerializeAsString(), "output").metadata)) {
      throw std::runtime_error("TensorFlow's trace does not parse");
    }
    files.push_back(file_of(name, trace.partition_graphs(0)));
    files.push_back(file_of(name, trace.cost_graph()));
    files.push_back(file_of(name, trace));
  }
  return files;
}

std::vector<samples::File> extremes() {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): every run is to have the same inputs.
  std::mt19937 random(1);
  tensorflow::TensorProto floats;
  tensorflow::TensorProto integers;
  tensorflow::TensorProto content;
  for (int index = 0; index < 1'000'000; ++index) {
    floats.add_float_val(std::normal_distribution<float>()(random));
    // Of one to four bytes, in no order.
    const auto bits = 1 + (random() % 28);
    integers.add_int64_val(static_cast<std::int64_t>(random() >> (32 - bits)));
  }
  content.set_tensor_content(floats.SerializeAsString());

  tensorflow::GraphDef small_nodes;
  for (int index = 0; index < 50'000; ++index) {
    add_node(small_nodes, "neg_" + std::to_string(index + 1), "Neg",
             {"neg_" + std::to_string(index)});
  }
  const c_api::Owned<TF_Buffer> ops{TF_GetAllOpList(), TF_DeleteBuffer};
  return {file_of("packed_floats", floats),
          file_of("packed_integers", integers),
          file_of("tensor_content", content),
          file_of("small_nodes", small_nodes),
          {.name = "all_ops.OpList",
           .type = "tensorflow.OpList",
           .bytes = {static_cast<const char*>(ops->data), ops->length}}};
}

}  // namespace

samples::File enlarge(const samples::File& file, int times) {
  const auto once = peer::parse(file.type, file.bytes);
  const auto all = peer::make(*once->GetDescriptor());
  for (int copy = 0; copy < times; ++copy) all->MergeFrom(*once);
  return {.name = std::to_string(times) + " × " + file.name,
          .type = file.type,
          .bytes = all->SerializeAsString()};
}

Inputs make_inputs(const std::vector<std::string>& folders) {
  Inputs inputs{.given = folders.empty() ? from_sessions() : samples::read(folders),
                .tenfold = {},
                .extreme = extremes()};
  if (inputs.given.empty()) throw std::runtime_error("those folders hold no NAME.Type.pb");
  for (const samples::File& file : inputs.given) {
    const std::size_t size = file.bytes.size();
    if (size > 50'000 && size < 5'000'000) inputs.tenfold.push_back(enlarge(file, 10));
  }
  return inputs;
}

}  // namespace bench
