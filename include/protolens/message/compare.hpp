#pragma once

#include <compare>
#include <cstddef>
#include <utility>
#include <vector>

#include <protolens/reflect/containers.hpp>
#include <protolens/reflect/members.hpp>
#include <protolens/reflect/reflectable.hpp>

namespace protolens {
namespace detail {

/// `a <=> b`, but not through a container's own `<=>`. In libc++ that looks into the body of its
/// element's, and so depends on itself where the element is recursive.
template <class T>
constexpr std::partial_ordering compare(const T& a, const T& b) {
  if constexpr (InstanceOf<T, std::vector> || Map<T>) {
    for (auto i = a.begin(), j = b.begin(); i != a.end() && j != b.end(); ++i, ++j) {
      const auto order = detail::compare<typename T::value_type>(*i, *j);
      if (std::is_neq(order)) return order;
    }
    return a.size() <=> b.size();
  } else if constexpr (InstanceOf<T, std::pair>) {
    const auto order = detail::compare(a.first, b.first);
    return std::is_neq(order) ? order : detail::compare(a.second, b.second);
  } else {
    return a <=> b;
  }
}

}  // namespace detail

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
    static_cast<void>(
        (std::is_eq(order = detail::compare(detail::member<I>(a), detail::member<I>(b))) && ...));
    return order;
  }(std::make_index_sequence<detail::member_count<S>>{});
}

}  // namespace protolens
