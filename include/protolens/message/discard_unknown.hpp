#pragma once

#include <protolens/message/nested.hpp>
#include <protolens/message/schema.hpp>
#include <protolens/message/slots.hpp>

namespace protolens {

/// Clears the unknown fields of `target` and of every message in it. Unknown enum numbers stay.
///
///     discard_unknown_fields(graph);
template <Message M>
void discard_unknown_fields(M& target) {
  detail::for_each_message(target, []<class Nested>([[maybe_unused]] Nested& nested) {
    if constexpr (detail::KeepsUnknownFields<Nested>) nested.unknown_fields.clear();
  });
}

}  // namespace protolens
