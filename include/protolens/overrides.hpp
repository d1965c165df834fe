#pragma once

// Paths at run time: overrides, reading, listing and diffs.

#include <protolens/support/requirements.hpp>

#include <protolens/overrides/apply.hpp>
#include <protolens/overrides/change.hpp>
#include <protolens/overrides/diff.hpp>
#include <protolens/overrides/listing.hpp>
#include <protolens/overrides/read.hpp>
#include <protolens/overrides/shell.hpp>
#include <protolens/overrides/value_text.hpp>
