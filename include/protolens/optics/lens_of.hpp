#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <protolens/optics/composed.hpp>
#include <protolens/optics/each.hpp>
#include <protolens/optics/field.hpp>
#include <protolens/optics/misfits.hpp>
#include <protolens/optics/shape.hpp>
#include <protolens/optics/subscripts.hpp>
#include <protolens/reflect/fixed_string.hpp>
#include <protolens/reflect/path.hpp>

namespace protolens {
namespace detail {

/// The part of a path that does not parse. It fits no source.
template <FixedString Rest>
struct Malformed {
  template <class S>
  static constexpr auto shape() {
    return MalformedPath<Written<Rest>>{};
  }

  static void print(std::string& path) { path += Rest.view(); }
};

/// The steps of `Path` from the character `Start` on, after the `Done` ones.
template <FixedString Path, std::size_t Start = 0, class... Done>
constexpr auto parse_path() {
  using enum PathStep::Form;
  if constexpr (Start > 0 && Start == Path.view().size()) {
    return Composed<Done...>{};
  } else {
    constexpr PathStep step = parse_step(Path.view(), Start);
    constexpr FixedString<step.literal.size() + 1> literal(step.literal);
    if constexpr (step.form == name) {
      constexpr std::size_t size = prefix_of(step.flavor).size() + step.name.size();
      constexpr FixedString<size + 1> full(Path.view().substr(step.end - size, size));
      return parse_path<Path, step.end, Done..., Field<full>>();
    } else if constexpr (step.form == every) {
      return parse_path<Path, step.end, Done..., Each<false>>();
    } else if constexpr (step.form == key) {
      return parse_path<Path, step.end, Done..., Subscript<literal>>();
    } else if constexpr (step.form == selector) {
      using Inner = decltype(parse_path<FixedString<step.name.size() + 1>(step.name)>());
      return parse_path<Path, step.end, Done..., Selector<Inner, literal>>();
    } else {
      constexpr std::string_view rest = Path.view().substr(Start);
      return Composed<Done..., Malformed<FixedString<rest.size() + 1>(rest)>>{};
    }
  }
}

}  // namespace detail

/// The optic that a path spells, on any source that has those fields. A name is a member's own or
/// its lowerCamel form.
///
///     lensOf<"gpuOptions.allowGrowth">    lensOf<"maybe'gpuOptions">    lensOf<"node[*].attr[T]">
template <FixedString Path>
inline constexpr decltype(detail::parse_path<Path>()) lensOf{};

/// Whether `lensOf<Path>` applies to an `S`.
template <class S, FixedString Path>
concept HasLens = kind_of<decltype(lensOf<Path>), S> != Kind::none;

}  // namespace protolens
