#pragma once

#include <concepts>
#include <type_traits>

#include <protolens/optics/kind.hpp>
#include <protolens/optics/step.hpp>
#include <protolens/reflect/containers.hpp>
#include <protolens/reflect/fixed_string.hpp>

// Every misuse of an optic, with its message. A step gives a misfit in place of its shape, so that
// concepts are merely false. An operation then calls `explain`, for exactly one compile error.

namespace protolens::detail {

/// The focus of a misfit. It converts to most types, so that its use adds no second error. The rest
/// would make an assignment to a string or a vector ambiguous.
struct Unusable {
  template <class T>
    requires(!View<T> && !std::is_pointer_v<T> && !std::same_as<T, char>)
  operator T() const;
};

struct Misfit : Shape<Kind::none, Unusable, Unusable, false> {};

template <class T>
concept IsMisfit = std::derived_from<T, Misfit>;

template <class... Context>
inline constexpr bool fits = false;

template <FixedString Text>
struct Written;

template <FixedString Name>
struct DidYouMean;

// NOLINTBEGIN(cppcoreguidelines-macro-usage, bugprone-macro-parentheses)
// A macro, since a static_assert takes only a literal. Compilers print the context beside it.
#define PROTOLENS_MISFIT(Name, text)                                                         \
  template <class... Context>                                                                \
  struct Name : Misfit {                                                                     \
    static constexpr void explain() { static_assert(fits<Context...>, "protolens: " text); } \
  }
// NOLINTEND(cppcoreguidelines-macro-usage, bugprone-macro-parentheses)

// Paths and names.
PROTOLENS_MISFIT(
    MalformedPath,
    "this path is malformed from the text shown on. Its steps look like a.b, maybe'a, vec'a, [3], "
    "[*], [key], [\"key\"] and [field=value].");
PROTOLENS_MISFIT(NoSuchField,
                 "this struct has no field of that name. See DidYouMean for the nearest.");
PROTOLENS_MISFIT(AmbiguousField,
                 "several fields of this struct have that name. Use a member's own spelling, or "
                 "lens(&S::member).");
PROTOLENS_MISFIT(NotOptional,
                 "maybe' needs an optional member or a oneof, and this member is always present. "
                 "Leave the prefix out.");
PROTOLENS_MISFIT(NotVector, "vec' needs a std::vector member. Leave the prefix out.");
PROTOLENS_MISFIT(WholeOneof,
                 "this member is a oneof. Name one of its cases, or put maybe' before its name for "
                 "the variant.");
PROTOLENS_MISFIT(NoDefault,
                 "an absent value would read as its default, and this type has none. Use "
                 "maybe'name | just, at(key) | just or or_default(value).");
PROTOLENS_MISFIT(BadLiteral,
                 "the text in brackets is no value of this type. It takes an integer in range, a "
                 "decimal of up to 15 digits, true, false, an enumerator or a string.");

// Sources.
PROTOLENS_MISFIT(FieldOfRange,
                 "a container has no fields. Step into it first, with [3], [key] or [*].");
PROTOLENS_MISFIT(
    FieldOfHolder,
    "an optional or a pointer has no fields. Step into it first, with just or or_default.");
PROTOLENS_MISFIT(NotAggregate,
                 "lensOf cannot reflect this type, which is not an aggregate struct. Give it a "
                 "lens_of function, or use lens(getter, setter).");
PROTOLENS_MISFIT(HasBase,
                 "lensOf cannot reflect a struct with a base class. Make the base a member, give "
                 "it a lens_of function, or use lens(&S::member).");
PROTOLENS_MISFIT(HasCArray,
                 "lensOf cannot reflect a struct with a C array. Use std::array, give it a lens_of "
                 "function, or use lens(&S::member).");
PROTOLENS_MISFIT(HasReference,
                 "lensOf cannot reflect a struct with a reference member. Use a pointer, give it a "
                 "lens_of function, or use lens(&S::member).");
PROTOLENS_MISFIT(EditsAView,
                 "this source is a view of bytes, which cannot change in place. Use source | edit, "
                 "which gives new ones.");
PROTOLENS_MISFIT(NotRange, "each, [*] and [field=value] need a range or a map.");
PROTOLENS_MISFIT(
    NotIndexable,
    "ix and [key] need a random-access range and an integer, or a map and a key of its type.");
PROTOLENS_MISFIT(NotMap, "at needs a map and a key of its type. For a sequence use ix.");
PROTOLENS_MISFIT(NotHolder,
                 "just and or_default need an optional or a pointer. lensOf<\"x\"> already looks "
                 "inside an optional; lensOf<\"maybe'x\"> does not.");
PROTOLENS_MISFIT(
    NoSuchAlternative,
    "alternative needs a std::variant that has this type exactly once, or this index.");
PROTOLENS_MISFIT(NoSuchElement, "element needs a pair, a tuple or an array that has this index.");
PROTOLENS_MISFIT(WrongSource,
                 "this optic was made for another type of source: its functions cannot be called "
                 "with this one.");
PROTOLENS_MISFIT(
    MixedFoci,
    "the optics in together() must all focus on one type, and be all readable or all writable.");
PROTOLENS_MISFIT(MovesPositions,
                 "one optic in together() removes elements, which could move those that a later "
                 "one picks by position. Chain two clears, with the higher index first.");
PROTOLENS_MISFIT(
    NothingInCommon,
    "a setter cannot be read and a getter or a fold cannot be written, so they do not compose.");

// Kinds.
PROTOLENS_MISFIT(MayHaveNoFocus,
                 "get needs a lens or a getter, and this is a prism or an affine traversal, which "
                 "may have no focus. Use preview or has; set, over and clear work too.");
PROTOLENS_MISFIT(MayHaveManyFoci,
                 "get needs a lens or a getter, and this is a traversal or a fold, which has any "
                 "number of foci. Use to_vector, preview, sum, count or for_each.");
PROTOLENS_MISFIT(ReadOnly,
                 "this optic is a getter or a fold, which cannot write; so is a step to a const "
                 "member or into a view. Use preview, to_vector or another read.");
PROTOLENS_MISFIT(WriteOnly, "this optic is a setter, which cannot read. Use set, over or clear.");
PROTOLENS_MISFIT(CannotBuild,
                 "review needs a prism or an iso, such as just or alternative<T>. Use set on an "
                 "existing value.");

// Values and functions.
PROTOLENS_MISFIT(WrongValue,
                 "this value does not fit the focus. Floating point does not become an integer, "
                 "nothing but bool becomes bool and an integer does not become an enum: pass the "
                 "focus's own type. std::nullopt needs a maybe' lens.");
PROTOLENS_MISFIT(WouldDangle,
                 "the focus is a view or a pointer, and would outlive what this value owns. Make "
                 "the member an owning type, or use set(optic, view, source).");
PROTOLENS_MISFIT(NeedsCopy,
                 "this needs a copy of a value that can only be moved. Pass it with std::move, "
                 "edit in place with |=, or use over.");
PROTOLENS_MISFIT(WrongFunction,
                 "this function cannot be called with the focus. Take it by const reference, after "
                 "any indexes.");
PROTOLENS_MISFIT(EditsACopy,
                 "this function returns nothing and cannot change its argument. Return the new "
                 "value, or take a mutable reference.");
PROTOLENS_MISFIT(NotSummable,
                 "sum needs foci that have +=. Compose a lens to a number, or use count or fold.");
PROTOLENS_MISFIT(NotAppendable,
                 "append needs a focus that has push_back. For a map use set with at(key).");
PROTOLENS_MISFIT(PointerIntoTemporary,
                 "this getter gives a pointer, which may point into a temporary. Name the source, "
                 "or compose with just for a copy.");

#undef PROTOLENS_MISFIT

}  // namespace protolens::detail
