#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <boost/hana/unpack.hpp>

#include <protolens/message/field_table.hpp>
#include <protolens/optics/edit.hpp>
#include <protolens/optics/proxy.hpp>
#include <protolens/support/error.hpp>
#include <protolens/support/result.hpp>
#include <protolens/wire/locate.hpp>
#include <protolens/wire/view/editing.hpp>
#include <protolens/wire/view/reading.hpp>
#include <protolens/wire/view/sources.hpp>
#include <protolens/wire/view/splicer.hpp>

// What makes `Wire<M>` and `Encoded<M>` sources for the operations. See optics/proxy.hpp.

namespace protolens {
namespace detail {
namespace on_bytes {

/// The bytes while an operation runs on them, or the first error.
template <class M>
class BytesRunner {
 public:
  using RunsOpticsOn = M;

  explicit BytesRunner(const Wire<M>& wire) : input_(wire.bytes()), limits_(wire.limits()) {}
  explicit BytesRunner(const Encoded<M>& owned) : input_(owned.bytes()), limits_(owned.limits()) {}
  explicit BytesRunner(const Result<Encoded<M>>& earlier) {
    if (earlier) {
      *this = BytesRunner(*earlier);
    } else {
      error_ = earlier.error();
    }
  }

  template <Intent I, class Use, class O, class Visitor>
    requires(!writes(I))
  Outcome run(const O& optic, Visitor& visitor) const {
    Fault fault;
    Reading<I, Use> reading(fault);
    const Outcome outcome = walk_optic(reading, root(), visitor, optic);
    note(fault);
    return outcome;
  }

  template <Intent I, class Use, class O, class Visitor>
    requires(writes(I))
  Outcome run(const O& optic, Visitor& visitor) {
    if (has_failed()) return Outcome::missed;
    Fault fault;
    Splicer out(bytes());
    Editing<I, Use> editing(out, fault);
    boost::hana::unpack(optic.steps, [&](const auto&... steps) {
      editing.walk_or_reset(root(), visitor, steps...);
    });
    note(fault);
    if (!fault && out.has_changed()) edited_ = std::move(out).finish();
    return Outcome::visited;
  }

  /// What `read(*this)` gives, unless the bytes are at fault.
  template <class Read, class T = std::invoke_result_t<Read&, const BytesRunner&>>
  Result<T> answer(Read read) const {
    if (has_failed()) return *error_;
    if constexpr (std::is_void_v<T>) {
      read(*this);
      if (!error_) return {};
    } else {
      T value = read(*this);
      if (!error_) return Result<T>(std::move(value));
    }
    return *error_;
  }

  operator Result<Encoded<M>>() {
    if (has_failed()) return *error_;
    return Encoded<M>(edited_ ? std::move(*edited_) : std::string(input_), limits_);
  }

 private:
  std::string_view bytes() const { return edited_ ? std::string_view(*edited_) : input_; }
  MessageAt<M, Whole> root() const { return {{bytes(), limits_.max_depth}}; }

  bool has_failed() const {
    if (input_.size() > Limits::max_size) {
      error_ = Error(Cause::too_large, message_name<M>, "", Limits::max_size);
    }
    return error_.has_value();
  }

  void note(Fault fault) const {
    if (fault) error_ = locate(fault, message_info<M>(), bytes(), limits_.max_depth);
  }

  std::string_view input_;
  Limits limits_;
  std::optional<std::string> edited_;
  mutable std::optional<Error> error_;  // Reads hold their source as const.
};

template <class S, class M>
struct BytesTraits {
  using Subject = M;
  using Edited = Result<Encoded<M>>;

  template <class Read>
  static auto read(const S& source, Read operation) {
    return BytesRunner<M>(source).answer(operation);
  }

  static BytesRunner<M> edit(const S& source) { return BytesRunner<M>(source); }
};

}  // namespace on_bytes

template <class M>
struct ProxyTraits<Wire<M>> : on_bytes::BytesTraits<Wire<M>, M> {};

template <class M>
struct ProxyTraits<Encoded<M>> : on_bytes::BytesTraits<Encoded<M>, M> {};

/// So that `wire | a | b` works. An error passes through.
template <class M>
struct ProxyTraits<Result<Encoded<M>>> : on_bytes::BytesTraits<Result<Encoded<M>>, M> {};

}  // namespace detail

/// Replaces the bytes with the edited ones. After an error they are as they were.
template <class M, detail::InstanceOf<Edit> E>
Result<void> operator|=(Encoded<M>& bytes, E&& edit) {
  Result<Encoded<M>> edited = bytes | std::forward<E>(edit);
  if (!edited) return edited.error();
  bytes = std::move(*edited);
  return {};
}

/// The same for a result, which then holds the error.
template <class M, detail::InstanceOf<Edit> E>
Result<Encoded<M>>& operator|=(Result<Encoded<M>>& bytes, E&& edit) {
  bytes = bytes | std::forward<E>(edit);
  return bytes;
}

template <class M, detail::InstanceOf<Edit> E>
void operator|=(const Wire<M>& /*wire*/, E&& /*edit*/) {
  detail::EditsAView<Wire<M>>::explain();
}

}  // namespace protolens
