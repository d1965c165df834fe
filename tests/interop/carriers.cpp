// Length-delimited streams and Any, from libprotobuf to us and back.

#include <cstdint>
#include <sstream>
#include <string>
#include <vector>

#include <catch2/catch_test_macros.hpp>
#include <google/protobuf/any.pb.h>
#include <google/protobuf/io/zero_copy_stream_impl.h>
#include <google/protobuf/util/delimited_message_util.h>

#include <protolens/arbitrary.hpp>
#include <protolens/tf/tensor_shape.hpp>
#include <protolens/wire/any.hpp>
#include <protolens/wire/delimited.hpp>

#include "peer.hpp"

namespace {

namespace pl = protolens;
namespace protobuf = google::protobuf;
using Shape = pl::tf::TensorShapeProto;

}  // namespace

TEST_CASE("libprotobuf and we read each other's delimited streams") {
  std::vector<Shape> shapes;
  std::stringstream ours;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    pl::write_delimited(ours, shapes.emplace_back(pl::arbitrary<Shape>(seed)));
  }

  std::stringstream theirs;
  protobuf::io::IstreamInputStream input(&ours);
  bool clean_end = false;
  while (true) {
    const auto shape = peer::make(peer::descriptor(pl::message_name<Shape>));
    if (!protobuf::util::ParseDelimitedFromZeroCopyStream(shape.get(), &input, &clean_end)) break;
    REQUIRE(protobuf::util::SerializeDelimitedToOstream(*shape, &theirs));
  }
  CHECK(clean_end);
  CHECK(theirs.str() == ours.str());

  pl::DelimitedReader reader(theirs);
  for (const Shape& shape : shapes) REQUIRE(reader.read<Shape>().value() == shape);
  CHECK_FALSE(reader.read<Shape>().value());
}

TEST_CASE("libprotobuf and we pack the same Any") {
  const Shape shape{.dim = {{.size = -1, .name = "batch"}}};
  protobuf::Any theirs;
  REQUIRE(theirs.PackFrom(*peer::parse(pl::message_name<Shape>, pl::encode(shape))));
  CHECK(pl::encode(pl::pack(shape)) == theirs.SerializeAsString());
  CHECK(pl::unpack<Shape>(pl::decode<pl::Any>(theirs.SerializeAsString()).value()).value() ==
        shape);
}
