// Compares the text parser with libprotobuf's, on any text.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "fuzz/sides.hpp"

namespace {

using protolens::Cause;

/// What libprotobuf lets pass and we do not. docs/text-format.md gives the reasons.
bool is_refused_on_purpose(const protolens::Error& error, std::string_view text) {
  const std::string_view rest = text.substr(error.offset());
  const bool changes_value = rest.size() > 1 && rest[0] == '\\' &&
                             std::string_view("uU4567").find(rest[1]) != std::string_view::npos;
  const bool nests_lists = error.message().starts_with(R"(expected a value, not "[")");
  return error.cause() == Cause::invalid_utf8 || error.cause() == Cause::wrong_type ||
         changes_value || nests_lists || rest.starts_with('\r');
}

/// The conformance suite wants more forms of type URL than libprotobuf 6.31 reads.
bool may_have_newer_url(std::string_view text) {
  for (auto slash = text.find('/'); slash != std::string_view::npos;
       slash = text.find('/', slash + 1)) {
    const std::string_view type = text.substr(slash + 1);
    if (!text.substr(0, slash).ends_with("[type.googleapis.com") ||
        !(type.starts_with("test.Point]") || type.starts_with("test.Root]"))) {
      return true;
    }
  }
  return false;
}

/// After a reserved name, libprotobuf wants a colon before a list of messages, which the
/// specification does not, and it counts each list and scalar as a level. In a bracketed name
/// there, we pass over blanks as in a type URL.
bool is_in_reserved_field(std::string_view text, std::string_view complaint) {
  return text.find("old") != std::string_view::npos &&
         (complaint == R"(Expected "{", found "[".)" || complaint.starts_with(R"(Expected "]")") ||
          complaint.starts_with("Message is too deep"));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string_view text(reinterpret_cast<const char*>(data), size);
  const protolens::Result<std::string> ours = subject::text_to_bytes(text);
  std::string complaint;
  const std::optional<std::string> theirs =
      peer::text_to_bytes(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0), complaint);
  if (!ours) {
    require(!theirs || is_refused_on_purpose(ours.error(), text), "libprotobuf refuses it too",
            ours.error().message());
    return 0;
  }
  if (!theirs && (may_have_newer_url(text) || is_in_reserved_field(text, complaint))) return 0;
  require(theirs.has_value(), "libprotobuf accepts it too", complaint);
  require(peer::recode(*ours) == theirs, "both read the same message",
          subject::bytes_to_text(*ours));
  return 0;
}
