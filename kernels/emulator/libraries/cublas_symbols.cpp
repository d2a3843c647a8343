// SPDX-License-Identifier: MIT
// Apart, since it links every routine into the program.
#include "cublas_v2.h"
#include "emu/find_cublas.h"

#include <string_view>

void* warpdesk_emu::findCublasFunction(const char* symbol)
{
    const std::string_view whole = symbol;
    const std::string_view wanted = whole.substr(0, whole.rfind("_v2"));
#define WARPDESK_EMU_MATCH(name, ...) \
    if (wanted == #name)              \
        return reinterpret_cast<void*>(name##_v2);
    WARPDESK_EMU_BLAS(WARPDESK_EMU_MATCH)
    WARPDESK_EMU_MATCH(cublasCreate, )
    return nullptr;
}
