#pragma once

#include <array>
#include <cstddef>
#include <limits>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>

#include <protolens/message/field_table.hpp>
#include <protolens/optics/case.hpp>
#include <protolens/optics/slots.hpp>
#include <protolens/overrides/typed.hpp>
#include <protolens/reflect/members.hpp>
#include <protolens/text/from_text.hpp>
#include <protolens/text/to_text.hpp>

// The descriptions of the types whose parts have names: structs, messages and oneofs.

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

template <class S>
struct RecordType : Typed<S, NamedParts> {
  constexpr explicit RecordType(std::string_view its_name)
      : Typed<S, NamedParts>(Form::record, its_name,
                             std::span<const std::string_view>(member_names<S>),
                             members_of<S>.data()) {}
};

inline Refused refusal_of(const Result<void>& done) {
  if (done) return {};
  return Refusal{done.error().cause(), std::string(done.error().reason()), done.error().path()};
}

template <Message M>
struct MessageType final : RecordType<M> {
  using RecordType<M>::as;

  constexpr MessageType() : RecordType<M>(message_name<M>) {}

  MessageInfo message() const override { return message_info<M>(); }

  // The two halves of `to_text` and `from_text`, so that no `Result<M>` has to be compiled.
  std::string print(const void* self) const override {
    // A value that is already in memory may be as deep as it likes.
    const TextOptions options{.one_line = true, .limits = {std::numeric_limits<int>::max()}};
    return print_encoded(encode(as(self), options.limits), message(), options);
  }
  Refused parse(void* self, std::string_view text, int depth) const override {
    const Result<std::string> bytes = encode_text(text, message(), {.limits = {depth}});
    return refusal_of(bytes ? decode_into(as(self), *bytes, {depth}) : bytes.error());
  }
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
