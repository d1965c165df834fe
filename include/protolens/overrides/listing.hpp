#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <protolens/overrides/describe.hpp>
#include <protolens/overrides/print_value.hpp>
#include <protolens/overrides/site.hpp>
#include <protolens/overrides/trail.hpp>

namespace protolens {

/// One row of a program's `--help`.
struct SettablePath {
  std::string path{};
  std::string type{};           ///< Such as "int32" or "list of string".
  std::string default_value{};  ///< Empty for a struct, whose members have rows of their own.
  std::vector<std::string_view> enumerators{};  ///< Of an enum, or a list or a map of enums.

  bool operator==(const SettablePath&) const = default;
};

namespace detail::runtime {

class Lister {
 public:
  std::vector<SettablePath> rows;

  /// Lists what is inside `value`. It enters no struct that it is already in.
  void list_parts(const Site& site, const void* value) {
    const Type& type = *site.type;
    const auto is_of_type = [&](const Turn& turn) { return turn.from == &type; };
    if (type.form == Form::record && std::ranges::any_of(trail_, is_of_type)) return;
    const bool is_named = type.form == Form::record || type.form == Form::oneof;
    if (!is_named && type.form != Form::optional && !type.has_elements()) return;

    for (std::size_t index = 0; index < (is_named ? type.names.size() : 1); ++index) {
      const Site part = site.part(index);
      if (part.is_const) continue;
      const void* found = type.has_elements() ? nullptr : type.find(value, {index});
      const Object stand_in = found == nullptr ? part.type->make() : nullptr;
      if (stand_in) found = stand_in.get();
      trail_.push_back({&type, {index}, true});
      // A member that is an optional has the row of what it holds.
      const bool is_held =
          type.form == Form::optional && trail_.end()[-2].from->form == Form::record;
      if (is_held || (is_named && part.type->form != Form::optional)) add_row(part, found);
      list_parts(part, found);
      trail_.pop_back();
    }
  }

 private:
  void add_row(const Site& site, const void* value) {
    const Type* inner = site.type;
    while (inner->form == Form::optional || inner->has_elements()) inner = &inner->part(0);
    const Form form = site.type->form;
    if (!site.type->settable || inner->form == Form::opaque || form == Form::oneof ||
        form == Form::unknown_fields) {
      return;
    }
    SettablePath row{print_path(trail_), site.type_name()};
    if (form != Form::record) row.default_value = print_value(*site.type, value);
    if (inner->is_leaf()) row.enumerators.assign(inner->names.begin(), inner->names.end());
    rows.push_back(std::move(row));
  }

  std::vector<Turn> trail_;
};

}  // namespace detail::runtime

/// The path of every field that an override can set, in the order of declaration, with its value in
/// `defaults`. `[*]` stands for any element. A recursive type's fields are listed once on each way.
///
///     for (const auto& row : settable_paths<Settings>()) std::cout << row.path << '\n';
template <Overridable S>
std::vector<SettablePath> settable_paths(const S& defaults = S{}) {
  detail::runtime::Lister lister;
  lister.list_parts({&detail::runtime::type_of<S>()}, &defaults);
  return std::move(lister.rows);
}

}  // namespace protolens
