#pragma once

#include <compare>
#include <cstddef>
#include <utility>

#include <protolens/reflect/members.hpp>
#include <protolens/reflect/reflectable.hpp>

namespace protolens {

/// Orders two structs member by member, as a defaulted `<=>` would. A recursive type cannot have
/// that default, and writes this beside a defaulted `==`:
///
///     friend std::partial_ordering operator<=>(const std::same_as<Tree> auto& a, const Tree& b) {
///       return compare_members(a, b);
///     }
template <detail::Reflectable S>
constexpr std::partial_ordering compare_members(const S& a, const S& b) {
  return [&]<std::size_t... I>(std::index_sequence<I...>) {
    auto order = std::partial_ordering::equivalent;
    static_cast<void>((std::is_eq(order = detail::member<I>(a) <=> detail::member<I>(b)) && ...));
    return order;
  }(std::make_index_sequence<detail::member_count<S>>{});
}

}  // namespace protolens
