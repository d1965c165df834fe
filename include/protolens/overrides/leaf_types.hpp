#pragma once

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>

#include <protolens/message/unknown_fields.hpp>
#include <protolens/overrides/scalars.hpp>
#include <protolens/overrides/typed.hpp>
#include <protolens/overrides/value_text.hpp>
#include <protolens/reflect/containers.hpp>
#include <protolens/reflect/enums.hpp>

// The descriptions of the types that have no parts.

namespace protolens::detail::runtime {

/// A bool or a number.
template <class T>
struct PlainType final : Typed<T> {
  using Typed<T>::as;

  constexpr explicit PlainType(std::string_view its_name) : Typed<T>(Form::scalar, its_name) {}

  std::string print(const void* self) const override { return print_plain(as(self)); }
  Refused parse(void* self, std::string_view text, int /*depth*/) const override {
    return parse_plain(text, as(self));
  }
  bool equal(const void* self, const void* other) const override { return as(self) == as(other); }
  bool same(const void* self, const void* other) const override {
    if constexpr (Real<T>) {
      return std::bit_cast<BitsOf<T>>(as(self)) == std::bit_cast<BitsOf<T>>(as(other));
    } else {
      return as(self) == as(other);
    }
  }
};

/// The named values of `E`, as two columns.
template <class E>
struct EnumTable {
  static constexpr auto known = known_enumerators<E>();

  std::array<std::string_view, known.size()> names{};
  std::array<E, known.size()> values{};
  std::size_t size = 0;

  constexpr EnumTable() {
    for (const Enumerator<E>& row : known) {
      if (row.name.empty()) continue;
      names[size] = row.name;
      values[size++] = row.value;
    }
  }
};

template <class E>
constexpr std::string_view name_of_enum() {
  if constexpr (MessageEnum<E>) {
    return enum_name<E>;
  } else {
    return cpp_name<E>();
  }
}

template <class E>
struct EnumType final : Typed<E> {
  using Typed<E>::as;
  using Underlying = std::underlying_type_t<E>;
  static constexpr EnumTable<E> table{};

  constexpr EnumType()
      : Typed<E>(Form::scalar, name_of_enum<E>(), std::span(table.names.data(), table.size)) {}

  std::string print(const void* self) const override {
    for (std::size_t row = 0; row < table.size; ++row) {
      if (table.values[row] == as(self)) return std::string(table.names[row]);
    }
    return print_plain(static_cast<Underlying>(as(self)));
  }

  Refused parse(void* self, std::string_view text, int /*depth*/) const override {
    for (std::size_t row = 0; row < table.size; ++row) {
      if (table.names[row] != text) continue;
      as(self) = table.values[row];
      return {};
    }
    if (text.find_first_of("+-0123456789") != 0) {
      return refuse(Cause::unknown_enumerator,
                    {this->name, " has no value ", excerpt(text), suggestion(text, this->names)});
    }
    Underlying number{};
    if (Refused refused = parse_plain(text, number)) return refused;
    if (!has_room_for(number)) {
      constexpr std::string_view advice =
          MessageEnum<E> ? ""
                         : "; for values outside -1 to 127 it needs a fixed type or a proto_enum";
      return refuse(Cause::out_of_range, {excerpt(text), " does not fit in ", this->name, advice});
    }
    as(self) = static_cast<E>(number);
    return {};
  }

  bool same(const void* self, const void* other) const override { return as(self) == as(other); }

 private:
  /// An enum with no fixed type has only the bits that its enumerators need.
  static bool has_room_for([[maybe_unused]] Underlying number) {
    if constexpr (requires { E{number}; }) {
      return true;
    } else {
      const auto width = [](Underlying value) {
        return std::bit_width(static_cast<std::uint64_t>(std::cmp_less(value, 0) ? ~value : value));
      };
      bool has_sign = false;
      bool has_width = width(number) == 0;
      for (std::size_t row = 0; row < table.size; ++row) {
        const auto known = static_cast<Underlying>(table.values[row]);
        has_sign = has_sign || std::cmp_less(known, 0);
        has_width = has_width || width(number) <= width(known);
      }
      return has_width && (has_sign || !std::cmp_less(number, 0));
    }
  }
};

struct StringType final : Typed<std::string> {
  constexpr StringType() : Typed(Form::string, "string") {}

  std::string print(const void* self) const override { return as(self); }
  Refused parse(void* self, std::string_view text, int /*depth*/) const override {
    as(self) = text;
    return {};
  }
  bool same(const void* self, const void* other) const override { return as(self) == as(other); }
};

struct UnknownFieldsType final : Typed<UnknownFields> {
  constexpr UnknownFieldsType() : Typed(Form::unknown_fields, "bytes") {}

  std::string print(const void* self) const override { return std::string(as(self).bytes()); }
  Refused parse(void* self, std::string_view text, int /*depth*/) const override {
    as(self).clear();
    as(self).append(text);
    return {};
  }
  bool same(const void* self, const void* other) const override { return as(self) == as(other); }
};

/// The standard containers claim an `==` even where their elements have none.
template <class T>
inline constexpr bool is_comparable = std::equality_comparable<T>;

template <template <class...> class Template, class... Arguments>
  requires std::ranges::range<Template<Arguments...>> || OptionalLike<Template<Arguments...>> ||
               TupleLike<Template<Arguments...>> || InstanceOf<Template<Arguments...>, std::variant>
inline constexpr bool is_comparable<Template<Arguments...>> =
    std::equality_comparable<Template<Arguments...>> &&
    ((std::is_empty_v<Arguments> || is_comparable<Arguments>) && ...);

template <class T>
struct CustomType final : Typed<T> {
  using Typed<T>::as;
  static_assert(Settable<T>, "protolens: a type with a ValueText needs a default and must move.");

  constexpr CustomType() : Typed<T>(Form::scalar, std::string_view(ValueText<T>::name)) {}

  std::string print(const void* self) const override { return ValueText<T>::print(as(self)); }
  Refused parse(void* self, std::string_view text, int /*depth*/) const override {
    std::optional<T> parsed = ValueText<T>::parse(text);
    if (!parsed) return refuse(Cause::wrong_value, {excerpt(text), " is not a valid ", this->name});
    as(self) = std::move(*parsed);
    return {};
  }
  bool same(const void* self, const void* other) const override {
    return print(self) == print(other);
  }
  bool equal(const void* self, const void* other) const override {
    if constexpr (is_comparable<T>) {
      return as(self) == as(other);
    } else {
      return same(self, other);
    }
  }
};

template <class T>
struct OpaqueType final : Type {
  constexpr OpaqueType() : Type(Form::opaque, cpp_name<T>()) {}

  bool same([[maybe_unused]] const void* self, [[maybe_unused]] const void* other) const override {
    if constexpr (is_comparable<T>) {
      return *static_cast<const T*>(self) == *static_cast<const T*>(other);
    } else {
      return true;
    }
  }
};

}  // namespace protolens::detail::runtime
