// What carries messages and fields that are not declared: unknown fields, Any and streams.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <fstream>
#include <ios>
#include <istream>
#include <optional>
#include <ranges>
#include <sstream>
#include <stdexcept>
#include <streambuf>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include <protolens/optics.hpp>
#include <protolens/wire.hpp>

#include "message/app.hpp"
#include "support/hex.hpp"

namespace app {
namespace {

using pl::lensOf;
using test::from_hex;
using test::to_hex;

TEST_CASE("unknown fields are a range of tagged values") {
  static_assert(std::ranges::forward_range<pl::UnknownFields>);
  const std::string bytes =
      from_hex("189601 1050 210100000000000080 2a026869 33 0801 3b3c 34 3d0000803f 4344");
  const Endpoint endpoint = pl::decode<Endpoint>(bytes).value();

  std::vector<std::uint32_t> numbers;
  for (const pl::TaggedValue& value : pl::get(lensOf<"unknownFields">, endpoint)) {
    numbers.push_back(value.number());
  }
  CHECK(numbers == std::vector<std::uint32_t>{3, 4, 5, 6, 7, 8});

  using enum pl::WireType;
  const auto values = pl::to_vector(lensOf<"unknownFields"> | pl::each, endpoint);
  const auto is = [&](std::size_t index, pl::WireType type, std::uint64_t bits, const char* hex) {
    const pl::TaggedValue& value = values.at(index);
    return value.wire_type() == type && value.bits() == bits && to_hex(value.payload()) == hex;
  };
  CHECK(is(0, varint, 150, ""));
  CHECK(is(1, fixed64, 0x8000000000000001, ""));
  CHECK(is(2, delimited, 0, "6869"));
  CHECK(is(3, group_start, 0, "08013b3c"));
  CHECK(is(4, fixed32, 0x3f800000, ""));
  CHECK(is(5, group_start, 0, ""));
  CHECK(to_hex(values[3].encoded()) == "3308013b3c34");
  CHECK(pl::count(pl::everywhere<std::uint32_t>, endpoint) == 1);
}

TEST_CASE("a tagged value outlives the message or the bytes that it came from") {
  const std::string text(40, 'x');
  std::string bytes = from_hex("2a28") + text;
  constexpr auto unknown = lensOf<"unknownFields"> | pl::each;
  const auto of_temporary = pl::to_vector(unknown, pl::decode<Endpoint>(bytes).value());
  const auto of_wire = pl::to_vector(unknown, pl::Wire<Endpoint>{bytes}).value();
  bytes.assign(bytes.size(), '?');
  CHECK(of_temporary.at(0).payload() == text);
  CHECK(of_wire.at(0).payload() == text);
}

TEST_CASE("malformed unknown fields throw when they are reached") {
  for (const char* const hex : {"18", "2a05", "33", "34", "00", "ff", "ffffffffff01"}) {
    CAPTURE(hex);
    pl::UnknownFields fields;
    fields.append(from_hex("1801") + from_hex(hex));
    auto next = fields.begin();
    CHECK(next->bits() == 1);
    CHECK_THROWS_AS(++next, std::invalid_argument);
  }
}

TEST_CASE("unknown fields are added and read by type") {
  Endpoint endpoint;
  pl::UnknownFields& fields = endpoint.unknown_fields;
  pl::add_unknown_field<std::int32_t, 100, pl::Encoding::zigzag>(fields, -5);
  const auto read = pl::read_unknown_field<std::int32_t, 100, pl::Encoding::zigzag>(fields);
  CHECK(read.value() == -5);

  pl::add_unknown_field<std::int32_t, 100, pl::Encoding::zigzag>(fields, 0);
  pl::add_unknown_field<Endpoint, 3>(fields, {.port = 80});
  CHECK(to_hex(pl::encode(endpoint)) == "a00609a006001a021050");
  CHECK(pl::read_unknown_field<std::vector<int>, 100>(fields).value() == std::vector{9, 0});
  CHECK(pl::read_unknown_field<Endpoint, 3>(fields).value() == Endpoint{.port = 80});
  CHECK_FALSE(pl::read_unknown_field<Endpoint, 3>({}).value());

  fields.append(from_hex("1a0110"));
  CHECK(pl::read_unknown_field<Endpoint, 3>(fields).error().cause() == pl::Cause::truncated);
}

TEST_CASE("an Any holds a message of any type") {
  const pl::Any any = pl::pack(Endpoint{.port = 80});
  CHECK(any.type_url == "type.googleapis.com/app.Endpoint");
  CHECK(pl::holds<Endpoint>(any));
  CHECK(pl::unpack<Endpoint>(any).value().port == 80);

  CHECK(to_hex(any.value) == "1050");
  CHECK(pl::pack(Endpoint{}, "a/b/").type_url == "a/b/app.Endpoint");
  CHECK(pl::holds<Endpoint>(pl::pack(Endpoint{}, "")));
  for (const char* const url : {"", "app.Endpoint", "x/my.app.Endpoint", "x/app.Endpoint/"}) {
    CHECK(pl::unpack<Endpoint>({.type_url = url}).error().cause() == pl::Cause::wrong_type);
  }
  CHECK(pl::unpack<Endpoint>({.type_url = "x/app.Job"}).error().message() ==
        R"(the Any holds "x/app.Job", not app.Endpoint)");
  CHECK(pl::unpack<Endpoint>({.type_url = "/app.Endpoint", .value = "\x10"}).error().path() ==
        "port");
}

TEST_CASE("a stream holds messages one after another") {
  std::stringstream log;
  pl::write_delimited(log, Endpoint{.port = 80});
  pl::write_delimited(log, Endpoint{.port = 443});

  std::vector<std::uint32_t> ports;
  pl::DelimitedReader reader(log);
  for (Endpoint endpoint; reader.read_into(endpoint).value();) ports.push_back(endpoint.port);

  CHECK(ports == std::vector<std::uint32_t>{80, 443});
  CHECK(log.str() == from_hex("021050 0310bb03"));
}

/// Runs `check` on a reader of the bytes, and on a reader of a stream of them.
void with_each_reader(const std::string& bytes, const auto& check) {
  std::istringstream stream(bytes);
  check(pl::DelimitedReader(bytes));
  check(pl::DelimitedReader(stream));
}

TEST_CASE("a clean end is told from a cut at any byte") {
  const std::vector<Endpoint> written{{.port = 80}, {}, {.host = std::string(200, 'x')}};
  const std::vector<std::size_t> starts{0, 3, 4, 209};
  std::string bytes;
  for (const Endpoint& endpoint : written) pl::write_delimited(bytes, endpoint);
  REQUIRE(bytes.size() == starts.back());

  for (std::size_t size = 0; size <= bytes.size(); ++size) {
    CAPTURE(size);
    with_each_reader(bytes.substr(0, size), [&](auto reader) {
      std::size_t whole = 0;
      for (; whole < written.size() && starts[whole + 1] <= size; ++whole) {
        REQUIRE(reader.template read<Endpoint>().value() == written[whole]);
      }
      for (int again = 0; again < 2; ++again) {
        const auto last = reader.template read<Endpoint>();
        if (size == starts[whole]) {
          REQUIRE_FALSE(last.value());
        } else {
          REQUIRE(last.error().cause() == pl::Cause::truncated);
          REQUIRE(last.error().offset() == starts[whole]);
        }
      }
    });
  }
}

TEST_CASE("a bad length is refused") {
  const auto refused = [](std::string_view hex, pl::Cause cause) {
    with_each_reader(from_hex(hex), [&](auto reader) {
      CHECK(reader.template read<Endpoint>().error().cause() == cause);
    });
  };
  refused("ffffffff07 1050", pl::Cause::truncated);
  refused("8080808008 1050", pl::Cause::too_large);
  refused("8080808080808080808000", pl::Cause::varint_too_long);
}

TEST_CASE("reading goes on after a malformed message") {
  with_each_reader(from_hex("00 030a01ff 021050"), [](auto reader) {
    CHECK(reader.template read<Endpoint>().value() == Endpoint{});
    CHECK(reader.template read<Endpoint>().error().message() ==
          "a string is not valid UTF-8 (at byte 4 of app.Endpoint, in host)");
    CHECK(reader.template read<Endpoint>().value() == Endpoint{.port = 80});
  });
}

/// Notes the most that it is asked for at once.
struct MeteredBuffer : std::stringbuf {
  using std::stringbuf::stringbuf;
  std::streamsize most_asked = 0;

