#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <protolens/optics.hpp>

// Plain structs with every shape of member, for the optics tests.

namespace pl = protolens;

namespace model {

enum class Role { guest = 0, member = 1, admin = 7 };

struct Limits {
  std::int16_t max_users = 10;
  float share{};
  std::vector<int> ports{};
  std::optional<int> quota{};
  bool operator==(const Limits&) const = default;
};

struct User {
  std::string name{};
  int age{};
  Role role{};
  std::vector<std::string> tags{};
  bool operator==(const User&) const = default;
};

struct Site {
  std::string host_name{};
  bool open{};
  Limits base{};
  std::optional<Limits> burst{};
  std::vector<User> users{};
  std::vector<bool> flags{};
  std::map<std::string, int> counts{};
  std::map<int, Limits> zones{};
  std::variant<std::monostate, pl::Case<"path", std::string>, pl::Case<"url", std::string>,
               pl::Case<"inline_limits", Limits>>
      source{};
  bool operator==(const Site&) const = default;
};

struct Tree {
  int value{};
  std::vector<Tree> children{};
  bool operator==(const Tree&) const = default;
};

inline Site busy_site() {
  return {.host_name = "example.org",
          .users = {{"ada", 36, Role::admin, {"a", "b"}},
                    {"bob", 20, Role::guest, {}},
                    {"cy", 36, Role::member, {"b"}}},
          .flags = {true, false, true},
          .counts = {{"hits", 5}, {"a.b", 2}},
          .source = pl::Case<"path", std::string>{"/srv"}};
}

}  // namespace model

using model::Limits;
using model::Role;
using model::Site;
using model::User;
using pl::lensOf;
using Ints = std::vector<int>;
using Strings = std::vector<std::string>;
using Counts = std::map<std::string, int>;
