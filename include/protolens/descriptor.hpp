#pragma once

// Messages and their files as serialized descriptors, for protobuf's other tools.

#include <protolens/support/requirements.hpp>

#include <protolens/descriptor/file_of.hpp>
#include <protolens/descriptor/packed.hpp>
#include <protolens/message.hpp>
