#pragma once

#include <concepts>
#include <memory>
#include <ranges>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

#include <protolens/overrides/container_types.hpp>
#include <protolens/overrides/leaf_types.hpp>
#include <protolens/overrides/message_type.hpp>
#include <protolens/overrides/record_types.hpp>
#include <protolens/reflect/containers.hpp>
#include <protolens/reflect/reflectable.hpp>

// Which description a type gets. One that fits none is opaque, so that any aggregate compiles.

namespace protolens {
namespace detail::runtime {

template <class T>
concept Leaf = HasValueText<T> || Number<T> || std::same_as<T, bool> || std::is_enum_v<T> ||
               std::same_as<T, std::string>;

template <class T>
concept Complete = requires { sizeof(T); };

// An empty optional in another would have the same text as an empty outer one.
template <class T>
concept EditableOptional = (OptionalLike<T> || std::same_as<T, std::unique_ptr<HeldBy<T>>>) &&
                           Complete<HeldBy<T>> && WritableHolder<T> && Settable<HeldBy<T>> &&
                           !Holder<HeldBy<T>> && !std::is_polymorphic_v<HeldBy<T>>;

// A value is parsed into a new container, which would not have that state.
template <class T>
concept HasStatefulKeys = requires { requires !std::is_empty_v<typename T::key_compare>; } ||
                          requires { requires !std::is_empty_v<typename T::hasher>; } ||
                          requires { requires !std::is_empty_v<typename T::key_equal>; };

template <class T>
concept CopyableLeaf = Leaf<T> && std::copyable<T>;

template <class T>
concept EditableMap = Map<T> && CopyableLeaf<typename T::key_type> && !HasStatefulKeys<T> &&
                      Settable<typename T::mapped_type>;

template <class T>
concept EditableList = std::ranges::random_access_range<T> && Settable<typename T::value_type> &&
                       std::same_as<std::ranges::range_reference_t<T>, typename T::value_type&> &&
                       (TupleLike<T> || requires(T& list) { list.pop_back(); });

template <class T>
concept EditableSet = std::ranges::range<T> && CopyableLeaf<typename T::value_type> &&
                      !HasStatefulKeys<T> && requires(T& set, typename T::value_type value) {
                        set.insert(set.end(), std::move(value));
                        set.erase(set.begin());
                        set.size();
                      };

template <class T>
inline constexpr bool is_editable_oneof = false;

template <FixedString... Names, class... Ts>
inline constexpr bool is_editable_oneof<std::variant<std::monostate, Case<Names, Ts>...>> =
    (Settable<Ts> && ...);

template <class T>
constexpr auto describe() {
  if constexpr (HasValueText<T>) {
    return CustomType<T>();
  } else if constexpr (std::same_as<T, bool>) {
    return PlainType<T>("bool");
  } else if constexpr (Number<T>) {
    return PlainType<T>(number_name<T>());
  } else if constexpr (std::is_enum_v<T>) {
    return EnumType<T>();
  } else if constexpr (std::same_as<T, std::string>) {
    return StringType();
  } else if constexpr (std::same_as<T, UnknownFields>) {
    return UnknownFieldsType();
  } else if constexpr (Message<T>) {
    return MessageType<T>();
  } else if constexpr (is_editable_oneof<T>) {
    return OneofType<T>();
  } else if constexpr (EditableOptional<T>) {
    return OptionalType<T>();
  } else if constexpr (EditableMap<T>) {
    return MapType<T>();
  } else if constexpr (std::same_as<T, std::vector<bool>>) {
    return BitsType(&type_of<typename T::value_type>);
  } else if constexpr (EditableList<T>) {
    return ListType<T>();
  } else if constexpr (EditableSet<T>) {
    return SetType<T>();
  } else if constexpr (Reflectable<T>) {
    return RecordType<T>(cpp_name<T>());
  } else {
    return OpaqueType<T>();
  }
}

template <class T>
const Type& type_of() {
  static constexpr auto description = describe<T>();
  return description;
}

}  // namespace detail::runtime

/// A struct that run-time paths apply to: a message, or any aggregate that `lensOf` can see into.
template <class S>
concept Overridable =
    !std::is_const_v<S> && detail::Reflectable<S> && !detail::runtime::HasValueText<S>;

}  // namespace protolens
