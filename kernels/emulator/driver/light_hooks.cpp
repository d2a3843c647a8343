// SPDX-License-Identifier: MIT
#include "driver/light_hooks.h"

namespace emucc {
namespace {

std::string lightHook(bool writes, int bytes)
{
    const std::string name = (writes ? "__tsan_write" : "__tsan_read") + std::to_string(bytes);
    return R"(extern "C" __attribute__((used, noinline, no_sanitize("thread"))) void __builtin_)" + name
        + "(void* address) noexcept { unsigned long kind = " + std::to_string(2 * bytes + (writes ? 1 : 0))
        + R"(; register void* site asm("r11") = __builtin_return_address(0); asm volatile(".local )" + name
        + R"(; call warpdesk_emu_light_hook" : "+D"(address), "+a"(kind), "+r"(site) : : "r10", "xmm8", "xmm9", )"
          R"("xmm10", "xmm11", "xmm12", "xmm13", "xmm14", "xmm15", "cc", "memory"); })"
          "\n";
}

std::string lightHooks()
{
    std::string text = "# 1 \"/emulator/include/hooks\" 3\n";
    for (const int bytes : {1, 2, 4, 8, 16})
        text += lightHook(false, bytes) + lightHook(true, bytes);
    return text;
}

} // namespace

// After the two lines that name the file and its folder, and before any code.
std::string withLightHooks(std::string preprocessed)
{
    const std::size_t first = preprocessed.find('\n') + 1;
    const std::size_t second = preprocessed.find('\n', first) + 1;
    const bool namesFolder = second >= first + 4 && preprocessed.compare(second - 4, 3, "//\"") == 0;
    return preprocessed.insert(namesFolder ? second : first, lightHooks() + preprocessed.substr(0, first));
}

std::string lightHooksProbe()
{
    return "#if !defined(__x86_64__) || defined(__AVX__) || defined(__APX_F__) || defined(__clang__)\n#error\n#endif\n"
        + lightHooks();
}

bool mayUseWideVectors(const Source& source)
{
    for (std::size_t i = 0; i < source.size(); ++i) {
        const bool namesTarget = source[i].kind == Token::Kind::Pragma
            ? source[i].text.find("target") != std::string_view::npos
            : source[i].isAnyOf({"target", "__target__", "target_clones"}) && startsWith(source[i + 2].text, "\"");
        if (namesTarget && !source.fileOf(i).isSystem)
            return true;
    }
    return false;
}

} // namespace emucc
