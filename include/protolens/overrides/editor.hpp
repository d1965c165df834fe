#pragma once

#include <algorithm>
#include <cstddef>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <protolens/overrides/fold.hpp>
#include <protolens/overrides/journal.hpp>
#include <protolens/overrides/override_syntax.hpp>
#include <protolens/overrides/parse_value.hpp>
#include <protolens/overrides/plan.hpp>

namespace protolens::detail::runtime {

/// Carries out one override, with the meaning of `Intent::set` or `Intent::clear` in
/// optics/step.hpp. The functions that walk tell whether they reached a focus.
class Editor {
 public:
  Editor(Journal& journal, const Site& root, const Override& parsed)
      : journal_(&journal), plan_(root), override_(parsed) {}

  Refused run() {
    if (Refused refused = prepare()) return refused;
    return walk(journal_->root(), plan_.steps) ? Refused() : std::move(miss_);
  }

 private:
  using Cursor = Journal::Cursor;
  using Steps = std::span<const Step>;

  bool does(Action action) const { return override_.action == action; }

  /// Refuses all that can be told without the value that is to be edited.
  Refused prepare() {
    if (Refused refused = plan_.follow(override_.path)) return refused;
    if (plan_.as_optional && does(Action::assign) && override_.value == null_text) {
      override_.action = Action::erase;
    }
    if (does(Action::extend)) plan_.unwrap();
    value_site_ = plan_.focus;

    // The list that loses or gains elements has to be writable, rather than they.
    const Site& outer = plan_.parent;
    const Form form = plan_.focus.type->form;
    if (does(Action::erase)) {
      return check_settable(outer.type->form == Form::list ? outer : plan_.focus);
    }
    if (does(Action::extend) && form != Form::list && form != Form::set) {
      return refuse(Cause::syntax,
                    {"+= applies to a list that can grow, not to ", plan_.focus.type_name()});
    }
    if (does(Action::insert)) {
      if (plan_.steps.back().kind != Step::Kind::index || outer.type->form != Form::list) {
        return refuse(Cause::syntax, {"^= applies to an index in a list that can grow"});
      }
      value_site_ = outer;
    }
    Refused refused = parse_value(value_site_, override_.value, value_);
    // An index among the new elements would name another element of the list.
    if (refused && !does(Action::assign) && refused->within.starts_with('[')) {
      std::string& within = refused->within;
      within.erase(0, within.find(']') + 1);
      if (within.starts_with('.')) within.erase(0, 1);
    }
    return refused;
  }

  /// Each focus gets a value of its own, and types need not be copyable.
  Object next_value() {
    if (!value_) parse_value(value_site_, override_.value, value_);
    return std::move(value_);
  }

  bool walk(Cursor at, Steps steps) {
    const Step& step = steps.front();
    const bool is_last = steps.size() == 1;
    if (step.kind == Step::Kind::part) return visit(at, step.key(), steps.subspan(1));

    std::vector<Entry> chosen;
    if (step.kind == Step::Kind::index) {
      const std::size_t size = at.type->size(at.value);
      if (is_last && does(Action::insert) && step.index <= size) {
        journal_->insert(at, step.index, next_value().get());
        return true;
      }
      if (step.index < size) chosen.push_back({step.key()});
    } else {
      chosen = chosen_elements(*at.type, at.value, step);
    }
    if (chosen.empty()) return miss(step, at.type->size(at.value));

    if (is_last && does(Action::erase) && at.type->form == Form::list) {
      std::vector<std::size_t> positions;
      positions.reserve(chosen.size());
      for (const Entry& element : chosen) positions.push_back(element.key.index);
      journal_->remove(at, std::move(positions));
      return true;
    }
    // Backwards, since erasing from a flat map moves the later keys.
    bool reached = false;
    for (; !chosen.empty(); chosen.pop_back()) {
      reached = visit(at, chosen.back().key, steps.subspan(1)) || reached;
    }
    return reached;
  }

  bool visit(Cursor at, Key key, Steps rest) {
    if (does(Action::erase) && at.type->find(at.value, key) == nullptr) {
      const auto chooses = [](const Step& step) { return step.kind != Step::Kind::part; };
      const auto next = std::ranges::find_if(rest, chooses);
      // What is to be cleared is gone already, which is as good as reaching it.
      return next == rest.end() || miss(*next, 0);
    }
    if (rest.empty()) {
      act(at, key);
      return true;
    }
    const Journal::Mark before = journal_->mark();
    if (walk(journal_->enter(at, key), rest)) return true;
    journal_->undo_to(before);
    return false;
  }

  void act(Cursor at, Key key) {
    const Type& type = *plan_.focus.type;
    const Form outer = at.type->form;
    if (does(Action::assign)) {
      journal_->replace(at, key, next_value());
    } else if (does(Action::extend) && type.form == Form::list) {
      const Cursor list = journal_->enter(at, key);
      journal_->insert(list, type.size(list.value), next_value().get());
    } else if (does(Action::extend)) {
      const Cursor set = journal_->enter(at, key);
      const Object added = next_value();
      for (const Entry& entry : type.entries(added.get())) journal_->add(set, entry.value);
    } else if (outer == Form::record || outer == Form::array) {
      journal_->replace(at, key, type.make());
    } else {
      journal_->erase(at, key);
    }
  }

  /// Notes why there may be no focus. `[*]` on nothing is no error.
  bool miss(const Step& step, std::size_t size) {
    if (step.kind == Step::Kind::index) {
      miss_ = refuse(Cause::out_of_range, {"index ", std::to_string(step.index),
                                           " is out of range: the size is ", std::to_string(size)});
    } else if (step.kind == Step::Kind::selector) {
      miss_ = refuse(Cause::no_match, {"no element matches ", excerpt(step.written)});
    }
    return false;
  }

  Journal* journal_;
  Plan plan_;
  Override override_;
  Site value_site_;
  Object value_;
  Refused miss_;
};

}  // namespace protolens::detail::runtime
