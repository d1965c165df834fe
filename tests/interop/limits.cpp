// The nesting limit is libprotobuf's, to the level.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <google/protobuf/unknown_field_set.h>

#include "catalog.hpp"
#include "peer.hpp"

namespace {

/// A way down from a message of `type`: field numbers, to be repeated as often as needed.
struct Descent {
  std::string_view type;
  std::vector<int> cycle;
};

std::string serialize(const peer::pb::UnknownFieldSet& fields) {
  std::string bytes;
  REQUIRE(fields.SerializeToString(&bytes));
  return bytes;
}

/// `levels` deep, of which the innermost `groups` are unknown groups.
std::string nested(const Descent& descent, std::size_t levels, std::size_t groups) {
  constexpr int unused_number = 99;
  peer::pb::UnknownFieldSet outermost;
  peer::pb::UnknownFieldSet* group = &outermost;
  for (std::size_t level = 0; level < groups; ++level) group = group->AddGroup(unused_number);

  std::string bytes = serialize(outermost);
  for (std::size_t level = levels - groups; level > 0; --level) {
    peer::pb::UnknownFieldSet parent;
    parent.AddLengthDelimited(descent.cycle[(level - 1) % descent.cycle.size()], bytes);
    bytes = serialize(parent);
  }
  return bytes;
}

}  // namespace

TEST_CASE("messages, map entries and groups nest 100 deep and no deeper, as in libprotobuf") {
  // Each of the last three has a different step of the cycle at the limit.
  const Descent descent = GENERATE(Descent{"tensorflow.FullTypeDef", {2}},
                                   Descent{"tensorflow.NameAttrList", {2, 2, 10}},
                                   Descent{"tensorflow.AttrValue", {10, 2, 2}},
                                   Descent{"tensorflow.NameAttrList.AttrEntry", {2, 10, 2}});
  const std::size_t groups = GENERATE(0U, 1U, 2U, 3U, 50U, 99U, 100U);
  const std::size_t levels = GENERATE(100U, 101U);
  CAPTURE(descent.type, levels, groups);

  const std::string bytes = nested(descent, levels, groups);
  const bool within_limit = levels == 100;
  CHECK((peer::try_parse(descent.type, bytes) != nullptr) == within_limit);
  CHECK(catalog::types().messages.at(descent.type).recode(bytes).has_value() == within_limit);
}
