#pragma once

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>

#include <protolens/message/field_info.hpp>
#include <protolens/message/field_table.hpp>
#include <protolens/message/fields_by_name.hpp>
#include <protolens/optics/case.hpp>
#include <protolens/reflect/containers.hpp>
#include <protolens/reflect/default_value.hpp>
#include <protolens/reflect/members.hpp>

namespace protolens {
namespace detail {

/// A message, or a reference to one, const or not.
template <class M>
concept AnyMessage = Message<std::remove_cvref_t<M>>;

template <Message M>
constexpr bool is_empty_message(const M& source);

template <Message M>
constexpr void clear_message(M& target);

/// What a member of type `Stored` holds for a field: the `T` in an optional, a box or a case.
template <FieldFormat Format, class Stored>
constexpr auto field_value_type() {
  if constexpr (Format.cardinality == Cardinality::optional) {
    return std::type_identity<typename Stored::value_type>{};
  } else if constexpr (Format.cardinality == Cardinality::oneof) {
    using Active = std::variant_alternative_t<Format.alternative, Stored>;
    return std::remove_cvref<decltype(unbox(std::declval<Active&>().value))>{};
  } else {
    return std::type_identity<Stored>{};
  }
}

}  // namespace detail

/// One field of one message, with the same interface however its member holds it. It refers to
/// the message, and can change it unless `Stored` is const.
template <FieldFormat Format, class Stored>
class FieldRef {
  using enum Cardinality;
  static constexpr bool is_mutable = !std::is_const_v<Stored>;

 public:
  /// The value without its optional, box or case. Of a repeated field or a map, the container.
  using value_type =
      typename decltype(detail::field_value_type<Format, std::remove_const_t<Stored>>())::type;

  /// `info().format`, as a constant.
  static constexpr FieldFormat format = Format;

  constexpr FieldRef(const FieldInfo& row, Stored& stored) : row_(&row), stored_(&stored) {}

  constexpr const FieldInfo& info() const { return *row_; }

  /// Whether `encode` would write it. A plain -0.0 is present.
  constexpr bool has_value() const {
    if constexpr (Format.cardinality == optional) {
      return stored_->has_value();
    } else if constexpr (Format.cardinality == oneof) {
      return stored_->index() == Format.alternative;
    } else if constexpr (Format.cardinality == plain && Format.type == FieldType::message) {
      return !detail::is_empty_message(*stored_);
    } else if constexpr (std::floating_point<value_type>) {
      using Bits = std::conditional_t<sizeof(Stored) == 4, std::uint32_t, std::uint64_t>;
      return std::bit_cast<Bits>(*stored_) != 0;
    } else if constexpr (std::is_scalar_v<value_type>) {
      return *stored_ != value_type{};
    } else {
      return !stored_->empty();
    }
  }

  /// The value, or the default while it is absent.
  constexpr const value_type& get() const {
    if constexpr (Format.cardinality == optional) {
      return has_value() ? **stored_ : detail::default_value<value_type>();
    } else if constexpr (Format.cardinality == oneof) {
      const auto* const active = std::get_if<Format.alternative>(stored_);
      return active ? detail::unbox(active->value) : detail::default_value<value_type>();
    } else {
      return *stored_;
    }
  }

  /// The value, to be changed in place. An absent one is first made present, as the default.
  constexpr value_type& edit() const
    requires is_mutable
  {
    if constexpr (Format.cardinality == optional) {
      return has_value() ? **stored_ : detail::emplace_default(*stored_);
    } else if constexpr (Format.cardinality == oneof) {
      if (!has_value()) detail::activate<Format.alternative>(*stored_);
      return detail::unbox(std::get<Format.alternative>(*stored_).value);
    } else {
      return *stored_;
    }
  }

