#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <sstream>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <protolens/optics/case.hpp>
#include <protolens/overrides.hpp>

namespace model {

namespace pl = protolens;

enum class Level : std::uint8_t { quiet, normal, verbose };

struct Size {
  int width = 0;
  int height = 0;

  bool operator==(const Size&) const = default;
};

struct Tls {
  std::string certificate{};
  bool verify_peers = true;
  std::vector<std::string> ciphers{};

  bool operator==(const Tls&) const = default;
};

struct Backend {
  std::string name{};
  int connections = 4;
  std::optional<Tls> tls{};

  bool operator==(const Backend&) const = default;
};

/// A plain struct, with no declaration.
struct Settings {
  std::string host = "localhost";
  std::uint16_t port = 8080;
  std::chrono::milliseconds timeout{30000};
  Level log_level = Level::normal;
  float load = 0.5F;
  Size window{};
  std::optional<int> retries = 3;
  std::vector<Backend> backends{};
  std::map<std::string, bool> features{};
  std::set<std::string> tags{};
  std::array<int, 2> range{};
  std::vector<std::vector<std::optional<int>>> grid{};
  std::variant<std::monostate, pl::Case<"file", std::string>, pl::Case<"remote", Backend>> source{};

  bool operator==(const Settings&) const = default;
};

}  // namespace model

template <>
struct protolens::ValueText<model::Size> {
  static constexpr std::string_view name = "WIDTHxHEIGHT";

  static std::optional<model::Size> parse(std::string_view text) {
    model::Size size;
    char times = 0;
    std::istringstream in{std::string(text)};
    in >> size.width >> times >> size.height;
    return in && in.eof() && times == 'x' ? std::optional(size) : std::nullopt;
  }

  static std::string print(const model::Size& size) {
    return std::to_string(size.width) + 'x' + std::to_string(size.height);
  }
};
