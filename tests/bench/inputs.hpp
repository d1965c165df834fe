#pragma once

#include <string>
#include <vector>

#include "harness.hpp"
#include "interop/samples.hpp"

namespace bench {

/// From the files NAME.Type.pb in `folders`, or with no folder from TensorFlow sessions.
Inputs make_inputs(const std::vector<std::string>& folders);

/// The message merged into itself, so that each repeated field is that many times as long.
samples::File enlarge(const samples::File& file, int times);

}  // namespace bench
