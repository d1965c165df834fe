#pragma once

// Declaring messages and enums, and their field tables.

#include <protolens/message/box.hpp>
#include <protolens/message/compare.hpp>
#include <protolens/message/field_info.hpp>
#include <protolens/message/field_table.hpp>
#include <protolens/message/map_entry.hpp>
#include <protolens/message/schema.hpp>
#include <protolens/message/unknown_fields.hpp>
#include <protolens/optics/case.hpp>
#include <protolens/reflect/enums.hpp>
