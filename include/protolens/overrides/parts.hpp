#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include <protolens/overrides/type.hpp>
#include <protolens/reflect/names.hpp>

// What a name means in a struct or a oneof, by the rule of `lensOf`.

namespace protolens::detail::runtime {

struct NamedPart {
  std::size_t index = 0;
  std::optional<std::size_t> alternative{};  ///< Where it is a case of the member at `index`.
};

/// A type's own names, and then the cases of its oneofs.
inline std::vector<std::string_view> names_in(const Type& type) {
  std::vector<std::string_view> names(type.names.begin(), type.names.end());
  for (std::size_t index = 0; type.form == Form::record && index < type.names.size(); ++index) {
    const Type& member = type.part(index);
    if (member.form == Form::oneof)
      names.insert(names.end(), member.names.begin(), member.names.end());
  }
  return names;
}

/// The part at that position of `names_in(type)`.
inline NamedPart part_at(const Type& type, std::size_t position) {
  if (position < type.names.size()) return {position};
  position -= type.names.size();
  for (std::size_t index = 0;; ++index) {
    const Type& member = type.part(index);
    if (member.form != Form::oneof) continue;
    if (position < member.names.size()) return {index, position};
    position -= member.names.size();
  }
}

inline Refused find_part(const Type& type, std::string_view name, NamedPart& part) {
  const std::vector<std::string_view> names = names_in(type);
  const NameMatch found = find_name(name, names);
  if (found.matches == 1) {
    part = part_at(type, found.index);
    return {};
  }
  if (found.matches > 1) {
    return refuse(Cause::unknown_field, {type.name, " has more than one field ", excerpt(name)});
  }
  for (const FieldInfo& row : type.message().fields) {
    if (row.name != name) continue;  // A `proto_name`.
    part = {row.member};
    if (row.format.alternative != 0) part.alternative = row.format.alternative - 1U;
    return {};
  }
  return refuse(Cause::unknown_field,
                {type.name, " has no field ", excerpt(name), suggestion(name, names)});
}

/// Whether a path can name a case of one of the record's oneofs as if it were a member.
inline bool is_unambiguous(const Type& record, std::string_view case_name) {
  return find_name(case_name, names_in(record)).matches == 1;
}

}  // namespace protolens::detail::runtime
