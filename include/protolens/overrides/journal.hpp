#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include <protolens/overrides/splice.hpp>
#include <protolens/overrides/type.hpp>

namespace protolens::detail::runtime {

/// Makes changes in place, and takes them back unless they are committed. It keeps what a change
/// displaced, by moving it, and so copies nothing.
///
/// A later change can move a value, as when a vector grows. So a note finds its place again by
/// hops from the root.
class Journal {
 public:
  /// A value, and the hop that leads to it.
  struct Cursor {
    const Type* type = nullptr;
    void* value = nullptr;
    std::size_t hop = 0;
  };

  struct Mark {
    std::size_t notes = 0;
    std::size_t hops = 0;
  };

  Journal(const Type& type, void* value) : root_{&type, value, no_hop} {
    hops_.reserve(usual_hops);
  }
  Journal(const Journal&) = delete;
  Journal& operator=(const Journal&) = delete;
  ~Journal() { undo_to({}); }  // NOLINT(bugprone-exception-escape): only if memory runs out.

  Cursor root() const { return root_; }
  Mark mark() const { return {notes_.size(), hops_.size()}; }
  void commit() { notes_.clear(); }

  void undo_to(Mark mark) {
    for (; notes_.size() > mark.notes; notes_.pop_back()) undo(notes_.back());
    hops_.resize(mark.hops);
  }

  /// The part, which is made if it is absent.
  Cursor enter(Cursor at, Key key) {
    const std::size_t hop = make_present(at, key);
    return {&at.type->part(key.index), at.type->open(at.value, key), hop};
  }

  void replace(Cursor at, Key key, Object value) {
    const std::size_t hop = make_present(at, key);
    notes_.push_back({Undo::restore, hop, std::move(value)});
    at.type->exchange(at.value, key, notes_.back().saved.get());
  }

  /// Of an optional, a oneof or a map. Requires the part.
  void erase(Cursor at, Key key) {
    replace(at, key, at.type->part(key.index).make());
    at.type->erase(at.value, key);
  }

  /// Removes a list's elements at these rising positions.
  void remove(Cursor list, std::vector<std::size_t> positions) {
    Object removed = take_out(*list.type, list.value, positions);
    notes_.push_back({Undo::put_in, list.hop, std::move(removed), std::move(positions)});
  }

  /// Moves the elements of the list `items` in before `position`.
  void insert(Cursor list, std::size_t position, void* items) {
    std::vector<std::size_t> positions(list.type->size(items));
    std::iota(positions.begin(), positions.end(), position);
    put_in(*list.type, list.value, positions, items);
    notes_.push_back({Undo::take_out, list.hop, nullptr, std::move(positions)});
  }

  /// Adds a copy of `element`, unless the set has it.
  void add(Cursor set, const void* element) {
    Object kept = set.type->copy_key(element);
    const std::size_t size = set.type->size(set.value);
    set.type->exchange(set.value, {}, set.type->copy_key(element).get());
    if (set.type->size(set.value) == size) return;
    notes_.push_back({Undo::withdraw, set.hop, std::move(kept)});
  }

 private:
  static constexpr std::size_t usual_hops = 8;
  static constexpr std::size_t no_hop = ~std::size_t{0};

  struct Hop {
    std::size_t from = no_hop;
    std::size_t index = 0;
    Object key{};
  };

  enum class Undo : std::uint8_t { erase, restore, put_in, take_out, withdraw };

  struct Note {
    Undo undo;
    std::size_t hop;
    Object saved{};
    std::vector<std::size_t> positions{};
  };

  std::size_t make_present(Cursor at, Key key) {
    const bool is_absent = at.type->find(at.value, key) == nullptr;
    if (is_absent && at.type->form == Form::oneof) {
      for (const Entry& active : at.type->entries(at.value)) erase(at, active.key);
    }
    hops_.push_back({at.hop, key.index, at.type->copy_key(key.key)});
    if (is_absent) notes_.push_back({Undo::erase, hops_.size() - 1});
    return hops_.size() - 1;
  }

  Key key_of(std::size_t hop) const { return {hops_[hop].index, hops_[hop].key.get()}; }

  Cursor locate(std::size_t hop) const {
    if (hop == no_hop) return root_;
    const Cursor outer = locate(hops_[hop].from);
    return {&outer.type->part(hops_[hop].index), outer.type->open(outer.value, key_of(hop)), hop};
  }

  void undo(const Note& note) const {
    const bool of_part = note.undo == Undo::erase || note.undo == Undo::restore;
    const Cursor at = locate(of_part ? hops_[note.hop].from : note.hop);
    switch (note.undo) {
      case Undo::erase:
        // It is still absent if making it threw.
        if (at.type->find(at.value, key_of(note.hop))) at.type->erase(at.value, key_of(note.hop));
        return;
      case Undo::restore:
        return at.type->exchange(at.value, key_of(note.hop), note.saved.get());
      case Undo::put_in:
        return put_in(*at.type, at.value, note.positions, note.saved.get());
      case Undo::withdraw:
        return at.type->erase(at.value, {.key = note.saved.get()});
      case Undo::take_out:
        take_out(*at.type, at.value, note.positions);
    }
  }

  Cursor root_;
  std::vector<Hop> hops_;
  std::vector<Note> notes_;
};

}  // namespace protolens::detail::runtime
