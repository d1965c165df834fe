// A libFuzzer target: operations on bytes must agree with those on the decoded struct.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string>

#include "on_bytes/agreement.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  // Low limits, so that short inputs reach them.
  const protolens::Limits limits{.max_depth = 2 + static_cast<int>(size % 4)};
  on_bytes::Agreement agreement(protolens::Bytes(data, size).view(), limits);
  on_bytes::compare_everything(agreement);
  for (const std::string& failure : agreement.failures())
    std::cerr << "differs: " << failure << '\n';
  if (!agreement.failures().empty()) std::abort();
  return 0;
}
