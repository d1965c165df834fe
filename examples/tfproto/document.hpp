#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <protolens/overrides.hpp>

namespace tfproto {

namespace pl = protolens;

/// A message whose type is chosen at run time. Each function is the library's of that name.
class Document {
 public:
  virtual ~Document() = default;

  virtual pl::Result<void> decode(std::string_view bytes) = 0;
  virtual pl::Result<void> from_text(std::string_view text) = 0;
  virtual pl::Result<void> apply_override(std::string_view text) = 0;
  virtual pl::Result<void> apply_override_lines(std::string_view text) = 0;
  virtual void discard_unknown_fields() = 0;

  virtual std::string encode() const = 0;
  virtual std::string to_text() const = 0;
  virtual pl::Result<std::vector<std::string>> read_path(std::string_view path) const = 0;
  virtual std::vector<pl::SettablePath> settable_paths() const = 0;
  /// Requires that `other` is of the same type.
  virtual std::vector<pl::Change> diff(const Document& other) const = 0;
};

struct DocumentType {
  std::string_view name;  ///< Without "tensorflow.".
  std::unique_ptr<Document> (*make)();
};

/// Every top-level TensorFlow message, by name.
std::span<const DocumentType> document_types();

}  // namespace tfproto
