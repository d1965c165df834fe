#pragma once

#include <filesystem>
#include <fstream>
#include <iterator>
#include <set>
#include <string>
#include <vector>

#include <protolens/tf.hpp>

namespace samples {

template <class M>
struct File {
  std::string name;
  std::string bytes;
};

/// Calls `visit(File<M>)` for each file NAME.Type.pb in the folders that is of a top-level type.
template <class Visit>
void for_each(const std::vector<std::string>& folders, Visit visit) {
  namespace tf = protolens::tf;
  std::set<std::filesystem::path> paths;
  for (const std::string& folder : folders) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) paths.insert(entry);
  }
  for (const std::filesystem::path& path : paths) {
    const auto visit_as = [&]<class M>(const M& /*type*/) {
      if (protolens::message_name<M> != "tensorflow" + path.stem().extension().string()) return;
      std::ifstream stream(path, std::ios::binary);
      stream.exceptions(std::ios::failbit);
      visit(File<M>{path.stem().string(), {std::istreambuf_iterator<char>(stream), {}}});
    };
    if (path.extension() != ".pb") continue;
    visit_as(tf::ConfigProto{});
    visit_as(tf::CostGraphDef{});
    visit_as(tf::GraphDef{});
    visit_as(tf::OpList{});
    visit_as(tf::RunMetadata{});
    visit_as(tf::RunOptions{});
    visit_as(tf::ServerDef{});
    visit_as(tf::TensorProto{});
  }
}

}  // namespace samples
