#pragma once

#include <memory>
#include <string_view>
#include <type_traits>
#include <utility>

#include <protolens/overrides/type.hpp>
#include <protolens/reflect/default_value.hpp>

namespace protolens::detail::runtime {

template <class T>
concept Settable = HasDefault<T> && std::is_move_constructible_v<T> && std::is_move_assignable_v<T>;

/// The compiler's name for `T`. The signature has "T = app::Server" and then `;` or `]`.
template <class T>
constexpr std::string_view cpp_name() {
  const std::string_view signature = __PRETTY_FUNCTION__;
  const std::string_view rest = signature.substr(signature.find("T = ") + 4);
  return rest.substr(0,
                     rest.find(';') == std::string_view::npos ? rest.size() - 1 : rest.find(';'));
}

/// What the descriptions of all types have in common. `cold` keeps the compiler from inlining whole
/// messages into each of these.
template <class T, class Base = Type>
class Typed : public Base {
 public:
  [[gnu::cold]] void destroy([[maybe_unused]] void* self) const final {
    if constexpr (Settable<T>) std::default_delete<T>()(&as(self));
  }

  [[gnu::cold]] void swap([[maybe_unused]] void* self, [[maybe_unused]] void* other) const final {
    if constexpr (Settable<T>) as(other) = std::exchange(as(self), std::move(as(other)));
  }

 protected:
  template <class... Arguments>
  constexpr explicit Typed(Arguments... arguments) : Base(arguments...) {
    this->settable = Settable<T>;
  }

  static T& as(void* self) { return *static_cast<T*>(self); }
  static const T& as(const void* self) { return *static_cast<const T*>(self); }

  [[gnu::cold]] void* create() const final {
    if constexpr (Settable<T>) {
      return new T{};
    } else {
      return nullptr;
    }
  }
};

}  // namespace protolens::detail::runtime
