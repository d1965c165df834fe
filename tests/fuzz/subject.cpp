#include <optional>
#include <string>
#include <string_view>

#include <protolens/text.hpp>
#include <protolens/wire.hpp>
#include <protolens/wire/any.hpp>

#include "fuzz/sides.hpp"
#include "wire/messages.hpp"

namespace subject {
namespace {

namespace pl = protolens;
using pl::field;

struct Root {
  std::optional<test::Tree> tree{};
  std::optional<test::Scalars> scalars{};
  std::optional<test::Lists> lists{};
  std::optional<test::Maps> maps{};
  std::optional<pl::Any> any{};
  std::optional<float> ratio{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema = pl::message<"test.Root", pl::reserved_names<"old">>(
      field<"tree", 1>, field<"scalars", 2>, field<"lists", 3>, field<"maps", 4>, field<"any", 5>,
      field<"ratio", 6>);
};

}  // namespace

pl::Result<std::string> recode(std::string_view bytes) {
  static Root reused;  // What earlier inputs left in it must make no difference.
  const pl::Result<void> done = pl::decode_into(reused, bytes);
  if (!done) return done.error();
  std::string written = pl::encode(pl::decode<Root>(bytes).value());
  require(written == pl::encode(reused), "decode_into gives what decode gives");
  return written;
}

pl::Result<std::string> text_to_bytes(std::string_view text) {
  const auto read = pl::from_text<Root>(text, {.any_types = pl::any_types<test::Point, Root>});
  if (!read) return read.error();
  return pl::encode(*read);
}

std::string bytes_to_text(std::string_view bytes) {
  return pl::to_text(pl::decode<Root>(bytes).value());
}

}  // namespace subject
