#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include <protolens/message/field_info.hpp>
#include <protolens/reflect/run.hpp>

// The part of a field table that names a path in an error, packed into a third of the room. A
// program that only encodes and decodes holds these, and neither the tables nor the enums' names.

namespace protolens::detail {

/// Stands in for a `MessageInfo`.
struct Outline {
  struct Row {
    Outline (*message_type)() = nullptr;
    std::uint32_t number = 0;
    std::uint32_t name_size = 0;
    FieldFormat format;
  };

  struct Field : Row {
    std::string_view name;
  };

  std::string_view name;
  Run<const Row> rows;
  const char* names;  ///< Of the rows, one after the other.

  std::optional<Field> find(std::uint32_t number) const {
    const char* next_name = names;
    for (const Row* row = rows.items; row != rows.items + rows.size; ++row) {
      if (row->number == number) return Field{*row, {next_name, row->name_size}};
      next_name += row->name_size;
    }
    return std::nullopt;
  }
};

}  // namespace protolens::detail
