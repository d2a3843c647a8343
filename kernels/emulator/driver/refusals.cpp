// SPDX-License-Identifier: MIT
#include "driver/refusals.h"

#include "driver/cccl.h"
#include "driver/platform.h"

#include <cctype>
#include <filesystem>
#include <set>
#include <sstream>

namespace emucc {
namespace {

struct Unsupported {
    const char* feature;
    std::vector<std::string_view> prefixes;
};

const std::vector<Unsupported> headers{
    {"this part of CUB", {"cub/"}},
    {"this part of cuBLAS", {"cublas"}},
    {"cuFFT", {"cufft"}},
    {"this part of cuRAND", {"curand"}},
    {"cuSPARSE", {"cusparse"}},
    {"cuSOLVER", {"cusolver"}},
    {"cuDNN", {"cudnn"}},
    {"CUDA libraries",
        {"npp", "nccl", "nvrtc", "nvjpeg", "nvml.h", "cutlass/", "cute/", "cutensor", "cupti", "nvshmem"}},
    {"this part of NVTX", {"nvtx3/", "nvToolsExt"}},
    {"floating-point types of under 8 bits", {"cuda_fp6", "cuda_fp4"}},
    {"asynchronous barriers", {"cuda_awbarrier"}},
    {"graphics interoperability", {"cuda_gl_", "cudaGL", "cuda_egl_", "cudaEGL", "cuda_d3d", "cuda_vdpau"}},
};

// The first match wins. A name that the emulator's headers have is never refused, so a prefix stands for the rest.
const std::vector<Unsupported> names{
    {"texture and surface references, which CUDA 12 removed: use cudaCreateTextureObject or cudaCreateSurfaceObject",
        {"texture", "surface", "cudaBindTexture", "cudaUnbindTexture", "cudaBindSurface", "cudaGetTextureReference",
            "cudaGetSurfaceReference"}},
    {"mipmaps",
        {"cudaMipmapped", "cudaMallocMipmapped", "cudaFreeMipmapped", "cudaGetMipmapped", "cudaResourceTypeMipmapped"}},
    {"cube maps",
        {"texCubemap", "surfCubemap", "cudaArrayCubemap", "cudaTextureTypeCubemap", "cudaSurfaceTypeCubemap"}},
    {"this kind of texture",
        {"tex1D", "tex2D", "tex3D", "cudaResourceView", "cudaResView", "cudaChannelFormatKind", "cudaArray",
            "cudaCreateChannel", "cudaGetTextureObject"}},
    {"graphics interoperability",
        {"cudaGraphics", "cudaGL", "cudaExternal", "cudaImportExternal", "cudaDestroyExternal", "cudaSignalExternal",
            "cudaWaitExternal", "cudaNvSci"}},
    {"this feature of graphs",
        {"cudaGraph", "cudaKernelNode", "cudaUserObject", "cudaConditionalNode", "cudaDeviceGraphMem",
            "cudaDeviceGetGraphMem", "cudaDeviceSetGraphMem", "cudaGetCurrentGraphExec", "cudaStreamGraph"}},
    {"thread block clusters",
        {"__cluster", "__isClusterShared", "__threadfence_cluster", "cluster_group", "this_cluster", "cudaCluster",
            "cudaFuncAttributeCluster", "cudaFuncAttributeRequiredCluster", "cudaFuncAttributeNonPortableCluster",
            "cudaOccupancyMaxActiveClusters", "cudaOccupancyMaxPotentialCluster"}},
    {"loading code at run time",
        {"cudaLibrary", "cudaGetKernel", "cudaGetFuncBySymbol", "cudaGetDriverEntry", "cudaJit", "cudaDriverEntry",
            "cudaFunction_t", "cudaKernel"}},
    {"this part of the runtime",
        {"cudaMemcpyBatch", "cudaMemcpy3DBatch", "cudaMemcpy3DPeer", "cudaMemPrefetchBatch", "cudaMemDiscard",
            "cudaLog", "cudaFuncGetName", "cudaFuncGetParam", "cudaLaunchAttribute",
            "cudaLaunchCooperativeKernelMultiDevice", "cudaLaunchMemSync", "cudaMemGetMemPool", "cudaMemGetDefault",
            "cudaMemSetMemPool", "cudaDevAttr", "cudaAsync", "cudaDeviceRegisterAsync", "cudaDeviceFlushGPUDirect",
            "cudaGetExportTable", "cudaGetParameterBuffer", "cudaLaunchDevice", "cudaAtomic", "cudaDeviceGetHost",
            "cudaDeviceGetP2P", "cudaDeviceNuma", "cudaFlushGPU", "cudaGPUDirect", "cudaMemFabric",
            "cudaMemcpyAttributes", "cudaMemcpyFlag", "cudaMemcpySrcAccess",
            "cudaOccupancyMaxPotentialBlockSizeVariable"}},
    {"barriers for pipelines", {"__pipeline_arrive_on"}},
    {"this address space", {"__cvta_", "__isConstant", "__isGridConstant"}},
    {"this part of libcu++",
        {"barrier_arrive_tx", "barrier_expect_tx", "barrier_native_handle", "memcpy_async_tx", "cp_async_bulk",
            "fence_proxy_async"}},
    {"sharing between processes", {"cudaIpc", "cudaMemPoolExport", "cudaMemPoolImport", "cudaMemPoolPtrExport"}},
    {"matrices of bits", {"bmma_sync"}},
    {"this part of cuBLAS",
        {"cublasS", "cublasD", "cublasC", "cublasZ", "cublasH", "cublasI", "cublasG", "cublasAxpy", "cublasAsum",
            "cublasNrm2", "cublasRot", "cublasLog", "cublasLt", "cublasXt", "CUBLASLT_"}},
    {"this part of cuRAND",
        {"curandStateSobol", "curandStateScrambled", "curandStateMtgp", "curandMakeMTGP", "mtgp32", "curandDirection",
            "curandGetDirection", "curandGetScramble", "curandGetProperty", "curandDiscrete", "curandCreatePoisson",
            "curandDestroyDistribution", "curandGenerateBinomial", "curandGeneratePoissonMethod", "curand_discrete",
            "curand_mtgp32"}},
    {"this 8-bit type", {"__nv_fp8_e8m0", "__nv_fp8x2_e8m0", "__nv_fp8x4_e8m0"}},
    {"the driver API",
        {"cuDev", "cuCtx", "cuModule", "cuMem", "cuLaunch", "cuStream", "cuEvent", "cuFunc", "cuOccupancy", "cuGraph",
            "cuGreenCtx", "cuTensorMap", "cuLink", "cuLibrary", "cuKernel", "cuPointer", "cuArray", "cuTex", "cuIpc",
            "cuProfiler", "cuGetProcAddress", "CU_"}},
};

const char* featureOf(std::string_view name, const std::vector<Unsupported>& table)
{
    for (const auto& [feature, prefixes] : table)
        for (const std::string_view prefix : prefixes)
            if (startsWith(name, prefix))
                return feature;
    return nullptr;
}

// The emulator has only part of CUB, so any name in that namespace may be one that it lacks.
const char* featureAt(const Source& source, std::size_t index)
{
    const bool isInCub = source[index - 1].is("::") && source[index - 2].is("cub");
    const std::string_view name = source[index].text;
    const bool isDriverType = startsWith(name, "CU") && name.size() > 4 && name[2] >= 'a' && name[2] <= 'z';
    return isInCub ? "this part of CUB" : isDriverType ? "the driver API" : featureOf(name, names);
}

// Finds the first use of each name that has the look of an unsupported one. A program that declares such a name itself
// does so there, so an error about a later use is an ordinary mistake.
std::vector<std::size_t> suspectNames(const Source& source)
{
    std::vector<std::size_t> suspects;
    std::set<std::string_view> seen;
    for (std::size_t i = 0; i < source.size(); ++i) {
        const std::string_view name = source[i].text;
        const bool isOrdinaryWord
            = (startsWith(name, "texture") || startsWith(name, "surface")) && !source[i + 1].is("<");
        if (source[i].isName() && !isOrdinaryWord && source.fileOf(i).isSystem
            && source.fileOf(i).path.find("/emulator/include/") != std::string::npos)
            seen.insert(name); // the emulator has it, so an error there is an ordinary mistake
        if (!source[i].isName() || source.fileOf(i).isSystem || featureAt(source, i) == nullptr)
            continue;
        const bool isVariable = source[i + 1].isAnyOf({"[", "="});
        const bool isFirstUse = seen.insert(name).second;
        if (isFirstUse && !isOrdinaryWord && !isVariable)
            suspects.push_back(i);
    }
    return suspects;
}

// Returns the "file:line:" of a diagnostic, which is the same in every language. It is empty for any other line, and
// for g++'s indented "required from here".
std::string placeOf(const std::string& line)
{
    for (std::size_t end = line.find(": ", 1); end != std::string::npos; end = line.find(": ", end + 1))
        if (std::isdigit(static_cast<unsigned char>(line[end - 1])) != 0) // of the column
            return line[end + 2] == ' ' ? std::string() : line.substr(0, line.rfind(':', end - 1) + 1);
    return {};
}

// Errors on later lines may only follow from a mistake that has nothing to do with the emulator.
std::string errorsOnFirstFaultyLine(const std::string& compilerOutput)
{
    std::string errors;
    std::istringstream lines(compilerOutput);
    for (std::string line; std::getline(lines, line);)
        if (const std::string place = placeOf(line); !place.empty() && (errors.empty() || startsWith(errors, place)))
            errors += line + '\n';
    return errors;
}

} // namespace

SourceError refusalAt(const Source& source, std::size_t index, const std::string& feature)
{
    return source.errorAt(index, "the CPU emulator does not support " + feature);
}

void refuseLibraries(const Source& source)
{
    for (std::size_t i = 0; i < source.size(); ++i) {
        if (source[i].kind != Token::Kind::Include)
            continue;
        std::string_view header = source[i].text.substr(source[i].text.find_first_of("<\"") + 1);
        header = header.substr(0, header.find_first_of(">\""));
        const char* feature = featureOf(header, headers);
        // A program may have a header of its own by such a name, beside it.
        const std::filesystem::path beside = std::filesystem::path(source.fileOf(i).path).replace_filename(header);
        std::error_code unreachable; // such as a name that is too long for any file
        if (!source.fileOf(i).isSystem && std::filesystem::exists(beside, unreachable))
            continue;
        refuseMissingCccl(source, i, header);
        if (feature != nullptr && !std::filesystem::exists(beside, unreachable)
            && !std::filesystem::exists(installedFolder(Installed::Headers) / header, unreachable))
            throw refusalAt(source, i, feature + (" (" + std::string(header) + ')'));
    }
}

void refuseRuntimeInC(const Source& source)
{
    std::size_t lastOwnInclude = 0;
    for (std::size_t i = 0; i < source.size(); ++i) {
        const std::string& path = source.fileOf(i).path;
        if (path.find("/emulator/include/emu/") != std::string::npos)
            throw refusalAt(source, lastOwnInclude, "CUDA's headers in a .c file (rename it to .cpp or .cu)");
        if (source[i].kind == Token::Kind::Include && path.find("/emulator/include/") == std::string::npos)
            lastOwnInclude = i;
    }
}

bool mayUseUnsupportedName(const Source& source)
{
    return !suspectNames(source).empty();
}

void refuseUndeclared(const Source& source, const std::string& compilerErrors)
{
    const std::string errors = errorsOnFirstFaultyLine(compilerErrors);
    for (const std::size_t i : suspectNames(source)) {
        const std::string name(source[i].text);
        const std::string place = source.fileOf(i).path + ':' + std::to_string(source[i].line) + ':';
        const bool errorOmitsName = name == "__cluster_dims__";
        if (startsWith(errors, place) && (errorOmitsName || errors.find(name) != std::string::npos))
            throw refusalAt(source, i, featureAt(source, i) + (" (" + name + ')'));
    }
}

} // namespace emucc
