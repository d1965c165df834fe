#pragma once

#include <protolens/message/nested.hpp>
#include <protolens/message/schema.hpp>
#include <protolens/message/slots.hpp>

namespace protolens {
namespace detail {

// Not a lambda, whose type would have the walk compiled anew for each outermost message.
struct DiscardUnknown {
  template <class M>
  void operator()([[maybe_unused]] M& nested) const {
    if constexpr (KeepsUnknownFields<M>) nested.unknown_fields.clear();
  }
};

}  // namespace detail

/// Clears the unknown fields of `target` and of every message in it. Unknown enum numbers stay.
///
///     discard_unknown_fields(graph);
template <Message M>
void discard_unknown_fields(M& target) {
  detail::for_each_message(target, detail::DiscardUnknown{});
}

}  // namespace protolens
