#pragma once

#include <concepts>
#include <cstddef>
#include <string_view>
#include <utility>

#include <protolens/framing/reader.hpp>
#include <protolens/optics/proxy.hpp>
#include <protolens/optics/step.hpp>
#include <protolens/wire/view/entries.hpp>
#include <protolens/wire/view/fields.hpp>
#include <protolens/wire/view/places.hpp>
#include <protolens/wire/view/walk.hpp>

namespace protolens::detail::on_bytes {

/// The braces keep a generic function, which may need a real string, from being tried.
template <class F, class... Before>
concept TakesView = requires(F& f, std::string_view text, Before&&... before) {
  f(std::forward<Before>(before)..., {text});
  f(std::forward<Before>(before)..., text);
};

/// A use that takes any string as a view.
struct UsesView {};

/// Whether a string can be handed to `Visitor` as a view into the bytes.
template <class Use, class Visitor, class... Index>
inline constexpr bool takes_view = std::same_as<Use, UsesView>;

template <class F, class... Before, class Visitor, class... Index>
  requires(!InstanceOf<Visitor, WithIndex>)
inline constexpr bool takes_view<PassesTo<F, Before...>, Visitor, Index...> =
    TakesView<F, Before...> || TakesView<F, const Index&...>;

template <class Use, class Visitor, class Outer, class... Index>
inline constexpr bool takes_view<Use, WithIndex<Visitor, Outer>, Index...> =
    takes_view<Use, Visitor, Outer, Index...>;

/// No focus is handed out after a fault, except to `get`, whose result is then discarded.
constexpr bool needs_a_focus(Intent intent) { return intent == Intent::get; }

/// The walker of reads. It allocates only what a decoded value does.
template <Intent I, class Use>
class Reading {
 public:
  using Result = Outcome;

  explicit Reading(Fault& fault) : fault_(fault) {}

  Fault& fault() const { return fault_; }

  template <class M, class Parts, class Visitor, std::size_t Index, class... Rest>
    requires HasFields<M, Index>
  Outcome enter(const MessageAt<M, Parts>& message, Visitor& visitor, Member<Index> /*step*/,
                const Rest&... rest) {
    using F = FieldsOf<M, Index>;
    if constexpr (PlainField<F>) {
      return walk(*this, find<F>(message.parts, fault_).held, visitor, rest...);
    } else if constexpr (OptionalField<F>) {
      return walk(*this, find<F>(message.parts, fault_), visitor, rest...);
    } else {
      return walk(*this, MemberAt<F, Parts>{message.parts}, visitor, rest...);
    }
  }

  /// What absence means is the struct optic's to say.
  template <class Slot, class Visitor, OpensSlot Step, class... Rest>
  Outcome enter(const Slot& slot, Visitor& visitor, const Step& step, const Rest&... rest) {
    if (slot.present) return walk(*this, held_by(slot), visitor, rest...);
    if (has_failed()) return Outcome::stop;
    return visit_struct<I>(default_value<typename Slot::Value>(), visitor, step, rest...);
  }

  template <class Slot, class Visitor, SeesSlot Step>
    requires std::same_as<Use, UsesNothing>
  Outcome enter(const Slot& slot, Visitor& visitor, const Step& /*step*/) {
    return slot.present || !goes_by_presence(I) ? leave(slot, visitor) : Outcome::missed;
  }

  template <class Place, class Visitor>
    requires std::same_as<Use, UsesNothing>
  Outcome enter(const Place& list, Visitor& visitor, VectorView /*step*/) {
    return leave(list, visitor);
  }

  /// A oneof is present if any of its cases is.
  template <class Cases, class Parts, class Visitor>
    requires std::same_as<Use, UsesNothing>
  Outcome enter(const MemberAt<Cases, Parts>& oneof, Visitor& visitor, MaybeCase<0> /*step*/) {
    bool present = false;
    scan(
        oneof.parts, fault_, [](Tag tag) { return Cases::owns(tag); },
        [&](const Met<Parts>& met) {
          pass_over(met.in, met.tag);
          present = true;
          return false;
        });
    return present || !goes_by_presence(I) ? leave(oneof, visitor) : Outcome::missed;
  }

