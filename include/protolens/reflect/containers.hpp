#pragma once

#include <concepts>
#include <cstddef>
#include <memory>
#include <ranges>
#include <string_view>
#include <type_traits>

// The standard shapes of a member, told by what they can do.

namespace protolens::detail {

template <class T, template <class...> class Template>
inline constexpr bool is_instance = false;

template <class... Arguments, template <class...> class Template>
inline constexpr bool is_instance<Template<Arguments...>, Template> = true;

template <class T, template <class...> class Template>
concept InstanceOf = is_instance<std::remove_cvref_t<T>, Template>;

/// `std::optional`, `Box` and their like.
template <class T>
concept OptionalLike = requires(std::remove_const_t<T>& holder) {
  typename T::value_type;
  { holder.has_value() } -> std::same_as<bool>;
  *holder;
  holder.reset();
};

template <class T>
concept SmartPointer = (InstanceOf<T, std::unique_ptr> || InstanceOf<T, std::shared_ptr>) &&
                       requires(T& pointer) { *pointer; };

/// A container with one value for each key.
template <class T>
concept Map = requires(std::remove_const_t<T>& map, const typename T::key_type& key) {
  typename T::mapped_type;
  map.at(key);
  map.find(key);
};

template <class T>
concept TupleLike = requires { typename std::tuple_size<T>::type; };

template <class T>
concept Text = std::convertible_to<const T&, std::string_view> && !std::is_null_pointer_v<T>;

/// A range of elements that it does not own.
template <class T>
concept View = std::ranges::view<std::remove_const_t<T>> || InstanceOf<T, std::initializer_list>;

/// Makes room for `count` more elements. It at least doubles, so that many small steps stay linear.
template <class Vector>
void reserve_more(Vector& elements, std::size_t count) {
  const std::size_t size = elements.size();
  if (count > elements.capacity() - size) elements.reserve(size + (count > size ? count : size));
}

/// Makes `holder` hold a default value, and returns that.
template <OptionalLike Holder>
constexpr typename Holder::value_type& emplace_default(Holder& holder) {
  // Clang takes a nested struct with member initializers for one with no default constructor.
  if constexpr (requires { holder.emplace(); }) {
    holder.emplace();
  } else {
    holder.emplace(typename Holder::value_type{});
  }
  return *holder;
}

}  // namespace protolens::detail
