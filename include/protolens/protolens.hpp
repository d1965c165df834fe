#pragma once

// The whole library, except for TensorFlow's messages.

#include <protolens/arbitrary.hpp>
#include <protolens/descriptor.hpp>
#include <protolens/message.hpp>
#include <protolens/optics.hpp>
#include <protolens/overrides.hpp>
#include <protolens/text.hpp>
#include <protolens/wire.hpp>
