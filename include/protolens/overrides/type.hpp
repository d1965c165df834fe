#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <protolens/message/field_info.hpp>
#include <protolens/overrides/refusal.hpp>

// A C++ type as a run-time value. Only `Type`'s small subclasses are templates: paths, edits,
// listings and diffs are compiled once, however many types a program reaches.

namespace protolens::detail::runtime {

enum class Form : std::uint8_t {
  // Leaves, which are one word or one quoted string.
  scalar,
  string,
  unknown_fields,
  // It has no text, and can at most be compared.
  opaque,
  // These have named parts, and an optional has one part with no name.
  record,
  oneof,
  optional,
  // These have elements. A set's can be neither indexed nor edited in place.
  list,
  array,
  set,
  map,
};

/// Which part of a value: by its position, or in a map by its key.
struct Key {
  std::size_t index = 0;
  const void* key = nullptr;
};

struct Entry {
  Key key;
  const void* value = nullptr;
};

class Type;

struct Destroy {
  const Type* type = nullptr;
  void operator()(void* object) const;
};

/// An owned value of any type.
using Object = std::unique_ptr<void, Destroy>;

/// Each function takes the address of a value of this type first. Those that do not apply to the
/// type's form do nothing.
class Type {
 public:
  Form form;
  std::string_view name;                      ///< Of a leaf, a record or an opaque type.
  std::span<const std::string_view> names{};  ///< Of its members, cases or enumerators.
  bool settable = false;                      ///< Whether `make` and `swap` work.
  bool has_keys = false;                      ///< Whether it is a set that looks its elements up.

  bool is_leaf() const { return form < Form::opaque; }
  bool has_elements() const { return form >= Form::list; }
  bool is_indexed() const { return form == Form::list || form == Form::array; }

  Object make() const { return {create(), {this}}; }
  virtual void destroy(void* /*self*/) const {}
  virtual void swap(void* /*self*/, void* /*other*/) const {}

  /// A leaf's text without quotes, or a message's text format. Messages may nest `depth` deep.
  virtual std::string print(const void* /*self*/) const { return {}; }
  virtual Refused parse(void* /*self*/, std::string_view /*text*/, int /*depth*/) const {
    return {};
  }
  /// Of a leaf or an opaque value. Floating-point numbers are the `same` if their bits are.
  virtual bool same(const void* /*self*/, const void* /*other*/) const { return true; }
  virtual bool equal(const void* self, const void* other) const { return same(self, other); }

  /// It has no name unless this is a message.
  virtual MessageInfo message() const { return {}; }

  /// The type of a member or a case, or with any index that of the elements.
  virtual const Type& part(std::size_t /*index*/) const { return *this; }
  virtual bool is_const(std::size_t /*index*/) const { return false; }
  /// Null if the part is absent.
  virtual const void* find(const void* /*self*/, Key /*key*/) const { return nullptr; }
  /// Makes an absent part first. In a list that can only be the one after the last.
  virtual void* open(void* /*self*/, Key /*key*/) const { return nullptr; }
  /// Requires the part, and in a list that it is the last.
  virtual void erase(void* /*self*/, Key /*key*/) const {}
  /// Opens the part and swaps it with `value`.
  virtual void exchange(void* self, Key key, void* value) const {
    part(key.index).swap(open(self, key), value);
  }

  /// Of a type with elements.
  virtual std::size_t size(const void* /*self*/) const { return 0; }
  /// The parts that are present.
  virtual std::vector<Entry> entries(const void* self) const {
    const std::size_t count = is_indexed() ? size(self) : names.size();
    std::vector<Entry> present;
    present.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
      if (const void* const value = find(self, {index})) present.push_back({{index}, value});
    }
    return present;
  }

  /// Of a map.
  virtual const Type& key_type() const { return *this; }
  /// Of a map's key, or of a set's element.
  virtual Object copy_key(const void* /*key*/) const { return nullptr; }

 protected:
  constexpr Type(Form its_form, std::string_view its_name = {},
                 std::span<const std::string_view> its_names = {})
      : form(its_form), name(its_name), names(its_names) {}
  ~Type() = default;

  virtual void* create() const { return nullptr; }
};

inline void Destroy::operator()(void* object) const { type->destroy(object); }

/// Defined in describe.hpp.
template <class T>
const Type& type_of();

}  // namespace protolens::detail::runtime
