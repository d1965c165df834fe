#pragma once

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include <protolens/message/field_info.hpp>
#include <protolens/message/field_ref.hpp>
#include <protolens/reflect/containers.hpp>

namespace protolens::detail {

/// Spreads each bit over all the others: the last step of the SplitMix64 generator.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
  return bits ^ bits >> 31;
}

class Hasher {
 public:
  std::size_t result() const { return static_cast<std::size_t>(state_); }

  template <class T>
  void add(const T& value) {
    if constexpr (Message<T>) {
      protolens::for_each_field(value, [&](auto ref) { this->add_field(ref); });
      if constexpr (KeepsUnknownFields<T>) {
        if (!value.unknown_fields.empty()) add(value.unknown_fields.bytes());
      }
      add(0);  // Or a field after a message could be taken for one inside it.
    } else if constexpr (std::floating_point<T>) {
      add(value == 0 ? 0 : std::bit_cast<std::uint64_t>(double{value}));  // -0.0 equals 0.0.
    } else if constexpr (std::is_scalar_v<T>) {
      state_ = scramble(state_ + static_cast<std::uint64_t>(value)) + 1;
    } else if constexpr (Text<T>) {
      add(std::hash<std::string_view>{}(value));
    } else if constexpr (TupleLike<T>) {
      add(value.first);
      add(value.second);
    } else {
      add(value.size());
      for (const auto& element : value) add<typename T::value_type>(element);
    }
  }

 private:
  template <FieldFormat Format, class Stored>
  void add_field(FieldRef<Format, Stored> ref) {
    // A plain field is present with -0.0 and absent with 0.0, yet those are equal.
    if (Format.cardinality != Cardinality::plain && !ref.has_value()) return;
    state_ += std::uint64_t{ref.info().number} << 32;
    add(ref.get());
  }

  std::uint64_t state_ = 0;
};

}  // namespace protolens::detail

/// Equal messages have equal hashes. The values may differ between builds, so do not store them.
///
///     std::unordered_map<tf::ConfigProto, Session> sessions;
template <protolens::Message M>
struct std::hash<M> {  // NOLINT(bugprone-std-namespace-modification): messages are users' types.
  std::size_t operator()(const M& source) const noexcept {
    protolens::detail::Hasher hasher;
    hasher.add(source);
    return hasher.result();
  }
};
