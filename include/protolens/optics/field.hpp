#pragma once

#include <array>
#include <cstddef>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include <protolens/optics/case.hpp>
#include <protolens/optics/composed.hpp>
#include <protolens/optics/member_steps.hpp>
#include <protolens/optics/misfits.hpp>
#include <protolens/optics/optionals.hpp>
#include <protolens/optics/visit.hpp>
#include <protolens/reflect/fixed_string.hpp>
#include <protolens/reflect/members.hpp>
#include <protolens/reflect/names.hpp>
#include <protolens/reflect/path.hpp>
#include <protolens/reflect/reflectable.hpp>

// What a name in a path means on a given struct.

namespace protolens {

/// The customization point. A function `lens_of` that takes this, and that argument-dependent
/// lookup finds, gives the optic for `lensOf<Name>` on an `S`. It wins over a member of that name.
///
///     friend constexpr auto lens_of(Named<Account, "balance">) { return lens(&Account::balance_);
///     }
template <class S, FixedString Name>
struct Named {};

namespace detail {

template <class S, FixedString Name>
concept HasCustomLens = requires {
  { lens_of(Named<S, Name>{}) } -> Optic;
};

template <class T>
inline constexpr std::array<std::string_view, 0> case_names{};

template <FixedString... Names, class... Ts>
inline constexpr std::array<std::string_view, sizeof...(Ts)>
    case_names<std::variant<std::monostate, Case<Names, Ts>...>>{Case<Names, Ts>::name...};

/// Every name in a struct: its members, then the cases of its oneofs.
template <std::size_t Size>
struct NameTable {
  std::array<std::string_view, Size> names{};
  std::array<std::size_t, Size> member{};
  std::array<std::size_t, Size> alternative{};  ///< 0 for a member itself.
};

template <class S>
inline constexpr auto name_table = []<std::size_t... I>(std::index_sequence<I...>) {
  NameTable<(sizeof...(I) + ... + case_names<std::remove_const_t<MemberType<I, S>>>.size())> table;
  const std::array<std::span<const std::string_view>, sizeof...(I)> cases{
      case_names<std::remove_const_t<MemberType<I, S>>>...};
  std::size_t next = cases.size();
  for (std::size_t index = 0; index < cases.size(); ++index) {
    table.names[index] = member_names<S>[index];
    table.member[index] = index;
    for (std::size_t rank = 0; rank < cases[index].size(); ++rank, ++next) {
      table.names[next] = cases[index][rank];
      table.member[next] = index;
      table.alternative[next] = rank + 1;
    }
  }
  return table;
}(std::make_index_sequence<member_count<S>>{});

/// One row and one column of the table of lenses.
template <class S, FixedString Name, Flavor F, std::size_t Index, std::size_t Alternative>
constexpr auto member_lens() {
  using T = std::remove_const_t<MemberType<Index, S>>;
  using First = Member<Index>;
  if constexpr (F == Flavor::vec) {
    return std::conditional_t<InstanceOf<T, std::vector>, Composed<First, VectorView>,
                              NotVector<S, Written<Name>>>{};
  } else if constexpr (Oneof<T> && F == Flavor::maybe) {
    return Composed<First, MaybeCase<Alternative>>{};
  } else if constexpr (Oneof<T>) {
    return std::conditional_t<Alternative != 0, Composed<First, ActiveCase<Alternative>>,
                              WholeOneof<S, Written<Name>>>{};
  } else if constexpr (OptionalLike<T>) {
    return Composed<First, std::conditional_t<F == Flavor::maybe, MaybeOptional, OrDefault>>{};
  } else {
    return std::conditional_t<F == Flavor::plain, Composed<First>, NotOptional<S, Written<Name>>>{};
  }
}

template <class S, FixedString Name, Flavor F>
constexpr auto reflected_lens() {
  constexpr NameMatch found = find_name(Name.view(), name_table<S>.names);
  if constexpr (found.matches == 1) {
    return member_lens<S, Name, F, name_table<S>.member[found.index],
                       name_table<S>.alternative[found.index]>();
  } else if constexpr (found.matches > 1) {
    return AmbiguousField<S, Written<Name>>{};
  } else {
    constexpr std::string_view nearest = nearest_name(Name.view(), name_table<S>.names);
    return NoSuchField<S, Written<Name>, DidYouMean<FixedString<nearest.size() + 1>(nearest)>>{};
  }
}

template <class S>
constexpr auto why_unreflectable() {
  if constexpr (Holder<S>) {
    return FieldOfHolder<S>{};
  } else if constexpr (std::ranges::range<S> && !Text<S> && !Aggregate<S>) {
    return FieldOfRange<S>{};
  } else if constexpr (!Aggregate<S>) {
    return NotAggregate<S>{};
  } else if constexpr (HasBaseClass<S>) {
    return HasBase<S>{};
  } else {
    return std::conditional_t<HasCArrayMember<S>, HasCArray<S>, HasReference<S>>{};
  }
}

template <FixedString Name>
inline constexpr FixedString snake_case = spelled([](auto put) { spell_snake(Name.view(), put); });

/// `Full` is the name with its prefix.
template <FixedString Full>
struct Field : Resolving<Field<Full>> {
  template <class S>
  static constexpr auto resolve() {
    constexpr PathStep step = parse_name(Full.view(), 0);
    if constexpr (HasCustomLens<S, Full>) {
      return lens_of(Named<S, Full>{});
    } else if constexpr (HasCustomLens<S, snake_case<Full>>) {
      return lens_of(Named<S, snake_case<Full>>{});
    } else if constexpr (Reflectable<S>) {
      return reflected_lens<S, FixedString<step.name.size() + 1>(step.name), step.flavor>();
    } else {
      return why_unreflectable<S>();
    }
  }

  static void print(std::string& path) { print_name(path, Full.view()); }
};

}  // namespace detail
}  // namespace protolens
