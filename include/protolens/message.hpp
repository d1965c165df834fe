#pragma once

// Declaring messages and enums, their field tables, and the functions that need no codec.

#include <protolens/support/requirements.hpp>

// Early, since GCC lists the includes that lead here before the error of a faulty declaration.
#include <protolens/message/mistakes.hpp>

// The rest.
#include <protolens/message/box.hpp>
#include <protolens/message/compare.hpp>
#include <protolens/message/discard_unknown.hpp>
#include <protolens/message/enum_functions.hpp>
#include <protolens/message/field_info.hpp>
#include <protolens/message/field_ref.hpp>
#include <protolens/message/field_table.hpp>
#include <protolens/message/fields_by_name.hpp>
#include <protolens/message/hash.hpp>
#include <protolens/message/map_entry.hpp>
#include <protolens/message/merge.hpp>
#include <protolens/message/schema.hpp>
#include <protolens/message/unknown_fields.hpp>
#include <protolens/optics/case.hpp>
#include <protolens/reflect/enums.hpp>
