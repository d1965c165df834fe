// Built without sanitizers, which would change the layout of libprotobuf's classes.

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <absl/log/globals.h>
#include <google/protobuf/io/tokenizer.h>
#include <google/protobuf/text_format.h>

#include "fuzz/sides.hpp"
#include "interop/peer.hpp"

namespace peer {
namespace {

std::unique_ptr<pb::Message> make_root() {
  absl::SetMinLogLevel(absl::LogSeverityAtLeast::kFatal);  // It would log each refusal.
  return make(descriptor("test.Root"));
}

class FirstError : public pb::io::ErrorCollector {
 public:
  explicit FirstError(std::string& kept) : kept_(kept) {}

  void RecordError(int /*line*/, int /*column*/, absl::string_view message) override {
    if (kept_.empty()) kept_ = message;
  }

 private:
  std::string& kept_;
};

}  // namespace

std::optional<std::string> recode(std::string_view bytes) {
  const auto root = make_root();
  if (!root->ParseFromString(bytes)) return std::nullopt;
  return serialize_deterministically(*root);
}

std::optional<std::string> text_to_bytes(std::string_view text, std::string& complaint) {
  const auto root = make_root();
  pb::TextFormat::Parser parser;
  FirstError errors(complaint);
  parser.RecordErrorsTo(&errors);
  parser.SetRecursionLimit(100);
  if (!parser.ParseFromString(text, root.get())) return std::nullopt;
  return serialize_deterministically(*root);
}

std::string bytes_to_text(std::string_view bytes) { return to_text(*parse("test.Root", bytes)); }

}  // namespace peer
