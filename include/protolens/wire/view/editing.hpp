#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <protolens/optics/proxy.hpp>
#include <protolens/optics/step.hpp>
#include <protolens/wire/view/entries.hpp>
#include <protolens/wire/view/fields.hpp>
#include <protolens/wire/view/places.hpp>
#include <protolens/wire/view/reading.hpp>
#include <protolens/wire/view/rewriter.hpp>
#include <protolens/wire/view/walk.hpp>

namespace protolens::detail::on_bytes {

/// The walker of edits. Every message that it enters is in one part.
template <Intent I, class Use>
class Editing {
 public:
  /// Whether the place itself is to be removed, which is left to what holds it.
  using Result = bool;

  Editing(Splicer& out, Fault& fault) : out_(out, fault) {}

  Fault& fault() const { return out_.fault(); }

  /// Walks from a message that cannot be absent, and that a removal therefore resets.
  template <class M, class Visitor, class... Steps>
  bool walk_or_reset(const MessageAt<M, Whole>& message, Visitor& visitor, const Steps&... steps) {
    [[maybe_unused]] const bool is_unwanted = walk(*this, message, visitor, steps...);
    using Ending = decltype(visit_struct<I>(std::declval<M&>(), visitor, steps...));
    if constexpr (std::same_as<Ending, Removal>) {
      if (is_unwanted) out_.store(message, M{});
    }
    return false;
  }

  template <class M, class Visitor, std::size_t Index, class... Rest>
    requires HasFields<M, Index>
  bool enter(const MessageAt<M, Whole>& message, Visitor& visitor, Member<Index> /*step*/,
             const Rest&... rest) {
    using F = FieldsOf<M, Index>;
    if constexpr (PlainField<F> && HoldsMessages<F>) {
      return out_.inside(find<F>(message.parts, fault()), [&](std::string_view bytes) {
        return walk_or_reset(
            MessageAt<typename F::Value, Whole>{{bytes, message.parts.depth_left - 1}}, visitor,
            rest...);
      });
    } else if constexpr (OptionalField<F>) {
      const FieldAt<F, Whole> slot = find<F>(message.parts, fault());
      if (walk(*this, slot, visitor, rest...)) out_.erase(slot);
    } else if (walk(*this, MemberAt<F, Whole>{message.parts}, visitor, rest...)) {
      out_.put<F>(message.parts, {});
    }
    return false;
  }

  /// Edits see the vector behind `vec'`.
  template <class Place, class Visitor, class... Rest>
  bool enter(const Place& list, Visitor& visitor, VectorView /*step*/, const Rest&... rest) {
    return walk(*this, list, visitor, rest...);
  }

  /// The struct optic creates a message that is absent, so that its members' initializers apply.
  template <template <class, class> class Slot, HoldsMessages F, class Visitor, OpensSlot Step,
            class... Rest>
  bool enter(const Slot<F, Whole>& slot, Visitor& visitor, const Step& step, const Rest&... rest) {
    if (slot.present) {
      if (walk_held(slot, visitor, rest...)) out_.erase(slot);
    } else if constexpr (!goes_by_presence(I)) {
      typename Slot<F, Whole>::Value absent;
      edit_value(slot, absent, visitor, step, rest...);
    }
    return false;
  }

  /// Repeated numbers are decoded together instead, so that they are packed again.
  template <RepeatedField F, class Visitor, ToElements Step, class... Rest>
    requires(!is_number(F::format.type))
  bool enter(const MemberAt<F, Whole>& list, Visitor& visitor, const Step& step,
             const Rest&... rest) {
    std::size_t count = 0;
    for_each_element<F>(list.parts, fault(), [&](const auto& element, std::string_view field) {
      const std::size_t position = count++;
      if (!selects(step, position)) return true;
      const bool is_unwanted = with_index<Step, std::size_t>(visitor, position, [&](auto& next) {
        if constexpr (HoldsMessages<F>) {
          return out_.inside(element.parts.bytes,
                             [&] { return walk(*this, element, next, rest...); });
        } else {
          return walk(*this, StringAt<F>{element, field}, next, rest...);
        }
      });
      if (is_unwanted) out_.replace(field, {});
      return !fault();
    });
    return false;
  }

  /// The values are visited by rising key, as the struct's are.
  template <MapField F, class Visitor, bool Indexed, class... Rest>
    requires HoldsMessages<F>
  bool enter(const MemberAt<F, Whole>& map, Visitor& visitor, Each<Indexed> /*step*/,
             const Rest&... rest) {
    const auto edit_entries = [&](std::string_view bytes) {
      scan_entries<F>(Whole{bytes, map.parts.depth_left}, fault(), [&](const Entry<F>& entry) {
        const bool is_unwanted = with_index<Each<Indexed>, typename KeyField<F>::Value>(
            visitor, entry.key,
            [&](auto& next) { return walk_mapped(entry.value(fault()), next, rest...); });
        if (is_unwanted) out_.replace(entry.field, {});
        return !fault();
      });
      return false;
    };
    if (is_in_order<F>(map.parts, fault())) return edit_entries(map.parts.bytes);

    std::vector<std::string_view> sorted;
    sort_entries<F>(map.parts, fault(), [&](const Entry<F>& entry) {
      sorted.push_back(entry.field);
      return true;
    });
    return out_.apart(sorted, edit_entries,
                      [&](std::string_view fields) { out_.put<F>(map.parts, fields); });
  }

