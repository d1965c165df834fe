#pragma once

// Seeded, arbitrary messages for property tests.

#include <protolens/support/requirements.hpp>

#include <protolens/arbitrary/generator.hpp>
#include <protolens/message.hpp>
