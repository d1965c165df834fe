#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <type_traits>
#include <utility>

#include <protolens/arbitrary/dice.hpp>
#include <protolens/arbitrary/unknown.hpp>
#include <protolens/message/field_info.hpp>
#include <protolens/message/field_ref.hpp>
#include <protolens/message/limits.hpp>

namespace protolens {

struct ArbitraryOptions {
  /// The most messages inside the outermost one. A repeated field or a map has up to four values.
  std::size_t max_messages = 40;
  /// The most levels below the outermost message, as `Limits` counts them. At most its default.
  int max_depth = 12;
  /// Without NaN, a message equals itself.
  bool nan = true;
  /// Whether messages that keep unknown fields may have some. Text format cannot read them back.
  bool unknown_fields = false;
};

namespace detail {

class Generator {
 public:
  Generator(std::uint64_t seed, const ArbitraryOptions& options)
      : dice_(seed), options_(options), messages_left_(options.max_messages) {}

  template <Message M>
  void fill(M& target, int depth_left) {
    clear_message(target);
    // In any order, so that no field is always the one to find the messages used up.
    std::array<std::uint32_t, fields_by_tag<M>.size()> numbers{};
    std::size_t next = 0;
    for (const FieldInfo& row : fields_by_tag<M>) numbers[next++] = row.number;
    dice_.shuffle<std::uint32_t>(numbers);

    const std::size_t fifths_present = 1 + dice_.below(5);
    for (const std::uint32_t number : numbers) {
      if (dice_.below(5) >= fifths_present) continue;
      protolens::visit_field(target, number, FillField{this, depth_left});
    }
    if constexpr (KeepsUnknownFields<M>) {
      std::string unknown;
      while (options_.unknown_fields && dice_.one_in(3)) {
        append_arbitrary_field(unknown, dice_, {.name = {}, .fields = fields_by_tag<M>},
                               depth_left);
      }
      target.unknown_fields.append(unknown);
    }
  }

 private:
  // Not a lambda in `fill`, so that like fields of all messages share their code.
  struct FillField {
    Generator* generator;
    int depth_left;

    void operator()(auto target) const { generator->fill_field(target, depth_left); }
  };

  template <FieldFormat Format, class Stored>
  void fill_field(FieldRef<Format, Stored> target, int depth_left) {
    using Value = typename FieldRef<Format, Stored>::value_type;
    constexpr bool is_map = Format.cardinality == Cardinality::map;
    constexpr bool is_message = Format.type == FieldType::message;
    depth_left -= int{is_map} + int{is_message};
    if (depth_left < 0) return;

    const bool holds_many = is_map || Format.cardinality == Cardinality::repeated;
    for (std::size_t left = holds_many ? 1 + dice_.below(4) : 1; left > 0; --left) {
      if (is_message && messages_left_ == 0) return;
      if (is_message) --messages_left_;
      if constexpr (is_map) {
        auto key = value<typename Value::key_type>(Format.key_type, target.info(), 0);
        target.edit()[std::move(key)] =
            value<typename Value::mapped_type>(Format.type, target.info(), depth_left);
      } else if constexpr (Format.cardinality == Cardinality::repeated) {
        target.edit().push_back(
            value<typename Value::value_type>(Format.type, target.info(), depth_left));
      } else {
        target.set(value<Value>(Format.type, target.info(), depth_left));
      }
    }
  }

  template <class T>
  T value([[maybe_unused]] FieldType type, [[maybe_unused]] const FieldInfo& row,
          [[maybe_unused]] int depth_left) {
    if constexpr (Message<T>) {
      T nested{};
      fill(nested, depth_left);
      return nested;
    } else if constexpr (std::is_enum_v<T>) {
      const auto declared = row.enum_type().values;
      const bool any = declared.empty() || dice_.one_in(5);
      return static_cast<T>(any ? dice_.integer<std::int32_t>() : dice_.one_of(declared).value);
    } else if constexpr (std::same_as<T, bool>) {
      return dice_.one_in(2);
    } else if constexpr (std::integral<T>) {
      return dice_.integer<T>();
    } else if constexpr (std::floating_point<T>) {
      return dice_.real<T>(options_.nan);
    } else {
      return dice_.text(type == FieldType::string);
    }
  }

  Dice dice_;
  ArbitraryOptions options_;
  std::size_t messages_left_;
};

}  // namespace detail

/// A message for a property test. It can always be encoded, and a seed gives the same one with
/// every compiler and standard library.
///
///     for (std::uint64_t seed = 0; seed < 1000; ++seed) check(arbitrary<tf::GraphDef>(seed));
template <Message M>
[[nodiscard]] M arbitrary(std::uint64_t seed, ArbitraryOptions options = {}) {
  constexpr int deepest = Limits{}.max_depth;
  const int depth = options.max_depth < 0 ? 0 : options.max_depth;
  M result{};
  detail::Generator(seed, options).fill(result, depth < deepest ? depth : deepest);
  return result;
}

}  // namespace protolens
