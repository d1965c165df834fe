#pragma once

#include <cstddef>
#include <string_view>
#include <type_traits>

#include <protolens/framing/format.hpp>
#include <protolens/framing/reader.hpp>
#include <protolens/reflect/containers.hpp>
#include <protolens/support/utf8.hpp>
#include <protolens/wire/read_message.hpp>
#include <protolens/wire/view/fields.hpp>
#include <protolens/wire/view/parts.hpp>

// A place is where in the bytes a value is. `Value` is its type in the struct, and `decode(fault)`
// makes that. Only a place that is decoded compiles the codec of its type.

namespace protolens::detail::on_bytes {

template <class M, class Parts>
struct MessageAt {
  using Value = M;

  Parts parts;

  M decode(Fault& fault) const {
    M value{};
    Parts part = parts;
    Mode mode = Mode::replace;
    do {
      read_message(part.bytes, fault, part.depth_left, value, mode);
      mode = Mode::merge;
    } while (part.advance(fault));
    return value;
  }
};

/// A number, a string or bytes.
template <FieldFormat Format, class T>
struct ScalarAt {
  using Value = T;
  using Seen = std::conditional_t<is_number(Format.type), T, std::string_view>;

  Seen unchecked{};

  [[gnu::always_inline]] static ScalarAt read(Reader& in) {
    if constexpr (is_number(Format.type)) {
      return {in.number<Format.type, T>()};
    } else {
      return {in.delimited()};
    }
  }

  /// The number, or a view of the string.
  Seen view([[maybe_unused]] Fault& fault) const {
    if constexpr (must_be_utf8(Format)) {
      if (!is_utf8(unchecked)) [[unlikely]] {
        Reader(unchecked, fault, 0)
            .fail(Cause::invalid_utf8, unchecked.data() + valid_utf8_prefix(unchecked));
      }
    }
    return unchecked;
  }

  T decode(Fault& fault) const { return T(view(fault)); }
};

/// A whole member of the message in `parts`. `Fields` are its `MemberFields`.
template <class Fields, class Parts>
struct MemberAt {
  using Value = typename Fields::Stored;

  Parts parts;

  Value decode(Fault& fault) const {
    Value value{};
    // The codec reads a run of fields at a time, and ends after the next tag.
    const auto read_run = [&](Reader& in, Tag tag) {
      return Fields::with_rows([&](auto... n) {
        ((tag = read_field<Fields::rows[n].format>(in, tag, Fields::rows[n].number, value,
                                                   Mode::merge)),
         ...);
        return tag;
      });
    };
    Parts part = parts;
    do {
      Reader in(part.bytes, fault, part.depth_left);
      for (Tag tag = in.tag(); tag != no_tag;) {
        if (Fields::owns(tag)) {
          tag = read_run(in, tag);
        } else {
          pass_over(in, tag);
          tag = in.tag();
        }
      }
    } while (part.advance(fault));
    return value;
  }
};

/// The singular field `F` of the message in `parts`. While it is absent, `held` is zero.
template <class F, class Parts>
struct FieldAt {
  using Value = typename F::Holder;

  Parts parts;
  bool present = false;
  std::conditional_t<HoldsMessages<F>, MessageAt<typename F::Value, Split<Parts>>,
                     ScalarAt<F::format, typename F::Value>>
      held{};

  Value decode(Fault& fault) const { return present ? Value(held.decode(fault)) : Value(); }
};

/// The last scalar wins, the parts of a message add up, and another case of a oneof undoes both.
template <class F, class Parts>
[[gnu::always_inline]] inline FieldAt<F, Parts> find(const Parts& parts, Fault& fault) {
  FieldAt<F, Parts> found{parts};
  scan(
      parts, fault, [](Tag tag) { return F::owns(tag); },
      [&](const Met<Parts>& met) {
        if (F::format.cardinality == Cardinality::oneof && met.tag != F::tag) {
          pass_over(met.in, met.tag);
          found.present = false;
          return true;
        }
        if constexpr (HoldsMessages<F>) {
          const std::string_view part = met.in.nested();
          if (!found.present) found.held.parts = {part, 0, F::tag, nullptr, met.parts};
          found.held.parts.last = met.in.position();
        } else {
          found.held = found.held.read(met.in);
        }
        found.present = true;
        return true;
      });
  if constexpr (HoldsMessages<F>) found.held.parts.depth_left = parts.depth_left - 1;
  return found;
}

/// Calls `visit(place, field)` for each element of the repeated field `F`, while that gives true.
/// `field` is the bytes of a string or a message, with its tag.
template <class F, class Parts, class Visit>
[[gnu::always_inline]] inline void for_each_element(const Parts& parts, Fault& fault, Visit visit) {
  using Element = typename F::Stored::value_type;
  using Scalar = ScalarAt<F::format, Element>;
  scan(
      parts, fault, [](Tag tag) { return F::owns(tag); },
      [&](const Met<Parts>& met) {
        if constexpr (HoldsMessages<F>) {
          const MessageAt<Element, Whole> element{{met.in.nested(), parts.depth_left - 1}};
          return visit(element, met.bytes());
        } else {
          if (is_number(F::format.type) && met.tag != F::tag) {
            Reader packed(met.in.delimited(), fault, 0);
            while (!packed.at_end()) {
              if (!visit(Scalar::read(packed), std::string_view())) return false;
            }
            return true;
          }
          const Scalar element = Scalar::read(met.in);
          return visit(element, met.bytes());
        }
      });
}

}  // namespace protolens::detail::on_bytes