  template <RepeatedField F, class Parts, class Visitor, ToElements Step, class... Rest>
  Outcome enter(const MemberAt<F, Parts>& list, Visitor& visitor, const Step& step,
                const Rest&... rest) {
    Outcome total = Outcome::missed;
    std::size_t count = 0;
    for_each_element<F>(list.parts, fault_, [&](const auto& element, std::string_view /*field*/) {
      const std::size_t position = count++;
      if (!selects(step, position)) return true;
      const Outcome latest = with_index<Step, std::size_t>(
          visitor, position, [&](auto& next) { return walk(*this, element, next, rest...); });
      return go_on(total, latest) && !InstanceOf<Step, Ix>;
    });
    return total;
  }

  template <MapField F, class Parts, class Visitor, bool Indexed, class... Rest>
  Outcome enter(const MemberAt<F, Parts>& map, Visitor& visitor, Each<Indexed> /*step*/,
                const Rest&... rest) {
    Outcome total = Outcome::missed;
    const auto visit = [&](const Entry<F>& entry) {
      return go_on(total, with_index<Each<Indexed>, typename KeyField<F>::Value>(
                              visitor, entry.key, [&](auto& next) {
                                return walk(*this, entry.value(fault_).held, next, rest...);
                              }));
    };
    if (is_in_order<F>(map.parts, fault_)) {
      scan_entries<F>(map.parts, fault_, visit);
    } else {
      sort_entries<F>(map.parts, fault_, visit);
    }
    return total;
  }

  template <class Place, class Visitor, class... Steps>
  Outcome leave(const Place& place, Visitor& visitor, const Steps&... steps) {
    if constexpr (sizeof...(Steps) == 0) {
      auto focus = focus_at<Visitor>(place);
      return has_failed() ? Outcome::stop : visitor(std::move(focus));
    } else {
      const auto value = place.decode(fault_);
      return has_failed() ? Outcome::stop : visit_struct<I>(value, visitor, steps...);
    }
  }

  /// Only the predicate sees the decoded value. The steps after it stay on the bytes.
  template <class Place, class Visitor, class Predicate>
  bool passes(const Place& place, const Visitor& visitor, const Filtered<Predicate>& filter) {
    const auto value = place.decode(fault_);
    return !fault_ && filter.passes(value, visitor);
  }

  /// `[field=value]` decodes nothing.
  template <class Place, class Visitor, class Path, FixedString Literal>
  bool passes(const Place& place, const Visitor& /*visitor*/,
              const Filtered<FieldEquals<Path, Literal>>& /*filter*/) {
    Reading<Intent::fold, UsesView> search(fault_);
    const typename FieldEquals<Path, Literal>::Compare compare;
    return walk_optic(search, place, compare, Path{}) == Outcome::stop && !fault_;
  }

 private:
  bool has_failed() const { return fault_ && !needs_a_focus(I); }

  template <class Visitor, class Place>
  auto focus_at(const Place& place) {
    if constexpr (std::same_as<Use, UsesNothing>) {
      return UsesNothing{};
    } else if constexpr (requires {
                           requires std::same_as<typename Place::Seen, std::string_view>;
                           requires takes_view<Use, std::remove_const_t<Visitor>>;
                         }) {
      return place.view(fault_);
    } else {
      return place.decode(fault_);
    }
  }

  template <class F, class Parts>
  static const auto& held_by(const FieldAt<F, Parts>& slot) {
    return slot.held;
  }

  template <class F, class Parts>
  static const auto& held_by(const KeyAt<F, Parts>& slot) {
    return slot.mapped.held;
  }

  Fault& fault_;
};

}  // namespace protolens::detail::on_bytes
