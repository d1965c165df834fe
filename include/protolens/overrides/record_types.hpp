#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>

#include <protolens/optics/case.hpp>
#include <protolens/optics/slots.hpp>
#include <protolens/overrides/typed.hpp>
#include <protolens/reflect/members.hpp>

// The descriptions of the types whose parts have names: structs and oneofs.

namespace protolens::detail::runtime {

/// A member or a case.
struct Part {
  const Type& (*type)() = nullptr;
  const void* (*find)(const void* whole) = nullptr;
  void* (*activate)(void* oneof) = nullptr;
  bool is_const = false;
};

class NamedParts : public Type {
 public:
  const Type& part(std::size_t index) const final { return parts_[index].type(); }
  bool is_const(std::size_t index) const final { return parts_[index].is_const; }
  const void* find(const void* self, Key key) const final { return parts_[key.index].find(self); }
  void* open(void* self, Key key) const final {
    const Part& row = parts_[key.index];
    return row.activate != nullptr ? row.activate(self) : const_cast<void*>(row.find(self));
  }

 protected:
  constexpr NamedParts(Form its_form, std::string_view its_name,
                       std::span<const std::string_view> its_names, const Part* parts)
      : Type(its_form, its_name, its_names), parts_(parts) {}

 private:
  const Part* parts_;
};

template <std::size_t I, class S>
const void* find_member(const void* whole) {
  return std::addressof(member<I>(*static_cast<S*>(const_cast<void*>(whole))));
}

template <class S>
inline constexpr auto members_of = []<std::size_t... I>(std::index_sequence<I...>) {
  return std::array<Part, sizeof...(I)>{Part{.type = &type_of<std::remove_cv_t<MemberType<I, S>>>,
                                             .find = &find_member<I, S>,
                                             .is_const = std::is_const_v<MemberType<I, S>>}...};
}(std::make_index_sequence<member_count<S>>{});

template <class S, class Base = NamedParts>
struct RecordType : Typed<S, Base> {
  constexpr explicit RecordType(std::string_view its_name)
      : Typed<S, Base>(Form::record, its_name, std::span<const std::string_view>(member_names<S>),
                       members_of<S>.data()) {}
};

template <std::size_t Alternative, class Cases>
constexpr Part case_part() {
  return {.type = &type_of<typename CaseSlot<Alternative, Cases>::Value>,
          .find = [](const void* whole) -> const void* {
            return CaseSlot<Alternative, const Cases>{*static_cast<const Cases*>(whole)}.find();
          },
          .activate = [](void* whole) -> void* {
            Cases& oneof = *static_cast<Cases*>(whole);
            if (oneof.index() != Alternative) activate<Alternative>(oneof);
            return CaseSlot<Alternative, Cases>{oneof}.find();
          }};
}

template <class Cases, class = std::make_index_sequence<std::variant_size_v<Cases> - 1>>
struct OneofType;

template <class Cases, std::size_t... I>
struct OneofType<Cases, std::index_sequence<I...>> final : Typed<Cases, NamedParts> {
  static constexpr std::array<std::string_view, sizeof...(I)> cases{
      std::variant_alternative_t<I + 1, Cases>::name...};
  static constexpr std::array<Part, sizeof...(I)> parts{case_part<I + 1, Cases>()...};

  constexpr OneofType()
      : Typed<Cases, NamedParts>(Form::oneof, "oneof", std::span<const std::string_view>(cases),
                                 parts.data()) {}

  void erase(void* self, Key /*key*/) const override { this->as(self).template emplace<0>(); }
};

}  // namespace protolens::detail::runtime
