<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>FieldList</name>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card&apos;s name, as the driver reports it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA&apos;s name for this generation of chips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute capability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The version of the chip&apos;s instruction set: 8.6 is sm_86 to nvcc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total global memory: what cudaMalloc takes from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lanes that can each start a 32-bit float operation every clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak bandwidth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On paper: twice the memory clock times the bus width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak FP32</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On paper: every core doing a multiply and an add on floats each clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The version of NVIDIA&apos;s driver, which runs the card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newest CUDA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newest CUDA version that this driver supports. It is not an installed toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiprocessors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SMs: the units that run blocks. A block stays on one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cores per multiprocessor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From Warpdesk&apos;s table of chips, since the driver does not say.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top speed of the cores. An idle or hot card runs slower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak FP64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper rate for doubles, which is far lower on gaming cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warp size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads that execute each instruction together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registers per block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>32-bit registers that the threads of one block can share out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registers per multiprocessor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels that use many registers fit fewer threads at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most threads in one block, x, y and z multiplied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads per multiprocessor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most threads that one multiprocessor holds at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks per multiprocessor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most blocks that one multiprocessor holds at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most threads along x, y and z of a block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most blocks along x, y and z of a launch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a watchdog stops long kernels to keep the display alive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top speed of the memory. Data moves twice each clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory bus width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many bits travel between chip and memory at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2 cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared by all multiprocessors. Data that fits here seems faster than memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared memory per block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast on-chip memory that one block&apos;s threads can share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared memory per block, on request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The higher limit that cudaFuncSetAttribute can unlock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared memory per multiprocessor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divided among the blocks that run on it at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constant memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-only memory, fast when a whole warp reads one address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory pitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest row that a 2D copy allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error correction (ECC)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether flipped bits in memory are found and mended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies overlap kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the GPU can copy while a kernel runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy engines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Async engines. With two or more, uploads and downloads run together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map host memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether kernels can read pinned host memory directly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unified addressing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether host and GPU pointers share one address space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Managed memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether cudaMallocManaged can move data to where it is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Textures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1D texture size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most elements in a one-dimensional texture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2D texture size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest width and height of a texture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3D texture size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest width, height and depth of a texture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layered 1D texture size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest width, and the most layers, in a stack of 1D textures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layered 2D texture size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest width and height, and the most layers, in a stack of 2D textures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texture alignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A texture&apos;s address must be a multiple of this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surface alignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same for a surface, which is a texture that kernels can write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concurrent kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether kernels in different streams can run at the same time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stream priorities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether one stream&apos;s work can go ahead of another&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute preemption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a running kernel can be paused for other work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cooperative launch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether all the blocks of a grid can wait for each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multi-device cooperative launch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same across GPUs. CUDA 13 removed the call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peer access</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other GPUs whose memory this one can reach without the host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runtime version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no toolkit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The installed toolkits. Each program carries the runtime of the one that built it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCI location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card&apos;s domain, bus and device ids, in hexadecimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integrated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the GPU shares the host&apos;s memory instead of having its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one thread only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>prohibited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one process only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who may use the GPU at one time. An administrator sets this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TCC driver mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Windows, compute only (TCC) instead of the display driver (WDDM).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Resources</name>
    <message>
        <source>The project has several targets: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the one that is to get CUDA (--target).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} links no program or library that could take CUDA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A header-only library has no code of its own, and a Makefile&apos;s archive cannot carry the CUDA runtime.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If an option turns the target on, set it as a build variable (--define NAME=VALUE). If it is not a Makefile&apos;s default goal, name it (--target). Or add the lines below by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs CMake {1} or newer, and there is none on PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only CMake can say which targets a project has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install it, or add the lines below by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CMake cannot configure the project as it is, so its targets are not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend that first: an old CUDA project may need “upgrade”, and another a build variable (--define NAME=VALUE). Or add the lines below by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>make cannot say how it would build the project as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend that first: it may need a goal (--target) or a build variable (--define NAME=VALUE). Or add the lines below by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another tool writes {1}, and would write over any change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the project&apos;s CMakeLists.txt or .pro file instead. For another tool, put the like of the lines below into its own input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No safe way was found to add to the command that links {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each way was tried on a copy, and make did not link the CUDA code exactly once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the lines below by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} is linked with -m32, and CUDA builds only 64-bit programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove that flag and try again, or add the lines below by hand for a 64-bit build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} no longer lists its sources as it did.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} does not list its configurations and import Microsoft.Cpp.props and Microsoft.Cpp.targets itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA&apos;s files must be imported right after those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} has no x64 platform, and no Win32 one to copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA on Windows builds only for x64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add x64 in Visual Studio&apos;s Configuration Manager and try again, or then add the lines below by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} is a {2} project, so MSBuild compiles nothing in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another project. For one that compiles, the lines to add by hand are below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} is a project of Visual Studio 2003 to 2008, and no current nvcc accepts that compiler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it in a current Visual Studio, which converts it to a .vcxproj, and try again. Or keep the compiler and take the driver-api route: the kernels are built apart, and a 64-bit program loads them through the driver. “warpdesk new kernels --template driver-api --system vs” makes such a project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} has been edited or removed since “{2}”, and undoing would discard that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take that edit back, then undo again. If “{2}” made the file, you can also move it out of the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This takes CUDA out of the project again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you have added a call to it in your own code, remove that too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This takes the upgrade back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier “{1}” was cut short. What it had done has been taken back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} has CUDA already, so there is nothing to change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To add a .cu file, name it (--source). To change the architectures or the flags, edit its settings. If it no longer builds, try “upgrade”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only {1} is changed, and not {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To add CUDA there, name that file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No CUDA toolkit was found, so this is planned for CUDA 13.0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project will build only where there is a toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Doctor says how to install one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} was listed but never compiled, since CUDA was off. Now it is compiled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CMake 4 refuses a project that knows no version from 3.5 on, so its range of versions now ends there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} is a static library, so each program that links it needs the CUDA runtime too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to its .pro file: LIBS += -L{2} -lcudart_static -ldl -lrt -lpthread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA builds only 64-bit programs, so an x64 platform is copied from Win32 for: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win32 stays as it is, but can have no CUDA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose x64 in Visual Studio. Any 32-bit library that you link needs its 64-bit version there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA builds only 64-bit programs, so the platform Win32 stays without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose x64 in Visual Studio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA {2} does not accept the compiler of the toolset {1}, so {3} takes its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer compiler may have more to say about your code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the project in a Visual Studio that has {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project named CUDA {1}. It now names {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA {1} has dropped {2}. The project now builds for {3} instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards of those generations need an older toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc no longer builds 32-bit code, so it is asked for 64-bit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc no longer has -deviceemu, so that flag is removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To run a .cu file with no GPU, use Warpdesk&apos;s emulator (--type emu-debug).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc was told to use {1}, which is not here. It now uses {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thrust and CUB now need C++17, so nvcc is given that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses of what CUDA has removed, which need a change by hand: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are more than a new name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each is listed with its line and its replacement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing stale was found for CUDA {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No CUDA was found in this project, so there is nothing to upgrade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To give it some, use “add-cuda”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no build file of your own at the top of the folder to try it with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Visual Studio project builds only with MSBuild, which is not on PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build it in Visual Studio, with the platform x64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Docker cannot hand a GPU to a container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs the NVIDIA Container Toolkit for that, which is not installed or not set up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the host, install nvidia-container-toolkit, run “sudo nvidia-ctk runtime configure --runtime=docker”, and restart Docker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The container image needs a newer CUDA than the host&apos;s driver runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The container image needs CUDA {1}, which is newer than the host&apos;s driver runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A container brings its own toolkit, but uses the host&apos;s driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an image no newer than the CUDA version that nvidia-smi shows, or update the host&apos;s driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secure Boot keeps the NVIDIA kernel module from loading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secure Boot is on, and the {1} kernel module is built but not loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel loads only modules signed with a key that it trusts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install your distribution&apos;s signed driver, or enrol the module&apos;s key with “mokutil --import” and confirm it at the next boot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This card needs NVIDIA&apos;s open kernel module, and the closed one is installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The closed module does not support Blackwell (RTX 50) or later cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the driver package with its “-open” variant, and restart the machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows is not passing the GPU through to WSL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That takes a current Windows driver and WSL, and a card in WDDM mode rather than TCC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the NVIDIA driver in Windows, then run “wsl --update” and “wsl --shutdown” there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stub library was loaded in place of the NVIDIA driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The toolkit&apos;s stubs/libcuda.so is only for linking, and cannot run anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the stubs folder out of LD_LIBRARY_PATH, and make sure that a real driver is installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver&apos;s kernel module and its libraries do not match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loaded kernel module is version {1}, and the driver&apos;s libraries are {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This usually follows an update while the old module is still loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the machine. If it persists, remove leftover drivers and cuda-compat packages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVIDIA driver is installed, but its kernel module is not loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most often the module was not rebuilt after a kernel update, or the machine has not restarted since the driver was installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the running kernel&apos;s headers, reinstall the driver package, and restart the machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This nvcc is from another CUDA version than PyTorch was built with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch was built with CUDA {1}, and this nvcc is from another version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An extension must be built with the same major version as PyTorch itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point CUDA_HOME at a toolkit that matches torch.version.cuda, or install the PyTorch build for your toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Microsoft&apos;s C++ library refuses a toolkit this old.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Microsoft&apos;s C++ library needs CUDA {1} or newer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a check of its own, which -allow-unsupported-compiler does not reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the CUDA version that the message names, or add an older MSVC toolset and select it with -vcvars_ver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visual Studio cannot tell where the CUDA toolkit is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its CUDA build files read that from the variable CUDA_PATH_Vx_y, which is empty or out of date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set CUDA_PATH and CUDA_PATH_Vx_y to the toolkit&apos;s folder, and restart Visual Studio or the terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visual Studio does not have this toolkit&apos;s build files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Visual Studio of {1} does not have the build files of {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects and CMake&apos;s Visual Studio generator need them. The CUDA installer adds them only to copies of Visual Studio that were there first, and often not to Build Tools.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the CUDA installer again with “Visual Studio Integration” ticked, or use “-G Ninja” from an x64 Native Tools prompt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project asks for CUDA {1}, whose build files are not in this Visual Studio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .vcxproj names one exact CUDA version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the “CUDA {1}.props” and “.targets” lines in the .vcxproj to the installed version. Upgrade, on the Project page, does that (warpdesk upgrade).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc is using Visual Studio&apos;s 32-bit compiler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA is 64-bit only, and the plain Developer Command Prompt selects the x86 tools.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build from the “x64 Native Tools Command Prompt”, or for the x64 platform.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc was given MinGW&apos;s compiler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Windows it works only with Microsoft&apos;s cl.exe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch the project or the Qt kit to 64-bit MSVC, or build inside WSL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc ran Visual Studio&apos;s vcvars64.bat, and that failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A very long PATH, or odd characters in PATH or TEMP, can break it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build from the “x64 Native Tools Command Prompt” with --use-local-env.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc cannot find Microsoft&apos;s compiler, cl.exe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Windows it needs that for the CPU code, and an ordinary terminal does not have it on PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install Visual Studio&apos;s “Desktop development with C++” workload, and build from the “x64 Native Tools Command Prompt”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host compiler is too new for this toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} is too new for {2}, which takes up to {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc hands the CPU code to a host compiler, and accepts only versions that it was tested with. -allow-unsupported-compiler seldom helps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an older host compiler (-ccbin for nvcc, CMAKE_CUDA_HOST_COMPILER for CMake), or a newer toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc has no host compiler to start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a C++ compiler for the CPU code: g++ or clang++ on Linux, and Visual Studio&apos;s on Windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install one, or correct the path given to -ccbin or CMAKE_CUDA_HOST_COMPILER.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host compiler is too old.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} is too old for {2}: builds need {3} or newer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lacks the C++ standard that the build asks for, or this toolkit no longer takes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a newer host compiler (-ccbin for nvcc, CMAKE_CUDA_HOST_COMPILER for CMake).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc cannot write its temporary files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} is “{2}”, where nothing can be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder in TMPDIR (TEMP on Windows) is missing, full or read-only, and nvcc stops at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point that variable at a folder that you may write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc cannot find part of its own toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The toolkit lacks {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The installation is partial, or nvcc was copied or linked out of its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the toolkit&apos;s real bin folder on PATH. If parts are missing, install the whole toolkit (cuda-toolkit in conda).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This toolkit&apos;s maths header clashes with the system&apos;s C library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer glibc declares cospi, sinpi or rsqrt differently. Another of the system&apos;s compilers will not help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a toolkit release that lists your distribution, or build in a container with an older glibc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This nvcc cannot read the host compiler&apos;s own headers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compiler is newer than the toolkit can handle, although no version check stopped it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an older host compiler with -ccbin, or a newer toolkit, and drop -allow-unsupported-compiler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver is too old to compile this program&apos;s PTX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no machine code for this GPU the driver must compile PTX, and it cannot read a newer toolkit&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build machine code for the GPU (-arch=native), or update the driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One build is using parts of two CUDA versions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools, headers and libraries work only with those of their own release.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make PATH, CUDA_HOME, the include folders and any conda or pip CUDA packages agree on one version, then rebuild from clean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host compiler has no OpenMP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code uses it to run on every core of the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install it (libomp-dev for clang), or choose g++ as the host compiler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The build asks for this machine&apos;s GPU architecture, and no GPU is in view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“native” works only where the driver shows a GPU: not on a login node, in CI or in “docker build”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the architecture, such as 86, or use all-major.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This toolkit can no longer build for sm_{1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each CUDA release drops old GPUs: CUDA 13 starts at sm_75, and CUDA 12 at sm_50.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove that architecture. If it really is your card&apos;s, use an older toolkit. In a project of your own, Upgrade finds each place (warpdesk upgrade).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This toolkit does not know the architecture that the build asks for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This toolkit does not know sm_{1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The architecture is newer than this nvcc, or does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one that this toolkit lists, or use a newer toolkit: 11.1 for sm_86, 11.8 for sm_89 and sm_90, 12.8 for sm_120.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two of the architectures would make the same machine code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc refuses a plain target together with its “f” form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep one of the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CMake found no working nvcc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It says so in several ways, among them a complaint about the default architecture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put nvcc on PATH or give its full path in CMAKE_CUDA_COMPILER, then configure in a fresh build folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc, the CUDA compiler, was not found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It comes with the CUDA toolkit, not with the driver or with PyTorch. Warpdesk&apos;s built-in lessons and its CPU emulator need none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the CUDA toolkit, add its bin folder to PATH, and open a new terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This CMake or nvcc does not know the C++ standard asked for in CUDA files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This CMake or nvcc does not know C++{1} for CUDA files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA files take C++20 from CUDA 12.0 and CMake 3.25.2 on, and C++17 from CUDA 11.0 and CMake 3.18.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower CMAKE_CUDA_STANDARD (or -std) to 17, or update whichever is too old.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CMake project has .cu files, but never turns CUDA on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CMake passes over files of a language that is not enabled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add CUDA to project(… LANGUAGES CXX CUDA), and configure again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CMAKE_CUDA_ARCHITECTURES is empty, or not written as CMake expects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes whole numbers with semicolons between them: 86, not 8.6 or sm_86.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set it before project(), in a fresh build folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code uses something that this toolkit has removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code uses {1}, which this toolkit has removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA 12 removed texture references, shuffles without a mask and cudaDeviceSynchronize in kernels. CUDA 13 removed the cudaThread functions and the clock fields of cudaDeviceProp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to the replacement: texture objects, the _sync shuffles, cudaDeviceSynchronize, cudaDeviceGetAttribute. Upgrade, on the Project page, lists every use (warpdesk upgrade).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc was given an option that is meant for the host compiler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc does not know the option {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options for the host compiler do not pass through by themselves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct it, or if it is for g++ put -Xcompiler= in front of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc took a word for a second input file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That happens with a flag that has no dash, such as MSVC&apos;s /W3, or with a space in a path that is not quoted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put quotes around paths, and pass MSVC&apos;s flags through -Xcompiler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A library needs C++{1}, and the build asks for less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thrust, CUB and libcu++ need C++17 from CUDA 13 on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use -std=c++{1}, or set CMAKE_CUDA_STANDARD to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code needs {1}, from NVIDIA&apos;s samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their helpers are not part of CUDA, and have not come with the toolkit since 11.6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get github.com/NVIDIA/cuda-samples and add its Common folder with -I, or write your own error check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The C++ compiler cannot find the CUDA header {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc knows where the toolkit&apos;s headers are, but g++, clang++ and cl.exe have to be told.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the toolkit&apos;s include folder with -I, or in CMake use find_package(CUDAToolkit) and link CUDA::cudart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel code was given to the ordinary C++ compiler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only nvcc understands __global__, threadIdx and &lt;&lt;&lt;…&gt;&gt;&gt;, and only in files that end in .cu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put kernels and their launches in a .cu file and build it with nvcc, or pass “-x cu”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kernel uses something that exists only on the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Functions and variables are compiled for the CPU alone unless they are marked, and that includes most of std::.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark your function __host__ __device__, and use raw pointers or cuda::std in place of std:: containers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code uses a feature that is newer than the architecture being built for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code uses a feature that needs sm_{1}, and is being built for something older.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without -arch, nvcc builds for an old GPU: sm_52 in CUDA 12, and sm_75 in CUDA 13.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise -arch or CMAKE_CUDA_ARCHITECTURES, if your card has the feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kernel declares too much shared memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrays marked __shared__ may take 48 KiB together, on every GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use smaller tiles, or dynamic shared memory with cudaFuncAttributeMaxDynamicSharedMemorySize.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU code uses something that is not in its own file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call into another file, or a launch from a kernel, needs relocatable device code and the file that defines it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build all the files together with -rdc=true (CUDA_SEPARABLE_COMPILATION ON in CMake).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The linker cannot find the CUDA library {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link line names it, but not the folder that holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add -L with the toolkit&apos;s lib64 folder (lib64/stubs for -lcuda), or link the CUDA:: targets in CMake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relocatable device code was linked without its device-link step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects built with -dc or -rdc=true must pass through nvcc once more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link with nvcc, or add an object from “nvcc -dlink” (CUDA_RESOLVE_DEVICE_SYMBOLS ON for a CMake static library).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program was linked without the CUDA runtime.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc adds that library by itself, but g++ and the other linkers do not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link with nvcc, or add -lcudart (cudart.lib on Windows, CUDA::cudart in CMake).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code calls a CUDA library that is not linked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code calls {1}, which is not linked: add -l{1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc links only the runtime by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the library: -lcublas, -lcufft, -lcurand and so on, or -lcuda for the driver API&apos;s cu… functions (CUDA::cublas and the like in CMake).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVIDIA driver is missing, or too old for this program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA gives the same error for both. CUDA 13 needs driver 580 or later, and CUDA 12 needs 525.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the driver, or choose an older toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program cannot find {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was linked to a shared library of one CUDA major version, which is not on the loader&apos;s path. Renaming another version&apos;s file does not work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install that version and add its library folder to LD_LIBRARY_PATH (PATH on Windows), or rebuild with the static runtime.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVIDIA driver is installed, but offers no GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There may be no NVIDIA card, CUDA_VISIBLE_DEVICES may hide it, or its kernel module may not be loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what nvidia-smi says. On a cluster, ask the scheduler for a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU is busy or unavailable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program holds it in exclusive mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for that program, or choose another GPU with CUDA_VISIBLE_DEVICES.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program holds no code that this GPU can run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machine code runs only on its own generation, and PTX only on that generation or later ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build for the GPU&apos;s architecture (-arch=native). GTX 9 and 10 cards and V100s need CUDA 12, and RTX 50 cards 12.8 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU ran out of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program asked for more than is free. Other programs may be holding some of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use smaller sizes, or close what nvidia-smi lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block or grid size is not one that the GPU accepts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block holds 1 to 1024 threads, and a grid at least one block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep each block to 1024 threads in all, and round the number of blocks up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block needs more registers than the GPU has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registers per thread times threads per block is over the limit. Debug builds use more of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use smaller blocks, or cap the registers with __launch_bounds__ or -maxrregcount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system stopped a kernel that ran too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU that also drives a display gives each kernel a few seconds at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split the work into shorter launches and look for an endless loop, or use a GPU with no display.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kernel touched memory that is not its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An index ran out of bounds, or the kernel was given a CPU pointer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build with -lineinfo (the Profile type) and run the program under compute-sanitizer, which names the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVIDIA driver failed to start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Linux this often follows sleep or a kernel update, which leave the nvidia_uvm module stuck or missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close other GPU programs and look again. If it persists, restart the machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver lets only administrators read the GPU&apos;s performance counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nsight Compute needs them. Timing with events does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask an administrator to allow it: NVreg_RestrictProfilingToAdminUsers=0 on Linux, or the NVIDIA Control Panel&apos;s developer settings on Windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvprof does not work on current GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA has replaced it with Nsight Systems and Nsight Compute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use “nsys profile --stats=true PROGRAM” for timings, and “ncu PROGRAM” for one kernel&apos;s details.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Warpdesk was built without a CUDA toolkit, so its built-in kernels run only on the CPU emulator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels for a GPU need nvcc to compile them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install CUDA 12.0 or newer and choose it under Toolkit (--toolkit), or use the portable archive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The remembered toolkit {1} is no longer there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warpdesk has gone back to the Built-in profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another under Toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The remembered profile could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the toolkit and its options again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kernel failed to launch or to finish. The points so far are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} failed, at {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run ended there. The points so far are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU could not be opened, so only the CPU series ran.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See whether nvidia-smi answers, and whether another program holds the card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU series are missing, because there is no GPU to run them on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU emulator can check their results, and a run recorded on a real H100 shows their speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{1}” gave a wrong result at size {2:count}: element {3} is {5}, and should be {4}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wrong answer is not worth timing, so the run ended there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the indexing, the barriers, and any flag that changes arithmetic, such as fast math.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{1}” left element {3} unwritten at size {2:count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs are spoiled before each check, and this one was still spoiled afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the grid covers every element, that the kernel sets it with = and not +=, and that the result is copied back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{1}” wrote element {3} at size {2:count}, which is past the end of its output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU lets this pass, and damages whatever lies next in memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last block usually has more threads than there is work. Guard the write with “if (i &lt; count)”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size {1:count} was skipped: it needs {2:bytes} of host memory, and {3:bytes} can be spared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swapping would make the times meaningless.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use smaller sizes, or close other programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU series skipped size {1:count}: they need {2:bytes} of GPU memory, and {3:bytes} can be spared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The emulated series skipped size {1:count}: they need {2:bytes} of memory, and {3:bytes} can be spared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The emulator&apos;s device memory is this machine&apos;s own, and EmuDebug&apos;s checks take four times as much again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use smaller sizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machine ran out of memory at size {1:count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pinned series were skipped where an array takes {1:bytes}: the system would not pin that much.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Systems limit pinned memory, WSL most of all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kernel was skipped: {1:count} threads in blocks of {2} are more blocks than a grid can hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A grid has at most 2,147,483,647 blocks along x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use larger blocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other programs seem to have been using the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At some sizes all its threads were far slower than one, so the CPU looks worse than it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close them and run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} is not in this toolkit, so its series is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a newer toolkit to compare with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture of {1} × {1} pixels differs from the CPU&apos;s, first at column {2} of row {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wrong picture is not worth timing, so it ended there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no room for the demo&apos;s pictures in {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free 64 MiB there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Run could not be kept among the Results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it somewhere else, or make room in that folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} was not found, so its series is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install it, or name its folder in WARPDESK_LIBRARY_FOLDER.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} failed with status {2}, so its series is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library may be too new for this driver or card. WARPDESK_LIBRARY_FOLDER names the folder of another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step is skipped, because this GPU or system does not support {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slowest steps are left out past size {1:count}, because this GPU&apos;s display watchdog would end them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exercise was not checked, because its kernel had nowhere to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it on a GPU or on the CPU emulator (--type emu-release).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plain CPU loops are left out past {1} × {1}, where one pass could take minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed test needs a GPU that it can run on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU emulator&apos;s times would say nothing about one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“warpdesk doctor” says what is missing, and “warpdesk devices --speed --recorded” shows an H100&apos;s results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One series is missing, because the CPU emulator cannot run {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing could be measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lesson needs a GPU, or none of the sizes fits in memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. The points so far are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} crashed: {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points so far are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run its command in a debugger. If it was killed, the system probably ran out of memory: try smaller sizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} stopped answering, and was ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kernel may be in an endless loop, or the driver may be stuck. The points so far are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the work is only slow, use smaller sizes, or “warpdesk run” with a longer --timeout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} could not be started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is missing, or may not be run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it is there. If it is part of Warpdesk, build or unpack Warpdesk again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} ended early, with exit code {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its output has the details.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program stopped on an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was working on “{1}” at size {2:count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program printed a result that Warpdesk cannot read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other output may have cut into it, or it was built with a newer harness.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebuild it with this Warpdesk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The build folder cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons are rebuilt in the user&apos;s cache folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free some space, or point XDG_CACHE_HOME at a folder that you may write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The build failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with the first error in the compiler&apos;s output: later ones often follow from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compiler ended without making a program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An extra flag told it to do something else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the extra flags, and name the program with -o.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program was built, but could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free some space, or name another place with -o.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No CUDA toolkit was found, so the build type is emu-debug.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program runs its kernels on the CPU emulator, which checks them as they run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use --type emu-release for speed without the checks, or name a toolkit with --toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program needs a GPU, and none was found here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To run it on this machine, build it with --type emu-debug or --type emu-release.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--{1} means nothing to the CPU emulator, and was ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No CUDA toolkit was found, so for now this project builds only for the CPU emulator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once there is one, the next build in Warpdesk takes it up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visual Studio {1} needs CUDA {2} or newer, and this solution names CUDA {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise nvcc and Visual Studio&apos;s compiler refuse each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a newer toolkit or an older Visual Studio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line that you changed in {1} was kept, so part of the Profile does not apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warpdesk rewrites only the lines that are still as it wrote them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To follow the Profile again, put this line in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project builds with {1}, which is not installed, or not on PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install your system&apos;s package of that name, as with “sudo apt install {1}”. A single .cu file needs no build tool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Visual Studio solution builds only with MSBuild, which is not on PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it in Visual Studio on Windows, or make the project again with CMake, which Visual Studio opens too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project has no build for the CPU emulator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the CMake and Makefile projects that Warpdesk makes have one, and single .cu files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the build type Release (--type release) to build it with nvcc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU emulator cannot run a driver API program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stands in for the CUDA runtime, not for the driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the build type Release (--type release). It builds anywhere, and needs a GPU to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The build ended well, but there is no program in {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project may make only libraries, or put its program elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start it from a terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program ended with exit code {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its output has the details. If a result is wrong, Check (run --check) may find the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program crashed: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A common cause is a device pointer used on the host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check (run --check) may find the line, on the CPU emulator if not on a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check (run --check) may find the faulty line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it finds none, see that the kernel and the CPU function still work out the same thing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program was still running after {1} s, and was ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may be in an endless loop, or waiting for input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is only slow, use “warpdesk run” with a longer --timeout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernels ran on the CPU emulator, for want of a GPU or a toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That proves their results, and says nothing of a GPU&apos;s speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program has nothing to measure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warpdesk finds the work through a bench::Registration, and there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it back, as at the end of a new benchmark project&apos;s kernel.cu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program registers several lessons, and only “{1}” was run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each a project of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compute-sanitizer was not found, so the CPU emulator does the checking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It comes with the full CUDA toolkit, and with conda-forge&apos;s cuda-sanitizer-api.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compute-sanitizer found a bad memory access, or a CUDA call that failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU often lets such an access pass, and damages whatever lies next in memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guard the access with “if (i &lt; n)”, and check that each size is in bytes and each pointer is the GPU&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compute-sanitizer found a race over shared memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result depends on which thread gets there first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put __syncthreads() between the write and the access that needs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compute-sanitizer found a barrier or a warp call that is misused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads that do not all take part can hang, or read stale data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it out of the branch, or give it the mask of the threads that call it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compute-sanitizer found a read of device memory that nothing wrote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds whatever an earlier program left there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the data up first, or clear it with cudaMemset; and check that the grid covers every element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvdisasm was not found, so there is no SASS to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It comes with the full CUDA toolkit, and with conda-forge&apos;s cuda-nvdisasm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvdisasm could not read these kernels, so there is no SASS to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the one that belongs to this toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compute-sanitizer reported an error that it could not place at a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A CUDA call may have failed, or it may not support this GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its words are in the output. The CPU emulator can check the kernels instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two files of this project have a main function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every .cu and .cpp file in the folder is part of one program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move one out of the folder, and open it as a single file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A function is called, but no file of this project defines it with those parameters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its declaration and its definition must agree exactly, const included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you changed one, change the other. If it is a library&apos;s, add that library&apos;s -l flag under Options (--flags).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Makefile chooses its own flags.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the Profile, only the toolkit and the host compiler reach it, and not the build type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s settings have been edited by hand, so the recorded Profile and flags may not be those that were used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU function does not set element {1} of an output, at size {2:count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the reference, so its answer must not depend on what the output held before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write every element, and start a sum from 0. Check that the count given to run() covers them all. For y = a*x + y, make the old y an input and the new y an output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The comparison has no output, so there is nothing to check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the result with comparison.output&lt;T&gt;(count). Inputs may not change, so for y = a*x + y, make the new y a separate output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine has Slurm, so ask it for a node with a GPU. Until then the CPU emulator runs the kernels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the variable, and start Warpdesk from that terminal. If a scheduler set it, ask that for a GPU instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the variable under “Edit environment variables for your account”, and start Warpdesk again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the CPU emulator. If this container&apos;s host has an NVIDIA card, start the container with “--gpus all”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no NVIDIA card in view, there is nothing to install.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a container with no GPU. Start it with “--gpus all” if its host has one, or else build for the CPU emulator:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is WSL: install or update the NVIDIA driver in Windows, not here. Then, in Windows:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine has no NVIDIA card, so no driver will help. Build for the CPU emulator instead:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warpdesk does see the {gpu} here, so look at CUDA_VISIBLE_DEVICES where the program ran.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warpdesk builds with {toolkit} and {compiler} instead. To do the same in a terminal:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build with {toolkit} and {compiler}, which are on this machine:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warpdesk does find the driver on this machine. The program ran where {1} is out of reach: in a container without the GPU, on another machine, or with a loader of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build with {toolkit} and {compiler}, which suit the {gpu} and its driver:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine&apos;s driver runs CUDA up to {driver-cuda}. Rebuild the program with {toolkit}, which is here:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build with {toolkit}, which is on this machine:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{toolkit} is on this machine. Name it, here and in ~/.bashrc:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{toolkit} is on this machine. Put it on PATH, here and in ~/.bashrc:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{toolkit} is on this machine. Add {bin} to Path under “Edit environment variables for your account”, and open a new terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{toolkit} is on this machine. Name it, in a fresh build folder:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install Visual Studio&apos;s C++ Build Tools:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install g++:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a newer toolkit, or add an older MSVC toolset in the Visual Studio Installer (Individual components).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let Warpdesk install a toolkit that suits this machine, with its own compiler. It needs no root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install Visual Studio with its C++ workload first, then the CUDA toolkit from developer.nvidia.com/cuda-downloads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let Warpdesk install the newest toolkit that suits this machine, with its own compiler. It needs no root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install g++ {newest-gcc} beside it. Warpdesk will then pick that one:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warpdesk can install a toolkit and its compiler without root, once micromamba, mamba or conda is there. This gets micromamba:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get it with this command, then look again:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine&apos;s driver runs CUDA up to {driver-cuda}. Update it, or rebuild the program with a toolkit no newer than that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No current toolkit suits this card. Use the CPU emulator, or install an old toolkit from NVIDIA&apos;s archive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install driver branch {last-driver}, the last that supports this card, and restart the machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the driver from nvidia.com/drivers, and restart Windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s driver, then restart the machine:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This card needs driver 570 or later with the open module. If Debian&apos;s is older, take “nvidia-open” from NVIDIA&apos;s own repository, then restart the machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on the contrib and non-free sources, install NVIDIA&apos;s driver, and restart the machine:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on RPM Fusion, install NVIDIA&apos;s driver, and restart the machine:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s driver from your distribution&apos;s packages, which turn {1} off, and restart the machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the driver is new, restart the machine. If {1} comes back, Secure Boot may be refusing NVIDIA&apos;s module, which this shows:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the driver is new, just restart the machine. Otherwise turn {1} off first:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the NVIDIA driver in Windows, not here. Then run “wsl --shutdown” there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the driver on the container&apos;s host, or use an image with CUDA {2} or older.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the driver from nvidia.com/drivers to {needed-driver} or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the driver to {needed-driver} or later, then restart the machine:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the driver to {needed-driver} or later, then restart the machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module is built for this kernel, so load it, or restart the machine. If it refuses, “sudo dmesg” says why:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build the module for this kernel, then restart the machine:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring the kernel and the driver up to date together, then restart the machine:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the driver is new, restart first. If “sudo modprobe nvidia” then says that the key was rejected, enrol it, restart, and choose “Enroll MOK” on the blue screen:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the open variant, then restart the machine:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the driver&apos;s compute library:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the driver&apos;s CUDA library:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it. The distribution&apos;s own nvidia-cuda-toolkit goes with it; the Doctor can then install a toolkit that brings no driver:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the programs that use the GPU, and reload the module. If that fails, restart the machine:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine&apos;s driver runs CUDA up to {driver-cuda}: choose an image no newer than that, or update the driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An administrator can allow it for everyone, followed by a restart:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine&apos;s {gpu} is sm_{arch}. Build for that:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you do need sm_{1}, {toolkit} is on this machine and builds for it:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine&apos;s {gpu} is sm_{arch}. If that has the feature, build for it:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For this machine&apos;s {gpu}, in a fresh build folder:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the architecture. For this machine&apos;s {gpu}:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the include folder of this machine&apos;s {toolkit}, or in CMake use find_package(CUDAToolkit) and link CUDA::cudart:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link with nvcc, or add these for this machine&apos;s {toolkit} (CUDA::cudart in CMake):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the library folders of this machine&apos;s {toolkit}, or link the CUDA:: targets in CMake:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine&apos;s {toolkit} is of that version. Put its libraries on the loader&apos;s path:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine&apos;s {toolkit} is of PyTorch&apos;s major version. Build with it:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put one toolkit first everywhere, such as this machine&apos;s {toolkit}, and rebuild from clean:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine has CUDA {release}: change the “CUDA {1}.props” and “.targets” lines in the .vcxproj to that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine&apos;s {toolkit} is in {folder}. Set CUDA_PATH and its CUDA_PATH_Vx_y to that, and restart Visual Studio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build from the “x64 Native Tools Command Prompt”, or name the compiler as Warpdesk does:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the part that is missing, or the whole toolkit: in conda that is cuda-toolkit, since cuda-nvcc brings no libraries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine&apos;s {toolkit} is complete. Put its real folder first on PATH, rather than a link to nvcc or a copy:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the toolkit&apos;s real folder first on PATH, here and in ~/.bashrc:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point the variable at the toolkit on PATH, here and in ~/.bashrc. If the other is the one you want, change PATH instead:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct it, here and wherever it is set:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it, here and wherever it is set:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct {1} under “Edit the system environment variables”, and open a new terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install it:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ssh could not be started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warpdesk reaches other machines through this system&apos;s own ssh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install OpenSSH&apos;s client, which Debian and Ubuntu call openssh-client.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ssh does not know the host key of {1} yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only you can tell whether that is the right machine, so Warpdesk never accepts a key for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run “{2}” in a terminal once, compare the fingerprint with the one that your lab publishes, and answer yes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host key of {1} is not the one that ssh remembers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machine may have been reinstalled, or another may be posing as it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask its administrator whether the key has changed. “{2}” in a terminal shows the new fingerprint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} refused your SSH key, or you have none for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warpdesk never asks for a password, and stores none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the user name, then make “{2}” work without typing: ssh-keygen, ssh-copy-id and ssh-add do that. Where a password or a code is required, set ControlMaster and ControlPath in ~/.ssh/config and stay logged in from a terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} cannot be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its name and its port, and whether it needs a VPN. “{2}” in a terminal tries the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ssh could not log in to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try “{2}” in a terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to {1} was lost. The points so far are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work there ends by itself within a minute, and leaves Slurm&apos;s queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it again when the network is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} is a “{2}” machine, and this Warpdesk is for “{3}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warpdesk copies its own programs to the other machine, so both must be of one kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build Warpdesk on that machine, and use its command line there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system libraries of {1} are older than this Warpdesk needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warpdesk copies its own programs there, and they did not start, even with the libraries that it brings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a Warpdesk that was built on a system as old as that one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warpdesk&apos;s programs could not be copied to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They need tar and gzip on both machines, and about 150 MB in ~/.cache there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check your quota there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warpdesk&apos;s program on {1} ended before it had finished. The points so far are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try “{2}” in a terminal. It must give you a shell, and a home folder in which programs may run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other machine cannot do this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>srun was not found on the other machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ssh starts commands there without the login profile, so a module that is loaded in it is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put srun on PATH at the top of ~/.bashrc there, or run without Slurm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm on {1} refused the job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the partition, the account, the number of GPUs and the time limit. “sinfo -o &apos;%P %G %l&apos;” there lists what each partition has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm ended the job at its time limit. The points so far are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for more time, or for fewer sizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job was ended through Slurm on {1}, and not from here. The points so far are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone cancelled it, another job took its place, or it ran out of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node that Slurm chose cannot see your files on {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warpdesk copies its programs to ~/.cache on the login node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set XDG_CACHE_HOME at the top of ~/.bashrc there, to a folder that every node shares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} has no tools to build this with, so it was built on this computer for that machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cudaDeviceGetAttribute(&amp;value, cudaDevAttrClockRate, device)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cudaDeviceGetAttribute(&amp;value, cudaDevAttrMemoryClockRate, device)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cudaDeviceGetAttribute(&amp;value, cudaDevAttrComputeMode, device)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cudaDeviceGetAttribute(&amp;value, cudaDevAttrKernelExecTimeout, device)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cudaDeviceGetAttribute(&amp;value, cudaDevAttrSingleToDoublePrecisionPerfRatio, device)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>asyncEngineCount &gt; 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cudaDeviceGetTexture1DLinearMaxWidth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cooperativeLaunch, on one device at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cudaLaunchCooperativeKernel, on one device at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the double as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its new form, which takes a cudaMemLocation for the device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its new form, cuCtxCreate(&amp;context, nullptr, flags, device)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cudaTextureObject_t from cudaCreateTextureObject, passed to the kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cudaSurfaceObject_t from cudaCreateSurfaceObject, passed to the kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cudaCreateTextureObject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cudaDestroyTextureObject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cudaCreateSurfaceObject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}_sync(mask, …), where mask has a bit for each thread that takes part: 0xffffffff for a whole warp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}.sync in the PTX, with a mask as its last operand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cudaLaunchKernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a macro of your own that checks the cudaError_t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No NVIDIA GPU was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That does not stop you: the CPU emulator runs the same kernels and finds their bugs. Only a GPU&apos;s times need one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the CPU emulator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a container, and it was not given the host&apos;s NVIDIA card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A container gets the driver from its host. Installing one inside it does not help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start it with “--gpus all” (Docker), “--device nvidia.com/gpu=all” (Podman) or “--nv” (Apptainer). Until then the CPU emulator runs the kernels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No NVIDIA driver was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without it no CUDA program can reach a GPU. The CPU emulator needs none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this machine has an NVIDIA card, install its driver (in WSL, on the Windows side; for a container, start it with --gpus all).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES is set to “{1}”, which leaves no GPU in view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver works, but CUDA shows a program only the GPUs that this variable lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run “unset CUDA_VISIBLE_DEVICES” and start Warpdesk again. On a cluster, ask the scheduler for a GPU instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES is set to “{1}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Programs see only the GPUs that it lists, numbered from 0, so their numbers may differ from nvidia-smi&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is an NVIDIA card, but no driver for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA calls this “driver version is insufficient”, although there is no driver at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s driver from your distribution&apos;s packages, and restart the machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver {1} no longer supports this card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last driver for its generation is branch {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the driver with the newest one of branch {2}, and restart the machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card is held by {1}, the open-source display driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot run CUDA, and NVIDIA&apos;s driver cannot load while it has the card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep {1} from loading with a “blacklist” line in /etc/modprobe.d, rebuild the initramfs, and restart the machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVIDIA card is reserved for a virtual machine (vfio-pci).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While it is, this system&apos;s driver cannot use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work inside that virtual machine, or take the card off vfio-pci&apos;s list and restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver {1} is loaded, but its CUDA library, libcuda.so.1, cannot be found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distributions put that library in a package of its own, which a display-only installation leaves out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the driver&apos;s CUDA or compute package.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver {1} runs CUDA up to {2}, and the toolkit is {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A program from a newer major version stops with “driver version is insufficient”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the driver, or use an older toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is WSL 1, which cannot reach a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only WSL 2 passes the card through. The CPU emulator works in both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Windows, run “wsl --set-version NAME 2” with this distribution&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows gives WSL no NVIDIA driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WSL uses the driver of Windows, and a Linux driver installed inside it does not work. With no NVIDIA card, the CPU emulator runs the kernels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this PC has an NVIDIA card, install its driver in Windows and run “wsl --shutdown” there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Linux NVIDIA driver, {1}, is installed inside WSL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its library hides the one that Windows provides, and finds no GPU. The “cuda” and “nvidia-cuda-toolkit” packages bring it along.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the Linux driver&apos;s packages, and keep only the toolkit (cuda-toolkit).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVIDIA driver does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was asked to list the GPUs and never replied, so any CUDA program would hang too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See whether nvidia-smi answers. If it hangs as well, restart the machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was ended after {2} s. It may be on a network drive that has gone, or be a script that waits for something.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it in a terminal to see where it stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test kernel never finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was ended after {1} s, although it takes microseconds, so the GPU or its driver is stuck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} does not run, or does not tell its version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged, made for another system, or lacks a library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install it again, or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} has CUDA&apos;s runtime library, but no nvcc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch&apos;s pip wheels and conda&apos;s “cudatoolkit” run CUDA programs, but cannot build them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvidia-smi says CUDA {1}, and nvcc says {2}. Both are right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvidia-smi shows the newest CUDA that the driver can run, not anything that is installed. nvcc shows the toolkit that builds your programs. An older toolkit always runs on a newer driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The toolkit is CUDA {2}, and the driver knows CUDA up to {1}, which is what nvidia-smi shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machine code built for this GPU runs, and Warpdesk builds that. PTX does not, so a program built for another architecture fails with error 222.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a terminal, build with -arch=native. Updating the driver ends the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} cannot build for the {2} (sm_{3}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each CUDA release drops old cards, and this one starts at sm_{4}. Its programs fail with “no kernel image”, even where the driver is new enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use an older toolkit: CUDA 12 goes down to sm_50, and CUDA 11 to sm_35.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} is older than the {2} (sm_{3}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Programs run only if they hold PTX, which the driver compiles when they start, and they cannot use the card&apos;s newer features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a newer toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} is older than Warpdesk supports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own files may build with it, but rebuilding the lessons needs CUDA 12.0 or newer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a newer toolkit, if the card and its driver allow one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc is not on PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warpdesk finds it all the same, but a terminal or CMake will not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the toolkit&apos;s bin folder to PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nvcc on PATH, {1}, is a link out of its toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc looks for its headers beside the link, so builds in a terminal fail with “cuda_runtime.h: No such file”. Warpdesk follows the link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the toolkit&apos;s real bin folder first on PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} leads to {2}, but the nvcc on PATH is {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CMake, PyTorch and Makefiles each read different ones, so one build can mix two toolkits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make them name the same toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} is “{2}”, where there is no nvcc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is probably left from a toolkit that was moved or removed. Build tools that read it will fail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct it, or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} is “{2}”, a folder within the toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build tools add /bin or /include to it, and then find nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set it to {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} is set to “{2}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every nvcc in this terminal reads it, whichever toolkit it is from; an activated conda environment sets it. Warpdesk removes it from its own builds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the variable, or run “conda deactivate”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} is “{2}”, a name that nvcc misreads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc splits paths at commas and expands $ in them, so builds in a terminal fail. Warpdesk uses another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point the variable at a folder with a plain name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CMake was not found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warpdesk needs none, but most CUDA projects do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install CMake 3.25 or newer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CMake {1} is old for CUDA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CMAKE_CUDA_ARCHITECTURES needs 3.18, its value “native” 3.24, and C++20 in CUDA files 3.25.2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a newer one if a project asks for it: “pip install cmake” needs no root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} with {2} could not build the test kernel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel is known to be right, so the fault is in the tools: {3} and {4}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with the first error in the compiler&apos;s output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test kernel does not build with the Profile&apos;s options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It builds without them, so the toolkit and the compiler are sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the extra flags, or remove them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test kernel ran, but its result is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel is known to be right, so the fault is in the GPU, its driver or the Profile&apos;s options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the machine, and undo any overclocking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has run on a GPU: the test kernel ran on the CPU emulator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its result is right, so you can write, run and debug CUDA here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The toolkit could not be installed. Nothing is left of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetching it needs a connection to conda-forge, and room on the disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The installer&apos;s output has the details.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the folder cannot be written, point XDG_DATA_HOME at one that can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The toolkit needs about {1:bytes} while it is installed, and {2:bytes} are free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free some space, or point XDG_DATA_HOME at a larger disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolkits would go into {1}, a name that nvcc misreads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It splits paths at commas, and expands $ and quotes in them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point XDG_DATA_HOME at a folder with a plain name, and start Warpdesk again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another copy of Warpdesk is installing or removing a toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for it to finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}, the newest toolkit that suits this machine, is installed already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No toolkit on conda-forge suits this GPU and its driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They start at CUDA 12.0, which needs driver 525 and a card of compute capability 5.0 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the driver if the card allows it. Otherwise use the CPU emulator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installing a toolkit needs micromamba, mamba or conda, and none was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>micromamba is one small program that needs no root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get it from mamba.readthedocs.io, then look again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. Nothing is left of the installation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count how often each byte value occurs. What happens when many threads want the same counter, and when nearly all of them do?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the Ladder, which has both kinds of data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Occupancy, see what 32 KiB of shared memory does to small blocks of “A copy per lane”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four tables in turn, on one core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each core counts into a private copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Global atomics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every thread adds 1 to a counter in global memory, and the whole GPU contends for 256 of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy per block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each block counts in shared memory, and adds its copy to the result once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wide loads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each load takes 16 bytes, which keeps the memory busy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy per lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each lane of a warp has a copy in its own bank, so the speed no longer depends on the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA CUB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cub::DeviceHistogram, from NVIDIA&apos;s own library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Global atomics, skewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same on bytes of which nine in ten are equal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy per block, skewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wide loads, skewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy per lane, skewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA CUB, skewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine bytes in ten now have the same value. What does that do to the kernel with global atomics?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Atomics on one address take turns. The later steps count in shared memory, where the queues are far shorter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gets faster, since one counter stays in the cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gets slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mandelbrot set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every pixel is a loop of its own, with nothing to read. How far ahead is a GPU at the work that suits it best?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the live demo, zoom in until the picture breaks into blocks, then change float to double.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare “double” with “Batches of steps”. A data-centre card loses about half its speed, and a gaming card far more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>32 pixels at a time in vector registers, on one core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same, with each core taking the next row that is free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Textbook kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thread for each pixel. A warp loops for as long as its slowest pixel does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compact warps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A warp covers 8 × 4 pixels, which are more alike than 32 in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batches of steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It asks whether a point has left only after every 16 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batches, in double</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same kernel with twice the digits. Every other series uses float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU with copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The batched kernel, and the download of its picture. There is nothing to upload.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half of a warp&apos;s pixels leave after 5 steps, and the other half after 500. How long does the warp take?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A warp&apos;s threads share one instruction at a time. Those that have finished stand idle until the last one has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About 5 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About 250 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About 500 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture: %1 × %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps: up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrix product</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiply two matrices. Each value is needed many times: how much of the GPU&apos;s arithmetic can reuse unlock, and does it repay the copies?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the Roofline, follow the steps as reuse moves them to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Occupancy, see how few threads the fastest kernel needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the sizes 1024, 1025 to see what ragged edges cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled and vectorised loops on one core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same, shared among all the cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU, OpenBLAS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cblas_sgemm on all the cores: what a CPU can really do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One thread for each element, with two loads from global memory for every multiply-add.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared-memory tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block loads tiles once, and uses each value 32 times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Register tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thread keeps 4 × 4 sums, so each load from shared memory is used 4 times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wide accesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16-byte loads, and 8 × 16 sums for each thread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double buffering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next slices are on their way while these are multiplied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA cuBLAS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cublasSgemm in plain FP32, with no tensor cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best kernel with copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The double-buffered kernel with its upload and download, from ordinary memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its copies, the GPU lost at vector add. Does it lose at a large matrix product too?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copies grow with n², and the arithmetic with n³. At 4096 there are nearly 700 operations for each byte copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, the copies always decide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, it wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only against OpenBLAS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sea is a million waves added up, which a Fourier transform does at once. Can a short kernel keep up with NVIDIA&apos;s library?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the live demo, put all the CPU&apos;s threads beside the GPU, and raise the grid until one of them stutters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at “Where time goes” to see why the demo computes its waves on the GPU too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plain FFT of 16 lines at a time in vector registers, on one core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FFTW</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual FFT library for a CPU, on all the cores. Its planning is not timed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A launch for each pass, so the grid goes through memory 20 times at 1024 × 1024.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines in shared memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block takes a whole row or column through all its passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eight points a thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three passes at a time in registers, and neighbouring columns together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA cuFFT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cufftExecC2C, from NVIDIA&apos;s own library. Its planning is not timed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last kernel, with the spectrum uploaded and the heights downloaded. The live demo keeps both on the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid goes from 512 × 512 to 1024 × 1024. How much more arithmetic does the FFT need?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are 4 times as many points, and 20 passes in place of 18. Adding up every wave at every point would take 16 times as much.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twice as much</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A little over 4 times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16 times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid: %1 × %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind: %1 m/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add up a whole array. How do thousands of threads make one number without waiting for each other?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under Source, compare “Without divergence” with the step before: only the loop changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep block sizes. With small blocks, the one atomic of each block becomes the limit again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>64 running totals, so that the loop is vectorised.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each core adds up a slice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Atomics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every thread adds to the one sum. It is right, but they all take turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared-memory tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block adds its values pair by pair in shared memory, and makes one atomic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without divergence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same tree, with the working threads side by side, so that whole warps work or rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warp shuffles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lanes read each other&apos;s registers, with no shared memory and one barrier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16 values a thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each thread first adds 16 values from wide loads, which keeps the memory busy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cub::DeviceReduce, from NVIDIA&apos;s own library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU kernel in which every thread does one atomicAdd races one CPU thread. Which wins on a million values?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Atomics on one address happen one after another, so the GPU works as a single slow thread. The tuned kernel is hundreds of times faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU, by about 100 times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU, by about 10 times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make every running total of an array. Each depends on the one before, so can it be done in parallel, and as fast as a copy?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the Roofline, see the last step move to the right, not closer to the roof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare its best rate with that of Vector add.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One pass, and one addition for each value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two passes: the totals of the slices, then their scans.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubling steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the neighbour 1 back, then 2, then 4: few rounds, but n log n additions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work-efficient tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add up a tree and hand its totals back down: 2n additions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In registers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warps scan with shuffles. The arithmetic now costs nothing, and only the second pass is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each tile looks back for the sum before it, so the data is read and written only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cub::DeviceScan, from NVIDIA&apos;s own library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once the scan within a block is efficient, what gains the most?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scan makes one addition for 8 bytes, so memory is its limit. Half the traffic is nearly twice the speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even fewer additions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading and writing the data once, not twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More threads in a block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host to device, pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device to host, pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host to device, pageable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device to host, pageable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device copy, by a kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device copy, by cudaMemcpy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FP32 multiply-add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FP64 multiply-add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>64-bit integer multiply-add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>32-bit integer multiply-add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>24-bit integer multiply-add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One kernel that runs for a known time, and six ways to time it. Which of them can you trust, and what does a launch itself cost?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the duration to 5 µs, and see which stopwatches still agree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open “Launch overhead” to see what a graph saves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host clock, no synchronise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A launch only queues the kernel, so this times the queuing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cold first call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first CUDA call also creates a context and loads the code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host clock, synchronised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It waits for the kernel, and adds the launch and the wake-up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU stamps the time just before and after the kernel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean of 20 launches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One wait is shared by all; the gaps between kernels remain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock in the kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It sees neither the launch nor the finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Singly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host waits after each launch, and pays for the whole trip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host queues the next launch while the GPU runs this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>200 launches are recorded once, and handed over in one call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You read the host&apos;s clock just before and just after launching a kernel that takes 1 ms. What is the difference?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A launch only queues the kernel and returns. Without a synchronise, you time the queuing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About 1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A few microseconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About 2 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data must cross a narrow link to reach the GPU. How fast can it go, and how much depends on the kind of host memory?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “Throughput”, find the size at which a pinned copy reaches half its best rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the link&apos;s limit with the card&apos;s memory in Vector add.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>memcpy within host memory, on one core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pageable upload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From ordinary memory. The driver copies each piece into a pinned buffer first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned upload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From pinned memory, which the GPU&apos;s copy engine reads directly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Managed, on demand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One pointer for both sides. Each page moves when a kernel first touches it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Managed, prefetched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same memory, moved in large pieces before the kernel needs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both ways at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An upload and a download of this size each, in two streams.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bare cudaMemcpy up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned memory and a plain stopwatch, with nothing of the harness&apos;s in between.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pageable download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Into ordinary memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Into pinned memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bare cudaMemcpy down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same in the other direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pinned copy of 8 KiB has eight times the bytes of one of 1 KiB. How much longer does it take?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every copy has a fixed cost of several microseconds, which is the time to move hundreds of kilobytes. Gather small copies into one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About eight times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About three times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardly any longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn a matrix&apos;s rows into its columns. There is no arithmetic at all, so why do some kernels take many times longer than others?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under Source, press “Count memory accesses” and look at the margin of each step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the sizes 4096, 4097 to see what alignment is worth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In tiles of 32 × 32, on one core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A warp reads along a row, which is coalesced, but writes down a column, which is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared-memory tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile is turned round in shared memory, so global memory is read and written along rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Padded tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One spare float in each row spreads a column over all 32 banks of shared memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger tiles and 16-byte accesses put more bytes on their way at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cublasSgeam, from NVIDIA&apos;s own library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step changes tile[32][32] to tile[32][33], and never uses the extra column. What happens?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With 32 columns, a column of the tile lies in a single bank, and a warp reads it in 32 turns. With 33, it takes one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gets a little slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gets much faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vector add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add two arrays, element by element. Is the GPU faster, and is it still faster once the data has to get there and back?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open “Where time goes”, and find the kernel among the copies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the size from which the kernel alone beats the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep block sizes, and see what 32 threads a block cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An optimised, vectorised loop on one core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same loop, shared among all the cores that this process may use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The textbook kernel: one thread for each element. The data is on the GPU already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU kernel with copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The textbook kernel with its upload and download, from ordinary (pageable) memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid-stride kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A grid that fits the GPU, with each thread looping over the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tuned kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four floats for each thread, moved by 16-byte instructions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cub::DeviceTransform, from NVIDIA&apos;s own library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With copies, from pinned memory, in chunks so that uploads and downloads overlap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned uploads alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the two uploads, from pinned memory: the least time that any pipeline could take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data starts and ends in ordinary host memory. At the largest size, which is fastest?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One addition for 12 bytes cannot repay the trip: the copies alone take longer than the CPU needs for the whole job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU, on all its threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU, with its copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are about level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks your kernel against your CPU function, then times both for Warpdesk&apos;s plots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver API</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loads a separately compiled kernel into a program that nvcc never sees, for host compilers that nvcc rejects. It needs a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hello</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds a usable GPU, selects it, and prints from a kernel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds two arrays on the GPU, checks every CUDA call, and compares the result with the CPU&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count marks in a private copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count how often each mark from 0 to 99 occurs. Each block has a cleared copy of the bins in shared memory: count into it, then add it to the result. A block may have fewer threads than there are bins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thread for each pixel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loop for one pixel is written. Find this thread&apos;s column and row in a two-dimensional grid, and store its count. The picture is wider than it is high, and neither side need be a multiple of the block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiply through shared memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the body of the loop: load one tile of each matrix into shared memory, and add their product to the sum. Outside the matrices, load zeros. It takes two barriers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Butterflies in shared memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Walsh–Hadamard transform is an FFT without the complex turns. A block has one line in shared memory. Take it through every pass, where each thread replaces one pair a, b with a + b, a − b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest value of each block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each block has loaded its 256 values into shared memory. Write the tree that leaves their largest in partial[0]. Mind the barriers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running totals within a warp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the running totals of each group of 32 values, with __shfl_up_sync and no shared memory. Every lane must take part in each shuffle, even one that has no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One launch in place of many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A launch costs microseconds, so do not launch again and again to cover an array. This kernel is launched once, with only two blocks: make it square every element, however many there are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU holds points as x, y, z, x, y, z…, and the host needs only their heights. Gather the z values into an array of their own, so that one copy of a third of the size brings them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transpose a matrix that is not square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile is in shared memory already. Write it out transposed, so that neighbouring threads write neighbouring floats. The matrix has more columns than rows, and neither need be a multiple of the tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale and add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the kernel that sets out[i] to scale × x[i] + y[i]. There is one thread for each element, and the last block may have more threads than there are elements left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No C++ compiler was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU emulator needs no CUDA toolkit, but it builds with g++ or clang++.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install one: on Debian or Ubuntu, “sudo apt install g++”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: the CPU emulator does not support {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It refuses what it cannot run faithfully, rather than give a wrong answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build this with a CUDA toolkit for a GPU, or put that part behind “#ifndef __WARPDESK_EMULATOR__”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: this array&apos;s size is not a constant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of a __shared__ or static array must be known when it is compiled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a constexpr size, or declare “extern __shared__ float tile[];” and give its bytes as the launch&apos;s third argument.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} is out of bounds: it accesses {4} bytes at offset {5} of the {6} bytes allocated at {7}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU often lets this pass, and damages whatever lies next in memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guard the access with “if (i &lt; n)”, and check that the allocation&apos;s size is in bytes: n * sizeof(float).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} is out of bounds: it accesses {4} bytes at offset {5} of “{7}”, which has {6} bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU often lets this pass, and damages the next variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the array&apos;s size with the smallest and the largest index that a thread can reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} is out of bounds: it accesses {4} bytes at offset {5} of dynamic shared memory, which has {6} bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An extern __shared__ array has only the bytes that the launch asks for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give its size in bytes as the launch&apos;s third argument: &lt;&lt;&lt;blocks, threads, threads * sizeof(float)&gt;&gt;&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} is out of bounds: it uses index {4} on an array of type {5}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU often lets this pass, and reaches into the next row or variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: the host is out of bounds: it accesses {2} bytes at offset {3} of the {4} bytes allocated at {5}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That damages whatever lies next in memory, or crashes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the loop&apos;s limit, and that the allocation&apos;s size is in bytes: n * sizeof(float).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} accesses a value of type {4} at an address that is not a multiple of {5}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU stops such a kernel with “misaligned address”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cast a pointer to a wider type only at offsets that are multiples of that type&apos;s size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} follows a null or invalid pointer ({4}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU stops such a kernel with “an illegal memory access was encountered”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that cudaMalloc ran, that it succeeded, and that it was given the address of this pointer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} uses memory that was freed at {4}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a GPU that memory may be gone, or belong to something else by now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free it only after the last kernel that uses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: the host uses memory that was freed at {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That memory may be gone, or belong to something else by now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free it only after its last use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: this memory was already freed at {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The call fails with cudaErrorInvalidValue; or worse, frees a newer allocation at the same address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free it once, and set the pointer to nullptr.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: the host passes memory from CUDA to free or delete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those know only the memory from malloc and new: a real program crashes here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use cudaFree, or cudaFreeHost for memory from cudaMallocHost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: the host uses device memory (see {2}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU cannot reach the GPU&apos;s memory: a real program crashes here, or sees a stale copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the data with cudaMemcpy (cudaMemcpyFromSymbol for a __device__ variable), or allocate it with cudaMallocManaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} uses a pointer to host memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most GPUs cannot reach memory from malloc, new or a host variable, and stop with “an illegal memory access was encountered”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass a pointer from cudaMalloc, and copy the data there first. Pointers inside a struct need that too; for a __device__ array, use cudaGetSymbolAddress.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: this copy says {2}, but its pointers make it {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The destination comes first, then the source, and the kind must agree with both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap the pointers or correct the kind: cudaMemcpy(device, host, bytes, cudaMemcpyHostToDevice).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: this call covers {2} bytes from offset {3} of the {4} bytes that there are (see {5}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too long for device memory, it fails and does nothing. Too long for host memory, it runs over what lies next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use one size, in bytes, for both allocations and the copy: n * sizeof(float).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} races with thread {6} at {4} over shared memory ({7}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least one of them writes, and nothing says which goes first, so the result can change from run to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put __syncthreads() between the two, or use an atomic such as atomicAdd if threads update one value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} races with thread {6} of block {5} at {4} over global memory (see {7}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use an atomic such as atomicAdd, or write to a second array. __syncthreads() orders only the threads of one block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} waits here, while thread {5} has gone on to {4}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads that must meet have taken different branches. On a GPU this hangs or gives wrong results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the barrier out of the branch or loop, so that every thread reaches the same one. For a warp call, name in its mask only the lanes that make it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} waits here, but thread {5} goes round this barrier and ends at {4}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA allows a barrier in a branch or loop only if the whole block takes the same path. This works only while those threads have nothing left to do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the barrier out of the branch, so that every thread reaches it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} makes a warp call whose mask ({4}) leaves it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a GPU does then is undefined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the call only in the lanes that the mask names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} reads memory that nothing wrote: offset {4} of the allocation at {5}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cudaMalloc does not clear memory. It often holds zeros by luck, and garbage later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill it first, with cudaMemcpy or cudaMemset, and check that the count is in bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: the host reads a value that {2} copied from memory that nothing wrote: offset {3} of the allocation at {4}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cudaMalloc does not clear memory, and no kernel or copy has filled this part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the launch succeeded (cudaGetLastError), and that the grid covers all the data: (n + threads - 1) / threads blocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} reads shared memory ({4}) that its block has not written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared memory starts with whatever an earlier block left there. That is harmless only if the value is thrown away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it first, with zeros where there is no data, then call __syncthreads().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: the host reads a result from {2} without waiting for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launches and asynchronous copies return at once. On a GPU the data is not there yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call cudaDeviceSynchronize() or cudaStreamSynchronize() first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: the host overwrites memory that the work queued at {2} still uses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launches and asynchronous copies return at once. On a GPU that work may not have begun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: the host asks for an event&apos;s time without waiting for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a GPU the work may not have ended, and then the call fails with cudaErrorNotReady.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call cudaEventSynchronize(stop) first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} converts a floating-point value that does not fit the type {4}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C++ leaves the result undefined, and the emulator&apos;s differs from a GPU&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clamp the value first, with fminf and fmaxf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} relies on volatile to stay in step with thread {5} at {4}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is unsafe since Volta (2017): the lanes of a warp no longer have to run in step. The emulator keeps them in step, but a GPU may not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put __syncwarp() between each read and write, or use __shfl_down_sync.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: this kernel never ran, and the program did not notice: {2}, for a grid of {3}, blocks of {4} and {5} bytes of dynamic shared memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A launch returns no status. A block takes 1 to 1024 threads and, unless you ask for more, 48 KiB of shared memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the launch, and call cudaGetLastError() after each one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program ended without waiting for a kernel that prints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU hands over a kernel&apos;s output only when the host waits for it, so this text would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call cudaDeviceSynchronize() before main returns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} made an illegal memory access.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As on a GPU, every later CUDA call fails with cudaErrorIllegalAddress.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build it as EmuDebug, which names the cause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: the host follows a null or invalid pointer ({2}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A real program crashes here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the pointer was given memory, and that cudaMalloc gets the pointer&apos;s address: cudaMalloc(&amp;pointer, bytes).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} ran out of stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thread has at most 512 KiB for its local arrays and calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the recursion sooner, or move large arrays to memory from cudaMalloc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} divides an integer by zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU carries on with a meaningless value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the divisor first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} has waited {4} s for a value that nothing running can change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The emulator runs a few blocks at a time, in order, and the host waits meanwhile. So a kernel cannot wait for a later block, another kernel or the host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release every lock that is taken. To let all blocks meet, end the kernel and launch another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: a kernel is called like a plain function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A __global__ function needs a grid to run on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch it: kernel&lt;&lt;&lt;blocks, threads&gt;&gt;&gt;(arguments).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1}: what is launched here is not a kernel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a __global__ function can be launched with &lt;&lt;&lt;…&gt;&gt;&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put __global__ before its definition, in a .cu file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EmuDebug has run out of memory for its checks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It keeps up to 10 bytes for each byte that kernels use, and four times that where they use single bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debug with a smaller size, or build it as EmuRelease.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU emulator cannot get memory for its threads&apos; stacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reserves 0.75 MiB of addresses for each thread of a block, on each core, and the system refuses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the limit that “ulimit -v” shows, or use fewer cores with taskset.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Warpdesk</name>
    <message>
        <source>A project&apos;s folder or build file; or a .cu file, and any further .cu, .cpp, .c, .o or .a files of the same program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program to make. Default: the first file&apos;s name, in this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built %1 (%2).
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its folder, or its CMakeLists.txt, Makefile, .pro, .vcxproj, .sln or .slnx file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the change as a diff, and write nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable that the project&apos;s build tool needs. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not build a copy of the project afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The emulator builds only the projects that Warpdesk makes, and single .cu files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To take it back:
    %1
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program or library that is to get CUDA, where there are several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .cu file of your own, in place of the example. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print one JSON document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing. See --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected “%1”. Put quotes around a value that has spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 does not go with --%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs, or folders of them. The first of each lesson is its baseline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The series to plot and to judge by. Default: the fastest kernel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the Run recorded on an H100 for each of their lessons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a row for each point of each Run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the times as Google Benchmark does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the plot, as .png or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to plot: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a lab report, as .html or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 would overwrite the Run %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warpdesk: None of these Runs is of a lesson, so there is no recording to add.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other Run did this work, so there is nothing to compare it with.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not written: these Runs have no times for that view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Run is left to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also save the report, as .txt, .html or .json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure the card&apos;s copies, arithmetic and launches. --out then saves .txt or .json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --speed: load the card this long, and read its clocks, power and temperature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --speed: the GPU&apos;s number. Default: 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --speed: measure nothing, and give the results recorded on an H100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 goes only with --speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print Markdown for a forum or a teacher, without user and host names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show which toolkit from conda-forge suits this machine, and its size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --install: go ahead and install it. It needs no root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a toolkit that Warpdesk installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--yes goes only with --install.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking conda-forge which toolkit suits this machine…
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
It goes into %2, under NVIDIA&apos;s licence.
To install it: warpdesk doctor --install --yes
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installed %1. “warpdesk doctor” tests it.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warpdesk has installed no toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--uninstall takes one of the versions that Warpdesk installed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed %1.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file with the output of a build or a run, or - for standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>
Exercises, for “warpdesk new DIR --template NAME”:
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe the GPUs, the driver and the toolkits, or test a card&apos;s speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the CUDA set-up by building and running a kernel, and say what to mend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the root cause in the output of a failed build or run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a project from a template, a lesson or an exercise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add CUDA to a CMake, Makefile, qmake or Visual Studio project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend what has gone stale in an old CUDA project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back the latest add-cuda or upgrade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a project or CUDA files, for a GPU or for the CPU emulator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the lessons and the exercises.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check and time a lesson, or build and run a project or a .cu file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare Run files, and save a plot, their numbers or a lab report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: warpdesk [COMMAND] [OPTIONS]

With no command, opens the window. The commands need no display:
%1
For example: warpdesk run vector-add --sizes 50000,1M --plot plot.png
“warpdesk COMMAND --help” lists a command&apos;s options.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a command. See “warpdesk --help”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warpdesk: There is no display to open the window on.

</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warpdesk: Cancelled.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder that is empty, or not there yet. Its name is the project&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder of an exercise, or one of %1. Default: the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cmake, make, or vs for a Visual Studio solution. Default: cmake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That Visual Studio: 2019, 2022 or 2026. Default: 2022.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the files, and write nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--vs goes only with --system vs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created %1.

%2

Fill the gap in %3, then check it with:
  %4
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created %1. Its README.md says how to build it.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created %1. Edit %2, then build and run it with:
  %3
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work on another machine, through your own ssh: HOST, USER@HOST or USER@HOST:PORT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --on: ask Slurm there for a node. Each of the next five implies it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm&apos;s partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account to charge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many GPUs to ask for. Default: 1, or 0 for the emulator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many cores to ask for, which the CPU series use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job&apos;s time limit, in minutes or as H:M:S. Default: 10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 goes only with --on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has Slurm and no GPU of its own. Add --slurm to ask for a node that has one.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node that Slurm gave has no GPU that works. Another --partition may have one.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>release, profile or debug for a GPU; emu-release or emu-debug for the CPU emulator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build with this toolkit. Default: the best that suits this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compiler for the CPU code, and for emulated kernels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Architectures, such as 86,90, sm_90a, 90-real or compute_80. Default: the detected GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The C++ standard: 17 or 20.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use quicker, less exact maths on the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build relocatable device code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cap the registers of each thread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link the static or the shared CUDA runtime.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra flags as nvcc takes them, such as &quot;-Iinclude -DN=64&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop the Profile options that a project remembers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no GPU %1. “warpdesk devices” lists the GPUs, or says why there are none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is for lessons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is for a program that reports its times, and this one does not. “warpdesk new DIR --template benchmark” makes one that does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project names its own files and its program. Give it alone, and without -o.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of “warpdesk lessons”, a project&apos;s folder or build file, or a .cu file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For your own program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your program&apos;s standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for faults in your program: with compute-sanitizer on a GPU, and otherwise as EmuDebug.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 50000,1M,2^28, or the doubling range 1k..1M.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads per block. Several sweep block sizes, at one size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU&apos;s number in “warpdesk devices”. Default: 0, or with no GPU the CPU emulator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the GPU series out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the CPU series out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take slow series through every size too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the results, and time nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count each line&apos;s memory sectors and bank conflicts, on the CPU emulator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take at least this many samples of each point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up when one step is silent this long (default: 60), or a plain program runs this long (default: 3600).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure nothing, and give the Run recorded on an H100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Nor is there a project folder of that name here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the type emu-debug counts accesses. Leave --type out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 does not go with the CPU emulator (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those options rebuild the lesson, and no CUDA toolkit was found. Name one with --toolkit, use --type emu-release, or leave them out to run the built-in lessons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--verify-only times nothing, so there would be nothing for --plot to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is for your own project or file, and %2 is a lesson.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 and --%2 must name different files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to call the Run among the Results, and in a comparison.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not keep it among the Results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Run, with every sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a row for each point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to print and plot: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel whose occupancy to show. Default: the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot every series, not only the first few.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--step goes only with --view occupancy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not written: this run has no times for that view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To see the GPU series on an H100: warpdesk run %1 --recorded
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading the card for about %1 s. Ctrl+C stops it.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quote (%1) is opened and never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It speaks protocol version %1, and this Warpdesk knows version %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: it is larger than %2 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: it is not an ordinary file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read standard input: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write in the folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name %1 must end in one of: .%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not valid JSON: %1 at line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a %1 document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its “version” must be a whole number from 1 up, with no quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer Warpdesk wrote it: its format is version %1, and this one reads up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This field is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value has the wrong type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value is not a whole number in range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>runs natively</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compiled by the driver at start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>will not run, because this Warpdesk was built without a CUDA toolkit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>will not run, because CUDA %1 needs a newer driver than this one, which stops at CUDA %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>will not run, because there is no machine code for %1, and this driver cannot read CUDA %2&apos;s PTX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>will not run, because every target is newer than this GPU&apos;s %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>will not run, because “a” and “f” targets run only on their own chip or family, and this is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>will not run, because the machine code is for an older generation than %1, and there is no PTX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This nvcc does not accept sm_%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc refuses sm_%1 and sm_%1f together: keep one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sm_%1 is deprecated: CUDA 13 cannot build for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a file to build: its name must end in .cu, .cpp, .cc, .cxx, .c, .o or .a.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names a source file, which the program would replace. Give -o another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is named twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot create a folder in %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EmuRelease</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EmuDebug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc cannot take the path %1. Rename the file or its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not an architecture. Write it as 86, 8.6, sm_86 or compute_86,sm_86.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>| Link | State | Found |</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA check by Warpdesk %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An NVIDIA card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offers no GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not working</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For CUDA %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the emulator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the emulator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, sm_%2, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCI card 10de:%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs CUDA up to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secure Boot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sm_%1 to sm_%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on PATH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 states no limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too new for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too old for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs MSVC on Windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs the 64-bit one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For projects that use it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolkit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host compiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVIDIA card that runs the kernels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets programs reach the card. The “CUDA Version” in nvidia-smi is the newest that it can run, not an installed toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc, the CUDA compiler, with its headers and libraries. Its version is the one in “nvcc --version”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ordinary C++ compiler, to which nvcc hands the CPU code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small kernel is really compiled, since only that proves a toolkit and a compiler together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel is really run, and its result checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check was cancelled before its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA does not work here yet. Start with the first broken link: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels build and run here on the CPU emulator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels build here with %1 and %2, and run on the CPU emulator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA works: a kernel built with %1 and %2 gave the right result on the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log is empty. Compilers print to standard error, which “2&gt;&amp;1” captures too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in this log points at the CUDA set-up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Start with its first error, since later ones often follow from it:
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading: %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpacking and setting up…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA %1 with gcc %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 to download, about %3 on disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the way. Move it, or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warpdesk did not install %1, and will not remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another copy of Warpdesk is installing or removing a toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of %1 could not be removed. Warpdesk will try again when it next starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a compute capability such as 8.6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no compiler called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not run, or does not tell its version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a CUDA toolkit: it has no bin/nvcc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not every build tool takes the name “%1”. Use English letters, digits, “_” and “-”, and an ending in small letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exercise may have up to %1 source files, and %2 MiB in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no .cu file to build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a title of up to %1 characters, and a task of up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its starter, “%1”, is not one of its source files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a usable exercise. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exercise is done in a project of your own. Make one under Lessons, or with: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project&apos;s name may have up to %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not empty, and Warpdesk writes over nothing. Use another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may not write in the folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The emulator cannot build a driver-api project or a Visual Studio solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has just made %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read. %2 Mend it, or delete it to manage the project&apos;s settings yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not the name of a file in the project&apos;s own folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no CMakeLists.txt, Makefile, .pro file or Visual Studio solution. Name a .cu file in it instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a .cu file, a CMakeLists.txt, a Makefile, a .pro file or a Visual Studio solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc hands paths to a shell, which would interpret it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CMake cannot pass it on to nvcc, as a Makefile could</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MSBuild would interpret it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path %1 has a tab, a line break or another control character in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project cannot be built in %1: the path has a %2 in it, and %3. Use another name or folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not solved yet. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right at %1. Leave out the sizes to check the whole exercise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved, but with warnings: the kernel is right at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved: the kernel is right at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did not build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It built, but the run failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every result matches the CPU (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the CPU ran, so no kernel was checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ran, and ended with exit code 0 (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 found no fault, but there are warnings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 found no fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 found no fault at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot go into a build file: the tools would interpret its “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visual Studio&apos;s linker does not take “%1”. Leave it out, and set it in the project&apos;s properties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No terminal program was found. Install one, such as xterm, or run this in a shell:

%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gdb is not installed. Your system&apos;s package of that name has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This toolkit has no cuda-gdb. Install that, or choose the CPU emulator under Run on, whose kernels plain gdb can step through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another job is using its copy of this project. If none is, remove %1 there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no GPU %2 for this job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %1 files and %2 MiB are copied to another machine, and %3 is past that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tar failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the machine, as you would after “ssh”: gpu.example.edu, or me@gpu.example.edu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a host. Give HOST, USER@HOST or USER@HOST:PORT alone; other settings belong in ~/.ssh/config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a time limit. Give minutes, or hours:minutes:seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (Slurm)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (Slurm: %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has a wrong result, so it is not measured against “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” ran on the CPU emulator, whose times say nothing about “%2”. Its CPU series can be compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no time for this series at any size of “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1, the difference between “%2” and “%3” is within noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1, “%2” is %3 than “%4”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>within noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a wrong result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>emulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not timed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no shared size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>incomplete: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 programs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of these has a right result with a real time for this series, so none is called faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other Run can be measured against “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against “%1”: %2 faster, %3 slower and %4 within noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a wrong result: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no real time to compare: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two times are within noise if their quartile ranges overlap, or their medians differ by less than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ran on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2, baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This view shows the first %1 Runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emulated times are not a GPU&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debug builds (-G) are not optimised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some Runs are incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time (median and quartiles)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed over the baseline&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As fast as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs of other work that do not fit these axes: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lab report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with %2 threads in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made by Warpdesk %1. Each result was checked before it was timed, and each time is a median.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by block size, H100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, H100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM HH:mm:ss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Run&apos;s name is one line of at most %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU emulator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds more than %2 .json files, or %3 files in all. Choose a smaller folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This folder has no .json file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %1 Runs can be opened at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot move %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc takes only a name that ends in .cu for CUDA, and %1 does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warpdesk made this project, and it has CUDA. Put a .cu file in its folder to add it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two files are named %1, and their objects would collide. Rename one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no target “%1”. The project has: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a build variable. Write it as NAME=VALUE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:%2: %3 is gone from CUDA %4. It is renamed to %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:%2: %3 is gone from CUDA %4. Use %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To run the kernel, put the first line after the includes of a source file, and the second in a function:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To run the kernel, put the first line after the includes of %1, and the second in main:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added CUDA to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upgraded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undone: every byte is as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has several .pro files. Name one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no CMakeLists.txt, Makefile, .pro file or Visual Studio project. Name the folder that has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a CMakeLists.txt, a Makefile, a .pro file, or a Visual Studio project or solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The build file in %1 is missing, or its name has the wrong letter case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is on another drive than the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copy of a file in it is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: it is not an ordinary file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read. %2 Delete it to go on without undoing earlier changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to undo: %1 has no record of a change by Warpdesk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot copy %1 to the temporary folder: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large to try out in a copy: it has over %2 files or %3 GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names no .vcxproj file that is there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot edit %1: it is larger than %2 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot edit %1: its UTF-16 is damaged. Save it again as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another Warpdesk is changing %1. Try again when it has finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed since the plan was made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: it is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change is too large to be undone: its record would pass %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 records a change that was cut short, but it cannot be read. %2 Check the project&apos;s files, then delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not built here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy of the project builds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy of the project did not build. The change stays until you undo it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The build was cancelled. The change stays until you undo it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are over %1 files to search. Name the project&apos;s own folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no build file and no CUDA source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an MSBuild project: its root is &lt;%2&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a DOCTYPE, or over %1 levels of elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not well-formed XML, at line %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Global load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Global store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Global atomic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared atomic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1-way conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sectors, ideal %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 sector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not be better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let neighbouring threads touch neighbouring addresses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads wait their turn at the same bank; padding each row by one element often ends that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, per warp request: %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Access</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warp requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No kernel here touched global or shared memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 32 threads of a warp ask for memory together, as one request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Global memory answers in 32-byte sectors: 32 neighbouring floats take 4, and 32 scattered ones take 32.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared memory has 32 banks: in an n-way conflict, n threads need the same bank and take turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes read and written per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes copied per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floating-point operations per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card&apos;s memory, on paper: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link, each way, on paper: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card&apos;s FP32 arithmetic, on paper: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed-up over %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each part is timed on the host and waited for, so “Kernel” includes its launch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time per launch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel really takes %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 beats %2 from about %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” wins at every size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” loses at every size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” wins at some sizes, but not the largest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No crossover with %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too slow to go on to larger sizes: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU, the libraries and kernels with a block of their own ignore the block size: any change in their lines is noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cold caches on both sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cold caches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warm caches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side of the matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side of the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds under load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of the copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded on another machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (recorded)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emulated on the CPU: these are not a GPU&apos;s times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (emulated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debug build (-G): the kernels are not optimised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incomplete: the run failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incomplete: cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some sizes did not fit in memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU was busy with other programs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where time goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch overhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower quartile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upper quartile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a kernel of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 threads per block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the faster CPU series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is within noise of “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is %2 faster than “%3”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is %2 slower than “%3”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1, the fastest way across is “%2”, which takes %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1, %2, and %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1, “%2” takes %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block size matters only to a GPU kernel, and none is on show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For “%1”, these block sizes are within noise of each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is fastest with %2: %3 faster than with %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1, “%2” computes the most: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1, “%2” moves the most: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1, “%2” moves %3, which is %4 of what the card&apos;s memory can do on paper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2: from %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1, the copies take %2 of the time, and the kernel %3 of %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An emulated run has no speed-up, since its kernels ran on this CPU. The recorded H100 run has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This view is about a real GPU, and these kernels ran on the CPU. The recorded H100 run has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The emulator ends each kernel inside its launch, whereas a GPU works while the host goes on. The recorded H100 run shows the difference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same kernel reads from %1 (“%2”) to %3 (“%4”), depending only on how it is timed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A launch costs from %1 (“%2”) to %3 (“%4”), however little the kernel does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A result is wrong, and was not timed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The results so far are right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The real kernel sources ran on the CPU emulator, and every result matches the CPU reference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The real kernel sources ran on the CPU emulator, and passed their checks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU&apos;s results are right. Nothing ran on a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every result matches the CPU reference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every kernel was checked to have run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 the bare copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 the library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1, the fastest step is “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1, “%2” has %3 the speed of “%4”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is %1 of the ceiling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ceiling is the link&apos;s %1 each way, on paper; its packets&apos; headers take about a tenth. Copying both ways moves twice the bytes, under twice the ceiling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ceiling is the least time that this work could take at the %1 and %2 measured in this run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the ceiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the fastest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the peer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the ceiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operations for each byte asked of global memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operations per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Debug build cannot measure the card&apos;s ceilings. Choose Release.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operations per byte</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its roof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FP32: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So memory is its roof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So with enough reuse, arithmetic is its roof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In operations for each byte that must move, this work has %1, and the card needs %2 to keep its arithmetic busy. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both roofs were measured in this run. A point above the slope was served by the caches. A library is placed by the fewest bytes possible, and moving an element counts as one operation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU, 1 thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU, %1 threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU, all threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>thread slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>block slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>registers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shared memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was run with %2 threads per block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” always has %2 threads per block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block size hardly changes the time of “%1”. Take %2 threads per block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is fastest with %2 threads per block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 registers a thread and %2 of shared memory a block, its occupancy is %3, limited by %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limited by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Occupancy is the share of a multiprocessor&apos;s %1 thread slots that are in use. More warps hide more waiting, but past a point they gain nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1 asks for more than “%2” allows, and may never start. Slurm&apos;s reason: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1 is number %2 of %3 in the queue of “%4”. Slurm&apos;s reason: %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building: %1 of %2 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring: %1 of %2 sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring: %1 of %2 block sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The results are right. Building EmuDebug, to look for races…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying Warpdesk&apos;s programs to %1, which is done once…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking Slurm for a node…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking at the GPUs and toolkits of %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying the project to %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sweep: It must have sizes, and none below 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>points: A size is below 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>points: %1 is not a possible time in seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Core clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every result is checked. A device copy counts the bytes read and written, a multiply-add counts as two operations, and a launch includes waiting for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card keeps its speed: %1 in FP32, with every result checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card has slowed from %1 to %2 in FP32. Heat, its power limit or another program can do that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its driver gives no clocks, power or temperature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” looks like part of a number with thousands separators. Commas separate the values, so write 50000 or 50k.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a count. Write it as 50000, 50k, 1M, 4Mi or 2^28.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a whole number from 1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use plain digits, and write a power as 2^28.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range “%1” ends before it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep takes at most %1 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lesson&apos;s sizes are powers of two from %1 up, and %2 is not one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson %1 has no block size to choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lesson&apos;s kernels need whole warps, and %1 is not a multiple of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep sizes or block sizes, not both: give one of them a single value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU would refuse this launch: a block has at most %1 threads, and this one has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every thread has an element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle threads: %1 of %2. That is why a kernel checks its index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A warp always has 32 lanes, so each block&apos;s last warp wastes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane %1 of warp %2. It is past the data, and must do nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane %1 of warp %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present on the whole screen (F11)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no plot to present yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels run on this CPU, checked for races and bad memory accesses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels run on this CPU: right answers, but not a GPU&apos;s times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These options need g++ or clang++, and neither was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No GPU in use: only the CPU series will run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warpdesk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::ArchitectureDialog</name>
    <message>
        <source>Follow the detected GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Architectures, typed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Architectures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>86, 8.6, sm_86 or compute_86,sm_86</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machine code runs at once, but only on its own generation of GPU. PTX is a portable form that the driver compiles when the program starts, for that generation or any later one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or type:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PTX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chip only, with all its special instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chip&apos;s family, with the instructions they share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deprecated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machine code for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PTX for %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::ChangeDialog</name>
    <message>
        <source>What to do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed APIs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New driver-api project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add CUDA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Enter to see the plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each change is shown here before it is made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your project gains a folder with a kernel and its settings, and its build file gains the few lines that take it in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An old toolkit version, dropped architectures and flags, and renamed functions are mended. Other removed functions are listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latest change is taken back byte for byte, unless that would discard an edit of yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a CMake, Makefile, qmake or Visual Studio project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To add by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed APIs (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the target that is to get CUDA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be done safely, so nothing will change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 file will change when you press Apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 files will change when you press Apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing for Warpdesk to change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building a copy of the project…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::ChangeForm</name>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its folder, or its build file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None, or such as WITH_GPU=ON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My own .cu files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolkit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Architectures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a build file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a build file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build files (CMakeLists.txt *akefile* *.mk *.pro *.sln *.slnx *.vcxproj *.vcproj)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose .cu files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA files (*.cu)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The oldest; or 86, 90</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine&apos;s GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::ChartView</name>
    <message>
        <source>Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plot&apos;s numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline of the speed-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel to show the occupancy of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time every block size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over the faster CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::CodeDesk</name>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output, problems and input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::CommandView</name>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::DemoShow</name>
    <message>
        <source>GPU (none here)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::DemoStage</name>
    <message>
        <source>The live demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 2 3 engine     S side by side     [ ] size     , . adjust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the first picture against the CPU…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute %1, with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Display %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::DemoView</name>
    <message>
        <source>The live demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in and out by itself. Dragging or the wheel takes over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to pan, and zoom with the wheel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A demo runs on this computer, not on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no GPU to use here, so the CPU draws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side by side, the two share its cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first picture is checked against the CPU&apos;s. Display is any copy from the GPU, and painting. The cap is just over 60 fps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The demo waits while something else is being timed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::DiffView</name>
    <message>
        <source>… and %1 more lines. The command below prints them all with --dry-run.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::DoctorPage</name>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to examine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain a log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied, without your user and host names. “warpdesk doctor --report” prints the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running the test kernel…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building the test kernel…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked. “warpdesk doctor” prints the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked, with the toolkit and the options that you chose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test build waits until the lesson has been timed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only for this computer: another machine&apos;s user and host names cannot be taken out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As Markdown for a forum or a teacher, without your user and host names</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::EditorTabs</name>
    <message>
        <source>Open files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file on the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load that version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find (Ctrl+F)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save all (Ctrl+S)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has changed on the disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close (Ctrl+W)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not saved, because another program has changed it. Choose which version to keep, above the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed on the disk, and was loaded again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has been deleted or moved. Keep it, and saving puts it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed this file on the disk.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::ExerciseView</name>
    <message>
        <source>The starter kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open an exercise folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A teacher&apos;s exercise is a folder. Open one, or put it in %1 to have it listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the exercise…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It opens as a project of your own. Fill the gap in %1 and press Run: it is checked at awkward sizes, on a GPU or the emulator, and you are told which element is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder with exercise.json</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::ExplainView</name>
    <message>
        <source>The log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste the output of a failed build or run here, or drop a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a log file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The explanation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[The middle of this long log is not shown. All of it is read, until you edit it.]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The root cause appears here, with the line that shows it and what to do on this machine. The log stays on this machine. “warpdesk explain LOG” does the same in a terminal.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::FieldTable</name>
    <message>
        <source>GPU to describe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No field matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::FileEditor</name>
    <message>
        <source>%1 is not an ordinary file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is UTF-16, or is not text. Save it as UTF-8 to edit it here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::FileSaver</name>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::FileTree</name>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name, such as reduce.cu:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build tools stumble on such a name. Use letters, digits, “.”, “-” and “_”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be renamed to %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be moved to the trash: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::FindBar</name>
    <message>
        <source>Text to find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous (Shift+Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next (Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::FindingsView</name>
    <message>
        <source>%1 more are in the saved Run file or the report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build for this GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Built-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a recorded H100 run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the emulator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build with these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a toolkit…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::Gallery</name>
    <message>
        <source>A live demo, %1 steps and an exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 steps and an exercise</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::GpuCard</name>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>n/a</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver&apos;s management library, NVML, does not report this here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 W</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::GpusPage</name>
    <message>
        <source>Views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied. “warpdesk devices” prints the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As HTML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sustained load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the Doctor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for GPUs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No GPU to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A driver can take a few seconds to wake up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lessons still run their kernels on the CPU emulator, and can show a run recorded on an H100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking at %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not connected to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strip below says how far that has got.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press “Look again”, or choose another machine under “Run on”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::GridView</name>
    <message>
        <source>The threads. The arrow keys choose one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One thread for each element. Colours are blocks, shades are warps, and idle threads are hatched. Point at a thread.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::GuideView</name>
    <message>
        <source>The steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>•  %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one, then press Run to find out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is “%1”. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::InputForm</name>
    <message>
        <source>Put quotes around one that has spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program&apos;s own, or such as 1k..4M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 128, or 32..1024</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the program reads, as if it were typed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::InstallDialog</name>
    <message>
        <source>Asking conda-forge which toolkit suits this machine…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is installed until you have seen its size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a CUDA toolkit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelling, and removing what was fetched…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It comes from conda-forge under NVIDIA&apos;s licence, and goes into %1. It needs no root, and can be removed again on the Doctor page, under Toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::KernelsView</name>
    <message>
        <source>What went wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PTX or SASS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel&apos;s code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registers per thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With more, fewer threads fit on a multiprocessor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared memory per block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declared with a fixed size. A launch may add more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack per thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local arrays and spills, which live in slow global memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values that did not fit in registers. None is best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PTX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SASS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The portable assembly that nvcc writes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machine code that this GPU runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiling %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These figures come from nvcc, which could not compile %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no kernel. Open another .cu file under Code. A template shows once it is launched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernels in %1, compiled for sm_%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stored, %2 loaded</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::LessonSections</name>
    <message>
        <source>Parts of the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thread grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::LessonsPage</name>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In teaching order. Each one runs on a GPU or on the CPU emulator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All lessons (Alt+Left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check, time and plot (Ctrl+R)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open as project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy this lesson into a project of your own, to change it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another job is running. Wait for it, or cancel it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to this machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a recorded H100 run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting memory accesses…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counted. “%1” prints the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting was cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run was recorded on another machine. Press Run to measure this one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::LinkView</name>
    <message>
        <source>What is wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to run until the test build works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It failed because of an earlier link. Mend that one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a toolkit&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a CUDA toolkit&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a toolkit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a toolkit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the toolkit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1 and its compiler from %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::MainWindow</name>
    <message>
        <source>Warpdesk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F11 presents a plot or a live demo, and this page shows neither yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::NewProjectDialog</name>
    <message>
        <source>In the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files to be made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exercise: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CMake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makefile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visual Studio %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to make the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project needs a name, with no “/” in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the folder&apos;s whole path, such as %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::OptionsDialog</name>
    <message>
        <source>Build options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C++17</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C++20</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C++ standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The version of the language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only for a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast math</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quicker, less exact division, roots and functions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relocatable device code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets kernels call functions in other files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Register cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer registers fit more threads, but may spill to memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA runtime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static goes inside the program; shared needs the toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra flags</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::OutputView</name>
    <message>
        <source>The commands, and what they print, appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… %1 lines left out …</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::OverlayView</name>
    <message>
        <source>Views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The series to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick Runs in the list to overlay them, or drop a folder of Run files here.
Every Run that you make is kept on this page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This view needs two Runs of the same work, each with real times for this series.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These Runs have no times for this series.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::PlotWidget</name>
    <message>
        <source>Reset the zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::Presenter</name>
    <message>
        <source>Warpdesk: presenter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>→ next     ← back     A all     Esc leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::ProblemsView</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:%2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::ProfileBar</name>
    <message>
        <source>Options…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the compiler&apos;s command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimised, for timing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimised, with line numbers for profilers and compute-sanitizer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not optimised (-G), for cuda-gdb. Much slower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the CPU emulator: right answers with no GPU and no toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the CPU emulator, with checks for races and bad memory accesses. Much slower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolkit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host compiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Architectures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a CUDA toolkit&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU emulator compiles kernels for this CPU, not for a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU emulator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs the kernels&apos; real source code on the CPU. It proves them right, but cannot tell a GPU&apos;s speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs no kernels: only the CPU series, on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another machine…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU elsewhere, through SSH and perhaps Slurm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiles nothing: runs the lessons that were built with Warpdesk, and needs only a driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU emulator needs no CUDA toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lessons come built for the emulator. Choose a compiler to rebuild them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compiler for the CPU code: the gcc on PATH, or if the toolkit refuses that, the best that it accepts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (not found)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for GPUs and toolkits…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not connected. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::ProfileDialog</name>
    <message>
        <source>The emulator&apos;s command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nvcc command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::ProjectPage</name>
    <message>
        <source>Write a kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from a small program that builds, runs and checks its own result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race it against the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a kernel and a CPU version. Warpdesk checks them, times them and plots both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New benchmark…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try one file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .cu file with a main function, as from a book or a course.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a CUDA file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA and build files (*.cu *.CU CMakeLists.txt Makefile *.pro *.sln *.vcxproj)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on with a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder that Warpdesk made, or any with a CMakeLists.txt, a Makefile or a .pro file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give your C++ project a kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For CMake, make, qmake or Visual Studio. You see each change first, and can undo it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add CUDA…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend an old CUDA project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring its toolkit version, architectures and removed functions up to date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upgrade…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you open will be listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1   ·   %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::RemoteDialog</name>
    <message>
        <source>Ask Slurm there for a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget this machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run on another machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>me@gpu.example.edu, or a name from ~/.ssh/config</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warpdesk uses your own ssh, with your keys and known hosts, and never asks for a password. It copies its programs to ~/.cache there, so the machine needs only Linux and a driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SSH host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU series use these. A cluster&apos;s default is often a single one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit, in minutes or H:M:S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::ResultsPage</name>
    <message>
        <source>Runs. Space ticks the selected ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder of Runs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder of Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick Runs to overlay them. “warpdesk compare” does the same in a terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lab report as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lab report as HTML…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot as PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Google Benchmark JSON…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one ticked Run, to hand in…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter the Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which Runs to list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded H100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick every Run that the filter shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untick every Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure the others against the selected Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring back what was deleted last (Ctrl+Z)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And %1 more, which “warpdesk compare” lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 listed, %2 ticked</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::RunShelf</name>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs opened: %1. Files skipped: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renamed on this page only. The file stays as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken off this page: %1. The files stay where they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs deleted: %1. Undo brings them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs brought back: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::RunView</name>
    <message>
        <source>Views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the plot or its numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The commands that this run used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What they printed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot as PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole run as JSON…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lab report as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Run. Each result is checked before it is timed, and the plot fills in as it goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the first point…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was measured. The Commands tab shows what was run, and what it printed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This view needs series that this run did not measure.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::RunsModel</name>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ran on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yyyy-MM-dd HH:mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::SideBar</name>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warpdesk</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::SourceView</name>
    <message>
        <source>Series to show the source of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes from the step before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count memory accesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red is “%1”, and green is this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How a kernel uses memory decides its speed. The CPU emulator can count that for each line, with no GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No kernel in this file touched the GPU&apos;s memory. Choose another series above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counted at %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::SpeedPanel</name>
    <message>
        <source>Start the load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the speed test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU to test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a recorded H100 run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a GPU that works; the Doctor says what is missing. A recorded run shows what it measures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps every core busy, and plots the clocks, the power and the temperature. A card that gets too hot slows down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures copies, arithmetic and launches in a few seconds, each beside its peak on paper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading the card…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing the card&apos;s speed…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::StatusStrip</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::SweepForm</name>
    <message>
        <source>What to sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 50000, 1M, 4Mi or 2^28. A range such as 32..1024 doubles at each step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel duration in µs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side of the matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side of the picture</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::Workbench</name>
    <message>
        <source>Code, plot or kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project&apos;s kernels need a real GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Run to build it and start it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debug in a terminal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save and build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for bad memory accesses and races</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save, build and run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file manager was found to open %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a terminal with the toolkit set up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add CUDA, upgrade or undo…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This program prints its own results, and reports no times to plot.
To race your kernel against the CPU, make a new project from the Benchmark template.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s settings now follow this Profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a .cu file under Code to see its kernels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file could not be saved, so nothing was compiled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the debugger, try “break FILE:LINE”, “run”, “print i”, “next” and “quit”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The debugger runs on this computer. Choose it under “Run on” first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warpdesk::Workspace</name>
    <message>
        <source>Warpdesk adds and removes toolkits on this computer only. %1 needs none: the lessons come built, and a project can be built here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work now runs on %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
