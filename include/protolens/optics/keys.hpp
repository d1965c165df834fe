#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <protolens/optics/composed.hpp>
#include <protolens/optics/convert.hpp>
#include <protolens/optics/elements.hpp>
#include <protolens/optics/misfits.hpp>
#include <protolens/optics/owned.hpp>
#include <protolens/optics/presence.hpp>
#include <protolens/optics/shape.hpp>
#include <protolens/reflect/default_value.hpp>
#include <protolens/reflect/names.hpp>
#include <protolens/support/quote.hpp>

// Optics to one element, by its index or its key.

namespace protolens {
namespace detail {

template <class Key>
std::string key_text(const Key& key) {
  if constexpr (Text<Key>) {
    const std::string_view text = key;
    const bool bare =
        !text.empty() && is_ascii(text) && std::ranges::all_of(text, is_name_character);
    return bare ? std::string(text) : quote(text);
  } else if constexpr (std::same_as<Key, bool>) {
    return key ? "true" : "false";
  } else if constexpr (std::is_enum_v<Key>) {
    return number_text(+static_cast<std::underlying_type_t<Key>>(key));
  } else if constexpr (std::is_arithmetic_v<Key>) {
    return number_text(+key);
  } else {
    return "...";
  }
}

/// A key that a map of views could keep only by pointing into the optic is refused.
template <class Key, class S>
concept KeyOf = Map<S> && ConvertsTo<const Key&, typename S::key_type>;

/// The key itself if it has the map's type, and otherwise a converted one.
template <class S, class Key>
constexpr decltype(auto) key_for(const Key& key) {
  if constexpr (std::same_as<Key, typename S::key_type>) {
    return key;
  } else {
    return convert<typename S::key_type>(key, "the map's keys");
  }
}

/// `Key` is a reference where the key is a constant of the program.
template <class Key>
struct Ix {
  using Bare = std::remove_cvref_t<Key>;

  Key key;

  template <class S>
  static constexpr auto shape() {
    if constexpr (KeyOf<Bare, S>) {
      constexpr bool has_default = HasDefault<typename S::mapped_type>;
      return Unless<ElementShape<S, Kind::lens>, has_default, NoDefault<typename S::mapped_type>>{};
    } else if constexpr (std::ranges::random_access_range<const S> &&
                         std::ranges::sized_range<const S> && WholeNumber<Bare>) {
      return ElementShape<S, Kind::affine_traversal>{};
    } else {
      return NotIndexable<S, Bare>{};
    }
  }

  template <Intent I, class S, class Visitor>
  [[gnu::always_inline]] constexpr Outcome visit(S& source, Visitor& visitor) const {
    if constexpr (Map<S>) {
      return visit_keyed<I>(EntrySlot<S>{source, key_for<S>(key)}, visitor);
    } else {
      // A negative index becomes one that no range has.
      if (static_cast<std::size_t>(key) >= std::ranges::size(source)) return Outcome::missed;
      const auto place = std::ranges::begin(source) + static_cast<std::ptrdiff_t>(key);
      return act_on(visit_element<I, S>(place, visitor), source,
                    [&](auto& range) { range.erase(place); });
    }
  }

  void print(std::string& path) const { path.append("[").append(key_text(key)).append("]"); }
};

template <class Key>
struct At {
  Key key;

  template <class S>
  static constexpr auto shape() {
    if constexpr (KeyOf<Key, S>) {
      using Value = typename S::mapped_type;
      return Shape<Kind::lens, std::optional<Value>, OptionalRef<Value>>{};
    } else {
      return NotMap<S, Key>{};
    }
  }

  template <Intent I, class S, class Visitor>
  [[gnu::always_inline]] constexpr Outcome visit(S& source, Visitor& visitor) const {
    return visit_as_optional<I>(EntrySlot<S>{source, key_for<S>(key)}, visitor);
  }

  void print(std::string& path) const {
    print_name(path, "at(");
    path.append(key_text(key)).append(")");
  }
};

}  // namespace detail

/// The step `[key]`, with a key from run time. On a sequence it is an affine traversal of that
/// element, if there is one. On a map it is a lens: `get` defaults and `set` creates.
///
///     preview(lensOf<"node"> | ix(3), graph)
template <class Key>
constexpr Composed<detail::Ix<detail::Stored<Key>>> ix(Key&& key) {
  return detail::optic_of(detail::Ix<detail::Stored<Key>>{detail::own(std::forward<Key>(key))});
}

/// A lens to a map's value at `key`, as an optional. Setting `std::nullopt` erases the key.
///
///     config |= set(lensOf<"deviceCount"> | at("GPU"), std::nullopt);
template <class Key>
constexpr Composed<detail::At<detail::Stored<Key>>> at(Key&& key) {
  return detail::optic_of(detail::At<detail::Stored<Key>>{detail::own(std::forward<Key>(key))});
}

}  // namespace protolens
