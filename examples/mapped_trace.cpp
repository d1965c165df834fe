// Sums up a RunMetadata where it lies in a memory-mapped file. The queries allocate nothing, so a
// trace of a gigabyte takes no more heap than one of a kilobyte.
//
// Traces that are appended to one file are one RunMetadata, which has the steps of them all.

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <fcntl.h>
#include <filesystem>
#include <iostream>
#include <string_view>
#include <system_error>

#include <sys/mman.h>

#include <protolens/optics.hpp>
#include <protolens/tf/run_metadata.hpp>
#include <protolens/wire.hpp>

namespace pl = protolens;
namespace tf = pl::tf;
using pl::lensOf;

namespace {

/// The file stays mapped until the program ends.
std::string_view map_file(const char* path) {
  const std::size_t size = std::filesystem::file_size(path);
  if (size == 0) return {};
  const int file = open(path, O_RDONLY);
  const void* const data =
      file < 0 ? MAP_FAILED : mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
  if (data == MAP_FAILED) throw std::system_error(errno, std::generic_category(), path);
  return {static_cast<const char*>(data), size};
}

void report(std::string_view bytes, std::string_view word) {
  const pl::Wire<tf::RunMetadata> trace{bytes};
  constexpr auto ops = lensOf<"stepStats.devStats[*].nodeStats[*]">;
  const std::int64_t micros = pl::sum(ops | lensOf<"allEndRelMicros">, trace).value();

  const auto longer = [](std::int64_t a, std::int64_t b) { return std::max(a, b); };
  const std::int64_t longest =
      pl::fold(ops | lensOf<"allEndRelMicros">, std::int64_t{0}, longer, trace).value();

  std::size_t matches = 0;
  const auto match = [&](std::string_view name) {
    if (name.find(word) != std::string_view::npos) ++matches;
  };
  pl::for_each(ops | lensOf<"nodeName">, match, trace).value();

  std::cout << pl::count(ops, trace).value() << " ops took " << micros << " us, the slowest "
            << longest << " us. " << matches << " have " << word << " in their name.\n";
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) {
    std::cerr << "usage: mapped_trace RUN_METADATA_FILE WORD\n";
    return 2;
  }
  report(map_file(argv[1]), argv[2]);
} catch (const std::exception& error) {
  std::cerr << "mapped_trace: " << error.what() << '\n';
  return 1;
}
