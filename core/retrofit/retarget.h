#pragma once

#include "core/retrofit/draft.h"

// What a .vcxproj needs before nvcc can take part in it. Each of these throws InputError.
namespace warpdesk {

// For a project with Win32 and no x64. So do its solutions and the projects that it may link with.
void addX64(Draft& draft, const QString& project);

enum class Platforms { X64, All };
// Moves from a compiler that this nvcc refuses to one that it takes.
void raiseToolset(Draft& draft, const QString& project, Platforms platforms);

} // namespace warpdesk
