#pragma once

// The messages of config.proto, except RunMetadata: see run_metadata.hpp.

#include <protolens/tf/config/gpu_options.hpp>
#include <protolens/tf/config/graph_options.hpp>
#include <protolens/tf/config/run_options.hpp>
#include <protolens/tf/config/session_options.hpp>
