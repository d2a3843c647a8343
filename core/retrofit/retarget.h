#pragma once

#include "core/retrofit/draft.h"

// What a .vcxproj needs before nvcc can take part in it. Each of these throws InputError.
namespace warpdesk {

// Adds the x64 platform to a project that has only Win32, to its solutions and to the projects that it may link with.
void addX64(Draft& draft, const QString& project);

enum class Platforms { X64, All };
// Raises a PlatformToolset that this nvcc refuses to one that it takes.
void raiseToolset(Draft& draft, const QString& project, Platforms platforms);

} // namespace warpdesk
