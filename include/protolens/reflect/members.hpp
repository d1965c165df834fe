#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

#include <boost/pfr/core.hpp>
#include <boost/pfr/core_name.hpp>

namespace protolens::detail {

template <class S>
inline constexpr std::size_t member_count = boost::pfr::tuple_size_v<S>;

template <class S>
inline constexpr auto member_names = []<std::size_t... I>(std::index_sequence<I...>) {
  return std::array<std::string_view, sizeof...(I)>{boost::pfr::get_name<I, S>()...};
}(std::make_index_sequence<member_count<S>>{});

// PFR reaches one member through a tuple of them all. Flattened, that is one addition, which the
// optimizer then inlines however wide the struct is.
template <std::size_t I, class S>
[[gnu::flatten]] constexpr auto& member(S& source) {
  return boost::pfr::get<I>(source);
}

template <std::size_t I, class S>
using MemberType = std::remove_reference_t<decltype(member<I>(std::declval<S&>()))>;

}  // namespace protolens::detail
