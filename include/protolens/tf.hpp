#pragma once

// Every TensorFlow message.

#include <protolens/tf/allocation_description.hpp>
#include <protolens/tf/attr_value.hpp>
#include <protolens/tf/cluster.hpp>
#include <protolens/tf/config.hpp>
#include <protolens/tf/coordination_config.hpp>
#include <protolens/tf/cost_graph.hpp>
#include <protolens/tf/debug.hpp>
#include <protolens/tf/device_filters.hpp>
#include <protolens/tf/full_type.hpp>
#include <protolens/tf/function.hpp>
#include <protolens/tf/graph.hpp>
#include <protolens/tf/graph_debug_info.hpp>
#include <protolens/tf/node_def.hpp>
#include <protolens/tf/op_def.hpp>
#include <protolens/tf/resource_handle.hpp>
#include <protolens/tf/rewriter_config.hpp>
#include <protolens/tf/rpc_options.hpp>
#include <protolens/tf/run_metadata.hpp>
#include <protolens/tf/step_stats.hpp>
#include <protolens/tf/tensor.hpp>
#include <protolens/tf/tensor_description.hpp>
#include <protolens/tf/tensor_shape.hpp>
#include <protolens/tf/tensorflow_server.hpp>
#include <protolens/tf/types.hpp>
#include <protolens/tf/v1_3/rewriter_config.hpp>
#include <protolens/tf/verifier_config.hpp>
#include <protolens/tf/versions.hpp>
