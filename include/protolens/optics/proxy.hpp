#pragma once

#include <type_traits>
#include <utility>

// The hook for a source that only stands for a value, as encoded bytes do, and that runs optics on
// that value itself. Such a proxy specializes `ProxyTraits`:
//
//     using Subject = ...;                       the type that it stands for
//     using Edited = ...;                        what an edit of it gives
//     static auto read(const S&, Read read);     calls read(runner), and wraps what that gives
//     static auto edit(const S&);                a runner, which converts to `Edited` in the end
//
// The operations then work on the runner as on any source, down to `run`, which hands over:
//
//     using RunsOpticsOn = Subject;
//     template <Intent I, class Use> Outcome run(const O& optic, Visitor& visitor);

namespace protolens::detail {

template <class S>
struct ProxyTraits {
  using Subject = S;
  using Edited = S;
};

template <class S>
concept Runner = requires { typename std::remove_cvref_t<S>::RunsOpticsOn; };

template <Runner S>
struct ProxyTraits<S> {
  using Subject = typename S::RunsOpticsOn;
};

template <class S>
concept Proxy = requires { &ProxyTraits<std::remove_cvref_t<S>>::edit; };

template <class S>
concept NotProxy = !Proxy<S>;

/// The type that optics see in a source.
template <class S>
using Subject = typename ProxyTraits<std::remove_cvref_t<S>>::Subject;

/// What an edit of a source gives.
template <class S>
using Edited = typename ProxyTraits<std::remove_cvref_t<S>>::Edited;

// What an operation does with each focus. A runner need not make more of it than that.
struct UsesValue {};
struct UsesNothing {};
struct Appends {};
/// It passes the focus to an `F`, after `Before` or else after the indexes.
template <class F, class... Before>
struct PassesTo {};

/// The base of a read, which gives it its forms for a proxy: after an optic and up to two more.
template <class Read>
struct ProxyRead {  // NOLINT(bugprone-crtp-constructor-accessibility): reads are aggregates.
  template <class O, Proxy S>
  [[nodiscard]] auto operator()(const O& optic, const S& proxy) const {
    return read(proxy, optic);
  }

  template <class O, class F, Proxy S>
  [[nodiscard]] auto operator()(const O& optic, F&& f, const S& proxy) const {
    return read(proxy, optic, f);
  }

  template <class O, class T, class F, Proxy S>
  [[nodiscard]] auto operator()(const O& optic, T start, F&& f, const S& proxy) const {
    return read(proxy, optic, std::move(start), f);
  }

 private:
  template <class S, class... Arguments>
  static auto read(const S& proxy, Arguments&&... arguments) {
    return ProxyTraits<S>::read(proxy, [&](const auto& runner) {
      return Read{}(std::forward<Arguments>(arguments)..., runner);
    });
  }
};

}  // namespace protolens::detail
