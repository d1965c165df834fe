#pragma once

// Protobuf's text format.

#include <protolens/message.hpp>
#include <protolens/text/from_text.hpp>
#include <protolens/text/options.hpp>
#include <protolens/text/to_text.hpp>
