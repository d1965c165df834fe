// Lists a SavedModel's signatures, with the tensor names that TF_SessionRun needs for them.
//
// The structs declare only the fields that this program reads. The graph and all the rest stay in
// `unknown_fields`, as the bytes they came in.

#include <exception>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <protolens/optics.hpp>
#include <protolens/tf/tensor_shape.hpp>
#include <protolens/tf/types.hpp>
#include <protolens/wire.hpp>

namespace pl = protolens;
namespace tf = pl::tf;
using pl::field;
using pl::lensOf;

namespace {

struct TensorInfo {
  std::string name{};  // Empty for a sparse or composite tensor, which has several.
  tf::DataType dtype{};
  std::optional<tf::TensorShapeProto> tensor_shape{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema = pl::message<"tensorflow.TensorInfo">(
      field<"name", 1>, field<"dtype", 2>, field<"tensor_shape", 3>);
};

struct SignatureDef {
  std::map<std::string, TensorInfo> inputs{};
  std::map<std::string, TensorInfo> outputs{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      pl::message<"tensorflow.SignatureDef">(field<"inputs", 1>, field<"outputs", 2>);
};

struct MetaInfoDef {
  std::vector<std::string> tags{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      pl::message<"tensorflow.MetaGraphDef.MetaInfoDef">(field<"tags", 4>);
};

struct MetaGraphDef {
  std::optional<MetaInfoDef> meta_info_def{};
  std::map<std::string, SignatureDef> signature_def{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      pl::message<"tensorflow.MetaGraphDef">(field<"meta_info_def", 1>, field<"signature_def", 5>);
};

struct SavedModel {
  std::vector<MetaGraphDef> meta_graphs{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      pl::message<"tensorflow.SavedModel">(field<"meta_graphs", 2>);
};

std::string shape_of(const TensorInfo& tensor) {
  if (!tensor.tensor_shape || tensor.tensor_shape->unknown_rank) return "of unknown rank";
  std::string sizes;
  for (const tf::TensorShapeProto::Dim& dim : tensor.tensor_shape->dim) {
    sizes.append(sizes.empty() ? "" : ", ").append(std::to_string(dim.size));
  }
  return "[" + sizes + "]";
}

void print_tensors(std::string_view role, const std::map<std::string, TensorInfo>& tensors) {
  for (const auto& [key, tensor] : tensors) {
    std::cout << "    " << role << ' ' << key << " is "
              << (tensor.name.empty() ? "sparse or composite" : tensor.name) << ", "
              << pl::show_enum(tensor.dtype) << ' ' << shape_of(tensor) << '\n';
  }
}

void print_graph(const MetaGraphDef& graph) {
  std::cout << "tags:";
  for (const std::string& tag : pl::get(lensOf<"metaInfoDef.tags">, graph)) std::cout << ' ' << tag;
  std::cout << '\n';
  for (const auto& [name, signature] : graph.signature_def) {
    std::cout << "  signature " << name << '\n';
    print_tensors("input", signature.inputs);
    print_tensors("output", signature.outputs);
  }
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) throw std::runtime_error("name a SavedModel's folder, or its saved_model.pb");
  std::filesystem::path path = argv[1];
  if (std::filesystem::is_directory(path)) path /= "saved_model.pb";
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot open " + path.string());

  const auto model =
      pl::decode<SavedModel>(std::string(std::istreambuf_iterator(file), {})).value();
  if (model.meta_graphs.empty()) throw std::runtime_error(path.string() + " has no graph");
  for (const MetaGraphDef& graph : model.meta_graphs) print_graph(graph);
} catch (const std::exception& error) {
  std::cerr << "saved_model_signatures: " << error.what() << '\n';
  return 1;
}
