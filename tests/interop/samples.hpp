#pragma once

#include <filesystem>
#include <fstream>
#include <iterator>
#include <set>
#include <string>
#include <vector>

namespace samples {

/// A file NAME.Type.pb or NAME.Type.pbtxt.
struct File {
  std::string name;  ///< NAME.Type
  std::string type;  ///< tensorflow.Type
  std::string bytes;
};

/// The files in those folders, by path.
inline std::vector<File> read(const std::vector<std::string>& folders,
                              const std::string& extension = ".pb") {
  std::set<std::filesystem::path> paths;
  for (const std::string& folder : folders) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) paths.insert(entry);
  }
  std::vector<File> files;
  for (const std::filesystem::path& path : paths) {
    if (path.extension() != extension) continue;
    std::ifstream stream(path, std::ios::binary);
    stream.exceptions(std::ios::failbit);
    files.push_back({.name = path.stem().string(),
                     .type = "tensorflow" + path.stem().extension().string(),
                     .bytes = {std::istreambuf_iterator<char>(stream), {}}});
  }
  return files;
}

}  // namespace samples