  template <class Place, class Visitor, class... Steps>
  bool leave(const Place& place, Visitor& visitor, const Steps&... steps) {
    auto value = place.decode(fault());
    return edit_value(place, value, visitor, steps...);
  }

  /// What is overwritten or removed is not decoded first.
  template <class Place, class Visitor>
    requires std::same_as<Use, UsesNothing>
  bool leave([[maybe_unused]] const Place& place, [[maybe_unused]] Visitor& visitor) {
    if constexpr (I == Intent::clear) {
      return true;
    } else {
      typename Place::Value blank{};
      return edit_value(place, blank, visitor);
    }
  }

  /// The same where one step is left, for which only presence matters.
  template <class Slot, class Visitor, class Step>
    requires(std::same_as<Use, UsesNothing> && (SeesSlot<Step> || OpensSlot<Step>))
  bool leave(const Slot& slot, [[maybe_unused]] Visitor& visitor,
             [[maybe_unused]] const Step& step) {
    if constexpr (I == Intent::clear) {
      out_.erase(slot);
      return false;
    } else {
      typename Slot::Value blank;
      if (slot.present) emplace_default(blank);
      return edit_value(slot, blank, visitor, step);
    }
  }

  /// The same for a whole oneof.
  template <class Cases, class Visitor>
    requires std::same_as<Use, UsesNothing>
  bool leave(const MemberAt<Cases, Whole>& oneof, [[maybe_unused]] Visitor& visitor,
             [[maybe_unused]] const MaybeCase<0>& step) {
    if constexpr (I == Intent::clear) {
      return true;
    } else {
      typename Cases::Stored blank;
      visit_struct<I>(blank, visitor, step);
      out_.store(oneof, blank);
      return false;
    }
  }

  /// `set` gives every focus the same bytes, so they are encoded once.
  template <class F, class Visitor>
    requires(std::same_as<Use, UsesNothing> && I == Intent::set)
  bool leave(const MemberAt<F, Whole>& member, Visitor& visitor) {
    if (!overwritten_) overwritten_ = encode_fresh(member, visitor);
    out_.put<F>(member.parts, *overwritten_);
    return false;
  }

  template <RepeatedField F, class Visitor>
    requires(std::same_as<Use, Appends> && !is_number(F::format.type))
  bool leave(const MemberAt<F, Whole>& list, Visitor& visitor) {
    out_.append<F>(list.parts, encode_fresh(list, visitor));
    return false;
  }

  template <class Place, class Visitor, class Filter>
  bool passes(const Place& place, const Visitor& visitor, const Filter& filter) {
    return Reading<Intent::fold, UsesValue>(fault()).passes(place, visitor, filter);
  }

 private:
  /// Runs the struct optic on the place's value, and stores that if it reached a focus.
  template <class Place, class Visitor, class... Steps>
  bool edit_value(const Place& place, typename Place::Value& value, Visitor& visitor,
                  const Steps&... steps) {
    if (fault()) return false;
    Removal total;
    go_on(total, visit_struct<I>(value, visitor, steps...));
    if (!total.wanted && total.otherwise != Outcome::missed) out_.store(place, value);
    return total.wanted;
  }

  /// What the visitor makes of an empty member.
  template <class F, class Visitor>
  static std::string encode_fresh(const MemberAt<F, Whole>& member, Visitor& visitor) {
    typename F::Stored value{};
    visitor(value);
    return Rewriter::encode_member<F>(value, member.parts.depth_left);
  }

  template <class F, class Visitor, class... Steps>
  bool walk_held(const FieldAt<F, Whole>& slot, Visitor& visitor, const Steps&... steps) {
    return out_.inside(slot, [&](std::string_view bytes) {
      return walk(*this, MessageAt<typename F::Value, Whole>{{bytes, slot.parts.depth_left - 1}},
                  visitor, steps...);
    });
  }

  template <class F, class Visitor, class... Steps>
  bool walk_held(const KeyAt<F, Whole>& slot, Visitor& visitor, const Steps&... steps) {
    return walk_mapped(slot.mapped, visitor, steps...);
  }

  template <class F, class Visitor, class... Steps>
  bool walk_mapped(const FieldAt<F, Whole>& mapped, Visitor& visitor, const Steps&... steps) {
    return out_.inside(mapped.parts.bytes, [&] { return walk_held(mapped, visitor, steps...); });
  }

  Rewriter out_;
  std::optional<std::string> overwritten_;
};

}  // namespace protolens::detail::on_bytes