  /// Replaces the value, which makes a case of a oneof the active one. Requires that `value` is
  /// not part of what it replaces.
  template <class Value = value_type>
    requires is_mutable && std::same_as<std::remove_cvref_t<Value>, value_type>
  constexpr void set(Value&& value) const {
    if constexpr (Format.cardinality == optional && !detail::is_box<Stored>) {
      stored_->emplace(std::forward<Value>(value));
    } else if constexpr (Format.cardinality == oneof) {
      edit() = std::forward<Value>(value);
    } else {
      *stored_ = std::forward<Value>(value);
    }
  }

  /// Makes it absent. Another case of the same oneof stays.
  constexpr void clear() const
    requires is_mutable
  {
    if constexpr (Format.cardinality == optional) {
      stored_->reset();
    } else if constexpr (Format.cardinality == oneof) {
      if (has_value()) stored_->template emplace<0>();
    } else if constexpr (Format.cardinality == plain && Format.type == FieldType::message) {
      detail::clear_message(*stored_);
    } else if constexpr (std::is_scalar_v<value_type>) {
      *stored_ = {};
    } else {
      stored_->clear();
    }
  }

 private:
  const FieldInfo* row_;
  Stored* stored_;
};

/// The field in row `Row` of `fields_by_tag`.
///
///     field_in_row<0>(endpoint).edit() = "localhost";
template <std::size_t Row, detail::AnyMessage M>
constexpr auto field_in_row(M& source) {
  constexpr const FieldInfo& row = std::get<Row>(fields_by_tag<std::remove_const_t<M>>);
  auto& stored = detail::member<row.member>(source);
  return FieldRef<row.format, std::remove_reference_t<decltype(stored)>>(row, stored);
}

namespace detail {

template <class M>
using Rows = std::make_index_sequence<fields_by_tag<std::remove_cvref_t<M>>.size()>;

template <class M, class Visit, std::size_t... Row>
constexpr void visit_rows([[maybe_unused]] M& source, [[maybe_unused]] Visit& visit,
                          std::index_sequence<Row...> /*rows*/) {
  (static_cast<void>(visit(protolens::field_in_row<Row>(source))), ...);
}

}  // namespace detail

/// Calls `visit` with a `FieldRef` for each field, present or not, by rising number.
///
///     for_each_field(config, [](auto field) { if (field.has_value()) log(field.info().name); });
template <detail::AnyMessage M, class Visit>
constexpr void for_each_field(M&& source, Visit visit) {
  detail::visit_rows(source, visit, detail::Rows<M>{});
}

/// Calls `visit` with the field that has this number. Gives false if there is none.
///
///     visit_field(config, 6, [](auto field) { field.clear(); });
template <detail::AnyMessage M, class Visit>
constexpr bool visit_field(M&& source, std::uint32_t number, Visit visit) {
  bool found = false;
  protolens::for_each_field(source, [&](auto candidate) {
    if (candidate.info().number != number) return;
    found = true;
    visit(candidate);
  });
  return found;
}

/// The same for a row of the message's table.
template <detail::AnyMessage M, class Visit>
constexpr bool visit_field(M&& source, const FieldInfo& row, Visit visit) {
  return protolens::visit_field(source, row.number, std::move(visit));
}

/// The same for a field's name in the `.proto` file.
template <detail::AnyMessage M, class Visit>
constexpr bool visit_field(M&& source, std::string_view name, Visit visit) {
  const FieldInfo* const row = fields_by_text_format_name<std::remove_cvref_t<M>>.find(name);
  return row != nullptr && protolens::visit_field(source, *row, std::move(visit));
}

template <Message M>
constexpr bool detail::is_empty_message(const M& source) {
  bool empty = true;
  if constexpr (KeepsUnknownFields<M>) empty = source.unknown_fields.empty();
  protolens::for_each_field(source, [&](auto ref) { empty = empty && !ref.has_value(); });
  return empty;
}

/// Unlike `target = {}`, it gives zeros whatever the members' initializers say.
template <Message M>
constexpr void detail::clear_message(M& target) {
  if constexpr (KeepsUnknownFields<M>) target.unknown_fields.clear();
  protolens::for_each_field(target, [](auto ref) { ref.clear(); });
}

}  // namespace protolens
