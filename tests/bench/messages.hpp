#pragma once

#include <string>
#include <utility>

#include <protolens/tf/config.hpp>
#include <protolens/tf/cost_graph.hpp>
#include <protolens/tf/graph.hpp>
#include <protolens/tf/op_def.hpp>
#include <protolens/tf/run_metadata.hpp>
#include <protolens/tf/tensor.hpp>
#include <protolens/tf/tensorflow_server.hpp>
#include <protolens/wire.hpp>

#include "harness.hpp"

// The types of the inputs. Their codecs are compiled once, in messages.cpp.

extern template struct protolens::Codec<protolens::tf::ConfigProto>;
extern template struct protolens::Codec<protolens::tf::CostGraphDef>;
extern template struct protolens::Codec<protolens::tf::GraphDef>;
extern template struct protolens::Codec<protolens::tf::OpList>;
extern template struct protolens::Codec<protolens::tf::RunMetadata>;
extern template struct protolens::Codec<protolens::tf::RunOptions>;
extern template struct protolens::Codec<protolens::tf::ServerDef>;
extern template struct protolens::Codec<protolens::tf::TensorProto>;

namespace bench {

/// Calls `visit<M>()` with the type of `file`, if that is one of these.
template <class Visit>
void with_type_of(const samples::File& file, Visit visit) {
  using namespace protolens::tf;
  const auto among = [&]<class... M> {
    ((file.type == protolens::message_name<M> ? visit.template operator()<M>() : void()), ...);
  };
  among.template operator()<ConfigProto, CostGraphDef, GraphDef, OpList, RunMetadata, RunOptions,
                            ServerDef, TensorProto>();
}

/// Calls `visit<M>(file, cell)` for each input of such a type that the filter wants, with its cell
/// in that column of the main tables.
template <class Visit>
void for_each_input(const Inputs& inputs, const std::string& column, Visit visit) {
  for (const auto& [table, files] :
       {std::pair{"Files", &inputs.given}, std::pair{"Ten times the size", &inputs.tenfold},
        std::pair{"Extremes", &inputs.extreme}}) {
    for (const samples::File& file : *files) {
      const Cell cell{.table = table, .row = label(file), .column = column};
      if (!is_wanted(cell)) continue;
      with_type_of(file, [&]<class M> { visit.template operator()<M>(file, cell); });
    }
  }
}

}  // namespace bench