 protected:
  std::streamsize xsgetn(char* out, std::streamsize count) override {
    most_asked = std::max(most_asked, count);
    return std::stringbuf::xsgetn(out, count);
  }
};

TEST_CASE("a length that lies is given no buffer") {
  MeteredBuffer buffer(from_hex("ffffffff07") + std::string(200'000, 'x'));
  std::istream stream(&buffer);
  CHECK(pl::DelimitedReader(stream).read<Endpoint>().error().cause() == pl::Cause::truncated);
  CHECK(buffer.most_asked <= 65'536);
}

TEST_CASE("a stream is read no further than needed, and its failure is no end") {
  const Endpoint large{.host = std::string(200'000, 'x')};
  std::stringstream stream;
  stream.exceptions(std::ios::failbit);
  pl::write_delimited(stream, large) << '!';
  pl::DelimitedReader reader(stream);
  CHECK(reader.read<Endpoint>().value() == large);
  CHECK(stream.get() == '!');
  CHECK_FALSE(reader.read<Endpoint>().value());
  CHECK_FALSE(reader.read<Endpoint>().value());

  std::ifstream missing("no such file");
  CHECK(pl::DelimitedReader(missing).read<Endpoint>().error().cause() == pl::Cause::unreadable);
}

TEST_CASE("a reader takes no temporary that owns its bytes") {
  using Reader = decltype(pl::DelimitedReader(std::string_view()));
  STATIC_CHECK(std::is_constructible_v<Reader, const std::string&>);
  STATIC_CHECK(std::is_constructible_v<Reader, pl::Bytes>);
  STATIC_CHECK_FALSE(std::is_constructible_v<Reader, std::string>);
}

}  // namespace
}  // namespace app
