// Builds a TensorFlow session's config with lenses, and prints the bytes that TF_SetConfig takes.

#include <exception>
#include <iomanip>
#include <iostream>
#include <string>

#include <protolens/protolens.hpp>

#include "session_config.hpp"

namespace pl = protolens;
using pl::lensOf;

int main() try {
  const pl::tf::ConfigProto config = demo_config();
  const std::string bytes = pl::encode(config);

  const auto show = [&](const auto& path) {
    std::cout << path << " = " << std::boolalpha << pl::get(path, config) << '\n';
  };
  show(lensOf<"deviceCount[CPU]">);
  show(lensOf<"gpuOptions.allowGrowth">);
  show(lensOf<"gpuOptions.perProcessGpuMemoryFraction">);
  show(lensOf<"graphOptions.rewriteOptions.autoParallel.numReplicas">);

  std::cout << "\nThe " << bytes.size() << " bytes for TF_SetConfig:\n"
            << std::hex << std::setfill('0');
  for (const char byte : bytes) std::cout << std::setw(2) << +static_cast<unsigned char>(byte);
  std::cout << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
