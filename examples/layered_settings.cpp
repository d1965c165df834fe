// Settings in layers, on plain structs: each layer is an edit, and a profile is a chain of them.

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <exception>
#include <iostream>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <protolens/optics.hpp>

namespace pl = protolens;
using pl::lensOf;
using namespace std::chrono_literals;

namespace app {

struct Tls {
  std::string certificate;
  bool verify_peers = true;
};

struct Server {
  std::string host = "localhost";
  std::uint16_t port = 8080;
  std::chrono::milliseconds timeout = 30s;
  std::optional<Tls> tls;
};

struct Backend {
  std::string name;
  int connections = 4;
  std::chrono::milliseconds timeout = 10s;
};

struct Settings {
  Server server;
  std::vector<Backend> backends;
  std::map<std::string, bool> features;
};

}  // namespace app

namespace {

void print(const std::string& profile, const app::Settings& settings) {
  std::cout << profile << ": " << (pl::has(lensOf<"server.tls">, settings) ? "https" : "http")
            << " on port " << pl::get(lensOf<"server.port">, settings) << ", "
            << pl::sum(lensOf<"backends[*].connections">, settings) << " connections, timeout "
            << pl::get(lensOf<"server.timeout">, settings).count() << " ms\n";
}

}  // namespace

int main() try {
  const auto base = pl::append(lensOf<"backends">, app::Backend{.name = "search"}) |
                    pl::append(lensOf<"backends">, app::Backend{.name = "billing"}) |
                    pl::set(lensOf<"features[new_checkout]">, false);

  const auto production = pl::set(lensOf<"server.port">, 443) |
                          pl::set(lensOf<"server.tls.certificate">, "site.pem") |
                          pl::set(lensOf<"backends[name=search].connections">, 64);

  // Every timeout, wherever the structs keep one now or later.
  const auto under_load =
      pl::over(pl::everywhere<std::chrono::milliseconds>,
               [](std::chrono::milliseconds limit) { return std::min(limit, 2000ms); });

  const app::Settings development = app::Settings{} | base;
  print("development", development);
  print("production", development | production);
  print("production under load", development | production | under_load);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
