#pragma once

#include <cstddef>
#include <ranges>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <protolens/message/limits.hpp>
#include <protolens/message/schema.hpp>
#include <protolens/wire/bytes.hpp>

namespace protolens {

/// The bytes of an `M`, which every optic and operation takes in place of the struct. It is a view:
/// the bytes must outlive it. Reads give a `Result<T>`, and edits a `Result<Encoded<M>>`.
///
///     Result<std::int64_t> cost = sum(lensOf<"node[*].computeCost">,
///     Wire<tf::CostGraphDef>{bytes});
template <Message M>
class Wire {
 public:
  explicit Wire(Bytes bytes, Limits limits = {}) : bytes_(bytes.view()), limits_(limits) {}

  /// As C APIs hand them out: `Wire<M>{buffer->data, buffer->length}`.
  Wire(const void* data, std::size_t size, Limits limits = {}) : Wire(Bytes(data, size), limits) {}

  /// A temporary that owns its bytes would be gone before they are read. Give it a name.
  template <detail::ByteRange Owner>
    requires(!std::is_reference_v<Owner> &&
             !std::ranges::enable_borrowed_range<std::remove_const_t<Owner>>)
  explicit Wire(Owner&& temporary, Limits limits = {}) = delete;

  std::string_view bytes() const { return bytes_; }
  Limits limits() const { return limits_; }

 private:
  std::string_view bytes_;
  Limits limits_;
};

/// The bytes of an `M`, owned: what an edit of a `Wire<M>` gives. It takes reads and further edits.
///
///     Encoded<tf::GraphDef> portable = (wire | clear(lensOf<"node[*].device">)).value();
template <Message M>
class Encoded {
 public:
  /// The empty message.
  Encoded() = default;
  explicit Encoded(std::string bytes, Limits limits = {})
      : bytes_(std::move(bytes)), limits_(limits) {}

  const char* data() const { return bytes_.data(); }
  std::size_t size() const { return bytes_.size(); }
  std::string_view bytes() const { return bytes_; }
  operator std::string_view() const { return bytes_; }
  Limits limits() const { return limits_; }

  /// A temporary gives its string up.
  const std::string& str() const& { return bytes_; }
  std::string str() && { return std::move(bytes_); }

  /// Compares bytes. Two encodings of one message can differ.
  bool operator==(const Encoded& other) const { return bytes_ == other.bytes_; }
  bool operator==(std::string_view other) const { return bytes_ == other; }

 private:
  std::string bytes_;
  Limits limits_;
};

}  // namespace protolens
