#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include <protolens/message/field_info.hpp>
#include <protolens/message/field_table.hpp>

namespace protolens {

/// A field table in the order of the fields' names.
template <std::size_t Count>
class FieldsByName {
 public:
  constexpr explicit FieldsByName(const std::array<FieldInfo, Count>& table) {
    for (const FieldInfo& row : table) {
      std::size_t rank = 0;
      for (const FieldInfo& other : table) rank += other.name < row.name ? 1U : 0U;
      rows_[rank] = row;
    }
  }

  constexpr auto begin() const { return rows_.begin(); }
  constexpr auto end() const { return rows_.end(); }
  constexpr std::size_t size() const { return Count; }
  constexpr const FieldInfo& operator[](std::size_t index) const { return rows_[index]; }

  /// The field with that name, or null.
  constexpr const FieldInfo* find(std::string_view name) const {
    for (const FieldInfo& row : rows_) {
      if (row.name == name) return &row;
    }
    return nullptr;
  }

 private:
  std::array<FieldInfo, Count> rows_{};
};

/// The rows of `fields_by_tag<M>`, by the names that the fields have in text format.
///
///     fields_by_text_format_name<tf::ConfigProto>.find("gpu_options")->number
template <Message M>
inline constexpr FieldsByName<fields_by_tag<M>.size()> fields_by_text_format_name{fields_by_tag<M>};

}  // namespace protolens
