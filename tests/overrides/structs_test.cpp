// Run-time paths on structs that have no declaration.

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <random>
#include <set>
#include <span>
#include <sstream>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include <protolens/optics.hpp>
#include <protolens/overrides.hpp>

#include "checks.hpp"
#include "settings.hpp"

namespace {

namespace pl = protolens;
using namespace model;
using namespace std::chrono_literals;
using pl::Cause;
using pl::lensOf;

Settings sample() {
  return {.backends = {{.name = "search"},
                       {.name = "billing", .tls = Tls{.ciphers = {"a", "b"}}},
                       {.name = "search", .connections = 9}},
          .features = {{"beta", true}, {"a.b", false}},
          .source = pl::Case<"file", std::string>{"site.conf"}};
}

Settings after(const std::string& text) { return with(sample(), {text}); }
Texts read(std::string_view path) { return pl::read_path(sample(), path).value(); }

TEST_CASE("the manual's overrides") {
  Settings settings;
  pl::apply_override(settings, "port=443").value();
  const pl::Result<void> done = pl::apply_overrides(
      settings, {"timeout=5s", "backends+={name: search}", "backends[name=search].conections=8"});
  CHECK(done.error().message() ==
        "model::Backend has no field \"conections\"; did you mean \"connections\"? "
        "(in model::Settings, at backends[name=search].conections)");
  CHECK(settings == Settings{.port = 443});

  const std::vector<pl::Change> changes = pl::diff(Settings{}, settings);
  CHECK(changes == std::vector<pl::Change>{{pl::Action::assign, "port", "8080", "443"}});
  CHECK(pl::read_path(settings, "port").value() == std::vector<std::string>{"443"});

  std::ostringstream help;
  for (const pl::SettablePath& row : pl::settable_paths<Settings>()) {
    help << row.path << " (" << row.type << ") " << row.default_value << '\n';
  }
  CHECK(help.str().starts_with("host (string) \"localhost\"\nport (uint16) 8080\n"));
}

TEST_CASE("numbers, bools and enums") {
  CHECK(after(" port = 65535\t").port == 65535);
  CHECK(after("port=0x1F").port == 31);
  CHECK(after("port='+7'").port == 7);
  CHECK(after("retries=-2147483648").retries == INT32_MIN);
  CHECK(after("load=1e-3").load == 1e-3F);
  CHECK(after("load=2.5f").load == 2.5F);
  CHECK(after("load=-Infinity").load == -INFINITY);
  CHECK(std::signbit(after("load=-0").load));
  CHECK(after("features[x]=TRUE").features.at("x"));
  CHECK_FALSE(after("features[beta]=False").features.at("beta"));
  CHECK(after("logLevel=verbose").log_level == Level::verbose);
  CHECK(after("log_level=0").log_level == Level::quiet);
}

TEST_CASE("strings with and without quotes") {
  CHECK(after("host=a b, [c]=#d\\").host == "a b, [c]=#d\\");
  CHECK(after("host=").host.empty());
  CHECK(after("host=null").host == "null");
  CHECK(after(R"(host=" a\"\n\x41\101\u00e9")").host == " a\"\nAA\xC3\xA9");
  CHECK(after(R"(host='\xff')").host == "\xFF");
}

TEST_CASE("durations and types of the user's") {
  CHECK(after("timeout=2min").timeout == 120s);
  CHECK(after("timeout=3000us").timeout == 3ms);
  CHECK(after("window=640x480").window == Size{640, 480});
}

TEST_CASE("lists, maps and structs as values") {
  const auto ciphers = [](const std::string& text) {
    return after("backends[1].tls.ciphers" + text).backends[1].tls->ciphers;
  };
  CHECK(ciphers("=[x, \"y, z\",]") == Texts{"x", "y, z"});
  CHECK(ciphers("=/job:a,/job:b") == Texts{"/job:a", "/job:b"});
  CHECK(ciphers("=[]").empty());
  CHECK(ciphers("+=c") == Texts{"a", "b", "c"});
  CHECK(ciphers(" += [c, d]") == Texts{"a", "b", "c", "d"});
  CHECK(ciphers("[1]^=c,d") == Texts{"a", "c", "d", "b"});
  CHECK(ciphers("[2]^=c") == Texts{"a", "b", "c"});

  CHECK(after("features={x: true, 'y z'=0}").features ==
        std::map<std::string, bool>{{"x", true}, {"y z", false}});
  CHECK(after("backends={name: a tls {verifyPeers: false}}").backends ==
        std::vector<Backend>{{.name = "a", .tls = Tls{.verify_peers = false}}});
  CHECK(after("range=3,4").range == std::array{3, 4});
  CHECK(with(sample(), {"tags=b", "tags+=a,b"}).tags == std::set<std::string>{"a", "b"});
  CHECK(after("grid=[[1, null], []]").grid == decltype(Settings::grid){{1, std::nullopt}, {}});
}

template <pl::FixedString Path, class Value>
void check_set(const std::string& text, const Value& value) {
  CAPTURE(Path.view());
  CHECK(after(std::string(Path.view()) + "=" + text) == pl::set(lensOf<Path>, value, sample()));
}

template <pl::FixedString Path>
void check_clear() {
  CAPTURE(Path.view());
  CHECK(after(std::string(Path.view()) + "-") == pl::clear(lensOf<Path>, sample()));
}

TEST_CASE("a path means what it does at compile time") {
  check_set<"backends[*].tls.certificate">("x", "x");
  check_set<"backends[*].tls.ciphers[1]">("x", "x");
  check_set<"backends[tls.verifyPeers=true].connections">("1", 1);
  check_set<"remote.tls.ciphers[*]">("x", "x");
  check_set<"remote.name">("x", "x");
  check_set<"backends[*].maybe'tls">("null", std::nullopt);
  check_clear<"port">();
  check_clear<"backends[name=search]">();
  check_clear<"backends[*].tls.verify_peers">();
  check_clear<"features[\"a.b\"]">();
  check_clear<"remote">();
  check_clear<"maybe'source">();
}

TEST_CASE("clearing") {
  CHECK(after("retries-").retries == std::nullopt);
  CHECK(after("features[*]-").features.empty());
  CHECK(after("features[absent]-") == sample());
  CHECK(after("file -").source.index() == 0);
  CHECK(after("backends[0]-").backends.front().name == "billing");
  CHECK(with(sample(), {"range=3,4", "range[0]-"}).range == std::array{0, 4});
}

TEST_CASE("a refused override names its path and changes nothing") {
  const struct {
    const char* text;
    Cause cause;
    const char* path;
  } cases[] = {
      {"port=65536", Cause::out_of_range, "port"},
      {"port=-1", Cause::out_of_range, "port"},
      {"port=99999999999999999999", Cause::out_of_range, "port"},
      {"load=1e39", Cause::out_of_range, "load"},
      {"load=1e999", Cause::out_of_range, "load"},
      {"log_level=256", Cause::out_of_range, "log_level"},
      {"backends[3].name=x", Cause::out_of_range, "backends[3].name"},
      {"backends[4]^={}", Cause::out_of_range, "backends[4]"},
      {"remote.tls.ciphers[0]=x", Cause::out_of_range, "remote.tls.ciphers[0]"},
      {"remote.tls.ciphers[0]-", Cause::out_of_range, "remote.tls.ciphers[0]"},
      {"backends[name=none].name=x", Cause::no_match, "backends[name=none].name"},
      {"backends[name=none]-", Cause::no_match, "backends[name=none]"},
      {"port=1.0", Cause::wrong_value, "port"},
      {"port=010", Cause::wrong_value, "port"},
      {"load=nan(0x1)", Cause::wrong_value, "load"},
      {"features[new]=yes", Cause::wrong_value, "features[new]"},
      {"timeout=5", Cause::wrong_value, "timeout"},
      {"timeout=1500us", Cause::wrong_value, "timeout"},
      {"timeout=999999999999999d", Cause::wrong_value, "timeout"},
      {"window=wide", Cause::wrong_value, "window"},
      {"range=[1]", Cause::wrong_value, "range"},
      {"range=[1, 2, 3]", Cause::wrong_value, "range"},
      {"tags[*]=x", Cause::wrong_value, "tags[*]"},
      {"backends[-1].name=x", Cause::wrong_value, "backends[-1].name"},
      {"backends=[{}, {tls: {verify_peers: 2}}]", Cause::wrong_value,
       "backends[1].tls.verify_peers"},
      {"log_level=verbos", Cause::unknown_enumerator, "log_level"},
      {"backends.name=x", Cause::unknown_field, "backends.name"},
      {"grid[*][*].x=1", Cause::unknown_field, "grid[*][*].x"},
      {"port", Cause::syntax, "port"},
      {"port=", Cause::syntax, "port"},
      {"port-1", Cause::syntax, "port"},
      {"port+=1", Cause::syntax, "port"},
      {"port^=1", Cause::syntax, "port"},
      {"port[0]=1", Cause::syntax, "port[0]"},
      {"maybe'port=1", Cause::syntax, "maybe'port"},
      {"backends[0.name=x", Cause::syntax, "backends"},
      {"backends[tls=x].name=x", Cause::syntax, "backends[tls=x].name"},
      {"host=\"open", Cause::syntax, "host"},
      {"host=\"a\" b", Cause::syntax, "host"},
      {"tags=a b", Cause::syntax, "tags"},
      {"grid+=[1, 2]", Cause::syntax, "grid"},
      {"=1", Cause::syntax, ""},
      {"", Cause::syntax, ""},
  };
  for (const auto& [text, cause, path] : cases) {
    CAPTURE(text);
    Settings settings = sample();
    const pl::Error error = pl::apply_override(settings, text).error();
    CHECK(error.cause() == cause);
    CHECK(error.path() == path);
    CHECK(settings == sample());
  }
  CHECK(error_of(sample(), "log_level=verbos").reason().ends_with("did you mean \"verbose\"?"));
  CHECK(error_of(sample(), "port=65536").reason() ==
        "\"65536\" does not fit in uint16, 0 to 65535");
  CHECK(error_of(sample(), "backends[\"\n\"]=\n1\n2").message().find('\n') == std::string::npos);
}

TEST_CASE("an override may be text that it replaces") {
  Settings settings{.host = "host=" + std::string(100, 'x')};
  pl::apply_override(settings, settings.host).value();
  CHECK(settings.host == std::string(100, 'x'));
}

TEST_CASE("a file of overrides") {
  Settings settings;
  pl::apply_override_lines(settings,
                           "\xEF\xBB\xBF# Production\r\n\r\n  port = 443  # TLS\r\n"
                           "host=a#b\n'file=\"it'\\''s # \\\"\"' # pasted\rtags=\"x #y\"")
      .value();
  CHECK(settings == Settings{.host = "a#b",
                             .port = 443,
                             .tags = {"x #y"},
                             .source = pl::Case<"file", std::string>{"it's # \""}});
  CHECK(pl::apply_override_lines(settings, "port=1\r\n\r\nport=x\r\n").error().line() == 3);
  CHECK(settings.port == 443);
}

TEST_CASE("reading") {
  CHECK(read("backends[name=search].connections") == Texts{"4", "9"});
  CHECK(read("backends[*].tls.verify_peers") == Texts{"true", "true", "true"});
  CHECK(read("backends[0]") == Texts{"{name: \"search\", connections: 4, tls: null}"});
  CHECK(read("backends[0].maybe'tls") == Texts{"null"});
  CHECK(read("features") == Texts{"{\"a.b\": false, \"beta\": true}"});
  CHECK(read("maybe'source") == Texts{"{file: \"site.conf\"}"});
  CHECK(read("timeout") == Texts{"30000ms"});
  CHECK(read("features[absent]").empty());
  CHECK(read("remote.name").empty());
  CHECK(read("backends[7]").empty());
  CHECK(pl::read_path(Settings{}, "backends[*].nme").error().cause() == Cause::unknown_field);
  CHECK(pl::read_path(Settings{}, "port=1").error().cause() == Cause::syntax);
}

TEST_CASE("each listed path takes its own default") {
  Texts paths;
  for (const pl::SettablePath& row : pl::settable_paths<Settings>()) {
    paths.push_back(row.path);
    const std::string value = row.default_value.empty() ? "{}" : row.default_value;
    CHECK_NOTHROW(after(row.path + "=" + value));
    if (row.path == "log_level") CHECK(row.enumerators.size() == 3);
  }
  CHECK(paths.size() == 26);
  CHECK(std::ranges::count(paths, "backends[*].tls.verify_peers") == 1);
  CHECK(std::ranges::count(paths, "remote.name") == 1);
  CHECK(pl::settable_paths(Settings{.host = "here"}).front().default_value == "\"here\"");
}

TEST_CASE("diffs say what changed and no more") {
  for (const Texts& overrides : std::vector<Texts>{
           {},
           {"port=1", "timeout=2ms", "window=3x4", "retries-"},
           {"backends[0].tls.certificate=\"x\""},
           {"backends[1].tls-"},
           {"backends[1].tls.ciphers[1]=\"x\""},
           {"backends[1].tls.ciphers+=[\"c\"]"},
           {"backends[1]-"},
           {"backends[1]^={name: \"new\", connections: 4, tls: null}"},
           {"backends[0]-", "backends[1]^={name: \"new\", connections: 4, tls: null}"},
           {"backends=[]"},
           {"features[\"a.b\"]-", "features[\"*\"]=false"},
           {"file-", "remote.connections=0"},
           {"grid+=[[null, 1]]"},
       }) {
    CHECK(diff_texts(sample(), with(sample(), overrides)) == overrides);
  }
  const pl::Change change = pl::diff(sample(), after("features[beta]-")).at(0);
  CHECK(change == pl::Change{pl::Action::erase, "features[beta]", "true", std::nullopt});
}

TEST_CASE("a change as a word for the shell") {
  const auto word = [](const std::string& text) {
    return pl::to_shell_word(pl::diff(sample(), after(text)).at(0));
  };
  CHECK(word("load=-1.5") == "load=-1.5");
  CHECK(word("features[x]=1") == "'features[x]=true'");
  CHECK(word("host=it's $(x)") == R"sh('host="it'\''s $(x)"')sh");
  CHECK(after(word("host=it's $(x)")).host == "it's $(x)");
}

/// Overrides of every action on every shape of member. Some fail, depending on those before them.
Texts random_overrides(std::mt19937& random) {
  static const Texts pool{"backends+={name: a}",
                          "backends+={name: b, tls: {}}, {}",
                          "backends[1]^={name: c}",
                          "backends[0]-",
                          "backends[name=a]-",
                          "backends[*].tls.ciphers+=x",
                          "backends[2].tls-",
                          "backends[*].tls.ciphers[0]-",
                          "backends[1].name=a",
                          "backends-",
                          "features[*]-",
                          "features[x]=1",
                          "features['\\xff]']=0",
                          "features[x]-",
                          "file=f",
                          "remote.tls={}",
                          "remote.tls.ciphers[*]=y",
                          "source-",
                          "retries-",
                          "retries=0",
                          "grid+=[[], [1, null]]",
                          "grid[*][0]=null",
                          "grid[*][*]=2",
                          "grid[0][0]^=3",
                          "grid[1]-",
                          "tags+=t",
                          "tags=[]",
                          "range[1]=5"};
  Texts chosen(random() % 8);
  for (std::string& text : chosen) text = pool[random() % pool.size()];
  return chosen;
}

TEST_CASE("a list is all or nothing, and a diff leads from any value to any other") {
  std::mt19937 random(6);  // NOLINT(bugprone-random-generator-seed): it must repeat.
  Settings current;
  for (int round = 0; round < 1000; ++round) {
    Texts overrides = random_overrides(random);
    CAPTURE(round, overrides);
    const Settings before = current;
    Settings stepwise = before;
    const bool all_apply = std::ranges::all_of(overrides, [&](const std::string& text) {
      return pl::apply_override(stepwise, text).has_value();
    });
    REQUIRE(pl::apply_overrides(current, overrides).has_value() == all_apply);
    REQUIRE(current == (all_apply ? stepwise : before));

    Settings patched = before;
    pl::apply_overrides(patched, pl::diff(before, stepwise)).value();
    REQUIRE(patched == stepwise);
    overrides.emplace_back("port=x");
    REQUIRE_FALSE(pl::apply_overrides(patched, overrides));
    REQUIRE(patched == stepwise);
  }
}

struct Awkward {
  const int version = 1;
  std::filesystem::path log{};
  std::unique_ptr<Tls> tls{};
  std::function<void()> on_exit{};
  std::pair<int, int> span{};
  std::pair<int, std::function<void()>> handler{};
};

TEST_CASE("members with no text form do not get in the way") {
  Awkward awkward;
  const std::array<const char*, 2> argv{"log=/var/log/a b", "tls.certificate=x"};
  pl::apply_overrides(awkward, argv).value();
  CHECK(awkward.log == "/var/log/a b");
  CHECK(awkward.tls->certificate == "x");
  CHECK(pl::apply_override(awkward, "version=2").error().reason() == "this int32 is read-only");
  CHECK_FALSE(pl::apply_override(awkward, "on_exit-"));
  CHECK(pl::settable_paths<Awkward>().size() == 5);
  CHECK(diff_texts(Awkward{}, Awkward{.span = {1, 2}}) == Texts{"span=<opaque>"});
}

struct Bags {
  std::set<double> set{};
  std::multiset<int> multiset{};
  std::unordered_set<int> hashed{};
  std::list<double> list{};
  std::map<double, int> map{};

