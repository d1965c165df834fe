#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <string_view>
#include <type_traits>
#include <utility>

#include <boost/pfr/core.hpp>

#include <protolens/reflect/fixed_string.hpp>
#include <protolens/reflect/signature.hpp>

// PFR reaches one member through a tuple of them all, which is slow to compile. So it is asked once
// for each member, of a specimen of the struct. That address gives the member's name and offset.

namespace protolens::detail {

template <class S>
inline constexpr std::size_t member_count = boost::pfr::tuple_size_v<S>;

template <class S>
union Unconstructed {
  char nothing;
  S value;

  constexpr Unconstructed() : nothing{} {}
  constexpr ~Unconstructed() {}  // NOLINT(modernize-use-equals-default): that could be deleted.
};

/// An `S` that was never made. Its members still have addresses.
template <class S>
inline constexpr Unconstructed<S> specimen{};

/// An unoptimized program holds the specimens that it takes offsets from, so those stay small.
inline constexpr std::size_t largest_kept_specimen = 16384;

/// Clang before 18 takes the address of a member as a template argument only inside a struct.
template <class T>
struct Address {
  T* pointer;
};

template <std::size_t I, class S>
struct MemberOf {
  using Type = std::remove_reference_t<decltype(boost::pfr::get<I>(std::declval<S&>()))>;

  static constexpr Address<Type> address{
      std::addressof(boost::pfr::get<I>(const_cast<S&>(specimen<S>.value)))};
};

template <std::size_t I, class S>
struct MemberOf<I, const S> : MemberOf<I, S> {
  using Type = const typename MemberOf<I, S>::Type;
};

template <std::size_t I, class S>
using MemberType = typename MemberOf<I, S>::Type;

template <std::size_t I, class S>
inline constexpr auto member_name = name_of<MemberOf<I, S>::address>();

template <class S>
inline constexpr auto member_names = []<std::size_t... I>(std::index_sequence<I...>) {
  return std::array<std::string_view, sizeof...(I)>{member_name<I, S>.view()...};
}(std::make_index_sequence<member_count<S>>{});

/// The member as `source.name` gives it to the optimizer, which GCC makes slightly better code of
/// than of an offset. Flattened, the tuple is gone however wide the struct is.
template <std::size_t I, class S>
[[gnu::flatten]] constexpr MemberType<I, S>& bound_member(S& source) {
  return boost::pfr::get<I>(const_cast<std::remove_const_t<S>&>(source));
}

/// The same by its offset, which compiles much faster, for code that reaches every member.
template <std::size_t I, class S, class Plain = std::remove_const_t<S>>
[[gnu::flatten]] constexpr MemberType<I, S>& member(S& source) {
  if (sizeof(S) > largest_kept_specimen || std::is_constant_evaluated()) {
    return boost::pfr::get<I>(const_cast<Plain&>(source));
  }
  using Byte = const volatile char;
  constexpr auto* in_specimen = MemberOf<I, S>::address.pointer;
  const std::ptrdiff_t offset =
      reinterpret_cast<Byte*>(in_specimen) - reinterpret_cast<Byte*>(&specimen<Plain>);
  void* const place = &reinterpret_cast<char&>(const_cast<Plain&>(source)) + offset;
  return *static_cast<MemberType<I, S>*>(place);
}

}  // namespace protolens::detail
