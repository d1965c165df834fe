#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <protolens/descriptor/catalog.hpp>
#include <protolens/descriptor/describe_types.hpp>
#include <protolens/descriptor/protos.hpp>

namespace protolens::detail {

/// A nested type is in its file's catalog only if the file lists it or has a field of it.
inline const DeclaredType& require_listed(const Catalog& catalog, std::string_view name) {
  const auto found = catalog.find(name);
  if (found == catalog.end()) cannot_describe(name, "its proto_file must list it");
  return found->second;
}

/// That of the file's messages. A file of enums is proto3 if each has a zero.
template <class = void>
Syntax syntax_of_file(const Catalog& catalog, std::string_view file) {
  bool all_have_zero = true;
  for (const auto& [name, type] : catalog) {
    if (type.file != file) continue;
    if (!type.is_enum) return type.syntax;
    all_have_zero &=
        std::ranges::count(type.as_enum.values, 0, &Enumerator<std::int32_t>::value) > 0;
  }
  return all_have_zero ? Syntax::proto3 : Syntax::proto2;
}

/// The scope that the file's types are in, directly or through its messages.
template <class = void>
std::string_view package_of_file(const Catalog& catalog, std::string_view file) {
  std::optional<std::string_view> package;
  for (const auto& [name, type] : catalog) {
    const auto outer = catalog.find(scope_of(name));
    if (type.file != file || (outer != catalog.end() && outer->second.file == file)) continue;
    if (package && package != scope_of(name)) {
      cannot_describe(file, std::string("its types are in both '")
                                .append(*package)
                                .append("' and '")
                                .append(scope_of(name))
                                .append("'. A file has one package, and lists its messages"));
    }
    package = scope_of(name);
  }
  return package.value_or("");
}

template <class = void>
protos::FileDescriptor describe_file(const Catalog& catalog, std::string_view file) {
  const Syntax syntax = syntax_of_file(catalog, file);
  protos::FileDescriptor described{.name = std::string(file),
                                   .package = std::string(package_of_file(catalog, file)),
                                   .syntax = syntax == Syntax::proto3 ? "proto3" : ""};
  add_types_in(described, catalog, file, described.package, syntax);

  std::vector<std::string>& imports = described.dependency;
  for (const auto& [name, type] : catalog) {
    if (type.file != file) continue;
    for (const FieldInfo& row : type.as_message.fields) {
      if (type_name_of(row).empty()) continue;
      const DeclaredType& held = require_listed(catalog, type_name_of(row));
      const std::string_view other = held.file;
      if (other == file) continue;
      if (held.is_enum && syntax == Syntax::proto3 &&
          syntax_of_file(catalog, other) == Syntax::proto2) {
        cannot_describe(name, "a proto3 message cannot hold an enum from a proto2 file");
      }
      const auto place = std::ranges::lower_bound(imports, other);
      if (place == imports.end() || *place != other) imports.emplace(place, other);
    }
  }
  return described;
}

/// Adds `file` after all that it imports. `importers` are the files that wait for it.
template <class = void>
void add_with_imports(protos::FileDescriptorSet& all, const Catalog& catalog, std::string_view file,
                      std::vector<std::string_view> importers = {}) {
  if (std::ranges::count(all.file, file, &protos::FileDescriptor::name) > 0) return;
  if (std::ranges::count(importers, file) > 0) cannot_describe(file, "its imports form a cycle");
  importers.push_back(file);
  protos::FileDescriptor described = describe_file(catalog, file);
  for (const std::string& other : described.dependency) {
    add_with_imports(all, catalog, other, importers);
  }
  all.file.push_back(std::move(described));
}

}  // namespace protolens::detail
