#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "on_bytes/model.hpp"

// Operations on bytes beside the same operations on the decoded struct. The property test and the
// fuzzer share this.

namespace on_bytes {

class Agreement {
 public:
  Agreement(std::string_view bytes, pl::Limits limits)
      : wire_(bytes, limits), item_(pl::decode<Item>(bytes, limits)) {}

  bool is_valid() const { return item_.has_value(); }

  /// What did not agree. On invalid bytes, an operation only has to come back.
  const std::vector<std::string>& failures() const { return failures_; }

  template <class O>
  void reads(const O& optic) {
    read("to_vector", optic, pl::to_vector);
    read("has", optic, pl::has);
    if constexpr (pl::Getter<O, Item>) read("get", optic, pl::get);
  }

  template <class O>
  void all(const O& optic, const pl::Focus<O, Item>& value) {
    reads(optic);
    edit("set", optic, pl::set(optic, value));
    edit("clear", optic, pl::clear(optic));
  }

  /// Each focus gets the next number, so the order of the visits shows.
  template <class O>
  void renumbers(const O& optic) {
    edit("over", optic, pl::over(optic, [next = 0](std::int32_t old) mutable {
           return (old % 1000) + (++next * 50);
         }));
  }

  template <class O, class Read>
  void read(std::string_view name, const O& optic, Read operation) {
    const auto found = operation(optic, wire_);
    if (!item_) return;
    if (!found.has_value() || !(*found == operation(optic, *item_))) fail(name, to_string(optic));
  }

  template <class O, class Edit>
  void edit(std::string_view name, const O& optic, const Edit& change) {
    std::optional<pl::Result<pl::Encoded<Item>>> bytes;
    try {
      bytes.emplace(wire_ | change);
    } catch (const std::invalid_argument&) {  // NOLINT(bugprone-empty-catch): it is judged below.
    }
    if (item_ && !is_encoding_of(bytes, *item_ | change)) fail(name, to_string(optic));
  }

 private:
  /// An edit must throw exactly where `encode` does.
  bool is_encoding_of(const std::optional<pl::Result<pl::Encoded<Item>>>& bytes,
                      const Item& expected) const {
    std::string canonical;
    try {
      canonical = pl::encode(expected, wire_.limits());
    } catch (const std::invalid_argument&) {
      return !bytes;
    }
    if (!bytes || !bytes->has_value()) return false;
    const pl::Result<Item> found = pl::decode<Item>(**bytes, wire_.limits());
    return found && *found == expected;
  }

  void fail(std::string_view name, const std::string& path) {
    failures_.push_back(std::string(name).append(" ").append(path));
  }

  pl::Wire<Item> wire_;
  pl::Result<Item> item_;
  std::vector<std::string> failures_;
};

inline void compare_fields(Agreement& on) {
  const std::string long_text(130, 'x');
  on.all(lensOf<"id">, 0);
  on.all(lensOf<"child.child.name">, long_text);
  on.all(lensOf<"child.maybe'rank">, 0);
  on.all(lensOf<"maybe'child"> | pl::just | lensOf<"rank">, -5);
  on.all(lensOf<"child.maybe'child">, pl::Box<Item>());
  on.all(lensOf<"frame.size.width">, 300);
  on.edit("clear", lensOf<"frame.size">, pl::clear(lensOf<"frame.size">));
  on.edit("clear", pl::identity, pl::clear(pl::identity));
}

inline void compare_cases(Agreement& on) {
  on.all(lensOf<"link.link.label">, "b");
  on.all(lensOf<"child.link">, Item{.name = "new"});
  on.all(lensOf<"maybe'code">, std::nullopt);
  on.all(lensOf<"child.maybe'choice">, Item::Code{1});
  on.all(lensOf<"child.maybe'choice">, std::nullopt);
  on.renumbers(lensOf<"link.code">);
}

inline void compare_elements(Agreement& on) {
  on.all(lensOf<"child.items[*].name">, std::string(130, 'x'));
  on.all(lensOf<"items[1]">, Item{.child = Item{}});
  on.all(lensOf<"items[name=a].tags[0]">, "");
  on.all(lensOf<"child.vec'numbers[2]">, -1);
  on.reads(lensOf<"words[*]">);
  on.renumbers(lensOf<"items[*].child.id">);
  on.edit("append", lensOf<"child.items">, pl::append(lensOf<"child.items">, Item{}));
  const auto is_odd = [](std::size_t index, const std::string& /*tag*/) { return index % 2 == 1; };
  on.edit("remove_if", lensOf<"tags">, pl::remove_if(lensOf<"tags">, is_odd));
}

inline void compare_keys(Agreement& on) {
  on.all(lensOf<"child.named[a].id">, 200);
  on.all(lensOf<"named[*]">, Item{});
  on.all(lensOf<"notes[0]">, "zero");
  on.all(lensOf<"named"> | pl::at(""), std::nullopt);
  on.reads(lensOf<"child.notes[*]">);
  on.renumbers(lensOf<"named[*].named[*].id">);
}

/// Steps that decode what they look at.
inline void compare_others(Agreement& on) {
  const auto has_id = [](const std::string& key, const Item& item) {
    return key != "b" && item.id != 0;
  };
  on.all(lensOf<"named"> | pl::each_indexed | pl::filtered(has_id) | lensOf<"name">, "c");
  on.renumbers(lensOf<"child"> | pl::together(lensOf<"id">, lensOf<"numbers[*]">));
  on.read("count", lensOf<"link"> | pl::everywhere<Size>, pl::count);
  on.read("get", lensOf<"child.unknownFields">, pl::get);
}

inline void compare_everything(Agreement& on) {
  compare_fields(on);
  compare_cases(on);
  compare_elements(on);
  compare_keys(on);
  compare_others(on);
}

}  // namespace on_bytes