  bool operator==(const Bags&) const = default;
};

TEST_CASE("additions to sets and lists are made in place, and can be taken back") {
  const Bags before{.set = {1}, .multiset = {1}, .hashed = {1}, .list = {1}};
  Texts additions{"set+=2,1", "multiset+=2,1", "hashed+=2,1", "list+=2,1"};
  Bags bags = before;
  const double* const first = &bags.list.front();
  pl::apply_overrides(bags, additions).value();
  CHECK(bags == Bags{.set = {1, 2}, .multiset = {1, 1, 2}, .hashed = {1, 2}, .list = {1, 2, 1}});
  CHECK(&bags.list.front() == first);

  bags = before;
  additions.emplace_back("set+=x");
  CHECK_FALSE(pl::apply_overrides(bags, additions));
  CHECK(bags == before);
}

TEST_CASE("a NaN is no key, and a list keeps the bits of its floats") {
  for (const char* text : {"map[nan]=7", "map[nan]-", "map={nan: 7}", "set+=nan", "set=1,nan"}) {
    CHECK(error_of(Bags{.map = {{1, 10}}}, text).reason() == R"("nan" cannot be a key)");
  }
  const Bags with_nan = with(Bags{}, {"list+=nan"});
  CHECK(diff_texts(with_nan, with_nan).empty());
  CHECK(diff_texts(Bags{.list = {0.0}}, Bags{.list = {-0.0}}) == Texts{"list=[-0]"});
}

// NOLINTBEGIN(cppcoreguidelines-use-enum-class, performance-enum-size): as C declares them.
enum Level { low, middle, high };
enum Tilt { left = -1, flat = 0, right = 1 };
// NOLINTEND(cppcoreguidelines-use-enum-class, performance-enum-size)

struct Dials {
  Level level = low;
  Tilt tilt = right;
  std::chrono::duration<double> delay{};
  std::map<std::chrono::duration<double>, int> steps{};
  std::set<int, bool (*)(int, int)> ranks{[](int a, int b) { return a > b; }};
};

TEST_CASE("an enum with no fixed type takes the numbers that its bits can hold") {
  const Dials dials = with(Dials{}, {"level=3", "tilt=-2"});
  CHECK(static_cast<int>(dials.level) == 3);
  CHECK(static_cast<int>(dials.tilt) == -2);
  for (const char* text : {"level=4", "level=-1", "tilt=2", "tilt=-3"}) {
    CHECK(error_of(Dials{}, text).cause() == Cause::out_of_range);
  }
}

TEST_CASE("a duration that is NaN reads back, though its text ends as nanoseconds do") {
  CHECK(std::isnan(with(Dials{}, {"delay=nans"}).delay.count()));
  CHECK(error_of(Dials{}, "steps[nans]=1").reason() == R"("nans" cannot be a key)");
}

TEST_CASE("a set whose order has state is opaque") {
  CHECK(error_of(Dials{}, "ranks=1,2").reason().find("has no text form") != std::string::npos);
}

TEST_CASE("an error in a new element names no other element") {
  CHECK(error_of(sample(), "backends+={connections: x}").path() == "backends.connections");
  CHECK(error_of(sample(), "backends[1]^={connections: x}").path() == "backends[1].connections");
}

TEST_CASE("a file of overrides in UTF-16 is refused as that") {
  Settings settings;
  CHECK(pl::apply_override_lines(settings, "\xFF\xFEp").error().reason() ==
        "the text is UTF-16: save it as UTF-8");
}

}  // namespace
