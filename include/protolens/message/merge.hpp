#pragma once

#include <cstddef>
#include <iterator>
#include <map>
#include <type_traits>
#include <utility>
#include <vector>

#include <protolens/message/field_info.hpp>
#include <protolens/message/field_ref.hpp>
#include <protolens/message/nested.hpp>
#include <protolens/reflect/containers.hpp>

namespace protolens {
namespace detail {

// Here a source that is not const is moved from, and no source overlaps its target.

template <class M, class Source>
void merge_message(M& target, Source& source);

template <class T>
void merge_elements(std::vector<T>& target, const std::vector<T>& source) {
  detail::reserve_more(target, source.size());  // It uses memcpy where `insert` may not.
  target.insert(target.end(), source.begin(), source.end());
}

template <class T>
void merge_elements(std::vector<T>& target, std::vector<T>& source) {
  if (target.empty()) return target.swap(source);
  detail::reserve_more(target, source.size());
  target.insert(target.end(), std::move_iterator(source.begin()), std::move_iterator(source.end()));
}

template <class Key, class Value>
void merge_elements(std::map<Key, Value>& target, const std::map<Key, Value>& source) {
  if (target.empty()) {
    target = source;
    return;
  }
  // Keys rise, so the place after one is often the place of the next.
  auto place = target.begin();
  for (const auto& [key, value] : source) {
    const bool is_next = place != target.end() && place->first == key;
    if (is_next) place->second = value;
    place = std::next(is_next ? place : target.insert_or_assign(place, key, value));
  }
}

template <class Key, class Value>
void merge_elements(std::map<Key, Value>& target, std::map<Key, Value>& source) {
  if (target.empty()) return target.swap(source);
  target.merge(source);  // It leaves the keys that both have.
  for (auto& [key, value] : source) target[key] = std::move(value);
}

template <FieldFormat Format, class Stored, class Source>
[[gnu::always_inline]] inline void merge_field(FieldRef<Format, Stored> to,
                                               FieldRef<Format, Source> from) {
  if (!from.has_value()) return;
  auto& value = [&]() -> auto& {
    if constexpr (std::is_const_v<Source>) {
      return from.get();
    } else {
      return from.edit();
    }
  }();
  if constexpr (Format.cardinality == Cardinality::repeated ||
                Format.cardinality == Cardinality::map) {
    detail::merge_elements(to.edit(), value);
  } else if constexpr (Format.type == FieldType::message) {
    if (to.has_value()) return detail::merge_message(to.edit(), value);
    to.set(std::move(value));
  } else {
    to.edit() = std::move(value);
  }
}

template <class M, class Source>
void merge_message(M& target, Source& source) {
  [&]<std::size_t... Row>(std::index_sequence<Row...>) {
    (detail::merge_field(protolens::field_in_row<Row>(target),
                         protolens::field_in_row<Row>(source)),
     ...);
  }(Rows<M>{});
  if constexpr (KeepsUnknownFields<M>) target.unknown_fields.append(source.unknown_fields.bytes());
}

template <class M>
void merge_copy(M& target, const M& source) {
  M copy = source;
  detail::merge_message(target, copy);
}

}  // namespace detail

/// Lays `source` over `target`, as decoding the one's bytes after the other's would. Its present
/// values win, messages merge, repeated and unknown fields are appended, and a map's values are
/// replaced key by key. The two may be the same message, or one may hold the other.
///
///     merge(config, site_settings);
template <Message M>
void merge(M& target, const std::type_identity_t<M>& source) {
  if constexpr (detail::is_recursive<M>) {
    // To look for the source in the target would make many small merges quadratic.
    if (detail::may_hold_own_type(target) || detail::may_hold_own_type(source)) {
      return detail::merge_copy(target, source);
    }
  }
  if (&target == &source) return detail::merge_message<M, const M>(target, M(source));
  detail::merge_message(target, source);
}

/// The same, moving strings, elements and messages out of `source`.
template <Message M>
void merge(M& target, std::type_identity_t<M>&& source) {
  bool holds_target = &target == &source;
  if constexpr (detail::is_recursive<M>) {
    detail::for_each_message(source, [&]<class Nested>([[maybe_unused]] const Nested& nested) {
      if constexpr (std::is_same_v<Nested, M>) holds_target = holds_target || &nested == &target;
    });
    if (!holds_target) {
      M taken = std::move(source);  // The target may hold it.
      return detail::merge_message(target, taken);
    }
  }
  if (holds_target) return detail::merge_copy(target, source);
  detail::merge_message(target, source);
}

}  // namespace protolens
