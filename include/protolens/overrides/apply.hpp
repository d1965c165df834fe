#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>

#include <protolens/message/limits.hpp>
#include <protolens/overrides/change.hpp>
#include <protolens/overrides/describe.hpp>
#include <protolens/overrides/editor.hpp>
#include <protolens/overrides/journal.hpp>
#include <protolens/overrides/shell.hpp>
#include <protolens/support/result.hpp>
#include <protolens/text/from_text.hpp>

namespace protolens {
namespace detail::runtime {

/// Overrides that are taken back unless they are committed. It copies their text, which may be part
/// of what they edit.
class Transaction {
 public:
  Transaction(const Type& type, void* target, Limits limits)
      : root_{&type, limits.max_depth}, journal_(type, target) {}

  Result<void> apply(std::string_view text, std::optional<Place> place = {}) {
    text = trim(text);
    const std::string own = from_shell_word(text).value_or(std::string(text));
    Override parsed;
    Refused refused = parse_override(trim(own), parsed);
    if (!refused) refused = Editor(journal_, root_, parsed).run();
    if (refused) return error_at(*root_.type, parsed.path, std::move(*refused), place);
    return {};
  }

  Result<void> apply(const protolens::Change& change) { return apply(to_string(change)); }

  Result<void> apply_lines(std::string_view lines) {
    if (Result<void> checked = refuse_utf16(lines, root_.type->name); !checked) return checked;
    const std::string own(lines);
    const std::string_view text = own;
    Place place{text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0, 1, 1};
    for (; place.offset < text.size(); ++place.line) {
      const std::size_t end = std::min(text.find_first_of("\r\n", place.offset), text.size());
      const std::string_view line = without_comment(text.substr(place.offset, end - place.offset));
      if (Result<void> done = line.empty() ? Result<void>() : apply(line, place); !done)
        return done;
      place.offset = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
    }
    return {};
  }

  Result<void> commit_if(Result<void> done) {
    if (done) journal_.commit();
    return done;
  }

 private:
  Site root_;
  Journal journal_;
};

}  // namespace detail::runtime

/// A range of overrides: texts, or the changes from `diff`.
template <class R>
concept OverrideRange = std::ranges::input_range<R> &&
                        (std::convertible_to<std::ranges::range_reference_t<R>, std::string_view> ||
                         std::same_as<std::ranges::range_value_t<R>, Change>);

/// Edits `target` as the text says: `path=value` sets, `path+=value` appends, `path[3]^=value`
/// inserts and `path-` clears. After an error `target` is as it was.
///
///     apply_override(config, "gpu_options.allow_growth=true").value();
template <Overridable S>
Result<void> apply_override(S& target, std::string_view text, Limits limits = {}) {
  detail::runtime::Transaction edits(detail::runtime::type_of<S>(), &target, limits);
  return edits.commit_if(edits.apply(text));
}

/// Applies the overrides in their order, all or nothing.
///
///     apply_overrides(settings, std::span(argv + 1, argv + argc))
template <Overridable S, OverrideRange R = std::initializer_list<std::string_view>>
Result<void> apply_overrides(S& target, R&& overrides, Limits limits = {}) {
  detail::runtime::Transaction edits(detail::runtime::type_of<S>(), &target, limits);
  for (auto&& one : std::forward<R>(overrides)) {
    if (Result<void> done = edits.apply(one); !done) return done;
  }
  return edits.commit_if({});
}

/// Applies the content of a file with one override on each line, all or nothing. It may have blank
/// lines and `#` comments. An error has its line.
///
///     apply_override_lines(config, "# Share the GPU.\ngpu_options.allow_growth = true\n")
template <Overridable S>
Result<void> apply_override_lines(S& target, std::string_view text, Limits limits = {}) {
  detail::runtime::Transaction edits(detail::runtime::type_of<S>(), &target, limits);
  return edits.commit_if(edits.apply_lines(text));
}

}  // namespace protolens
