// Built with -fno-exceptions -fno-rtti. Bad input is still a value, and a mistake aborts.

#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <string>

#include <protolens/wire.hpp>

namespace pl = protolens;

namespace {

struct Stock {
  std::map<std::string, std::int32_t> counts{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema = pl::message<"test.Stock">(pl::field<"counts", 1>);
};

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): there are none in this build.
  const Stock stock{.counts = {{"nuts", 3}}};
  if (pl::decode<Stock>(pl::encode(stock))->counts != stock.counts) return EXIT_FAILURE;
  if (pl::decode<Stock>("\x0a").error().cause() != pl::Cause::truncated) return EXIT_FAILURE;

  static_cast<void>(std::signal(SIGABRT, [](int /*signal*/) { std::_Exit(EXIT_SUCCESS); }));
  static_cast<void>(pl::encode(Stock{.counts = {{"\xff", 1}}}));
  return EXIT_FAILURE;
}
