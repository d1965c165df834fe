#pragma once

#include <concepts>
#include <cstddef>
#include <ranges>
#include <string>
#include <string_view>
#include <type_traits>

#include <protolens/optics/composed.hpp>
#include <protolens/optics/each.hpp>
#include <protolens/optics/filtered.hpp>
#include <protolens/optics/keys.hpp>
#include <protolens/optics/misfits.hpp>
#include <protolens/optics/shape.hpp>
#include <protolens/optics/visit.hpp>
#include <protolens/reflect/default_value.hpp>
#include <protolens/reflect/fixed_string.hpp>
#include <protolens/reflect/literal.hpp>

// What the brackets in a path mean on a given container.

namespace protolens::detail {

template <FixedString Literal>
inline constexpr FixedString literal_text =
    spelled([](auto put) { spell_literal(Literal.view(), put); });

template <class T, FixedString Literal>
concept SpellsScalar = Scalar<T> && parse_scalar<T>(literal_text<Literal>.view()).has_value();

/// A key made once, so that a lookup need not make a string.
template <class Key, FixedString Literal>
struct TextKey {
  Key key{literal_text<Literal>.view()};
};

/// `[3]` or `[key]`.
template <FixedString Literal>
struct Subscript : Resolving<Subscript<Literal>> {
  template <class S>
  static constexpr auto resolve() {
    if constexpr (!std::ranges::range<const S>) {
      return NotIndexable<S, Written<Literal>>{};
    } else {
      using Key = typename Elements<S>::Index;
      if constexpr (SpellsScalar<Key, Literal>) {
        constexpr Key key = *parse_scalar<Key>(literal_text<Literal>.view());
        return optic_of(Ix<Key>{key});
      } else if constexpr (std::constructible_from<Key, std::string_view>) {
        return optic_of(Ix<const Key&>{default_value<TextKey<Key, Literal>>().key});
      } else {
        return BadLiteral<Key, Written<Literal>>{};
      }
    }
  }

  static void print(std::string& path) { path.append("[").append(Literal.view()).append("]"); }
};

/// Whether some focus of the path `Path` equals the literal.
template <class Path, FixedString Literal>
struct FieldEquals {
  /// The visitor of the path's foci, which stops at an equal one.
  struct Compare {
    template <class T>
    constexpr Outcome operator()(const T& focus, const auto&... /*index*/) const {
      if constexpr (Scalar<T>) {
        constexpr T wanted = *parse_scalar<T>(literal_text<Literal>.view());
        return focus == wanted ? Outcome::stop : Outcome::visited;
      } else {
        return text_of(focus) == literal_text<Literal>.view() ? Outcome::stop : Outcome::visited;
      }
    }
  };

  template <class S>
  constexpr bool operator()(const S& element) const {
    const Compare compare;
    return visit_steps<Intent::fold>(Path{}, element, compare) == Outcome::stop;
  }
};

/// `[field=value]`.
template <class Path, FixedString Literal>
struct Selector : Resolving<Selector<Path, Literal>> {
  template <class S>
  static constexpr auto resolve() {
    if constexpr (!std::ranges::range<const S>) {
      return NotRange<S>{};
    } else {
      using Found = ShapeAs<Kind::fold, Path, typename Elements<S>::Value>;
      using Seen = typename Found::Seen;
      if constexpr (IsMisfit<Found>) {
        return Found{};
      } else if constexpr (Text<Seen> || SpellsScalar<Seen, Literal>) {
        return each | filtered(FieldEquals<Path, Literal>{});
      } else {
        return BadLiteral<Seen, Written<Literal>>{};
      }
    }
  }

  static void print(std::string& path) {
    path.append("[").append(to_string(Path{})).append("=").append(Literal.view()).append("]");
  }
};

}  // namespace protolens::detail
