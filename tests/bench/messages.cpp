#include "messages.hpp"

template struct protolens::Codec<protolens::tf::ConfigProto>;
template struct protolens::Codec<protolens::tf::CostGraphDef>;
template struct protolens::Codec<protolens::tf::GraphDef>;
template struct protolens::Codec<protolens::tf::OpList>;
template struct protolens::Codec<protolens::tf::RunMetadata>;
template struct protolens::Codec<protolens::tf::RunOptions>;
template struct protolens::Codec<protolens::tf::ServerDef>;
template struct protolens::Codec<protolens::tf::TensorProto>;
