#pragma once

#include <concepts>
#include <cstddef>
#include <iosfwd>
#include <string>
#include <type_traits>
#include <utility>

#include <boost/hana/basic_tuple.hpp>
#include <boost/hana/unpack.hpp>

#include <protolens/optics/kind.hpp>
#include <protolens/optics/misfits.hpp>
#include <protolens/optics/step.hpp>

namespace protolens {

/// The type of every optic: its steps, outermost first. With none it is the identity.
template <class... Steps>
struct Composed {
  [[no_unique_address]] boost::hana::basic_tuple<Steps...> steps;
};

namespace detail {

template <class... Steps>
Types<Steps...> steps_of(const Composed<Steps...>&);

template <class... Steps>
constexpr Composed<Steps...> optic_of(Steps... steps) {
  return {boost::hana::basic_tuple<Steps...>(std::move(steps)...)};
}

template <std::size_t Index, class Tuple>
[[gnu::always_inline]] constexpr decltype(auto) nth(Tuple&& tuple) {
  return boost::hana::at_c<Index>(std::forward<Tuple>(tuple));
}

template <class... Front, class... Back>
constexpr boost::hana::basic_tuple<Front..., Back...> concatenate(
    boost::hana::basic_tuple<Front...> front, boost::hana::basic_tuple<Back...> back) {
  return boost::hana::unpack(front, [&](Front&... first) {
    return boost::hana::unpack(back, [&](Back&... second) {
      return boost::hana::basic_tuple<Front..., Back...>(std::move(first)..., std::move(second)...);
    });
  });
}

}  // namespace detail

/// Any optic, of any kind. Its kind depends on the source: see `kind_of`.
template <class O>
concept Optic = requires(const O& optic) { detail::steps_of(optic); };

/// Composition: `inner` looks at each focus of `outer`.
template <class... Outer, class... Inner>
constexpr Composed<Outer..., Inner...> operator|(Composed<Outer...> outer,
                                                 Composed<Inner...> inner) {
  return {detail::concatenate(std::move(outer.steps), std::move(inner.steps))};
}

/// The optic whose one focus is the whole source.
inline constexpr Composed<> identity{};

/// The optic as a path, such as `node[3].name`. A step that paths lack appears by its name.
template <class... Steps>
std::string to_string(const Composed<Steps...>& optic) {
  std::string path;
  boost::hana::unpack(optic.steps, [&](const Steps&... step) { (step.print(path), ...); });
  return sizeof...(Steps) == 0 ? "identity" : path;
}

template <class Traits, class... Steps>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& stream,
                                             const Composed<Steps...>& optic) {
  return stream << to_string(optic);
}

}  // namespace protolens
