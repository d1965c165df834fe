#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <protolens/overrides/parts.hpp>
#include <protolens/overrides/site.hpp>
#include <protolens/reflect/literal.hpp>
#include <protolens/reflect/path.hpp>

// A path is checked against the type before any value is looked at, so that a misspelt name is an
// error also below a list that is empty.

namespace protolens::detail::runtime {

struct Step {
  enum class Kind : std::uint8_t { part, index, every, selector };

  Kind kind = Kind::part;
  std::size_t index = 0;
  Object literal{};           ///< A map's key, or the value that a selector wants.
  std::vector<Step> field{};  ///< Of a selector.
  std::string_view written{};

  Key key() const { return {index, literal.get()}; }
};

class Plan {
 public:
  std::vector<Step> steps;
  Site focus;
  Site parent;               ///< What the last step applies to.
  bool as_optional = false;  ///< Whether the last name has the prefix `maybe'`.

  explicit Plan(const Site& root) : focus(root) { steps.reserve(usual_steps); }

  /// Adds the steps of `path`.
  Refused follow(std::string_view path) {
    if (path.empty()) return refuse(Cause::syntax, {"the path is empty"});
    for (std::size_t start = 0; start < path.size();) {
      const PathStep step = parse_step(path, start);
      if (step.form == PathStep::Form::malformed) {
        return refuse(Cause::syntax, {"the path is malformed at ", excerpt(path.substr(start))});
      }
      if (as_optional) return refuse(Cause::syntax, {"a name with maybe' must end the path"});
      unwrap();
      Refused refused = step.form == PathStep::Form::name
                            ? follow_name(step)
                            : follow_subscript(step, path.substr(start, step.end - start));
      if (!refused) refused = focus.check_depth();
      if (refused) return refused;
      start = step.end;
    }
    return {};
  }

  /// Goes on to what the focus holds, if it is an optional.
  void unwrap() {
    if (focus.type->form == Form::optional) add({});
  }

 private:
  static constexpr std::size_t usual_steps = 8;

  void add(Step step) {
    parent = std::exchange(focus, focus.part(step.index));
    steps.push_back(std::move(step));
  }

  Refusal misfit(std::string_view what) const {
    return refuse(Cause::syntax, {what, " does not apply to ", focus.type_name()});
  }

  Refused follow_name(const PathStep& step) {
    if (focus.type->form != Form::record && focus.type->form != Form::oneof) {
      Refusal refusal = misfit(join({"the name ", excerpt(step.name)}));
      refusal.cause = Cause::unknown_field;
      if (focus.type->has_elements()) refusal.reason += "; choose elements first, as with [*]";
      return refusal;
    }
    NamedPart found;
    if (Refused refused = find_part(*focus.type, step.name, found)) return refused;
    const bool is_case = found.alternative || focus.type->form == Form::oneof;
    add({.index = found.index});
    if (found.alternative) add({.index = *found.alternative});

    const Form form = focus.type->form;
    as_optional = step.flavor == Flavor::maybe;
    const bool can_be_absent = is_case || form == Form::optional || form == Form::oneof;
    if ((as_optional && !can_be_absent) || (step.flavor == Flavor::vec && form != Form::list)) {
      return misfit(prefix_of(step.flavor));
    }
    if (!is_case) unwrap();
    return {};
  }

  Refused follow_subscript(const PathStep& parsed, std::string_view written) {
    const Type& type = *focus.type;
    const bool is_key = parsed.form == PathStep::Form::key;
    if (!type.has_elements() || (is_key && type.form == Form::set)) return misfit(excerpt(written));
    Step step{.kind = Step::Kind::every, .written = written};
    Refused refused;
    if (parsed.form == PathStep::Form::selector) {
      refused = make_selector(parsed, step);
    } else if (is_key && type.form == Form::map) {
      step.kind = Step::Kind::part;
      refused = parse_literal(focus.key(), parsed.literal, step.literal);
    } else if (is_key) {
      const std::optional<std::size_t> index = parse_integer<std::size_t>(unquoted(parsed.literal));
      if (!index) return refuse(Cause::wrong_value, {excerpt(parsed.literal), " is not an index"});
      step.kind = Step::Kind::index;
      step.index = *index;
    }
    if (!refused) add(std::move(step));
    return refused;
  }

  Refused make_selector(const PathStep& parsed, Step& step) const {
    Plan field(focus.part());
    if (Refused refused = field.follow(parsed.name)) return refused;
    if (!field.focus.type->is_leaf() || field.as_optional) return field.misfit("a selector's =");
    step.kind = Step::Kind::selector;
    step.field = std::move(field.steps);
    return parse_literal(field.focus, parsed.literal, step.literal);
  }

  static std::string unquoted(std::string_view literal) {
    std::string text;
    spell_literal(literal, [&](char c) { text += c; });
    return text;
  }

  static Refused parse_literal(const Site& site, std::string_view literal, Object& value) {
    value = site.type->make();
    return site.parse_leaf(value.get(), unquoted(literal));
  }
};

/// `path` is the user's text, and may hold anything.
inline Error error_at(const Type& root, std::string_view path, Refusal refusal,
                      std::optional<Place> place = {}) {
  constexpr std::size_t longest_path = 300;
  const bool is_shown_as_is = path.size() <= longest_path && is_utf8(path) &&
                              std::ranges::none_of(path, [](unsigned char c) { return c < ' '; });
  const std::string shown = is_shown_as_is ? std::string(path) : quote(path, longest_path);
  return {refusal.cause, root.name, join_paths(shown, refusal.within), place,
          std::move(refusal.reason)};
}

}  // namespace protolens::detail::runtime
