// Takes the device placements out of a frozen graph, so that it loads on any machine. Its weights,
// and the fields that a later TensorFlow added, are copied without being looked at.

#include <exception>
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>

#include <protolens/optics.hpp>
#include <protolens/tf/graph.hpp>
#include <protolens/wire.hpp>

namespace pl = protolens;
namespace tf = pl::tf;
using pl::lensOf;

namespace {

int fail(const std::string& reason) {
  std::cerr << "clear_devices: " << reason << '\n';
  return 1;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) return fail("name a file that holds a binary GraphDef, and a new file to write");
  const std::string from = argv[1];
  const std::string to = argv[2];
  std::ifstream input(from, std::ios::binary);
  if (!input) return fail("cannot open " + from);
  const std::string bytes(std::istreambuf_iterator<char>(input), {});

  const auto unplace = pl::clear(lensOf<"node[*].device">) |
                       pl::clear(lensOf<"library.function[*].nodeDef[*].device">);
  const pl::Result<pl::Encoded<tf::GraphDef>> portable = pl::Wire<tf::GraphDef>{bytes} | unplace;
  if (!portable) return fail(from + ": " + portable.error().message());

  if (std::ifstream(to)) return fail(to + " exists already");
  std::ofstream output(to, std::ios::binary);
  if (!(output << portable->bytes() << std::flush)) return fail("cannot write " + to);
} catch (const std::exception& error) {
  return fail(error.what());
}
