#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <protolens/descriptor.hpp>

#include "descriptor/shop.hpp"
#include "support/hex.hpp"

namespace shop {
namespace {

using Catch::Matchers::ContainsSubstring;
using test::from_hex;
using test::to_hex;

// What protoc 31.1 makes of shop.proto, less each field's `json_name`, which readers work out.
const std::string item_hex =
    "0a044974656d12120a0573746f636b18022001280d4801880101122e0a0b73697a65735f62795f696418012003280b"
    "32192e73686f702e4974656d2e53697a657342794964456e74727912100a06616d6f756e741807200128014800121a"
    "0a047469657218032001280e320a2e73686f702e54696572480012230a05657874726118052001280b32142e676f6f"
    "676c652e70726f746f6275662e416e79120d0a05636c61737318062003280c1a190a0453697a6512110a0565646765"
    "73180120032811420210001a410a0e53697a657342794964456e747279120b0a036b6579180120012806121e0a0576"
    "616c756518022001280b320f2e73686f702e4974656d2e53697a653a02380142070a05707269636542080a065f7374"
    "6f636b4a04080410055206636f6c6f7572";
const std::string file_hex =
    "0a0a73686f702e70726f746f120473686f701a19676f6f676c652f70726f746f6275662f616e792e70726f746f22ab"
    "02" +
    item_hex +
    "2a3d0a045469657212080a0446524545100012110a045041494410ffffffffffffffffff0112140a075052454d4955"
    "4d10ffffffffffffffffff011a021001620670726f746f33";

TEST_CASE("descriptors are protoc's") {
  const std::string message_bytes = pl::packed_message_descriptor<Item>();
  const std::string file_bytes = pl::packed_file_descriptor<Item>();
  CHECK(to_hex(message_bytes) == item_hex);
  CHECK(to_hex(file_bytes) == file_hex);
}

TEST_CASE("an enum and a nested message find their file") {
  CHECK(to_hex(pl::packed_file_descriptor<Tier>()) == file_hex);
  CHECK(to_hex(pl::packed_file_descriptor<Size>()) == file_hex);
}

TEST_CASE("a set has each file after its imports") {
  const std::string any = pl::packed_file_descriptor<pl::Any>();
  const std::string expected =
      std::string("\x0a") + static_cast<char>(any.size()) + any + from_hex("0aa203" + file_hex);
  CHECK(to_hex(pl::packed_file_descriptor_set<Item>()) == to_hex(expected));
}

template <pl::FixedString Name, pl::Syntax Of = pl::Syntax::proto3>
struct Empty {
  static constexpr auto proto_schema = pl::message<Name, Of, pl::Unknown::drop>();
};

template <pl::FixedString Name, class T>
struct Holder {
  pl::Box<T> held{};

  static constexpr auto proto_schema = pl::message<Name, pl::Unknown::drop>(field<"held", 1>);
};

enum class NoZero : std::int32_t { UNLISTED = 0, ONE = 1 };
constexpr auto proto_enum(NoZero) { return pl::enumeration<"zero.NoZero", NoZero::ONE>; }

struct OldMap {
  std::map<std::int32_t, NoZero> values{};

  static constexpr auto proto_schema =
      pl::message<"zero.OldMap", pl::Unknown::drop, pl::Syntax::proto2>(field<"values", 1>);
};

struct Egg;
using Hen = Holder<"cycle.Hen", Egg>;
struct Egg {
  pl::Box<Hen> hen{};

  static constexpr auto proto_schema = pl::message<"cycle.Egg", pl::Unknown::drop>(field<"hen", 1>);
};

using Mixed = Holder<"mix.New", Empty<"mix.New.Old", pl::Syntax::proto2>>;
using Twice = Holder<"twice.Name", Empty<"twice.Name">>;

constexpr auto proto_file(pl::FileOf<Hen> file) { return file.named("hen.proto"); }
constexpr auto proto_file(pl::FileOf<Egg> file) { return file.named("egg.proto"); }
constexpr auto proto_file(pl::FileOf<Empty<"a.A">, Empty<"b.B">> file) {
  return file.named("ab.proto");
}
constexpr auto proto_file(pl::FileOf<NoZero, Empty<"zero.Other">> file) {
  return file.named("zero.proto");
}

TEST_CASE("what no .proto file could declare is refused") {
  CHECK_THROWS_AS(pl::packed_message_descriptor<Mixed>(), std::invalid_argument);
  CHECK_THROWS_WITH(pl::packed_message_descriptor<Mixed>(), ContainsSubstring("cannot mix"));
  CHECK_THROWS_WITH(pl::packed_message_descriptor<Twice>(), ContainsSubstring("two types"));
  CHECK_THROWS_WITH(pl::packed_file_descriptor<Hen>(), ContainsSubstring("cycle"));
  CHECK_THROWS_WITH(pl::packed_file_descriptor<Empty<"a.A">>(), ContainsSubstring("'a' and 'b'"));
  CHECK_THROWS_WITH(pl::packed_file_descriptor<Empty<"a.A.Stray">>(),
                    ContainsSubstring("must list it"));
  CHECK_THROWS_WITH(pl::packed_file_descriptor<NoZero>(), ContainsSubstring("numbered 0"));
  CHECK_THROWS_WITH(pl::packed_message_descriptor<OldMap>(), ContainsSubstring("in a map"));
  STATIC_CHECK_FALSE(pl::HasProtoFile<Empty<"a.AB">>);
}

}  // namespace
}  // namespace shop
