// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/arrays.h"

namespace warpdesk_emu {

struct Texture {
    cudaResourceDesc resource;
    cudaTextureDesc description;
    Image image;
    bool isSurface;
};

// For a kernel. It stops the program if there is no such object.
[[nodiscard]] const Texture& textureFor(unsigned long long handle, bool isSurface);
void destroyTexturesAndArrays();

} // namespace warpdesk_emu
