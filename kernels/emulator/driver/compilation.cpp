// SPDX-License-Identifier: MIT
#include "driver/compilation.h"

#include "driver/barrier_splitting.h"
#include "driver/light_hooks.h"

#include <utility>

namespace emucc {

Compilation::Compilation(const Toolchain& toolchain, const Scratch& scratch, Job job)
    : m_toolchain(toolchain)
    , m_scratch(scratch)
    , m_job(std::move(job))
{
    if (m_job.hasLightHooks)
        m_job.text = withLightHooks(std::move(m_job.text));
    m_parts = splitAfterCccl(m_job.text);
    if (m_parts)
        m_cached = CachedHeaders::open(m_parts->headers, m_toolchain.settingsOf(m_job.language, m_job.variant));
    if (m_job.language == Language::Cuda && m_job.variant.isOptimised && !m_job.variant.keepsWarpsInStep
        && !m_job.variant.isProfiled)
        m_splitKernels = splitAtBarriers(m_cached ? m_parts->rest : m_job.text, m_toolchain.compiler());
}

std::optional<Arguments> Compilation::precompileCommand() const
{
    if (!m_cached || m_cached->isReady())
        return std::nullopt;
    return m_toolchain.precompile(m_cached->source(), m_job.language, m_job.variant, m_cached->draft());
}

void Compilation::finishPrecompiling(bool hasSucceeded)
{
    m_cached->finishDraft(hasSucceeded);
    if (hasSucceeded)
        return;
    m_cached.reset();
    if (m_splitKernels)
        m_splitKernels = m_parts->title + m_parts->headers + *m_splitKernels;
}

Arguments Compilation::command() const
{
    const std::string file = m_scratch.file(m_job.name + ".ii");
    Arguments command = m_toolchain.compile(file, m_job.language, m_job.variant, m_job.product, m_job.output);
    if (!m_cached) {
        writeFile(file, m_splitKernels.value_or(m_job.text));
    } else if (m_toolchain.compiler() == Compiler::Clang) {
        writeFile(file, m_parts->title + m_splitKernels.value_or(m_parts->rest));
        command.insert(command.end(), {"-Xclang", "-include-pch", "-Xclang", m_cached->precompiled()});
    } else {
        writeFile(file,
            m_parts->title + "#pragma GCC pch_preprocess \"" + m_cached->precompiled() + "\"\n"
                + m_splitKernels.value_or(m_parts->rest));
    }
    return command;
}

bool Compilation::dropShortcut()
{
    if (m_splitKernels) {
        m_splitKernels.reset();
        return true;
    }
    if (m_job.plainerText) {
        m_job.text = std::exchange(m_job.plainerText, {})();
        m_cached.reset();
        return true;
    }
    if (!m_cached)
        return false;
    m_dropped = std::exchange(m_cached, std::nullopt);
    return true;
}

void Compilation::finish() const
{
    if (m_dropped)
        m_dropped->discard();
}

} // namespace emucc
