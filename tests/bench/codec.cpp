// Times the binary codec beside libprotobuf, on the files NAME.Type.pb in the given folders.

#include <algorithm>
#include <chrono>
#include <cmath>
#include <functional>
#include <iomanip>
#include <iostream>
#include <limits>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <google/protobuf/arena.h>
#include <google/protobuf/message.h>

#include <protolens/tf.hpp>
#include <protolens/wire.hpp>

#include "interop/peer.hpp"
#include "interop/samples.hpp"

namespace {

namespace pl = protolens;
namespace tf = pl::tf;
namespace pb = google::protobuf;
using Job = std::function<void()>;

/// The best time of each job in microseconds. The jobs take turns, so noise falls on all alike.
std::vector<double> best_times(const std::vector<Job>& jobs) {
  using Clock = std::chrono::steady_clock;
  using Microseconds = std::chrono::duration<double, std::micro>;
  const auto time = [](const Job& job, int runs) {
    const Clock::time_point start = Clock::now();
    for (int run = 0; run < runs; ++run) job();
    return Microseconds(Clock::now() - start).count() / runs;
  };
  time(jobs.front(), 1);
  const int runs = std::max(2, static_cast<int>(1000 / time(jobs.front(), 3)));
  std::vector<double> best(jobs.size(), std::numeric_limits<double>::infinity());
  for (int round = 0; round < 25; ++round) {
    for (std::size_t index = 0; index < jobs.size(); ++index) {
      best[index] = std::min(best[index], time(jobs[index], runs));
    }
  }
  return best;
}

void expect(bool holds) {
  if (!holds) throw std::runtime_error("protolens and libprotobuf disagree");
}

/// libprotobuf's time over ours, for `decode`, `decode_into` and `encode`.
template <class M>
std::vector<double> speedups(const std::string& bytes) {
  M ours = pl::decode<M>(bytes).value();
  const auto theirs = peer::parse(pl::message_name<M>, bytes);
  expect(peer::serialize_deterministically(*theirs) == pl::encode(ours));

  const std::vector<double> times = best_times({
      [&] { expect(pl::decode<M>(bytes).has_value()); },
      [&] { expect(std::unique_ptr<pb::Message>(theirs->New())->ParseFromString(bytes)); },
      [&] { expect(pl::decode_into(ours, bytes).has_value()); },
      [&] { expect(theirs->ParseFromString(bytes)); },
      [&] {
        pb::Arena arena;
        expect(theirs->New(&arena)->ParseFromString(bytes));
      },
      [&] { expect(!pl::encode(ours).empty()); },
      [&] { expect(!theirs->SerializeAsString().empty()); },
  });
  return {times[1] / times[0], std::min(times[3], times[4]) / times[2], times[6] / times[5]};
}

template <class... Messages>
auto speedups_by_type() {
  return std::map{std::pair{pl::message_name<Messages>, &speedups<Messages>}...};
}

void print_row(const std::string& name, const std::vector<double>& ratios) {
  std::cout << "| " << name << " |" << std::fixed << std::setprecision(2);
  for (const double ratio : ratios) std::cout << ' ' << ratio << " |";
  std::cout << '\n' << std::flush;
}

}  // namespace

int main(int argc, char** argv) try {
  std::cout << "| File | `decode` | `decode_into` | `encode` |\n|---|---|---|---|\n";
  std::vector<double> means(3, 1.0);
  int files = 0;
  const auto by_type =
      speedups_by_type<tf::ConfigProto, tf::CostGraphDef, tf::GraphDef, tf::OpList, tf::RunMetadata,
                       tf::RunOptions, tf::ServerDef, tf::TensorProto>();
  for (const samples::File& file : samples::read({argv + 1, argv + argc})) {
    if (!by_type.contains(file.type)) continue;
    const std::vector<double> ratios = by_type.at(file.type)(file.bytes);
    print_row(file.name, ratios);
    std::ranges::transform(means, ratios, means.begin(), std::multiplies{});
    ++files;
  }
  if (files == 0) throw std::runtime_error("name a folder that holds NAME.Type.pb files");
  for (double& mean : means) mean = std::pow(mean, 1.0 / files);
  print_row("geometric mean", means);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
