// Compares the decoder, the encoder and the text printer with libprotobuf's, on any bytes.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "fuzz/sides.hpp"
#include "support/oversized_tag.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const protolens::Result<std::string> ours = subject::recode(bytes);
  const std::optional<std::string> theirs = peer::recode(bytes);
  if (!ours) {
    require(!theirs || test::is_oversized_tag(ours.error(), bytes), "libprotobuf refuses it too",
            ours.error().message());
    return 0;
  }
  require(theirs.has_value(), "libprotobuf accepts it too");
  require(peer::recode(*ours) == theirs, "both read the same message");
  const std::string text = subject::bytes_to_text(bytes);
  require(text == peer::bytes_to_text(*ours), "both print the same text", text);
  return 0;
}
