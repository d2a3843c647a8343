<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>FieldList</name>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The card&apos;s name, as the driver reports it.</source>
        <translation>驱动报告的显卡名称。</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s name for this generation of chips.</source>
        <translation>NVIDIA 为这一代芯片起的名称。</translation>
    </message>
    <message>
        <source>Compute capability</source>
        <translation>计算能力</translation>
    </message>
    <message>
        <source>The version of the chip&apos;s instruction set: 8.6 is sm_86 to nvcc.</source>
        <translation>芯片指令集的版本：8.6 在 nvcc 中写作 sm_86。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>Total global memory: what cudaMalloc takes from.</source>
        <translation>全局内存总量：cudaMalloc 从这里分配。</translation>
    </message>
    <message>
        <source>CUDA cores</source>
        <translation>CUDA 核心</translation>
    </message>
    <message>
        <source>Peak bandwidth</source>
        <translation>峰值带宽</translation>
    </message>
    <message>
        <source>On paper: twice the memory clock times the bus width.</source>
        <translation>理论值：显存频率的两倍乘以位宽。</translation>
    </message>
    <message>
        <source>Peak FP32</source>
        <translation>FP32 峰值</translation>
    </message>
    <message>
        <source>On paper: every core doing a multiply and an add on floats each clock.</source>
        <translation>理论值：每个核心每时钟周期做一次浮点乘法和一次加法。</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>The version of NVIDIA&apos;s driver, which runs the card.</source>
        <translation>控制显卡的 NVIDIA 驱动的版本。</translation>
    </message>
    <message>
        <source>Newest CUDA</source>
        <translation>最高 CUDA 版本</translation>
    </message>
    <message>
        <source>The newest CUDA version that this driver supports. It is not an installed toolkit.</source>
        <translation>此驱动支持的最高 CUDA 版本，并非已安装的工具包。</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>Multiprocessors</source>
        <translation>多处理器 (SM)</translation>
    </message>
    <message>
        <source>SMs: the units that run blocks. A block stays on one of them.</source>
        <translation>SM：运行线程块的单元。一个线程块始终留在同一个 SM 上。</translation>
    </message>
    <message>
        <source>Cores per multiprocessor</source>
        <translation>每个多处理器的核心数</translation>
    </message>
    <message>
        <source>From Warpdesk&apos;s table of chips, since the driver does not say.</source>
        <translation>驱动不提供此信息，数据来自 Warpdesk 的芯片表。</translation>
    </message>
    <message>
        <source>GPU clock</source>
        <translation>GPU 频率</translation>
    </message>
    <message>
        <source>The top speed of the cores. An idle or hot card runs slower.</source>
        <translation>核心的最高频率。显卡空闲或过热时会降频。</translation>
    </message>
    <message>
        <source>Peak FP64</source>
        <translation>FP64 峰值</translation>
    </message>
    <message>
        <source>The paper rate for doubles, which is far lower on gaming cards.</source>
        <translation>双精度的理论速率，游戏显卡上要低得多。</translation>
    </message>
    <message>
        <source>Warp size</source>
        <translation>线程束大小</translation>
    </message>
    <message>
        <source>Threads that execute each instruction together.</source>
        <translation>一起执行每条指令的线程数。</translation>
    </message>
    <message>
        <source>Registers per block</source>
        <translation>每块寄存器数</translation>
    </message>
    <message>
        <source>32-bit registers that the threads of one block can share out.</source>
        <translation>一个线程块内的线程可分用的 32 位寄存器数。</translation>
    </message>
    <message>
        <source>Registers per multiprocessor</source>
        <translation>每个多处理器的寄存器数</translation>
    </message>
    <message>
        <source>Kernels that use many registers fit fewer threads at once.</source>
        <translation>核函数用的寄存器越多，能同时容纳的线程就越少。</translation>
    </message>
    <message>
        <source>Launch limits</source>
        <translation>启动限制</translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation>每块线程数</translation>
    </message>
    <message>
        <source>The most threads in one block, x, y and z multiplied.</source>
        <translation>一个线程块的最大线程数，即 x、y、z 的乘积。</translation>
    </message>
    <message>
        <source>Threads per multiprocessor</source>
        <translation>每个多处理器的线程数</translation>
    </message>
    <message>
        <source>The most threads that one multiprocessor holds at once.</source>
        <translation>一个多处理器最多能同时容纳的线程数。</translation>
    </message>
    <message>
        <source>Blocks per multiprocessor</source>
        <translation>每个多处理器的线程块数</translation>
    </message>
    <message>
        <source>The most blocks that one multiprocessor holds at once.</source>
        <translation>一个多处理器最多能同时容纳的线程块数。</translation>
    </message>
    <message>
        <source>Block dimensions</source>
        <translation>线程块维度</translation>
    </message>
    <message>
        <source>The most threads along x, y and z of a block.</source>
        <translation>线程块在 x、y、z 方向上的最大线程数。</translation>
    </message>
    <message>
        <source>Grid dimensions</source>
        <translation>网格维度</translation>
    </message>
    <message>
        <source>The most blocks along x, y and z of a launch.</source>
        <translation>一次启动在 x、y、z 方向上的最大线程块数。</translation>
    </message>
    <message>
        <source>Kernel time limit</source>
        <translation>核函数时限</translation>
    </message>
    <message>
        <source>Whether a watchdog stops long kernels to keep the display alive.</source>
        <translation>看门狗是否会终止长时间运行的核函数，以保持显示响应。</translation>
    </message>
    <message>
        <source>Memory clock</source>
        <translation>显存频率</translation>
    </message>
    <message>
        <source>The top speed of the memory. Data moves twice each clock.</source>
        <translation>显存的最高频率。每个时钟周期传输两次数据。</translation>
    </message>
    <message>
        <source>Memory bus width</source>
        <translation>显存位宽</translation>
    </message>
    <message>
        <source>%L1 bits</source>
        <translation>%L1 位</translation>
    </message>
    <message>
        <source>How many bits travel between chip and memory at once.</source>
        <translation>芯片与显存之间一次传输的位数。</translation>
    </message>
    <message>
        <source>L2 cache</source>
        <translation>L2 缓存</translation>
    </message>
    <message>
        <source>Shared by all multiprocessors. Data that fits here seems faster than memory.</source>
        <translation>由所有多处理器共享。数据若能放入其中，速度看起来会比显存还快。</translation>
    </message>
    <message>
        <source>Shared memory per block</source>
        <translation>每块共享内存</translation>
    </message>
    <message>
        <source>Fast on-chip memory that one block&apos;s threads can share.</source>
        <translation>高速片上内存，供同一线程块内的线程共享。</translation>
    </message>
    <message>
        <source>Shared memory per block, on request</source>
        <translation>每块共享内存（可申请上限）</translation>
    </message>
    <message>
        <source>The higher limit that cudaFuncSetAttribute can unlock.</source>
        <translation>可通过 cudaFuncSetAttribute 解锁的更高上限。</translation>
    </message>
    <message>
        <source>Shared memory per multiprocessor</source>
        <translation>每个多处理器的共享内存</translation>
    </message>
    <message>
        <source>Divided among the blocks that run on it at once.</source>
        <translation>由同时在其上运行的线程块分用。</translation>
    </message>
    <message>
        <source>Constant memory</source>
        <translation>常量内存</translation>
    </message>
    <message>
        <source>Read-only memory, fast when a whole warp reads one address.</source>
        <translation>只读内存，整个线程束读取同一地址时很快。</translation>
    </message>
    <message>
        <source>Memory pitch</source>
        <translation>内存行距 (pitch)</translation>
    </message>
    <message>
        <source>The longest row that a 2D copy allows.</source>
        <translation>二维拷贝允许的最大行长。</translation>
    </message>
    <message>
        <source>Error correction (ECC)</source>
        <translation>纠错（ECC）</translation>
    </message>
    <message>
        <source>Copies overlap kernels</source>
        <translation>拷贝与核函数重叠</translation>
    </message>
    <message>
        <source>Whether the GPU can copy while a kernel runs.</source>
        <translation>GPU 能否在核函数运行的同时进行拷贝。</translation>
    </message>
    <message>
        <source>Copy engines</source>
        <translation>拷贝引擎</translation>
    </message>
    <message>
        <source>Async engines. With two or more, uploads and downloads run together.</source>
        <translation>异步引擎。有两个或更多时，上传和下载可同时进行。</translation>
    </message>
    <message>
        <source>Map host memory</source>
        <translation>映射主机内存</translation>
    </message>
    <message>
        <source>Whether kernels can read pinned host memory directly.</source>
        <translation>核函数能否直接读取锁页主机内存。</translation>
    </message>
    <message>
        <source>Unified addressing</source>
        <translation>统一寻址</translation>
    </message>
    <message>
        <source>Whether host and GPU pointers share one address space.</source>
        <translation>主机指针与 GPU 指针是否共用同一地址空间。</translation>
    </message>
    <message>
        <source>Managed memory</source>
        <translation>托管内存</translation>
    </message>
    <message>
        <source>Whether cudaMallocManaged can move data to where it is used.</source>
        <translation>cudaMallocManaged 能否把数据迁移到使用它的地方。</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>1D texture size</source>
        <translation>一维纹理大小</translation>
    </message>
    <message>
        <source>The most elements in a one-dimensional texture.</source>
        <translation>一维纹理的最大元素数。</translation>
    </message>
    <message>
        <source>2D texture size</source>
        <translation>二维纹理大小</translation>
    </message>
    <message>
        <source>The largest width and height of a texture.</source>
        <translation>纹理的最大宽度和高度。</translation>
    </message>
    <message>
        <source>3D texture size</source>
        <translation>三维纹理大小</translation>
    </message>
    <message>
        <source>The largest width, height and depth of a texture.</source>
        <translation>纹理的最大宽度、高度和深度。</translation>
    </message>
    <message>
        <source>Layered 1D texture size</source>
        <translation>一维分层纹理大小</translation>
    </message>
    <message>
        <source>The largest width, and the most layers, in a stack of 1D textures.</source>
        <translation>一维分层纹理的最大宽度和最大层数。</translation>
    </message>
    <message>
        <source>Layered 2D texture size</source>
        <translation>二维分层纹理大小</translation>
    </message>
    <message>
        <source>The largest width and height, and the most layers, in a stack of 2D textures.</source>
        <translation>二维分层纹理的最大宽度、高度和最大层数。</translation>
    </message>
    <message>
        <source>Texture alignment</source>
        <translation>纹理对齐</translation>
    </message>
    <message>
        <source>A texture&apos;s address must be a multiple of this.</source>
        <translation>纹理的地址必须是此值的整数倍。</translation>
    </message>
    <message>
        <source>Surface alignment</source>
        <translation>表面对齐</translation>
    </message>
    <message>
        <source>The same for a surface, which is a texture that kernels can write.</source>
        <translation>对表面的同样要求。表面是核函数可以写入的纹理。</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特性</translation>
    </message>
    <message>
        <source>Concurrent kernels</source>
        <translation>并发核函数</translation>
    </message>
    <message>
        <source>Whether kernels in different streams can run at the same time.</source>
        <translation>不同流中的核函数能否同时运行。</translation>
    </message>
    <message>
        <source>Stream priorities</source>
        <translation>流优先级</translation>
    </message>
    <message>
        <source>Whether one stream&apos;s work can go ahead of another&apos;s.</source>
        <translation>一个流的任务能否优先于另一个流的任务执行。</translation>
    </message>
    <message>
        <source>Compute preemption</source>
        <translation>计算抢占</translation>
    </message>
    <message>
        <source>Whether a running kernel can be paused for other work.</source>
        <translation>能否暂停正在运行的核函数以执行其他任务。</translation>
    </message>
    <message>
        <source>Cooperative launch</source>
        <translation>协作启动</translation>
    </message>
    <message>
        <source>Whether all the blocks of a grid can wait for each other.</source>
        <translation>网格中的所有线程块能否相互等待。</translation>
    </message>
    <message>
        <source>Multi-device cooperative launch</source>
        <translation>多设备协作启动</translation>
    </message>
    <message>
        <source>The same across GPUs. CUDA 13 removed the call.</source>
        <translation>跨 GPU 的协作启动。CUDA 13 已移除该调用。</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>Peer access</source>
        <translation>点对点访问</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Other GPUs whose memory this one can reach without the host.</source>
        <translation>此 GPU 无需经过主机即可访问其显存的其他 GPU。</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Runtime version</source>
        <translation>运行时版本</translation>
    </message>
    <message>
        <source>no toolkit</source>
        <translation>无工具包</translation>
    </message>
    <message>
        <source>The installed toolkits. Each program carries the runtime of the one that built it.</source>
        <translation>已安装的工具包。每个程序都带有构建它的工具包的运行时。</translation>
    </message>
    <message>
        <source>PCI location</source>
        <translation>PCI 位置</translation>
    </message>
    <message>
        <source>The card&apos;s domain, bus and device ids, in hexadecimal.</source>
        <translation>显卡的域、总线和设备 ID，以十六进制表示。</translation>
    </message>
    <message>
        <source>Integrated</source>
        <translation>集成 GPU</translation>
    </message>
    <message>
        <source>Whether the GPU shares the host&apos;s memory instead of having its own.</source>
        <translation>GPU 是否共用主机内存，而没有独立显存。</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>one thread only</source>
        <translation>仅限一个线程</translation>
    </message>
    <message>
        <source>prohibited</source>
        <translation>禁止使用</translation>
    </message>
    <message>
        <source>one process only</source>
        <translation>仅限一个进程</translation>
    </message>
    <message>
        <source>Compute mode</source>
        <translation>计算模式</translation>
    </message>
    <message>
        <source>Who may use the GPU at one time. An administrator sets this.</source>
        <translation>同一时间谁可以使用 GPU。由管理员设置。</translation>
    </message>
    <message>
        <source>TCC driver mode</source>
        <translation>TCC 驱动模式</translation>
    </message>
    <message>
        <source>On Windows, compute only (TCC) instead of the display driver (WDDM).</source>
        <translation>在 Windows 上使用纯计算模式（TCC），而非显示驱动（WDDM）。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Arithmetic units, each of which can start one 32-bit float operation per clock cycle.</source>
        <translation>运算单元，每个单元每时钟周期可发起一次 32 位浮点运算。</translation>
    </message>
    <message>
        <source>Whether memory errors (flipped bits) are detected and corrected.</source>
        <translation>能否发现并纠正显存中翻转的位。</translation>
    </message>
    <message>
        <source>The CPU and the GPU share this memory, so cudaMalloc and malloc both take from it.</source>
        <translation>CPU 和 GPU 共用这块内存，因此 cudaMalloc 和 malloc 都从中分配。</translation>
    </message>
    <message>
        <source>On paper: NVIDIA&apos;s figure for this module in its fastest power mode.</source>
        <translation>理论值：NVIDIA 给出的此模组在最高性能功耗模式下的数值。</translation>
    </message>
    <message>
        <source>Typical GPU clock</source>
        <translation>GPU 典型频率</translation>
    </message>
    <message>
        <source>The clock that CUDA reports. A cool card runs faster than this.</source>
        <translation>CUDA 报告的频率。显卡温度较低时，实际频率会更高。</translation>
    </message>
    <message>
        <source>PCIe link</source>
        <translation>PCIe 链路</translation>
    </message>
    <message>
        <source>generation %1, %2 lanes</source>
        <translation>第 %1 代，%2 条通道</translation>
    </message>
    <message>
        <source>What the card and its slot use for copies. A slot may have fewer lanes than the card.</source>
        <translation>显卡与插槽之间用于拷贝数据的链路。插槽的通道数可能比显卡少。</translation>
    </message>
</context>
<context>
    <name>Resources</name>
    <message>
        <source>The project has several targets: {1}.</source>
        <translation>项目有多个目标：{1}。</translation>
    </message>
    <message>
        <source>Choose the one that is to get CUDA (--target).</source>
        <translation>请选择要添加 CUDA 的目标（--target）。</translation>
    </message>
    <message>
        <source>{1} links no program or library that could take CUDA.</source>
        <translation>{1} 没有链接出任何可添加 CUDA 的程序或库。</translation>
    </message>
    <message>
        <source>A header-only library has no code of its own, and a Makefile&apos;s archive cannot carry the CUDA runtime.</source>
        <translation>纯头文件库没有自己的代码，而 Makefile 生成的静态库无法附带 CUDA 运行时。</translation>
    </message>
    <message>
        <source>If an option turns the target on, set it as a build variable (--define NAME=VALUE). If it is not a Makefile&apos;s default goal, name it (--target). Or add the lines below by hand.</source>
        <translation>如果该目标由某个选项启用，请将其设为构建变量（--define NAME=VALUE）。如果它不是 Makefile 的默认目标，请明确指定（--target）。也可手动添加下面几行。</translation>
    </message>
    <message>
        <source>This needs CMake {1} or newer, and there is none on PATH.</source>
        <translation>此操作需要 CMake {1} 或更高版本，但 PATH 中没有。</translation>
    </message>
    <message>
        <source>Only CMake can say which targets a project has.</source>
        <translation>只有 CMake 才能确定项目有哪些目标。</translation>
    </message>
    <message>
        <source>Install it, or add the lines below by hand.</source>
        <translation>请安装 CMake，或手动添加下面几行。</translation>
    </message>
    <message>
        <source>CMake cannot configure the project as it is, so its targets are not known.</source>
        <translation>CMake 无法配置当前的项目，因此无法得知其目标。</translation>
    </message>
    <message>
        <source>Fix that first. An old CUDA project may need “upgrade”, and other projects may need a build variable (--define NAME=VALUE). Or add the lines below by hand.</source>
        <translation>请先修复此问题：旧的 CUDA 项目可能需要“upgrade”，其他项目可能需要构建变量（--define NAME=VALUE）。也可手动添加下面几行。</translation>
    </message>
    <message>
        <source>make cannot say how it would build the project as it is.</source>
        <translation>make 无法给出当前项目的构建方式。</translation>
    </message>
    <message>
        <source>Fix that first. make may need a goal (--target) or a build variable (--define NAME=VALUE). Or add the lines below by hand.</source>
        <translation>请先修复此问题：可能需要指定目标（--target）或构建变量（--define NAME=VALUE）。也可手动添加下面几行。</translation>
    </message>
    <message>
        <source>Another tool writes {1}, and would write over any change.</source>
        <translation>{1} 由其他工具生成，任何更改都会被覆盖。</translation>
    </message>
    <message>
        <source>Choose the project&apos;s CMakeLists.txt or .pro file instead. If another tool generates the Makefile, add the equivalent of the lines below to that tool&apos;s input.</source>
        <translation>请改为指定项目的 CMakeLists.txt 或 .pro 文件。如果用的是其他工具，请参照下面几行修改它的输入文件。</translation>
    </message>
    <message>
        <source>No safe way was found to add to the command that links {1}.</source>
        <translation>未找到安全的方法来修改 {1} 的链接命令。</translation>
    </message>
    <message>
        <source>Warpdesk tried each possible edit on a copy, but with none of them did make link the CUDA code exactly once.</source>
        <translation>Warpdesk 已在副本上尝试了每种可行的修改，但 make 都未能将 CUDA 代码恰好链接一次。</translation>
    </message>
    <message>
        <source>Add the lines below by hand.</source>
        <translation>请手动添加下面几行。</translation>
    </message>
    <message>
        <source>{1} is linked with -m32, and CUDA builds only 64-bit programs.</source>
        <translation>{1} 使用 -m32 链接，而 CUDA 只能构建 64 位程序。</translation>
    </message>
    <message>
        <source>Remove that flag and try again, or add the lines below by hand for a 64-bit build.</source>
        <translation>请去掉该编译选项后重试，或为 64 位构建手动添加下面几行。</translation>
    </message>
    <message>
        <source>{1} no longer lists its sources as it did.</source>
        <translation>{1} 列出源文件的方式已与原来不同。</translation>
    </message>
    <message>
        <source>{1} does not list its configurations and import Microsoft.Cpp.props and Microsoft.Cpp.targets itself.</source>
        <translation>{1} 没有直接列出其配置并导入 Microsoft.Cpp.props 和 Microsoft.Cpp.targets。</translation>
    </message>
    <message>
        <source>CUDA&apos;s files must be imported right after those.</source>
        <translation>CUDA 的文件必须紧跟在这两个文件之后导入。</translation>
    </message>
    <message>
        <source>{1} has no x64 platform, and no Win32 one to copy.</source>
        <translation>{1} 没有 x64 平台，也没有可供复制的 Win32 平台。</translation>
    </message>
    <message>
        <source>CUDA on Windows builds only for x64.</source>
        <translation>在 Windows 上，CUDA 只能针对 x64 构建。</translation>
    </message>
    <message>
        <source>Add x64 in Visual Studio&apos;s Configuration Manager and try again, or then add the lines below by hand.</source>
        <translation>请在 Visual Studio 的“配置管理器”中添加 x64，然后重试或手动添加下面几行。</translation>
    </message>
    <message>
        <source>{1} is a {2} project, so MSBuild compiles nothing in it.</source>
        <translation>{1} 是 {2} 类型的项目，MSBuild 不会编译其中的任何内容。</translation>
    </message>
    <message>
        <source>Choose another project. For one that compiles, the lines to add by hand are below.</source>
        <translation>请选择其他项目。对于会编译代码的项目，可手动添加下面几行。</translation>
    </message>
    <message>
        <source>{1} is a project of Visual Studio 2003 to 2008, and no current nvcc accepts that compiler.</source>
        <translation>{1} 是 Visual Studio 2003 至 2008 的项目，现行的 nvcc 都不支持该编译器。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何更改。</translation>
    </message>
    <message>
        <source>Open it in a current Visual Studio, which converts it to a .vcxproj, and try again. Or keep the compiler and take the driver-api route: the kernels are built apart, and a 64-bit program loads them through the driver. “warpdesk new kernels --template driver-api --system vs” makes such a project.</source>
        <translation>请用新版 Visual Studio 打开，将其转换为 .vcxproj 后重试。也可保留原编译器，改用 driver-api 方案：单独构建核函数，再由 64 位程序通过驱动加载。“warpdesk new kernels --template driver-api --system vs”可创建这样的项目。</translation>
    </message>
    <message>
        <source>{1} has been edited or removed since “{2}”, and undoing would discard that.</source>
        <translation>{1} 在“{2}”之后被编辑或删除过，撤销会丢弃这些改动。</translation>
    </message>
    <message>
        <source>Take that edit back, then undo again. If “{2}” made the file, you can also move it out of the project.</source>
        <translation>请先还原该改动，再重新撤销。如果该文件是“{2}”创建的，也可以将它移出项目。</translation>
    </message>
    <message>
        <source>This takes CUDA out of the project again.</source>
        <translation>此操作将从项目中移除先前添加的 CUDA。</translation>
    </message>
    <message>
        <source>If you have added a call to it in your own code, remove that too.</source>
        <translation>如果你在自己的代码中添加了对它的调用，请一并删除。</translation>
    </message>
    <message>
        <source>This takes the upgrade back.</source>
        <translation>此操作将撤销升级。</translation>
    </message>
    <message>
        <source>An earlier “{1}” was cut short. What it had done has been taken back.</source>
        <translation>先前的一次“{1}”被中断，它所做的更改已还原。</translation>
    </message>
    <message>
        <source>{1} has CUDA already, so there is nothing to change.</source>
        <translation>{1} 已包含 CUDA，无需更改。</translation>
    </message>
    <message>
        <source>To add a .cu file, name it (--source). To change the architectures or the flags, edit its settings. If it no longer builds, try “upgrade”.</source>
        <translation>要添加 .cu 文件，请指定该文件（--source）。要更改架构或编译选项，请编辑其设置。如果已无法构建，请尝试“upgrade”。</translation>
    </message>
    <message>
        <source>Only {1} is changed, and not {2}.</source>
        <translation>只更改 {1}，不更改 {2}。</translation>
    </message>
    <message>
        <source>To add CUDA there, name that file.</source>
        <translation>要在后者中添加 CUDA，请指定该文件。</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found, so this is planned for CUDA 13.0.</source>
        <translation>未找到 CUDA 工具包，因此按 CUDA 13.0 制定方案。</translation>
    </message>
    <message>
        <source>The project will build only where there is a toolkit.</source>
        <translation>项目只能在装有工具包的机器上构建。</translation>
    </message>
    <message>
        <source>The Doctor says how to install one.</source>
        <translation>安装方法见“诊断”页。</translation>
    </message>
    <message>
        <source>{1} was listed but never compiled, since CUDA was off. Now it is compiled.</source>
        <translation>{1} 虽已列出，但因未启用 CUDA 而从未编译。现在它会参与编译。</translation>
    </message>
    <message>
        <source>CMake 4 refuses a project whose cmake_minimum_required names only versions before 3.5, so its range of versions now ends at 3.5.</source>
        <translation>如果项目的 cmake_minimum_required 只包含 3.5 之前的版本，CMake 4 会拒绝它，因此已将其版本范围的上限设为 3.5。</translation>
    </message>
    <message>
        <source>{1} is a static library, so each program that links it needs the CUDA runtime too.</source>
        <translation>{1} 是静态库，因此链接它的每个程序也都需要 CUDA 运行时。</translation>
    </message>
    <message>
        <source>Add to its .pro file: LIBS += -L{2} -lcudart_static -ldl -lrt -lpthread</source>
        <translation>请在这些程序的 .pro 文件中添加：LIBS += -L{2} -lcudart_static -ldl -lrt -lpthread</translation>
    </message>
    <message>
        <source>CUDA builds only 64-bit programs, so an x64 platform is copied from Win32 for: {1}.</source>
        <translation>CUDA 只能构建 64 位程序，因此为以下项目从 Win32 复制出 x64 平台：{1}。</translation>
    </message>
    <message>
        <source>Win32 stays as it is, but can have no CUDA.</source>
        <translation>Win32 保持不变，但无法使用 CUDA。</translation>
    </message>
    <message>
        <source>Choose x64 in Visual Studio. Any 32-bit library that you link needs its 64-bit version there.</source>
        <translation>请在 Visual Studio 中选择 x64。所链接的 32 位库在该平台下都需要换成 64 位版本。</translation>
    </message>
    <message>
        <source>CUDA builds only 64-bit programs, so the platform Win32 stays without it.</source>
        <translation>CUDA 只能构建 64 位程序，因此 Win32 平台不会添加 CUDA。</translation>
    </message>
    <message>
        <source>Choose x64 in Visual Studio.</source>
        <translation>请在 Visual Studio 中选择 x64。</translation>
    </message>
    <message>
        <source>CUDA {2} does not accept the compiler of the toolset {1}, so {3} takes its place.</source>
        <translation>CUDA {2} 不支持工具集 {1} 的编译器，因此改用 {3}。</translation>
    </message>
    <message>
        <source>A newer compiler may report new warnings or errors in your code.</source>
        <translation>较新的编译器可能会对你的代码报告更多警告或错误。</translation>
    </message>
    <message>
        <source>Open the project in a Visual Studio that has {3}.</source>
        <translation>请用装有 {3} 的 Visual Studio 打开项目。</translation>
    </message>
    <message>
        <source>The project named CUDA {1}. It now names {2}.</source>
        <translation>项目原先指定 CUDA {1}，现改为 {2}。</translation>
    </message>
    <message>
        <source>CUDA {1} has dropped {2}. The project now builds for {3} instead.</source>
        <translation>CUDA {1} 已不再支持 {2}。项目现改为针对 {3} 构建。</translation>
    </message>
    <message>
        <source>Cards of those generations need an older toolkit.</source>
        <translation>这几代显卡需要较旧的工具包。</translation>
    </message>
    <message>
        <source>nvcc no longer builds 32-bit code, so it is asked for 64-bit.</source>
        <translation>nvcc 已不再构建 32 位代码，因此改为 64 位。</translation>
    </message>
    <message>
        <source>nvcc no longer has -deviceemu, so that flag is removed.</source>
        <translation>nvcc 已不再支持 -deviceemu，因此移除了该编译选项。</translation>
    </message>
    <message>
        <source>To run a .cu file with no GPU, use Warpdesk&apos;s emulator (--type emu-debug).</source>
        <translation>要在没有 GPU 时运行 .cu 文件，请使用 Warpdesk 的模拟器（--type emu-debug）。</translation>
    </message>
    <message>
        <source>nvcc was told to use {1}, which is not here. It now uses {2}.</source>
        <translation>原先为 nvcc 指定的 {1} 在本机不存在，现改用 {2}。</translation>
    </message>
    <message>
        <source>Thrust and CUB now need C++17, so nvcc is given that.</source>
        <translation>Thrust 和 CUB 现在需要 C++17，因此为 nvcc 指定了该标准。</translation>
    </message>
    <message>
        <source>Uses of what CUDA has removed, which need a change by hand: {1}.</source>
        <translation>有 {1} 处用到了 CUDA 已移除的功能，需要手动修改。</translation>
    </message>
    <message>
        <source>These cannot be fixed just by renaming them.</source>
        <translation>这些地方不是改个名称就能解决的。</translation>
    </message>
    <message>
        <source>Each is listed with its line and its replacement.</source>
        <translation>每一处都列出了所在行和替代方案。</translation>
    </message>
    <message>
        <source>Nothing stale was found for CUDA {1}.</source>
        <translation>对于 CUDA {1}，未发现过时的内容。</translation>
    </message>
    <message>
        <source>No CUDA was found in this project, so there is nothing to upgrade.</source>
        <translation>此项目中未发现 CUDA，无需升级。</translation>
    </message>
    <message>
        <source>To add CUDA to it, use “add-cuda”.</source>
        <translation>要添加 CUDA，请使用“add-cuda”。</translation>
    </message>
    <message>
        <source>The trial build was skipped, because there is no build file of your own at the top of the folder.</source>
        <translation>文件夹顶层没有你自己的构建文件，因此跳过了试构建。</translation>
    </message>
    <message>
        <source>A Visual Studio project builds only with MSBuild, which is not on PATH.</source>
        <translation>Visual Studio 项目只能用 MSBuild 构建，但它不在 PATH 中。</translation>
    </message>
    <message>
        <source>Build it in Visual Studio, with the platform x64.</source>
        <translation>请在 Visual Studio 中选择 x64 平台进行构建。</translation>
    </message>
    <message>
        <source>Docker cannot hand a GPU to a container.</source>
        <translation>Docker 无法将 GPU 提供给容器。</translation>
    </message>
    <message>
        <source>It needs the NVIDIA Container Toolkit for that, which is not installed or not set up.</source>
        <translation>这需要 NVIDIA Container Toolkit，但它尚未安装或配置。</translation>
    </message>
    <message>
        <source>On the host, install nvidia-container-toolkit, run “sudo nvidia-ctk runtime configure --runtime=docker”, and restart Docker.</source>
        <translation>请在宿主机上安装 nvidia-container-toolkit，运行“sudo nvidia-ctk runtime configure --runtime=docker”，然后重启 Docker。</translation>
    </message>
    <message>
        <source>The container image needs a newer CUDA than the host&apos;s driver runs.</source>
        <translation>容器镜像所需的 CUDA 版本高于宿主机驱动支持的版本。</translation>
    </message>
    <message>
        <source>The container image needs CUDA {1}, which is newer than the host&apos;s driver runs.</source>
        <translation>容器镜像需要 CUDA {1}，高于宿主机驱动支持的版本。</translation>
    </message>
    <message>
        <source>A container brings its own toolkit, but uses the host&apos;s driver.</source>
        <translation>容器自带工具包，但使用宿主机的驱动。</translation>
    </message>
    <message>
        <source>Choose an image no newer than the CUDA version that nvidia-smi shows, or update the host&apos;s driver.</source>
        <translation>请选择 CUDA 版本不高于 nvidia-smi 所示版本的镜像，或更新宿主机的驱动。</translation>
    </message>
    <message>
        <source>Secure Boot keeps the NVIDIA kernel module from loading.</source>
        <translation>安全启动（Secure Boot）阻止了 NVIDIA 内核模块加载。</translation>
    </message>
    <message>
        <source>Secure Boot is on, and the {1} kernel module is built but not loaded.</source>
        <translation>安全启动（Secure Boot）已开启，{1} 内核模块已构建但未加载。</translation>
    </message>
    <message>
        <source>The kernel loads only modules signed with a key that it trusts.</source>
        <translation>内核只加载由受信任密钥签名的模块。</translation>
    </message>
    <message>
        <source>Install your distribution&apos;s signed driver, or enrol the module&apos;s key with “mokutil --import” and confirm it at the next boot.</source>
        <translation>请安装发行版提供的已签名驱动，或用“mokutil --import”注册模块的密钥，并在下次开机时确认。</translation>
    </message>
    <message>
        <source>This card needs NVIDIA&apos;s open kernel module, and the closed one is installed.</source>
        <translation>此显卡需要 NVIDIA 的开源内核模块，但安装的是闭源模块。</translation>
    </message>
    <message>
        <source>The closed module does not support Blackwell (RTX 50) or later cards.</source>
        <translation>闭源模块不支持 Blackwell（RTX 50）及之后的显卡。</translation>
    </message>
    <message>
        <source>Replace the driver package with its “-open” variant, and restart the machine.</source>
        <translation>请将驱动软件包换成对应的“-open”版本，然后重启机器。</translation>
    </message>
    <message>
        <source>Windows is not passing the GPU through to WSL.</source>
        <translation>Windows 未将 GPU 提供给 WSL。</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver in Windows, then run “wsl --update” and “wsl --shutdown” there.</source>
        <translation>请在 Windows 中更新 NVIDIA 驱动，然后在 Windows 中运行“wsl --update”和“wsl --shutdown”。</translation>
    </message>
    <message>
        <source>A stub library was loaded in place of the NVIDIA driver.</source>
        <translation>加载的是桩库 (stub)，而不是 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>The toolkit&apos;s stubs/libcuda.so is only for linking, and cannot run anything.</source>
        <translation>工具包中的 stubs/libcuda.so 仅供链接，无法运行任何程序。</translation>
    </message>
    <message>
        <source>Take the stubs folder out of LD_LIBRARY_PATH, and make sure that a real driver is installed.</source>
        <translation>请从 LD_LIBRARY_PATH 中去掉 stubs 文件夹，并确认已安装真正的驱动。</translation>
    </message>
    <message>
        <source>The driver&apos;s kernel module and its libraries do not match.</source>
        <translation>驱动的内核模块与驱动的库版本不匹配。</translation>
    </message>
    <message>
        <source>The loaded kernel module is version {1}, and the driver&apos;s libraries are {2}.</source>
        <translation>已加载的内核模块版本为 {1}，而驱动的库版本为 {2}。</translation>
    </message>
    <message>
        <source>This usually follows an update while the old module is still loaded.</source>
        <translation>这通常是因为更新后旧模块仍处于加载状态。</translation>
    </message>
    <message>
        <source>Restart the machine. If it persists, remove leftover drivers and cuda-compat packages.</source>
        <translation>请重启机器。如果问题依旧，请移除残留的驱动和 cuda-compat 软件包。</translation>
    </message>
    <message>
        <source>Install the running kernel&apos;s headers, reinstall the driver package, and restart the machine.</source>
        <translation>请安装当前运行的内核的头文件，重新安装驱动软件包，然后重启机器。</translation>
    </message>
    <message>
        <source>This nvcc is from another CUDA version than PyTorch was built with.</source>
        <translation>此 nvcc 的 CUDA 版本与构建 PyTorch 时所用的不同。</translation>
    </message>
    <message>
        <source>PyTorch was built with CUDA {1}, and this nvcc is from another version.</source>
        <translation>PyTorch 是用 CUDA {1} 构建的，而此 nvcc 属于其他版本。</translation>
    </message>
    <message>
        <source>An extension must be built with the same major version as PyTorch itself.</source>
        <translation>构建扩展所用的 CUDA 主版本必须与 PyTorch 的一致。</translation>
    </message>
    <message>
        <source>Point CUDA_HOME at a toolkit that matches torch.version.cuda, or install the PyTorch build for your toolkit.</source>
        <translation>请将 CUDA_HOME 指向与 torch.version.cuda 匹配的工具包，或安装与现有工具包对应的 PyTorch 版本。</translation>
    </message>
    <message>
        <source>Microsoft&apos;s C++ library refuses a toolkit this old.</source>
        <translation>Microsoft 的 C++ 库不支持这么旧的工具包。</translation>
    </message>
    <message>
        <source>Microsoft&apos;s C++ library needs CUDA {1} or newer.</source>
        <translation>Microsoft 的 C++ 库需要 CUDA {1} 或更高版本。</translation>
    </message>
    <message>
        <source>The library has its own version check, which -allow-unsupported-compiler does not turn off.</source>
        <translation>该库有自己的版本检查，-allow-unsupported-compiler 对它无效。</translation>
    </message>
    <message>
        <source>Install the CUDA version that the message names, or add an older MSVC toolset and select it with -vcvars_ver.</source>
        <translation>请安装错误信息中指明的 CUDA 版本，或添加较旧的 MSVC 工具集并用 -vcvars_ver 选用。</translation>
    </message>
    <message>
        <source>Visual Studio cannot tell where the CUDA toolkit is.</source>
        <translation>Visual Studio 无法确定 CUDA 工具包的位置。</translation>
    </message>
    <message>
        <source>Its CUDA build files read that from the variable CUDA_PATH_Vx_y, which is empty or out of date.</source>
        <translation>它的 CUDA 构建文件从变量 CUDA_PATH_Vx_y 读取该位置，而此变量为空或已过时。</translation>
    </message>
    <message>
        <source>Set CUDA_PATH and CUDA_PATH_Vx_y to the toolkit&apos;s folder, and restart Visual Studio or the terminal.</source>
        <translation>请将 CUDA_PATH 和 CUDA_PATH_Vx_y 设为工具包的文件夹，然后重启 Visual Studio 或终端。</translation>
    </message>
    <message>
        <source>Visual Studio does not have this toolkit&apos;s build files.</source>
        <translation>Visual Studio 中没有此工具包的构建文件。</translation>
    </message>
    <message>
        <source>The Visual Studio of {1} does not have the build files of {2}.</source>
        <translation>{1} 所属的 Visual Studio 中没有 {2} 的构建文件。</translation>
    </message>
    <message>
        <source>Projects and CMake&apos;s Visual Studio generator need them. The CUDA installer adds them only to copies of Visual Studio that were there first, and often not to Build Tools.</source>
        <translation>项目和 CMake 的 Visual Studio 生成器都需要这些文件。CUDA 安装程序只会把它们添加到先前已安装的 Visual Studio 中，而且往往不会添加到 Build Tools。</translation>
    </message>
    <message>
        <source>Run the CUDA installer again with “Visual Studio Integration” ticked, or use “-G Ninja” from an x64 Native Tools prompt.</source>
        <translation>请重新运行 CUDA 安装程序并勾选“Visual Studio Integration”，或在 x64 Native Tools 命令提示符中使用“-G Ninja”。</translation>
    </message>
    <message>
        <source>The project asks for CUDA {1}, whose build files are not in this Visual Studio.</source>
        <translation>项目要求 CUDA {1}，但此 Visual Studio 中没有该版本的构建文件。</translation>
    </message>
    <message>
        <source>A .vcxproj names one exact CUDA version.</source>
        <translation>.vcxproj 会指定一个确切的 CUDA 版本。</translation>
    </message>
    <message>
        <source>Change the “CUDA {1}.props” and “.targets” lines in the .vcxproj to the installed version. Upgrade, on the Project page, does that (warpdesk upgrade).</source>
        <translation>请将 .vcxproj 中的“CUDA {1}.props”和“.targets”两行改为已安装的版本。“项目”页的“升级”可代为完成（warpdesk upgrade）。</translation>
    </message>
    <message>
        <source>Switch the project or the Qt kit to 64-bit MSVC, or build inside WSL.</source>
        <translation>请将项目或 Qt 构建套件切换为 64 位 MSVC，或在 WSL 中构建。</translation>
    </message>
    <message>
        <source>nvcc ran Visual Studio&apos;s vcvars64.bat, and that failed.</source>
        <translation>nvcc 运行 Visual Studio 的 vcvars64.bat 时失败。</translation>
    </message>
    <message>
        <source>A very long PATH, or odd characters in PATH or TEMP, can break it.</source>
        <translation>PATH 过长，或 PATH、TEMP 中含有特殊字符，都可能导致失败。</translation>
    </message>
    <message>
        <source>Build from the “x64 Native Tools Command Prompt” with --use-local-env.</source>
        <translation>请在“x64 Native Tools Command Prompt”中加上 --use-local-env 构建。</translation>
    </message>
    <message>
        <source>Install Visual Studio&apos;s “Desktop development with C++” workload, and build from the “x64 Native Tools Command Prompt”.</source>
        <translation>请安装 Visual Studio 的“使用 C++ 的桌面开发”工作负载，并在“x64 Native Tools Command Prompt”中构建。</translation>
    </message>
    <message>
        <source>The host compiler is too new for this toolkit.</source>
        <translation>主机编译器版本过新，此工具包不支持。</translation>
    </message>
    <message>
        <source>{1} is too new for {2}, which takes up to {3}.</source>
        <translation>{1} 版本过新，{2} 最高只支持 {3}。</translation>
    </message>
    <message>
        <source>nvcc hands the CPU code to a host compiler, and accepts only versions that it was tested with. -allow-unsupported-compiler seldom helps.</source>
        <translation>nvcc 将 CPU 代码交给主机编译器处理，且只接受经过测试的版本。-allow-unsupported-compiler 很少奏效。</translation>
    </message>
    <message>
        <source>Choose an older host compiler (-ccbin for nvcc, CMAKE_CUDA_HOST_COMPILER for CMake), or a newer toolkit.</source>
        <translation>请选择较旧的主机编译器（nvcc 用 -ccbin，CMake 用 CMAKE_CUDA_HOST_COMPILER），或较新的工具包。</translation>
    </message>
    <message>
        <source>nvcc has no host compiler to start.</source>
        <translation>nvcc 没有可调用的主机编译器。</translation>
    </message>
    <message>
        <source>It needs a C++ compiler for the CPU code: g++ or clang++ on Linux, and Visual Studio&apos;s on Windows.</source>
        <translation>它需要 C++ 编译器来编译 CPU 代码：Linux 上为 g++ 或 clang++，Windows 上为 Visual Studio 的编译器。</translation>
    </message>
    <message>
        <source>Install one, or correct the path given to -ccbin or CMAKE_CUDA_HOST_COMPILER.</source>
        <translation>请安装一个编译器，或更正 -ccbin 或 CMAKE_CUDA_HOST_COMPILER 指定的路径。</translation>
    </message>
    <message>
        <source>The host compiler is too old.</source>
        <translation>主机编译器版本过旧。</translation>
    </message>
    <message>
        <source>{1} is too old for {2}: builds need {3} or newer.</source>
        <translation>{1} 对 {2} 而言过旧：构建需要 {3} 或更高版本。</translation>
    </message>
    <message>
        <source>It lacks the C++ standard that the build asks for, or this toolkit no longer takes it.</source>
        <translation>它不支持构建所要求的 C++ 标准，或者此工具包已不再支持它。</translation>
    </message>
    <message>
        <source>Choose a newer host compiler (-ccbin for nvcc, CMAKE_CUDA_HOST_COMPILER for CMake).</source>
        <translation>请选择较新的主机编译器（nvcc 用 -ccbin，CMake 用 CMAKE_CUDA_HOST_COMPILER）。</translation>
    </message>
    <message>
        <source>nvcc cannot write its temporary files.</source>
        <translation>nvcc 无法写入临时文件。</translation>
    </message>
    <message>
        <source>{1} is “{2}”, where nothing can be written.</source>
        <translation>{1} 的值为“{2}”，该位置无法写入。</translation>
    </message>
    <message>
        <source>The folder in TMPDIR (TEMP on Windows) is missing, full or read-only, and nvcc stops at once.</source>
        <translation>TMPDIR（Windows 上为 TEMP）指向的文件夹不存在、已满或只读，nvcc 因此立即停止。</translation>
    </message>
    <message>
        <source>Point that variable at a folder that you may write.</source>
        <translation>请将该变量指向你有写入权限的文件夹。</translation>
    </message>
    <message>
        <source>nvcc cannot find part of its own toolkit.</source>
        <translation>nvcc 找不到自身工具包的部分组件。</translation>
    </message>
    <message>
        <source>The toolkit lacks {1}.</source>
        <translation>工具包缺少 {1}。</translation>
    </message>
    <message>
        <source>The installation is partial, or nvcc was copied or linked out of its folder.</source>
        <translation>安装不完整，或者 nvcc 被复制或链接到了原文件夹之外。</translation>
    </message>
    <message>
        <source>Put the toolkit&apos;s real bin folder on PATH. If parts are missing, install the whole toolkit (cuda-toolkit in conda).</source>
        <translation>请将工具包真正的 bin 文件夹加入 PATH。如果缺少组件，请安装完整的工具包（conda 中为 cuda-toolkit）。</translation>
    </message>
    <message>
        <source>This toolkit&apos;s maths header clashes with the system&apos;s C library.</source>
        <translation>此工具包的数学头文件与系统的 C 库冲突。</translation>
    </message>
    <message>
        <source>A newer glibc declares cospi, sinpi or rsqrt differently. Another of the system&apos;s compilers will not help.</source>
        <translation>较新的 glibc 对 cospi、sinpi 或 rsqrt 的声明有所不同。换用系统中的其他编译器也无济于事。</translation>
    </message>
    <message>
        <source>Use a toolkit release that lists your distribution, or build in a container with an older glibc.</source>
        <translation>请使用明确支持你的发行版的工具包版本，或在 glibc 较旧的容器中构建。</translation>
    </message>
    <message>
        <source>Choose an older host compiler with -ccbin, or a newer toolkit, and drop -allow-unsupported-compiler.</source>
        <translation>请用 -ccbin 选择较旧的主机编译器，或换用较新的工具包，并去掉 -allow-unsupported-compiler。</translation>
    </message>
    <message>
        <source>The driver is too old to compile this program&apos;s PTX.</source>
        <translation>驱动过旧，无法编译此程序的 PTX。</translation>
    </message>
    <message>
        <source>The program has no machine code for this GPU, so the driver must compile its PTX. A driver cannot read PTX from a toolkit that is newer than itself.</source>
        <translation>没有适用于此 GPU 的机器码时，驱动必须编译 PTX，但它无法识别较新工具包生成的 PTX。</translation>
    </message>
    <message>
        <source>Build machine code for the GPU (-arch=native), or update the driver.</source>
        <translation>请为此 GPU 构建机器码（-arch=native），或更新驱动。</translation>
    </message>
    <message>
        <source>One build is using parts of two CUDA versions.</source>
        <translation>同一次构建混用了两个 CUDA 版本的组件。</translation>
    </message>
    <message>
        <source>Tools, headers and libraries work only with those of their own release.</source>
        <translation>工具、头文件和库必须来自同一版本才能配合使用。</translation>
    </message>
    <message>
        <source>Make PATH, CUDA_HOME, the include folders and any conda or pip CUDA packages agree on one version, then rebuild from clean.</source>
        <translation>请将 PATH、CUDA_HOME、头文件目录以及 conda 或 pip 的 CUDA 软件包统一为同一版本，然后清理并重新构建。</translation>
    </message>
    <message>
        <source>The host compiler has no OpenMP.</source>
        <translation>主机编译器缺少 OpenMP。</translation>
    </message>
    <message>
        <source>The code uses it to run on every core of the CPU.</source>
        <translation>代码需要借助它在 CPU 的所有核心上运行。</translation>
    </message>
    <message>
        <source>Install it (libomp-dev for clang), or choose g++ as the host compiler.</source>
        <translation>请安装 OpenMP（clang 需要 libomp-dev），或选择 g++ 作为主机编译器。</translation>
    </message>
    <message>
        <source>The build asks for this machine&apos;s GPU architecture, and no GPU is in view.</source>
        <translation>构建要求使用本机 GPU 的架构，但未检测到 GPU。</translation>
    </message>
    <message>
        <source>“native” works only where the driver shows a GPU: not on a login node, in CI or in “docker build”.</source>
        <translation>“native”仅在驱动能检测到 GPU 时有效，不适用于登录节点、CI 或“docker build”。</translation>
    </message>
    <message>
        <source>Name the architecture, such as 86, or use all-major.</source>
        <translation>请明确指定架构（如 86），或使用 all-major。</translation>
    </message>
    <message>
        <source>Each CUDA release drops old GPUs: CUDA 13 starts at sm_75, and CUDA 12 at sm_50.</source>
        <translation>CUDA 的每个版本都会淘汰一些旧 GPU：CUDA 13 最低支持 sm_75，CUDA 12 最低支持 sm_50。</translation>
    </message>
    <message>
        <source>Remove that architecture. If it really is your card&apos;s, use an older toolkit. In a project of your own, Upgrade finds each place (warpdesk upgrade).</source>
        <translation>请去掉该架构。如果你的显卡确实是该架构，请使用较旧的工具包。在你自己的项目中，“升级”可找出每一处（warpdesk upgrade）。</translation>
    </message>
    <message>
        <source>This toolkit does not know the architecture that the build asks for.</source>
        <translation>此工具包无法识别构建所要求的架构。</translation>
    </message>
    <message>
        <source>This toolkit does not know sm_{1}.</source>
        <translation>此工具包无法识别 sm_{1}。</translation>
    </message>
    <message>
        <source>The architecture is newer than this nvcc, or does not exist.</source>
        <translation>该架构比此 nvcc 更新，或者并不存在。</translation>
    </message>
    <message>
        <source>Choose one that this toolkit lists, or use a newer toolkit: 11.1 for sm_86, 11.8 for sm_89 and sm_90, 12.8 for sm_120.</source>
        <translation>请选择此工具包支持的架构，或使用较新的工具包：sm_86 需要 11.1，sm_89 和 sm_90 需要 11.8，sm_120 需要 12.8。</translation>
    </message>
    <message>
        <source>Two of the architectures would make the same machine code.</source>
        <translation>其中两个架构会生成相同的机器码。</translation>
    </message>
    <message>
        <source>nvcc refuses an architecture together with its “f” form, such as 100 with 100f.</source>
        <translation>nvcc 不允许同时指定某个架构及其“f”形式，例如 100 和 100f。</translation>
    </message>
    <message>
        <source>Keep one of the two.</source>
        <translation>请只保留其中一个。</translation>
    </message>
    <message>
        <source>CMake found no working nvcc.</source>
        <translation>CMake 未找到可用的 nvcc。</translation>
    </message>
    <message>
        <source>nvcc, the CUDA compiler, was not found.</source>
        <translation>未找到 CUDA 编译器 nvcc。</translation>
    </message>
    <message>
        <source>It comes with the CUDA toolkit, not with the driver or with PyTorch. Warpdesk&apos;s built-in lessons and its CPU emulator need none.</source>
        <translation>它随 CUDA 工具包提供，驱动和 PyTorch 中并不包含。Warpdesk 的内置课程和 CPU 模拟器不需要它。</translation>
    </message>
    <message>
        <source>This CMake or nvcc does not know the C++ standard asked for in CUDA files.</source>
        <translation>此 CMake 或 nvcc 不支持为 CUDA 文件指定的 C++ 标准。</translation>
    </message>
    <message>
        <source>This CMake or nvcc does not know C++{1} for CUDA files.</source>
        <translation>此 CMake 或 nvcc 不支持在 CUDA 文件中使用 C++{1}。</translation>
    </message>
    <message>
        <source>CUDA files take C++20 from CUDA 12.0 and CMake 3.25.2 on, and C++17 from CUDA 11.0 and CMake 3.18.</source>
        <translation>在 CUDA 文件中使用 C++20 至少需要 CUDA 12.0 和 CMake 3.25.2，使用 C++17 至少需要 CUDA 11.0 和 CMake 3.18。</translation>
    </message>
    <message>
        <source>Lower CMAKE_CUDA_STANDARD (or -std) to 17, or update whichever is too old.</source>
        <translation>将 CMAKE_CUDA_STANDARD（或 -std）降到 17，或更新过旧的那个工具。</translation>
    </message>
    <message>
        <source>The CMake project has .cu files, but never turns CUDA on.</source>
        <translation>此 CMake 项目含有 .cu 文件，却没有启用 CUDA。</translation>
    </message>
    <message>
        <source>CMake ignores source files whose language is not enabled.</source>
        <translation>未启用某种语言时，CMake 会跳过该语言的文件。</translation>
    </message>
    <message>
        <source>Add CUDA to project(… LANGUAGES CXX CUDA), and configure again.</source>
        <translation>在 project(… LANGUAGES CXX CUDA) 中加上 CUDA，然后重新配置。</translation>
    </message>
    <message>
        <source>CMAKE_CUDA_ARCHITECTURES is empty, or not written as CMake expects.</source>
        <translation>CMAKE_CUDA_ARCHITECTURES 为空，或写法不符合 CMake 的要求。</translation>
    </message>
    <message>
        <source>Set it before project(), in a fresh build folder.</source>
        <translation>在 project() 之前设置它，并使用全新的构建文件夹。</translation>
    </message>
    <message>
        <source>nvcc was given an option that is meant for the host compiler.</source>
        <translation>本该传给主机编译器的选项被传给了 nvcc。</translation>
    </message>
    <message>
        <source>nvcc does not know the option {1}.</source>
        <translation>nvcc 无法识别选项 {1}。</translation>
    </message>
    <message>
        <source>Correct it, or if it is for g++ put -Xcompiler= in front of it.</source>
        <translation>请改正该选项；如果它是给 g++ 的，在前面加上 -Xcompiler=。</translation>
    </message>
    <message>
        <source>nvcc mistook one of its arguments for a second input file.</source>
        <translation>nvcc 把某个参数当成了第二个输入文件。</translation>
    </message>
    <message>
        <source>Put quotes around paths, and pass MSVC&apos;s flags through -Xcompiler.</source>
        <translation>给路径加上引号，并通过 -Xcompiler 传递 MSVC 的编译选项。</translation>
    </message>
    <message>
        <source>A library needs C++{1}, and the build asks for less.</source>
        <translation>某个库需要 C++{1}，而构建指定的标准更低。</translation>
    </message>
    <message>
        <source>The code needs {1}, from NVIDIA&apos;s samples.</source>
        <translation>代码需要 NVIDIA 示例中的 {1}。</translation>
    </message>
    <message>
        <source>Their helpers are not part of CUDA, and have not come with the toolkit since 11.6.</source>
        <translation>示例的辅助代码不属于 CUDA，从 11.6 起不再随工具包提供。</translation>
    </message>
    <message>
        <source>Get github.com/NVIDIA/cuda-samples and add its Common folder with -I, or write your own error check.</source>
        <translation>获取 github.com/NVIDIA/cuda-samples 并用 -I 添加其 Common 文件夹，或自己编写错误检查。</translation>
    </message>
    <message>
        <source>The C++ compiler cannot find the CUDA header {1}.</source>
        <translation>C++ 编译器找不到 CUDA 头文件 {1}。</translation>
    </message>
    <message>
        <source>Kernel code was given to the ordinary C++ compiler.</source>
        <translation>核函数代码被交给了普通的 C++ 编译器。</translation>
    </message>
    <message>
        <source>Only nvcc understands __global__, threadIdx and &lt;&lt;&lt;…&gt;&gt;&gt;, and only in files that end in .cu.</source>
        <translation>只有 nvcc 能识别 __global__、threadIdx 和 &lt;&lt;&lt;…&gt;&gt;&gt;，而且仅限于 .cu 文件。</translation>
    </message>
    <message>
        <source>Put kernels and their launches in a .cu file and build it with nvcc, or pass “-x cu”.</source>
        <translation>把核函数及其启动代码放进 .cu 文件并用 nvcc 构建，或传入“-x cu”。</translation>
    </message>
    <message>
        <source>A kernel uses something that exists only on the CPU.</source>
        <translation>核函数用到了只存在于 CPU 端的内容。</translation>
    </message>
    <message>
        <source>The code uses a feature that is newer than the architecture being built for.</source>
        <translation>代码用到的特性比构建的目标架构更新。</translation>
    </message>
    <message>
        <source>The code uses a feature that needs sm_{1}, and is being built for something older.</source>
        <translation>代码用到的特性需要 sm_{1}，而构建的目标架构更旧。</translation>
    </message>
    <message>
        <source>Raise -arch or CMAKE_CUDA_ARCHITECTURES, if your card has the feature.</source>
        <translation>如果显卡支持该特性，请调高 -arch 或 CMAKE_CUDA_ARCHITECTURES。</translation>
    </message>
    <message>
        <source>GPU code uses something that is not in its own file.</source>
        <translation>GPU 代码用到了不在本文件中的内容。</translation>
    </message>
    <message>
        <source>A call into another file, or a launch from a kernel, needs relocatable device code and the file that defines it.</source>
        <translation>跨文件调用或在核函数中启动核函数，需要可重定位设备代码，以及包含相应定义的文件。</translation>
    </message>
    <message>
        <source>The linker cannot find the CUDA library {1}.</source>
        <translation>链接器找不到 CUDA 库 {1}。</translation>
    </message>
    <message>
        <source>Relocatable device code was linked without its device-link step.</source>
        <translation>链接可重定位设备代码时缺少设备链接步骤。</translation>
    </message>
    <message>
        <source>Objects built with -dc or -rdc=true must pass through nvcc once more.</source>
        <translation>用 -dc 或 -rdc=true 构建的目标文件必须再经 nvcc 处理一次。</translation>
    </message>
    <message>
        <source>Link with nvcc, or add an object from “nvcc -dlink” (CUDA_RESOLVE_DEVICE_SYMBOLS ON for a CMake static library).</source>
        <translation>用 nvcc 链接，或加入“nvcc -dlink”生成的目标文件（CMake 静态库用 CUDA_RESOLVE_DEVICE_SYMBOLS ON）。</translation>
    </message>
    <message>
        <source>The program was linked without the CUDA runtime.</source>
        <translation>程序没有链接 CUDA 运行时。</translation>
    </message>
    <message>
        <source>The code calls a CUDA library that is not linked.</source>
        <translation>代码调用了未链接的 CUDA 库。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is missing, or too old for this program.</source>
        <translation>NVIDIA 驱动缺失，或对此程序来说太旧。</translation>
    </message>
    <message>
        <source>CUDA gives the same error for both. CUDA 13 needs driver 580 or later, and CUDA 12 needs 525.</source>
        <translation>这两种情况下 CUDA 报的错误相同。CUDA 13 需要 580 或更高版本的驱动，CUDA 12 需要 525。</translation>
    </message>
    <message>
        <source>Update the driver, or choose an older toolkit.</source>
        <translation>更新驱动，或选择较旧的工具包。</translation>
    </message>
    <message>
        <source>The program cannot find {1}.</source>
        <translation>程序找不到 {1}。</translation>
    </message>
    <message>
        <source>It was linked to a shared library of one CUDA major version, which is not on the loader&apos;s path. Renaming another version&apos;s file does not work.</source>
        <translation>它链接了某个 CUDA 主版本的共享库，而该库不在加载器的搜索路径中。把其他版本的文件改名是行不通的。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is installed, but offers no GPU.</source>
        <translation>NVIDIA 驱动已安装，但没有提供任何 GPU。</translation>
    </message>
    <message>
        <source>See what nvidia-smi says. On a cluster, ask the scheduler for a GPU.</source>
        <translation>查看 nvidia-smi 的输出。在集群上，请向调度器申请 GPU。</translation>
    </message>
    <message>
        <source>The GPU is busy or unavailable.</source>
        <translation>GPU 正忙或不可用。</translation>
    </message>
    <message>
        <source>The program holds no code that this GPU can run.</source>
        <translation>程序中没有此 GPU 能运行的代码。</translation>
    </message>
    <message>
        <source>Machine code runs only on the GPU generation that it was built for. PTX runs on that generation and later ones.</source>
        <translation>机器码只能在同一代 GPU 上运行，PTX 只能在同一代或更新的 GPU 上运行。</translation>
    </message>
    <message>
        <source>Build for the GPU&apos;s architecture (-arch=native). GTX 9 and 10 cards and V100s need CUDA 12, and RTX 50 cards 12.8 or later.</source>
        <translation>针对该 GPU 的架构构建（-arch=native）。GTX 9、10 系列和 V100 需要 CUDA 12，RTX 50 系列需要 12.8 或更高版本。</translation>
    </message>
    <message>
        <source>The GPU ran out of memory.</source>
        <translation>显存不足。</translation>
    </message>
    <message>
        <source>The program asked for more than is free. Other programs may be holding some of it.</source>
        <translation>程序申请的显存超过了空闲量。其他程序可能占用了一部分。</translation>
    </message>
    <message>
        <source>Use smaller sizes, or close other programs that use the GPU. The command nvidia-smi lists them.</source>
        <translation>使用更小的规模，或关闭其他正在使用 GPU 的程序。nvidia-smi 命令可以列出它们。</translation>
    </message>
    <message>
        <source>The block or grid size is not one that the GPU accepts.</source>
        <translation>GPU 不接受此线程块大小或网格大小。</translation>
    </message>
    <message>
        <source>A block holds 1 to 1024 threads, and a grid at least one block.</source>
        <translation>一个线程块可含 1 到 1024 个线程，一个网格至少要有一个线程块。</translation>
    </message>
    <message>
        <source>The block needs more registers than the GPU has.</source>
        <translation>线程块所需的寄存器超过了 GPU 的容量。</translation>
    </message>
    <message>
        <source>Registers per thread times threads per block is over the limit. Debug builds use more of them.</source>
        <translation>每线程寄存器数乘以每块线程数超出了上限。Debug 构建会使用更多寄存器。</translation>
    </message>
    <message>
        <source>Use smaller blocks, or cap the registers with __launch_bounds__ or -maxrregcount.</source>
        <translation>使用更小的线程块，或用 __launch_bounds__ 或 -maxrregcount 限制寄存器数。</translation>
    </message>
    <message>
        <source>The system stopped a kernel that ran too long.</source>
        <translation>系统终止了一个运行过久的核函数。</translation>
    </message>
    <message>
        <source>A GPU that also drives a display gives each kernel a few seconds at most.</source>
        <translation>兼作显示输出的 GPU 最多只允许每个核函数运行几秒。</translation>
    </message>
    <message>
        <source>Split the work into shorter launches and look for an endless loop, or use a GPU with no display.</source>
        <translation>把任务拆成多次较短的启动，并检查有无死循环，或改用未接显示器的 GPU。</translation>
    </message>
    <message>
        <source>A kernel accessed memory that it is not allowed to use.</source>
        <translation>核函数访问了不允许它使用的内存。</translation>
    </message>
    <message>
        <source>An index ran out of bounds, or the kernel was given a CPU pointer.</source>
        <translation>索引越界，或传给核函数的是 CPU 指针。</translation>
    </message>
    <message>
        <source>Build with -lineinfo (the Profile type) and run the program under compute-sanitizer, which names the line.</source>
        <translation>用 -lineinfo（Profile 类型）构建，再用 compute-sanitizer 运行程序，它会指出出错的行。</translation>
    </message>
    <message>
        <source>The NVIDIA driver failed to start.</source>
        <translation>NVIDIA 驱动启动失败。</translation>
    </message>
    <message>
        <source>The driver lets only administrators read the GPU&apos;s performance counters.</source>
        <translation>驱动只允许管理员读取 GPU 的性能计数器。</translation>
    </message>
    <message>
        <source>Nsight Compute needs those counters. Timing with CUDA events does not.</source>
        <translation>Nsight Compute 需要这些计数器，用事件计时则不需要。</translation>
    </message>
    <message>
        <source>Ask an administrator to allow it: NVreg_RestrictProfilingToAdminUsers=0 on Linux, or the NVIDIA Control Panel&apos;s developer settings on Windows.</source>
        <translation>请管理员开放权限：Linux 上设置 NVreg_RestrictProfilingToAdminUsers=0，Windows 上使用 NVIDIA 控制面板的开发者设置。</translation>
    </message>
    <message>
        <source>nvprof does not work on current GPUs.</source>
        <translation>nvprof 不支持当前的 GPU。</translation>
    </message>
    <message>
        <source>NVIDIA has replaced it with Nsight Systems and Nsight Compute.</source>
        <translation>NVIDIA 已用 Nsight Systems 和 Nsight Compute 取代它。</translation>
    </message>
    <message>
        <source>Use “nsys profile --stats=true PROGRAM” for timings, and “ncu PROGRAM” for one kernel&apos;s details.</source>
        <translation>用“nsys profile --stats=true PROGRAM”查看耗时，用“ncu PROGRAM”查看单个核函数的详情。</translation>
    </message>
    <message>
        <source>This Warpdesk was built without a CUDA toolkit, so its built-in kernels run only on the CPU emulator.</source>
        <translation>此 Warpdesk 构建时未使用 CUDA 工具包，因此内置核函数只能在 CPU 模拟器上运行。</translation>
    </message>
    <message>
        <source>Kernels for a GPU need nvcc to compile them.</source>
        <translation>在 GPU 上运行的核函数需要用 nvcc 编译。</translation>
    </message>
    <message>
        <source>Install CUDA 12.0 or newer and choose it under Toolkit (--toolkit), or use the portable archive.</source>
        <translation>安装 CUDA 12.0 或更高版本并在“工具包”中选择它（--toolkit），或使用便携版压缩包。</translation>
    </message>
    <message>
        <source>The remembered toolkit {1} is no longer there.</source>
        <translation>上次使用的工具包 {1} 已不存在。</translation>
    </message>
    <message>
        <source>Warpdesk has gone back to the Built-in profile.</source>
        <translation>Warpdesk 已恢复为内置配置。</translation>
    </message>
    <message>
        <source>Choose another under Toolkit.</source>
        <translation>请在“工具包”中另选一个。</translation>
    </message>
    <message>
        <source>The remembered profile could not be read.</source>
        <translation>无法读取上次使用的配置。</translation>
    </message>
    <message>
        <source>Choose the toolkit and its options again.</source>
        <translation>请重新选择工具包及其选项。</translation>
    </message>
    <message>
        <source>A kernel failed to launch or to finish. The points so far are kept.</source>
        <translation>核函数启动失败或未能完成。现有数据点已保留。</translation>
    </message>
    <message>
        <source>{1} failed, at {2}.</source>
        <translation>{1} 调用失败，位于 {2}。</translation>
    </message>
    <message>
        <source>The run ended there. The points so far are kept.</source>
        <translation>运行就此结束。现有数据点已保留。</translation>
    </message>
    <message>
        <source>The GPU could not be opened, so only the CPU series ran.</source>
        <translation>无法打开 GPU，因此只运行了 CPU 系列。</translation>
    </message>
    <message>
        <source>Check that nvidia-smi works, and that no other program has exclusive use of the card.</source>
        <translation>检查 nvidia-smi 能否正常运行，以及显卡是否被其他程序独占。</translation>
    </message>
    <message>
        <source>The GPU series are missing, because there is no GPU to run them on.</source>
        <translation>没有可用的 GPU，因此缺少 GPU 系列。</translation>
    </message>
    <message>
        <source>The CPU emulator can check their results, and a run recorded on a real H100 shows their speed.</source>
        <translation>CPU 模拟器可以检查它们的结果，在真实 H100 上录制的运行记录可以展示它们的速度。</translation>
    </message>
    <message>
        <source>“{1}” gave a wrong result at size {2:count}: element {3} is {5}, and should be {4}.</source>
        <translation>“{1}”在规模为 {2:count} 时结果有误：元素 {3} 是 {5}，应为 {4}。</translation>
    </message>
    <message>
        <source>A wrong answer is not worth timing, so the run ended there.</source>
        <translation>结果有误就不值得计时，因此运行就此结束。</translation>
    </message>
    <message>
        <source>Check the indexing, the barriers, and any flag that changes arithmetic, such as fast math.</source>
        <translation>检查索引、屏障，以及会改变运算结果的编译选项（如快速数学）。</translation>
    </message>
    <message>
        <source>“{1}” left element {3} unwritten at size {2:count}.</source>
        <translation>“{1}”在规模为 {2:count} 时没有写入元素 {3}。</translation>
    </message>
    <message>
        <source>Before each check, Warpdesk fills the output with a marker value. This element still held that value afterwards.</source>
        <translation>每次检查前，Warpdesk 都会用一个标记值填充输出，而这个元素运行后仍是该值。</translation>
    </message>
    <message>
        <source>Check that the grid covers every element, that the kernel sets it with = and not +=, and that the result is copied back.</source>
        <translation>检查网格是否覆盖了所有元素、核函数是否用 = 而非 += 赋值，以及结果是否已拷贝回来。</translation>
    </message>
    <message>
        <source>A GPU does not report this. It silently overwrites whatever comes next in memory.</source>
        <translation>GPU 不会对此报错，而是破坏内存中紧随其后的数据。</translation>
    </message>
    <message>
        <source>The last block usually has more threads than there is work. Guard the write with “if (i &lt; count)”.</source>
        <translation>最后一个线程块的线程通常多于剩余的任务。请在写入前加上“if (i &lt; count)”判断。</translation>
    </message>
    <message>
        <source>Size {1:count} was skipped: it needs {2:bytes} of host memory, and {3:bytes} can be spared.</source>
        <translation>已跳过规模 {1:count}：需要 {2:bytes} 主机内存，而可用的只有 {3:bytes}。</translation>
    </message>
    <message>
        <source>The system would swap memory to disk, which would make the times meaningless.</source>
        <translation>系统会把内存交换到磁盘，测得的时间就没有意义了。</translation>
    </message>
    <message>
        <source>Use smaller sizes, or close other programs.</source>
        <translation>使用更小的规模，或关闭其他程序。</translation>
    </message>
    <message>
        <source>The GPU series skipped size {1:count}: they need {2:bytes} of GPU memory, and {3:bytes} can be spared.</source>
        <translation>GPU 系列跳过了规模 {1:count}：需要 {2:bytes} 显存，而可用的只有 {3:bytes}。</translation>
    </message>
    <message>
        <source>The emulated series skipped size {1:count}: they need {2:bytes} of memory, and {3:bytes} can be spared.</source>
        <translation>模拟系列跳过了规模 {1:count}：需要 {2:bytes} 内存，而可用的只有 {3:bytes}。</translation>
    </message>
    <message>
        <source>Use smaller sizes.</source>
        <translation>使用更小的规模。</translation>
    </message>
    <message>
        <source>The machine ran out of memory at size {1:count}.</source>
        <translation>规模为 {1:count} 时，机器内存耗尽。</translation>
    </message>
    <message>
        <source>The pinned series were skipped where an array takes {1:bytes}: the system would not pin that much.</source>
        <translation>单个数组达到 {1:bytes} 时跳过了锁页系列：系统不允许锁定这么多内存。</translation>
    </message>
    <message>
        <source>The operating system limits how much memory can be pinned, and WSL&apos;s limit is especially low.</source>
        <translation>系统会限制锁页内存的用量，WSL 尤其严格。</translation>
    </message>
    <message>
        <source>A kernel was skipped: {1:count} threads in blocks of {2} are more blocks than a grid can hold.</source>
        <translation>已跳过一个核函数：{1:count} 个线程按每块 {2} 个划分，线程块数超出了网格的上限。</translation>
    </message>
    <message>
        <source>A grid has at most 2,147,483,647 blocks along x.</source>
        <translation>网格在 x 方向最多有 2,147,483,647 个线程块。</translation>
    </message>
    <message>
        <source>Use larger blocks.</source>
        <translation>使用更大的线程块。</translation>
    </message>
    <message>
        <source>Other programs seem to have been using the CPU.</source>
        <translation>似乎有其他程序在占用 CPU。</translation>
    </message>
    <message>
        <source>At some sizes, using all of the CPU&apos;s threads was far slower than using one, so the CPU looks slower than it is.</source>
        <translation>在某些规模下，使用全部线程反而比单线程慢得多，因此 CPU 的表现低于实际水平。</translation>
    </message>
    <message>
        <source>Close them and run again.</source>
        <translation>关闭这些程序后重新运行。</translation>
    </message>
    <message>
        <source>{1} is not in this toolkit, so its series is missing.</source>
        <translation>此工具包中没有 {1}，因此缺少该系列。</translation>
    </message>
    <message>
        <source>Choose a newer toolkit to compare with it.</source>
        <translation>如需与它比较，请选择较新的工具包。</translation>
    </message>
    <message>
        <source>The picture of {1} × {1} pixels differs from the CPU&apos;s, first at column {2} of row {3}.</source>
        <translation>{1} × {1} 像素的图像与 CPU 的结果不同，第一处差异在第 {3} 行第 {2} 列。</translation>
    </message>
    <message>
        <source>A wrong picture is not worth timing, so it ended there.</source>
        <translation>图像有误就不值得计时，因此就此结束。</translation>
    </message>
    <message>
        <source>There is no room for the demo&apos;s pictures in {1}.</source>
        <translation>{1} 中没有足够的空间存放演示图像。</translation>
    </message>
    <message>
        <source>Free 64 MiB there.</source>
        <translation>请在该位置腾出 64 MiB。</translation>
    </message>
    <message>
        <source>This Run could not be kept among the Results.</source>
        <translation>无法将此运行记录保存到“结果”中。</translation>
    </message>
    <message>
        <source>{1} was not found, so its series is missing.</source>
        <translation>未找到 {1}，因此缺少该系列。</translation>
    </message>
    <message>
        <source>Install it, or name its folder in WARPDESK_LIBRARY_FOLDER.</source>
        <translation>安装它，或用 WARPDESK_LIBRARY_FOLDER 指定它所在的文件夹。</translation>
    </message>
    <message>
        <source>{1} failed with status {2}, so its series is missing.</source>
        <translation>{1} 出错，状态码为 {2}，因此缺少该系列。</translation>
    </message>
    <message>
        <source>The library may be too new for this driver or card. To use another version, set WARPDESK_LIBRARY_FOLDER to its folder.</source>
        <translation>对此驱动或显卡来说，该库可能太新。可用 WARPDESK_LIBRARY_FOLDER 指定其他版本所在的文件夹。</translation>
    </message>
    <message>
        <source>One step is skipped, because this GPU or system does not support {1}.</source>
        <translation>此 GPU 或系统不支持 {1}，因此跳过了一个步骤。</translation>
    </message>
    <message>
        <source>The slowest steps are left out past size {1:count}, because this GPU&apos;s display watchdog would end them.</source>
        <translation>规模超过 {1:count} 后略去了最慢的步骤，因为此 GPU 的显示看门狗会终止它们。</translation>
    </message>
    <message>
        <source>The exercise was not checked, because its kernel had nowhere to run.</source>
        <translation>没有可运行核函数的环境，因此未检查此练习。</translation>
    </message>
    <message>
        <source>The plain CPU loops are left out past {1} × {1}, where one pass could take minutes.</source>
        <translation>规模超过 {1} × {1} 后略去了普通 CPU 循环，因为运行一遍就可能要几分钟。</translation>
    </message>
    <message>
        <source>The speed test needs a GPU that it can run on.</source>
        <translation>速度测试需要可用的 GPU。</translation>
    </message>
    <message>
        <source>The CPU emulator&apos;s times would say nothing about a GPU&apos;s speed.</source>
        <translation>CPU 模拟器的耗时无法反映 GPU 的速度。</translation>
    </message>
    <message>
        <source>“warpdesk doctor” says what is missing, and “warpdesk devices --speed --recorded” shows an H100&apos;s results.</source>
        <translation>“warpdesk doctor”会指出缺少什么，“warpdesk devices --speed --recorded”可显示 H100 的结果。</translation>
    </message>
    <message>
        <source>One series is missing, because the CPU emulator cannot run {1}.</source>
        <translation>CPU 模拟器无法运行 {1}，因此缺少一个系列。</translation>
    </message>
    <message>
        <source>Nothing could be measured.</source>
        <translation>未能测得任何数据。</translation>
    </message>
    <message>
        <source>This lesson needs a GPU, or none of the sizes fits in memory.</source>
        <translation>此课程需要 GPU，或者内存容纳不下任何一个规模。</translation>
    </message>
    <message>
        <source>Cancelled. The points so far are kept.</source>
        <translation>已取消。现有数据点已保留。</translation>
    </message>
    <message>
        <source>{1} crashed: {2}.</source>
        <translation>{1} 崩溃了：{2}。</translation>
    </message>
    <message>
        <source>The points so far are kept.</source>
        <translation>现有数据点已保留。</translation>
    </message>
    <message>
        <source>Run its command in a debugger. If it was killed, the system probably ran out of memory: try smaller sizes.</source>
        <translation>在调试器中运行它的命令。如果它是被强制终止的，多半是系统内存不足：请尝试更小的规模。</translation>
    </message>
    <message>
        <source>{1} stopped answering, and was ended.</source>
        <translation>{1} 停止响应，已被终止。</translation>
    </message>
    <message>
        <source>A kernel may be in an endless loop, or the driver may be stuck. The points so far are kept.</source>
        <translation>可能是核函数陷入了死循环，或驱动卡住了。现有数据点已保留。</translation>
    </message>
    <message>
        <source>If the work is only slow, use smaller sizes, or “warpdesk run” with a longer --timeout.</source>
        <translation>如果只是运行较慢，请使用更小的规模，或用“warpdesk run”并指定更长的 --timeout。</translation>
    </message>
    <message>
        <source>{1} could not be started.</source>
        <translation>无法启动 {1}。</translation>
    </message>
    <message>
        <source>The file is missing, or you do not have permission to run it.</source>
        <translation>该文件不存在，或你没有运行它的权限。</translation>
    </message>
    <message>
        <source>Check that it is there. If it is part of Warpdesk, build or unpack Warpdesk again.</source>
        <translation>检查它是否存在。如果它是 Warpdesk 的一部分，请重新构建或解压 Warpdesk。</translation>
    </message>
    <message>
        <source>{1} ended early, with exit code {2}.</source>
        <translation>{1} 提前结束，退出码为 {2}。</translation>
    </message>
    <message>
        <source>Its output has the details.</source>
        <translation>详情见它的输出。</translation>
    </message>
    <message>
        <source>The program stopped on an error.</source>
        <translation>程序因出错而停止。</translation>
    </message>
    <message>
        <source>It was working on “{1}” at size {2:count}.</source>
        <translation>当时正在运行“{1}”，规模为 {2:count}。</translation>
    </message>
    <message>
        <source>The program printed a result that Warpdesk cannot read.</source>
        <translation>程序输出了 Warpdesk 无法读取的结果。</translation>
    </message>
    <message>
        <source>Other output may have been printed in the middle of it, or the program was built with a newer version of Warpdesk&apos;s harness.</source>
        <translation>可能混入了其他输出，或构建时使用了更新的测试框架。</translation>
    </message>
    <message>
        <source>Rebuild it with this Warpdesk.</source>
        <translation>请用此 Warpdesk 重新构建。</translation>
    </message>
    <message>
        <source>The build folder cannot be written.</source>
        <translation>无法写入构建文件夹。</translation>
    </message>
    <message>
        <source>Lessons are rebuilt in the user&apos;s cache folder.</source>
        <translation>课程会在用户的缓存文件夹中重新构建。</translation>
    </message>
    <message>
        <source>Free some space, or point XDG_CACHE_HOME at a folder that you may write.</source>
        <translation>腾出一些空间，或将 XDG_CACHE_HOME 指向有写入权限的文件夹。</translation>
    </message>
    <message>
        <source>The build failed.</source>
        <translation>构建失败。</translation>
    </message>
    <message>
        <source>Start with the first error in the compiler&apos;s output: later ones often follow from it.</source>
        <translation>先看编译器输出中的第一个错误：后面的错误往往由它引起。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>已取消。未写入任何内容。</translation>
    </message>
    <message>
        <source>The compiler ended without making a program.</source>
        <translation>编译器已结束，但没有生成程序。</translation>
    </message>
    <message>
        <source>One of the extra flags told the compiler to produce something other than a program.</source>
        <translation>某个额外编译选项让编译器生成了程序以外的东西。</translation>
    </message>
    <message>
        <source>Check the extra flags, and name the program with -o.</source>
        <translation>检查额外编译选项，并用 -o 指定程序名。</translation>
    </message>
    <message>
        <source>The program was built, but could not be saved.</source>
        <translation>程序已构建，但无法保存。</translation>
    </message>
    <message>
        <source>Free some space, or name another place with -o.</source>
        <translation>腾出一些空间，或用 -o 指定其他位置。</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found, so the build type is emu-debug.</source>
        <translation>未找到 CUDA 工具包，因此构建类型为 emu-debug。</translation>
    </message>
    <message>
        <source>The program runs its kernels on the CPU emulator, which checks them as they run.</source>
        <translation>程序会在 CPU 模拟器上运行核函数，模拟器会边运行边检查。</translation>
    </message>
    <message>
        <source>Use --type emu-release for speed without the checks, or name a toolkit with --toolkit.</source>
        <translation>用 --type emu-release 可省去检查、加快速度，也可用 --toolkit 指定工具包。</translation>
    </message>
    <message>
        <source>The program needs a GPU, and none was found here.</source>
        <translation>程序需要 GPU，但本机上没有找到。</translation>
    </message>
    <message>
        <source>To run it on this machine, build it with --type emu-debug or --type emu-release.</source>
        <translation>要在本机运行，请用 --type emu-debug 或 --type emu-release 构建。</translation>
    </message>
    <message>
        <source>--{1} means nothing to the CPU emulator, and was ignored.</source>
        <translation>--{1} 对 CPU 模拟器无效，已忽略。</translation>
    </message>
    <message>
        <source>{1}</source>
        <translation>{1}</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found, so for now this project builds only for the CPU emulator.</source>
        <translation>未找到 CUDA 工具包，因此此项目暂时只能为 CPU 模拟器构建。</translation>
    </message>
    <message>
        <source>Once you install a toolkit, the next build in Warpdesk will use it.</source>
        <translation>有了工具包之后，下次在 Warpdesk 中构建时就会使用它。</translation>
    </message>
    <message>
        <source>Visual Studio {1} needs CUDA {2} or newer, and this solution names CUDA {3}.</source>
        <translation>Visual Studio {1} 需要 CUDA {2} 或更高版本，而此解决方案指定的是 CUDA {3}。</translation>
    </message>
    <message>
        <source>An older nvcc does not work with this Visual Studio&apos;s compiler.</source>
        <translation>更旧的 nvcc 与此 Visual Studio 的编译器不兼容。</translation>
    </message>
    <message>
        <source>Choose a newer toolkit or an older Visual Studio.</source>
        <translation>选择较新的工具包，或较旧的 Visual Studio。</translation>
    </message>
    <message>
        <source>A line that you changed in {1} was kept, so part of the Profile does not apply.</source>
        <translation>你在 {1} 中改过的一行已保留，因此部分配置未生效。</translation>
    </message>
    <message>
        <source>Warpdesk rewrites only the lines that are still as it wrote them.</source>
        <translation>Warpdesk 只会重写由它生成且未经改动的行。</translation>
    </message>
    <message>
        <source>To make the Profile apply again, replace your line with this one.</source>
        <translation>要让配置重新生效，请用这一行替换你修改的那一行。</translation>
    </message>
    <message>
        <source>This project builds with {1}, which is not installed, or not on PATH.</source>
        <translation>此项目用 {1} 构建，但它未安装或不在 PATH 中。</translation>
    </message>
    <message>
        <source>Install your system&apos;s package of that name, as with “sudo apt install {1}”. A single .cu file needs no build tool.</source>
        <translation>安装系统中的同名软件包，例如“sudo apt install {1}”。单个 .cu 文件不需要构建工具。</translation>
    </message>
    <message>
        <source>A Visual Studio solution builds only with MSBuild, which is not on PATH.</source>
        <translation>Visual Studio 解决方案只能用 MSBuild 构建，而它不在 PATH 中。</translation>
    </message>
    <message>
        <source>Open it in Visual Studio on Windows, or make the project again with CMake, which Visual Studio opens too.</source>
        <translation>在 Windows 上用 Visual Studio 打开它，或改用 CMake 重新创建项目（Visual Studio 也能打开）。</translation>
    </message>
    <message>
        <source>This project has no build for the CPU emulator.</source>
        <translation>此项目不支持为 CPU 模拟器构建。</translation>
    </message>
    <message>
        <source>Only the CMake and Makefile projects that Warpdesk makes have one, and single .cu files.</source>
        <translation>只有 Warpdesk 创建的 CMake 和 Makefile 项目以及单个 .cu 文件才支持。</translation>
    </message>
    <message>
        <source>Choose the build type Release (--type release) to build it with nvcc.</source>
        <translation>选择构建类型 Release（--type release），用 nvcc 构建。</translation>
    </message>
    <message>
        <source>The CPU emulator cannot run a driver API program.</source>
        <translation>CPU 模拟器无法运行驱动 API 程序。</translation>
    </message>
    <message>
        <source>The emulator implements CUDA&apos;s runtime API, but not its driver API.</source>
        <translation>模拟器实现了 CUDA 的运行时 API，但没有实现驱动 API。</translation>
    </message>
    <message>
        <source>Choose the build type Release (--type release). It builds anywhere, and needs a GPU to run.</source>
        <translation>选择构建类型 Release（--type release）。它在哪里都能构建，但运行需要 GPU。</translation>
    </message>
    <message>
        <source>The build succeeded, but there is no program in {1}.</source>
        <translation>构建成功，但 {1} 中没有程序。</translation>
    </message>
    <message>
        <source>The project may make only libraries, or put its program elsewhere.</source>
        <translation>项目可能只生成库，或把程序放在了别处。</translation>
    </message>
    <message>
        <source>Start it from a terminal.</source>
        <translation>请从终端启动它。</translation>
    </message>
    <message>
        <source>The program ended with exit code {1}.</source>
        <translation>程序已结束，退出码为 {1}。</translation>
    </message>
    <message>
        <source>Its output has the details. If a result is wrong, Check (run --check) may find the line.</source>
        <translation>详情见它的输出。如果结果有误，“检查”（run --check）也许能找到出错的行。</translation>
    </message>
    <message>
        <source>The program crashed: {1}.</source>
        <translation>程序崩溃了：{1}。</translation>
    </message>
    <message>
        <source>Check (run --check) may find the line, on the CPU emulator if not on a GPU.</source>
        <translation>“检查”（run --check）也许能找到出错的行；在 GPU 上不行的话，可用 CPU 模拟器。</translation>
    </message>
    <message>
        <source>Check (run --check) may find the faulty line.</source>
        <translation>“检查”（run --check）也许能找到出错的行。</translation>
    </message>
    <message>
        <source>If it finds nothing, make sure that the kernel and the CPU function compute the same thing.</source>
        <translation>如果没找到，请确认核函数与 CPU 函数计算的内容仍然一致。</translation>
    </message>
    <message>
        <source>The program was still running after {1} s, and was ended.</source>
        <translation>程序运行 {1} s 后仍未结束，已被终止。</translation>
    </message>
    <message>
        <source>It may be in an endless loop, or waiting for input.</source>
        <translation>它可能陷入了死循环，或正在等待输入。</translation>
    </message>
    <message>
        <source>If it is only slow, use “warpdesk run” with a longer --timeout.</source>
        <translation>如果只是运行较慢，请用“warpdesk run”并指定更长的 --timeout。</translation>
    </message>
    <message>
        <source>The kernels ran on the CPU emulator, because there is no GPU or no CUDA toolkit.</source>
        <translation>由于缺少 GPU 或工具包，核函数是在 CPU 模拟器上运行的。</translation>
    </message>
    <message>
        <source>The program has nothing to measure.</source>
        <translation>程序中没有可测量的内容。</translation>
    </message>
    <message>
        <source>Warpdesk finds what to measure through a bench::Registration, and this program has none.</source>
        <translation>Warpdesk 通过 bench::Registration 查找要测量的任务，而程序中没有它。</translation>
    </message>
    <message>
        <source>Add one. The end of kernel.cu in a new benchmark project shows how.</source>
        <translation>请添加一个，可参考新建基准测试项目中 kernel.cu 的末尾。</translation>
    </message>
    <message>
        <source>The program registers several lessons, and only “{1}” was run.</source>
        <translation>程序注册了多个课程，只运行了“{1}”。</translation>
    </message>
    <message>
        <source>Give each a project of its own.</source>
        <translation>请为每个课程单独创建项目。</translation>
    </message>
    <message>
        <source>It comes with the full CUDA toolkit, and with conda-forge&apos;s cuda-sanitizer-api.</source>
        <translation>完整的 CUDA 工具包和 conda-forge 的 cuda-sanitizer-api 都包含它。</translation>
    </message>
    <message>
        <source>compute-sanitizer found a bad memory access, or a CUDA call that failed.</source>
        <translation>compute-sanitizer 发现了非法内存访问或失败的 CUDA 调用。</translation>
    </message>
    <message>
        <source>A GPU often does not report such an access, and silently corrupts whatever comes next in memory.</source>
        <translation>GPU 往往不会对这类访问报错，而是破坏内存中紧随其后的数据。</translation>
    </message>
    <message>
        <source>compute-sanitizer found a race over shared memory.</source>
        <translation>compute-sanitizer 发现了共享内存上的数据竞争。</translation>
    </message>
    <message>
        <source>The result depends on which thread gets there first.</source>
        <translation>结果取决于哪个线程先到。</translation>
    </message>
    <message>
        <source>Put __syncthreads() between the write and the access that needs it.</source>
        <translation>在写入与依赖它的访问之间加上 __syncthreads()。</translation>
    </message>
    <message>
        <source>compute-sanitizer found a barrier or a warp call that is misused.</source>
        <translation>compute-sanitizer 发现屏障或线程束调用使用不当。</translation>
    </message>
    <message>
        <source>Threads that do not all take part can hang, or read stale data.</source>
        <translation>如果不是所有线程都参与，就可能挂起或读到过时的数据。</translation>
    </message>
    <message>
        <source>Move it out of the branch, or give it the mask of the threads that call it.</source>
        <translation>把它移到分支之外，或传入与实际调用线程一致的掩码。</translation>
    </message>
    <message>
        <source>compute-sanitizer found a read of device memory that nothing wrote.</source>
        <translation>compute-sanitizer 发现程序读取了从未写入的显存。</translation>
    </message>
    <message>
        <source>That memory holds whatever an earlier program left there.</source>
        <translation>这块内存中是之前的程序留下的内容。</translation>
    </message>
    <message>
        <source>Copy the data to the GPU first, or clear the memory with cudaMemset. Also check that the grid covers every element.</source>
        <translation>先上传数据，或用 cudaMemset 清零；并检查网格是否覆盖了所有元素。</translation>
    </message>
    <message>
        <source>nvdisasm was not found, so there is no SASS to show.</source>
        <translation>未找到 nvdisasm，因此无法显示 SASS。</translation>
    </message>
    <message>
        <source>It comes with the full CUDA toolkit, and with conda-forge&apos;s cuda-nvdisasm.</source>
        <translation>完整的 CUDA 工具包和 conda-forge 的 cuda-nvdisasm 都包含它。</translation>
    </message>
    <message>
        <source>nvdisasm could not read these kernels, so there is no SASS to show.</source>
        <translation>nvdisasm 无法读取这些核函数，因此无法显示 SASS。</translation>
    </message>
    <message>
        <source>Use the one that belongs to this toolkit.</source>
        <translation>请使用与此工具包配套的版本。</translation>
    </message>
    <message>
        <source>compute-sanitizer reported an error that it could not place at a line.</source>
        <translation>compute-sanitizer 报告了一个无法定位到行的错误。</translation>
    </message>
    <message>
        <source>A CUDA call may have failed, or it may not support this GPU.</source>
        <translation>可能是某个 CUDA 调用失败了，或它不支持此 GPU。</translation>
    </message>
    <message>
        <source>Its message is in the output. The CPU emulator can check the kernels instead.</source>
        <translation>原始信息见输出。也可以改用 CPU 模拟器检查核函数。</translation>
    </message>
    <message>
        <source>Two files of this project have a main function.</source>
        <translation>此项目中有两个文件含有 main 函数。</translation>
    </message>
    <message>
        <source>Every .cu and .cpp file in the folder is part of one program.</source>
        <translation>文件夹中所有的 .cu 和 .cpp 文件都属于同一个程序。</translation>
    </message>
    <message>
        <source>Move one out of the folder, and open it as a single file.</source>
        <translation>把其中一个移出文件夹，作为单个文件打开。</translation>
    </message>
    <message>
        <source>A function is called, but no file of this project defines it with those parameters.</source>
        <translation>调用了某个函数，但项目中没有任何文件以这些参数定义它。</translation>
    </message>
    <message>
        <source>Its declaration and its definition must agree exactly, const included.</source>
        <translation>声明与定义必须完全一致，包括 const。</translation>
    </message>
    <message>
        <source>If you changed one, change the other. If it is a library&apos;s, add that library&apos;s -l flag under Options (--flags).</source>
        <translation>改了其中一处，另一处也要改。如果是库函数，请在“选项”中添加该库的 -l 选项（--flags）。</translation>
    </message>
    <message>
        <source>This Makefile chooses its own flags.</source>
        <translation>此 Makefile 自行决定编译选项。</translation>
    </message>
    <message>
        <source>It gets only the toolkit and the host compiler from the Profile. The build type has no effect on it.</source>
        <translation>配置中只有工具包和主机编译器对它生效，构建类型不生效。</translation>
    </message>
    <message>
        <source>The project&apos;s settings have been edited by hand, so the recorded Profile and flags may not be those that were used.</source>
        <translation>项目设置被手动修改过，因此记录的配置和编译选项可能与实际使用的不同。</translation>
    </message>
    <message>
        <source>The CPU function does not set element {1} of an output, at size {2:count}.</source>
        <translation>规模为 {2:count} 时，CPU 函数没有给某个输出的元素 {1} 赋值。</translation>
    </message>
    <message>
        <source>It is the reference, so its answer must not depend on what the output held before.</source>
        <translation>它是参考实现，其结果不能依赖于输出中原有的内容。</translation>
    </message>
    <message>
        <source>The comparison has no output, so there is nothing to check.</source>
        <translation>此比较没有输出，因此没有可检查的内容。</translation>
    </message>
    <message>
        <source>This machine has Slurm, so ask it for a node with a GPU. Until then the CPU emulator runs the kernels.</source>
        <translation>本机装有 Slurm，请向它申请带 GPU 的节点。在此之前，核函数由 CPU 模拟器运行。</translation>
    </message>
    <message>
        <source>Remove the variable, and start Warpdesk from that terminal. If a scheduler set it, ask that for a GPU instead.</source>
        <translation>删除该变量，再从该终端启动 Warpdesk。如果它是调度器设置的，请改为向调度器申请 GPU。</translation>
    </message>
    <message>
        <source>Remove the variable under “Edit environment variables for your account”, and start Warpdesk again.</source>
        <translation>在“编辑账户的环境变量”中删除该变量，然后重新启动 Warpdesk。</translation>
    </message>
    <message>
        <source>Use the CPU emulator. If this container&apos;s host has an NVIDIA card, start the container with “--gpus all”.</source>
        <translation>使用 CPU 模拟器。如果此容器的宿主机有 NVIDIA 显卡，请用“--gpus all”启动容器。</translation>
    </message>
    <message>
        <source>This machine shows no NVIDIA card, so there is no driver to install.</source>
        <translation>本机未发现 NVIDIA 显卡，因此无需安装驱动。</translation>
    </message>
    <message>
        <source>This is a container with no GPU. Start it with “--gpus all” if its host has one, or else build for the CPU emulator:</source>
        <translation>这是一个没有 GPU 的容器。如果宿主机有 GPU，请用“--gpus all”启动容器，否则请为 CPU 模拟器构建：</translation>
    </message>
    <message>
        <source>This is WSL: install or update the NVIDIA driver in Windows, not here. Then, in Windows:</source>
        <translation>这里是 WSL：请在 Windows 中安装或更新 NVIDIA 驱动，不要装在这里。然后在 Windows 中运行：</translation>
    </message>
    <message>
        <source>This machine has no NVIDIA card, so no driver will help. Build for the CPU emulator instead:</source>
        <translation>本机没有 NVIDIA 显卡，装驱动也没有用。请改为针对 CPU 模拟器构建：</translation>
    </message>
    <message>
        <source>Warpdesk does see the {gpu} here, so look at CUDA_VISIBLE_DEVICES where the program ran.</source>
        <translation>Warpdesk 在这里能检测到 {gpu}，请检查程序运行环境中的 CUDA_VISIBLE_DEVICES。</translation>
    </message>
    <message>
        <source>Warpdesk builds with {toolkit} and {compiler} instead. To do the same in a terminal:</source>
        <translation>Warpdesk 会改用 {toolkit} 和 {compiler} 构建。在终端中可以这样做：</translation>
    </message>
    <message>
        <source>Build with {toolkit} and {compiler}, which are on this machine:</source>
        <translation>用本机已有的 {toolkit} 和 {compiler} 构建：</translation>
    </message>
    <message>
        <source>This machine does have the driver, so the program must have run somewhere that cannot load {1}: in a container without the GPU, on another machine, or with its own dynamic loader.</source>
        <translation>Warpdesk 在本机能找到驱动。程序的运行环境访问不到 {1}：可能是在没有 GPU 的容器中、在其他机器上，或使用了自带的加载器。</translation>
    </message>
    <message>
        <source>Build with {toolkit} and {compiler}, which suit the {gpu} and its driver:</source>
        <translation>用 {toolkit} 和 {compiler} 构建，它们适用于 {gpu} 及其驱动：</translation>
    </message>
    <message>
        <source>This machine&apos;s driver runs CUDA up to {driver-cuda}. Rebuild the program with {toolkit}, which is here:</source>
        <translation>本机驱动最高支持 CUDA {driver-cuda}。请用本机已有的 {toolkit} 重新构建程序：</translation>
    </message>
    <message>
        <source>Build with {toolkit}, which is on this machine:</source>
        <translation>用本机已有的 {toolkit} 构建：</translation>
    </message>
    <message>
        <source>{toolkit} is on this machine. Run this in your terminal, and add it to ~/.bashrc:</source>
        <translation>本机装有 {toolkit}。请在终端中运行以下命令，并把它加入 ~/.bashrc：</translation>
    </message>
    <message>
        <source>{toolkit} is on this machine. To put it on PATH, run this in your terminal and add it to ~/.bashrc:</source>
        <translation>本机装有 {toolkit}。要把它加入 PATH，请在终端中运行以下命令，并把命令加入 ~/.bashrc：</translation>
    </message>
    <message>
        <source>{toolkit} is on this machine. Add {bin} to Path under “Edit environment variables for your account”, and open a new terminal.</source>
        <translation>本机装有 {toolkit}。请在“编辑账户的环境变量”中把 {bin} 加入 Path，然后打开新的终端。</translation>
    </message>
    <message>
        <source>{toolkit} is on this machine. Tell CMake to use it, in a new build folder:</source>
        <translation>本机装有 {toolkit}。请让 CMake 使用它，并使用全新的构建文件夹：</translation>
    </message>
    <message>
        <source>Install Visual Studio&apos;s C++ Build Tools:</source>
        <translation>安装 Visual Studio 的 C++ 生成工具：</translation>
    </message>
    <message>
        <source>Install g++:</source>
        <translation>安装 g++：</translation>
    </message>
    <message>
        <source>Install a newer toolkit, or add an older MSVC toolset in the Visual Studio Installer (Individual components).</source>
        <translation>安装较新的工具包，或在 Visual Studio Installer 的“单个组件”中添加较旧的 MSVC 工具集。</translation>
    </message>
    <message>
        <source>Let Warpdesk install a toolkit that suits this machine, with its own compiler. It needs no root.</source>
        <translation>让 Warpdesk 安装适合本机的工具包及配套的编译器。无需 root 权限。</translation>
    </message>
    <message>
        <source>Install Visual Studio with its C++ workload first, then the CUDA toolkit from developer.nvidia.com/cuda-downloads.</source>
        <translation>先安装 Visual Studio 及其 C++ 工作负载，再从 developer.nvidia.com/cuda-downloads 安装 CUDA 工具包。</translation>
    </message>
    <message>
        <source>Let Warpdesk install the newest toolkit that suits this machine, with its own compiler. It needs no root.</source>
        <translation>让 Warpdesk 安装适合本机的最新工具包及配套的编译器。无需 root 权限。</translation>
    </message>
    <message>
        <source>Install g++ {newest-gcc} alongside your current compiler. Warpdesk will then choose it:</source>
        <translation>再另装一个 g++ {newest-gcc}，Warpdesk 就会选用它：</translation>
    </message>
    <message>
        <source>Warpdesk can install a toolkit and its compiler without root, once micromamba, mamba or conda is there. This gets micromamba:</source>
        <translation>只要有 micromamba、mamba 或 conda，Warpdesk 无需 root 权限就能安装工具包及其编译器。用此命令获取 micromamba：</translation>
    </message>
    <message>
        <source>Get it with this command, then look again:</source>
        <translation>用此命令获取它，然后重新检测：</translation>
    </message>
    <message>
        <source>This machine&apos;s driver runs CUDA up to {driver-cuda}. Update it, or rebuild the program with a toolkit no newer than that.</source>
        <translation>本机驱动最高支持 CUDA {driver-cuda}。请更新驱动，或用不高于该版本的工具包重新构建程序。</translation>
    </message>
    <message>
        <source>No current toolkit suits this card. Use the CPU emulator, or install an old toolkit from NVIDIA&apos;s archive.</source>
        <translation>现行的工具包都不支持此显卡。请使用 CPU 模拟器，或从 NVIDIA 的归档中安装旧版工具包。</translation>
    </message>
    <message>
        <source>Install driver branch {last-driver}, the last that supports this card, and restart the machine.</source>
        <translation>安装 {last-driver} 分支的驱动（支持此显卡的最后一个分支），然后重启机器。</translation>
    </message>
    <message>
        <source>Install the driver from nvidia.com/drivers, and restart Windows.</source>
        <translation>从 nvidia.com/drivers 安装驱动，然后重启 Windows。</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s driver, then restart the machine:</source>
        <translation>安装 NVIDIA 驱动，然后重启机器：</translation>
    </message>
    <message>
        <source>This card needs driver 570 or later with the open module. If Debian&apos;s is older, take “nvidia-open” from NVIDIA&apos;s own repository, then restart the machine.</source>
        <translation>此显卡需要 570 或更高版本且使用开源模块的驱动。如果 Debian 提供的版本较旧，请从 NVIDIA 官方软件源安装“nvidia-open”，然后重启机器。</translation>
    </message>
    <message>
        <source>Turn on the contrib and non-free sources, install NVIDIA&apos;s driver, and restart the machine:</source>
        <translation>启用 contrib 和 non-free 软件源，安装 NVIDIA 驱动，然后重启机器：</translation>
    </message>
    <message>
        <source>Turn on RPM Fusion, install NVIDIA&apos;s driver, and restart the machine:</source>
        <translation>启用 RPM Fusion，安装 NVIDIA 驱动，然后重启机器：</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s driver from your distribution&apos;s packages, which turn {1} off, and restart the machine.</source>
        <translation>用发行版的软件包安装 NVIDIA 驱动（这会禁用 {1}），然后重启机器。</translation>
    </message>
    <message>
        <source>If the driver is new, restart the machine. If {1} comes back, Secure Boot may be refusing NVIDIA&apos;s module, which this shows:</source>
        <translation>如果驱动是刚装的，请重启机器。如果 {1} 再次出现，可能是安全启动拒绝了 NVIDIA 的模块，可用此命令确认：</translation>
    </message>
    <message>
        <source>If the driver is new, just restart the machine. Otherwise turn {1} off first:</source>
        <translation>如果驱动是刚装的，重启机器即可。否则请先禁用 {1}：</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver in Windows, not here. Then run “wsl --shutdown” there.</source>
        <translation>请在 Windows 中更新 NVIDIA 驱动，而不是在这里。然后在 Windows 中运行“wsl --shutdown”。</translation>
    </message>
    <message>
        <source>Update the driver on the container&apos;s host, or use an image with CUDA {2} or older.</source>
        <translation>更新容器宿主机上的驱动，或使用 CUDA {2} 或更低版本的镜像。</translation>
    </message>
    <message>
        <source>Update the driver from nvidia.com/drivers to {needed-driver} or later.</source>
        <translation>从 nvidia.com/drivers 将驱动更新到 {needed-driver} 或更高版本。</translation>
    </message>
    <message>
        <source>Update the driver to {needed-driver} or later, then restart the machine:</source>
        <translation>将驱动更新到 {needed-driver} 或更高版本，然后重启机器：</translation>
    </message>
    <message>
        <source>Update the driver to {needed-driver} or later, then restart the machine.</source>
        <translation>将驱动更新到 {needed-driver} 或更高版本，然后重启机器。</translation>
    </message>
    <message>
        <source>The module is built for this kernel, so load it, or restart the machine. If it refuses, “sudo dmesg” says why:</source>
        <translation>该模块已为当前内核构建，请加载它或重启机器。如果加载失败，“sudo dmesg”会给出原因：</translation>
    </message>
    <message>
        <source>Build the module for this kernel, then restart the machine:</source>
        <translation>为当前内核构建该模块，然后重启机器：</translation>
    </message>
    <message>
        <source>Bring the kernel and the driver up to date together, then restart the machine:</source>
        <translation>同时更新内核和驱动，然后重启机器：</translation>
    </message>
    <message>
        <source>If the driver is new, restart first. If “sudo modprobe nvidia” then says that the key was rejected, enrol it, restart, and choose “Enroll MOK” on the blue screen:</source>
        <translation>如果驱动是刚装的，请先重启。如果之后“sudo modprobe nvidia”提示密钥被拒绝，请注册密钥并重启，再在蓝色界面中选择“Enroll MOK”：</translation>
    </message>
    <message>
        <source>Install the open variant, then restart the machine:</source>
        <translation>安装开源模块版本，然后重启机器：</translation>
    </message>
    <message>
        <source>Install the driver&apos;s compute library:</source>
        <translation>安装驱动的计算库：</translation>
    </message>
    <message>
        <source>Install the driver&apos;s CUDA library:</source>
        <translation>安装驱动的 CUDA 库：</translation>
    </message>
    <message>
        <source>Remove it. The distribution&apos;s own nvidia-cuda-toolkit goes with it; the Doctor can then install a toolkit that brings no driver:</source>
        <translation>请卸载它。发行版自带的 nvidia-cuda-toolkit 会一并卸载；之后可在“诊断”页安装不带驱动的工具包：</translation>
    </message>
    <message>
        <source>Close the programs that use the GPU, and reload the module. If that fails, restart the machine:</source>
        <translation>关闭使用 GPU 的程序，并重新加载该模块。如果不行，请重启机器：</translation>
    </message>
    <message>
        <source>This machine&apos;s driver runs CUDA up to {driver-cuda}: choose an image no newer than that, or update the driver.</source>
        <translation>本机驱动最高支持 CUDA {driver-cuda}：请选择不高于该版本的镜像，或更新驱动。</translation>
    </message>
    <message>
        <source>An administrator can allow it for everyone, followed by a restart:</source>
        <translation>管理员可以为所有用户开放权限，之后需要重启：</translation>
    </message>
    <message>
        <source>This machine&apos;s {gpu} is sm_{arch}. Build for that:</source>
        <translation>本机的 {gpu} 是 sm_{arch}。请针对该架构构建：</translation>
    </message>
    <message>
        <source>If you do need sm_{1}, {toolkit} is on this machine and builds for it:</source>
        <translation>如果确实需要 sm_{1}，本机的 {toolkit} 可以为它构建：</translation>
    </message>
    <message>
        <source>This machine&apos;s {gpu} is sm_{arch}. If that has the feature, build for it:</source>
        <translation>本机的 {gpu} 是 sm_{arch}。如果该架构支持此特性，请针对它构建：</translation>
    </message>
    <message>
        <source>For this machine&apos;s {gpu}, in a fresh build folder:</source>
        <translation>针对本机的 {gpu}，在全新的构建文件夹中运行：</translation>
    </message>
    <message>
        <source>Name the architecture. For this machine&apos;s {gpu}:</source>
        <translation>请指定架构。对于本机的 {gpu}：</translation>
    </message>
    <message>
        <source>Add the include folder of this machine&apos;s {toolkit}, or in CMake use find_package(CUDAToolkit) and link CUDA::cudart:</source>
        <translation>添加本机 {toolkit} 的 include 文件夹，或在 CMake 中使用 find_package(CUDAToolkit) 并链接 CUDA::cudart：</translation>
    </message>
    <message>
        <source>Add the library folders of this machine&apos;s {toolkit}, or link the CUDA:: targets in CMake:</source>
        <translation>添加本机 {toolkit} 的库文件夹，或在 CMake 中链接 CUDA:: 目标：</translation>
    </message>
    <message>
        <source>This machine&apos;s {toolkit} has that version. Add its libraries to the library search path:</source>
        <translation>本机的 {toolkit} 正是该版本。请把它的库加入加载器的搜索路径：</translation>
    </message>
    <message>
        <source>This machine&apos;s {toolkit} is of PyTorch&apos;s major version. Build with it:</source>
        <translation>本机的 {toolkit} 与 PyTorch 所用的 CUDA 主版本一致。请用它构建：</translation>
    </message>
    <message>
        <source>This machine has CUDA {release}: change the “CUDA {1}.props” and “.targets” lines in the .vcxproj to that.</source>
        <translation>本机装的是 CUDA {release}：请把 .vcxproj 中“CUDA {1}.props”和“.targets”所在的行改为该版本。</translation>
    </message>
    <message>
        <source>This machine&apos;s {toolkit} is in {folder}. Set CUDA_PATH and its CUDA_PATH_Vx_y to that, and restart Visual Studio.</source>
        <translation>本机的 {toolkit} 位于 {folder}。请将 CUDA_PATH 和对应的 CUDA_PATH_Vx_y 设为该路径，然后重启 Visual Studio。</translation>
    </message>
    <message>
        <source>Build from the “x64 Native Tools Command Prompt”, or name the compiler as Warpdesk does:</source>
        <translation>在“x64 Native Tools Command Prompt”中构建，或像 Warpdesk 那样指定编译器：</translation>
    </message>
    <message>
        <source>Install the part that is missing, or the whole toolkit: in conda that is cuda-toolkit, since cuda-nvcc brings no libraries.</source>
        <translation>安装缺少的组件或完整的工具包：在 conda 中应安装 cuda-toolkit，因为 cuda-nvcc 不带库。</translation>
    </message>
    <message>
        <source>This machine&apos;s {toolkit} is complete. Put its real folder first on PATH, rather than a link to nvcc or a copy:</source>
        <translation>本机的 {toolkit} 是完整的。请把它实际所在的文件夹放在 PATH 最前面，不要使用 nvcc 的链接或副本：</translation>
    </message>
    <message>
        <source>Put the toolkit&apos;s real folder first on PATH. Run this in your terminal, and add it to ~/.bashrc:</source>
        <translation>在当前终端和 ~/.bashrc 中，把工具包实际所在的文件夹放在 PATH 最前面：</translation>
    </message>
    <message>
        <source>If you want the other toolkit, change PATH. Otherwise point the variable at the toolkit on PATH, in your terminal and in ~/.bashrc:</source>
        <translation>如果想用的是另一个工具包，请修改 PATH。否则请在终端和 ~/.bashrc 中，将该变量指向 PATH 中的工具包：</translation>
    </message>
    <message>
        <source>Correct the variable in your terminal, and in the file that sets it:</source>
        <translation>在当前终端以及设置该变量的地方改正它：</translation>
    </message>
    <message>
        <source>Remove the variable from your terminal, and from the file that sets it:</source>
        <translation>在当前终端以及设置该变量的地方删除它：</translation>
    </message>
    <message>
        <source>Correct {1} under “Edit the system environment variables”, and open a new terminal.</source>
        <translation>在“编辑系统环境变量”中改正 {1}，然后打开新的终端。</translation>
    </message>
    <message>
        <source>Install it:</source>
        <translation>安装它：</translation>
    </message>
    <message>
        <source>ssh could not be started.</source>
        <translation>无法启动 ssh。</translation>
    </message>
    <message>
        <source>Warpdesk reaches other machines through this system&apos;s own ssh.</source>
        <translation>Warpdesk 通过系统自带的 ssh 连接其他机器。</translation>
    </message>
    <message>
        <source>ssh does not know the host key of {1} yet.</source>
        <translation>ssh 还没有记录 {1} 的主机密钥。</translation>
    </message>
    <message>
        <source>Only you can tell whether that is the right machine, so Warpdesk never accepts a key for you.</source>
        <translation>只有你能判断那是不是要连接的机器，因此 Warpdesk 从不替你接受密钥。</translation>
    </message>
    <message>
        <source>Run “{2}” in a terminal once, compare the fingerprint with the one that your lab publishes, and answer yes.</source>
        <translation>在终端中运行一次“{2}”，核对指纹与实验室公布的是否一致，再回答 yes。</translation>
    </message>
    <message>
        <source>The host key of {1} is not the one that ssh remembers.</source>
        <translation>{1} 的主机密钥与 ssh 记录的不一致。</translation>
    </message>
    <message>
        <source>The machine may have been reinstalled, or another may be posing as it.</source>
        <translation>该机器可能重装过系统，也可能有其他机器在冒充它。</translation>
    </message>
    <message>
        <source>Ask its administrator whether the key has changed. “{2}” in a terminal shows the new fingerprint.</source>
        <translation>向其管理员确认密钥是否已更换。在终端中运行“{2}”可查看新的指纹。</translation>
    </message>
    <message>
        <source>{1} refused your SSH key, or you have none for it.</source>
        <translation>{1} 拒绝了你的 SSH 密钥，或你没有用于它的密钥。</translation>
    </message>
    <message>
        <source>Warpdesk never asks for a password, and stores none.</source>
        <translation>Warpdesk 从不询问密码，也不保存密码。</translation>
    </message>
    <message>
        <source>Check the user name. Then set up a key with ssh-keygen, ssh-copy-id and ssh-add, so that “{2}” logs in without a prompt. If a password or a code is always required, set ControlMaster and ControlPath in ~/.ssh/config and stay logged in from a terminal.</source>
        <translation>检查用户名，再让“{2}”无需输入即可登录：可借助 ssh-keygen、ssh-copy-id 和 ssh-add。如果必须输入密码或验证码，请在 ~/.ssh/config 中设置 ControlMaster 和 ControlPath，并在终端中保持登录。</translation>
    </message>
    <message>
        <source>{1} cannot be reached.</source>
        <translation>无法连接 {1}。</translation>
    </message>
    <message>
        <source>Check its name and its port, and whether it needs a VPN. To test the connection, run “{2}” in a terminal.</source>
        <translation>检查主机名和端口，以及是否需要 VPN。在终端中运行“{2}”可进行同样的连接尝试。</translation>
    </message>
    <message>
        <source>ssh could not log in to {1}.</source>
        <translation>ssh 无法登录 {1}。</translation>
    </message>
    <message>
        <source>Try “{2}” in a terminal.</source>
        <translation>请在终端中试试“{2}”。</translation>
    </message>
    <message>
        <source>The connection to {1} was lost. The points so far are kept.</source>
        <translation>与 {1} 的连接已断开。现有数据点已保留。</translation>
    </message>
    <message>
        <source>The work there ends by itself within a minute, and leaves Slurm&apos;s queue.</source>
        <translation>那边的任务会在一分钟内自行结束，并退出 Slurm 队列。</translation>
    </message>
    <message>
        <source>Run it again when the network is back.</source>
        <translation>网络恢复后请重新运行。</translation>
    </message>
    <message>
        <source>{1} is a “{2}” machine, and this Warpdesk is for “{3}”.</source>
        <translation>{1} 是“{2}”机器，而此 Warpdesk 适用于“{3}”。</translation>
    </message>
    <message>
        <source>Warpdesk copies its own programs to the other machine, so both must have the same operating system and the same kind of CPU.</source>
        <translation>Warpdesk 会把自己的程序复制到另一台机器上，因此两者的操作系统和 CPU 类型必须相同。</translation>
    </message>
    <message>
        <source>Build Warpdesk on that machine, and use its command line there.</source>
        <translation>在那台机器上构建 Warpdesk，并在那里使用它的命令行。</translation>
    </message>
    <message>
        <source>The system libraries of {1} are older than this Warpdesk needs.</source>
        <translation>{1} 的系统库低于此 Warpdesk 所需的版本。</translation>
    </message>
    <message>
        <source>Warpdesk copies its own programs there, and they did not start, even with the libraries that it brings.</source>
        <translation>Warpdesk 把自己的程序复制了过去，但即使用上自带的库，它们也无法启动。</translation>
    </message>
    <message>
        <source>Warpdesk&apos;s programs could not be copied to {1}.</source>
        <translation>无法将 Warpdesk 的程序复制到 {1}。</translation>
    </message>
    <message>
        <source>They need tar and gzip on both machines, and about 150 MB in ~/.cache there.</source>
        <translation>两台机器上都要有 tar 和 gzip，且那台机器的 ~/.cache 中要有约 150 MB 空间。</translation>
    </message>
    <message>
        <source>Check your disk quota on that machine.</source>
        <translation>检查你在那台机器上的磁盘配额。</translation>
    </message>
    <message>
        <source>Warpdesk&apos;s program on {1} ended before it had finished. The points so far are kept.</source>
        <translation>{1} 上的 Warpdesk 程序未完成就退出了。现有数据点已保留。</translation>
    </message>
    <message>
        <source>Try “{2}” in a terminal. It must give you a shell, and a home folder in which programs may run.</source>
        <translation>请在终端中试试“{2}”。登录后必须能使用 shell，且主文件夹中允许运行程序。</translation>
    </message>
    <message>
        <source>The other machine cannot do this.</source>
        <translation>另一台机器无法执行此操作。</translation>
    </message>
    <message>
        <source>srun was not found on the other machine.</source>
        <translation>在另一台机器上未找到 srun。</translation>
    </message>
    <message>
        <source>ssh runs commands there without reading your login profile, so any environment module that the profile loads is missing.</source>
        <translation>ssh 在那里执行命令时不读取登录配置文件，因此缺少其中加载的模块。</translation>
    </message>
    <message>
        <source>Slurm on {1} refused the job.</source>
        <translation>{1} 上的 Slurm 拒绝了该作业。</translation>
    </message>
    <message>
        <source>Slurm ended the job at its time limit. The points so far are kept.</source>
        <translation>作业达到时间限制，已被 Slurm 终止。现有数据点已保留。</translation>
    </message>
    <message>
        <source>Ask for more time, or for fewer sizes.</source>
        <translation>申请更长的时间，或少测几个规模。</translation>
    </message>
    <message>
        <source>The job was ended through Slurm on {1}, and not from here. The points so far are kept.</source>
        <translation>作业是通过 {1} 上的 Slurm 终止的，并非从这里终止。现有数据点已保留。</translation>
    </message>
    <message>
        <source>Someone cancelled it, another job took its place, or it ran out of memory.</source>
        <translation>可能是有人取消了它、它被其他作业抢占，或内存不足。</translation>
    </message>
    <message>
        <source>The node that Slurm chose cannot see your files on {1}.</source>
        <translation>Slurm 选定的节点访问不到你在 {1} 上的文件。</translation>
    </message>
    <message>
        <source>Warpdesk copies its programs to ~/.cache on the login node.</source>
        <translation>Warpdesk 会把程序复制到登录节点的 ~/.cache 中。</translation>
    </message>
    <message>
        <source>Set XDG_CACHE_HOME at the top of ~/.bashrc there, to a folder that every node shares.</source>
        <translation>在那台机器的 ~/.bashrc 开头，将 XDG_CACHE_HOME 设为所有节点共享的文件夹。</translation>
    </message>
    <message>
        <source>{1} has no tools to build this with, so it was built on this computer for that machine.</source>
        <translation>{1} 上没有所需的构建工具，因此已在本机为那台机器构建。</translation>
    </message>
    <message>
        <source>cudaDeviceGetAttribute(&amp;value, cudaDevAttrClockRate, device)</source>
        <translation>cudaDeviceGetAttribute(&amp;value, cudaDevAttrClockRate, device)</translation>
    </message>
    <message>
        <source>cudaDeviceGetAttribute(&amp;value, cudaDevAttrMemoryClockRate, device)</source>
        <translation>cudaDeviceGetAttribute(&amp;value, cudaDevAttrMemoryClockRate, device)</translation>
    </message>
    <message>
        <source>cudaDeviceGetAttribute(&amp;value, cudaDevAttrComputeMode, device)</source>
        <translation>cudaDeviceGetAttribute(&amp;value, cudaDevAttrComputeMode, device)</translation>
    </message>
    <message>
        <source>cudaDeviceGetAttribute(&amp;value, cudaDevAttrKernelExecTimeout, device)</source>
        <translation>cudaDeviceGetAttribute(&amp;value, cudaDevAttrKernelExecTimeout, device)</translation>
    </message>
    <message>
        <source>cudaDeviceGetAttribute(&amp;value, cudaDevAttrSingleToDoublePrecisionPerfRatio, device)</source>
        <translation>cudaDeviceGetAttribute(&amp;value, cudaDevAttrSingleToDoublePrecisionPerfRatio, device)</translation>
    </message>
    <message>
        <source>asyncEngineCount &gt; 0</source>
        <translation>asyncEngineCount &gt; 0</translation>
    </message>
    <message>
        <source>cudaDeviceGetTexture1DLinearMaxWidth</source>
        <translation>cudaDeviceGetTexture1DLinearMaxWidth</translation>
    </message>
    <message>
        <source>cooperativeLaunch, on one device at a time</source>
        <translation>cooperativeLaunch（每次只用于一个设备）</translation>
    </message>
    <message>
        <source>cudaLaunchCooperativeKernel, on one device at a time</source>
        <translation>cudaLaunchCooperativeKernel（每次只用于一个设备）</translation>
    </message>
    <message>
        <source>the double as it is</source>
        <translation>double 原值（无需转换）</translation>
    </message>
    <message>
        <source>its new form, which takes a cudaMemLocation for the device</source>
        <translation>其新形式（用 cudaMemLocation 指定设备）</translation>
    </message>
    <message>
        <source>its new form, cuCtxCreate(&amp;context, nullptr, flags, device)</source>
        <translation>其新形式 cuCtxCreate(&amp;context, nullptr, flags, device)</translation>
    </message>
    <message>
        <source>a cudaTextureObject_t from cudaCreateTextureObject, passed to the kernel</source>
        <translation>cudaCreateTextureObject 创建的 cudaTextureObject_t，并将其传给核函数</translation>
    </message>
    <message>
        <source>a cudaSurfaceObject_t from cudaCreateSurfaceObject, passed to the kernel</source>
        <translation>cudaCreateSurfaceObject 创建的 cudaSurfaceObject_t，并将其传给核函数</translation>
    </message>
    <message>
        <source>cudaCreateTextureObject</source>
        <translation>cudaCreateTextureObject</translation>
    </message>
    <message>
        <source>cudaDestroyTextureObject</source>
        <translation>cudaDestroyTextureObject</translation>
    </message>
    <message>
        <source>cudaCreateSurfaceObject</source>
        <translation>cudaCreateSurfaceObject</translation>
    </message>
    <message>
        <source>{name}_sync(mask, …), where mask has a bit for each thread that takes part: 0xffffffff for a whole warp</source>
        <translation>{name}_sync(mask, …)，其中每个参与的线程对应 mask 的一位：整个线程束为 0xffffffff</translation>
    </message>
    <message>
        <source>{name}.sync in the PTX, with a mask as its last operand</source>
        <translation>PTX 中的 {name}.sync，并以掩码作为最后一个操作数</translation>
    </message>
    <message>
        <source>cudaLaunchKernel</source>
        <translation>cudaLaunchKernel</translation>
    </message>
    <message>
        <source>a macro of your own that checks the cudaError_t</source>
        <translation>自己编写的宏来检查 cudaError_t</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was found.</source>
        <translation>未找到 NVIDIA GPU。</translation>
    </message>
    <message>
        <source>You can still work: the CPU emulator runs the same kernels and finds their bugs. You need a GPU only to measure real speeds.</source>
        <translation>这并不妨碍使用：CPU 模拟器能运行同样的核函数并找出其中的错误。只有测量 GPU 耗时才需要 GPU。</translation>
    </message>
    <message>
        <source>Use the CPU emulator.</source>
        <translation>使用 CPU 模拟器。</translation>
    </message>
    <message>
        <source>This is a container, and it was not given the host&apos;s NVIDIA card.</source>
        <translation>这是一个容器，且未分配到宿主机的 NVIDIA 显卡。</translation>
    </message>
    <message>
        <source>A container gets the driver from its host. Installing one inside it does not help.</source>
        <translation>容器的驱动来自宿主机，在容器内安装驱动没有用。</translation>
    </message>
    <message>
        <source>Start it with “--gpus all” (Docker), “--device nvidia.com/gpu=all” (Podman) or “--nv” (Apptainer). Until then the CPU emulator runs the kernels.</source>
        <translation>用“--gpus all”（Docker）、“--device nvidia.com/gpu=all”（Podman）或“--nv”（Apptainer）启动容器。在此之前，核函数由 CPU 模拟器运行。</translation>
    </message>
    <message>
        <source>No NVIDIA driver was found.</source>
        <translation>未找到 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>CUDA programs need the driver to use a GPU. The CPU emulator works without it.</source>
        <translation>CUDA 程序需要驱动才能使用 GPU。CPU 模拟器不需要驱动。</translation>
    </message>
    <message>
        <source>If this machine has an NVIDIA card, install its driver (in WSL, on the Windows side; for a container, start it with --gpus all).</source>
        <translation>如果本机有 NVIDIA 显卡，请安装其驱动（使用 WSL 时装在 Windows 一侧；容器则用 --gpus all 启动）。</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES is set to “{1}”, which leaves no GPU in view.</source>
        <translation>CUDA_VISIBLE_DEVICES 被设为“{1}”，导致没有可见的 GPU。</translation>
    </message>
    <message>
        <source>The driver works, but CUDA shows a program only the GPUs that this variable lists.</source>
        <translation>驱动工作正常，但 CUDA 只让程序看到此变量列出的 GPU。</translation>
    </message>
    <message>
        <source>Run “unset CUDA_VISIBLE_DEVICES” and start Warpdesk again. On a cluster, ask the scheduler for a GPU instead.</source>
        <translation>运行“unset CUDA_VISIBLE_DEVICES”，然后重新启动 Warpdesk。在集群上，请改为向调度器申请 GPU。</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES is set to “{1}”.</source>
        <translation>CUDA_VISIBLE_DEVICES 被设为“{1}”。</translation>
    </message>
    <message>
        <source>Programs see only the GPUs that it lists, numbered from 0, so their numbers may differ from nvidia-smi&apos;s.</source>
        <translation>程序只能看到它列出的 GPU，并从 0 开始编号，因此编号可能与 nvidia-smi 的不同。</translation>
    </message>
    <message>
        <source>There is an NVIDIA card, but no driver for it.</source>
        <translation>有 NVIDIA 显卡，但没有它的驱动。</translation>
    </message>
    <message>
        <source>CUDA calls this “driver version is insufficient”, although there is no driver at all.</source>
        <translation>虽然根本没有驱动，CUDA 报告的却是“driver version is insufficient”。</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s driver from your distribution&apos;s packages, and restart the machine.</source>
        <translation>用发行版的软件包安装 NVIDIA 驱动，然后重启机器。</translation>
    </message>
    <message>
        <source>Driver {1} no longer supports this card.</source>
        <translation>驱动 {1} 已不再支持此显卡。</translation>
    </message>
    <message>
        <source>The last driver for its generation is branch {2}.</source>
        <translation>支持这一代显卡的最后一个驱动分支是 {2}。</translation>
    </message>
    <message>
        <source>Replace the driver with the newest one of branch {2}, and restart the machine.</source>
        <translation>将驱动换成 {2} 分支的最新版本，然后重启机器。</translation>
    </message>
    <message>
        <source>The card is held by {1}, the open-source display driver.</source>
        <translation>显卡被开源显示驱动 {1} 占用。</translation>
    </message>
    <message>
        <source>It cannot run CUDA, and NVIDIA&apos;s driver cannot load while it has the card.</source>
        <translation>它无法运行 CUDA，而且在它占用显卡期间，NVIDIA 驱动无法加载。</translation>
    </message>
    <message>
        <source>Keep {1} from loading with a “blacklist” line in /etc/modprobe.d, rebuild the initramfs, and restart the machine.</source>
        <translation>在 /etc/modprobe.d 中添加一行“blacklist”来阻止 {1} 加载，重建 initramfs，然后重启机器。</translation>
    </message>
    <message>
        <source>The NVIDIA card is reserved for a virtual machine (vfio-pci).</source>
        <translation>NVIDIA 显卡已预留给虚拟机（vfio-pci）。</translation>
    </message>
    <message>
        <source>While it is, this system&apos;s driver cannot use it.</source>
        <translation>在此期间，本系统的驱动无法使用它。</translation>
    </message>
    <message>
        <source>Work inside that virtual machine, or take the card off vfio-pci&apos;s list and restart.</source>
        <translation>在该虚拟机中工作，或将显卡从 vfio-pci 的列表中移除后重启。</translation>
    </message>
    <message>
        <source>Driver {1} is loaded, but its CUDA library, libcuda.so.1, cannot be found.</source>
        <translation>驱动 {1} 已加载，但找不到它的 CUDA 库 libcuda.so.1。</translation>
    </message>
    <message>
        <source>Distributions put that library in a package of its own, which a display-only installation leaves out.</source>
        <translation>发行版把该库放在单独的软件包中，只安装显示功能时不会包含它。</translation>
    </message>
    <message>
        <source>Install the driver&apos;s CUDA or compute package.</source>
        <translation>安装驱动的 CUDA 或计算软件包。</translation>
    </message>
    <message>
        <source>Driver {1} runs CUDA up to {2}, and the toolkit is {3}.</source>
        <translation>驱动 {1} 最高支持 CUDA {2}，而工具包是 {3}。</translation>
    </message>
    <message>
        <source>A program from a newer major version stops with “driver version is insufficient”.</source>
        <translation>用更高主版本构建的程序会报“driver version is insufficient”并停止。</translation>
    </message>
    <message>
        <source>Update the driver, or use an older toolkit.</source>
        <translation>更新驱动，或使用较旧的工具包。</translation>
    </message>
    <message>
        <source>This is WSL 1, which cannot reach a GPU.</source>
        <translation>这里是 WSL 1，无法访问 GPU。</translation>
    </message>
    <message>
        <source>Only WSL 2 passes the card through. The CPU emulator works in both.</source>
        <translation>只有 WSL 2 支持显卡直通。CPU 模拟器在两者中都能用。</translation>
    </message>
    <message>
        <source>In Windows, run “wsl --set-version NAME 2” with this distribution&apos;s name.</source>
        <translation>在 Windows 中运行“wsl --set-version NAME 2”，其中 NAME 是此发行版的名称。</translation>
    </message>
    <message>
        <source>Windows gives WSL no NVIDIA driver.</source>
        <translation>Windows 没有向 WSL 提供 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>WSL uses the driver of Windows, and a Linux driver installed inside it does not work. With no NVIDIA card, the CPU emulator runs the kernels.</source>
        <translation>WSL 使用 Windows 的驱动，装在 WSL 内的 Linux 驱动不起作用。没有 NVIDIA 显卡时，核函数由 CPU 模拟器运行。</translation>
    </message>
    <message>
        <source>If this PC has an NVIDIA card, install its driver in Windows and run “wsl --shutdown” there.</source>
        <translation>如果本机有 NVIDIA 显卡，请在 Windows 中安装其驱动，并在那里运行“wsl --shutdown”。</translation>
    </message>
    <message>
        <source>A Linux NVIDIA driver, {1}, is installed inside WSL.</source>
        <translation>WSL 内安装了 Linux 版 NVIDIA 驱动 {1}。</translation>
    </message>
    <message>
        <source>Its library hides the one that Windows provides, and finds no GPU. The “cuda” and “nvidia-cuda-toolkit” packages install that driver as a dependency.</source>
        <translation>它的库遮蔽了 Windows 提供的库，又找不到 GPU。“cuda”和“nvidia-cuda-toolkit”软件包会附带安装它。</translation>
    </message>
    <message>
        <source>Remove the Linux driver&apos;s packages, and keep only the toolkit (cuda-toolkit).</source>
        <translation>卸载 Linux 驱动的软件包，只保留工具包（cuda-toolkit）。</translation>
    </message>
    <message>
        <source>The NVIDIA driver does not answer.</source>
        <translation>NVIDIA 驱动没有响应。</translation>
    </message>
    <message>
        <source>It was asked to list the GPUs and never replied, so any CUDA program would hang too.</source>
        <translation>请求它列出 GPU 后一直没有回应，因此任何 CUDA 程序也都会挂起。</translation>
    </message>
    <message>
        <source>Run nvidia-smi in a terminal. If that hangs too, restart the machine.</source>
        <translation>在终端中运行 nvidia-smi。如果它也挂起，请重启机器。</translation>
    </message>
    <message>
        <source>{1} does not answer.</source>
        <translation>{1} 没有响应。</translation>
    </message>
    <message>
        <source>It was stopped after {2} s. It may be on a network drive that is no longer available, or be a script that is waiting for something.</source>
        <translation>已在 {2} s 后将其终止。它可能位于已断开的网络驱动器上，或是一个正在等待什么的脚本。</translation>
    </message>
    <message>
        <source>Run it in a terminal to see where it stops.</source>
        <translation>在终端中运行它，看看卡在哪里。</translation>
    </message>
    <message>
        <source>The test kernel never finished.</source>
        <translation>测试核函数一直没有结束。</translation>
    </message>
    <message>
        <source>It was ended after {1} s, although it takes microseconds, so the GPU or its driver is stuck.</source>
        <translation>它本应只需几微秒，却直到 {1} s 后被终止，说明 GPU 或其驱动卡住了。</translation>
    </message>
    <message>
        <source>{1} does not run, or does not tell its version.</source>
        <translation>{1} 无法运行，或不报告版本。</translation>
    </message>
    <message>
        <source>It is damaged, made for another system, or lacks a library.</source>
        <translation>它可能已损坏、是为其他系统构建的，或缺少某个库。</translation>
    </message>
    <message>
        <source>Install it again, or remove it.</source>
        <translation>重新安装或删除它。</translation>
    </message>
    <message>
        <source>{1} has CUDA&apos;s runtime library, but no nvcc.</source>
        <translation>{1} 有 CUDA 运行时库，但没有 nvcc。</translation>
    </message>
    <message>
        <source>PyTorch&apos;s pip wheels and conda&apos;s “cudatoolkit” run CUDA programs, but cannot build them.</source>
        <translation>PyTorch 的 pip wheel 包和 conda 的“cudatoolkit”能运行 CUDA 程序，但不能构建。</translation>
    </message>
    <message>
        <source>nvidia-smi says CUDA {1}, and nvcc says {2}. Both are right.</source>
        <translation>nvidia-smi 显示 CUDA {1}，nvcc 显示 {2}。两者都没错。</translation>
    </message>
    <message>
        <source>nvidia-smi shows the newest CUDA that the driver can run, not anything that is installed. nvcc shows the toolkit that builds your programs. An older toolkit always runs on a newer driver.</source>
        <translation>nvidia-smi 显示的是驱动支持的最高 CUDA 版本，而不是已安装的版本。nvcc 显示的是用于构建程序的工具包。较旧的工具包总能在较新的驱动上运行。</translation>
    </message>
    <message>
        <source>The toolkit is CUDA {2}, and the driver knows CUDA up to {1}, which is what nvidia-smi shows.</source>
        <translation>工具包是 CUDA {2}，而驱动最高支持 CUDA {1}，即 nvidia-smi 显示的版本。</translation>
    </message>
    <message>
        <source>Programs still run if they contain machine code for this GPU, which is what Warpdesk builds. The driver cannot compile this toolkit&apos;s PTX, so a program built for another architecture fails with error 222.</source>
        <translation>只要程序包含此 GPU 的机器码就仍可运行，Warpdesk 构建的正是这种代码。驱动无法编译此工具包的 PTX，因此为其他架构构建的程序会报错误 222。</translation>
    </message>
    <message>
        <source>In a terminal, build with -arch=native. Or update the driver, which removes the limit.</source>
        <translation>在终端中请用 -arch=native 构建。更新驱动即可解除此限制。</translation>
    </message>
    <message>
        <source>{1} cannot build for the {2} (sm_{3}).</source>
        <translation>{1} 无法为 {2}（sm_{3}）构建。</translation>
    </message>
    <message>
        <source>Each CUDA release drops old cards, and this one starts at sm_{4}. Its programs fail with “no kernel image”, even where the driver is new enough.</source>
        <translation>CUDA 的各个版本会逐步淘汰旧显卡，此版本最低支持 sm_{4}。即使驱动足够新，它构建的程序也会报“no kernel image”。</translation>
    </message>
    <message>
        <source>Use an older toolkit: CUDA 12 goes down to sm_50, and CUDA 11 to sm_35.</source>
        <translation>使用较旧的工具包：CUDA 12 最低支持 sm_50，CUDA 11 最低支持 sm_35。</translation>
    </message>
    <message>
        <source>{1} is older than the {2} (sm_{3}).</source>
        <translation>{1} 比 {2}（sm_{3}）更旧。</translation>
    </message>
    <message>
        <source>Programs run only if they hold PTX, which the driver compiles when they start, and they cannot use the card&apos;s newer features.</source>
        <translation>程序必须包含 PTX 才能运行（启动时由驱动编译），而且无法使用显卡的新特性。</translation>
    </message>
    <message>
        <source>Install a newer toolkit.</source>
        <translation>安装较新的工具包。</translation>
    </message>
    <message>
        <source>{1} is older than Warpdesk supports.</source>
        <translation>{1} 低于 Warpdesk 支持的版本。</translation>
    </message>
    <message>
        <source>Your own files may build with it, but rebuilding the lessons needs CUDA 12.0 or newer.</source>
        <translation>你自己的文件也许能用它构建，但重新构建课程需要 CUDA 12.0 或更高版本。</translation>
    </message>
    <message>
        <source>Install a newer toolkit, if the card and its driver allow one.</source>
        <translation>如果显卡及其驱动支持，请安装较新的工具包。</translation>
    </message>
    <message>
        <source>nvcc is not on PATH.</source>
        <translation>nvcc 不在 PATH 中。</translation>
    </message>
    <message>
        <source>Warpdesk can still find it, but a terminal or CMake will not.</source>
        <translation>Warpdesk 照样能找到它，但终端和 CMake 找不到。</translation>
    </message>
    <message>
        <source>Add the toolkit&apos;s bin folder to PATH.</source>
        <translation>把工具包的 bin 文件夹加入 PATH。</translation>
    </message>
    <message>
        <source>The nvcc on PATH, {1}, is a link out of its toolkit.</source>
        <translation>PATH 中的 nvcc（{1}）是位于工具包之外的链接。</translation>
    </message>
    <message>
        <source>nvcc looks for its headers beside the link, so builds in a terminal fail with “cuda_runtime.h: No such file”. Warpdesk follows the link.</source>
        <translation>nvcc 会在链接所在的位置查找头文件，因此在终端中构建会报“cuda_runtime.h: No such file”。Warpdesk 会解析该链接。</translation>
    </message>
    <message>
        <source>Put the toolkit&apos;s real bin folder first on PATH.</source>
        <translation>把工具包实际的 bin 文件夹放在 PATH 最前面。</translation>
    </message>
    <message>
        <source>{1} leads to {2}, but the nvcc on PATH is {3}.</source>
        <translation>{1} 指向 {2}，而 PATH 中的 nvcc 属于 {3}。</translation>
    </message>
    <message>
        <source>CMake, PyTorch and Makefiles each find the toolkit in a different way, so one build can mix two toolkits.</source>
        <translation>CMake、PyTorch 和 Makefile 查找工具包的方式各不相同，因此一次构建可能混用两个工具包。</translation>
    </message>
    <message>
        <source>Make them name the same toolkit.</source>
        <translation>让它们指向同一个工具包。</translation>
    </message>
    <message>
        <source>{1} is “{2}”, where there is no nvcc.</source>
        <translation>{1} 为“{2}”，但那里没有 nvcc。</translation>
    </message>
    <message>
        <source>It is probably left from a toolkit that was moved or removed. Build tools that read it will fail.</source>
        <translation>这多半是工具包被移动或删除后遗留的。读取它的构建工具会出错。</translation>
    </message>
    <message>
        <source>Correct it, or remove it.</source>
        <translation>改正或删除它。</translation>
    </message>
    <message>
        <source>{1} is “{2}”, a folder within the toolkit.</source>
        <translation>{1} 为“{2}”，这是工具包内部的文件夹。</translation>
    </message>
    <message>
        <source>Build tools add /bin or /include to it, and then find nothing.</source>
        <translation>构建工具会在其后加上 /bin 或 /include，结果什么也找不到。</translation>
    </message>
    <message>
        <source>Set it to {3}.</source>
        <translation>将它设为 {3}。</translation>
    </message>
    <message>
        <source>{1} is set to “{2}”.</source>
        <translation>{1} 被设为“{2}”。</translation>
    </message>
    <message>
        <source>Every nvcc started from this terminal reads that variable, whichever toolkit it belongs to. Activating a conda environment sets it. Warpdesk removes it for its own builds.</source>
        <translation>此终端中的每个 nvcc 都会读取它，不论属于哪个工具包；激活 conda 环境时会设置它。Warpdesk 自己构建时会去掉它。</translation>
    </message>
    <message>
        <source>Remove the variable, or run “conda deactivate”.</source>
        <translation>删除该变量，或运行“conda deactivate”。</translation>
    </message>
    <message>
        <source>{1} is “{2}”, a name that nvcc misreads.</source>
        <translation>{1} 为“{2}”，nvcc 会错误解析这个名称。</translation>
    </message>
    <message>
        <source>Point the variable at a folder with a plain name.</source>
        <translation>将该变量指向名称不含特殊字符的文件夹。</translation>
    </message>
    <message>
        <source>CMake was not found.</source>
        <translation>未找到 CMake。</translation>
    </message>
    <message>
        <source>Warpdesk itself does not need CMake, but most CUDA projects do.</source>
        <translation>Warpdesk 本身不需要 CMake，但大多数 CUDA 项目需要。</translation>
    </message>
    <message>
        <source>Install CMake 3.25 or newer.</source>
        <translation>安装 CMake 3.25 或更高版本。</translation>
    </message>
    <message>
        <source>CMake {1} is old for CUDA.</source>
        <translation>对 CUDA 来说，CMake {1} 有些旧了。</translation>
    </message>
    <message>
        <source>CMAKE_CUDA_ARCHITECTURES needs 3.18, its value “native” 3.24, and C++20 in CUDA files 3.25.2.</source>
        <translation>CMAKE_CUDA_ARCHITECTURES 需要 3.18，它的“native”值需要 3.24，在 CUDA 文件中使用 C++20 需要 3.25.2。</translation>
    </message>
    <message>
        <source>Install a newer one if a project asks for it: “pip install cmake” needs no root.</source>
        <translation>如果项目有要求，请安装较新的版本：“pip install cmake”无需 root 权限。</translation>
    </message>
    <message>
        <source>{1} with {2} could not build the test kernel.</source>
        <translation>{1} 搭配 {2} 无法构建测试核函数。</translation>
    </message>
    <message>
        <source>The kernel is known to be right, so the fault is in the tools: {3} and {4}.</source>
        <translation>该核函数已知无误，因此问题出在工具上：{3} 和 {4}。</translation>
    </message>
    <message>
        <source>Start with the first error in the compiler&apos;s output.</source>
        <translation>先看编译器输出中的第一个错误。</translation>
    </message>
    <message>
        <source>The test kernel does not build with the Profile&apos;s options.</source>
        <translation>使用配置中的选项时，测试核函数无法构建。</translation>
    </message>
    <message>
        <source>It builds without those options, so the toolkit and the compiler are fine.</source>
        <translation>去掉这些选项就能构建，说明工具包和编译器没有问题。</translation>
    </message>
    <message>
        <source>Correct the extra flags, or remove them.</source>
        <translation>改正或删除额外编译选项。</translation>
    </message>
    <message>
        <source>The test kernel ran, but its result is wrong.</source>
        <translation>测试核函数已运行，但结果有误。</translation>
    </message>
    <message>
        <source>The kernel is known to be right, so the fault is in the GPU, its driver or the Profile&apos;s options.</source>
        <translation>该核函数已知无误，因此问题出在 GPU、驱动或配置中的选项上。</translation>
    </message>
    <message>
        <source>Restart the machine, and undo any overclocking.</source>
        <translation>重启机器，并取消所有超频设置。</translation>
    </message>
    <message>
        <source>Nothing has run on a GPU: the test kernel ran on the CPU emulator.</source>
        <translation>尚未在 GPU 上运行任何代码：测试核函数是在 CPU 模拟器上运行的。</translation>
    </message>
    <message>
        <source>The result was right, so you can write, run and debug CUDA on this machine.</source>
        <translation>结果正确，因此你可以在这里编写、运行和调试 CUDA 程序。</translation>
    </message>
    <message>
        <source>The toolkit could not be installed. Nothing is left of it.</source>
        <translation>无法安装工具包。没有留下任何残余文件。</translation>
    </message>
    <message>
        <source>Fetching it needs a connection to conda-forge, and room on the disk.</source>
        <translation>下载它需要能连接 conda-forge，且磁盘空间充足。</translation>
    </message>
    <message>
        <source>The installer&apos;s output has the details.</source>
        <translation>详情见安装程序的输出。</translation>
    </message>
    <message>
        <source>If the folder cannot be written, point XDG_DATA_HOME at one that can.</source>
        <translation>如果该文件夹无法写入，请将 XDG_DATA_HOME 指向可写的文件夹。</translation>
    </message>
    <message>
        <source>The toolkit needs about {1:bytes} while it is installed, and {2:bytes} are free.</source>
        <translation>安装工具包期间约需 {1:bytes} 空间，而可用的只有 {2:bytes}。</translation>
    </message>
    <message>
        <source>Free some space, or point XDG_DATA_HOME at a larger disk.</source>
        <translation>腾出一些空间，或将 XDG_DATA_HOME 指向更大的磁盘。</translation>
    </message>
    <message>
        <source>Toolkits would go into {1}, a name that nvcc misreads.</source>
        <translation>工具包将安装到 {1}，但 nvcc 会错误解析这个名称。</translation>
    </message>
    <message>
        <source>It splits paths at commas, and expands $ and quotes in them.</source>
        <translation>它会在逗号处拆分路径，并解析其中的 $ 和引号。</translation>
    </message>
    <message>
        <source>Point XDG_DATA_HOME at a folder with a plain name, and start Warpdesk again.</source>
        <translation>将 XDG_DATA_HOME 指向名称不含特殊字符的文件夹，然后重新启动 Warpdesk。</translation>
    </message>
    <message>
        <source>Another copy of Warpdesk is installing or removing a toolkit.</source>
        <translation>另一个 Warpdesk 实例正在安装或删除工具包。</translation>
    </message>
    <message>
        <source>Wait for it to finish.</source>
        <translation>请等待它完成。</translation>
    </message>
    <message>
        <source>{1}, the newest toolkit that suits this machine, is installed already.</source>
        <translation>适合本机的最新工具包 {1} 已经安装。</translation>
    </message>
    <message>
        <source>No toolkit on conda-forge suits this GPU and its driver.</source>
        <translation>conda-forge 上没有适合此 GPU 及其驱动的工具包。</translation>
    </message>
    <message>
        <source>The oldest toolkit there is CUDA 12.0, which needs driver 525 and a card of compute capability 5.0 or later.</source>
        <translation>那里的最低版本是 CUDA 12.0，需要 525 版驱动和计算能力不低于 5.0 的显卡。</translation>
    </message>
    <message>
        <source>Update the driver if the card allows it. Otherwise use the CPU emulator.</source>
        <translation>如果显卡支持，请更新驱动。否则请使用 CPU 模拟器。</translation>
    </message>
    <message>
        <source>Installing a toolkit needs micromamba, mamba or conda, and none was found.</source>
        <translation>安装工具包需要 micromamba、mamba 或 conda，但一个也没找到。</translation>
    </message>
    <message>
        <source>micromamba is one small program that needs no root.</source>
        <translation>micromamba 只是一个小巧的程序，无需 root 权限。</translation>
    </message>
    <message>
        <source>Get it from mamba.readthedocs.io, then look again.</source>
        <translation>从 mamba.readthedocs.io 获取它，然后重新检测。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing is left of the installation.</source>
        <translation>已取消。此次安装没有留下任何残余文件。</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Count how often each byte value occurs. What happens when many threads want the same counter, and when nearly all of them do?</source>
        <translation>统计每个字节值出现的次数。许多线程争用同一个计数器时会怎样？几乎所有线程都争用它呢？</translation>
    </message>
    <message>
        <source>Open the Ladder to compare each step on uniform and on skewed data.</source>
        <translation>打开“优化阶梯”，比较每一步在均匀数据和偏斜数据上的表现。</translation>
    </message>
    <message>
        <source>In Occupancy, choose “A copy per lane”, and see how its 32 KiB of shared memory lowers the occupancy of small blocks.</source>
        <translation>在“占用率”中选择“每通道一份副本”，看看它的 32 KiB 共享内存如何降低小线程块的占用率。</translation>
    </message>
    <message>
        <source>One core counts into four tables in turn, and then adds them up.</source>
        <translation>单个核心轮流在四张表中计数，最后把它们相加。</translation>
    </message>
    <message>
        <source>Each core counts into a private copy.</source>
        <translation>每个核心在私有副本中计数。</translation>
    </message>
    <message>
        <source>Global atomics</source>
        <translation>全局原子操作</translation>
    </message>
    <message>
        <source>Every thread adds 1 to a counter in global memory, and the whole GPU contends for 256 of them.</source>
        <translation>每个线程给全局内存中的某个计数器加 1，整个 GPU 争用这 256 个计数器。</translation>
    </message>
    <message>
        <source>A copy per block</source>
        <translation>每块一份副本</translation>
    </message>
    <message>
        <source>Each block counts in shared memory, and adds its copy to the result once.</source>
        <translation>每个线程块在共享内存中计数，最后把自己的副本一次性加到结果中。</translation>
    </message>
    <message>
        <source>Wide loads</source>
        <translation>宽加载</translation>
    </message>
    <message>
        <source>Each load takes 16 bytes, which keeps the memory busy.</source>
        <translation>每次加载 16 字节，让内存保持忙碌。</translation>
    </message>
    <message>
        <source>A copy per lane</source>
        <translation>每通道一份副本</translation>
    </message>
    <message>
        <source>Each lane of a warp has a copy in its own bank, so the speed no longer depends on the data.</source>
        <translation>线程束的每个通道在自己的存储体中各有一份副本，因此速度不再取决于数据。</translation>
    </message>
    <message>
        <source>NVIDIA CUB</source>
        <translation>NVIDIA CUB</translation>
    </message>
    <message>
        <source>cub::DeviceHistogram, from NVIDIA&apos;s own library.</source>
        <translation>cub::DeviceHistogram，来自 NVIDIA 官方库。</translation>
    </message>
    <message>
        <source>Global atomics, skewed</source>
        <translation>全局原子操作（偏斜数据）</translation>
    </message>
    <message>
        <source>The same on bytes of which nine in ten are equal.</source>
        <translation>做法相同，但九成字节的值相等。</translation>
    </message>
    <message>
        <source>A copy per block, skewed</source>
        <translation>每块一份副本（偏斜数据）</translation>
    </message>
    <message>
        <source>Wide loads, skewed</source>
        <translation>宽加载（偏斜数据）</translation>
    </message>
    <message>
        <source>A copy per lane, skewed</source>
        <translation>每通道一份副本（偏斜数据）</translation>
    </message>
    <message>
        <source>NVIDIA CUB, skewed</source>
        <translation>NVIDIA CUB（偏斜数据）</translation>
    </message>
    <message>
        <source>Nine bytes in ten now have the same value. What does that do to the kernel with global atomics?</source>
        <translation>现在九成字节的值都相同。使用全局原子操作的核函数会怎样？</translation>
    </message>
    <message>
        <source>Atomics on one address take turns. The later steps count in shared memory, where the queues are far shorter.</source>
        <translation>同一地址上的原子操作只能轮流执行。后面的步骤在共享内存中计数，排队要短得多。</translation>
    </message>
    <message>
        <source>It gets faster, since one counter stays in the cache</source>
        <translation>变快，因为有一个计数器一直留在缓存中</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>没有变化</translation>
    </message>
    <message>
        <source>It gets slower</source>
        <translation>变慢</translation>
    </message>
    <message>
        <source>Mandelbrot set</source>
        <translation>曼德博集合</translation>
    </message>
    <message>
        <source>Each pixel is computed by its own loop, which reads no memory. How much faster is a GPU at the work that suits it best?</source>
        <translation>每个像素都是一个独立的循环，无需读取任何数据。在最擅长的任务上，GPU 能领先多少？</translation>
    </message>
    <message>
        <source>In the live demo, zoom in until the picture breaks into blocks, then change float to double.</source>
        <translation>在实时演示中不断放大，直到图像变成色块，再把 float 改为 double。</translation>
    </message>
    <message>
        <source>32 pixels at a time in vector registers, on one core.</source>
        <translation>在单个核心上，用向量寄存器一次计算 32 个像素。</translation>
    </message>
    <message>
        <source>The same, with each core taking the next row that is free.</source>
        <translation>做法相同，各核心依次领取下一个待处理的行。</translation>
    </message>
    <message>
        <source>Textbook kernel</source>
        <translation>教科书式核函数</translation>
    </message>
    <message>
        <source>A thread for each pixel. A warp loops for as long as its slowest pixel does.</source>
        <translation>每个像素一个线程。线程束要一直循环到其中最慢的像素算完。</translation>
    </message>
    <message>
        <source>Compact warps</source>
        <translation>紧凑线程束</translation>
    </message>
    <message>
        <source>A warp covers 8 × 4 pixels, which are more alike than 32 in a row.</source>
        <translation>一个线程束覆盖 8 × 4 个像素，它们比排成一行的 32 个像素更相似。</translation>
    </message>
    <message>
        <source>Batches of steps</source>
        <translation>分批迭代</translation>
    </message>
    <message>
        <source>It tests whether a point has escaped only once every 16 steps.</source>
        <translation>每迭代 16 次才判断一次点是否已逃逸。</translation>
    </message>
    <message>
        <source>Batches, in double</source>
        <translation>分批迭代（double）</translation>
    </message>
    <message>
        <source>The same kernel with twice the digits. Every other series uses float.</source>
        <translation>同一个核函数，有效位数加倍。其他系列都使用 float。</translation>
    </message>
    <message>
        <source>GPU with copies</source>
        <translation>GPU（含拷贝）</translation>
    </message>
    <message>
        <source>The batched kernel, and the download of its picture. There is nothing to upload.</source>
        <translation>分批迭代的核函数，加上图像的下载。没有需要上传的数据。</translation>
    </message>
    <message>
        <source>Half of a warp&apos;s pixels finish after 5 steps, and the other half after 500. How long does the warp take?</source>
        <translation>一个线程束中，一半像素迭代 5 次后逃逸，另一半要迭代 500 次。这个线程束要花多长时间？</translation>
    </message>
    <message>
        <source>A warp&apos;s threads execute each instruction together. Those that finish early sit idle until the last one is done.</source>
        <translation>线程束中的线程每次共同执行一条指令。已完成的线程只能空等，直到最后一个完成。</translation>
    </message>
    <message>
        <source>About 5 steps</source>
        <translation>约 5 次迭代</translation>
    </message>
    <message>
        <source>About 250 steps</source>
        <translation>约 250 次迭代</translation>
    </message>
    <message>
        <source>About 500 steps</source>
        <translation>约 500 次迭代</translation>
    </message>
    <message>
        <source>Picture: %1 × %1</source>
        <translation>图像：%1 × %1</translation>
    </message>
    <message>
        <source>Steps: up to %1</source>
        <translation>迭代：最多 %1 次</translation>
    </message>
    <message>
        <source>Matrix product</source>
        <translation>矩阵乘法</translation>
    </message>
    <message>
        <source>Multiply two matrices. Each value is needed many times. How much faster does reusing it make the GPU, and is that worth the copies?</source>
        <translation>将两个矩阵相乘。每个值都要用到多次。数据复用能让 GPU 快多少？能否抵消拷贝的开销？</translation>
    </message>
    <message>
        <source>In the Roofline, follow the steps as reuse moves them to the right.</source>
        <translation>在“屋顶线”中，观察各步骤如何随数据复用而右移。</translation>
    </message>
    <message>
        <source>In Occupancy, see how few threads the fastest kernel needs.</source>
        <translation>在“占用率”中，看看最快的核函数所需的线程有多么少。</translation>
    </message>
    <message>
        <source>Run the sizes 1024, 1025 to see the cost of a size that is not a multiple of the tile.</source>
        <translation>运行规模 1024, 1025，看看规模不是分块整数倍时的代价。</translation>
    </message>
    <message>
        <source>Tiled and vectorised loops on one core.</source>
        <translation>在单个核心上运行分块且向量化的循环。</translation>
    </message>
    <message>
        <source>The same, shared among all the cores.</source>
        <translation>做法相同，由所有核心分担。</translation>
    </message>
    <message>
        <source>CPU, OpenBLAS</source>
        <translation>CPU（OpenBLAS）</translation>
    </message>
    <message>
        <source>cblas_sgemm on all the cores: what a CPU can really do.</source>
        <translation>在所有核心上运行 cblas_sgemm：CPU 的真实实力。</translation>
    </message>
    <message>
        <source>One thread for each element, with two loads from global memory for every multiply-add.</source>
        <translation>每个元素一个线程，每次乘加都要从全局内存加载两次。</translation>
    </message>
    <message>
        <source>Shared-memory tiles</source>
        <translation>共享内存分块</translation>
    </message>
    <message>
        <source>A block loads tiles once, and uses each value 32 times.</source>
        <translation>线程块只加载一次分块，每个值使用 32 次。</translation>
    </message>
    <message>
        <source>Register tiles</source>
        <translation>寄存器分块</translation>
    </message>
    <message>
        <source>A thread keeps 4 × 4 sums, so each load from shared memory is used 4 times.</source>
        <translation>每个线程保存 4 × 4 个累加和，因此从共享内存加载的每个值会使用 4 次。</translation>
    </message>
    <message>
        <source>Wide accesses</source>
        <translation>宽访问</translation>
    </message>
    <message>
        <source>16-byte loads, and 8 × 16 sums for each thread.</source>
        <translation>每次加载 16 字节，每个线程计算 8 × 16 个累加和。</translation>
    </message>
    <message>
        <source>Double buffering</source>
        <translation>双缓冲</translation>
    </message>
    <message>
        <source>The next tiles are loaded while the current ones are being multiplied.</source>
        <translation>当前分块相乘的同时，下一批分块已在加载。</translation>
    </message>
    <message>
        <source>NVIDIA cuBLAS</source>
        <translation>NVIDIA cuBLAS</translation>
    </message>
    <message>
        <source>cublasSgemm in plain FP32, with no tensor cores.</source>
        <translation>纯 FP32 的 cublasSgemm，不使用张量核心。</translation>
    </message>
    <message>
        <source>Best kernel with copies</source>
        <translation>最佳核函数（含拷贝）</translation>
    </message>
    <message>
        <source>The double-buffered kernel with its upload and download, from ordinary memory.</source>
        <translation>双缓冲核函数，加上使用普通内存的上传和下载。</translation>
    </message>
    <message>
        <source>With its copies, the GPU lost at vector add. Does it lose at a large matrix product too?</source>
        <translation>算上拷贝，GPU 在向量加法中输了。在大型矩阵乘法中它也会输吗？</translation>
    </message>
    <message>
        <source>The copies grow with n², and the arithmetic with n³. At 4096 there are nearly 700 operations for each byte copied.</source>
        <translation>拷贝量按 n² 增长，运算量按 n³ 增长。规模为 4096 时，每拷贝一个字节对应近 700 次运算。</translation>
    </message>
    <message>
        <source>Yes, the copies always decide</source>
        <translation>会，胜负总是取决于拷贝</translation>
    </message>
    <message>
        <source>No, it wins</source>
        <translation>不会，它会赢</translation>
    </message>
    <message>
        <source>Only against OpenBLAS</source>
        <translation>只输给 OpenBLAS</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>海洋</translation>
    </message>
    <message>
        <source>A sea is the sum of a million waves, which a Fourier transform adds all at once. Can a short kernel keep up with NVIDIA&apos;s library?</source>
        <translation>海面由上百万个波叠加而成，傅里叶变换可以一次算完。简短的核函数能赶上 NVIDIA 的库吗？</translation>
    </message>
    <message>
        <source>In the live demo, put all the CPU&apos;s threads beside the GPU, and raise the grid until one of them stutters.</source>
        <translation>在实时演示中，让 CPU 全部线程与 GPU 并排运行，再增大网格，直到一方出现卡顿。</translation>
    </message>
    <message>
        <source>Look at “Where time goes” to see why the demo computes its waves on the GPU too.</source>
        <translation>查看“耗时分解”，了解演示为何把波也放在 GPU 上计算。</translation>
    </message>
    <message>
        <source>A plain FFT of 16 lines at a time in vector registers, on one core.</source>
        <translation>单个核心上的普通 FFT，用向量寄存器一次处理 16 行或 16 列。</translation>
    </message>
    <message>
        <source>FFTW</source>
        <translation>FFTW</translation>
    </message>
    <message>
        <source>The usual FFT library for a CPU, on all the cores. Its planning is not timed.</source>
        <translation>CPU 上常用的 FFT 库，使用所有核心。创建计划的时间不计入。</translation>
    </message>
    <message>
        <source>A launch for each pass, so the grid goes through memory 20 times at 1024 × 1024.</source>
        <translation>每一趟启动一次，因此在 1024 × 1024 时，整个网格要在内存中读写 20 遍。</translation>
    </message>
    <message>
        <source>Lines in shared memory</source>
        <translation>行列放入共享内存</translation>
    </message>
    <message>
        <source>A block loads a whole row or column into shared memory, and does all of its passes there.</source>
        <translation>一个线程块把一整行或一整列加载到共享内存，并在其中完成各趟计算。</translation>
    </message>
    <message>
        <source>Eight points a thread</source>
        <translation>每线程八个点</translation>
    </message>
    <message>
        <source>Each thread does three passes at a time in registers, and neighbouring columns are handled together.</source>
        <translation>在寄存器中一次完成三趟，并把相邻的列一起处理。</translation>
    </message>
    <message>
        <source>NVIDIA cuFFT</source>
        <translation>NVIDIA cuFFT</translation>
    </message>
    <message>
        <source>cufftExecC2C, from NVIDIA&apos;s own library. Its planning is not timed.</source>
        <translation>cufftExecC2C，来自 NVIDIA 官方库。创建计划的时间不计入。</translation>
    </message>
    <message>
        <source>The last kernel, with the spectrum uploaded and the heights downloaded. The live demo keeps both on the GPU.</source>
        <translation>最后一个核函数，加上频谱的上传和高度的下载。实时演示则把两者都留在 GPU 上。</translation>
    </message>
    <message>
        <source>The grid goes from 512 × 512 to 1024 × 1024. How much more arithmetic does the FFT need?</source>
        <translation>网格从 512 × 512 增大到 1024 × 1024。FFT 的运算量会变为原来的几倍？</translation>
    </message>
    <message>
        <source>There are 4 times as many points, and 20 passes in place of 18. Adding up every wave at every point would take 16 times as much.</source>
        <translation>点数是原来的 4 倍，趟数从 18 增至 20。若在每个点上逐一叠加所有的波，运算量将是 16 倍。</translation>
    </message>
    <message>
        <source>Twice as much</source>
        <translation>2 倍</translation>
    </message>
    <message>
        <source>A little over 4 times</source>
        <translation>4 倍多一点</translation>
    </message>
    <message>
        <source>16 times</source>
        <translation>16 倍</translation>
    </message>
    <message>
        <source>Grid: %1 × %1</source>
        <translation>网格：%1 × %1</translation>
    </message>
    <message>
        <source>Wind: %1 m/s</source>
        <translation>风速：%1 m/s</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>归约</translation>
    </message>
    <message>
        <source>Add up a whole array. How do thousands of threads make one number without waiting for each other?</source>
        <translation>对整个数组求和。成千上万个线程如何不互相等待就算出一个数？</translation>
    </message>
    <message>
        <source>Under Source, compare “Without divergence” with the step before: only the loop changes.</source>
        <translation>在“源码”中比较“消除分支发散”与前一个步骤：只有循环变了。</translation>
    </message>
    <message>
        <source>Sweep block sizes. With small blocks, the one atomic of each block becomes the limit again.</source>
        <translation>扫描线程块大小。线程块较小时，每块一次的原子操作又会成为瓶颈。</translation>
    </message>
    <message>
        <source>64 running totals, so that the loop is vectorised.</source>
        <translation>使用 64 个累加和，以便循环向量化。</translation>
    </message>
    <message>
        <source>Each core adds up a slice.</source>
        <translation>每个核心对一段数据求和。</translation>
    </message>
    <message>
        <source>Atomics</source>
        <translation>原子操作</translation>
    </message>
    <message>
        <source>Every thread adds to the one sum. It is right, but they all take turns.</source>
        <translation>每个线程都累加到同一个和上。结果正确，但所有线程只能轮流执行。</translation>
    </message>
    <message>
        <source>Shared-memory tree</source>
        <translation>共享内存树形归约</translation>
    </message>
    <message>
        <source>A block adds its values pair by pair in shared memory, and then does a single atomicAdd.</source>
        <translation>线程块在共享内存中将值两两相加，最后只做一次原子操作。</translation>
    </message>
    <message>
        <source>Without divergence</source>
        <translation>消除分支发散</translation>
    </message>
    <message>
        <source>The same tree, but the active threads are neighbours, so each warp is either fully busy or fully idle.</source>
        <translation>同样的树形归约，但让工作的线程彼此相邻，使整个线程束要么都工作，要么都空闲。</translation>
    </message>
    <message>
        <source>Warp shuffles</source>
        <translation>线程束洗牌 (shuffle)</translation>
    </message>
    <message>
        <source>Lanes read each other&apos;s registers, with no shared memory and one barrier.</source>
        <translation>各通道互相读取寄存器，无需共享内存，只用一个屏障。</translation>
    </message>
    <message>
        <source>16 values a thread</source>
        <translation>每线程 16 个值</translation>
    </message>
    <message>
        <source>Each thread first adds 16 values from wide loads, which keeps the memory busy.</source>
        <translation>每个线程先用宽加载读取 16 个值并求和，让内存保持忙碌。</translation>
    </message>
    <message>
        <source>cub::DeviceReduce, from NVIDIA&apos;s own library.</source>
        <translation>cub::DeviceReduce，来自 NVIDIA 官方库。</translation>
    </message>
    <message>
        <source>Compare one CPU thread with a GPU kernel in which every thread does one atomicAdd. Which is faster on a million values?</source>
        <translation>让每个线程各做一次 atomicAdd 的 GPU 核函数与单个 CPU 线程比赛。处理一百万个值时谁会赢？</translation>
    </message>
    <message>
        <source>Atomics on one address happen one after another, so the GPU works as a single slow thread. The tuned kernel is hundreds of times faster.</source>
        <translation>同一地址上的原子操作只能逐个执行，因此 GPU 相当于一个很慢的线程。调优后的核函数要快数百倍。</translation>
    </message>
    <message>
        <source>The GPU, by about 100 times</source>
        <translation>GPU，快约 100 倍</translation>
    </message>
    <message>
        <source>The GPU, by about 10 times</source>
        <translation>GPU，快约 10 倍</translation>
    </message>
    <message>
        <source>The CPU thread</source>
        <translation>CPU 线程</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>前缀和</translation>
    </message>
    <message>
        <source>Make every running total of an array. Each depends on the one before, so can it be done in parallel, and as fast as a copy?</source>
        <translation>求出数组每个位置的累加和。每个和都依赖前一个，那么能否并行计算，而且像拷贝一样快？</translation>
    </message>
    <message>
        <source>In the Roofline, see the last step move to the right, not closer to the roof.</source>
        <translation>在“屋顶线”中，观察最后一个步骤是向右移动，而不是更靠近屋顶。</translation>
    </message>
    <message>
        <source>Compare its best rate with that of Vector add.</source>
        <translation>将它的最高速率与“向量加法”的比较。</translation>
    </message>
    <message>
        <source>One pass, and one addition for each value.</source>
        <translation>只遍历一趟，每个值做一次加法。</translation>
    </message>
    <message>
        <source>Two passes: the totals of the slices, then their scans.</source>
        <translation>遍历两趟：先求各段的总和，再求各段的前缀和。</translation>
    </message>
    <message>
        <source>Doubling steps</source>
        <translation>步长倍增</translation>
    </message>
    <message>
        <source>Each element adds the value 1 place before it, then 2 places, then 4. That takes few rounds, but n log n additions.</source>
        <translation>依次加上前方距离为 1、2、4 的元素：轮数少，但需要 n log n 次加法。</translation>
    </message>
    <message>
        <source>Work-efficient tree</source>
        <translation>工作高效的树形算法</translation>
    </message>
    <message>
        <source>Sum the values up a tree, and then pass the totals back down. That takes only 2n additions.</source>
        <translation>沿树向上求和，再把各个和向下传递：共 2n 次加法。</translation>
    </message>
    <message>
        <source>In registers</source>
        <translation>在寄存器中计算</translation>
    </message>
    <message>
        <source>Each warp scans with shuffles. The arithmetic is now almost free, and the remaining cost is the second pass over the data.</source>
        <translation>线程束用洗牌 (shuffle) 求前缀和。运算开销已可忽略，只剩第二趟遍历的开销。</translation>
    </message>
    <message>
        <source>Single pass</source>
        <translation>单趟遍历</translation>
    </message>
    <message>
        <source>Each tile gets the total so far from the tiles before it, so the data is read and written only once.</source>
        <translation>每个分块回看之前的累加和，因此数据只需读写一次。</translation>
    </message>
    <message>
        <source>cub::DeviceScan, from NVIDIA&apos;s own library.</source>
        <translation>cub::DeviceScan，来自 NVIDIA 官方库。</translation>
    </message>
    <message>
        <source>Once the scan within a block is efficient, what gains the most?</source>
        <translation>线程块内的前缀和已经很高效之后，怎样做收益最大？</translation>
    </message>
    <message>
        <source>A scan does one addition for every 8 bytes that it moves, so memory limits its speed. Halving the memory traffic nearly doubles the speed.</source>
        <translation>前缀和每读写 8 字节才做一次加法，因此瓶颈在内存。访存量减半，速度就接近翻倍。</translation>
    </message>
    <message>
        <source>Even fewer additions</source>
        <translation>进一步减少加法</translation>
    </message>
    <message>
        <source>Reading and writing the data once, not twice</source>
        <translation>数据只读写一次，而不是两次</translation>
    </message>
    <message>
        <source>More threads in a block</source>
        <translation>增加每块线程数</translation>
    </message>
    <message>
        <source>Speed test</source>
        <translation>速度测试</translation>
    </message>
    <message>
        <source>Host to device, pinned</source>
        <translation>主机到设备（锁页）</translation>
    </message>
    <message>
        <source>Device to host, pinned</source>
        <translation>设备到主机（锁页）</translation>
    </message>
    <message>
        <source>Host to device, pageable</source>
        <translation>主机到设备（可分页）</translation>
    </message>
    <message>
        <source>Device to host, pageable</source>
        <translation>设备到主机（可分页）</translation>
    </message>
    <message>
        <source>Device copy, by a kernel</source>
        <translation>设备内拷贝（核函数）</translation>
    </message>
    <message>
        <source>Device copy, by cudaMemcpy</source>
        <translation>设备内拷贝（cudaMemcpy）</translation>
    </message>
    <message>
        <source>FP32 multiply-add</source>
        <translation>FP32 乘加</translation>
    </message>
    <message>
        <source>FP64 multiply-add</source>
        <translation>FP64 乘加</translation>
    </message>
    <message>
        <source>64-bit integer multiply-add</source>
        <translation>64 位整数乘加</translation>
    </message>
    <message>
        <source>32-bit integer multiply-add</source>
        <translation>32 位整数乘加</translation>
    </message>
    <message>
        <source>24-bit integer multiply-add</source>
        <translation>24 位整数乘加</translation>
    </message>
    <message>
        <source>Launch latency</source>
        <translation>启动延迟</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>计时</translation>
    </message>
    <message>
        <source>One kernel that runs for a known time, and six ways to time it. Which of them can you trust, and what does a launch itself cost?</source>
        <translation>一个运行时长已知的核函数，六种计时方法。哪些可信？启动本身的开销又有多大？</translation>
    </message>
    <message>
        <source>Set the duration to 5 µs, and see which stopwatches still agree.</source>
        <translation>将时长设为 5 µs，看看哪些计时方法的结果仍然一致。</translation>
    </message>
    <message>
        <source>Open “Launch overhead” to see what a graph saves.</source>
        <translation>打开“启动开销”，看看 CUDA 图能节省多少。</translation>
    </message>
    <message>
        <source>Host clock, no synchronise</source>
        <translation>主机时钟（不同步）</translation>
    </message>
    <message>
        <source>A launch only queues the kernel, so this times the queuing.</source>
        <translation>启动只是把核函数放入队列，因此测到的是入队的时间。</translation>
    </message>
    <message>
        <source>Cold first call</source>
        <translation>首次调用（冷启动）</translation>
    </message>
    <message>
        <source>The first CUDA call also creates a context and loads the code.</source>
        <translation>第一次 CUDA 调用还要创建上下文并加载代码。</translation>
    </message>
    <message>
        <source>Host clock, synchronised</source>
        <translation>主机时钟（同步）</translation>
    </message>
    <message>
        <source>The host waits for the kernel, so this includes the time to launch it and to wake the host.</source>
        <translation>会等待核函数结束，但也计入了启动和唤醒的时间。</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>The GPU stamps the time just before and after the kernel.</source>
        <translation>GPU 在核函数即将开始和刚结束时记录时间戳。</translation>
    </message>
    <message>
        <source>Mean of 20 launches</source>
        <translation>20 次启动的平均值</translation>
    </message>
    <message>
        <source>The host waits only once for 20 launches, but the gaps between the kernels are still counted.</source>
        <translation>主机对 20 次启动只等待一次，但核函数之间的间隙仍会计入。</translation>
    </message>
    <message>
        <source>Clock in the kernel</source>
        <translation>核函数内的时钟</translation>
    </message>
    <message>
        <source>The kernel reads the GPU&apos;s clock itself, so this leaves out the time to start and to end it.</source>
        <translation>核函数自己读取 GPU 的时钟，因此不包括启动和结束它的时间。</translation>
    </message>
    <message>
        <source>Singly</source>
        <translation>逐个启动</translation>
    </message>
    <message>
        <source>The host waits after each launch, so every launch costs a full round trip to the GPU.</source>
        <translation>主机每次启动后都等待，承担整个往返的开销。</translation>
    </message>
    <message>
        <source>Batched</source>
        <translation>批量启动</translation>
    </message>
    <message>
        <source>The host queues the next launch while the GPU runs this one.</source>
        <translation>GPU 运行当前核函数时，主机就把下一次启动放入队列。</translation>
    </message>
    <message>
        <source>As a graph</source>
        <translation>CUDA 图</translation>
    </message>
    <message>
        <source>200 launches are recorded once, and handed over in one call.</source>
        <translation>200 次启动只录制一遍，再通过一次调用提交。</translation>
    </message>
    <message>
        <source>You read the host&apos;s clock just before and just after launching a kernel that takes 1 ms. What is the difference?</source>
        <translation>在启动一个耗时 1 ms 的核函数之前和之后，各立即读取一次主机时钟。两者相差多少？</translation>
    </message>
    <message>
        <source>A launch only queues the kernel and returns. Without a synchronise, you time the queuing.</source>
        <translation>启动只是把核函数放入队列就返回。不做同步，测到的就只是入队的时间。</translation>
    </message>
    <message>
        <source>About 1 ms</source>
        <translation>约 1 ms</translation>
    </message>
    <message>
        <source>A few microseconds</source>
        <translation>几微秒</translation>
    </message>
    <message>
        <source>About 2 ms</source>
        <translation>约 2 ms</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>数据传输</translation>
    </message>
    <message>
        <source>Data must cross a narrow link to reach the GPU. How fast can it go, and how much depends on the kind of host memory?</source>
        <translation>数据要经过一条狭窄的链路才能到达 GPU。它能传多快？主机内存的类型又有多大影响？</translation>
    </message>
    <message>
        <source>In “Throughput”, find the size at which a pinned copy reaches half its best rate.</source>
        <translation>在“吞吐量”中，找出锁页拷贝达到最高速率一半时的规模。</translation>
    </message>
    <message>
        <source>Compare the link&apos;s limit with the card&apos;s memory in Vector add.</source>
        <translation>将链路的上限与“向量加法”中的显存带宽比较。</translation>
    </message>
    <message>
        <source>memcpy within host memory, on one core.</source>
        <translation>在单个核心上，用 memcpy 在主机内存中拷贝。</translation>
    </message>
    <message>
        <source>Pageable upload</source>
        <translation>可分页上传</translation>
    </message>
    <message>
        <source>From ordinary memory. The driver copies each piece into a pinned buffer first.</source>
        <translation>从普通内存上传。驱动会先把每一段拷贝到锁页缓冲区。</translation>
    </message>
    <message>
        <source>Pinned upload</source>
        <translation>锁页上传</translation>
    </message>
    <message>
        <source>From pinned memory, which the GPU&apos;s copy engine reads directly.</source>
        <translation>从锁页内存上传，由 GPU 的拷贝引擎直接读取。</translation>
    </message>
    <message>
        <source>Managed, on demand</source>
        <translation>托管内存（按需）</translation>
    </message>
    <message>
        <source>One pointer for both sides. Each page moves when a kernel first touches it.</source>
        <translation>两端共用一个指针。每个页面在核函数首次访问时迁移。</translation>
    </message>
    <message>
        <source>Managed, prefetched</source>
        <translation>托管内存（预取）</translation>
    </message>
    <message>
        <source>The same memory, moved in large pieces before the kernel needs it.</source>
        <translation>同样的内存，在核函数需要之前就大段迁移过去。</translation>
    </message>
    <message>
        <source>Both ways at once</source>
        <translation>双向同时传输</translation>
    </message>
    <message>
        <source>An upload and a download of this size each, in two streams.</source>
        <translation>在两个流中分别进行此规模的上传和下载。</translation>
    </message>
    <message>
        <source>Bare cudaMemcpy up</source>
        <translation>纯 cudaMemcpy 上传</translation>
    </message>
    <message>
        <source>A plain cudaMemcpy from pinned memory, timed directly, without Warpdesk&apos;s harness.</source>
        <translation>从锁页内存直接调用 cudaMemcpy 并计时，不经过 Warpdesk 的测试框架。</translation>
    </message>
    <message>
        <source>Pageable download</source>
        <translation>可分页下载</translation>
    </message>
    <message>
        <source>Into ordinary memory.</source>
        <translation>下载到普通内存。</translation>
    </message>
    <message>
        <source>Pinned download</source>
        <translation>锁页下载</translation>
    </message>
    <message>
        <source>Into pinned memory.</source>
        <translation>下载到锁页内存。</translation>
    </message>
    <message>
        <source>Bare cudaMemcpy down</source>
        <translation>纯 cudaMemcpy 下载</translation>
    </message>
    <message>
        <source>The same in the other direction.</source>
        <translation>做法相同，方向相反。</translation>
    </message>
    <message>
        <source>A pinned copy of 8 KiB has eight times the bytes of one of 1 KiB. How much longer does it take?</source>
        <translation>8 KiB 的锁页拷贝，字节数是 1 KiB 的八倍。耗时会是几倍？</translation>
    </message>
    <message>
        <source>Every copy has a fixed cost of several microseconds, which is the time to move hundreds of kilobytes. Gather small copies into one.</source>
        <translation>每次拷贝都有几微秒的固定开销，这段时间足以传输数百 KB。应把小的拷贝合并成一次。</translation>
    </message>
    <message>
        <source>About eight times</source>
        <translation>约八倍</translation>
    </message>
    <message>
        <source>About three times</source>
        <translation>约三倍</translation>
    </message>
    <message>
        <source>Hardly any longer</source>
        <translation>几乎不变</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>转置</translation>
    </message>
    <message>
        <source>Turn a matrix&apos;s rows into its columns. There is no arithmetic at all, so why do some kernels take many times longer than others?</source>
        <translation>把矩阵的行变成列。这里没有任何运算，为什么有些核函数却比其他的慢许多倍？</translation>
    </message>
    <message>
        <source>Under Source, press “Count memory accesses” and look at the margin of each step.</source>
        <translation>在“源码”中点击“统计内存访问”，查看各步骤代码旁的标注。</translation>
    </message>
    <message>
        <source>Run the sizes 4096, 4097 to see how much aligned rows matter.</source>
        <translation>运行规模 4096, 4097，看看行对齐有多重要。</translation>
    </message>
    <message>
        <source>In tiles of 32 × 32, on one core.</source>
        <translation>在单个核心上按 32 × 32 分块处理。</translation>
    </message>
    <message>
        <source>A warp reads along a row, which is coalesced, but writes down a column, which is not.</source>
        <translation>线程束沿行读取，是合并访问；但沿列写入，就不是了。</translation>
    </message>
    <message>
        <source>Shared-memory tile</source>
        <translation>共享内存分块</translation>
    </message>
    <message>
        <source>The tile is turned round in shared memory, so global memory is read and written along rows.</source>
        <translation>分块在共享内存中转置，因此全局内存的读写都沿行进行。</translation>
    </message>
    <message>
        <source>Padded tile</source>
        <translation>带填充的分块</translation>
    </message>
    <message>
        <source>One spare float in each row spreads a column over all 32 banks of shared memory.</source>
        <translation>每行多留一个 float，就能把一列分散到共享内存的全部 32 个存储体中。</translation>
    </message>
    <message>
        <source>Larger tiles and 16-byte accesses keep more data in flight at once.</source>
        <translation>更大的分块和 16 字节访问，让更多字节同时处于传输中。</translation>
    </message>
    <message>
        <source>cublasSgeam, from NVIDIA&apos;s own library.</source>
        <translation>cublasSgeam，来自 NVIDIA 官方库。</translation>
    </message>
    <message>
        <source>One step changes tile[32][32] to tile[32][33], and never uses the extra column. What happens?</source>
        <translation>某个步骤把 tile[32][32] 改为 tile[32][33]，却从不使用多出的那一列。结果会怎样？</translation>
    </message>
    <message>
        <source>With 32 columns, a whole column of the tile is in one bank, so a warp needs 32 turns to read it. With 33 columns it needs only one.</source>
        <translation>有 32 列时，分块的一列全在同一个存储体中，线程束要分 32 次读取。有 33 列时，一次即可。</translation>
    </message>
    <message>
        <source>It gets a little slower</source>
        <translation>稍微变慢</translation>
    </message>
    <message>
        <source>It gets much faster</source>
        <translation>快得多</translation>
    </message>
    <message>
        <source>Vector add</source>
        <translation>向量加法</translation>
    </message>
    <message>
        <source>Add two arrays, element by element. Is the GPU faster, and is it still faster once the data has to get there and back?</source>
        <translation>将两个数组逐元素相加。GPU 更快吗？算上数据的往返传输，它还更快吗？</translation>
    </message>
    <message>
        <source>Open “Where time goes”, and find the kernel among the copies.</source>
        <translation>打开“耗时分解”，在各次拷贝之间找到核函数。</translation>
    </message>
    <message>
        <source>Find the size from which the kernel alone beats the CPU.</source>
        <translation>找出从多大规模起，单看核函数就能胜过 CPU。</translation>
    </message>
    <message>
        <source>Sweep block sizes, and see how much slower it is with only 32 threads in a block.</source>
        <translation>扫描线程块大小，看看每块只有 32 个线程时会慢多少。</translation>
    </message>
    <message>
        <source>An optimised, vectorised loop on one core.</source>
        <translation>在单个核心上运行经过优化和向量化的循环。</translation>
    </message>
    <message>
        <source>The same loop, shared among all the cores that this process may use.</source>
        <translation>同样的循环，由此进程可用的所有核心分担。</translation>
    </message>
    <message>
        <source>GPU kernel</source>
        <translation>GPU 核函数</translation>
    </message>
    <message>
        <source>The textbook kernel: one thread for each element. The data is on the GPU already.</source>
        <translation>教科书式核函数：每个元素一个线程。数据已在 GPU 上。</translation>
    </message>
    <message>
        <source>GPU kernel with copies</source>
        <translation>GPU 核函数（含拷贝）</translation>
    </message>
    <message>
        <source>The textbook kernel with its upload and download, from ordinary (pageable) memory.</source>
        <translation>教科书式核函数，加上使用普通（可分页）内存的上传和下载。</translation>
    </message>
    <message>
        <source>Grid-stride kernel</source>
        <translation>网格跨步核函数</translation>
    </message>
    <message>
        <source>A grid that fits the GPU, with each thread looping over the data.</source>
        <translation>网格大小与 GPU 相匹配，每个线程循环处理数据。</translation>
    </message>
    <message>
        <source>Tuned kernel</source>
        <translation>调优后的核函数</translation>
    </message>
    <message>
        <source>Four floats for each thread, moved by 16-byte instructions.</source>
        <translation>每个线程处理四个 float，用 16 字节的指令搬运。</translation>
    </message>
    <message>
        <source>cub::DeviceTransform, from NVIDIA&apos;s own library.</source>
        <translation>cub::DeviceTransform，来自 NVIDIA 官方库。</translation>
    </message>
    <message>
        <source>Pinned pipeline</source>
        <translation>锁页流水线</translation>
    </message>
    <message>
        <source>With copies, from pinned memory, in chunks so that uploads and downloads overlap.</source>
        <translation>含拷贝，使用锁页内存并分段传输，使上传与下载重叠。</translation>
    </message>
    <message>
        <source>Pinned uploads alone</source>
        <translation>仅锁页上传</translation>
    </message>
    <message>
        <source>Only the two uploads, from pinned memory: the least time that any pipeline could take.</source>
        <translation>只有从锁页内存进行的两次上传：这是任何流水线耗时的下限。</translation>
    </message>
    <message>
        <source>The data starts and ends in ordinary host memory. At the largest size, which is fastest?</source>
        <translation>输入和结果都在普通主机内存中。在最大规模下，哪个最快？</translation>
    </message>
    <message>
        <source>Each element needs 12 bytes copied for just one addition, so the copies alone take longer than the CPU needs for the whole job.</source>
        <translation>每个元素要拷贝 12 字节，却只做一次加法，因此光是拷贝就比 CPU 完成全部工作还久。</translation>
    </message>
    <message>
        <source>The CPU, on all its threads</source>
        <translation>CPU（全部线程）</translation>
    </message>
    <message>
        <source>The GPU, with its copies</source>
        <translation>GPU（含拷贝）</translation>
    </message>
    <message>
        <source>They are about level</source>
        <translation>两者差不多</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>基准测试</translation>
    </message>
    <message>
        <source>Checks your kernel against your CPU function, then times both for Warpdesk&apos;s plots.</source>
        <translation>用你的 CPU 函数核对你的核函数，再对两者计时，供 Warpdesk 绘制图表。</translation>
    </message>
    <message>
        <source>Driver API</source>
        <translation>驱动 API</translation>
    </message>
    <message>
        <source>Loads a separately compiled kernel into a program that nvcc never sees, for host compilers that nvcc rejects. It needs a GPU.</source>
        <translation>把单独编译的核函数加载到完全不经过 nvcc 的程序中，适用于 nvcc 不接受的主机编译器。需要 GPU。</translation>
    </message>
    <message>
        <source>Hello</source>
        <translation>Hello</translation>
    </message>
    <message>
        <source>Finds a usable GPU, selects it, and prints from a kernel.</source>
        <translation>查找并选择可用的 GPU，然后在核函数中打印输出。</translation>
    </message>
    <message>
        <source>Adds two arrays on the GPU, checks every CUDA call, and compares the result with the CPU&apos;s.</source>
        <translation>在 GPU 上将两个数组相加，检查每个 CUDA 调用，并与 CPU 的结果比较。</translation>
    </message>
    <message>
        <source>Count marks in a private copy</source>
        <translation>在私有副本中统计分数</translation>
    </message>
    <message>
        <source>Count how often each exam mark from 0 to 99 occurs. Each block has its own copy of the bins in shared memory, set to zero. Count into that copy, and then add it to the result. A block may have fewer threads than there are bins.</source>
        <translation>统计 0 到 99 的每个分数出现的次数。每个线程块在共享内存中都有一份已清零的计数桶副本：先在其中计数，再把它加到结果中。线程块的线程数可能少于桶数。</translation>
    </message>
    <message>
        <source>A thread for each pixel</source>
        <translation>每个像素一个线程</translation>
    </message>
    <message>
        <source>The loop for one pixel is written. Find this thread&apos;s column and row in a two-dimensional grid, and store its count. The picture is wider than it is high, and neither side need be a multiple of the block.</source>
        <translation>单个像素的循环已经写好。请求出当前线程在二维网格中的列和行，并保存其迭代次数。图像的宽大于高，且宽和高都不一定是线程块边长的整数倍。</translation>
    </message>
    <message>
        <source>Multiply through shared memory</source>
        <translation>借助共享内存做乘法</translation>
    </message>
    <message>
        <source>Write the body of the loop: load one tile of each matrix into shared memory, and add their product to the sum. Outside the matrices, load zeros. It takes two barriers.</source>
        <translation>编写循环体：把两个矩阵各加载一个分块到共享内存，并把它们的乘积加到累加和中。超出矩阵范围的位置填零。需要两个屏障。</translation>
    </message>
    <message>
        <source>Butterflies in shared memory</source>
        <translation>共享内存中的蝶形运算</translation>
    </message>
    <message>
        <source>The Walsh–Hadamard transform is like an FFT, but needs no complex numbers. Each block has one line of data in shared memory. Write the passes: in each one, every thread replaces a pair a, b with a + b, a − b.</source>
        <translation>沃尔什–阿达马变换与 FFT 类似，但不需要复数。每个线程块在共享内存中有一行数据。请编写各趟计算：每一趟中，每个线程把一对 a、b 替换为 a + b、a − b。</translation>
    </message>
    <message>
        <source>The largest value of each block</source>
        <translation>每个线程块的最大值</translation>
    </message>
    <message>
        <source>Each block has loaded its 256 values into shared memory. Write a tree reduction that leaves the largest of them in partial[0]. Remember the barriers between its steps.</source>
        <translation>每个线程块已把它的 256 个值加载到共享内存。请编写树形归约，把最大值留在 partial[0] 中。别忘了各步之间的屏障。</translation>
    </message>
    <message>
        <source>Running totals within a warp</source>
        <translation>线程束内的前缀和</translation>
    </message>
    <message>
        <source>Make the running totals of each group of 32 values, with __shfl_up_sync and no shared memory. Every lane must take part in each shuffle, even one that has no value.</source>
        <translation>用 __shfl_up_sync 求每组 32 个值的前缀和，不使用共享内存。每个通道都必须参与每次洗牌 (shuffle)，即使它没有对应的值。</translation>
    </message>
    <message>
        <source>One launch in place of many</source>
        <translation>用一次启动代替多次</translation>
    </message>
    <message>
        <source>A launch costs microseconds, so do not launch again and again to cover an array. This kernel is launched once, with only two blocks: make it square every element, however many there are.</source>
        <translation>每次启动要花几微秒，所以不要靠反复启动来覆盖整个数组。此核函数只启动一次，且只有两个线程块：请让它对每个元素求平方，无论有多少个元素。</translation>
    </message>
    <message>
        <source>Download less</source>
        <translation>减少下载量</translation>
    </message>
    <message>
        <source>The GPU holds points as x, y, z, x, y, z…, and the host needs only their heights. Gather the z values into an array of their own, so that one copy of a third of the size brings them back.</source>
        <translation>GPU 上的点按 x, y, z, x, y, z… 存放，而主机只需要它们的高度。请把 z 值收集到单独的数组中，这样一次拷贝就能取回，数据量只有三分之一。</translation>
    </message>
    <message>
        <source>Transpose a matrix that is not square</source>
        <translation>转置非方阵</translation>
    </message>
    <message>
        <source>The tile is in shared memory already. Write it out transposed, so that neighbouring threads write neighbouring floats. The matrix has more columns than rows, and neither need be a multiple of the tile.</source>
        <translation>分块已在共享内存中。请把它转置后写出，使相邻的线程写入相邻的 float。矩阵的列数多于行数，且两者都不一定是分块边长的整数倍。</translation>
    </message>
    <message>
        <source>Scale and add</source>
        <translation>缩放并相加</translation>
    </message>
    <message>
        <source>Write the kernel that sets out[i] to scale × x[i] + y[i]. There is one thread for each element, and the last block may have more threads than there are elements left.</source>
        <translation>编写核函数，将 out[i] 设为 scale × x[i] + y[i]。每个元素一个线程，最后一个线程块的线程数可能多于剩余的元素数。</translation>
    </message>
    <message>
        <source>No C++ compiler was found.</source>
        <translation>未找到 C++ 编译器。</translation>
    </message>
    <message>
        <source>The CPU emulator needs no CUDA toolkit, but it builds with g++ or clang++.</source>
        <translation>CPU 模拟器不需要 CUDA 工具包，但要用 g++ 或 clang++ 构建。</translation>
    </message>
    <message>
        <source>Install one: on Debian or Ubuntu, “sudo apt install g++”.</source>
        <translation>请安装一个：在 Debian 或 Ubuntu 上运行“sudo apt install g++”。</translation>
    </message>
    <message>
        <source>{1}: the CPU emulator does not support {2}.</source>
        <translation>{1}：CPU 模拟器不支持以下功能：{2}。</translation>
    </message>
    <message>
        <source>It refuses what it cannot run faithfully, rather than give a wrong answer.</source>
        <translation>对于无法如实模拟的内容，它宁可拒绝运行，也不给出错误的结果。</translation>
    </message>
    <message>
        <source>Build this with a CUDA toolkit for a GPU, or put that part behind “#ifndef __WARPDESK_EMULATOR__”.</source>
        <translation>用 CUDA 工具包为 GPU 构建，或把这部分放在“#ifndef __WARPDESK_EMULATOR__”之内。</translation>
    </message>
    <message>
        <source>{1}: this array&apos;s size is not a constant.</source>
        <translation>{1}：此数组的大小不是常量。</translation>
    </message>
    <message>
        <source>The size of a __shared__ or static array must be known when it is compiled.</source>
        <translation>__shared__ 或静态数组的大小必须在编译时确定。</translation>
    </message>
    <message>
        <source>Use a constexpr size, or declare “extern __shared__ float tile[];” and give its bytes as the launch&apos;s third argument.</source>
        <translation>使用 constexpr 大小，或声明“extern __shared__ float tile[];”并在启动的第三个参数中给出字节数。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} is out of bounds: it accesses {4} bytes at offset {5} of the {6} bytes allocated at {7}.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 越界：在偏移 {5} 处访问了 {4} 字节，而 {7} 处分配的内存只有 {6} 字节。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} is out of bounds: it accesses {4} bytes at offset {5} of “{7}”, which has {6} bytes.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 越界：在“{7}”的偏移 {5} 处访问了 {4} 字节，而它只有 {6} 字节。</translation>
    </message>
    <message>
        <source>Compare the array&apos;s size with the smallest and the largest index that a thread can reach.</source>
        <translation>对照数组的大小，检查线程可能用到的最小和最大索引。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} is out of bounds: it accesses {4} bytes at offset {5} of dynamic shared memory, which has {6} bytes.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 越界：在动态共享内存的偏移 {5} 处访问了 {4} 字节，而它只有 {6} 字节。</translation>
    </message>
    <message>
        <source>An extern __shared__ array has only the bytes that the launch asks for.</source>
        <translation>extern __shared__ 数组只有启动时申请的那么多字节。</translation>
    </message>
    <message>
        <source>Give its size in bytes as the launch&apos;s third argument: &lt;&lt;&lt;blocks, threads, threads * sizeof(float)&gt;&gt;&gt;.</source>
        <translation>在启动的第三个参数中给出它的字节数：&lt;&lt;&lt;blocks, threads, threads * sizeof(float)&gt;&gt;&gt;。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} is out of bounds: it uses index {4} on an array of type {5}.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 越界：对 {5} 类型的数组使用了索引 {4}。</translation>
    </message>
    <message>
        <source>{1}: the host is out of bounds: it accesses {2} bytes at offset {3} of the {4} bytes allocated at {5}.</source>
        <translation>{1}：主机越界：在偏移 {3} 处访问了 {2} 字节，而 {5} 处分配的内存只有 {4} 字节。</translation>
    </message>
    <message>
        <source>That damages whatever lies next in memory, or crashes.</source>
        <translation>这会破坏内存中紧随其后的数据，或导致崩溃。</translation>
    </message>
    <message>
        <source>Check the loop&apos;s limit, and that the allocation&apos;s size is in bytes: n * sizeof(float).</source>
        <translation>检查循环的边界，以及分配的大小是否以字节为单位：n * sizeof(float)。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} accesses a value of type {4} at an address that is not a multiple of {5}.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 访问了 {4} 类型的值，但其地址不是 {5} 的整数倍。</translation>
    </message>
    <message>
        <source>A GPU stops such a kernel with “misaligned address”.</source>
        <translation>GPU 会终止这样的核函数，并报“misaligned address”。</translation>
    </message>
    <message>
        <source>Cast a pointer to a wider type only at offsets that are multiples of that type&apos;s size.</source>
        <translation>只有当偏移是更宽类型大小的整数倍时，才能把指针转换为该类型。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} follows a null or invalid pointer ({4}).</source>
        <translation>{1}：线程块 {2} 的线程 {3} 解引用了空指针或无效指针（{4}）。</translation>
    </message>
    <message>
        <source>A GPU stops such a kernel with “an illegal memory access was encountered”.</source>
        <translation>GPU 会终止这样的核函数，并报“an illegal memory access was encountered”。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} uses memory that was freed at {4}.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 使用了已在 {4} 处释放的内存。</translation>
    </message>
    <message>
        <source>On a GPU that memory may be gone, or belong to something else by now.</source>
        <translation>在 GPU 上，这块内存此时可能已不存在，或已另作他用。</translation>
    </message>
    <message>
        <source>Free it only after the last kernel that uses it.</source>
        <translation>等最后一个使用它的核函数结束后再释放。</translation>
    </message>
    <message>
        <source>{1}: the host uses memory that was freed at {2}.</source>
        <translation>{1}：主机使用了已在 {2} 处释放的内存。</translation>
    </message>
    <message>
        <source>That memory may be gone, or belong to something else by now.</source>
        <translation>这块内存此时可能已不存在，或已另作他用。</translation>
    </message>
    <message>
        <source>Free it only after its last use.</source>
        <translation>等最后一次使用之后再释放。</translation>
    </message>
    <message>
        <source>{1}: this memory was already freed at {2}.</source>
        <translation>{1}：这块内存已在 {2} 处释放过。</translation>
    </message>
    <message>
        <source>The call fails with cudaErrorInvalidValue; or worse, frees a newer allocation at the same address.</source>
        <translation>该调用会失败并返回 cudaErrorInvalidValue；更糟的是，它可能释放同一地址上新分配的内存。</translation>
    </message>
    <message>
        <source>Free it once, and set the pointer to nullptr.</source>
        <translation>只释放一次，并将指针设为 nullptr。</translation>
    </message>
    <message>
        <source>{1}: the host passes memory from CUDA to free or delete.</source>
        <translation>{1}：主机把 CUDA 分配的内存传给了 free 或 delete。</translation>
    </message>
    <message>
        <source>Use cudaFree, or cudaFreeHost for memory from cudaMallocHost.</source>
        <translation>请使用 cudaFree；cudaMallocHost 分配的内存则用 cudaFreeHost。</translation>
    </message>
    <message>
        <source>{1}: the host uses device memory (see {2}).</source>
        <translation>{1}：主机访问了显存（见 {2}）。</translation>
    </message>
    <message>
        <source>The CPU cannot reach the GPU&apos;s memory: a real program crashes here, or sees a stale copy.</source>
        <translation>CPU 无法访问显存：真实的程序会在这里崩溃，或读到过时的副本。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} uses a pointer to host memory.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 使用了指向主机内存的指针。</translation>
    </message>
    <message>
        <source>Most GPUs cannot reach memory from malloc, new or a host variable, and stop with “an illegal memory access was encountered”.</source>
        <translation>大多数 GPU 无法访问 malloc、new 分配的内存或主机变量，会报“an illegal memory access was encountered”并停止。</translation>
    </message>
    <message>
        <source>Pass a pointer from cudaMalloc, and copy the data there first. Pointers inside a struct need that too; for a __device__ array, use cudaGetSymbolAddress.</source>
        <translation>传入 cudaMalloc 得到的指针，并先把数据拷贝过去。结构体中的指针也是如此；对于 __device__ 数组，请使用 cudaGetSymbolAddress。</translation>
    </message>
    <message>
        <source>{1}: this copy says {2}, but its pointers make it {3}.</source>
        <translation>{1}：此次拷贝指定的是 {2}，但从指针来看应是 {3}。</translation>
    </message>
    <message>
        <source>The destination comes first, then the source, and the kind must agree with both.</source>
        <translation>目标在前，源在后，拷贝方向必须与两者相符。</translation>
    </message>
    <message>
        <source>Swap the pointers or correct the kind: cudaMemcpy(device, host, bytes, cudaMemcpyHostToDevice).</source>
        <translation>交换两个指针或改正方向：cudaMemcpy(device, host, bytes, cudaMemcpyHostToDevice)。</translation>
    </message>
    <message>
        <source>{1}: this call covers {2} bytes from offset {3} of the {4} bytes that there are (see {5}).</source>
        <translation>{1}：此调用涉及从偏移 {3} 起的 {2} 字节，而总共只有 {4} 字节（见 {5}）。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} races with thread {6} at {4} over shared memory ({7}).</source>
        <translation>{1}：线程块 {2} 的线程 {3} 与 {4} 处的线程 {6} 在共享内存（{7}）上发生数据竞争。</translation>
    </message>
    <message>
        <source>At least one of them writes, and nothing says which goes first, so the result can change from run to run.</source>
        <translation>其中至少有一方在写入，而先后顺序没有保证，因此每次运行的结果可能不同。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} races with thread {6} of block {5} at {4} over global memory (see {7}).</source>
        <translation>{1}：线程块 {2} 的线程 {3} 与 {4} 处线程块 {5} 的线程 {6} 在全局内存上发生数据竞争（见 {7}）。</translation>
    </message>
    <message>
        <source>Use an atomic such as atomicAdd, or write to a second array. __syncthreads() orders only the threads of one block.</source>
        <translation>使用 atomicAdd 等原子操作，或写入另一个数组。__syncthreads() 只能保证同一线程块内线程的先后顺序。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} waits here, while thread {5} has gone on to {4}.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 在此等待，而线程 {5} 已执行到 {4}。</translation>
    </message>
    <message>
        <source>Move the barrier out of the branch or loop, so that every thread reaches the same one. For a warp call, name in its mask only the lanes that make it.</source>
        <translation>把屏障移到分支或循环之外，使所有线程到达同一个屏障。对于线程束调用，掩码中只应包含执行该调用的通道。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} waits here, but thread {5} goes round this barrier and ends at {4}.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 在此等待，但线程 {5} 绕过了此屏障，并在 {4} 处结束。</translation>
    </message>
    <message>
        <source>CUDA allows a barrier in a branch or loop only if the whole block takes the same path. This works only while those threads have nothing left to do.</source>
        <translation>只有整个线程块走同一路径时，CUDA 才允许在分支或循环中使用屏障。目前能正常运行，只是因为那些线程已无事可做。</translation>
    </message>
    <message>
        <source>Move the barrier out of the branch, so that every thread reaches it.</source>
        <translation>把屏障移到分支之外，使每个线程都能到达。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} makes a warp call whose mask ({4}) leaves it out.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 执行了线程束调用，但掩码（{4}）不包含它自己。</translation>
    </message>
    <message>
        <source>What a GPU does then is undefined.</source>
        <translation>此时 GPU 的行为是未定义的。</translation>
    </message>
    <message>
        <source>Make the call only in the lanes that the mask names.</source>
        <translation>只在掩码包含的通道中执行该调用。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} reads memory that nothing wrote: offset {4} of the allocation at {5}.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 读取了从未写入的内存：位于 {5} 处所分配内存的偏移 {4}。</translation>
    </message>
    <message>
        <source>cudaMalloc does not clear memory. It often holds zeros by luck, and garbage later.</source>
        <translation>cudaMalloc 不会将内存清零。其中常常碰巧是零，之后却可能是垃圾值。</translation>
    </message>
    <message>
        <source>Fill it first, with cudaMemcpy or cudaMemset, and check that the count is in bytes.</source>
        <translation>先用 cudaMemcpy 或 cudaMemset 填充，并检查数量是否以字节为单位。</translation>
    </message>
    <message>
        <source>{1}: the host reads a value that {2} copied from memory that nothing wrote: offset {3} of the allocation at {4}.</source>
        <translation>{1}：主机读取的值是 {2} 处的拷贝取回的，其来源从未被写入：位于 {4} 处所分配内存的偏移 {3}。</translation>
    </message>
    <message>
        <source>cudaMalloc does not clear memory, and no kernel or copy has filled this part.</source>
        <translation>cudaMalloc 不会将内存清零，也没有任何核函数或拷贝填充过这一部分。</translation>
    </message>
    <message>
        <source>Write it first, with zeros where there is no data, then call __syncthreads().</source>
        <translation>先写入（没有数据的位置填零），再调用 __syncthreads()。</translation>
    </message>
    <message>
        <source>{1}: the host reads a result from {2} without waiting for it.</source>
        <translation>{1}：主机没有等待就读取了 {2} 处操作的结果。</translation>
    </message>
    <message>
        <source>Launches and asynchronous copies return at once. On a GPU the data is not there yet.</source>
        <translation>启动和异步拷贝会立即返回。在 GPU 上，此时数据还没有就绪。</translation>
    </message>
    <message>
        <source>Call cudaDeviceSynchronize() or cudaStreamSynchronize() first.</source>
        <translation>先调用 cudaDeviceSynchronize() 或 cudaStreamSynchronize()。</translation>
    </message>
    <message>
        <source>{1}: the host overwrites memory that the work queued at {2} still uses.</source>
        <translation>{1}：主机覆写了一块内存，而在 {2} 处入队的任务仍在使用它。</translation>
    </message>
    <message>
        <source>Launches and asynchronous copies return at once. On a GPU that work may not have begun.</source>
        <translation>启动和异步拷贝会立即返回。在 GPU 上，该任务可能还没有开始。</translation>
    </message>
    <message>
        <source>{1}: the host asks for an event&apos;s time without waiting for it.</source>
        <translation>{1}：主机没有等待事件完成就查询了它的时间。</translation>
    </message>
    <message>
        <source>On a GPU the work may not have ended, and then the call fails with cudaErrorNotReady.</source>
        <translation>在 GPU 上，任务可能还没有结束，此时调用会失败并返回 cudaErrorNotReady。</translation>
    </message>
    <message>
        <source>Call cudaEventSynchronize(stop) first.</source>
        <translation>先调用 cudaEventSynchronize(stop)。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} converts a floating-point value that does not fit the type {4}.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 转换的浮点值超出了 {4} 类型的范围。</translation>
    </message>
    <message>
        <source>C++ leaves the result undefined, and the emulator&apos;s differs from a GPU&apos;s.</source>
        <translation>其结果在 C++ 中是未定义的，模拟器的结果也与 GPU 的不同。</translation>
    </message>
    <message>
        <source>Clamp the value first, with fminf and fmaxf.</source>
        <translation>先用 fminf 和 fmaxf 把值限制在范围内。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} relies on volatile to stay in step with thread {5} at {4}.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 依赖 volatile 与 {4} 处的线程 {5} 保持同步。</translation>
    </message>
    <message>
        <source>That is unsafe since Volta (2017): the lanes of a warp no longer have to run in step. The emulator keeps them in step, but a GPU may not.</source>
        <translation>从 Volta（2017 年）起，这样做不再安全：线程束的各通道不必再锁步执行。模拟器会让它们保持锁步，但 GPU 未必如此。</translation>
    </message>
    <message>
        <source>Put __syncwarp() between each read and write, or use __shfl_down_sync.</source>
        <translation>在每次读和写之间加上 __syncwarp()，或使用 __shfl_down_sync。</translation>
    </message>
    <message>
        <source>{1}: this kernel never ran, and the program did not notice: {2}, for a grid of {3}, blocks of {4} and {5} bytes of dynamic shared memory.</source>
        <translation>{1}：此核函数根本没有运行，而程序并未察觉：{2}（网格为 {3}，线程块为 {4}，动态共享内存为 {5} 字节）。</translation>
    </message>
    <message>
        <source>A launch returns no status. A block takes 1 to 1024 threads and, unless you ask for more, 48 KiB of shared memory.</source>
        <translation>启动不会返回状态。一个线程块可含 1 到 1024 个线程；除非另行申请，共享内存最多为 48 KiB。</translation>
    </message>
    <message>
        <source>The program ended without waiting for a kernel that prints.</source>
        <translation>程序没有等待会打印输出的核函数就结束了。</translation>
    </message>
    <message>
        <source>A GPU hands over a kernel&apos;s output only when the host waits for it, so this text would be lost.</source>
        <translation>只有主机等待核函数时，GPU 才会交出它的输出，因此这些文本会丢失。</translation>
    </message>
    <message>
        <source>Call cudaDeviceSynchronize() before main returns.</source>
        <translation>在 main 返回之前调用 cudaDeviceSynchronize()。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} made an illegal memory access.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 进行了非法内存访问。</translation>
    </message>
    <message>
        <source>As on a GPU, every later CUDA call fails with cudaErrorIllegalAddress.</source>
        <translation>与在 GPU 上一样，之后的每个 CUDA 调用都会失败并返回 cudaErrorIllegalAddress。</translation>
    </message>
    <message>
        <source>{1}: the host follows a null or invalid pointer ({2}).</source>
        <translation>{1}：主机解引用了空指针或无效指针（{2}）。</translation>
    </message>
    <message>
        <source>A real program crashes here.</source>
        <translation>真实的程序会在这里崩溃。</translation>
    </message>
    <message>
        <source>Check that the pointer was given memory, and that cudaMalloc gets the pointer&apos;s address: cudaMalloc(&amp;pointer, bytes).</source>
        <translation>检查是否为该指针分配了内存，以及传给 cudaMalloc 的是否是指针的地址：cudaMalloc(&amp;pointer, bytes)。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} ran out of stack.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 耗尽了栈空间。</translation>
    </message>
    <message>
        <source>A thread has at most 512 KiB for its local arrays and calls.</source>
        <translation>每个线程最多有 512 KiB 用于局部数组和函数调用。</translation>
    </message>
    <message>
        <source>End the recursion sooner, or move large arrays to memory from cudaMalloc.</source>
        <translation>尽早结束递归，或把大数组移到 cudaMalloc 分配的内存中。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} divides an integer by zero.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 执行了整数除以零的运算。</translation>
    </message>
    <message>
        <source>A GPU carries on with a meaningless value.</source>
        <translation>GPU 会带着一个无意义的值继续运行。</translation>
    </message>
    <message>
        <source>Check the divisor first.</source>
        <translation>先检查除数。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} has waited {4} s for a value that nothing running can change.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 已等待某个值 {4} s，但正在运行的代码都无法改变它。</translation>
    </message>
    <message>
        <source>The emulator runs a few blocks at a time, in order, and the host waits meanwhile. So a kernel cannot wait for a later block, another kernel or the host.</source>
        <translation>模拟器按顺序每次运行少数几个线程块，其间主机一直在等待。因此核函数不能等待后面的线程块、其他核函数或主机。</translation>
    </message>
    <message>
        <source>{1}: a kernel is called like a plain function.</source>
        <translation>{1}：核函数被当作普通函数调用了。</translation>
    </message>
    <message>
        <source>A __global__ function needs a grid to run on.</source>
        <translation>__global__ 函数需要在网格上运行。</translation>
    </message>
    <message>
        <source>Launch it: kernel&lt;&lt;&lt;blocks, threads&gt;&gt;&gt;(arguments).</source>
        <translation>请这样启动它：kernel&lt;&lt;&lt;blocks, threads&gt;&gt;&gt;(arguments)。</translation>
    </message>
    <message>
        <source>{1}: what is launched here is not a kernel.</source>
        <translation>{1}：这里启动的不是核函数。</translation>
    </message>
    <message>
        <source>Only a __global__ function can be launched with &lt;&lt;&lt;…&gt;&gt;&gt;.</source>
        <translation>只有 __global__ 函数才能用 &lt;&lt;&lt;…&gt;&gt;&gt; 启动。</translation>
    </message>
    <message>
        <source>Put __global__ before its definition, in a .cu file.</source>
        <translation>在它的定义前加上 __global__，并放在 .cu 文件中。</translation>
    </message>
    <message>
        <source>It keeps up to 10 bytes for each byte that kernels use, and four times that where they use single bytes.</source>
        <translation>核函数每使用一个字节，它最多要记录 10 字节；按单个字节访问的地方则是这个数的四倍。</translation>
    </message>
    <message>
        <source>Debug with a smaller size, or build it as EmuRelease.</source>
        <translation>用更小的规模调试，或用 EmuRelease 构建。</translation>
    </message>
    <message>
        <source>The CPU emulator cannot get memory for its threads&apos; stacks.</source>
        <translation>CPU 模拟器无法为线程栈分配内存。</translation>
    </message>
    <message>
        <source>It reserves 0.75 MiB of addresses for each thread of a block, on each core, and the system refuses.</source>
        <translation>它要在每个核心上为线程块的每个线程预留 0.75 MiB 地址空间，但被系统拒绝了。</translation>
    </message>
    <message>
        <source>Raise the limit that “ulimit -v” shows, or use fewer cores with taskset.</source>
        <translation>调高“ulimit -v”显示的限制，或用 taskset 减少使用的核心数。</translation>
    </message>
    <message>
        <source>Some remembered settings were damaged, and are back at their defaults.</source>
        <translation>部分已保存的设置已损坏，已恢复为默认值。</translation>
    </message>
    <message>
        <source>Your projects and Results are not affected.</source>
        <translation>你的项目和运行记录不受影响。</translation>
    </message>
    <message>
        <source>The damaged file is kept as {1}.</source>
        <translation>损坏的文件已另存为 {1}。</translation>
    </message>
    <message>
        <source>Your choices will not be remembered.</source>
        <translation>你的选择将无法保存。</translation>
    </message>
    <message>
        <source>{1} cannot be written.</source>
        <translation>无法写入 {1}。</translation>
    </message>
    <message>
        <source>Check who owns that file and its folder, and that the disk is not full.</source>
        <translation>请检查该文件及其文件夹的所有者，并确认磁盘未满。</translation>
    </message>
    <message>
        <source>A function that runs on the GPU, once in each of many threads.</source>
        <translation>在 GPU 上运行的函数，由许多线程各执行一次。</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>kernel, kernels</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>One execution of the kernel&apos;s code, with its own index. A GPU runs tens of thousands of threads at once, and a CPU only one or two on each core.</source>
        <translation>核函数代码的一次执行，带有自己的索引。GPU 可同时运行数万个线程，CPU 每个核心只有一两个。</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>thread, threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>A group of up to 1,024 threads that run on one multiprocessor, and can share memory and wait for each other.</source>
        <translation>最多 1,024 个线程组成的一组，在同一个多处理器上运行，可以共享内存并互相等待。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>block, blocks</source>
        <translation>线程块, 每块</translation>
    </message>
    <message>
        <source>All the blocks of one launch of a kernel. They run in any order.</source>
        <translation>核函数一次启动的全部线程块。它们的执行顺序不确定。</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>grid, grids</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>A group of 32 neighbouring threads in a block, which execute each instruction together. Each thread of a warp is called a lane.</source>
        <translation>线程块中相邻的 32 个线程（称为通道），它们一起执行每条指令。</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>线程束 (warp)</translation>
    </message>
    <message>
        <source>warp, warps, lane, lanes</source>
        <translation>线程束</translation>
    </message>
    <message>
        <source>One of the units that a GPU is made of. Each runs several blocks at a time.</source>
        <translation>组成 GPU 的基本单元，每个可同时运行多个线程块。</translation>
    </message>
    <message>
        <source>Multiprocessor (SM)</source>
        <translation>多处理器 (SM)</translation>
    </message>
    <message>
        <source>multiprocessor, multiprocessors, SMs</source>
        <translation>多处理器</translation>
    </message>
    <message>
        <source>The CPU and its memory. The GPU is the device, and has memory of its own.</source>
        <translation>CPU 及其内存。GPU 称为设备，有自己的显存。</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>host memory, host code, the host</source>
        <translation>主机内存, 主机代码</translation>
    </message>
    <message>
        <source>The GPU&apos;s main memory, which every thread can access. It is large, but slow compared with the GPU&apos;s arithmetic.</source>
        <translation>GPU 的主存储器，所有线程都能访问。容量大，但相对计算核心而言较慢。</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>全局内存</translation>
    </message>
    <message>
        <source>global memory, device memory</source>
        <translation>全局内存</translation>
    </message>
    <message>
        <source>A small, fast memory on the chip, which the threads of one block share.</source>
        <translation>芯片上一块小而快的存储器，由同一线程块的线程共享。</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>shared memory, shared-memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>The fastest storage, private to a thread. Values that do not fit spill into slow memory.</source>
        <translation>最快的存储，为线程私有。放不下的值会溢出到较慢的内存中。</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>register, registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>Host memory that is locked in place, so that the GPU can copy it directly. Ordinary memory is pageable.</source>
        <translation>位置被锁定的主机内存，GPU 可以直接拷贝。普通内存则是可分页的。</translation>
    </message>
    <message>
        <source>Pinned memory</source>
        <translation>锁页内存</translation>
    </message>
    <message>
        <source>pinned, pageable</source>
        <translation>锁页, 可分页</translation>
    </message>
    <message>
        <source>A queue of work for the GPU. Work in different streams may overlap.</source>
        <translation>GPU 的任务队列。不同流中的任务可以重叠执行。</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>流</translation>
    </message>
    <message>
        <source>stream, streams</source>
        <translation>个流, 默认流, 多流</translation>
    </message>
    <message>
        <source>Global memory is read and written in sectors of 32 bytes. Accesses are coalesced when a warp&apos;s threads use neighbouring addresses, so that they need few sectors.</source>
        <translation>全局内存以 32 字节的扇区为单位读写。线程束中各线程的访问地址相邻时只需很少的扇区，称为合并访问。</translation>
    </message>
    <message>
        <source>Coalescing</source>
        <translation>合并访问</translation>
    </message>
    <message>
        <source>coalesced, coalescing, sector, sectors</source>
        <translation>合并访问, 扇区</translation>
    </message>
    <message>
        <source>Shared memory has 32 banks. Threads of a warp that want different words of one bank must take turns.</source>
        <translation>共享内存分为 32 个存储体。同一线程束的线程访问同一存储体的不同字时，只能轮流进行。</translation>
    </message>
    <message>
        <source>Bank conflict</source>
        <translation>存储体冲突</translation>
    </message>
    <message>
        <source>bank, banks, conflict, conflicts</source>
        <translation>存储体</translation>
    </message>
    <message>
        <source>A line, such as __syncthreads(), where each thread of a block waits for all the others.</source>
        <translation>线程块中的每个线程都在此等待其余线程的位置，例如 __syncthreads()。</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>barrier, barriers, syncthreads</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>Two threads use the same memory, one of them writes, and nothing decides which goes first.</source>
        <translation>两个线程访问同一块内存，至少一个在写，而先后顺序没有任何保证。</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>数据竞争</translation>
    </message>
    <message>
        <source>races, a race, data race</source>
        <translation>数据竞争</translation>
    </message>
    <message>
        <source>A change to memory that no other thread can interrupt, such as atomicAdd.</source>
        <translation>不会被其他线程打断的内存修改，例如 atomicAdd。</translation>
    </message>
    <message>
        <source>Atomic</source>
        <translation>原子操作</translation>
    </message>
    <message>
        <source>atomic, atomics</source>
        <translation>原子</translation>
    </message>
    <message>
        <source>An instruction that passes a value between the threads of a warp, without memory.</source>
        <translation>在线程束的线程之间直接传值而不经过内存的指令。</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>洗牌 (shuffle)</translation>
    </message>
    <message>
        <source>shuffle, shuffles</source>
        <translation>洗牌</translation>
    </message>
    <message>
        <source>A small piece of an array that is loaded into fast memory once, and used there.</source>
        <translation>数组的一小块，一次载入快速存储后在那里使用。</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>分块</translation>
    </message>
    <message>
        <source>tile, tiles, tiled, tiling</source>
        <translation>分块</translation>
    </message>
    <message>
        <source>The number of warps on a multiprocessor, as a share of the most it can hold. With more warps, some can compute while others wait for memory.</source>
        <translation>多处理器上驻留的线程束数占其上限的比例。线程束较多时，一部分等待内存，另一部分可以继续计算。</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Work done in a second: bytes moved (GB/s, also called bandwidth) or arithmetic operations (FLOP/s).</source>
        <translation>每秒完成的工作量：传输的字节数（GB/s，也称带宽）或算术运算次数（FLOP/s）。</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>throughput, bandwidth</source>
        <translation>吞吐量, 带宽</translation>
    </message>
    <message>
        <source>A plot of the top speeds that a GPU&apos;s memory and arithmetic allow. It shows which of the two limits a kernel.</source>
        <translation>画出内存和算力各自上限的图，可以看出核函数受哪一方限制。</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>roofline</source>
        <translation>屋顶线</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s system software for the card. Running a CUDA program needs it; building one does not.</source>
        <translation>NVIDIA 为显卡提供的系统软件。运行 CUDA 程序需要它，构建则不需要。</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>driver, drivers</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s compiler, nvcc, with its headers and libraries. It builds CUDA programs, and needs no GPU.</source>
        <translation>NVIDIA 的编译器 nvcc 及其头文件和库。用于构建 CUDA 程序，不需要 GPU。</translation>
    </message>
    <message>
        <source>Toolkit</source>
        <translation>工具包</translation>
    </message>
    <message>
        <source>toolkit, toolkits, nvcc</source>
        <translation>工具包</translation>
    </message>
    <message>
        <source>The ordinary C++ compiler that nvcc hands the CPU&apos;s code to. Each toolkit accepts only some versions.</source>
        <translation>nvcc 用来编译 CPU 端代码的普通 C++ 编译器。每个工具包只接受其中某些版本。</translation>
    </message>
    <message>
        <source>Host compiler</source>
        <translation>主机编译器</translation>
    </message>
    <message>
        <source>host compiler, host compilers</source>
        <translation>主机编译器</translation>
    </message>
    <message>
        <source>A generation of GPUs and its instructions, such as sm_86 for compute capability 8.6. Code must be built for the card&apos;s.</source>
        <translation>一代 GPU 及其指令集，例如 sm_86 对应计算能力 8.6。代码必须针对显卡的架构构建。</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>architecture, architectures, compute capability, sm_</source>
        <translation>架构, 计算能力</translation>
    </message>
    <message>
        <source>A GPU&apos;s own instructions. They start at once, but run on one generation of cards only.</source>
        <translation>GPU 自己的指令。可以立即运行，但只适用于一代显卡。</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>机器码</translation>
    </message>
    <message>
        <source>machine code, natively, SASS</source>
        <translation>机器码</translation>
    </message>
    <message>
        <source>A portable form of a kernel, which the driver turns into machine code. It lets a program run on newer cards.</source>
        <translation>核函数的可移植形式，由驱动编译为机器码。有了它，程序就能在更新的显卡上运行。</translation>
    </message>
    <message>
        <source>PTX</source>
        <translation>PTX</translation>
    </message>
    <message>
        <source>PTX, compute_</source>
        <translation>PTX</translation>
    </message>
    <message>
        <source>Runs CUDA source code on the CPU. It gives right answers and finds bugs, but not a GPU&apos;s times.</source>
        <translation>在 CPU 上运行 CUDA 源代码。能得到正确结果并发现错误，但得不到 GPU 的耗时。</translation>
    </message>
    <message>
        <source>Emulator</source>
        <translation>模拟器</translation>
    </message>
    <message>
        <source>emulator, emulated, EmuRelease, EmuDebug</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s tuned libraries, which the lessons&apos; kernels are measured against.</source>
        <translation>NVIDIA 经过调优的库，课程中的核函数以它们为对照。</translation>
    </message>
    <message>
        <source>CUB, cuBLAS and cuFFT</source>
        <translation>CUB、cuBLAS 和 cuFFT</translation>
    </message>
    <message>
        <source>CUB, cuBLAS, cuFFT</source>
        <translation>CUB</translation>
    </message>
    <message>
        <source>Compare “Batches, in double” with “Batches of steps”. A data-centre card loses about half its speed, and a gaming card far more.</source>
        <translation>比较“分批迭代（double）”与“分批迭代”。数据中心显卡的速度约降一半，游戏显卡则降得多得多。</translation>
    </message>
    <message>
        <source>On Windows itself, the CPU emulator runs only the built-in lessons, as EmuRelease.</source>
        <translation>在 Windows 本身上，CPU 模拟器只能以 EmuRelease 运行内置课程。</translation>
    </message>
    <message>
        <source>Your own kernels, other options and EmuDebug need its compiler, which runs on Linux.</source>
        <translation>你自己的核函数、其他选项和 EmuDebug 都需要它的编译器，而该编译器在 Linux 上运行。</translation>
    </message>
    <message>
        <source>Choose WSL under “Run on” (--on wsl). Your files stay where they are.</source>
        <translation>在“运行于”中选择 WSL（--on wsl）。你的文件仍留在原处。</translation>
    </message>
    <message>
        <source>This project&apos;s Makefile is for Linux.</source>
        <translation>此项目的 Makefile 是为 Linux 编写的。</translation>
    </message>
    <message>
        <source>It needs a POSIX shell, and flags that MSVC does not take.</source>
        <translation>它需要 POSIX shell，以及 MSVC 不接受的选项。</translation>
    </message>
    <message>
        <source>Choose WSL under “Run on” (--on wsl), or make the project again with CMake or as a Visual Studio solution.</source>
        <translation>在“运行于”中选择 WSL（--on wsl），或者用 CMake 或 Visual Studio 解决方案重新创建项目。</translation>
    </message>
    <message>
        <source>The lessons cannot be built for this GPU yet, so their kernels run on the CPU emulator.</source>
        <translation>目前还无法为这块 GPU 构建课程，因此其核函数在 CPU 模拟器上运行。</translation>
    </message>
    <message>
        <source>On Windows they are built on first use, which needs a CUDA toolkit and a Visual Studio C++ compiler that it accepts.</source>
        <translation>在 Windows 上，课程在首次使用时构建，这需要 CUDA 工具包和它所接受的 Visual Studio C++ 编译器。</translation>
    </message>
    <message>
        <source>The Doctor says what is missing. In WSL the lessons need only the driver.</source>
        <translation>“诊断”会说明缺少什么。在 WSL 中，课程只需要驱动程序。</translation>
    </message>
    <message>
        <source>Visual Studio&apos;s x64 environment could not be set up.</source>
        <translation>无法设置 Visual Studio 的 x64 环境。</translation>
    </message>
    <message>
        <source>Warpdesk runs its vcvars64.bat before a build, as the x64 Native Tools Command Prompt does.</source>
        <translation>Warpdesk 会像 x64 Native Tools 命令提示符那样，在构建前运行它的 vcvars64.bat。</translation>
    </message>
    <message>
        <source>In the Visual Studio Installer, repair the “Desktop development with C++” workload, with its Windows SDK.</source>
        <translation>在 Visual Studio Installer 中修复“使用 C++ 的桌面开发”工作负荷及其 Windows SDK。</translation>
    </message>
    <message>
        <source>Install OpenSSH&apos;s client, which Debian and Ubuntu call openssh-client. Windows has it among its optional features.</source>
        <translation>安装 OpenSSH 客户端，它在 Debian 和 Ubuntu 中名为 openssh-client，在 Windows 中位于“可选功能”里。</translation>
    </message>
    <message>
        <source>WSL did not start.</source>
        <translation>WSL 未能启动。</translation>
    </message>
    <message>
        <source>It is not installed, or does not have that Linux distribution.</source>
        <translation>它尚未安装，或者没有该 Linux 发行版。</translation>
    </message>
    <message>
        <source>Run “wsl --install” in a terminal, restart Windows, and open Ubuntu once to choose a user name. For your own kernels, also run “sudo apt install g++ cmake make” there.</source>
        <translation>在终端中运行“wsl --install”，重启 Windows，然后打开一次 Ubuntu 以设置用户名。若要运行自己的核函数，还需在其中运行“sudo apt install g++ cmake make”。</translation>
    </message>
    <message>
        <source>nvcc splits paths at commas and expands $ in them, and on Windows it often loses letters that are not English, so builds in a terminal can fail. Warpdesk uses another folder.</source>
        <translation>nvcc 会在逗号处拆分路径并展开其中的 $，在 Windows 上还常常丢失非英文字符，因此在终端中构建可能失败。Warpdesk 会改用其他文件夹。</translation>
    </message>
    <message>
        <source>The test kernel was not tried on the CPU emulator.</source>
        <translation>未在 CPU 模拟器上试运行测试核函数。</translation>
    </message>
    <message>
        <source>On Windows itself, the emulator runs only the built-in lessons.</source>
        <translation>在 Windows 本身上，模拟器只能运行内置课程。</translation>
    </message>
    <message>
        <source>To write and check your own kernels with no GPU, choose WSL under “Run on” (--on wsl).</source>
        <translation>若要在没有 GPU 时编写并检查自己的核函数，请在“运行于”中选择 WSL（--on wsl）。</translation>
    </message>
    <message>
        <source>The Visual Studio Installer has MSBuild and CMake, under “Desktop development with C++”. For make, choose WSL under “Run on”.</source>
        <translation>Visual Studio Installer 的“使用 C++ 的桌面开发”中有 MSBuild 和 CMake。若需要 make，请在“运行于”中选择 WSL。</translation>
    </message>
    <message>
        <source>Make room in that folder. Or use --no-keep, and save the Run somewhere else with --out.</source>
        <translation>请在该文件夹中腾出空间。或者使用 --no-keep，并用 --out 将运行记录保存到别处。</translation>
    </message>
    <message>
        <source>The program&apos;s files were brought back from the other machine: {1}.</source>
        <translation>程序生成的文件已从另一台机器取回：{1}。</translation>
    </message>
    <message>
        <source>The program wrote a file on the other machine, and yours of the same name is different, so both were kept. Its version is here as: {1}.</source>
        <translation>程序在另一台机器上写了一个文件，而你的同名文件内容不同，因此两者都已保留。程序的版本在这里保存为：{1}。</translation>
    </message>
    <message>
        <source>Warpdesk never replaces a file that you made or changed here.</source>
        <translation>Warpdesk 绝不会替换你在本机创建或修改的文件。</translation>
    </message>
    <message>
        <source>Compare the two, and delete the one that you do not need.</source>
        <translation>请比较两者，并删除不需要的那个。</translation>
    </message>
    <message>
        <source>These files of the program could not be saved here: {1}.</source>
        <translation>程序的这些文件无法保存到本机：{1}。</translation>
    </message>
    <message>
        <source>They are still in {2} on the other machine.</source>
        <translation>它们仍在另一台机器的 {2} 中。</translation>
    </message>
    <message>
        <source>Remove the cause, and the next run there will bring them back.</source>
        <translation>排除原因后，下次在那里运行时会将它们取回。</translation>
    </message>
    <message>
        <source>These files of the program stay on the other machine: {1}.</source>
        <translation>程序的这些文件留在了另一台机器上：{1}。</translation>
    </message>
    <message>
        <source>A run brings back up to {5:count} files and {4:bytes}, and no file that is larger than {3:bytes}, hidden, or outside the project&apos;s folder.</source>
        <translation>一次运行最多取回 {5:count} 个文件、共 {4:bytes}；大于 {3:bytes} 的文件、隐藏文件以及项目文件夹之外的文件不会取回。</translation>
    </message>
    <message>
        <source>Copy them with scp from {2}, and then delete them there.</source>
        <translation>请用 scp 从 {2} 复制它们，然后在那里将其删除。</translation>
    </message>
    <message>
        <source>{1}: this work races with the work queued at {2} in another stream, over the same memory (see {3}).</source>
        <translation>{1}：这项工作与另一个流中在 {2} 处排队的工作在同一块内存上发生数据竞争（见 {3}）。</translation>
    </message>
    <message>
        <source>At least one of them writes, and two streams can run at the same time, so the result can change from run to run.</source>
        <translation>其中至少有一方在写入，而两个流可以同时运行，所以每次运行的结果可能不同。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} and thread {6} of block {5} at {4} use the same memory (see {7}) in no fixed order, and one of them writes.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 与 {4} 处线程块 {5} 的线程 {6} 使用同一块内存（见 {7}），先后顺序不定，且其中一方在写入。</translation>
    </message>
    <message>
        <source>Nothing needs to change if you meant this. Otherwise use an atomic, or write to a second array.</source>
        <translation>如果这是有意的，就无需修改。否则请使用原子操作，或写入另一个数组。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} reads shared memory ({4}) that its block has not written, and the result depends on it.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 读取了本线程块尚未写入的共享内存（{4}），而且结果依赖于它。</translation>
    </message>
    <message>
        <source>Shared memory starts with whatever an earlier block left there. The emulator tried other values in it, and got another result.</source>
        <translation>共享内存起初保存的是之前的线程块留下的内容。模拟器试着换了别的值，得到了不同的结果。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} reads “{4}” before it has been given a value, and the result depends on it.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 在“{4}”被赋值之前就读取了它，而且结果依赖于它。</translation>
    </message>
    <message>
        <source>Give it a value where you declare it, as in “float sum = 0;”. In an array, set every element before you read it.</source>
        <translation>在声明时就给它赋值，例如“float sum = 0;”。对于数组，先给每个元素赋值，再读取它。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} reads “{4}” before anything has been written there.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 在“{4}”被写入之前就读取了它。</translation>
    </message>
    <message>
        <source>That is harmless only if the value is thrown away, and the emulator could not find out whether it is.</source>
        <translation>只有这个值被丢弃时才无害，而模拟器无法确定它是否被丢弃。</translation>
    </message>
    <message>
        <source>Give it a value first.</source>
        <translation>先给它赋值。</translation>
    </message>
    <message>
        <source>{1}: the assertion “{4}” failed in thread {3} of block {2}, and the program did not notice.</source>
        <translation>{1}：断言“{4}”在线程块 {2} 的线程 {3} 中失败，而程序没有察觉。</translation>
    </message>
    <message>
        <source>A failed assertion ends its kernel, and every later CUDA call fails, so the results were never made.</source>
        <translation>断言失败会终止核函数，之后的每个 CUDA 调用都会失败，所以结果根本没有算出来。</translation>
    </message>
    <message>
        <source>Find out why the condition is false, and check the error that cudaDeviceSynchronize() returns.</source>
        <translation>查明条件为何不成立，并检查 cudaDeviceSynchronize() 返回的错误。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} ended its kernel with {4}, and the program did not notice.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 以 {4} 终止了核函数，而程序没有察觉。</translation>
    </message>
    <message>
        <source>Every later CUDA call fails, so the results were never made.</source>
        <translation>之后的每个 CUDA 调用都会失败，所以结果根本没有算出来。</translation>
    </message>
    <message>
        <source>Check the error that cudaDeviceSynchronize() returns.</source>
        <translation>检查 cudaDeviceSynchronize() 返回的错误。</translation>
    </message>
    <message>
        <source>{1}: {2} failed with {3}, and the program did not notice.</source>
        <translation>{1}：{2} 失败，错误为 {3}，而程序没有察觉。</translation>
    </message>
    <message>
        <source>A CUDA call that fails does nothing, and says so only in the value that it returns.</source>
        <translation>失败的 CUDA 调用什么也不做，只通过返回值告知。</translation>
    </message>
    <message>
        <source>This call may not change any result, but it did not do what the program asked.</source>
        <translation>这个调用也许不影响任何结果，但它没有完成程序要求的事。</translation>
    </message>
    <message>
        <source>Build it as EmuChecked, which names the cause.</source>
        <translation>用 EmuChecked 构建，它会指出原因。</translation>
    </message>
    <message>
        <source>This program ran {2} blocks of threads, and the emulator checked {1} of them in full.</source>
        <translation>这个程序运行了 {2} 个线程块，模拟器完整检查了其中的 {1} 个。</translation>
    </message>
    <message>
        <source>To have every block checked, try a smaller size, or set WARPDESK_EMU_BUDGET=all and wait longer.</source>
        <translation>要检查每个线程块，请换用更小的规模，或设置 WARPDESK_EMU_BUDGET=all 并多等一会儿。</translation>
    </message>
    <message>
        <source>Every kernel was checked in full, but only part of the host code was.</source>
        <translation>所有核函数都已完整检查，但主机代码只检查了一部分。</translation>
    </message>
    <message>
        <source>Checking is slow, so long loops on the CPU run unchecked after a while. A mistake with managed or pinned memory in them can go unseen.</source>
        <translation>检查很慢，所以 CPU 上的长循环运行一段时间后就不再检查。其中与托管内存或锁页内存有关的错误可能不会被发现。</translation>
    </message>
    <message>
        <source>To have everything checked, try a smaller size, or set WARPDESK_EMU_BUDGET=all and wait longer.</source>
        <translation>要检查全部内容，请换用更小的规模，或设置 WARPDESK_EMU_BUDGET=all 并多等一会儿。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} waits for another block, so this program cannot be run with its blocks in another order.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 在等待另一个线程块，所以这个程序无法按其他的线程块顺序运行。</translation>
    </message>
    <message>
        <source>The emulator runs a few blocks at a time, and the block that this one waits for has not had its turn. The run ended here, and that is no fault of the program.</source>
        <translation>模拟器每次只运行几个线程块，而被等待的那个线程块还没有轮到。运行到此结束，这不是程序的错。</translation>
    </message>
    <message>
        <source>Run it in the usual order, without WARPDESK_EMU_ORDER.</source>
        <translation>不设置 WARPDESK_EMU_ORDER，按通常的顺序运行。</translation>
    </message>
    <message>
        <source>The emulator has run out of memory for its checks.</source>
        <translation>模拟器用于检查的内存已经耗尽。</translation>
    </message>
    <message>
        <source>The folder harness/ is replaced with the current version. It gains the newer checks, and loses your edits to it.</source>
        <translation>harness/ 文件夹将被替换为当前版本。它会获得新的检查，而你在其中做过的修改会丢失。</translation>
    </message>
    <message>
        <source>Look for your edits in the diff, and make them again afterwards. Undo brings the old folder back.</source>
        <translation>请在差异中找到你的修改，之后再重新改一遍。撤销可以恢复旧文件夹。</translation>
    </message>
    <message>
        <source>Check the indexing and the barriers. A sum that several threads add to needs clearing first, and atomicAdd. If two floating-point numbers are close, it may be rounding: turn off fast math, or widen the tolerance.</source>
        <translation>请检查索引和屏障。多个线程共同累加的和需要先清零，并使用 atomicAdd。如果两个浮点数很接近，可能是舍入所致：请关闭快速数学，或放宽容差。</translation>
    </message>
    <message>
        <source>“{1}” wrote element {3} at size {2:count}, which is past the end of an array.</source>
        <translation>“{1}”在规模 {2:count} 时写入了元素 {3}，它超出了数组的末尾。</translation>
    </message>
    <message>
        <source>“{1}” wrote element {3} at size {2:count}, which is before the start of an array.</source>
        <translation>“{1}”在规模 {2:count} 时写入了元素 {3}，它位于数组开头之前。</translation>
    </message>
    <message>
        <source>A GPU does not report this. It silently overwrites whatever comes before the array in memory.</source>
        <translation>GPU 不会阻止这种写入，内存中位于它之前的内容会被破坏。</translation>
    </message>
    <message>
        <source>Look for an index such as i - 1 where i is 0, and guard it.</source>
        <translation>请查找 i 为 0 时的 i - 1 之类的索引，并加上判断。</translation>
    </message>
    <message>
        <source>“{1}” was right at first at size {2:count}, but wrong when it was called again: element {3} is {5}, and should be {4}.</source>
        <translation>“{1}”在规模 {2:count} 时起初正确，但再次调用时出错：元素 {3} 是 {5}，应为 {4}。</translation>
    </message>
    <message>
        <source>The answer of “{1}” depends on what its output held beforehand. At size {2:count}, element {3} is {5}, and should be {4}.</source>
        <translation>“{1}”的结果取决于输出数组原有的内容。在规模 {2:count} 时，元素 {3} 是 {5}，应为 {4}。</translation>
    </message>
    <message>
        <source>Newly allocated GPU memory can hold anything, so Warpdesk calls the kernel with several different values already in the output.</source>
        <translation>新分配的 GPU 内存里可能是任何值，所以 Warpdesk 会先在输出中填入几种不同的值，再分别调用核函数。</translation>
    </message>
    <message>
        <source>Initialise the output in every call, before a kernel adds to it or updates a maximum or minimum in it.</source>
        <translation>请在每次调用中先给输出赋初值，再让核函数向它累加或求最大值、最小值。</translation>
    </message>
    <message>
        <source>The result depends on the order in which blocks or threads run.</source>
        <translation>结果取决于线程块或线程的运行顺序。</translation>
    </message>
    <message>
        <source>The result is right when they run first to last, and wrong in another order. A GPU may run them in any order, even when they use atomics.</source>
        <translation>依次运行时结果正确，换一种顺序就出错。GPU 不保证任何顺序，原子操作也是如此。</translation>
    </message>
    <message>
        <source>Compute each element&apos;s position from its index, not from which thread gets there first. To use another block&apos;s result, launch a second kernel.</source>
        <translation>请根据索引确定每个元素的位置，而不要依赖哪个线程先到。要使用其他线程块的结果，请再启动一个核函数。</translation>
    </message>
    <message>
        <source>“{1}” changed element {3} of its input number {4}, at size {2:count}.</source>
        <translation>“{1}”在规模 {2:count} 时修改了第 {4} 个输入的元素 {3}。</translation>
    </message>
    <message>
        <source>The kernel is called many times, so each call would start with different data.</source>
        <translation>核函数会被多次调用，这样每次调用的起始数据都不同。</translation>
    </message>
    <message>
        <source>The GPU&apos;s side changed the host&apos;s copy of input number {1}, at size {2:count}.</source>
        <translation>GPU 一侧在规模 {2:count} 时修改了第 {1} 个输入在主机上的副本。</translation>
    </message>
    <message>
        <source>Each call would then start with different data from what the CPU function was given.</source>
        <translation>这样每次调用的起始数据都与 CPU 函数得到的不同。</translation>
    </message>
    <message>
        <source>Write only to outputs. Fill host() before you call run().</source>
        <translation>请只写入输出。请在调用 run() 之前填充 host()。</translation>
    </message>
    <message>
        <source>The CPU function changed its input number {1}, at size {2:count}.</source>
        <translation>CPU 函数在规模 {2:count} 时修改了它的第 {1} 个输入。</translation>
    </message>
    <message>
        <source>The kernel would then get the changed data, and could pass without doing all of the work.</source>
        <translation>核函数得到的将是修改后的数据，即使没有做完全部工作也可能通过。</translation>
    </message>
    <message>
        <source>Write only to outputs, and declare each input as a pointer to const.</source>
        <translation>请只写入输出，并把每个输入声明为指向 const 的指针。</translation>
    </message>
    <message>
        <source>The GPU&apos;s side launched no kernel at size {1:count}.</source>
        <translation>GPU 一侧在规模 {1:count} 时没有启动任何核函数。</translation>
    </message>
    <message>
        <source>The time shown for the GPU would really be the time of CPU code.</source>
        <translation>它的时间其实是 CPU 的工作，却会显示为 GPU 的。</translation>
    </message>
    <message>
        <source>At size {2:count}, “{1}” seems to move data faster than this card&apos;s memory can, so its rate is not shown.</source>
        <translation>在规模 {2:count} 时，“{1}”搬运数据的速度似乎超过了这块显卡的显存极限，所以不显示它的速率。</translation>
    </message>
    <message>
        <source>The rate counts every byte of every array. The kernel may touch only some of them, or its time may be too short.</source>
        <translation>速率按所有数组的每个字节计算。核函数可能只访问了其中一部分，也可能是测得的时间偏短。</translation>
    </message>
    <message>
        <source>If it should touch them all, check that the grid covers them.</source>
        <translation>如果它应当访问全部数据，请检查网格是否覆盖了它们。</translation>
    </message>
    <message>
        <source>The emulator keeps device memory in this computer&apos;s RAM, and its checks need four times as much on top of that.</source>
        <translation>模拟器的设备内存就是本机的内存，它的检查还要再占用四倍。</translation>
    </message>
    <message>
        <source>Run it on a GPU or on the CPU emulator (--type emu-checked).</source>
        <translation>请在 GPU 或 CPU 模拟器上运行（--type emu-checked）。</translation>
    </message>
    <message>
        <source>Their speed on the emulator says nothing about their speed on a GPU.</source>
        <translation>它们在模拟器上的速度不能反映在 GPU 上的速度。</translation>
    </message>
    <message>
        <source>Nothing compared the program&apos;s results with the right ones.</source>
        <translation>程序的结果没有与正确结果比较过。</translation>
    </message>
    <message>
        <source>EmuRelease looks for no races or memory errors.</source>
        <translation>EmuRelease 不查找竞争和内存错误。</translation>
    </message>
    <message>
        <source>It runs threads in turn and shares the host&apos;s memory, so code that fails on a GPU can seem to work.</source>
        <translation>它依次运行各线程并共用主机内存，所以在 GPU 上会出错的代码可能看起来正常。</translation>
    </message>
    <message>
        <source>Choose the build type EmuChecked (--type emu-checked) to look for them.</source>
        <translation>请选择构建类型 EmuChecked（--type emu-checked）来查找它们。</translation>
    </message>
    <message>
        <source>The emulator found a problem in the program.</source>
        <translation>模拟器在程序中发现了问题。</translation>
    </message>
    <message>
        <source>The program&apos;s output names the line, and says what to do.</source>
        <translation>程序的输出指出了所在的行以及该怎么做。</translation>
    </message>
    <message>
        <source>An assert failed in a kernel, and the program went on as if it had not.</source>
        <translation>核函数中的一个 assert 失败了，而程序像没事一样继续运行。</translation>
    </message>
    <message>
        <source>After that, every CUDA call fails, and no result is copied back.</source>
        <translation>此后每个 CUDA 调用都会失败，结果也不会被复制回来。</translation>
    </message>
    <message>
        <source>Fix the cause of the failed assert, and check what cudaDeviceSynchronize() returns.</source>
        <translation>请修正 assert 发现的问题，并检查 cudaDeviceSynchronize() 的返回值。</translation>
    </message>
    <message>
        <source>nvcc rejects this code, so it would not build for a GPU.</source>
        <translation>nvcc 拒绝这段代码，所以它无法为 GPU 构建。</translation>
    </message>
    <message>
        <source>The CPU emulator accepts some things that a GPU cannot do.</source>
        <translation>CPU 模拟器会接受一些 GPU 做不到的写法。</translation>
    </message>
    <message>
        <source>Fix the error that nvcc reports.</source>
        <translation>请修正 nvcc 指出的错误。</translation>
    </message>
    <message>
        <source>nvcc could not say whether it accepts this code.</source>
        <translation>nvcc 未能判断它是否接受这段代码。</translation>
    </message>
    <message>
        <source>The CPU emulator accepts some things that nvcc rejects.</source>
        <translation>CPU 模拟器会接受一些被 nvcc 拒绝的写法。</translation>
    </message>
    <message>
        <source>Run the Doctor to check the toolkit.</source>
        <translation>请用“诊断”页检查工具包。</translation>
    </message>
    <message>
        <source>The code was edited while it ran, so this result is about the code before the edit.</source>
        <translation>代码在运行期间被修改过，所以这个结果针对的是修改前的代码。</translation>
    </message>
    <message>
        <source>Run it again.</source>
        <translation>请再运行一次。</translation>
    </message>
    <message>
        <source>The project&apos;s folder harness/ was brought up to date.</source>
        <translation>项目的 harness/ 文件夹已更新。</translation>
    </message>
    <message>
        <source>It had not been edited, and the new one has more checks.</source>
        <translation>它没有被修改过，而新版本有更多检查。</translation>
    </message>
    <message>
        <source>It does not look for a changed input, an answer that depends on what an output held before, state left over from the call before, or a GPU side that launches nothing. Its clock misses work on a non-blocking stream, and on the emulator it leaves out large sizes without saying so.</source>
        <translation>它不会查找被修改的输入、依赖输出原有内容的结果、上一次调用留下的状态，或没有启动任何核函数的 GPU 一侧。它的计时会漏掉非阻塞流上的工作，在模拟器上还会不加说明地略去较大的规模。</translation>
    </message>
    <message>
        <source>compute-sanitizer was not found, so only the CPU emulator can do the checking.</source>
        <translation>没有找到 compute-sanitizer，所以只能由 CPU 模拟器来检查。</translation>
    </message>
    <message>
        <source>The CPU emulator could not check this code for races and memory errors.</source>
        <translation>CPU 模拟器未能检查这段代码的竞争和内存错误。</translation>
    </message>
    <message>
        <source>compute-sanitizer could not check this code.</source>
        <translation>compute-sanitizer 未能检查这段代码。</translation>
    </message>
    <message>
        <source>Common causes are a device pointer used on the host, and a host array that is too short, as when malloc is given a count and not a size in bytes.</source>
        <translation>常见原因有两个：在主机上使用了设备指针；主机数组太短，例如传给 malloc 的是元素个数而不是字节数。</translation>
    </message>
    <message>
        <source>The emulator looked for races, bad accesses to GPU memory, reads of unwritten memory and failed launches, and found none in what it checked.</source>
        <translation>模拟器查找了竞争、对 GPU 内存的错误访问、对未写入内存的读取和失败的启动，在已检查的部分中没有发现。</translation>
    </message>
    <message>
        <source>Every launch had only one block, so no other order of blocks was tried.</source>
        <translation>每次启动都只有一个线程块，因此没有尝试线程块的其他顺序。</translation>
    </message>
    <message>
        <source>A race between blocks needs at least two of them.</source>
        <translation>线程块之间的竞争至少需要两个线程块。</translation>
    </message>
    <message>
        <source>Try a larger size too.</source>
        <translation>请再试一个更大的规模。</translation>
    </message>
    <message>
        <source>A GPU often does not report this, and silently corrupts the next variable.</source>
        <translation>GPU 往往不会对此报错，而是破坏相邻的变量。</translation>
    </message>
    <message>
        <source>A GPU often does not report this, and silently accesses the next row or variable.</source>
        <translation>GPU 往往不会对此报错，而是访问到下一行或相邻的变量。</translation>
    </message>
    <message>
        <source>free and delete work only on memory from malloc and new, so a real program crashes here.</source>
        <translation>free 和 delete 只能处理 malloc 和 new 分配的内存，因此真实的程序会在这里崩溃。</translation>
    </message>
    <message>
        <source>If it is too long for device memory, the call fails and does nothing. If it is too long for host memory, it runs past the end.</source>
        <translation>超出显存分配的范围时，调用会失败，什么也不做。超出主机内存分配的范围时，则会越界到后面的数据。</translation>
    </message>
    <message>
        <source>It did no harm in this run: the value written was already there, or is a marker such as a flag or the next level of a search. With other data it could matter.</source>
        <translation>本次运行中它没有造成危害：写入的值本来就在那里，或者只是一个标记，例如标志位或搜索的下一层。换一组数据则可能有影响。</translation>
    </message>
    <message>
        <source>Threads that must reach the same barrier or warp call have taken different branches. On a GPU this hangs or gives wrong results.</source>
        <translation>本应到达同一个屏障或线程束调用的线程走了不同的分支。在 GPU 上，这会导致挂起或结果错误。</translation>
    </message>
    <message>
        <source>An uninitialised local variable can hold any value. The emulator tried different values in it, and the result changed.</source>
        <translation>未初始化的局部变量可能是任何值。模拟器试着换了别的值，结果随之改变。</translation>
    </message>
    <message>
        <source>Checking is slow, so in a large program only some blocks are checked, including the first and last of every kernel. A mistake in the other blocks can be missed.</source>
        <translation>检查很慢，所以大型程序只抽查一部分，其中包括每个核函数的第一个和最后一个线程块。其他线程块中的错误可能不会被发现。</translation>
    </message>
    <message>
        <source>This machine has no GPU, so none of the program&apos;s kernels ran.</source>
        <translation>这台机器没有 GPU，因此程序的核函数一个也没有运行。</translation>
    </message>
    <message>
        <source>A launch that fails prints nothing, and the program goes on with its data unchanged.</source>
        <translation>启动失败时不会打印任何内容，程序会带着未改变的数据继续运行。</translation>
    </message>
    <message>
        <source>Run it on the CPU emulator if the project allows that, or on another machine that has a GPU.</source>
        <translation>如果项目支持，请在 CPU 模拟器上运行；或者在另一台有 GPU 的机器上运行。</translation>
    </message>
    <message>
        <source>A GPU often does not report this. A write silently corrupts other data, and a read gives garbage.</source>
        <translation>GPU 往往不会报告这种错误。写入会悄悄破坏其他数据，读取则会得到无意义的值。</translation>
    </message>
    <message>
        <source>This program has code for sm_80 and none for this card&apos;s sm_{1}, so its float arithmetic may run at half the card&apos;s speed.</source>
        <translation>此程序含有 sm_80 的代码，却没有此显卡 sm_{1} 的代码，因此 float 运算可能只有显卡应有速度的一半。</translation>
    </message>
    <message>
        <source>That code was arranged for a chip with half as many cores in each multiprocessor. The card&apos;s FP32 rate and its ceilings would read too low, so they are not shown.</source>
        <translation>这些代码是为每个多处理器的核心数只有一半的芯片编排的。测得的 FP32 速率和显卡上限会偏低，因此不予显示。</translation>
    </message>
    <message>
        <source>Choose a toolkit, and build for the architecture {1}.</source>
        <translation>请选择一个工具包，并针对架构 {1} 构建。</translation>
    </message>
    <message>
        <source>“{1}” was left out from size {2:count}, where one launch could take too long for this GPU.</source>
        <translation>从规模 {2:count} 起略过了“{1}”，因为在此 GPU 上单次启动可能耗时过长。</translation>
    </message>
    <message>
        <source>A GPU that also drives a display ends any kernel after about two seconds, and the whole run with it.</source>
        <translation>兼作显示输出的 GPU 会终止运行超过约两秒的核函数，整次运行也随之结束。</translation>
    </message>
    <message>
        <source>Each copy moved {1:bytes} instead of {2:bytes}, so that it fits in memory.</source>
        <translation>为了让内存放得下，每次拷贝传输的是 {1:bytes}，而不是 {2:bytes}。</translation>
    </message>
    <message>
        <source>A short copy can read a little slower than a long one.</source>
        <translation>小量拷贝测得的速度可能比大量拷贝略慢。</translation>
    </message>
    <message>
        <source>There is too little memory to empty the CPU&apos;s caches between samples, so the CPU may look faster at small sizes.</source>
        <translation>内存太少，无法在两次采样之间清空 CPU 缓存，因此 CPU 在小规模下可能显得更快。</translation>
    </message>
    <message>
        <source>On a cluster, ask Slurm for more memory, such as 8G.</source>
        <translation>在集群上，请向 Slurm 申请更多内存，例如 8G。</translation>
    </message>
    <message>
        <source>{1} was left out, because only {2:bytes} of memory can be spared, and loading it could use that up.</source>
        <translation>已略过 {1}，因为只能腾出 {2:bytes} 内存，加载它可能会将其耗尽。</translation>
    </message>
    <message>
        <source>The disk is full, or your share of it is.</source>
        <translation>磁盘已满，或你的磁盘配额已用完。</translation>
    </message>
    <message>
        <source>The toolkit takes several gigabytes. Its installer and nvcc also write large files to the temporary folder, which may be on a smaller disk.</source>
        <translation>工具包要占用数 GB 空间。它的安装程序和 nvcc 还会向临时文件夹写入大文件，而该文件夹可能位于较小的磁盘上。</translation>
    </message>
    <message>
        <source>See what is full with “df -h”, and free some space. For temporary files, point TMPDIR at a larger disk, or give the installer --tmpdir=FOLDER.</source>
        <translation>用“df -h”查看哪里满了，并腾出一些空间。如果是临时文件，可以把 TMPDIR 指向更大的磁盘，或给安装程序加上 --tmpdir=FOLDER。</translation>
    </message>
    <message>
        <source>The package manager does not trust the key of NVIDIA&apos;s repository.</source>
        <translation>包管理器不信任 NVIDIA 软件源的密钥。</translation>
    </message>
    <message>
        <source>The key was never installed, or NVIDIA has replaced it since. NVIDIA changed its CUDA key in April 2022.</source>
        <translation>该密钥从未安装，或已被 NVIDIA 更换。NVIDIA 曾在 2022 年 4 月更换 CUDA 密钥。</translation>
    </message>
    <message>
        <source>Install the current cuda-keyring package for your distribution from NVIDIA&apos;s repository, remove any older entry for that repository, and update the package lists.</source>
        <translation>从 NVIDIA 软件源安装适用于你的发行版的最新 cuda-keyring 软件包，删除该软件源的旧条目，然后更新软件包列表。</translation>
    </message>
    <message>
        <source>The package manager&apos;s entry for NVIDIA&apos;s repository is wrong, or is there twice.</source>
        <translation>包管理器中 NVIDIA 软件源的条目有误，或重复了。</translation>
    </message>
    <message>
        <source>Two guides may have added it with different keys, or its address names a distribution that NVIDIA does not serve.</source>
        <translation>可能是按两份教程用不同的密钥各添加了一次，或其地址指向 NVIDIA 不支持的发行版。</translation>
    </message>
    <message>
        <source>Delete NVIDIA&apos;s files from /etc/apt/sources.list.d, and add the repository once, following NVIDIA&apos;s guide for your release.</source>
        <translation>删除 /etc/apt/sources.list.d 中 NVIDIA 的文件，再按照 NVIDIA 针对你的系统版本的指南添加一次软件源。</translation>
    </message>
    <message>
        <source>A download from NVIDIA failed, or arrived damaged.</source>
        <translation>从 NVIDIA 下载失败，或下载的文件已损坏。</translation>
    </message>
    <message>
        <source>The network or a proxy is in the way, NVIDIA&apos;s server is being updated, or the address is for a release that it does not serve.</source>
        <translation>可能是网络或代理有问题、NVIDIA 的服务器正在更新，或该地址对应的版本不在其提供范围内。</translation>
    </message>
    <message>
        <source>Check the address and the network, and try again later. With apt, run “sudo apt clean” and “sudo apt update” first.</source>
        <translation>检查地址和网络，稍后重试。如果使用 apt，请先运行“sudo apt clean”和“sudo apt update”。</translation>
    </message>
    <message>
        <source>These CUDA packages were made for another release of the system: they need {1}, which this one lacks.</source>
        <translation>这些 CUDA 软件包是为其他系统版本制作的：它们需要 {1}，而本系统没有。</translation>
    </message>
    <message>
        <source>Each of NVIDIA&apos;s repositories serves one release, such as Ubuntu 22.04.</source>
        <translation>NVIDIA 的每个软件源只对应一个系统版本，例如 Ubuntu 22.04。</translation>
    </message>
    <message>
        <source>Use NVIDIA&apos;s repository for your own release and a toolkit that it offers, or install the toolkit from conda or NVIDIA&apos;s .run file.</source>
        <translation>请使用与你的系统版本对应的 NVIDIA 软件源及其提供的工具包，或通过 conda 或 NVIDIA 的 .run 文件安装工具包。</translation>
    </message>
    <message>
        <source>A driver package is being installed inside a container.</source>
        <translation>正在容器内安装驱动软件包。</translation>
    </message>
    <message>
        <source>The host&apos;s driver libraries are mounted there, and cannot be replaced.</source>
        <translation>宿主机的驱动库已挂载到容器中，无法替换。</translation>
    </message>
    <message>
        <source>Install only cuda-toolkit in the container, and leave the driver to the host.</source>
        <translation>在容器中只安装 cuda-toolkit，驱动由宿主机提供。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s packages need {1}, which none of this system&apos;s repositories offers.</source>
        <translation>NVIDIA 的软件包需要 {1}，但本系统的软件源都没有提供它。</translation>
    </message>
    <message>
        <source>On Red Hat, Rocky and their relatives, such packages are in the extra repositories EPEL and CRB.</source>
        <translation>在 Red Hat、Rocky 及同类系统上，这类软件包位于额外的软件源 EPEL 和 CRB 中。</translation>
    </message>
    <message>
        <source>Turn those on, for example with “sudo dnf install epel-release”, and try again.</source>
        <translation>请启用这些软件源（例如运行“sudo dnf install epel-release”），然后重试。</translation>
    </message>
    <message>
        <source>NVIDIA packages from different sources or versions conflict.</source>
        <translation>来源或版本不同的 NVIDIA 软件包发生了冲突。</translation>
    </message>
    <message>
        <source>The distribution, a PPA, NVIDIA&apos;s repository and NVIDIA&apos;s .run file each bring their own driver, and their parts cannot be mixed.</source>
        <translation>发行版、PPA、NVIDIA 软件源和 NVIDIA 的 .run 文件各自带有驱动，它们的组件不能混用。</translation>
    </message>
    <message>
        <source>Keep one source, and remove the driver packages that came from the others (with apt, purge them and run “sudo apt --fix-broken install”). Then install cuda-toolkit rather than cuda, which brings a driver too.</source>
        <translation>只保留一个来源，并移除来自其他来源的驱动软件包（使用 apt 时，用 purge 清除它们，再运行“sudo apt --fix-broken install”）。然后安装 cuda-toolkit 而不是 cuda，因为后者还会附带驱动。</translation>
    </message>
    <message>
        <source>The package manager does not know that NVIDIA package.</source>
        <translation>包管理器找不到该 NVIDIA 软件包。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s repository has not been added, the package lists are out of date, or that version is not offered for this release of the system.</source>
        <translation>可能是尚未添加 NVIDIA 软件源、软件包列表已过时，或该版本没有为此系统版本提供。</translation>
    </message>
    <message>
        <source>Add NVIDIA&apos;s repository for your release, update the package lists, and search them for the exact name.</source>
        <translation>添加与你的系统版本对应的 NVIDIA 软件源，更新软件包列表，再从中搜索准确的名称。</translation>
    </message>
    <message>
        <source>pip or conda has no such build of that CUDA package.</source>
        <translation>pip 或 conda 中没有该 CUDA 软件包的这种构建版本。</translation>
    </message>
    <message>
        <source>It is not offered for this CUDA version, Python version, system or processor, or it is in another index or channel.</source>
        <translation>它没有为此 CUDA 版本、Python 版本、系统或处理器提供，或者位于其他索引或频道中。</translation>
    </message>
    <message>
        <source>Take the command from the package&apos;s own installation page, which names the index or channel and the versions that it serves.</source>
        <translation>请使用该软件包官方安装页面上的命令，那里写明了索引或频道以及所提供的版本。</translation>
    </message>
    <message>
        <source>There is no nvidia/cuda image with that tag.</source>
        <translation>没有带该标签的 nvidia/cuda 镜像。</translation>
    </message>
    <message>
        <source>NVIDIA deletes the images of old releases, and has no “latest” tag. A tag names the full version and the system.</source>
        <translation>NVIDIA 会删除旧版本的镜像，也不提供“latest”标签。标签中要写明完整的版本号和系统。</translation>
    </message>
    <message>
        <source>Choose a tag from hub.docker.com/r/nvidia/cuda/tags, such as 12.9.1-devel-ubuntu24.04.</source>
        <translation>请从 hub.docker.com/r/nvidia/cuda/tags 选择一个标签，例如 12.9.1-devel-ubuntu24.04。</translation>
    </message>
    <message>
        <source>That takes a current Windows driver and WSL, and a card in WDDM mode rather than TCC. A Linux driver installed inside WSL also gets in the way.</source>
        <translation>这需要较新的 Windows 驱动和 WSL，且显卡须处于 WDDM 模式而非 TCC 模式。在 WSL 内安装的 Linux 驱动也会造成干扰。</translation>
    </message>
    <message>
        <source>The driver&apos;s kernel module cannot be built, because the kernel&apos;s headers are missing.</source>
        <translation>由于缺少内核头文件，无法构建驱动的内核模块。</translation>
    </message>
    <message>
        <source>The module is compiled on this machine, against the headers of the kernel that is running.</source>
        <translation>该模块是在本机上用当前运行内核的头文件编译的。</translation>
    </message>
    <message>
        <source>Install those headers (linux-headers-$(uname -r), or kernel-devel on Fedora and Red Hat), and install the driver again.</source>
        <translation>请安装这些头文件（linux-headers-$(uname -r)，在 Fedora 和 Red Hat 上为 kernel-devel），然后重新安装驱动。</translation>
    </message>
    <message>
        <source>The open-source nouveau driver holds the card.</source>
        <translation>开源的 nouveau 驱动占用了显卡。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver cannot take a card that another driver is using, and nouveau cannot run CUDA.</source>
        <translation>NVIDIA 驱动无法接管其他驱动正在使用的显卡，而 nouveau 不能运行 CUDA。</translation>
    </message>
    <message>
        <source>Put “blacklist nouveau” in a file in /etc/modprobe.d, rebuild the initramfs, and restart the machine. Your distribution&apos;s own NVIDIA package does all that for you.</source>
        <translation>在 /etc/modprobe.d 下的某个文件中写入“blacklist nouveau”，重新生成 initramfs，然后重启机器。发行版自带的 NVIDIA 软件包会替你完成这些步骤。</translation>
    </message>
    <message>
        <source>A setting keeps the NVIDIA driver away from the card.</source>
        <translation>某项设置使 NVIDIA 驱动无法使用显卡。</translation>
    </message>
    <message>
        <source>The card was switched off to save power, its module is blacklisted, or it is reserved for a virtual machine.</source>
        <translation>可能是显卡为省电而被关闭、其模块被列入黑名单，或显卡已预留给虚拟机。</translation>
    </message>
    <message>
        <source>On a laptop, run “sudo prime-select on-demand”. Otherwise look for nvidia and vfio in /etc/modprobe.d, /lib/modprobe.d and /proc/cmdline. Then restart the machine.</source>
        <translation>在笔记本电脑上，请运行“sudo prime-select on-demand”。否则，请在 /etc/modprobe.d、/lib/modprobe.d 和 /proc/cmdline 中查找 nvidia 和 vfio。然后重启机器。</translation>
    </message>
    <message>
        <source>The driver cannot be replaced while the desktop or another program is using it.</source>
        <translation>桌面或其他程序正在使用驱动时，无法替换驱动。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s .run installer has to unload the old kernel module first.</source>
        <translation>NVIDIA 的 .run 安装程序必须先卸载旧的内核模块。</translation>
    </message>
    <message>
        <source>If the present driver is new enough, install only the toolkit (--toolkit). Otherwise use your distribution&apos;s driver package, or stop the desktop with “sudo systemctl isolate multi-user.target” first.</source>
        <translation>如果现有驱动足够新，只安装工具包即可（--toolkit）。否则请使用发行版的驱动软件包，或先用“sudo systemctl isolate multi-user.target”停止桌面。</translation>
    </message>
    <message>
        <source>The driver&apos;s kernel module did not compile for this kernel.</source>
        <translation>驱动的内核模块未能针对此内核编译成功。</translation>
    </message>
    <message>
        <source>Most often the kernel is newer than this driver supports. Otherwise the default gcc is not the one that built the kernel.</source>
        <translation>最常见的原因是内核太新，此驱动尚不支持。也可能是默认的 gcc 与构建内核所用的不同。</translation>
    </message>
    <message>
        <source>Install a newer driver or start an older kernel. If the make.log that the message names complains of an unknown option, install the gcc version that /proc/version shows.</source>
        <translation>请安装较新的驱动，或用较旧的内核启动。如果错误信息提到的 make.log 中报告了未知选项，请安装 /proc/version 所示版本的 gcc。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s .run installer could not install its driver.</source>
        <translation>NVIDIA 的 .run 安装程序未能安装驱动。</translation>
    </message>
    <message>
        <source>This log does not say why. The reason is in /var/log/nvidia-installer.log.</source>
        <translation>此日志没有说明原因。原因记录在 /var/log/nvidia-installer.log 中。</translation>
    </message>
    <message>
        <source>Give that log to “warpdesk explain” too. If nvidia-smi already works, run the installer with --toolkit, which leaves the driver alone.</source>
        <translation>把那份日志也交给“warpdesk explain”。如果 nvidia-smi 已经能用，就带上 --toolkit 运行安装程序，这样不会改动驱动程序。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s .run installer needs {1}, which it cannot find.</source>
        <translation>NVIDIA 的 .run 安装程序需要 {1}，但找不到它。</translation>
    </message>
    <message>
        <source>The installer was made for a system with other libraries than this one.</source>
        <translation>该安装程序是为另一种系统制作的，其中的库与本系统不同。</translation>
    </message>
    <message>
        <source>Install that library, or take the toolkit from a package manager or conda.</source>
        <translation>请安装该库，或通过包管理器或 conda 安装工具包。</translation>
    </message>
    <message>
        <source>This driver does not support this card.</source>
        <translation>此驱动不支持此显卡。</translation>
    </message>
    <message>
        <source>New drivers drop old cards, and old drivers do not know new ones. The open kernel module works only with GTX 16, RTX 20 and later cards.</source>
        <translation>新驱动会停止支持旧显卡，旧驱动则不认识新显卡。开源内核模块只适用于 GTX 16、RTX 20 及更新的显卡。</translation>
    </message>
    <message>
        <source>Install the driver branch that nvidia.com/drivers lists for your card. GTX 9 and 10 cards need the closed module of branch 580 or older.</source>
        <translation>请安装 nvidia.com/drivers 为你的显卡列出的驱动分支。GTX 9 和 10 系列显卡需要 580 或更早分支的闭源模块。</translation>
    </message>
    <message>
        <source>The GPU has stopped answering the driver.</source>
        <translation>GPU 已不再响应驱动。</translation>
    </message>
    <message>
        <source>It has dropped off the PCIe bus. That comes from too little power, overheating, a loose card or riser, or faulty power saving.</source>
        <translation>它已从 PCIe 总线上掉线。原因可能是供电不足、过热、显卡或转接卡松动，或节能功能出错。</translation>
    </message>
    <message>
        <source>Turn the machine off and on. If it happens again, check the card&apos;s power cables, cooling and slot, and look for “Xid” in “sudo dmesg”.</source>
        <translation>请关机后再开机。如果再次发生，请检查显卡的电源线、散热和插槽，并在“sudo dmesg”的输出中查找“Xid”。</translation>
    </message>
    <message>
        <source>The GPU reported a hardware error that it could not correct.</source>
        <translation>GPU 报告了无法纠正的硬件错误。</translation>
    </message>
    <message>
        <source>The fault is in the card&apos;s memory or its links, and not in your program.</source>
        <translation>故障出在显存或显卡的链路上，与你的程序无关。</translation>
    </message>
    <message>
        <source>Restart the machine, or use another GPU. On a cluster, tell the administrator which node it was.</source>
        <translation>请重启机器，或改用其他 GPU。在集群上，请告诉管理员是哪个节点。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s Fabric Manager is not running.</source>
        <translation>NVIDIA 的 Fabric Manager 没有运行。</translation>
    </message>
    <message>
        <source>On servers whose GPUs are joined by NVSwitch, CUDA cannot start without that service, in the same version as the driver.</source>
        <translation>在用 NVSwitch 连接 GPU 的服务器上，必须有与驱动版本相同的该服务，CUDA 才能启动。</translation>
    </message>
    <message>
        <source>Have an administrator install nvidia-fabricmanager in the driver&apos;s exact version, and start it.</source>
        <translation>请管理员安装与驱动版本完全一致的 nvidia-fabricmanager，并启动它。</translation>
    </message>
    <message>
        <source>This user may not open the GPU&apos;s device files.</source>
        <translation>此用户无权打开 GPU 的设备文件。</translation>
    </message>
    <message>
        <source>They belong to a group that the user is not in, or SELinux keeps a container from them.</source>
        <translation>这些文件属于此用户未加入的用户组，或者 SELinux 禁止容器访问它们。</translation>
    </message>
    <message>
        <source>See which group owns /dev/nvidia0 (often video), add the user to it, and log in again.</source>
        <translation>查看 /dev/nvidia0 属于哪个用户组（通常是 video），将此用户加入该组，然后重新登录。</translation>
    </message>
    <message>
        <source>The NVIDIA Container Toolkit could not put the GPU&apos;s files into the container.</source>
        <translation>NVIDIA Container Toolkit 未能将 GPU 的文件放入容器。</translation>
    </message>
    <message>
        <source>It is too old for this Docker or this system&apos;s cgroups, lacks the right to do so (as with rootless Docker), or was asked for a GPU or a file that is not there.</source>
        <translation>可能是它对此 Docker 或本系统的 cgroups 来说太旧、缺少所需权限（如使用 rootless Docker 时），或所请求的 GPU 或文件不存在。</translation>
    </message>
    <message>
        <source>Update nvidia-container-toolkit, check the GPU&apos;s number with “nvidia-smi -L”, and restart Docker. For rootless Docker, set no-cgroups = true in /etc/nvidia-container-runtime/config.toml.</source>
        <translation>更新 nvidia-container-toolkit，用“nvidia-smi -L”核对 GPU 编号，然后重启 Docker。对于 rootless Docker，请在 /etc/nvidia-container-runtime/config.toml 中设置 no-cgroups = true。</translation>
    </message>
    <message>
        <source>The driver&apos;s tools cannot reach the GPU&apos;s device files, most likely from inside a container.</source>
        <translation>驱动的工具无法访问 GPU 的设备文件，多半是因为在容器内运行。</translation>
    </message>
    <message>
        <source>A container loses that access when systemd reloads its cgroups, and never has it if no-cgroups is true in the NVIDIA Container Toolkit&apos;s settings.</source>
        <translation>systemd 重新加载 cgroups 时，容器会失去该访问权限；如果 NVIDIA Container Toolkit 的设置中 no-cgroups 为 true，容器则从一开始就没有该权限。</translation>
    </message>
    <message>
        <source>Restart the container. If that does not last, set no-cgroups = false in /etc/nvidia-container-runtime/config.toml, and pass the /dev/nvidia* files with --device or use CDI. Outside a container, restart the machine.</source>
        <translation>请重启容器。如果问题再次出现，请在 /etc/nvidia-container-runtime/config.toml 中设置 no-cgroups = false，并用 --device 传入 /dev/nvidia* 文件或使用 CDI。如果不在容器中，请重启机器。</translation>
    </message>
    <message>
        <source>CUDA cannot find a part of the driver as it starts.</source>
        <translation>CUDA 启动时找不到驱动的某个组件。</translation>
    </message>
    <message>
        <source>In Docker on Windows, drivers from 555 on need a library that older NVIDIA Container Toolkits do not pass in.</source>
        <translation>在 Windows 的 Docker 中，555 及更新的驱动需要一个库，而较旧的 NVIDIA Container Toolkit 不会将它传入容器。</translation>
    </message>
    <message>
        <source>Update Docker Desktop to 4.31 or later, or the NVIDIA Container Toolkit to 1.14.4 or later.</source>
        <translation>请将 Docker Desktop 更新到 4.31 或更高版本，或将 NVIDIA Container Toolkit 更新到 1.14.4 或更高版本。</translation>
    </message>
    <message>
        <source>The container image holds its own copy of the driver&apos;s libraries.</source>
        <translation>容器镜像自带了一份驱动库。</translation>
    </message>
    <message>
        <source>The host&apos;s libraries must go in their place, and under WSL they cannot be put over existing files.</source>
        <translation>这些位置必须放入宿主机的库，而在 WSL 下无法覆盖已有的文件。</translation>
    </message>
    <message>
        <source>Rebuild the image without a driver package, or delete libcuda.so* and libnvidia-*.so* from it.</source>
        <translation>请去掉驱动软件包后重新构建镜像，或从镜像中删除 libcuda.so* 和 libnvidia-*.so*。</translation>
    </message>
    <message>
        <source>Docker cannot reach a working NVIDIA driver on the host.</source>
        <translation>Docker 在宿主机上找不到可用的 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>The driver is not installed, its kernel module is not loaded, or Windows is not passing the GPU to WSL. Docker Desktop for Linux and the snap package cannot see the driver at all.</source>
        <translation>可能是驱动未安装、其内核模块未加载，或 Windows 未将 GPU 提供给 WSL。Docker Desktop for Linux 和 snap 软件包则完全无法访问驱动。</translation>
    </message>
    <message>
        <source>See whether nvidia-smi works on the host, and mend that first. If it does, use Docker Engine from Docker&apos;s own packages.</source>
        <translation>查看 nvidia-smi 能否在宿主机上运行，若不能，请先修复它。若能，请改用 Docker 官方软件包中的 Docker Engine。</translation>
    </message>
    <message>
        <source>The container is set up for a driver version that is no longer installed.</source>
        <translation>容器所配置的驱动版本已不在本机上。</translation>
    </message>
    <message>
        <source>Its volume or CDI file names the driver&apos;s files by version, and the driver has been updated since.</source>
        <translation>它的卷或 CDI 文件按版本号指定驱动文件，而驱动后来更新过。</translation>
    </message>
    <message>
        <source>Create the container again. With CDI, first run “sudo nvidia-ctk cdi generate --output=/etc/cdi/nvidia.yaml”.</source>
        <translation>请重新创建容器。如果使用 CDI，请先运行“sudo nvidia-ctk cdi generate --output=/etc/cdi/nvidia.yaml”。</translation>
    </message>
    <message>
        <source>The NVIDIA driver&apos;s kernel module is not loaded.</source>
        <translation>NVIDIA 驱动的内核模块未加载。</translation>
    </message>
    <message>
        <source>Most often the module was not rebuilt after a kernel update, or the machine has not restarted since the driver was installed. In WSL, nvidia-smi says the same when Windows is not passing the GPU through.</source>
        <translation>最常见的原因是内核更新后没有重新构建模块，或安装驱动后还没有重启机器。在 WSL 中，如果 Windows 未提供 GPU，nvidia-smi 也会给出同样的信息。</translation>
    </message>
    <message>
        <source>The installed library was built without CUDA.</source>
        <translation>已安装的库在构建时没有启用 CUDA。</translation>
    </message>
    <message>
        <source>Many libraries come in a CPU-only build as well, and that cannot use a GPU whatever else is installed.</source>
        <translation>许多库还提供仅支持 CPU 的版本，无论另外装了什么，这种版本都无法使用 GPU。</translation>
    </message>
    <message>
        <source>Install the library&apos;s CUDA build in its place, or rebuild it with CUDA turned on. For PyTorch, pytorch.org gives the command.</source>
        <translation>请改装该库的 CUDA 版本，或启用 CUDA 后重新构建它。PyTorch 的安装命令见 pytorch.org。</translation>
    </message>
    <message>
        <source>A compiled extension was built for another version of PyTorch.</source>
        <translation>某个已编译的扩展是为其他版本的 PyTorch 构建的。</translation>
    </message>
    <message>
        <source>PyTorch&apos;s C++ symbols change with its version, its CUDA version and its C++ ABI setting.</source>
        <translation>PyTorch 的 C++ 符号会随其版本、CUDA 版本和 C++ ABI 设置而变化。</translation>
    </message>
    <message>
        <source>Install the extension&apos;s build for your exact PyTorch, or delete its build folder and compile it again with “pip install --no-build-isolation”.</source>
        <translation>请安装与你的 PyTorch 完全匹配的扩展版本，或删除扩展的构建文件夹，再用“pip install --no-build-isolation”重新编译。</translation>
    </message>
    <message>
        <source>The extension uses something that this PyTorch has removed.</source>
        <translation>该扩展用到了此 PyTorch 已移除的功能。</translation>
    </message>
    <message>
        <source>PyTorch has dropped the THC headers and AT_CHECK, and its dispatch macros no longer take tensor.type().</source>
        <translation>PyTorch 已移除 THC 头文件和 AT_CHECK，其分派宏也不再接受 tensor.type()。</translation>
    </message>
    <message>
        <source>Use the PyTorch version that the project names, or update the code: ATen&apos;s headers for THC, TORCH_CHECK for AT_CHECK, and scalar_type() for type().</source>
        <translation>请使用项目指定的 PyTorch 版本，或更新代码：用 ATen 的头文件代替 THC，用 TORCH_CHECK 代替 AT_CHECK，用 scalar_type() 代替 type()。</translation>
    </message>
    <message>
        <source>The build script does not know the GPU architecture that it was given.</source>
        <translation>构建脚本无法识别所指定的 GPU 架构。</translation>
    </message>
    <message>
        <source>PyTorch and CMake&apos;s FindCUDA keep their own lists of architectures. This one is newer than the list, or is not written like 8.6.</source>
        <translation>PyTorch 和 CMake 的 FindCUDA 各有自己的架构列表。此架构比列表中的更新，或者没有写成 8.6 这样的形式。</translation>
    </message>
    <message>
        <source>Update PyTorch or CMake, or name an architecture that it knows, such as TORCH_CUDA_ARCH_LIST=&quot;8.6+PTX&quot;.</source>
        <translation>请更新 PyTorch 或 CMake，或指定它能识别的架构，例如 TORCH_CUDA_ARCH_LIST=&quot;8.6+PTX&quot;。</translation>
    </message>
    <message>
        <source>The operators or conversions of the half-precision types are ambiguous, or are turned off.</source>
        <translation>半精度类型的运算符或类型转换有歧义，或已被禁用。</translation>
    </message>
    <message>
        <source>CUDA&apos;s headers define them unless __CUDA_NO_HALF_OPERATORS__ and its relatives are set. PyTorch sets those, and some older libraries define operators of their own.</source>
        <translation>除非设置了 __CUDA_NO_HALF_OPERATORS__ 等宏，否则 CUDA 的头文件会定义它们。PyTorch 会设置这些宏，而一些较旧的库会自行定义运算符。</translation>
    </message>
    <message>
        <source>Convert explicitly, with __half2float and __float2half. Or pass -D__CUDA_NO_HALF_OPERATORS__ if there are too many operators, and -U with the same name if there is none.</source>
        <translation>请用 __half2float 和 __float2half 显式转换。或者，在运算符重复时传入 -D__CUDA_NO_HALF_OPERATORS__，在缺少运算符时传入 -U 加同一个宏名。</translation>
    </message>
    <message>
        <source>Thrust, CUB and libcu++ refuse Visual Studio&apos;s traditional preprocessor.</source>
        <translation>Thrust、CUB 和 libcu++ 不接受 Visual Studio 的传统预处理器。</translation>
    </message>
    <message>
        <source>From CUDA 13.2 on they need the standard one, which nvcc does not turn on by itself.</source>
        <translation>从 CUDA 13.2 起，它们需要标准预处理器，而 nvcc 不会自动启用它。</translation>
    </message>
    <message>
        <source>Add -Xcompiler=/Zc:preprocessor to nvcc&apos;s options (CMAKE_CUDA_FLAGS in CMake). For a build that you cannot edit, put it in the variable NVCC_APPEND_FLAGS.</source>
        <translation>请在 nvcc 的选项中添加 -Xcompiler=/Zc:preprocessor（CMake 中为 CMAKE_CUDA_FLAGS）。如果无法修改构建文件，可将它放入变量 NVCC_APPEND_FLAGS。</translation>
    </message>
    <message>
        <source>The project asks for Visual Studio&apos;s toolset {1}, which is not installed.</source>
        <translation>项目要求使用 Visual Studio 的工具集 {1}，但它尚未安装。</translation>
    </message>
    <message>
        <source>A project names the toolset of the Visual Studio that it was made in.</source>
        <translation>项目会指定创建它时所用 Visual Studio 的工具集。</translation>
    </message>
    <message>
        <source>Choose “Retarget solution” in Visual Studio, or add that toolset in the Visual Studio Installer.</source>
        <translation>请在 Visual Studio 中选择“重定解决方案目标”（Retarget solution），或在 Visual Studio Installer 中添加该工具集。</translation>
    </message>
    <message>
        <source>nvcc seems to be using Visual Studio&apos;s 32-bit compiler.</source>
        <translation>nvcc 似乎在使用 Visual Studio 的 32 位编译器。</translation>
    </message>
    <message>
        <source>CUDA is 64-bit only, and the plain Developer Command Prompt puts the x86 tools on PATH.</source>
        <translation>CUDA 仅支持 64 位，而普通的 Developer Command Prompt 加入 PATH 的是 x86 工具。</translation>
    </message>
    <message>
        <source>Build from the “x64 Native Tools Command Prompt”, or for the x64 platform. If you already do, try another release of Visual Studio or the toolkit.</source>
        <translation>请在“x64 Native Tools Command Prompt”中构建，或针对 x64 平台构建。如果已经这样做了，请尝试其他版本的 Visual Studio 或工具包。</translation>
    </message>
    <message>
        <source>The cl.exe on PATH is not the one that nvcc was given with -ccbin.</source>
        <translation>PATH 中的 cl.exe 与通过 -ccbin 指定给 nvcc 的不是同一个。</translation>
    </message>
    <message>
        <source>nvcc compares the two paths as text, so a short name such as PROGRA~1 counts as another compiler.</source>
        <translation>nvcc 按文本比较这两个路径，因此 PROGRA~1 这样的短名称会被当作另一个编译器。</translation>
    </message>
    <message>
        <source>Build from the “x64 Native Tools Command Prompt”, and leave out -ccbin and CMAKE_CUDA_HOST_COMPILER.</source>
        <translation>请在“x64 Native Tools Command Prompt”中构建，并去掉 -ccbin 和 CMAKE_CUDA_HOST_COMPILER。</translation>
    </message>
    <message>
        <source>The build uses MinGW, or another compiler that CUDA does not support on Windows.</source>
        <translation>构建使用了 MinGW，或 CUDA 在 Windows 上不支持的其他编译器。</translation>
    </message>
    <message>
        <source>On Windows nvcc works only with Microsoft&apos;s 64-bit cl.exe, and CUDA&apos;s libraries are made for it.</source>
        <translation>在 Windows 上，nvcc 只能配合 Microsoft 的 64 位 cl.exe 使用，CUDA 的库也是为它制作的。</translation>
    </message>
    <message>
        <source>nvcc refuses the host compiler that it found, as not one for 64-bit Windows.</source>
        <translation>nvcc 拒绝使用找到的主机编译器，因为它不适用于 64 位 Windows。</translation>
    </message>
    <message>
        <source>It is MinGW&apos;s, or a cl.exe for 32-bit or Arm programs, or is from a Visual Studio that this toolkit does not know.</source>
        <translation>它可能是 MinGW 的编译器、用于 32 位或 Arm 程序的 cl.exe，或来自此工具包无法识别的 Visual Studio。</translation>
    </message>
    <message>
        <source>Build from the “x64 Native Tools Command Prompt” of a Visual Studio that this toolkit supports.</source>
        <translation>请使用此工具包支持的 Visual Studio，在其“x64 Native Tools Command Prompt”中构建。</translation>
    </message>
    <message>
        <source>Visual Studio&apos;s compiler cannot find the Windows SDK.</source>
        <translation>Visual Studio 的编译器找不到 Windows SDK。</translation>
    </message>
    <message>
        <source>The SDK holds the C headers and libraries. It is not installed, or this terminal was not set up for it.</source>
        <translation>该 SDK 包含 C 头文件和库。它尚未安装，或此终端没有为它配置环境。</translation>
    </message>
    <message>
        <source>Add the Windows SDK in the Visual Studio Installer, and build from the “x64 Native Tools Command Prompt”.</source>
        <translation>请在 Visual Studio Installer 中添加 Windows SDK，并在“x64 Native Tools Command Prompt”中构建。</translation>
    </message>
    <message>
        <source>The build cannot find Microsoft&apos;s compiler, cl.exe.</source>
        <translation>构建时找不到 Microsoft 的编译器 cl.exe。</translation>
    </message>
    <message>
        <source>On Windows nvcc needs that for the CPU code. It is not installed, or this terminal does not have it on PATH.</source>
        <translation>在 Windows 上，nvcc 需要用它编译 CPU 代码。它尚未安装，或不在此终端的 PATH 中。</translation>
    </message>
    <message>
        <source>nvcc found a host compiler, but that does not work.</source>
        <translation>nvcc 找到了主机编译器，但它无法正常工作。</translation>
    </message>
    <message>
        <source>It is not a real C++ compiler, or is damaged, or cannot find its own libraries because its module is not loaded.</source>
        <translation>它可能不是真正的 C++ 编译器、已损坏，或因其模块未加载而找不到自己的库。</translation>
    </message>
    <message>
        <source>Try it on a plain C++ file. Repair it, or choose another with -ccbin.</source>
        <translation>请用它试着编译一个普通的 C++ 文件。修复它，或用 -ccbin 选择其他编译器。</translation>
    </message>
    <message>
        <source>The host compiler cannot find its own standard header {1}.</source>
        <translation>主机编译器找不到自带的标准头文件 {1}。</translation>
    </message>
    <message>
        <source>Its C++ library is not installed, or “-isystem /usr/include” has upset the order in which folders are searched.</source>
        <translation>它的 C++ 库未安装，或“-isystem /usr/include”打乱了文件夹的搜索顺序。</translation>
    </message>
    <message>
        <source>Install the g++ package that matches the newest gcc on the machine, and take /usr/include out of the build&apos;s include folders.</source>
        <translation>请安装与本机最新的 gcc 匹配的 g++ 软件包，并从构建的头文件目录中去掉 /usr/include。</translation>
    </message>
    <message>
        <source>A tool could not handle a file whose path has letters outside English.</source>
        <translation>某个工具无法处理路径中含有非英文字符的文件。</translation>
    </message>
    <message>
        <source>On Windows, CUDA&apos;s tools mangle such names, as in a user name in Chinese.</source>
        <translation>在 Windows 上，CUDA 的工具会把这类名称变成乱码，例如中文用户名。</translation>
    </message>
    <message>
        <source>Move the project to a plain folder such as C:\cuda, and point TEMP and TMP at another.</source>
        <translation>请将项目移到 C:\cuda 这样的纯英文文件夹，并将 TEMP 和 TMP 指向另一个这样的文件夹。</translation>
    </message>
    <message>
        <source>The build may not write in the folder that it is building in.</source>
        <translation>构建过程无权写入它所在的文件夹。</translation>
    </message>
    <message>
        <source>The folder belongs to another user or is read-only. NVIDIA&apos;s samples, inside the toolkit&apos;s own folder, belong to the administrator.</source>
        <translation>该文件夹属于其他用户，或是只读的。工具包文件夹中的 NVIDIA 示例属于管理员。</translation>
    </message>
    <message>
        <source>Copy the project to your home folder and build it there. Do not build with sudo.</source>
        <translation>请将项目复制到你的主文件夹，在那里构建。不要用 sudo 构建。</translation>
    </message>
    <message>
        <source>Conda&apos;s compiler or linker is mixed with the system&apos;s libraries.</source>
        <translation>Conda 的编译器或链接器与系统的库混用了。</translation>
    </message>
    <message>
        <source>An active conda environment brings its own compiler, linker and older C library, which do not fit what the system&apos;s compiler built.</source>
        <translation>已激活的 conda 环境自带编译器、链接器和较旧的 C 库，它们与系统编译器构建的内容不兼容。</translation>
    </message>
    <message>
        <source>Run “conda deactivate” and unset CC, CXX and their flags, or take both nvcc and g++ from conda. Then rebuild from clean.</source>
        <translation>运行“conda deactivate”并清除 CC、CXX 及其选项变量，或让 nvcc 和 g++ 都来自 conda。然后清理并重新构建。</translation>
    </message>
    <message>
        <source>The compiler was killed or stopped, most likely because the machine ran out of memory.</source>
        <translation>编译器被强制终止或中止了，多半是因为机器内存不足。</translation>
    </message>
    <message>
        <source>Each nvcc can take gigabytes of RAM, and a parallel build runs many at once.</source>
        <translation>每个 nvcc 都可能占用数 GB 内存，而并行构建会同时运行很多个。</translation>
    </message>
    <message>
        <source>Build with fewer jobs (-j2, or MAX_JOBS=2 for pip) and for fewer architectures, or add swap. For WSL, raise memory= in .wslconfig.</source>
        <translation>请减少并行任务数（-j2，pip 则用 MAX_JOBS=2）和目标架构数，或增加交换空间。对于 WSL，请调高 .wslconfig 中的 memory=。</translation>
    </message>
    <message>
        <source>The toolkit or its libraries are for another kind of processor than the build.</source>
        <translation>工具包或其库所针对的处理器类型与构建目标不同。</translation>
    </message>
    <message>
        <source>There are separate toolkits for x86-64 and Arm, and none for 32-bit programs.</source>
        <translation>x86-64 和 Arm 各有单独的工具包，而 32 位程序没有对应的工具包。</translation>
    </message>
    <message>
        <source>Install the toolkit for the processor that “uname -m” names, point -L at its lib64 folder, and build for 64 bits.</source>
        <translation>请安装与“uname -m”所示处理器对应的工具包，将 -L 指向其 lib64 文件夹，并构建 64 位程序。</translation>
    </message>
    <message>
        <source>This nvcc cannot read the headers of the host compiler or its C library.</source>
        <translation>此 nvcc 无法解析主机编译器或其 C 库的头文件。</translation>
    </message>
    <message>
        <source>They are newer than the toolkit can handle, although no version check stopped the build.</source>
        <translation>它们虽未被版本检查拦下，但已超出工具包能处理的版本。</translation>
    </message>
    <message>
        <source>Clang found no CUDA toolkit that it can use.</source>
        <translation>Clang 没有找到它能使用的 CUDA 工具包。</translation>
    </message>
    <message>
        <source>Clang compiles CUDA with the toolkit&apos;s headers and libdevice, and knows only releases that are older than itself.</source>
        <translation>Clang 借助工具包的头文件和 libdevice 编译 CUDA，而且只认识比它自己更早发布的版本。</translation>
    </message>
    <message>
        <source>Name a toolkit that this Clang supports with --cuda-path, use a newer Clang, or build with nvcc.</source>
        <translation>请用 --cuda-path 指定此 Clang 支持的工具包，或使用较新的 Clang，或改用 nvcc 构建。</translation>
    </message>
    <message>
        <source>This toolkit cannot build for sm_{1}, which is an old GPU generation.</source>
        <translation>此工具包无法为 sm_{1} 构建，那是较旧的一代 GPU。</translation>
    </message>
    <message>
        <source>The build folder was configured for another set-up.</source>
        <translation>构建文件夹是为另一套环境配置的。</translation>
    </message>
    <message>
        <source>CMake remembers the generator, Visual Studio and folders of its first run in CMakeCache.txt, and one of them has changed.</source>
        <translation>CMake 会把首次运行时的生成器、Visual Studio 和文件夹记录在 CMakeCache.txt 中，而其中一项已经变了。</translation>
    </message>
    <message>
        <source>Delete the build folder, and configure again.</source>
        <translation>请删除构建文件夹，然后重新配置。</translation>
    </message>
    <message>
        <source>This CMake is too old for the project or the toolkit.</source>
        <translation>此 CMake 对项目或工具包来说太旧了。</translation>
    </message>
    <message>
        <source>find_package(CUDAToolkit) needs CMake 3.17, and Ubuntu 20.04 has 3.16. Older releases also look for libraries that CUDA no longer has.</source>
        <translation>find_package(CUDAToolkit) 需要 CMake 3.17，而 Ubuntu 20.04 自带的是 3.16。较旧的版本还会查找 CUDA 已不再提供的库。</translation>
    </message>
    <message>
        <source>Install a newer CMake, for example with “pip install cmake”, and configure in a fresh build folder.</source>
        <translation>请安装较新的 CMake（例如运行“pip install cmake”），然后在全新的构建文件夹中配置。</translation>
    </message>
    <message>
        <source>The build needs the old nvToolsExt library, which newer toolkits have removed.</source>
        <translation>构建需要旧的 nvToolsExt 库，而较新的工具包已将其移除。</translation>
    </message>
    <message>
        <source>NVTX 3 replaced it, and is only headers. The old library left the Windows toolkit in CUDA 12.0, and Linux&apos;s in 12.9.</source>
        <translation>它已被只含头文件的 NVTX 3 取代。Windows 工具包从 CUDA 12.0 起不再提供旧库，Linux 则从 12.9 起。</translation>
    </message>
    <message>
        <source>Include &lt;nvtx3/nvToolsExt.h&gt;, and drop -lnvToolsExt (link CUDA::nvtx3 in CMake). If the error comes from PyTorch&apos;s files, update PyTorch.</source>
        <translation>请包含 &lt;nvtx3/nvToolsExt.h&gt;，并去掉 -lnvToolsExt（CMake 中链接 CUDA::nvtx3）。如果错误来自 PyTorch 的文件，请更新 PyTorch。</translation>
    </message>
    <message>
        <source>A library was built with CUDA {1}, and CMake found another version.</source>
        <translation>某个库是用 CUDA {1} 构建的，而 CMake 找到的是其他版本。</translation>
    </message>
    <message>
        <source>Libraries such as OpenCV ask for the very toolkit that built them.</source>
        <translation>OpenCV 等库要求使用的工具包与构建它们时所用的完全一致。</translation>
    </message>
    <message>
        <source>Point CUDA_TOOLKIT_ROOT_DIR at CUDA {1}, or rebuild that library with the toolkit that you have.</source>
        <translation>请将 CUDA_TOOLKIT_ROOT_DIR 指向 CUDA {1}，或用你现有的工具包重新构建该库。</translation>
    </message>
    <message>
        <source>This toolkit is older than the code or its build needs.</source>
        <translation>此工具包的版本低于代码或其构建的要求。</translation>
    </message>
    <message>
        <source>The build uses {1}, which is newer than this toolkit.</source>
        <translation>构建用到了 {1}，它比此工具包更新。</translation>
    </message>
    <message>
        <source>Each CUDA release adds functions, headers and options. An old nvcc may also come first on PATH, before a newer one. A misspelt name can give the same error.</source>
        <translation>每个 CUDA 版本都会新增函数、头文件和选项。也可能是 PATH 中旧的 nvcc 排在了新的前面。名称拼写错误也会导致同样的错误。</translation>
    </message>
    <message>
        <source>See which version “nvcc --version” shows. Install a newer toolkit, put it first on PATH, and rebuild from clean.</source>
        <translation>查看“nvcc --version”显示的版本。安装较新的工具包，将它放在 PATH 的最前面，然后清理并重新构建。</translation>
    </message>
    <message>
        <source>CMake did not find the toolkit&apos;s headers or libraries.</source>
        <translation>CMake 没有找到工具包的头文件或库。</translation>
    </message>
    <message>
        <source>They are not in the folders beside nvcc: the toolkit is missing or partial, or is laid out differently, or nvcc is a link.</source>
        <translation>它们不在 nvcc 旁边的文件夹中：工具包没有安装或不完整，或者布局不同，或者 nvcc 是一个链接。</translation>
    </message>
    <message>
        <source>Set CUDAToolkit_ROOT (CUDA_TOOLKIT_ROOT_DIR in older projects) to a whole toolkit&apos;s folder, and configure in a fresh build folder.</source>
        <translation>请将 CUDAToolkit_ROOT（较旧的项目中为 CUDA_TOOLKIT_ROOT_DIR）设为完整工具包的文件夹，然后在全新的构建文件夹中配置。</translation>
    </message>
    <message>
        <source>The build needs Ninja or make, and it is not on PATH.</source>
        <translation>构建需要 Ninja 或 make，但它不在 PATH 中。</translation>
    </message>
    <message>
        <source>CMake and PyTorch only write the build&apos;s files, and another program runs them.</source>
        <translation>CMake 和 PyTorch 只负责生成构建文件，还需要另一个程序来执行。</translation>
    </message>
    <message>
        <source>Install it, for Ninja with “pip install ninja”, and open a new terminal.</source>
        <translation>请安装它（Ninja 可用“pip install ninja”安装），然后打开新的终端。</translation>
    </message>
    <message>
        <source>CMake reports this with several different messages, including one about the default architecture. The Visual Studio generator also needs the toolkit&apos;s Visual Studio Integration.</source>
        <translation>CMake 对此有多种报错形式，其中一种是提示默认架构有问题。Visual Studio 生成器还需要工具包的 Visual Studio Integration 组件。</translation>
    </message>
    <message>
        <source>Put nvcc on PATH or give its full path in CMAKE_CUDA_COMPILER, then configure in a fresh build folder. Do not run CMake with sudo, which resets PATH.</source>
        <translation>请将 nvcc 加入 PATH，或在 CMAKE_CUDA_COMPILER 中给出其完整路径，然后在全新的构建文件夹中配置。不要用 sudo 运行 CMake，它会重置 PATH。</translation>
    </message>
    <message>
        <source>The cluster shows no CUDA module of that name.</source>
        <translation>集群上看不到这个名称的 CUDA 模块。</translation>
    </message>
    <message>
        <source>Names and versions differ between clusters, and some modules appear only after a compiler&apos;s is loaded.</source>
        <translation>各集群的模块名称和版本不同，有些模块要先加载编译器的模块才会出现。</translation>
    </message>
    <message>
        <source>Find the name with “module spider cuda” or “module avail”.</source>
        <translation>请用“module spider cuda”或“module avail”查找名称。</translation>
    </message>
    <message>
        <source>nvcc was found, but could not build a test program.</source>
        <translation>找到了 nvcc，但它无法构建测试程序。</translation>
    </message>
    <message>
        <source>Most often the host compiler is newer than this toolkit supports. The build system&apos;s own log has nvcc&apos;s message.</source>
        <translation>最常见的原因是主机编译器太新，此工具包尚不支持。nvcc 的错误信息在构建系统自己的日志中。</translation>
    </message>
    <message>
        <source>Compile a small .cu file with that nvcc in the same terminal, and give its output to “warpdesk explain”. An older host compiler or a newer toolkit usually helps.</source>
        <translation>在同一个终端中用那个 nvcc 编译一个小的 .cu 文件，再把输出交给“warpdesk explain”。换用较旧的主机编译器或较新的工具包通常有用。</translation>
    </message>
    <message>
        <source>The system refused to run nvcc.</source>
        <translation>系统拒绝运行 nvcc。</translation>
    </message>
    <message>
        <source>This user may not run the file or enter its folder. The same error can appear if nvcc is missing and PATH names a folder that you may not read.</source>
        <translation>此用户无权运行该文件或进入其文件夹。如果 nvcc 不存在，而 PATH 中有你无权读取的文件夹，也可能出现同样的错误。</translation>
    </message>
    <message>
        <source>Look at it with “ls -l $(which nvcc)”. Give everyone the right to read and run the toolkit&apos;s files, or put the real toolkit first on PATH.</source>
        <translation>用“ls -l $(which nvcc)”查看它。请允许所有用户读取和运行工具包的文件，或将真正的工具包放在 PATH 的最前面。</translation>
    </message>
    <message>
        <source>Install the CUDA toolkit, add its bin folder to PATH, and open a new terminal. If the build names a folder for nvcc, correct that too. Do not build with sudo, which resets PATH.</source>
        <translation>请安装 CUDA 工具包，将其 bin 文件夹加入 PATH，然后打开新的终端。如果构建中指定了 nvcc 的文件夹，也请一并更正。不要用 sudo 构建，它会重置 PATH。</translation>
    </message>
    <message>
        <source>The notebook&apos;s extension for CUDA cells is not loaded.</source>
        <translation>笔记本中用于 CUDA 单元格的扩展未加载。</translation>
    </message>
    <message>
        <source>%%cuda comes from nvcc4jupyter. Older guides call it %%cu and nvcc_plugin, which no longer exist.</source>
        <translation>%%cuda 来自 nvcc4jupyter。较旧的教程中写的是 %%cu 和 nvcc_plugin，它们已不存在。</translation>
    </message>
    <message>
        <source>Run “!pip install nvcc4jupyter” and “%load_ext nvcc4jupyter”, and start the cell with %%cuda.</source>
        <translation>运行“!pip install nvcc4jupyter”和“%load_ext nvcc4jupyter”，并在单元格开头写上 %%cuda。</translation>
    </message>
    <message>
        <source>CMake does not know the target CUDA::{1}.</source>
        <translation>CMake 无法识别目标 CUDA::{1}。</translation>
    </message>
    <message>
        <source>find_package(CUDAToolkit) makes those targets. It was not called, or this toolkit or this CMake lacks that library.</source>
        <translation>这些目标由 find_package(CUDAToolkit) 创建。可能是没有调用它，或此工具包或此 CMake 中没有该库。</translation>
    </message>
    <message>
        <source>Add find_package(CUDAToolkit REQUIRED) before the target or package that uses it. If it is there already, install that library or a newer CMake.</source>
        <translation>请在用到它的目标或软件包之前添加 find_package(CUDAToolkit REQUIRED)。如果已经有了，请安装该库或较新的 CMake。</translation>
    </message>
    <message>
        <source>The project uses CMake&apos;s old FindCUDA module, which is not loaded.</source>
        <translation>项目使用了 CMake 旧的 FindCUDA 模块，但该模块未加载。</translation>
    </message>
    <message>
        <source>find_package(CUDA) was not called or found no toolkit, or the project asks for CMake 3.27 or later, which hides that module.</source>
        <translation>可能是 find_package(CUDA) 未被调用或没有找到工具包，或项目要求 CMake 3.27 或更高版本，使该模块被隐藏。</translation>
    </message>
    <message>
        <source>Turn CUDA on with project(… LANGUAGES CXX CUDA), and use add_executable and add_library. Or call cmake_policy(SET CMP0146 OLD) and find_package(CUDA REQUIRED) first.</source>
        <translation>请用 project(… LANGUAGES CXX CUDA) 启用 CUDA，并使用 add_executable 和 add_library。或者先调用 cmake_policy(SET CMP0146 OLD) 和 find_package(CUDA REQUIRED)。</translation>
    </message>
    <message>
        <source>It takes whole numbers with semicolons between them: 86, not 8.6 or sm_86. Some CMake releases also call it empty when they find no working nvcc.</source>
        <translation>它的值是以分号分隔的整数：应写 86，而不是 8.6 或 sm_86。某些 CMake 版本在找不到可用的 nvcc 时，也会报告它为空。</translation>
    </message>
    <message>
        <source>The build gave nvcc an architecture with no number.</source>
        <translation>构建传给 nvcc 的架构缺少编号。</translation>
    </message>
    <message>
        <source>The variable that holds the number is not set, or the script that fills it found no GPU.</source>
        <translation>保存该编号的变量未设置，或为它赋值的脚本没有找到 GPU。</translation>
    </message>
    <message>
        <source>Set that variable to your card&apos;s compute capability without the dot, such as 86. The build&apos;s instructions name it.</source>
        <translation>请将该变量设为显卡的计算能力（去掉小数点），例如 86。变量名见构建说明。</translation>
    </message>
    <message>
        <source>The GPU architecture is not written as nvcc expects.</source>
        <translation>GPU 架构的写法不符合 nvcc 的要求。</translation>
    </message>
    <message>
        <source>It takes names without a dot, such as sm_86 for compute capability 8.6.</source>
        <translation>它接受不带小数点的名称，例如计算能力 8.6 写作 sm_86。</translation>
    </message>
    <message>
        <source>Write -arch=sm_86, or -gencode arch=compute_86,code=sm_86, with your card&apos;s number.</source>
        <translation>请写成 -arch=sm_86 或 -gencode arch=compute_86,code=sm_86，并换成你的显卡的编号。</translation>
    </message>
    <message>
        <source>The code uses something that this toolkit has removed or changed.</source>
        <translation>代码用到了此工具包已移除或更改的功能。</translation>
    </message>
    <message>
        <source>The code uses {1}, which this toolkit has removed or changed.</source>
        <translation>代码用到了 {1}，但此工具包已将其移除或更改。</translation>
    </message>
    <message>
        <source>CUDA 12 removed texture references, shuffles without a mask and cudaDeviceSynchronize in kernels. CUDA 13 removed the cudaThread functions and the clock fields of cudaDeviceProp, and gave cudaMemPrefetchAsync, cudaMemAdvise and cuCtxCreate new arguments. The libraries drop old names too.</source>
        <translation>CUDA 12 移除了纹理引用、不带掩码的洗牌 (shuffle) 以及核函数内的 cudaDeviceSynchronize。CUDA 13 移除了 cudaThread 系列函数和 cudaDeviceProp 的时钟字段，并更改了 cudaMemPrefetchAsync、cudaMemAdvise 和 cuCtxCreate 的参数。各个库也会移除旧名称。</translation>
    </message>
    <message>
        <source>Move to the replacement, or build with the older toolkit that the code was written for. Upgrade, on the Project page, lists the uses that it knows, each with its replacement (warpdesk upgrade).</source>
        <translation>请改用替代方案，或用编写该代码时所针对的旧工具包构建。“项目”页的“升级”会列出它能识别的用法及各自的替代方案（warpdesk upgrade）。</translation>
    </message>
    <message>
        <source>nvcc was given its option “{1}” twice.</source>
        <translation>nvcc 的选项“{1}”被指定了两次。</translation>
    </message>
    <message>
        <source>Often the build system adds it, and the project&apos;s own flags or NVCC_APPEND_FLAGS add it again.</source>
        <translation>通常是构建系统添加了一次，项目自己的选项或 NVCC_APPEND_FLAGS 又添加了一次。</translation>
    </message>
    <message>
        <source>nvcc cannot make this kind of output for the architectures that it was given.</source>
        <translation>nvcc 无法为所指定的架构生成这种输出。</translation>
    </message>
    <message>
        <source>A .ptx or .cubin file holds code for one architecture, and a .cubin needs a real one, such as sm_86.</source>
        <translation>一个 .ptx 或 .cubin 文件只包含一种架构的代码，而且 .cubin 需要真实架构，例如 sm_86。</translation>
    </message>
    <message>
        <source>Give one -arch for that file, or make a .fatbin.</source>
        <translation>请为该文件只指定一个 -arch，或改为生成 .fatbin。</translation>
    </message>
    <message>
        <source>nvcc&apos;s option {1} was given no value.</source>
        <translation>nvcc 的选项 {1} 缺少值。</translation>
    </message>
    <message>
        <source>Usually a variable in the build file is empty.</source>
        <translation>通常是构建文件中的某个变量为空。</translation>
    </message>
    <message>
        <source>Find that option in the build file, and set the variable that follows it.</source>
        <translation>请在构建文件中找到该选项，并设置紧跟其后的变量。</translation>
    </message>
    <message>
        <source>The code or its build uses “{1}”, which Visual Studio&apos;s compiler does not have.</source>
        <translation>代码或其构建用到了“{1}”，但 Visual Studio 的编译器没有它。</translation>
    </message>
    <message>
        <source>It was written for Linux. On Windows nvcc works with Visual Studio&apos;s compiler, which lacks g++&apos;s extensions, options and headers.</source>
        <translation>它是为 Linux 编写的。在 Windows 上，nvcc 使用 Visual Studio 的编译器，而它没有 g++ 的扩展、选项和头文件。</translation>
    </message>
    <message>
        <source>Build it in WSL, or use the portable form, such as “asm volatile” for “__asm__ __volatile__” and “unsigned” for “uint”.</source>
        <translation>请在 WSL 中构建，或改用可移植的写法，例如用“asm volatile”代替“__asm__ __volatile__”，用“unsigned”代替“uint”。</translation>
    </message>
    <message>
        <source>nvcc does not accept “{1}” for its option “{2}”.</source>
        <translation>nvcc 的选项“{2}”不接受值“{1}”。</translation>
    </message>
    <message>
        <source>The value is misspelt, is meant for another compiler, or belongs to an older or newer CUDA version.</source>
        <translation>该值可能拼写有误、是给其他编译器用的，或属于更旧或更新的 CUDA 版本。</translation>
    </message>
    <message>
        <source>Remove the option, or see the values that “nvcc --help” or “ptxas --help” lists for it.</source>
        <translation>请去掉该选项，或查看“nvcc --help”或“ptxas --help”为它列出的值。</translation>
    </message>
    <message>
        <source>Visual Studio&apos;s compiler read a source file in the wrong encoding.</source>
        <translation>Visual Studio 的编译器用错误的编码读取了源文件。</translation>
    </message>
    <message>
        <source>Without a byte order mark it takes the system&apos;s code page, and not UTF-8.</source>
        <translation>文件没有字节顺序标记（BOM）时，它会使用系统代码页，而不是 UTF-8。</translation>
    </message>
    <message>
        <source>Add -Xcompiler=/utf-8 to nvcc&apos;s options.</source>
        <translation>请在 nvcc 的选项中添加 -Xcompiler=/utf-8。</translation>
    </message>
    <message>
        <source>The build uses {1}, which is only for x86 processors.</source>
        <translation>构建用到了 {1}，它只适用于 x86 处理器。</translation>
    </message>
    <message>
        <source>This compiler builds for another kind, such as the Arm processor of a Jetson.</source>
        <translation>此编译器针对的是另一种处理器，例如 Jetson 的 Arm 处理器。</translation>
    </message>
    <message>
        <source>Take it out, or use it only on x86. The project may have an option or a newer release for Arm.</source>
        <translation>请去掉它，或只在 x86 上使用它。该项目可能有适用于 Arm 的选项或新版本。</translation>
    </message>
    <message>
        <source>nvcc does not pass unknown options on to the host compiler. An old nvcc also lacks a few that newer ones share with g++, such as -MD.</source>
        <translation>nvcc 不会把未知选项转交给主机编译器。较新的 nvcc 支持一些与 g++ 相同的选项（如 -MD），而旧的 nvcc 不支持。</translation>
    </message>
    <message>
        <source>The ordinary C++ compiler was given one of nvcc&apos;s options.</source>
        <translation>nvcc 的某个选项被传给了普通的 C++ 编译器。</translation>
    </message>
    <message>
        <source>The ordinary C++ compiler was given nvcc&apos;s option {1}.</source>
        <translation>nvcc 的选项 {1} 被传给了普通的 C++ 编译器。</translation>
    </message>
    <message>
        <source>The build passes one set of options to both compilers, or calls g++ where it means nvcc.</source>
        <translation>构建把同一组选项传给了两个编译器，或在该用 nvcc 的地方调用了 g++。</translation>
    </message>
    <message>
        <source>Give that option only to nvcc. In CMake, wrap it as $&lt;$&lt;COMPILE_LANGUAGE:CUDA&gt;:OPTION&gt;.</source>
        <translation>请只把该选项传给 nvcc。在 CMake 中，可写成 $&lt;$&lt;COMPILE_LANGUAGE:CUDA&gt;:OPTION&gt;。</translation>
    </message>
    <message>
        <source>A path with a space in it, such as “Program Files”, is not in quotes.</source>
        <translation>含有空格的路径（如“Program Files”）没有加引号。</translation>
    </message>
    <message>
        <source>The command was cut in two at the space.</source>
        <translation>命令在空格处被断成了两段。</translation>
    </message>
    <message>
        <source>Put double quotes around the path, or around the variable that holds it, such as &quot;%CUDA_PATH%\bin\nvcc&quot;.</source>
        <translation>请给路径或保存路径的变量加上英文双引号，例如 &quot;%CUDA_PATH%\bin\nvcc&quot;。</translation>
    </message>
    <message>
        <source>A command of the build is longer than the system allows.</source>
        <translation>构建中的某条命令超出了系统允许的长度。</translation>
    </message>
    <message>
        <source>Long paths, many include folders and many files add up. Windows allows far less than Linux does.</source>
        <translation>路径长、头文件目录多、文件多，都会使命令变长。Windows 允许的长度远小于 Linux。</translation>
    </message>
    <message>
        <source>Move the project to a short path, such as C:\cuda. Or put nvcc&apos;s options in a file, and name that with --options-file.</source>
        <translation>请将项目移到较短的路径，例如 C:\cuda。或把 nvcc 的选项写入一个文件，再用 --options-file 指定它。</translation>
    </message>
    <message>
        <source>That happens with a flag that has no dash, such as MSVC&apos;s /W3, with a space in a path that is not quoted, with an empty argument, and with a file whose ending nvcc does not know, such as .cuh or .so.1.</source>
        <translation>以下情况都会导致此错误：选项不以短横线开头（如 MSVC 的 /W3）、含空格的路径未加引号、参数为空，或 nvcc 无法识别文件的扩展名（如 .cuh 或 .so.1）。</translation>
    </message>
    <message>
        <source>The code needs a newer C++ standard than the build asks for.</source>
        <translation>代码需要的 C++ 标准比构建所指定的更新。</translation>
    </message>
    <message>
        <source>Thrust, CUB and libcu++ need C++17 from CUDA 13 on, and nvcc needs it to read a new g++&apos;s own headers. If -std is given twice, the last one counts.</source>
        <translation>从 CUDA 13 起，Thrust、CUB 和 libcu++ 需要 C++17；nvcc 解析新版 g++ 自带的头文件时也需要它。如果 -std 出现两次，以最后一个为准。</translation>
    </message>
    <message>
        <source>Use -std=c++17, or the later standard that the message names. In CMake, set CMAKE_CUDA_STANDARD and CMAKE_CXX_STANDARD to its number.</source>
        <translation>请使用 -std=c++17，或错误信息中指明的更新标准。在 CMake 中，将 CMAKE_CUDA_STANDARD 和 CMAKE_CXX_STANDARD 设为对应的数字。</translation>
    </message>
    <message>
        <source>The installed cuDNN, TensorRT or NCCL is not the version that the program was written or built for.</source>
        <translation>已安装的 cuDNN、TensorRT 或 NCCL 不是编写或构建该程序时所针对的版本。</translation>
    </message>
    <message>
        <source>These libraries have versions of their own, and their major releases remove functions. With two copies installed, the wrong one may be found first.</source>
        <translation>这些库有各自的版本，大版本更新时会移除一些函数。如果装了两份，先找到的可能是错误的那份。</translation>
    </message>
    <message>
        <source>Install the version that the program names, and take other copies off the library path. For source code, a newer release of the project may support your version.</source>
        <translation>请安装程序指明的版本，并从库路径中去掉其他版本。如果是源代码，该项目的新版本可能支持你现有的版本。</translation>
    </message>
    <message>
        <source>This TensorRT engine was built for another GPU or another version of TensorRT.</source>
        <translation>此 TensorRT 引擎是为其他 GPU 或其他版本的 TensorRT 构建的。</translation>
    </message>
    <message>
        <source>An engine file is not portable.</source>
        <translation>引擎文件不可移植。</translation>
    </message>
    <message>
        <source>Build the engine again from its model, on this machine.</source>
        <translation>请在本机上从模型重新构建引擎。</translation>
    </message>
    <message>
        <source>The code needs a library that does not come with the toolkit, and cannot find it.</source>
        <translation>代码需要一个工具包未附带的库，但找不到它。</translation>
    </message>
    <message>
        <source>The code needs {1}, which does not come with the toolkit, and cannot find it.</source>
        <translation>代码需要工具包未附带的 {1}，但找不到它。</translation>
    </message>
    <message>
        <source>cuDNN, TensorRT, NCCL and the like are installed separately. This one is missing, is of another major version, or is in a folder that is not searched.</source>
        <translation>cuDNN、TensorRT、NCCL 等需要单独安装。这个库可能未安装、主版本不符，或位于不会被搜索的文件夹中。</translation>
    </message>
    <message>
        <source>Install it for your CUDA version, with its development package, and add its include and library folders. Or turn that feature of the project off.</source>
        <translation>请安装与你的 CUDA 版本对应的该库及其开发包，并添加其头文件和库文件夹。或者关闭项目的这项功能。</translation>
    </message>
    <message>
        <source>nvcc knows where the toolkit&apos;s headers are, but g++, clang++ and cl.exe have to be told. A partial toolkit may also lack the header.</source>
        <translation>nvcc 知道工具包的头文件在哪里，而 g++、clang++ 和 cl.exe 需要明确指定。不完整的工具包也可能缺少该头文件。</translation>
    </message>
    <message>
        <source>Add the toolkit&apos;s include folder with -I, and from CUDA 13 on also include/cccl, which holds Thrust, CUB and libcu++. In CMake, use find_package(CUDAToolkit) and link CUDA::cudart.</source>
        <translation>用 -I 添加工具包的 include 文件夹；从 CUDA 13 起还要添加 include/cccl，其中有 Thrust、CUB 和 libcu++。在 CMake 中，使用 find_package(CUDAToolkit) 并链接 CUDA::cudart。</translation>
    </message>
    <message>
        <source>A kernel that is compiled while the program runs includes a header that was not found.</source>
        <translation>某个在程序运行时编译的核函数包含了找不到的头文件。</translation>
    </message>
    <message>
        <source>Such kernels are compiled by NVRTC, which searches only the folders that it is given, and cannot read most of the system&apos;s headers.</source>
        <translation>这类核函数由 NVRTC 编译，它只搜索指定给它的文件夹，而且无法解析大多数系统头文件。</translation>
    </message>
    <message>
        <source>For a CUDA header, pass NVRTC -I with the toolkit&apos;s include folder, or point CUDA_PATH at the toolkit if a library calls NVRTC for you. Leave system headers out of the kernel.</source>
        <translation>如果是 CUDA 头文件，请用 -I 把工具包的 include 文件夹传给 NVRTC；如果 NVRTC 是由某个库代为调用的，请将 CUDA_PATH 指向工具包。不要在核函数中包含系统头文件。</translation>
    </message>
    <message>
        <source>The code includes cuda_gl_interop.h before any OpenGL header.</source>
        <translation>代码在包含任何 OpenGL 头文件之前就包含了 cuda_gl_interop.h。</translation>
    </message>
    <message>
        <source>On Arm systems such as a Jetson, that header does not choose between OpenGL and OpenGL ES by itself.</source>
        <translation>在 Jetson 等 Arm 系统上，这个头文件不会自己在 OpenGL 和 OpenGL ES 之间做出选择。</translation>
    </message>
    <message>
        <source>Include &lt;GL/gl.h&gt;, or your OpenGL loader&apos;s header, before cuda_gl_interop.h.</source>
        <translation>请在 cuda_gl_interop.h 之前包含 &lt;GL/gl.h&gt;，或你所用的 OpenGL 加载库的头文件。</translation>
    </message>
    <message>
        <source>A macro from windows.h has broken one of CUDA&apos;s headers.</source>
        <translation>windows.h 中的一个宏破坏了 CUDA 的某个头文件。</translation>
    </message>
    <message>
        <source>windows.h defines “small” as a macro, and CUB in CUDA 11.6 uses that word as a name.</source>
        <translation>windows.h 把“small”定义为宏，而 CUDA 11.6 的 CUB 把这个词用作了名称。</translation>
    </message>
    <message>
        <source>Define WIN32_LEAN_AND_MEAN before including windows.h, or use a newer toolkit.</source>
        <translation>请在包含 windows.h 之前定义 WIN32_LEAN_AND_MEAN，或使用较新的工具包。</translation>
    </message>
    <message>
        <source>The code uses thrust::{1} without including its header.</source>
        <translation>代码用到了 thrust::{1}，却没有包含它的头文件。</translation>
    </message>
    <message>
        <source>Newer Thrust headers no longer include each other, so code that once built can fail.</source>
        <translation>较新的 Thrust 头文件不再相互包含，因此以前能构建的代码可能会失败。</translation>
    </message>
    <message>
        <source>Include the header that declares it, such as &lt;thrust/sort.h&gt; for sort, &lt;thrust/host_vector.h&gt; for host_vector, or &lt;thrust/execution_policy.h&gt; for device.</source>
        <translation>请包含声明它的头文件，例如 sort 用 &lt;thrust/sort.h&gt;，host_vector 用 &lt;thrust/host_vector.h&gt;，device 用 &lt;thrust/execution_policy.h&gt;。</translation>
    </message>
    <message>
        <source>The compiler does not know the name {1} in Thrust or CUB.</source>
        <translation>编译器在 Thrust 或 CUB 中找不到名称 {1}。</translation>
    </message>
    <message>
        <source>The name is misspelt, its header is not included, or it belongs to an older or newer toolkit than this one.</source>
        <translation>可能是名称拼写有误、没有包含其头文件，或它属于更旧或更新的工具包。</translation>
    </message>
    <message>
        <source>Look the name up in the library&apos;s documentation. Check its spelling, its header and the version that has it.</source>
        <translation>请在该库的文档中查找此名称，核对其拼写、头文件以及提供它的版本。</translation>
    </message>
    <message>
        <source>The code defines its own {1}, which CUDA already has.</source>
        <translation>代码自行定义了 {1}，但 CUDA 中已经有了。</translation>
    </message>
    <message>
        <source>Older code filled such gaps itself. For example, atomicAdd for double is built in from sm_60 on.</source>
        <translation>较旧的代码会自行补上这类当时缺少的功能。例如，double 版的 atomicAdd 从 sm_60 起已经内置。</translation>
    </message>
    <message>
        <source>Delete that definition, or keep it only for older GPUs: for atomicAdd, put it inside “#if defined(__CUDA_ARCH__) &amp;&amp; __CUDA_ARCH__ &lt; 600”.</source>
        <translation>请删除该定义，或只为较旧的 GPU 保留它：对于 atomicAdd，把它放在“#if defined(__CUDA_ARCH__) &amp;&amp; __CUDA_ARCH__ &lt; 600”之内。</translation>
    </message>
    <message>
        <source>A C or C++ file uses {1} without including CUDA&apos;s header.</source>
        <translation>某个 C 或 C++ 文件用到了 {1}，却没有包含 CUDA 的头文件。</translation>
    </message>
    <message>
        <source>nvcc includes cuda_runtime.h by itself only in .cu files.</source>
        <translation>nvcc 只会在 .cu 文件中自动包含 cuda_runtime.h。</translation>
    </message>
    <message>
        <source>Add #include &lt;cuda_runtime.h&gt; to that file. If it is there already, see whether an #ifdef leaves it out.</source>
        <translation>请在该文件中添加 #include &lt;cuda_runtime.h&gt;。如果已经有了，请查看它是否被某个 #ifdef 排除了。</translation>
    </message>
    <message>
        <source>This message is from the editor&apos;s IntelliSense, and not from the compiler.</source>
        <translation>这条信息来自编辑器的 IntelliSense，而不是编译器。</translation>
    </message>
    <message>
        <source>IntelliSense reads .cu files as plain C++, so it does not know CUDA&apos;s names or &lt;&lt;&lt;…&gt;&gt;&gt;.</source>
        <translation>IntelliSense 把 .cu 文件当作普通的 C++ 解析，因此不认识 CUDA 的名称和 &lt;&lt;&lt;…&gt;&gt;&gt;。</translation>
    </message>
    <message>
        <source>Build the program, and go by the Output window. Including device_launch_parameters.h removes some of the marks.</source>
        <translation>请构建程序，以“输出”窗口为准。包含 device_launch_parameters.h 可以消除部分错误标记。</translation>
    </message>
    <message>
        <source>The code marks a lambda __device__, and nvcc&apos;s option for that is off.</source>
        <translation>代码给 lambda 加上了 __device__，但 nvcc 的相应选项未启用。</translation>
    </message>
    <message>
        <source>nvcc accepts such lambdas only when it is asked to.</source>
        <translation>只有明确启用后，nvcc 才接受这种 lambda。</translation>
    </message>
    <message>
        <source>GPU code calls pow with arguments of two different types, a form that this toolkit lacks.</source>
        <translation>GPU 代码用两个不同类型的参数调用了 pow，而此工具包没有这种形式。</translation>
    </message>
    <message>
        <source>With Visual Studio&apos;s headers, some toolkits declare such forms of pow, as with a whole-number exponent, but have no GPU code for them.</source>
        <translation>使用 Visual Studio 的头文件时，某些工具包会声明这类形式的 pow（如指数为整数），却没有对应的 GPU 代码。</translation>
    </message>
    <message>
        <source>Write x * x or powf(x, 2.0f) in its place, or use a newer toolkit.</source>
        <translation>请改写为 x * x 或 powf(x, 2.0f)，或使用较新的工具包。</translation>
    </message>
    <message>
        <source>Functions and variables are compiled only for the CPU unless they are marked __device__. That includes most of std::. If it is a standard maths function, the toolkit may be too old for the host compiler&apos;s headers.</source>
        <translation>未标记 __device__ 的函数和变量只为 CPU 编译，std:: 中的大部分内容也是如此。如果它是标准数学函数，则可能是工具包太旧，与主机编译器的头文件不匹配。</translation>
    </message>
    <message>
        <source>Mark your function __host__ __device__, and use raw pointers or cuda::std in place of std:: containers. For a constexpr function such as std::min, --expt-relaxed-constexpr is enough.</source>
        <translation>给函数加上 __host__ __device__，并用裸指针或 cuda::std 代替 std:: 容器。对于 std::min 这样的 constexpr 函数，加上 --expt-relaxed-constexpr 即可。</translation>
    </message>
    <message>
        <source>CPU code calls a function that exists only on the GPU.</source>
        <translation>CPU 代码调用了只存在于 GPU 上的函数。</translation>
    </message>
    <message>
        <source>A function marked __device__ can be called only from a kernel or another __device__ function.</source>
        <translation>标记为 __device__ 的函数只能由核函数或其他 __device__ 函数调用。</translation>
    </message>
    <message>
        <source>Call it from a kernel, or mark it __host__ __device__ if it uses nothing that only the GPU has.</source>
        <translation>请在核函数中调用它；如果它没有用到 GPU 独有的功能，也可以给它加上 __host__ __device__。</translation>
    </message>
    <message>
        <source>The code uses an instruction that only certain architectures have, and is being built for another.</source>
        <translation>代码用到了只有特定架构才有的指令，而构建的目标是其他架构。</translation>
    </message>
    <message>
        <source>Such instructions need a target that ends in “a”, such as sm_90a. Plain sm_90 does not have them, and nor does a higher number.</source>
        <translation>这类指令需要以“a”结尾的目标，例如 sm_90a。普通的 sm_90 没有这些指令，编号更高的架构也没有。</translation>
    </message>
    <message>
        <source>Build that file only for the “a” target that has the instruction, as in -gencode arch=compute_90a,code=sm_90a. If your card is of another generation, leave those kernels out.</source>
        <translation>请只针对具有该指令的“a”目标构建该文件，例如 -gencode arch=compute_90a,code=sm_90a。如果你的显卡属于其他代，请去掉这些核函数。</translation>
    </message>
    <message>
        <source>Without -arch, nvcc builds for an old GPU: sm_52 in CUDA 12, and sm_75 in CUDA 13. A toolkit that is older than the feature can give the same error.</source>
        <translation>不指定 -arch 时，nvcc 会为较旧的 GPU 构建：CUDA 12 为 sm_52，CUDA 13 为 sm_75。如果工具包比该特性更旧，也会出现同样的错误。</translation>
    </message>
    <message>
        <source>The PTX is for a newer GPU than the architecture that it is being assembled for.</source>
        <translation>该 PTX 所针对的 GPU 比汇编时的目标架构更新。</translation>
    </message>
    <message>
        <source>ptxas assumes an old architecture unless it is told one, and the driver takes the card&apos;s.</source>
        <translation>不指定架构时，ptxas 会假定一种较旧的架构，而驱动使用的是显卡的架构。</translation>
    </message>
    <message>
        <source>Give ptxas the PTX&apos;s own architecture, as in --gpu-name=sm_86, or make the PTX for your card.</source>
        <translation>请为 ptxas 指定该 PTX 自身的架构，例如 --gpu-name=sm_86，或针对你的显卡生成 PTX。</translation>
    </message>
    <message>
        <source>A kernel asks for too much shared memory.</source>
        <translation>某个核函数申请的共享内存过多。</translation>
    </message>
    <message>
        <source>Arrays marked __shared__ may take 48 KiB together, on every GPU. Dynamic shared memory may be larger, up to a limit that depends on the card.</source>
        <translation>在任何 GPU 上，标记为 __shared__ 的数组合计最多占用 48 KiB。动态共享内存可以更大，上限取决于显卡。</translation>
    </message>
    <message>
        <source>Use smaller tiles, or dynamic shared memory with cudaFuncAttributeMaxDynamicSharedMemorySize set no higher than the card&apos;s sharedMemPerBlockOptin.</source>
        <translation>使用更小的分块，或改用动态共享内存并设置 cudaFuncAttributeMaxDynamicSharedMemorySize，其值不得超过显卡的 sharedMemPerBlockOptin。</translation>
    </message>
    <message>
        <source>A kernel&apos;s __launch_bounds__ or register limit cannot be met on an architecture being built for.</source>
        <translation>在某个目标架构上，无法满足核函数的 __launch_bounds__ 或寄存器限制。</translation>
    </message>
    <message>
        <source>GPU generations differ in how many threads a multiprocessor holds, such as 1024 on sm_75 and 1536 on sm_86.</source>
        <translation>各代 GPU 的多处理器能容纳的线程数不同，例如 sm_75 为 1024，sm_86 为 1536。</translation>
    </message>
    <message>
        <source>Ask for fewer blocks or threads in __launch_bounds__, or allow more registers.</source>
        <translation>请在 __launch_bounds__ 中减少线程块数或线程数，或允许使用更多寄存器。</translation>
    </message>
    <message>
        <source>The code needs more constant memory, or more room for a kernel&apos;s arguments, than there is.</source>
        <translation>代码所需的常量内存或核函数参数空间超出了上限。</translation>
    </message>
    <message>
        <source>Variables marked __constant__ may take 64 KiB in each file. A kernel&apos;s arguments may take 4 KiB, or 32 KiB from CUDA 12.1 and sm_70 on.</source>
        <translation>每个文件中标记为 __constant__ 的变量最多占用 64 KiB。核函数的参数最多占用 4 KiB；使用 CUDA 12.1 及以上且架构不低于 sm_70 时为 32 KiB。</translation>
    </message>
    <message>
        <source>Put the large data in memory from cudaMalloc, and pass a pointer to it.</source>
        <translation>请把大块数据放在 cudaMalloc 分配的内存中，再传入指向它的指针。</translation>
    </message>
    <message>
        <source>The program was linked without the device runtime library, cudadevrt.</source>
        <translation>程序没有链接设备运行时库 cudadevrt。</translation>
    </message>
    <message>
        <source>Relocatable device code needs it, above all where a kernel launches another.</source>
        <translation>可重定位设备代码需要它，尤其是在核函数启动其他核函数时。</translation>
    </message>
    <message>
        <source>Add -lcudadevrt after the object files, both in the device link and in the final link.</source>
        <translation>在设备链接和最终链接中，都要在目标文件之后添加 -lcudadevrt。</translation>
    </message>
    <message>
        <source>This toolkit&apos;s device linker cannot read the system&apos;s empty libraries.</source>
        <translation>此工具包的设备链接器无法读取系统中的空库。</translation>
    </message>
    <message>
        <source>From glibc 2.34 on, librt.a, libdl.a and libpthread.a are empty, which older toolkits take for an error.</source>
        <translation>从 glibc 2.34 起，librt.a、libdl.a 和 libpthread.a 都是空的，而较旧的工具包会把这当作错误。</translation>
    </message>
    <message>
        <source>Use CUDA 11.7 or later, or keep those libraries out of the device link.</source>
        <translation>请使用 CUDA 11.7 或更高版本，或不要让这些库参与设备链接。</translation>
    </message>
    <message>
        <source>The device link is for another GPU architecture than its object files.</source>
        <translation>设备链接所针对的 GPU 架构与其目标文件的不同。</translation>
    </message>
    <message>
        <source>Without -arch, the link step takes nvcc&apos;s default, whatever the files were compiled for.</source>
        <translation>不指定 -arch 时，无论文件是为哪种架构编译的，链接步骤都会使用 nvcc 的默认架构。</translation>
    </message>
    <message>
        <source>Give the same -arch or -gencode options to every compile and to the link, and rebuild from clean.</source>
        <translation>请在每次编译和链接时使用相同的 -arch 或 -gencode 选项，然后清理并重新构建。</translation>
    </message>
    <message>
        <source>OpenCV&apos;s CMake files passed the linker a target that they never defined, opencv_dep_cudart.</source>
        <translation>OpenCV 的 CMake 文件向链接器传入了一个从未定义的目标 opencv_dep_cudart。</translation>
    </message>
    <message>
        <source>Some OpenCV 3 releases do that when they were built with the static CUDA runtime.</source>
        <translation>某些 OpenCV 3 版本在使用静态 CUDA 运行时构建后会出现这种情况。</translation>
    </message>
    <message>
        <source>Configure with -DCUDA_USE_STATIC_CUDA_RUNTIME=OFF.</source>
        <translation>请在配置时加上 -DCUDA_USE_STATIC_CUDA_RUNTIME=OFF。</translation>
    </message>
    <message>
        <source>The build names it, but not the folder that holds it, or that part of the toolkit is not installed. Conda&apos;s linker does not search the system&apos;s folders.</source>
        <translation>构建指定了它，却没有指定它所在的文件夹，或者工具包的这一部分未安装。Conda 的链接器不会搜索系统文件夹。</translation>
    </message>
    <message>
        <source>On Linux, add -L with the toolkit&apos;s lib64 folder (lib64/stubs for -lcuda, and lib in conda). For Visual Studio&apos;s linker, add /LIBPATH: with its lib\x64 folder. In CMake, link the CUDA:: targets.</source>
        <translation>在 Linux 上，用 -L 添加工具包的 lib64 文件夹（-lcuda 用 lib64/stubs，conda 中为 lib）。对于 Visual Studio 的链接器，用 /LIBPATH: 添加工具包的 lib\x64 文件夹。在 CMake 中，链接 CUDA:: 目标。</translation>
    </message>
    <message>
        <source>The program is too large to link.</source>
        <translation>程序太大，无法链接。</translation>
    </message>
    <message>
        <source>Its code and static data must fit in 2 GB. Code for many GPU architectures, or a huge global array, can pass that.</source>
        <translation>它的代码和静态数据不能超过 2 GB。包含多种 GPU 架构的代码或巨大的全局数组，都可能超出此限制。</translation>
    </message>
    <message>
        <source>Build only for your own GPU&apos;s architecture, and allocate large arrays at run time.</source>
        <translation>请只针对你自己的 GPU 架构构建，并在运行时分配大数组。</translation>
    </message>
    <message>
        <source>A shared library or program is being linked from code that is not position-independent.</source>
        <translation>正在用非位置无关的代码链接共享库或程序。</translation>
    </message>
    <message>
        <source>Every object in it must be compiled with -fPIC, and nvcc passes that on only when it is told to.</source>
        <translation>其中的每个目标文件都必须用 -fPIC 编译，而 nvcc 只有在明确指定时才会转交该选项。</translation>
    </message>
    <message>
        <source>Compile with -fPIC, which for nvcc is -Xcompiler=-fPIC (POSITION_INDEPENDENT_CODE ON in CMake), and rebuild from clean.</source>
        <translation>请用 -fPIC 编译，对 nvcc 要写成 -Xcompiler=-fPIC（CMake 中为 POSITION_INDEPENDENT_CODE ON），然后清理并重新构建。</translation>
    </message>
    <message>
        <source>The CUDA files and the C++ files were built for different Visual Studio runtime libraries.</source>
        <translation>CUDA 文件和 C++ 文件是针对不同的 Visual Studio 运行时库构建的。</translation>
    </message>
    <message>
        <source>All of a program must use the same one of /MD, /MDd, /MT and /MTd, so Debug and Release do not mix either.</source>
        <translation>整个程序必须统一使用 /MD、/MDd、/MT 和 /MTd 中的一种，因此 Debug 和 Release 也不能混用。</translation>
    </message>
    <message>
        <source>Pass the C++ files&apos; option to nvcc too, as in -Xcompiler=/MD, and rebuild from clean.</source>
        <translation>请把 C++ 文件所用的选项也传给 nvcc，例如 -Xcompiler=/MD，然后清理并重新构建。</translation>
    </message>
    <message>
        <source>The static CUDA runtime was linked without the system libraries that it needs.</source>
        <translation>链接静态 CUDA 运行时的时候，缺少它所需的系统库。</translation>
    </message>
    <message>
        <source>nvcc adds those by itself, but other linkers do not.</source>
        <translation>nvcc 会自动添加这些库，其他链接器则不会。</translation>
    </message>
    <message>
        <source>Add “-ldl -lrt -lpthread” after -lcudart_static, or link CUDA::cudart_static in CMake.</source>
        <translation>请在 -lcudart_static 之后添加“-ldl -lrt -lpthread”，或在 CMake 中链接 CUDA::cudart_static。</translation>
    </message>
    <message>
        <source>The code uses OpenMP, and was linked without it.</source>
        <translation>代码用到了 OpenMP，却没有链接它。</translation>
    </message>
    <message>
        <source>nvcc turns OpenMP on only when it is told to pass that option to the host compiler.</source>
        <translation>只有让 nvcc 把相应选项转交给主机编译器，才会启用 OpenMP。</translation>
    </message>
    <message>
        <source>Add -Xcompiler=-fopenmp, both when compiling and when linking.</source>
        <translation>请在编译和链接时都添加 -Xcompiler=-fopenmp。</translation>
    </message>
    <message>
        <source>nvcc adds that library by itself, but g++ and the other linkers do not. It counts only if it comes after the files that use it.</source>
        <translation>nvcc 会自动添加这个库，g++ 和其他链接器则不会。它必须写在用到它的文件之后才有效。</translation>
    </message>
    <message>
        <source>Link with nvcc, or add -lcudart after the object files (cudart.lib on Windows, CUDA::cudart in CMake).</source>
        <translation>用 nvcc 链接，或在目标文件之后添加 -lcudart（Windows 上为 cudart.lib，CMake 中为 CUDA::cudart）。</translation>
    </message>
    <message>
        <source>The program was linked without the C++ library.</source>
        <translation>程序没有链接 C++ 库。</translation>
    </message>
    <message>
        <source>CUDA files are C++, and gcc and gfortran do not add that library by themselves.</source>
        <translation>CUDA 文件属于 C++，而 gcc 和 gfortran 不会自动添加这个库。</translation>
    </message>
    <message>
        <source>Link with nvcc or g++, or add -lstdc++ after the object files.</source>
        <translation>用 nvcc 或 g++ 链接，或在目标文件之后添加 -lstdc++。</translation>
    </message>
    <message>
        <source>The code calls {1}, which is not linked.</source>
        <translation>代码调用了 {1}，但没有链接它。</translation>
    </message>
    <message>
        <source>nvcc links only the runtime by itself. A static library also needs those that it calls, such as cublasLt_static and culibos.</source>
        <translation>nvcc 只会自动链接运行时。静态库还需要它所调用的库，例如 cublasLt_static 和 culibos。</translation>
    </message>
    <message>
        <source>One of the compiler&apos;s own stages crashed.</source>
        <translation>编译器自身的某个阶段崩溃了。</translation>
    </message>
    <message>
        <source>That is a fault in the compiler, which some piece of code or an untested host compiler has set off.</source>
        <translation>这是编译器的缺陷，由某段代码或未经测试的主机编译器触发。</translation>
    </message>
    <message>
        <source>Try another release of the toolkit or the host compiler, or simplify the code in the file that it was compiling. NVIDIA takes reports of such crashes.</source>
        <translation>请尝试其他版本的工具包或主机编译器，或简化当时正在编译的文件中的代码。这类崩溃可以报告给 NVIDIA。</translation>
    </message>
    <message>
        <source>The container was given no GPU, so it has no NVIDIA driver.</source>
        <translation>容器没有分配到 GPU，因此其中没有 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>Docker passes the host&apos;s driver in only when it is asked to, and only if the host has one.</source>
        <translation>只有在明确要求且宿主机装有驱动时，Docker 才会把宿主机的驱动传入容器。</translation>
    </message>
    <message>
        <source>Start the container with “--gpus all”, before the image&apos;s name. Check that nvidia-smi works on the host.</source>
        <translation>启动容器时，请在镜像名称之前加上“--gpus all”。并确认 nvidia-smi 能在宿主机上运行。</translation>
    </message>
    <message>
        <source>One of the driver&apos;s own libraries is missing.</source>
        <translation>驱动自带的某个库缺失。</translation>
    </message>
    <message>
        <source>The driver&apos;s library {1} is missing.</source>
        <translation>驱动的库 {1} 缺失。</translation>
    </message>
    <message>
        <source>The driver was only partly installed or updated, its folder is not searched, or a container was given only some of its files.</source>
        <translation>可能是驱动只安装或更新了一部分、其文件夹不在搜索范围内，或容器只得到了它的部分文件。</translation>
    </message>
    <message>
        <source>Reinstall the driver. In a container, set NVIDIA_DRIVER_CAPABILITIES=all.</source>
        <translation>请重新安装驱动。在容器中，请设置 NVIDIA_DRIVER_CAPABILITIES=all。</translation>
    </message>
    <message>
        <source>The program needs {1}, which is newer than the C or C++ library that it found.</source>
        <translation>程序需要 {1}，而它找到的 C 或 C++ 库比这更旧。</translation>
    </message>
    <message>
        <source>It was built on a newer system or with a newer compiler. An old libstdc++ in a conda environment can also hide the system&apos;s.</source>
        <translation>它是在较新的系统上或用较新的编译器构建的。conda 环境中旧的 libstdc++ 也可能遮蔽系统自带的版本。</translation>
    </message>
    <message>
        <source>Rebuild it on this machine, or put a newer libstdc++ first on the library path (in conda, update libstdcxx-ng).</source>
        <translation>请在本机上重新构建它，或将较新的 libstdc++ 放在库路径的最前面（在 conda 中，更新 libstdcxx-ng）。</translation>
    </message>
    <message>
        <source>Install that version and add its library folder to LD_LIBRARY_PATH (on Windows, add its bin folder to PATH, or bin\x64 from CUDA 13 on). Or rebuild the program with the toolkit that you have.</source>
        <translation>安装该版本并将其库文件夹加入 LD_LIBRARY_PATH（Windows 上则将其 bin 文件夹加入 PATH，从 CUDA 13 起为 bin\x64）。或者用你现有的工具包重新构建程序。</translation>
    </message>
    <message>
        <source>The GPU&apos;s own firmware (GSP) did not start, or stopped answering.</source>
        <translation>GPU 自身的固件（GSP）未能启动，或已停止响应。</translation>
    </message>
    <message>
        <source>The driver loads it into the card. Its file may be missing, or this driver release may not work with this card or mainboard.</source>
        <translation>该固件由驱动加载到显卡中。可能是其文件缺失，或此版本的驱动与此显卡或主板不兼容。</translation>
    </message>
    <message>
        <source>Turn the machine off and on. Then reinstall the driver or try another release, and update the mainboard&apos;s firmware.</source>
        <translation>请关机后再开机。然后重新安装驱动或尝试其他版本，并更新主板固件。</translation>
    </message>
    <message>
        <source>The driver is loaded, but could not start the GPU.</source>
        <translation>驱动已加载，但未能启动 GPU。</translation>
    </message>
    <message>
        <source>The card may need another driver or kernel module, lack power or address space, or be faulty.</source>
        <translation>显卡可能需要其他驱动或内核模块，也可能是供电或地址空间不足，或有故障。</translation>
    </message>
    <message>
        <source>Update the driver, turn on “Above 4G decoding” in the firmware&apos;s settings, and check the card&apos;s power cables. Then turn the machine off and on.</source>
        <translation>请更新驱动，在固件设置中启用“Above 4G decoding”，并检查显卡的电源线。然后关机再开机。</translation>
    </message>
    <message>
        <source>A DLL that the program needs was not found. For a library that uses CUDA, that is usually one of CUDA&apos;s own DLLs.</source>
        <translation>找不到程序需要的一个 DLL。对于使用 CUDA 的库，缺少的通常是 CUDA 自己的某个 DLL。</translation>
    </message>
    <message>
        <source>That CUDA version is not installed, or its folder is not searched. Python 3.8 and later do not search PATH for DLLs.</source>
        <translation>该版本的 CUDA 未安装，或其文件夹不在搜索范围内。Python 3.8 及更高版本不会在 PATH 中搜索 DLL。</translation>
    </message>
    <message>
        <source>Install the CUDA version that the library was built for, and add its bin folder to PATH, or in Python with os.add_dll_directory.</source>
        <translation>请安装该库构建时所针对的 CUDA 版本，并将其 bin 文件夹加入 PATH，在 Python 中则用 os.add_dll_directory 添加。</translation>
    </message>
    <message>
        <source>There may be no NVIDIA card, CUDA_VISIBLE_DEVICES may hide it, or its kernel module may not be loaded. A container, a cluster job or WSL may not have been given one.</source>
        <translation>可能是没有 NVIDIA 显卡、显卡被 CUDA_VISIBLE_DEVICES 隐藏，或其内核模块未加载。容器、集群作业或 WSL 也可能没有分配到显卡。</translation>
    </message>
    <message>
        <source>CUDA cannot use the Multi-Process Service (MPS), which shares this GPU.</source>
        <translation>CUDA 无法使用负责共享此 GPU 的多进程服务（MPS）。</translation>
    </message>
    <message>
        <source>Its server is stuck, or belongs to another user.</source>
        <translation>它的服务器进程已卡住，或属于其他用户。</translation>
    </message>
    <message>
        <source>Stop it with “echo quit | nvidia-cuda-mps-control”, or unset CUDA_MPS_PIPE_DIRECTORY. On a cluster, tell the administrator.</source>
        <translation>请用“echo quit | nvidia-cuda-mps-control”停止它，或清除 CUDA_MPS_PIPE_DIRECTORY。在集群上，请告知管理员。</translation>
    </message>
    <message>
        <source>This virtual GPU has no licence.</source>
        <translation>此虚拟 GPU 没有许可证。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s vGPU software refuses CUDA until it has reached a licence server.</source>
        <translation>NVIDIA 的 vGPU 软件在连上许可证服务器之前不允许使用 CUDA。</translation>
    </message>
    <message>
        <source>Show the administrator the licence status that “nvidia-smi -q” gives.</source>
        <translation>请把“nvidia-smi -q”显示的许可证状态提供给管理员。</translation>
    </message>
    <message>
        <source>Most often another program holds it in exclusive mode. A GPU that is full or stuck after a crash, or a faulty WSL release, gives the same error.</source>
        <translation>最常见的原因是其他程序以独占模式占用了它。显存已满、GPU 在崩溃后卡住，或 WSL 版本有缺陷，也会导致同样的错误。</translation>
    </message>
    <message>
        <source>Wait for that program, or choose another GPU with CUDA_VISIBLE_DEVICES. If nvidia-smi shows no other program, restart the machine.</source>
        <translation>等待该程序结束，或用 CUDA_VISIBLE_DEVICES 选择其他 GPU。如果 nvidia-smi 没有显示其他程序，请重启机器。</translation>
    </message>
    <message>
        <source>The program needs a newer GPU than this one.</source>
        <translation>程序需要比这更新的 GPU。</translation>
    </message>
    <message>
        <source>It uses features that the card lacks, or its makers no longer build it for that generation.</source>
        <translation>它用到了此显卡没有的特性，或其开发者已不再为这一代显卡构建它。</translation>
    </message>
    <message>
        <source>Use an older release of the program, turn off the feature that needs the newer GPU, or run it on another card.</source>
        <translation>请使用该程序的旧版本，或关闭需要较新 GPU 的功能，或在其他显卡上运行。</translation>
    </message>
    <message>
        <source>A GPU variable was passed to CUDA by its name in quotes, or by its address.</source>
        <translation>向 CUDA 传递 GPU 变量时，用的是带引号的变量名或变量的地址。</translation>
    </message>
    <message>
        <source>cudaMemcpyToSymbol and its relatives take the variable itself.</source>
        <translation>cudaMemcpyToSymbol 及同类函数接受的是变量本身。</translation>
    </message>
    <message>
        <source>Write cudaMemcpyToSymbol(table, …), with no quotes and no &amp;.</source>
        <translation>请写成 cudaMemcpyToSymbol(table, …)，不加引号，也不加 &amp;。</translation>
    </message>
    <message>
        <source>CUDA failed to start, and gave “out of memory” before anything was allocated.</source>
        <translation>CUDA 启动失败，还没有分配任何内存就报告了“out of memory”。</translation>
    </message>
    <message>
        <source>Smaller sizes will not help. Other programs may have filled the GPU. It is also seen in WSL with several GPUs, and where a limit or AddressSanitizer keeps the driver from reserving addresses.</source>
        <translation>减小规模无济于事。可能是其他程序占满了显存。在有多个 GPU 的 WSL 中，或某项限制或 AddressSanitizer 使驱动无法预留地址时，也会出现此错误。</translation>
    </message>
    <message>
        <source>See in nvidia-smi whether memory is free. Try one card with CUDA_VISIBLE_DEVICES=0, and update the driver (for WSL, in Windows, along with “wsl --update”). Remove any “ulimit -v”, and under AddressSanitizer set ASAN_OPTIONS=protect_shadow_gap=0.</source>
        <translation>用 nvidia-smi 查看是否有空闲显存。用 CUDA_VISIBLE_DEVICES=0 试试只用一张显卡，并更新驱动（对于 WSL，请在 Windows 中更新，同时运行“wsl --update”）。去掉所有“ulimit -v”限制；使用 AddressSanitizer 时，请设置 ASAN_OPTIONS=protect_shadow_gap=0。</translation>
    </message>
    <message>
        <source>The system could not pin that much of the CPU&apos;s memory.</source>
        <translation>系统无法锁定这么多 CPU 内存。</translation>
    </message>
    <message>
        <source>This is not the GPU&apos;s memory. Pinned memory cannot be swapped out, so there is less of it, especially on Windows and WSL.</source>
        <translation>这指的不是显存。锁页内存不能被换出，因此可用量较少，在 Windows 和 WSL 上尤其如此。</translation>
    </message>
    <message>
        <source>Pin smaller buffers and copy in pieces, or use ordinary memory.</source>
        <translation>请使用较小的锁页缓冲区并分块拷贝，或改用普通内存。</translation>
    </message>
    <message>
        <source>A forked process tried to use CUDA, which its parent had already started.</source>
        <translation>fork 出的子进程试图使用 CUDA，而其父进程已经启动了 CUDA。</translation>
    </message>
    <message>
        <source>CUDA&apos;s state does not survive fork().</source>
        <translation>CUDA 的状态在 fork() 之后无法沿用。</translation>
    </message>
    <message>
        <source>Start the workers before the first CUDA call, or with the “spawn” method in Python.</source>
        <translation>请在首次调用 CUDA 之前启动工作进程，或在 Python 中用“spawn”方式启动。</translation>
    </message>
    <message>
        <source>CUDA cannot share a buffer with OpenGL or Direct3D here.</source>
        <translation>在此环境中，CUDA 无法与 OpenGL 或 Direct3D 共享缓冲区。</translation>
    </message>
    <message>
        <source>The window must be drawn by the same NVIDIA GPU. Laptops draw with the integrated one by default, and WSL and remote desktops cannot share at all.</source>
        <translation>窗口必须由同一个 NVIDIA GPU 绘制。笔记本电脑默认用集成显卡绘制，而 WSL 和远程桌面完全无法共享。</translation>
    </message>
    <message>
        <source>On Linux, run with __NV_PRIME_RENDER_OFFLOAD=1 and __GLX_VENDOR_LIBRARY_NAME=nvidia. On Windows, choose the NVIDIA GPU for the program in Graphics settings. Otherwise copy through the CPU&apos;s memory.</source>
        <translation>在 Linux 上，请设置 __NV_PRIME_RENDER_OFFLOAD=1 和 __GLX_VENDOR_LIBRARY_NAME=nvidia 后运行。在 Windows 上，请在“图形设置”中为该程序选择 NVIDIA GPU。否则，请经由 CPU 内存拷贝。</translation>
    </message>
    <message>
        <source>This GPU or system cannot prefetch managed memory.</source>
        <translation>此 GPU 或系统无法预取托管内存。</translation>
    </message>
    <message>
        <source>cudaMemPrefetchAsync and cudaMemAdvise need concurrent managed access, which Windows, WSL, most Jetsons and cards before the GTX 10 lack.</source>
        <translation>cudaMemPrefetchAsync 和 cudaMemAdvise 需要并发访问托管内存的能力，而 Windows、WSL、大多数 Jetson 以及 GTX 10 之前的显卡都不具备。</translation>
    </message>
    <message>
        <source>Make those calls only if cudaDevAttrConcurrentManagedAccess is 1. Managed memory works without them.</source>
        <translation>请只在 cudaDevAttrConcurrentManagedAccess 为 1 时调用它们。不调用它们，托管内存也能正常使用。</translation>
    </message>
    <message>
        <source>The program asked for a GPU by a number that is not valid here.</source>
        <translation>程序请求 GPU 时所用的编号在此无效。</translation>
    </message>
    <message>
        <source>GPUs are numbered from 0 among those that CUDA_VISIBLE_DEVICES leaves. Prefetching managed memory on Windows or WSL gives the same error.</source>
        <translation>GPU 的编号从 0 开始，且只计入 CUDA_VISIBLE_DEVICES 保留的那些。在 Windows 或 WSL 上预取托管内存也会出现同样的错误。</translation>
    </message>
    <message>
        <source>Use a number below the count that cudaGetDeviceCount gives, and start no more processes than there are GPUs.</source>
        <translation>请使用小于 cudaGetDeviceCount 所给数量的编号，且启动的进程数不要超过 GPU 数。</translation>
    </message>
    <message>
        <source>The driver could not load the program&apos;s GPU code.</source>
        <translation>驱动无法加载程序的 GPU 代码。</translation>
    </message>
    <message>
        <source>Most often the toolkit that made it is newer than the driver. Otherwise it was built for another GPU.</source>
        <translation>最常见的原因是生成它的工具包比驱动更新。也可能它是为其他 GPU 构建的。</translation>
    </message>
    <message>
        <source>Build machine code for the GPU (-arch=native) with a toolkit no newer than the CUDA version that nvidia-smi shows, or update the driver.</source>
        <translation>请用不高于 nvidia-smi 所示 CUDA 版本的工具包为此 GPU 构建机器码（-arch=native），或更新驱动。</translation>
    </message>
    <message>
        <source>The system&apos;s shared memory folder, /dev/shm, is too small.</source>
        <translation>系统的共享内存文件夹 /dev/shm 太小。</translation>
    </message>
    <message>
        <source>Docker gives a container only 64 MB of it. This is not the GPU&apos;s shared memory.</source>
        <translation>Docker 只给容器分配其中的 64 MB。这指的不是 GPU 的共享内存。</translation>
    </message>
    <message>
        <source>Start the container with --shm-size=8g or --ipc=host.</source>
        <translation>请在启动容器时加上 --shm-size=8g 或 --ipc=host。</translation>
    </message>
    <message>
        <source>A kernel read or wrote a value at an address that is not a multiple of its size.</source>
        <translation>核函数读写某个值时，所用地址不是该值大小的整数倍。</translation>
    </message>
    <message>
        <source>This usually follows a cast to a wider type, such as from float* to float4*, or from putting several types in one buffer.</source>
        <translation>这通常是因为转换成了更宽的类型（如从 float* 转为 float4*），或在同一个缓冲区中存放了多种类型。</translation>
    </message>
    <message>
        <source>Declare the array __align__(16), and keep offsets and row lengths multiples of the wide type&apos;s size. compute-sanitizer names the line.</source>
        <translation>请用 __align__(16) 声明数组，并让偏移和行长度都是较宽类型大小的整数倍。compute-sanitizer 会指出出错的行。</translation>
    </message>
    <message>
        <source>An assertion failed inside a kernel.</source>
        <translation>核函数中的断言失败了。</translation>
    </message>
    <message>
        <source>The kernel checked its input and found it wrong. In PyTorch that is usually an index or a class label that is out of range.</source>
        <translation>核函数检查输入时发现了错误。在 PyTorch 中，这通常是索引或类别标签越界。</translation>
    </message>
    <message>
        <source>Read the “Assertion … failed” line, which names the check. Run with CUDA_LAUNCH_BLOCKING=1 to see which launch it was.</source>
        <translation>请阅读“Assertion … failed”这一行，它指明了是哪项检查。设置 CUDA_LAUNCH_BLOCKING=1 后运行，可以看出是哪次启动。</translation>
    </message>
    <message>
        <source>A kernel ran out of stack.</source>
        <translation>核函数的栈空间用尽了。</translation>
    </message>
    <message>
        <source>Each thread&apos;s stack is small, so recursion soon fills it.</source>
        <translation>每个线程的栈都很小，递归很快就会把它占满。</translation>
    </message>
    <message>
        <source>Turn the recursion into a loop, or raise the limit with cudaDeviceSetLimit(cudaLimitStackSize, …).</source>
        <translation>请把递归改为循环，或用 cudaDeviceSetLimit(cudaLimitStackSize, …) 调高上限。</translation>
    </message>
    <message>
        <source>A kernel used an instruction on a kind of memory that does not allow it.</source>
        <translation>核函数对某种内存使用了它不支持的指令。</translation>
    </message>
    <message>
        <source>Most often an atomic function was given a local variable or a stray pointer.</source>
        <translation>最常见的原因是把局部变量或野指针传给了原子函数。</translation>
    </message>
    <message>
        <source>Give atomic functions only addresses in global or shared memory. compute-sanitizer names the line.</source>
        <translation>请只把全局内存或共享内存中的地址传给原子函数。compute-sanitizer 会指出出错的行。</translation>
    </message>
    <message>
        <source>A cooperative launch has more blocks than the GPU can hold at once.</source>
        <translation>协作式启动的线程块数超出了 GPU 能同时容纳的数量。</translation>
    </message>
    <message>
        <source>All of its blocks must run together, so that they can wait for each other.</source>
        <translation>它的所有线程块必须同时运行，才能相互等待。</translation>
    </message>
    <message>
        <source>Ask cudaOccupancyMaxActiveBlocksPerMultiprocessor how many blocks fit on each multiprocessor. Launch no more, and loop over the data inside the kernel.</source>
        <translation>用 cudaOccupancyMaxActiveBlocksPerMultiprocessor 查询每个多处理器能容纳多少个线程块。不要启动更多，并在核函数内部循环处理数据。</translation>
    </message>
    <message>
        <source>Kernels launched more kernels than CUDA&apos;s limit allows.</source>
        <translation>由核函数启动的核函数数量超出了 CUDA 的上限。</translation>
    </message>
    <message>
        <source>The number of waiting launches is limited, and so is their depth.</source>
        <translation>等待中的启动数量有上限，嵌套深度也有上限。</translation>
    </message>
    <message>
        <source>Launch fewer and larger kernels, or raise cudaLimitDevRuntimePendingLaunchCount with cudaDeviceSetLimit.</source>
        <translation>请启动数量更少、规模更大的核函数，或用 cudaDeviceSetLimit 调高 cudaLimitDevRuntimePendingLaunchCount。</translation>
    </message>
    <message>
        <source>The program made a call that is not allowed while a CUDA graph is being captured.</source>
        <translation>程序在捕获 CUDA 图期间进行了不允许的调用。</translation>
    </message>
    <message>
        <source>A capture only records work, so nothing may wait for the GPU, call cudaMalloc or use the default stream.</source>
        <translation>捕获只是记录要做的工作，因此期间不能等待 GPU、调用 cudaMalloc 或使用默认流。</translation>
    </message>
    <message>
        <source>Move those calls before the capture or after it, and use the Async forms on the captured stream.</source>
        <translation>请把这些调用移到捕获之前或之后，并在被捕获的流上使用 Async 版本的函数。</translation>
    </message>
    <message>
        <source>These two GPUs cannot reach each other&apos;s memory.</source>
        <translation>这两个 GPU 无法访问彼此的显存。</translation>
    </message>
    <message>
        <source>That depends on the cards and how they are connected. Most GeForce cards cannot.</source>
        <translation>这取决于显卡及其连接方式。大多数 GeForce 显卡都不支持。</translation>
    </message>
    <message>
        <source>Ask cudaDeviceCanAccessPeer first, and otherwise copy with cudaMemcpyPeer. For NCCL, set NCCL_P2P_DISABLE=1.</source>
        <translation>请先用 cudaDeviceCanAccessPeer 查询，不支持时改用 cudaMemcpyPeer 拷贝。对于 NCCL，请设置 NCCL_P2P_DISABLE=1。</translation>
    </message>
    <message>
        <source>The program asked for the time between two events before the GPU had reached them.</source>
        <translation>GPU 还没有执行到两个事件，程序就查询了它们之间的时间。</translation>
    </message>
    <message>
        <source>Recording an event does not wait for the GPU.</source>
        <translation>记录事件时不会等待 GPU。</translation>
    </message>
    <message>
        <source>Call cudaEventSynchronize on the later event first.</source>
        <translation>请先对后一个事件调用 cudaEventSynchronize。</translation>
    </message>
    <message>
        <source>The program called CUDA while it was exiting.</source>
        <translation>程序在退出过程中调用了 CUDA。</translation>
    </message>
    <message>
        <source>The destructor of a global or static object ran after the CUDA runtime had shut down.</source>
        <translation>某个全局或静态对象的析构函数在 CUDA 运行时关闭之后才运行。</translation>
    </message>
    <message>
        <source>Free such objects before main returns.</source>
        <translation>请在 main 返回之前释放这类对象。</translation>
    </message>
    <message>
        <source>A kernel stopped with a fault, and the message does not say which.</source>
        <translation>核函数因故障而停止，但错误信息没有说明是哪种故障。</translation>
    </message>
    <message>
        <source>Most often it accessed memory outside its arrays. Otherwise it ran into the display&apos;s time limit on Windows, ran out of stack, or the card is unstable.</source>
        <translation>最常见的原因是访问了数组之外的内存。也可能是触发了 Windows 的显示超时限制、栈空间用尽，或显卡不稳定。</translation>
    </message>
    <message>
        <source>Build with -lineinfo and run the program under compute-sanitizer, which names the line. If that finds nothing, try shorter launches.</source>
        <translation>用 -lineinfo 构建，再用 compute-sanitizer 运行程序，它会指出出错的行。如果没有发现问题，请试着缩短每次启动的运行时间。</translation>
    </message>
    <message>
        <source>CUDA refused the arguments of a copy.</source>
        <translation>CUDA 拒绝了某次拷贝的参数。</translation>
    </message>
    <message>
        <source>The size is larger than the allocation, a pointer was never allocated or has been freed, or the direction does not match the pointers.</source>
        <translation>可能是大小超出了已分配的空间、某个指针从未分配或已被释放，或拷贝方向与指针不符。</translation>
    </message>
    <message>
        <source>Check the order (destination first), the direction and the size in bytes, and that each cudaMalloc succeeded.</source>
        <translation>检查参数顺序（目标在前）、方向和字节数，并确认每次 cudaMalloc 都成功了。</translation>
    </message>
    <message>
        <source>On Linux this often follows sleep or a kernel update, which leave the nvidia_uvm module stuck or missing. Otherwise the driver may not suit the program.</source>
        <translation>在 Linux 上，这常发生在睡眠或内核更新之后，原因是 nvidia_uvm 模块卡住或缺失。也可能是驱动与程序不匹配。</translation>
    </message>
    <message>
        <source>Close other GPU programs and look again. If it persists, restart the machine, and then update the driver.</source>
        <translation>关闭其他 GPU 程序后重新检测。如果问题依旧，请重启机器，然后更新驱动。</translation>
    </message>
    <message>
        <source>Another program is using the GPU&apos;s performance counters.</source>
        <translation>其他程序正在使用 GPU 的性能计数器。</translation>
    </message>
    <message>
        <source>Only one can at a time. On servers, the monitor DCGM often holds them.</source>
        <translation>同一时间只能有一个程序使用它们。在服务器上，它们常被监控工具 DCGM 占用。</translation>
    </message>
    <message>
        <source>Close other profilers, or have an administrator run “dcgmi profile --pause”.</source>
        <translation>请关闭其他性能分析器，或请管理员运行“dcgmi profile --pause”。</translation>
    </message>
    <message>
        <source>One of NVIDIA&apos;s debugging or profiling tools cannot find a part that it needs.</source>
        <translation>NVIDIA 的某个调试或性能分析工具找不到所需的组件。</translation>
    </message>
    <message>
        <source>It is only partly installed, or was started from a link or a package that keeps its libraries elsewhere.</source>
        <translation>它只安装了一部分，或是通过链接或软件包启动的，而其库存放在别处。</translation>
    </message>
    <message>
        <source>Start it from the toolkit&apos;s own folder, and install the library or the package that the message names.</source>
        <translation>请从工具包自己的文件夹启动它，并安装错误信息中指明的库或软件包。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s tool {1} was not found.</source>
        <translation>找不到 NVIDIA 的工具 {1}。</translation>
    </message>
    <message>
        <source>It is not installed, or not on PATH. A command under sudo gets another PATH. From CUDA 12 on, compute-sanitizer replaces cuda-memcheck, and ncu replaces nv-nsight-cu-cli.</source>
        <translation>它没有安装，或者不在 PATH 中。用 sudo 运行的命令会使用另一个 PATH。从 CUDA 12 起，compute-sanitizer 取代了 cuda-memcheck，ncu 取代了 nv-nsight-cu-cli。</translation>
    </message>
    <message>
        <source>Look in the toolkit&apos;s bin folder, and give the full path. If it is not there, install the whole toolkit.</source>
        <translation>请在工具包的 bin 文件夹中查找，并使用完整路径。如果那里没有，请安装完整的工具包。</translation>
    </message>
    <message>
        <source>nvprof could not trace managed memory.</source>
        <translation>nvprof 无法跟踪托管内存。</translation>
    </message>
    <message>
        <source>That part of nvprof needs rights or support that this system does not give it.</source>
        <translation>nvprof 的这项功能需要本系统未提供的权限或支持。</translation>
    </message>
    <message>
        <source>Add “--unified-memory-profiling off”, or use nsys.</source>
        <translation>请加上“--unified-memory-profiling off”，或改用 nsys。</translation>
    </message>
    <message>
        <source>The profiler was told to wait for the program to start it, and the program never did.</source>
        <translation>性能分析器被设为等待程序来启动它，而程序始终没有启动它。</translation>
    </message>
    <message>
        <source>With “--profile-from-start off”, nothing is recorded before cudaProfilerStart.</source>
        <translation>使用“--profile-from-start off”时，在调用 cudaProfilerStart 之前不会记录任何内容。</translation>
    </message>
    <message>
        <source>Leave that option out, or call cudaProfilerStart before the kernels.</source>
        <translation>请去掉该选项，或在核函数之前调用 cudaProfilerStart。</translation>
    </message>
    <message>
        <source>This Nsight Compute does not support this GPU or driver.</source>
        <translation>此 Nsight Compute 不支持此 GPU 或驱动。</translation>
    </message>
    <message>
        <source>Each release covers only some GPU generations, and those after 2019.5 leave out the GTX 10 series.</source>
        <translation>每个版本只支持某几代 GPU，2019.5 之后的版本不再支持 GTX 10 系列。</translation>
    </message>
    <message>
        <source>See “ncu --list-chips”, and use a release that lists your GPU and is no newer than the driver.</source>
        <translation>请查看“ncu --list-chips”，使用列有你的 GPU 且不比驱动更新的版本。</translation>
    </message>
    <message>
        <source>A call to a CUDA library&apos;s {1} had an argument that is not allowed.</source>
        <translation>调用 CUDA 库的 {1} 时，有一个参数不合法。</translation>
    </message>
    <message>
        <source>The message gives its number. In cuBLAS it is often a leading dimension, since matrices are stored column by column.</source>
        <translation>错误信息给出了该参数的序号。在 cuBLAS 中，出错的常是主维度（leading dimension），因为矩阵是按列存储的。</translation>
    </message>
    <message>
        <source>Compare that argument with the function&apos;s documentation.</source>
        <translation>请对照该函数的文档检查这个参数。</translation>
    </message>
    <message>
        <source>A CUDA library could not start.</source>
        <translation>某个 CUDA 库无法启动。</translation>
    </message>
    <message>
        <source>Most often the GPU&apos;s memory is already full. Otherwise the library does not match the driver or the toolkit, or an earlier kernel failed.</source>
        <translation>最常见的原因是显存已满。也可能是该库与驱动或工具包不匹配，或之前有核函数失败了。</translation>
    </message>
    <message>
        <source>See in nvidia-smi whether memory is free. Then check that only one copy of the library is on the library path, and that the driver is new enough for it.</source>
        <translation>用 nvidia-smi 查看是否有空闲显存。然后确认库路径中只有一份该库，且驱动版本满足它的要求。</translation>
    </message>
    <message>
        <source>The program used a stream, event or context that is not valid here.</source>
        <translation>程序使用了在此无效的流、事件或上下文。</translation>
    </message>
    <message>
        <source>It was never created, has been destroyed, or belongs to another GPU, context or thread.</source>
        <translation>它可能从未创建、已被销毁，或属于其他 GPU、上下文或线程。</translation>
    </message>
    <message>
        <source>Create it before its use, select the same GPU with cudaSetDevice in every thread, and do not use it after cudaDeviceReset.</source>
        <translation>请先创建再使用，在每个线程中用 cudaSetDevice 选择同一个 GPU，并且不要在 cudaDeviceReset 之后使用它。</translation>
    </message>
    <message>
        <source>This GPU, driver or system lacks a CUDA feature that the program uses.</source>
        <translation>此 GPU、驱动或系统缺少程序用到的某项 CUDA 特性。</translation>
    </message>
    <message>
        <source>Virtual GPUs, Windows, WSL and older cards lack some of managed memory, memory pools and sharing between processes.</source>
        <translation>虚拟 GPU、Windows、WSL 和较旧的显卡对托管内存、内存池和进程间共享的支持不完整。</translation>
    </message>
    <message>
        <source>Find the call that failed, and ask cudaDeviceGetAttribute whether it is supported. Use plain cudaMalloc where it is not.</source>
        <translation>找到失败的调用，用 cudaDeviceGetAttribute 查询它是否受支持。不支持时，请改用普通的 cudaMalloc。</translation>
    </message>
    <message>
        <source>The operating system refused something that CUDA needed.</source>
        <translation>操作系统拒绝了 CUDA 所需的某项操作。</translation>
    </message>
    <message>
        <source>Under WSL this comes from sharing buffers with OpenGL, which is not supported there. Otherwise a sandbox or a limit on locked memory or open files is in the way.</source>
        <translation>在 WSL 下，这是与 OpenGL 共享缓冲区造成的，WSL 不支持这样做。也可能是受到了沙箱、锁定内存上限或打开文件数上限的限制。</translation>
    </message>
    <message>
        <source>Run programs that draw with OpenGL on Windows or Linux itself. Otherwise see which call failed, and try it outside the sandbox or container.</source>
        <translation>用 OpenGL 绘图的程序请直接在 Windows 或 Linux 上运行。其他情况下，请查看是哪个调用失败，并在沙箱或容器之外试一试。</translation>
    </message>
    <message>
        <source>CUDA could not be initialised in this process.</source>
        <translation>无法在此进程中初始化 CUDA。</translation>
    </message>
    <message>
        <source>Most often the process was forked after its parent had used CUDA. Otherwise the driver is not working, or driver API code did not call cuInit.</source>
        <translation>最常见的原因是此进程是在父进程使用 CUDA 之后 fork 出来的。也可能是驱动工作不正常，或使用驱动 API 的代码没有调用 cuInit。</translation>
    </message>
    <message>
        <source>Start worker processes before the first CUDA call, or with “spawn” in Python. If there are none, see whether nvidia-smi works.</source>
        <translation>请在首次调用 CUDA 之前启动工作进程，或在 Python 中用“spawn”方式启动。如果没有工作进程，请查看 nvidia-smi 能否正常运行。</translation>
    </message>
    <message>
        <source>Two processes of one job were given the same GPU.</source>
        <translation>同一作业的两个进程被分配到了同一个 GPU。</translation>
    </message>
    <message>
        <source>NCCL needs a GPU of its own for each process.</source>
        <translation>NCCL 要求每个进程各用一个 GPU。</translation>
    </message>
    <message>
        <source>Start no more processes than there are GPUs, and have each select the one of its local rank.</source>
        <translation>启动的进程数不要超过 GPU 数，并让每个进程选择与其本地序号（local rank）对应的 GPU。</translation>
    </message>
    <message>
        <source>This Warpdesk for Arm builds them on first use, which needs a CUDA toolkit and a g++ that it accepts.</source>
        <translation>此 Arm 版 Warpdesk 会在首次使用时构建它们，这需要 CUDA 工具包和它所接受的 g++。</translation>
    </message>
    <message>
        <source>The Doctor says what is missing. On a Jetson, the package nvidia-jetpack has the toolkit.</source>
        <translation>“诊断”页会指出缺少什么。在 Jetson 上，工具包包含在 nvidia-jetpack 软件包中。</translation>
    </message>
    <message>
        <source>compute-sanitizer cannot reach this GPU, because its debugger interface is switched off in Windows.</source>
        <translation>compute-sanitizer 无法访问此 GPU，因为其调试器接口在 Windows 中处于关闭状态。</translation>
    </message>
    <message>
        <source>Only the CPU emulator can do the checking until it is on. That holds in WSL too.</source>
        <translation>在启用该接口之前，只能用 CPU 模拟器进行检查。在 WSL 中也是如此。</translation>
    </message>
    <message>
        <source>To switch it on, open a Command Prompt in Windows as an administrator, and run: reg add &quot;HKLM\SOFTWARE\NVIDIA Corporation\GPUDebugger&quot; /v EnableInterface /t REG_DWORD /d 1 /f</source>
        <translation>要启用它，请在 Windows 中以管理员身份打开命令提示符，然后运行：reg add &quot;HKLM\SOFTWARE\NVIDIA Corporation\GPUDebugger&quot; /v EnableInterface /t REG_DWORD /d 1 /f</translation>
    </message>
    <message>
        <source>Guard the access with “if (i &lt; n)”. Also check that each size is in bytes, and that each pointer points to GPU memory. If it was a launch that failed, the kernel never ran: a block may have at most 1,024 threads.</source>
        <translation>用“if (i &lt; n)”保护这次访问。还要检查每个大小是否以字节为单位，以及每个指针是否指向 GPU 内存。如果失败的是一次启动，那么核函数根本没有运行：一个线程块最多只能有 1,024 个线程。</translation>
    </message>
    <message>
        <source>{1}: this line has {2:pasted}, and a compiler cannot read that.</source>
        <translation>{1}：此行含有{2:pasted}，编译器无法识别。</translation>
    </message>
    <message>
        <source>Code that is copied from slides, a web page or a notebook often brings such things along. Places like this in the file: {3}.</source>
        <translation>从幻灯片、网页或笔记本复制的代码常会夹带这类内容。文件中共有 {3} 处。</translation>
    </message>
    <message>
        <source>Open the file on Warpdesk&apos;s Project page and press “Replace all”, or type those places again by hand.</source>
        <translation>请在 Warpdesk 的“项目”页打开该文件并点击“全部替换”，或手动重新输入这些地方。</translation>
    </message>
    <message>
        <source>nvcc cannot read some letters in {1}, so Warpdesk built a copy of the project in {2}.</source>
        <translation>nvcc 无法识别 {1} 中的某些字符，因此 Warpdesk 在 {2} 中构建了项目的副本。</translation>
    </message>
    <message>
        <source>The copy is brought up to date for each build, so go on editing your own files.</source>
        <translation>每次构建时都会更新该副本，因此继续编辑你自己的文件即可。</translation>
    </message>
    <message>
        <source>To build in Visual Studio or a terminal too, move the project to a folder whose path has only English letters, such as C:\cuda-projects.</source>
        <translation>如果还想在 Visual Studio 或终端中构建，请将项目移到路径只含英文字符的文件夹，例如 C:\cuda-projects。</translation>
    </message>
    <message>
        <source>A Jetson&apos;s driver comes with JetPack, so install no other. Only these groups may use its GPU; join them, then log in again:</source>
        <translation>Jetson 的驱动随 JetPack 提供，请勿安装其他驱动。只有以下用户组可以使用它的 GPU；请加入这些组，然后重新登录：</translation>
    </message>
    <message>
        <source>A Jetson&apos;s driver comes with JetPack, so install no other. Use JetPack&apos;s own toolkit, or a later JetPack.</source>
        <translation>Jetson 的驱动随 JetPack 提供，请勿安装其他驱动。请使用 JetPack 自带的工具包，或较新的 JetPack。</translation>
    </message>
    <message>
        <source>The build looks for nvcc in one fixed folder, so PATH will not help. Correct that folder in the build file, or in the variable that it reads (often CUDA_HOME or CUDA_PATH). This machine&apos;s {toolkit} is in {folder}.</source>
        <translation>构建只在一个固定的文件夹中查找 nvcc，因此修改 PATH 没有用。请在构建文件或它读取的变量（通常是 CUDA_HOME 或 CUDA_PATH）中更正该文件夹。本机的 {toolkit} 位于 {folder}。</translation>
    </message>
    <message>
        <source>The build ran under sudo, which resets PATH. Build without sudo, and use it only to install. This puts this machine&apos;s {toolkit} on PATH:</source>
        <translation>构建是用 sudo 运行的，它会重置 PATH。构建时不要用 sudo，只在安装时使用。以下命令会将本机的 {toolkit} 加入 PATH：</translation>
    </message>
    <message>
        <source>Install JetPack, which has the toolkit that suits this Jetson:</source>
        <translation>请安装 JetPack，其中有适合此 Jetson 的工具包：</translation>
    </message>
    <message>
        <source>CUDA {last-release} is the last release for this card. Install that if yours is older. If it refuses this Visual Studio too, add an older MSVC toolset in the Visual Studio Installer (Individual components).</source>
        <translation>CUDA {last-release} 是支持此显卡的最后一个版本。如果你的版本更旧，请安装它。如果它也不接受此 Visual Studio，请在 Visual Studio Installer 的“单个组件”中添加较旧的 MSVC 工具集。</translation>
    </message>
    <message>
        <source>Install Visual Studio 2022 with its C++ workload first, then CUDA {last-release} from developer.nvidia.com/cuda-toolkit-archive. Later releases have dropped this card.</source>
        <translation>先安装 Visual Studio 2022 及其 C++ 工作负载，再从 developer.nvidia.com/cuda-toolkit-archive 安装 CUDA {last-release}。之后的版本已不再支持此显卡。</translation>
    </message>
    <message>
        <source>Install CUDA {last-release} from developer.nvidia.com/cuda-toolkit-archive, and build with that. It is the last release that supports this card.</source>
        <translation>请从 developer.nvidia.com/cuda-toolkit-archive 安装 CUDA {last-release}，并用它构建。这是支持此显卡的最后一个版本。</translation>
    </message>
    <message>
        <source>Add the include folders of this machine&apos;s {toolkit}, or in CMake use find_package(CUDAToolkit) and link CUDA::cudart:</source>
        <translation>添加本机 {toolkit} 的各个 include 文件夹，或在 CMake 中使用 find_package(CUDAToolkit) 并链接 CUDA::cudart：</translation>
    </message>
    <message>
        <source>Link with nvcc, or add these after the object files, for this machine&apos;s {toolkit} (CUDA::cudart in CMake):</source>
        <translation>用 nvcc 链接，或在目标文件之后添加以下适用于本机 {toolkit} 的选项（CMake 中为 CUDA::cudart）：</translation>
    </message>
    <message>
        <source>Give Visual Studio&apos;s linker the library folder of this machine&apos;s {toolkit}, or link the CUDA:: targets in CMake:</source>
        <translation>为 Visual Studio 的链接器指定本机 {toolkit} 的库文件夹，或在 CMake 中链接 CUDA:: 目标：</translation>
    </message>
    <message>
        <source>Take other toolkits&apos; folders out of the build&apos;s -I and -L options, CPATH and LD_LIBRARY_PATH. Then put one toolkit first, such as this machine&apos;s {toolkit}, and rebuild from clean:</source>
        <translation>从构建的 -I 和 -L 选项、CPATH 以及 LD_LIBRARY_PATH 中去掉其他工具包的文件夹。然后优先使用同一个工具包（如本机的 {toolkit}），清理并重新构建：</translation>
    </message>
    <message>
        <source>Warpdesk&apos;s programs cannot start on the computer that {1} led to, because it has another kind of CPU.</source>
        <translation>Warpdesk 的程序无法在通过 {1} 连接到的计算机上启动，因为它的 CPU 类型不同。</translation>
    </message>
    <message>
        <source>Some clusters have both x86-64 and Arm nodes, which share a home folder. A Warpdesk is built for only one of the two.</source>
        <translation>有些集群同时有 x86-64 和 Arm 节点，且共用一个主文件夹。每份 Warpdesk 只针对其中一种构建。</translation>
    </message>
    <message>
        <source>Choose a partition with the same kind of CPU as this computer, or use a Warpdesk for that CPU on the node itself.</source>
        <translation>请选择 CPU 类型与本机相同的分区，或直接在该节点上使用适用于那种 CPU 的 Warpdesk。</translation>
    </message>
    <message>
        <source>Use a Warpdesk that was built on a system as old as that one. If your set-up line loads an old compiler, load a newer one.</source>
        <translation>请使用在同样旧的系统上构建的 Warpdesk。如果你的准备命令加载了旧的编译器，请改为加载较新的。</translation>
    </message>
    <message>
        <source>Your set-up line failed on the other machine, so nothing was run.</source>
        <translation>你的准备命令在另一台机器上执行失败，因此没有运行任何内容。</translation>
    </message>
    <message>
        <source>Warpdesk runs that line in a login shell before each job. It must end without an error, and cannot ask you anything.</source>
        <translation>每次作业之前，Warpdesk 都会在登录 shell 中运行这条命令。它必须无错误地结束，也不能要求你输入任何内容。</translation>
    </message>
    <message>
        <source>Log in from a terminal and try the line there. If it loads a module, “module avail” lists the right names.</source>
        <translation>请从终端登录，在那里试运行这条命令。如果它要加载模块，“module avail”会列出正确的名称。</translation>
    </message>
    <message>
        <source>Give this machine a set-up line (--setup) that puts srun on PATH, such as “module load slurm”, or run without Slurm.</source>
        <translation>请为此机器设置一条能将 srun 加入 PATH 的准备命令（--setup），例如“module load slurm”，或不通过 Slurm 运行。</translation>
    </message>
    <message>
        <source>Check each thing that you asked Slurm for. “sinfo -o &apos;%P %G %m %f %l&apos;” there lists each partition&apos;s GPUs, memory, features and time limit.</source>
        <translation>请逐项检查你向 Slurm 申请的内容。在那台机器上运行“sinfo -o &apos;%P %G %m %f %l&apos;”，可列出各分区的 GPU、内存、特性和时间限制。</translation>
    </message>
    <message>
        <source>If Slurm&apos;s message says “oom” or “memory”, ask for more memory (--mem), such as 8G.</source>
        <translation>如果 Slurm 的信息中有“oom”或“memory”，请申请更多内存（--mem），例如 8G。</translation>
    </message>
    <message>
        <source>On a cluster, nvcc is often in a module. To build there, give that machine a set-up line (--setup), such as “module load cuda”.</source>
        <translation>在集群上，nvcc 通常位于某个模块中。要在那里构建，请为该机器设置准备命令（--setup），例如“module load cuda”。</translation>
    </message>
    <message>
        <source>A new project cannot be made in {1}.</source>
        <translation>无法在 {1} 中新建项目。</translation>
    </message>
    <message>
        <source>The compiler works, so the lessons and single .cu files build.</source>
        <translation>编译器工作正常，因此课程和单个 .cu 文件都能构建。</translation>
    </message>
    <message>
        <source>Choose another folder when you make a project.</source>
        <translation>新建项目时请选择其他文件夹。</translation>
    </message>
    <message>
        <source>The test kernel builds by itself, but not as a new project in {1}.</source>
        <translation>测试核函数可以单独构建，但作为 {1} 中的新项目则无法构建。</translation>
    </message>
    <message>
        <source>So the fault is in the build tool or the folder, and not in the toolkit. The lessons and single .cu files still build.</source>
        <translation>因此问题出在构建工具或文件夹上，而不是工具包。课程和单个 .cu 文件仍能构建。</translation>
    </message>
    <message>
        <source>Read the first error in the output. Or choose another build system or folder when you make a project.</source>
        <translation>请阅读输出中的第一个错误。或在新建项目时选择其他构建系统或文件夹。</translation>
    </message>
    <message>
        <source>Your own check refused output number {3} of “{1}” at size {2:count}.</source>
        <translation>你自己的检查未通过“{1}”在规模 {2:count} 下的第 {3} 个输出。</translation>
    </message>
    <message>
        <source>Check the indexing and the barriers. To see what differs, print from inside the check.</source>
        <translation>请检查索引和屏障。要查看哪里不同，可在检查函数中打印。</translation>
    </message>
    <message>
        <source>Warpdesk does not know how to check output number {1}.</source>
        <translation>Warpdesk 不知道如何检查第 {1} 个输出。</translation>
    </message>
    <message>
        <source>It is a struct whose parts are not known, or the benchmark has no reference to compare it with.</source>
        <translation>它是成员类型未知的结构体，或者该基准测试没有可供比较的参考结果。</translation>
    </message>
    <message>
        <source>Give run() a CPU function, or call checkWith on the output. For a struct of floats, write output&lt;Particle, float&gt;(n).</source>
        <translation>请给 run() 传入 CPU 函数，或对该输出调用 checkWith。对于全由 float 组成的结构体，请写 output&lt;Particle, float&gt;(n)。</translation>
    </message>
    <message>
        <source>The benchmark never calls run(), so nothing was measured.</source>
        <translation>该基准测试从未调用 run()，因此没有测量任何内容。</translation>
    </message>
    <message>
        <source>End the function with comparison.run(…), after its kernels.</source>
        <translation>请在声明核函数之后，以 comparison.run(…) 结束该函数。</translation>
    </message>
    <message>
        <source>A series cannot be called “{1}”.</source>
        <translation>系列不能命名为“{1}”。</translation>
    </message>
    <message>
        <source>The name is empty, or another series of this benchmark has it.</source>
        <translation>名称为空，或已被该基准测试的另一个系列使用。</translation>
    </message>
    <message>
        <source>Give each kernel and each peer a name of its own.</source>
        <translation>请为每个核函数和每个对照库取不同的名称。</translation>
    </message>
    <message>
        <source>The benchmark asks for two different blocks with block() or blockSize().</source>
        <translation>该基准测试通过 block() 或 blockSize() 请求了两种不同的线程块。</translation>
    </message>
    <message>
        <source>A run has one block to vary.</source>
        <translation>一次运行只能改变一种线程块。</translation>
    </message>
    <message>
        <source>Use that call for the kernels that share the block, and give the others a dim3 of their own.</source>
        <translation>共用该线程块的核函数使用这个调用，其他核函数请使用各自的 dim3。</translation>
    </message>
    <message>
        <source>The data file {1} cannot be read.</source>
        <translation>无法读取数据文件 {1}。</translation>
    </message>
    <message>
        <source>Put it in the project&apos;s folder, or give its full path.</source>
        <translation>请把它放到项目文件夹中，或给出完整路径。</translation>
    </message>
    <message>
        <source>The data file {1} has {2} bytes, but {3} elements of {4} bytes were asked for.</source>
        <translation>数据文件 {1} 有 {2} 字节，但请求的是 {3} 个元素，每个 {4} 字节。</translation>
    </message>
    <message>
        <source>The file must hold exactly the array&apos;s bytes, with no header.</source>
        <translation>文件必须恰好包含数组的字节，不能带文件头。</translation>
    </message>
    <message>
        <source>Check the count and the type. NumPy&apos;s tofile() writes such a file.</source>
        <translation>请检查数量和类型。NumPy 的 tofile() 可以写出这种文件。</translation>
    </message>
    <message>
        <source>The GPU reference gave two different answers for element {1} of an output, at size {2:count}.</source>
        <translation>在规模 {2:count} 下，GPU 参考实现对某个输出的元素 {1} 给出了两个不同的结果。</translation>
    </message>
    <message>
        <source>It is taken as right, so its answer must not depend on what the output held before.</source>
        <translation>它的结果被视为正确，因此不能依赖输出原有的内容。</translation>
    </message>
    <message>
        <source>Write every element, and clear the output before adding into it.</source>
        <translation>请写入每个元素，并在累加之前清零输出。</translation>
    </message>
    <message>
        <source>The CPU is left out of some larger sizes, where one pass would take over a second.</source>
        <translation>一些较大的规模未测 CPU，因为在那里运行一遍就要超过一秒。</translation>
    </message>
    <message>
        <source>“{1}” is left out from size {2:count} on, where one pass would take the CPU emulator over ten seconds.</source>
        <translation>从规模 {2:count} 起未测“{1}”，因为 CPU 模拟器运行一遍就要超过十秒。</translation>
    </message>
    <message>
        <source>It did not finish in the time allowed, and was ended.</source>
        <translation>它未在允许的时间内完成，已被终止。</translation>
    </message>
    <message>
        <source>The kernel may be in an endless loop.</source>
        <translation>核函数可能陷入了死循环。</translation>
    </message>
    <message>
        <source>If it is only slow, tune at a smaller size, or pass a longer --timeout.</source>
        <translation>如果只是较慢，请用较小的规模调优，或给出更长的 --timeout。</translation>
    </message>
    <message>
        <source>The time ran out after {1} of {2} settings.</source>
        <translation>尝试了 {2} 组设置中的 {1} 组后，时间已用完。</translation>
    </message>
    <message>
        <source>One that was not tried may be faster.</source>
        <translation>尚未尝试的设置可能更快。</translation>
    </message>
    <message>
        <source>Tune again to go on from here.</source>
        <translation>再次调优即可从这里继续。</translation>
    </message>
    <message>
        <source>With no GPU, the settings were checked and not timed.</source>
        <translation>没有 GPU，因此只检查了各组设置，没有计时。</translation>
    </message>
    <message>
        <source>The emulator&apos;s times say nothing about a GPU&apos;s.</source>
        <translation>模拟器的用时不能说明 GPU 的用时。</translation>
    </message>
    <message>
        <source>None of the settings that were tried is correct.</source>
        <translation>已尝试的设置中没有一组是正确的。</translation>
    </message>
    <message>
        <source>Start with the cause given for the first one.</source>
        <translation>请先从第一组设置给出的原因入手。</translation>
    </message>
    <message>
        <source>Tuning compiles with the Profile&apos;s flags, and leaves out your edits to the build files.</source>
        <translation>调优使用配置中的编译选项，不会采用你对构建文件的修改。</translation>
    </message>
    <message>
        <source>Put any flag or library that the code needs into the Profile.</source>
        <translation>请把代码需要的编译选项或库写入配置。</translation>
    </message>
    <message>
        <source>The Profile links {1}, and this toolkit does not have it.</source>
        <translation>配置要求链接 {1}，但这个工具包中没有该库。</translation>
    </message>
    <message>
        <source>Install it, choose another toolkit, or clear its tick under Options (--link none).</source>
        <translation>请安装该库、选择其他工具包，或在“选项”中取消勾选（--link none）。</translation>
    </message>
    <message>
        <source>In Warpdesk, tick cuBLAS, cuFFT, cuRAND or cuSPARSE under Options, or pass --link cublas and the like. Otherwise add the library after the object files: -lcublas, -lcufft, -lcurand and so on, or -lcuda for the driver API&apos;s cu… functions. Visual Studio&apos;s linker takes cublas.lib, and CMake CUDA::cublas and the like.</source>
        <translation>在 Warpdesk 中，可在“选项”里勾选 cuBLAS、cuFFT、cuRAND 或 cuSPARSE，或传入 --link cublas 等。否则，请在目标文件之后添加相应的库：-lcublas、-lcufft、-lcurand 等；驱动 API 的 cu… 函数用 -lcuda。Visual Studio 的链接器用 cublas.lib，CMake 用 CUDA::cublas，依此类推。</translation>
    </message>
    <message>
        <source>Write only to outputs, and declare each input as a pointer to const. For y = a*x + y, make y with inOut.</source>
        <translation>请只写入输出，并把每个输入声明为指向 const 的指针。对于 y = a*x + y，请用 inOut 创建 y。</translation>
    </message>
    <message>
        <source>Launch a kernel in the function that you give to kernel() or run(), and pass it the arrays&apos; device() pointers.</source>
        <translation>请在传给 kernel() 或 run() 的函数中启动核函数，并把数组的 device() 指针传给它。</translation>
    </message>
    <message>
        <source>Write every element, and start a sum from 0. Check that the count given to run() covers them all. For y = a*x + y, make y with inOut.</source>
        <translation>写入每个元素，求和要从 0 开始。检查传给 run() 的数量是否覆盖了全部元素。对于 y = a*x + y，请用 inOut 创建 y。</translation>
    </message>
    <message>
        <source>Make the result with comparison.output&lt;T&gt;(count). Inputs may not change, so for y = a*x + y, make y with inOut.</source>
        <translation>用 comparison.output&lt;T&gt;(count) 创建结果。输入不可修改，因此对于 y = a*x + y，请用 inOut 创建 y。</translation>
    </message>
    <message>
        <source>In Warpdesk, tick cuBLAS, cuFFT, cuRAND or cuSPARSE under Options, or pass --link cublas and the like. Otherwise add this after the object files, or link CUDA::{1} in CMake:</source>
        <translation>在 Warpdesk 中，可在“选项”里勾选 cuBLAS、cuFFT、cuRAND 或 cuSPARSE，或传入 --link cublas 等。否则，请在目标文件之后添加以下选项，或在 CMake 中链接 CUDA::{1}：</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>多个版本</translation>
    </message>
    <message>
        <source>Three matrix products beside cuBLAS, for a ladder, a roofline and the tuner.</source>
        <translation>三种矩阵乘法与 cuBLAS 对比，可用于阶梯图、屋顶线图和调优。</translation>
    </message>
    <message>
        <source>Output number {1} changes by less than the error that is allowed.</source>
        <translation>第 {1} 个输出的变化量小于允许的误差。</translation>
    </message>
    <message>
        <source>A kernel that left it as it was would pass too.</source>
        <translation>不改动它的核函数也能通过检查。</translation>
    </message>
    <message>
        <source>Make the update larger, or allow a smaller error.</source>
        <translation>请加大更新量，或减小允许的误差。</translation>
    </message>
    <message>
        <source>This goes on from an earlier search of the same code, which was cut short. Settings already tried: {1}.</source>
        <translation>本次接续此前对同一代码的一次未完成的搜索。已尝试的设置：{1} 组。</translation>
    </message>
    <message>
        <source>Keep each block to 1024 threads in all and 64 along z, and round the number of blocks up.</source>
        <translation>每块线程总数不要超过 1024，z 方向不要超过 64，线程块数量要向上取整。</translation>
    </message>
    <message>
        <source>Some state may be left over from the previous call, the threads may have a race, or the mistake may show only on some data.</source>
        <translation>可能是上一次调用留下了某些状态，线程之间存在竞争，或者错误只在某些数据上出现。</translation>
    </message>
    <message>
        <source>To time it anyway, use “warpdesk run” with --no-budget.</source>
        <translation>若仍要计时，请使用“warpdesk run”并加上 --no-budget。</translation>
    </message>
    <message>
        <source>The project&apos;s folder harness/ is old. It was not brought up to date, because it has been edited or this copy of a lesson needs it.</source>
        <translation>项目的 harness/ 文件夹较旧。它没有被更新，因为它被修改过，或者这份课程副本需要它。</translation>
    </message>
    <message>
        <source>The wrench button, or “warpdesk upgrade PROJECT --dry-run”, shows the update as a diff. For a lesson, make a new copy.</source>
        <translation>扳手按钮或“warpdesk upgrade PROJECT --dry-run”会以差异形式显示更新内容。如果是课程，请重新复制一份。</translation>
    </message>
    <message>
        <source>At the start of every call, clear each counter, scratch array and __device__ variable that it uses. Start a maximum or a minimum from the first element, not from 0.</source>
        <translation>每次调用开始时，请清零它用到的每个计数器、暂存数组和 __device__ 变量。求最大值或最小值时，请从第一个元素开始，而不是从 0 开始。</translation>
    </message>
    <message>
        <source>“{1}” was right on random data at size {2:count}, but wrong with the extreme values at the ends of the input: element {3} is {5}, and should be {4}.</source>
        <translation>“{1}”在规模为 {2:count} 的随机数据上结果正确，但当极值位于输入两端时出错：元素 {3} 是 {5}，应为 {4}。</translation>
    </message>
    <message>
        <source>A maximum or a minimum may miss the first or the last elements. It may also start from a value such as 0, which fails when all the floats have the same sign, as they did here.</source>
        <translation>求最大值或最小值时可能漏掉了开头或末尾的元素。也可能是从 0 之类的值开始的，而当所有浮点数同号时（这次正是如此）就会出错。</translation>
    </message>
    <message>
        <source>Round the number of blocks up, and check the bounds of each loop. Start from the first element, or from -INFINITY for a maximum and INFINITY for a minimum.</source>
        <translation>请将线程块数向上取整，并检查每个循环的边界。请从第一个元素开始；或者求最大值时从 -INFINITY 开始，求最小值时从 INFINITY 开始。</translation>
    </message>
    <message>
        <source>A recording of copies and kernels, and of the order that they need. One call then queues all of them again.</source>
        <translation>对一组拷贝、核函数及其先后关系的记录。之后只需一次调用，就能把它们全部重新排入队列。</translation>
    </message>
    <message>
        <source>CUDA graph</source>
        <translation>CUDA 图</translation>
    </message>
    <message>
        <source>CUDA graph, CUDA graphs, a graph, the graph</source>
        <translation>CUDA 图</translation>
    </message>
    <message>
        <source>Let Warpdesk install a toolkit, which brings CUPTI and needs no root. If it has installed one without CUPTI, remove that first.</source>
        <translation>让 Warpdesk 安装一个工具包，它带有 CUPTI，且无需 root 权限。如果之前安装的工具包没有 CUPTI，请先将其移除。</translation>
    </message>
    <message>
        <source>Every process pays this before its first kernel, however little work follows. It is why a short program can lose to the CPU even when its kernels are fast.</source>
        <translation>每个进程在第一个核函数之前都要付出这段时间，无论之后的工作多么少。因此即使核函数很快，短程序也可能输给 CPU。</translation>
    </message>
    <message>
        <source>Give each run more to do, such as all your files in one process, and do not call cudaDeviceReset between them. To compare with the CPU, call cudaFree(0) first and start your clock after it.</source>
        <translation>让每次运行做更多的事，例如在一个进程中处理所有文件，并且不要在其间调用 cudaDeviceReset。与 CPU 比较时，先调用 cudaFree(0)，之后再开始计时。</translation>
    </message>
    <message>
        <source>The GPU cannot reach memory from malloc, new or std::vector, so CUDA first copies it to a buffer of its own.</source>
        <translation>GPU 无法直接访问来自 malloc、new 或 std::vector 的内存，所以 CUDA 要先把它拷贝到自己的缓冲区。</translation>
    </message>
    <message>
        <source>Copies that were meant to be asynchronous held the program up for {4:time}. Pinned memory could save about {1:time}.</source>
        <translation>本应异步的拷贝让程序停顿了 {4:time}。改用锁页内存大约可节省 {1:time}。</translation>
    </message>
    <message>
        <source>cudaMemcpyAsync returns at once only if the host&apos;s memory is pinned. These copies used pageable memory, so the CPU waited for them and could not queue more work.</source>
        <translation>只有主机内存是锁页内存时，cudaMemcpyAsync 才会立即返回。这些拷贝使用的是可分页内存，所以 CPU 只能等待，无法继续提交工作。</translation>
    </message>
    <message>
        <source>Allocate those arrays with cudaMallocHost. In PyTorch, non_blocking=True needs a tensor in pinned memory.</source>
        <translation>用 cudaMallocHost 分配这些数组。在 PyTorch 中，non_blocking=True 需要张量位于锁页内存。</translation>
    </message>
    <message>
        <source>Each copy costs several microseconds, however few bytes it moves.</source>
        <translation>每次拷贝都要花几微秒，无论传输的字节多么少。</translation>
    </message>
    <message>
        <source>Keep the data in one array, and copy it with one call. If you read back a single number in a loop, as .item() does in PyTorch, do that less often.</source>
        <translation>把数据放在一个数组里，用一次调用拷贝。如果在循环中读回单个数值（如 PyTorch 的 .item()），请减少次数。</translation>
    </message>
    <message>
        <source>Data stays in the GPU&apos;s memory between kernels, and the link to the CPU is far slower than that memory.</source>
        <translation>数据在核函数之间会保留在 GPU 内存中，而通往 CPU 的链路比该内存慢得多。</translation>
    </message>
    <message>
        <source>Copy once before the loop and once after it. If the CPU changes the data between steps, do that in a kernel too. If each pass has new data, overlap the copies with the kernels, as the Streams lesson shows.</source>
        <translation>在循环之前拷贝一次，循环之后再拷贝一次。如果 CPU 在各步之间修改数据，也把它改在核函数中完成。如果每一轮都是新数据，请让拷贝与核函数重叠，如“流”一课所示。</translation>
    </message>
    <message>
        <source>cudaMalloc and cudaFree are slow calls, and cudaFree also waits until the GPU is idle.</source>
        <translation>cudaMalloc 和 cudaFree 都很慢，而且 cudaFree 还会等到 GPU 空闲。</translation>
    </message>
    <message>
        <source>Allocate before the loop, and free after it. If the sizes change, use cudaMallocAsync and cudaFreeAsync, which keep a pool. Thrust allocates inside sort and reduce unless you give it an allocator.</source>
        <translation>在循环之前分配，在循环之后释放。如果大小会变化，请使用带内存池的 cudaMallocAsync 和 cudaFreeAsync。除非提供分配器，否则 Thrust 会在 sort 和 reduce 内部分配内存。</translation>
    </message>
    <message>
        <source>Kernels in one stream already run in order. After each wait, the GPU sits idle until the CPU has launched the next one.</source>
        <translation>同一个流中的核函数本来就按顺序运行。每次等待之后，GPU 都会闲置，直到 CPU 启动下一个核函数。</translation>
    </message>
    <message>
        <source>Streams wait for each other when a call uses the default stream, when a copy&apos;s memory is not pinned, or when the CPU waits between two calls.</source>
        <translation>当某个调用使用默认流、拷贝的内存未锁页，或 CPU 在两次调用之间等待时，各个流就会互相等待。</translation>
    </message>
    <message>
        <source>Name the stream in every launch, as in kernel&lt;&lt;&lt;grid, block, 0, stream&gt;&gt;&gt;. Copy with cudaMemcpyAsync from pinned memory, and wait only after all the work is queued.</source>
        <translation>在每次启动时指定流，如 kernel&lt;&lt;&lt;grid, block, 0, stream&gt;&gt;&gt;。用 cudaMemcpyAsync 从锁页内存拷贝，并且等所有工作都提交后再等待。</translation>
    </message>
    <message>
        <source>These kernels end sooner than the CPU can launch the next one, so the CPU sets the pace.</source>
        <translation>这些核函数在 CPU 来得及启动下一个之前就结束了，所以速度取决于 CPU。</translation>
    </message>
    <message>
        <source>Give each launch more work, or merge the kernels into one. If the same launches repeat, capture them in a CUDA graph. In PyTorch, use larger batches or torch.compile.</source>
        <translation>让每次启动做更多工作，或把这些核函数合并为一个。如果同样的启动反复出现，请把它们捕获为 CUDA 图。在 PyTorch 中，使用更大的批量或 torch.compile。</translation>
    </message>
    <message>
        <source>{2} was launched as &lt;&lt;&lt;{3}, {4}&gt;&gt;&gt;, which is too little to fill this GPU&apos;s {5} multiprocessors. A larger grid could save up to {1:time}.</source>
        <translation>{2} 以 &lt;&lt;&lt;{3}, {4}&gt;&gt;&gt; 启动，不足以填满此 GPU 的 {5} 个多处理器。更大的网格最多可节省 {1:time}。</translation>
    </message>
    <message>
        <source>A block runs on one multiprocessor, and each multiprocessor needs several warps to stay busy. The rest of the GPU did nothing.</source>
        <translation>一个线程块只在一个多处理器上运行，而每个多处理器需要多个线程束才能保持忙碌。GPU 的其余部分都闲着。</translation>
    </message>
    <message>
        <source>{2} has a block size of {4}, which is not a multiple of 32. Whole warps could save up to {1:time}.</source>
        <translation>{2} 的线程块大小是 {4}，不是 32 的倍数。使用完整的线程束最多可节省 {1:time}。</translation>
    </message>
    <message>
        <source>Threads run in warps of 32. Each of these blocks takes the room of {6} threads, and the spare ones do nothing.</source>
        <translation>线程以 32 个为一个线程束运行。这样的线程块每个要占用 {6} 个线程的位置，多出来的线程什么也不做。</translation>
    </message>
    <message>
        <source>Use a block whose number of threads is a multiple of 32, such as 128, 256 or 16×16.</source>
        <translation>使用线程数为 32 的倍数的线程块，例如 128、256 或 16×16。</translation>
    </message>
    <message>
        <source>{2} reaches an occupancy of only {7:share}, because each thread uses {8} registers. More warps could save up to {1:time}.</source>
        <translation>{2} 的占用率只有 {7:share}，因为每个线程使用 {8} 个寄存器。更多的线程束最多可节省 {1:time}。</translation>
    </message>
    <message>
        <source>With few warps, a multiprocessor has nothing to run while they wait for memory. A kernel that keeps a large tile in registers may be fastest as it is.</source>
        <translation>线程束太少时，它们等待内存期间多处理器就无事可做。把大分块保存在寄存器中的核函数，保持现状也可能最快。</translation>
    </message>
    <message>
        <source>Give each thread less to hold, or cap its registers with __launch_bounds__. Time it both ways.</source>
        <translation>减少每个线程保存的数据，或用 __launch_bounds__ 限制寄存器数。两种做法都计时比较。</translation>
    </message>
    <message>
        <source>{2} reaches an occupancy of only {7:share}, because each block uses {9:bytes} of shared memory. More warps could save up to {1:time}.</source>
        <translation>{2} 的占用率只有 {7:share}，因为每个线程块使用 {9:bytes} 共享内存。更多的线程束最多可节省 {1:time}。</translation>
    </message>
    <message>
        <source>With few warps, a multiprocessor has nothing to run while they wait for memory. A kernel that reuses a large tile many times may be fastest as it is.</source>
        <translation>线程束太少时，它们等待内存期间多处理器就无事可做。多次重复使用大分块的核函数，保持现状也可能最快。</translation>
    </message>
    <message>
        <source>Use less shared memory for each block, or more threads in each block. Time it both ways.</source>
        <translation>减少每个线程块的共享内存，或增加每个线程块的线程数。两种做法都计时比较。</translation>
    </message>
    <message>
        <source>{2} reaches an occupancy of only {7:share}, because its block size is only {4}. More warps could save up to {1:time}.</source>
        <translation>{2} 的占用率只有 {7:share}，因为线程块大小只有 {4}。更多的线程束最多可节省 {1:time}。</translation>
    </message>
    <message>
        <source>A multiprocessor holds only a few dozen blocks, however small they are. With few warps, it has nothing to run while they wait for memory.</source>
        <translation>无论线程块多小，一个多处理器也只能容纳几十个。线程束太少时，它们等待内存期间多处理器就无事可做。</translation>
    </message>
    <message>
        <source>Use 128 or 256 threads in each block.</source>
        <translation>每个线程块使用 128 或 256 个线程。</translation>
    </message>
    <message>
        <source>Warpdesk traces programs on Linux only.</source>
        <translation>Warpdesk 只能在 Linux 上跟踪程序。</translation>
    </message>
    <message>
        <source>Choose WSL or another machine under “Run on”, or with --on.</source>
        <translation>请在“运行于”下或用 --on 选择 WSL 或其他机器。</translation>
    </message>
    <message>
        <source>{1} never started CUDA, so there is nothing to show.</source>
        <translation>{1} 从未启动 CUDA，所以没有可显示的内容。</translation>
    </message>
    <message>
        <source>It may have no CUDA in it, have been built for the CPU emulator, or have ended before its first CUDA call.</source>
        <translation>它可能不含 CUDA，可能是为 CPU 模拟器构建的，也可能在第一次 CUDA 调用之前就结束了。</translation>
    </message>
    <message>
        <source>Check that it really uses the GPU. In PyTorch, torch.cuda.is_available() must be true, and the tensors must be moved to “cuda”.</source>
        <translation>请确认它确实使用了 GPU。在 PyTorch 中，torch.cuda.is_available() 必须为真，并且张量必须移到“cuda”上。</translation>
    </message>
    <message>
        <source>CUPTI, the NVIDIA library that records a Trace, was not found.</source>
        <translation>未找到 CUPTI，即用于跟踪的 NVIDIA 库。</translation>
    </message>
    <message>
        <source>It comes with a full CUDA toolkit and with PyTorch, but some smaller packages leave it out. Everything but tracing works without it.</source>
        <translation>完整的 CUDA 工具包和 PyTorch 都带有它，但一些精简的软件包没有。除跟踪之外的功能都不需要它。</translation>
    </message>
    <message>
        <source>Install it: the package is cuda-cupti in conda and in NVIDIA&apos;s repositories, and libcupti12 in Debian and Ubuntu. On a cluster, load the CUDA module.</source>
        <translation>请安装它：在 conda 和 NVIDIA 的软件源中包名是 cuda-cupti，在 Debian 和 Ubuntu 中是 libcupti12。在集群上请加载 CUDA 模块。</translation>
    </message>
    <message>
        <source>This CUPTI is not from CUDA 12 or 13, so Warpdesk cannot read its records.</source>
        <translation>这个 CUPTI 不属于 CUDA 12 或 13，所以 Warpdesk 无法读取它的记录。</translation>
    </message>
    <message>
        <source>A program that brings its own CUPTI, as PyTorch does, can be traced only with that one.</source>
        <translation>自带 CUPTI 的程序（如 PyTorch）只能用它自带的那一个来跟踪。</translation>
    </message>
    <message>
        <source>Use a toolkit, or a build of PyTorch, for CUDA 12 or 13.</source>
        <translation>请使用面向 CUDA 12 或 13 的工具包或 PyTorch 版本。</translation>
    </message>
    <message>
        <source>CUPTI refused to trace this program.</source>
        <translation>CUPTI 拒绝跟踪这个程序。</translation>
    </message>
    <message>
        <source>It does that if it is newer than the driver or older than the GPU, and on some virtual GPUs.</source>
        <translation>当它比驱动程序新、比 GPU 旧，或在某些虚拟 GPU 上时，就会这样。</translation>
    </message>
    <message>
        <source>Use a toolkit that suits both the driver and the GPU. The Doctor names one.</source>
        <translation>请使用同时适合驱动程序和 GPU 的工具包。“诊断”会给出一个。</translation>
    </message>
    <message>
        <source>Another profiler was using CUPTI in this program, so the Trace lacks some or all of its work.</source>
        <translation>程序中另有性能分析器在使用 CUPTI，所以跟踪记录缺少部分或全部工作。</translation>
    </message>
    <message>
        <source>CUPTI serves one tool at a time.</source>
        <translation>CUPTI 同一时间只服务一个工具。</translation>
    </message>
    <message>
        <source>Run the program without torch.profiler, Nsight or compute-sanitizer.</source>
        <translation>运行程序时不要使用 torch.profiler、Nsight 或 compute-sanitizer。</translation>
    </message>
    <message>
        <source>The temporary folder could not take the whole recording, so the Trace lacks its later part.</source>
        <translation>临时文件夹容纳不下全部记录，所以跟踪记录缺少后面的部分。</translation>
    </message>
    <message>
        <source>A million activities need about 60 MB there while the program runs.</source>
        <translation>程序运行期间，一百万个活动在那里大约需要 60 MB。</translation>
    </message>
    <message>
        <source>Make some room, or set TMPDIR to another folder.</source>
        <translation>请腾出空间，或把 TMPDIR 设为其他文件夹。</translation>
    </message>
    <message>
        <source>A process ended without warning, so its last activities may be missing.</source>
        <translation>有进程突然结束，所以它最后的活动可能缺失。</translation>
    </message>
    <message>
        <source>A Trace has room for 2 million activities, with up to 100,000 different names. Everything shown here is about that first part.</source>
        <translation>一份跟踪记录可容纳 200 万个活动，最多 100,000 个不同的名称。这里显示的一切都只涉及最初这部分。</translation>
    </message>
    <message>
        <source>To see the whole program, give it fewer steps or less data.</source>
        <translation>要看到整个程序，请减少步数或数据量。</translation>
    </message>
    <message>
        <source>CUPTI drops records when it has no room left for them.</source>
        <translation>CUPTI 在没有空间时会丢弃记录。</translation>
    </message>
    <message>
        <source>That work failed, hung or was still queued. The Trace stops at the last activity that did finish.</source>
        <translation>这些工作失败了、卡住了或仍在排队。跟踪记录止于最后一个完成的活动。</translation>
    </message>
    <message>
        <source>Call cudaDeviceSynchronize before the program ends, and check what it returns.</source>
        <translation>在程序结束之前调用 cudaDeviceSynchronize，并检查其返回值。</translation>
    </message>
    <message>
        <source>This is a Debug build, so its kernels are much slower than they would be as Release.</source>
        <translation>这是 Debug 构建，所以核函数比 Release 慢得多。</translation>
    </message>
    <message>
        <source>Choose Release, and trace it again.</source>
        <translation>请选择 Release，然后重新跟踪。</translation>
    </message>
    <message>
        <source>This Trace could not be kept among the Results.</source>
        <translation>无法把此跟踪记录保存到“结果”中。</translation>
    </message>
    <message>
        <source>Make room in that folder. Or use --no-keep, and save the Trace somewhere else with --out.</source>
        <translation>请在该文件夹中腾出空间。或者使用 --no-keep，并用 --out 把跟踪记录保存到别处。</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>流</translation>
    </message>
    <message>
        <source>The data goes up, a kernel works on it, and the answers come down. Must each of the three wait for the one before?</source>
        <translation>数据先上传，核函数处理之后，再把结果下载回来。这三步一定要一步等一步吗？</translation>
    </message>
    <message>
        <source>Open “Timeline”, and compare “Pinned memory” with “Chunks in streams”. Find a moment when two copies and a kernel run at once.</source>
        <translation>打开“时间线”，比较“锁页内存”和“多流分段”。找出两次拷贝和一个核函数同时进行的时刻。</translation>
    </message>
    <message>
        <source>Find the size from which the chunks beat “Pinned memory”. Below that size, does the graph win back all that the extra calls cost?</source>
        <translation>找出从哪个规模起分段快过“锁页内存”。在这个规模以下，CUDA 图能把多出的调用开销全部省回来吗？</translation>
    </message>
    <message>
        <source>Open the lesson as a project, and change chunkCount in chunks.cuh to 2 and then to 64. See which sizes gain and which lose.</source>
        <translation>把本课作为项目打开，将 chunks.cuh 中的 chunkCount 先改为 2，再改为 64。看看哪些规模变快，哪些变慢。</translation>
    </message>
    <message>
        <source>One core scrambles 128 numbers side by side, so that the loop is vectorised.</source>
        <translation>一个核心同时打乱 128 个数，使循环得以向量化。</translation>
    </message>
    <message>
        <source>One stream</source>
        <translation>单个流</translation>
    </message>
    <message>
        <source>The numbers go up from ordinary memory, a kernel scrambles each one, and they come down. Each part waits for the one before.</source>
        <translation>这些数从普通内存上传，由核函数逐个打乱，再下载回来。每一步都要等前一步完成。</translation>
    </message>
    <message>
        <source>The same calls now use pinned memory. Large copies get faster, but the three parts still take turns.</source>
        <translation>同样的调用，改用锁页内存。大块拷贝变快了，但三步仍然轮流进行。</translation>
    </message>
    <message>
        <source>Chunks in streams</source>
        <translation>多流分段</translation>
    </message>
    <message>
        <source>Eight chunks share four streams, so that copies and kernels overlap. It takes eight times as many calls, which slows small sizes down.</source>
        <translation>八段数据分到四个流中，使拷贝与核函数重叠。调用次数是原来的八倍，所以小规模时反而更慢。</translation>
    </message>
    <message>
        <source>The chunks are recorded once as a CUDA graph, and replayed with one call. That saves the host&apos;s time, which matters at small and middle sizes, and hardly at all at large ones.</source>
        <translation>各段的工作只记录一次，成为 CUDA 图，之后一次调用即可重放。节省的是主机的时间：这在中小规模时很重要，在大规模时几乎没有影响。</translation>
    </message>
    <message>
        <source>Suppose that the upload, the kernel and the download take equally long. You cut a large array into eight chunks, and let them overlap. How much faster can the whole job get?</source>
        <translation>假设上传、核函数和下载的耗时相同。把一个大数组分成八段，并让它们重叠执行。整个任务最多能快多少？</translation>
    </message>
    <message>
        <source>Only three things can happen at once: an upload, a kernel and a download. The eight uploads still take turns, and the last chunk then needs its kernel and its download, so 24 turns become 10. A real card gains less if one part is longer than the others, or if it cannot copy both ways at once.</source>
        <translation>同一时刻最多只能做三件事：一次上传、一个核函数和一次下载。八次上传仍要轮流进行，之后最后一段还需要运行核函数和下载，所以 24 轮变成 10 轮。如果某一步比其他两步更久，或显卡不能同时双向拷贝，实际的收益会更小。</translation>
    </message>
    <message>
        <source>No faster, since the work is the same</source>
        <translation>不会更快，因为工作量没有变</translation>
    </message>
    <message>
        <source>Two to three times as fast</source>
        <translation>快到两至三倍</translation>
    </message>
    <message>
        <source>About eight times as fast</source>
        <translation>快到约八倍</translation>
    </message>
    <message>
        <source>One chunk in a stream</source>
        <translation>在流中处理一段数据</translation>
    </message>
    <message>
        <source>The array is cut into chunks, and each chunk is given a stream. Its upload is queued already. Queue its kernel and its download in the same stream, so that they can overlap with the work of the other chunks.</source>
        <translation>数组被分成若干段，每段分到一个流。这一段的上传已经排入队列。请把它的核函数和下载排入同一个流，使它们能与其他段的工作重叠。</translation>
    </message>
    <message>
        <source>CUDA took {2:time} to start and to load the kernels, which is {3:share} of the whole run.</source>
        <translation>CUDA 启动并加载核函数用了 {2:time}，占整个运行的 {3:share}。</translation>
    </message>
    <message>
        <source>Copies of ordinary, pageable memory took {4:time} to move {3:bytes}. From pinned memory, they would take about {1:time} less.</source>
        <translation>拷贝普通的可分页内存用了 {4:time}，传输了 {3:bytes}。若改用锁页内存，这些拷贝大约可少用 {1:time}。</translation>
    </message>
    <message>
        <source>Allocate the arrays that you copy with cudaMallocHost. Pinning is slow itself, so it pays where you allocate once and copy many times. In PyTorch, use pin_memory=True.</source>
        <translation>用 cudaMallocHost 分配要拷贝的数组。锁页本身很慢，所以只有分配一次、拷贝多次时才划算。在 PyTorch 中使用 pin_memory=True。</translation>
    </message>
    <message>
        <source>There were {2} small copies, of {3:bytes} on average. Fewer and larger ones could save up to {1:time}.</source>
        <translation>共有 {2} 次小拷贝，平均每次 {3:bytes}。改为更少、更大的拷贝最多可节省 {1:time}。</translation>
    </message>
    <message>
        <source>The same arrays went to the GPU and back {2} more times, which moved {3:bytes}. Keeping them there could save up to {1:time}.</source>
        <translation>相同的数组又在 GPU 与主机之间往返了 {2} 次，传输了 {3:bytes}。把它们留在 GPU 上最多可节省 {1:time}。</translation>
    </message>
    <message>
        <source>The same array was copied {2} more times, which moved {3:bytes} while the GPU did nothing else. Avoiding that could save up to {1:time}.</source>
        <translation>同一个数组又被拷贝了 {2} 次，传输了 {3:bytes}，期间 GPU 没有做别的事。避免这些拷贝最多可节省 {1:time}。</translation>
    </message>
    <message>
        <source>The link to the CPU is far slower than the GPU&apos;s memory, and the kernels waited for each of these copies.</source>
        <translation>通往 CPU 的链路比 GPU 内存慢得多，而核函数要等待每一次这样的拷贝。</translation>
    </message>
    <message>
        <source>If the data has not changed, or only the last result is needed, move the copy out of the loop. Otherwise overlap the copies with the kernels, as the Streams lesson shows.</source>
        <translation>如果数据没有变化，或只需要最后的结果，请把拷贝移到循环之外。否则请让拷贝与核函数重叠，如“流”一课所示。</translation>
    </message>
    <message>
        <source>Memory was freed and allocated again {2} times. Reusing it could save up to {1:time}.</source>
        <translation>内存被释放后又重新分配了 {2} 次。重复使用最多可节省 {1:time}。</translation>
    </message>
    <message>
        <source>The program called {3} between two launches {2} times, and copied nothing back. Leaving that out could save up to {1:time}.</source>
        <translation>程序在两次启动之间调用 {3} 共 {2} 次，却没有拷回任何数据。去掉它最多可节省 {1:time}。</translation>
    </message>
    <message>
        <source>Wait once, after the loop. But keep a wait if the CPU then reads a clock, or memory that the kernel wrote.</source>
        <translation>只在循环之后等待一次。但如果 CPU 随后要读取时钟或核函数写入的内存，请保留等待。</translation>
    </message>
    <message>
        <source>The work was spread over {2} streams, but the kernels overlapped with nothing. Overlapping them could save up to {1:time}.</source>
        <translation>工作分布在 {2} 个流上，但核函数没有与任何工作重叠。让它们重叠最多可节省 {1:time}。</translation>
    </message>
    <message>
        <source>{2} kernels ran for {3:time} on average, and the GPU waited {4:time} for each. Fewer launches could save up to {1:time}.</source>
        <translation>{2} 个核函数平均各运行 {3:time}，而 GPU 为每个等待了 {4:time}。减少启动次数最多可节省 {1:time}。</translation>
    </message>
    <message>
        <source>Split the work over more blocks, such as one thread for each element: &lt;&lt;&lt;(n + 255) / 256, 256&gt;&gt;&gt;. If there is no more data than that, handle many such problems in one launch, or leave it to the CPU.</source>
        <translation>把工作分到更多线程块上，例如每个元素一个线程：&lt;&lt;&lt;(n + 255) / 256, 256&gt;&gt;&gt;。如果数据只有这么多，请在一次启动中处理多个这样的问题，或交给 CPU。</translation>
    </message>
    <message>
        <source>Page faults took {4:time}, to move {3:bytes} of managed memory in {2} pieces. Prefetching could save up to {1:time}.</source>
        <translation>缺页用了 {4:time}，分 {2} 次迁移了 {3:bytes} 托管内存。预取最多可节省 {1:time}。</translation>
    </message>
    <message>
        <source>Call cudaMemPrefetchAsync to move each array to the GPU before the kernel, and back before the CPU reads it. For a few values that both sides touch in every step, use cudaMalloc and cudaMemcpy instead.</source>
        <translation>调用 cudaMemPrefetchAsync，在核函数之前把各数组移到 GPU，在 CPU 读取之前再移回来。对于双方每一步都要访问的少量数值，请改用 cudaMalloc 和 cudaMemcpy。</translation>
    </message>
    <message>
        <source>{1} failed with {2}, and the program never asked CUDA about it. Calls that failed so: {3}.</source>
        <translation>{1} 失败，错误为 {2}，而程序从未向 CUDA 查询这个错误。这样失败的调用共 {3} 次。</translation>
    </message>
    <message>
        <source>A call that fails does nothing, so the results may be wrong and the times too short. A fault inside a kernel shows up in a later call.</source>
        <translation>失败的调用什么也不做，所以结果可能是错的，时间也会偏短。核函数内部的故障会在之后的调用中显现。</translation>
    </message>
    <message>
        <source>Check what each CUDA call returns, and call cudaGetLastError after each launch. To find the line, run the program on the CPU emulator.</source>
        <translation>检查每个 CUDA 调用的返回值，并在每次启动后调用 cudaGetLastError。要找到出错的行，请在 CPU 模拟器上运行程序。</translation>
    </message>
    <message>
        <source>A kernel never ran, because its launch failed with {2}, and the program did not notice. Launches that failed so: {3}.</source>
        <translation>有核函数从未运行，因为它的启动失败，错误为 {2}，而程序没有察觉。这样失败的启动共 {3} 次。</translation>
    </message>
    <message>
        <source>A block may have at most 1,024 threads, and no grid or block may be empty. A launch also fails if its block needs more registers or shared memory than the GPU allows.</source>
        <translation>一个线程块最多有 1,024 个线程，网格和线程块都不能为空。如果线程块所需的寄存器或共享内存超出 GPU 的限制，启动也会失败。</translation>
    </message>
    <message>
        <source>Check the numbers between &lt;&lt;&lt; and &gt;&gt;&gt;, where the grid comes first, and call cudaGetLastError after each launch. To find the line, run the program on the CPU emulator.</source>
        <translation>检查 &lt;&lt;&lt; 和 &gt;&gt;&gt; 之间的数字（网格在前），并在每次启动后调用 cudaGetLastError。要找到出错的行，请在 CPU 模拟器上运行程序。</translation>
    </message>
    <message>
        <source>This Trace holds only the first {1:time} of {2:time}. The {3} activities after that were counted and left out.</source>
        <translation>此跟踪记录只包含 {2:time} 中最初的 {1:time}。之后的 {3} 个活动只计数，未保留。</translation>
    </message>
    <message>
        <source>{1} records were lost, so some of the gaps in this Trace are not real.</source>
        <translation>丢失了 {1} 条记录，所以此跟踪记录中的某些空隙并不真实。</translation>
    </message>
    <message>
        <source>Such a failure takes the times of the latest work with it, so the Trace stops early. Kernels and copies with no time: {2}.</source>
        <translation>这类故障会使最近工作的时间一并丢失，所以跟踪记录提前结束。没有时间的核函数和拷贝共 {2} 个。</translation>
    </message>
    <message>
        <source>Press Check, or use “warpdesk run --check”, to find the line.</source>
        <translation>点击“检查”或使用“warpdesk run --check”来找到出错的行。</translation>
    </message>
    <message>
        <source>The program ended before {1} had finished, so the Trace has no time for it. Kernels and copies with no time: {2}.</source>
        <translation>程序在 {1} 完成之前就结束了，所以跟踪记录中没有它的时间。没有时间的核函数和拷贝共 {2} 个。</translation>
    </message>
    <message>
        <source>CUPTI hands its records over in batches. A process that is killed, or that leaves through _exit, takes the last batch with it.</source>
        <translation>CUPTI 成批交出记录。被强行终止或通过 _exit 退出的进程会带走最后一批。</translation>
    </message>
    <message>
        <source>Memory from cudaMallocManaged moves only when it is touched. Whoever touches a page that is on the other side must stop and wait for it. Tracing makes each of these waits longer.</source>
        <translation>来自 cudaMallocManaged 的内存只在被访问时才迁移。访问位于另一侧的页面时，必须停下来等待。跟踪会使每次这样的等待变长。</translation>
    </message>
    <message>
        <source>{1}: the program has reached a place that it promised never to reach.</source>
        <translation>{1}：程序执行到了它承诺永远不会到达的位置。</translation>
    </message>
    <message>
        <source>The compiler was told by __builtin_unreachable(), or worked out from the size of an array, that this cannot happen. It builds no code for it, so anything could follow.</source>
        <translation>编译器从 __builtin_unreachable() 得知，或根据数组大小推断出，这种情况不会发生。它不会为此生成代码，所以之后什么都可能发生。</translation>
    </message>
    <message>
        <source>Handle this case, or check the value and the indices that led here.</source>
        <translation>处理这种情况，或检查导致执行到这里的值和下标。</translation>
    </message>
    <message>
        <source>{1}: the temporary storage given to CUB is not device memory, or it has been freed.</source>
        <translation>{1}：传给 CUB 的临时存储不是设备内存，或者已被释放。</translation>
    </message>
    <message>
        <source>CUB&apos;s kernels keep their partial results there, so on a GPU they would crash or overwrite other data.</source>
        <translation>CUB 的核函数把中间结果放在那里，所以在 GPU 上它们会崩溃或覆盖其他数据。</translation>
    </message>
    <message>
        <source>Call the algorithm with a null pointer to learn the size, allocate that many bytes with cudaMalloc, and then call it again.</source>
        <translation>先用空指针调用该算法以得知大小，用 cudaMalloc 分配这么多字节，然后再调用一次。</translation>
    </message>
    <message>
        <source>{1}: CUB is told that its temporary storage has {2} bytes, but there are only {3} in the memory from {4}.</source>
        <translation>{1}：CUB 被告知临时存储有 {2} 字节，但来自 {4} 的内存中只有 {3} 字节。</translation>
    </message>
    <message>
        <source>CUB trusts the size that it is given, so on a GPU it may silently overwrite other data.</source>
        <translation>CUB 相信传给它的大小，所以在 GPU 上它可能悄悄覆盖其他数据。</translation>
    </message>
    <message>
        <source>Allocate the storage after the call that sets its size. If a later call asks for more, allocate it again.</source>
        <translation>在得到大小的那次调用之后再分配存储。如果之后的调用需要更多，就重新分配。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} uses shared memory that an asynchronous copy may still be filling. Thread {5} began that copy at {4}, and has not waited for it.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 使用了异步复制可能仍在填充的共享内存。线程 {5} 在 {4} 处开始了这次复制，还没有等待它完成。</translation>
    </message>
    <message>
        <source>On a GPU the copy goes on in the background, so the data may not be there yet. A barrier does not wait for it.</source>
        <translation>在 GPU 上，复制在后台进行，所以数据可能还没有到。屏障不会等待它。</translation>
    </message>
    <message>
        <source>Commit the copy, wait for it, and then call __syncthreads() if other threads use the data. The number given to __pipeline_wait_prior or cp.async.wait_group is how many of the latest groups may stay unfinished.</source>
        <translation>提交复制并等待它完成；如果其他线程也使用这些数据，再调用 __syncthreads()。传给 __pipeline_wait_prior 或 cp.async.wait_group 的数字，是最近的几组可以仍未完成。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} uses {4} as an address in shared memory, but it is not in any __shared__ variable.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 把 {4} 用作共享内存中的地址，但它不在任何 __shared__ 变量中。</translation>
    </message>
    <message>
        <source>PTX numbers shared memory in its own way, so an ordinary pointer or an offset is not such an address.</source>
        <translation>PTX 用自己的方式给共享内存编址，所以普通指针或偏移量不是这种地址。</translation>
    </message>
    <message>
        <source>Get the address from __cvta_generic_to_shared(pointer), and add only offsets in bytes that stay inside the variable.</source>
        <translation>用 __cvta_generic_to_shared(pointer) 取得地址，并且只加上不超出该变量的字节偏移。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} makes a tensor-core call, but not all 32 threads of its warp make that same call.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 调用了张量核心，但它所在线程束的 32 个线程并没有都进行同一次调用。</translation>
    </message>
    <message>
        <source>Each matrix is spread over the registers of a whole warp, so on a GPU the result is garbage or the kernel hangs.</source>
        <translation>每个矩阵分布在整个线程束的寄存器中，所以在 GPU 上结果是垃圾值，或者核函数挂起。</translation>
    </message>
    <message>
        <source>Launch a multiple of 32 threads in each block, and guard the call only with conditions that are the same for the whole warp.</source>
        <translation>让每个线程块的线程数是 32 的倍数，并且只用对整个线程束都相同的条件来保护这次调用。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} loads or stores a fragment whose {4} is not a multiple of {5} bytes.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 加载或存储的片段，其 {4} 不是 {5} 字节的倍数。</translation>
    </message>
    <message>
        <source>Start each tile at a multiple of 32 bytes, and pad the matrix so that its leading dimension is a multiple of 16 bytes: 8 halves, or 4 floats.</source>
        <translation>让每个分块从 32 字节的倍数处开始，并填充矩阵，使其主维度是 16 字节的倍数：8 个 half 或 4 个 float。</translation>
    </message>
    <message>
        <source>CUDA requires that. Some GPUs let this case pass, but others may stop the kernel or give a wrong result.</source>
        <translation>这是 CUDA 的要求。有些 GPU 会放过这种情况，另一些可能终止核函数或给出错误结果。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} uses a {4} object that was never created, or has been destroyed.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 使用了从未创建或已被销毁的 {4} 对象。</translation>
    </message>
    <message>
        <source>A GPU may give zeros or garbage for it, and report nothing.</source>
        <translation>GPU 可能为它给出零或垃圾值，而且不报告任何错误。</translation>
    </message>
    <message>
        <source>Check the error code of the call that creates the object, and destroy it only after the last kernel that uses it.</source>
        <translation>检查创建该对象的调用所返回的错误码，并且只在使用它的最后一个核函数之后销毁它。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} calls {4} on a texture of another shape.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 对另一种形状的纹理调用了 {4}。</translation>
    </message>
    <message>
        <source>Each kind of texture has its own function. With the wrong one, a GPU may give zeros and report nothing.</source>
        <translation>每种纹理都有自己的函数。用错时，GPU 可能给出零，而且不报告任何错误。</translation>
    </message>
    <message>
        <source>Use tex1Dfetch for linear memory, tex2D for pitched memory, and tex1D, tex2D, tex3D or their Layered forms for a CUDA array of that shape.</source>
        <translation>线性内存用 tex1Dfetch，带间距的内存用 tex2D，CUDA 数组按其形状用 tex1D、tex2D、tex3D 或它们的 Layered 形式。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} accesses {4} bytes at {5}, where a surface with {7} rows of {6} bytes has no element.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 在 {5} 处访问了 {4} 字节，而有 {7} 行、每行 {6} 字节的表面在那里没有元素。</translation>
    </message>
    <message>
        <source>A surface&apos;s x is counted in bytes, and must be a multiple of the element&apos;s size. Every coordinate must be inside the array.</source>
        <translation>表面的 x 以字节计，并且必须是元素大小的倍数。每个坐标都必须在数组之内。</translation>
    </message>
    <message>
        <source>Pass x * sizeof(element) for x, and guard the access with “if (x &lt; width &amp;&amp; y &lt; height)”.</source>
        <translation>为 x 传入 x * sizeof(element)，并用“if (x &lt; width &amp;&amp; y &lt; height)”保护这次访问。</translation>
    </message>
    <message>
        <source>{1}: the argument “{3}” of {2} does not point to memory that the GPU can use.</source>
        <translation>{1}：{2} 的参数“{3}”没有指向 GPU 可以使用的内存。</translation>
    </message>
    <message>
        <source>The library does its work in kernels, so its arrays must be in device memory. On a GPU, the call seems to succeed and a later one fails.</source>
        <translation>这个库在核函数中完成工作，所以它的数组必须在设备内存中。在 GPU 上，这次调用看似成功，之后的某次调用会失败。</translation>
    </message>
    <message>
        <source>Allocate the array with cudaMalloc, copy the data there, and pass that pointer.</source>
        <translation>用 cudaMalloc 分配数组，把数据复制过去，再传入那个指针。</translation>
    </message>
    <message>
        <source>{1}: the argument “{3}” of {2} points to device memory (see {4}), but the host is the one that uses it.</source>
        <translation>{1}：{2} 的参数“{3}”指向设备内存（见 {4}），但使用它的是主机。</translation>
    </message>
    <message>
        <source>Unless it is told otherwise, cuBLAS takes single numbers such as alpha, beta and a result from host memory. A cuRAND generator that was made for the host writes there too.</source>
        <translation>除非另行告知，cuBLAS 从主机内存取得 alpha、beta 和结果这类单个数值。为主机创建的 cuRAND 生成器也写入主机内存。</translation>
    </message>
    <message>
        <source>Pass a pointer to host memory. To keep cuBLAS&apos;s single numbers on the GPU, first call cublasSetPointerMode with CUBLAS_POINTER_MODE_DEVICE.</source>
        <translation>传入指向主机内存的指针。若要把 cuBLAS 的单个数值放在 GPU 上，先用 CUBLAS_POINTER_MODE_DEVICE 调用 cublasSetPointerMode。</translation>
    </message>
    <message>
        <source>{1}: the argument “{3}” of {2} is out of bounds: it covers {4} bytes from offset {5} of the {6} bytes that there are (see {7}).</source>
        <translation>{1}：{2} 的参数“{3}”越界：它从偏移 {5} 起覆盖 {4} 字节，而总共只有 {6} 字节（见 {7}）。</translation>
    </message>
    <message>
        <source>Check the sizes in the call against the allocation. cuBLAS stores a matrix column by column, so its leading dimension is the distance from one column to the next.</source>
        <translation>对照分配的大小检查调用中的各个尺寸。cuBLAS 按列存储矩阵，所以主维度是从一列到下一列的距离。</translation>
    </message>
    <message>
        <source>{1}: {2} reads memory that nothing wrote, through its argument “{3}”: offset {4} of the allocation at {5}.</source>
        <translation>{1}：{2} 通过参数“{3}”读取了从未写入的内存：{5} 处分配的内存的偏移 {4}。</translation>
    </message>
    <message>
        <source>cudaMalloc does not clear memory. It often happens to hold zeros, so the program may seem to work.</source>
        <translation>cudaMalloc 不会清空内存。里面常常碰巧是零，所以程序可能看起来正常。</translation>
    </message>
    <message>
        <source>Copy or compute the whole input first. If this is the matrix that takes the result, pass a beta of 0, or clear it with cudaMemset.</source>
        <translation>先复制或算出整个输入。如果这是存放结果的矩阵，就让 beta 为 0，或用 cudaMemset 清空它。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2}, in a child kernel, races with another kernel&apos;s access at {4} over global memory (see {5}).</source>
        <translation>{1}：子核函数中线程块 {2} 的线程 {3} 与另一个核函数在 {4} 处的访问在全局内存上发生竞争（见 {5}）。</translation>
    </message>
    <message>
        <source>A kernel that is launched from a kernel may run at any time after its launch: together with the rest of its parent, and with children of other blocks or in other streams. A parent never waits for it.</source>
        <translation>从核函数中启动的核函数可能在启动后的任何时刻运行：与父核函数的其余部分同时，也与其他线程块或其他流中的子核函数同时。父核函数从不等待它。</translation>
    </message>
    <message>
        <source>Write a child&apos;s input before you launch it, with __syncthreads() between if other threads write it. Read its result in another kernel, launched with &lt;&lt;&lt;blocks, threads, 0, cudaStreamTailLaunch&gt;&gt;&gt;.</source>
        <translation>在启动子核函数之前写好它的输入；如果由其他线程写入，中间要加 __syncthreads()。在用 &lt;&lt;&lt;blocks, threads, 0, cudaStreamTailLaunch&gt;&gt;&gt; 启动的另一个核函数中读取它的结果。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2}, in a child kernel, and another kernel at {4} use the same memory (see {5}) in no fixed order, and one of them writes.</source>
        <translation>{1}：子核函数中线程块 {2} 的线程 {3} 与 {4} 处的另一个核函数以不固定的顺序使用同一块内存（见 {5}），并且其中一方会写入。</translation>
    </message>
    <message>
        <source>The value written is a marker, such as a flag or a constant, so the order may not matter. But a parent never waits for its child, so it cannot count on seeing that value.</source>
        <translation>写入的值是一个标记，例如标志或常量，所以顺序也许无关紧要。但父核函数从不等待子核函数，所以不能指望看到那个值。</translation>
    </message>
    <message>
        <source>If the order matters, read the value in another kernel, launched with &lt;&lt;&lt;blocks, threads, 0, cudaStreamTailLaunch&gt;&gt;&gt;.</source>
        <translation>如果顺序重要，就在用 &lt;&lt;&lt;blocks, threads, 0, cudaStreamTailLaunch&gt;&gt;&gt; 启动的另一个核函数中读取该值。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} launches a kernel whose parameter “{4}” points to {5} memory.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 启动了一个核函数，其参数“{4}”指向 {5} 内存。</translation>
    </message>
    <message>
        <source>Local memory belongs to one thread, and shared memory to one block. A child kernel can reach neither.</source>
        <translation>局部内存属于一个线程，共享内存属于一个线程块。子核函数两者都无法访问。</translation>
    </message>
    <message>
        <source>Pass the value itself, or put the data in global memory.</source>
        <translation>传入值本身，或把数据放在全局内存中。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} launches a kernel from inside {4} other child kernels.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 在另外 {4} 层子核函数之内启动了一个核函数。</translation>
    </message>
    <message>
        <source>A kernel is unfinished until its children end, and a GPU has room for only so many. This launch would fail with cudaErrorLaunchPendingCountExceeded.</source>
        <translation>核函数要等它的子核函数都结束才算完成，而 GPU 只能容纳有限的数量。这次启动会以 cudaErrorLaunchPendingCountExceeded 失败。</translation>
    </message>
    <message>
        <source>Check that the recursion ends. If it is meant to go this deep, launch into cudaStreamTailLaunch, or raise cudaLimitDevRuntimePendingLaunchCount with cudaDeviceSetLimit.</source>
        <translation>检查递归是否会结束。如果本来就需要这么深，就启动到 cudaStreamTailLaunch 中，或用 cudaDeviceSetLimit 提高 cudaLimitDevRuntimePendingLaunchCount。</translation>
    </message>
    <message>
        <source>{1}: one kernel launches more than {2} children.</source>
        <translation>{1}：一个核函数启动了超过 {2} 个子核函数。</translation>
    </message>
    <message>
        <source>The emulator runs them all. A GPU has room for only that many unfinished launches, and the rest fail with cudaErrorLaunchPendingCountExceeded and never run.</source>
        <translation>模拟器会全部运行它们。GPU 只能容纳这么多未完成的启动，其余的会以 cudaErrorLaunchPendingCountExceeded 失败，永远不会运行。</translation>
    </message>
    <message>
        <source>Launch fewer and larger children, or first call cudaDeviceSetLimit(cudaLimitDevRuntimePendingLaunchCount, count) on the host.</source>
        <translation>启动更少、更大的子核函数，或先在主机上调用 cudaDeviceSetLimit(cudaLimitDevRuntimePendingLaunchCount, count)。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} waits for the whole grid, but the kernel was not launched cooperatively.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 在等待整个网格，但这个核函数不是以协作方式启动的。</translation>
    </message>
    <message>
        <source>The blocks of an ordinary launch need not all run at the same time, so they cannot wait for each other. On a GPU the kernel may fail, hang, or work only by luck.</source>
        <translation>普通启动的线程块不一定同时运行，所以它们不能互相等待。在 GPU 上，核函数可能失败、挂起，或只是侥幸正常。</translation>
    </message>
    <message>
        <source>Launch the kernel with cudaLaunchCooperativeKernel in place of &lt;&lt;&lt;...&gt;&gt;&gt;, or split it into two kernels at this line.</source>
        <translation>用 cudaLaunchCooperativeKernel 代替 &lt;&lt;&lt;...&gt;&gt;&gt; 来启动核函数，或在这一行把它拆成两个核函数。</translation>
    </message>
    <message>
        <source>{1}: block {2} waits here for the whole grid, but block {3} has already ended.</source>
        <translation>{1}：线程块 {2} 在这里等待整个网格，但线程块 {3} 已经结束。</translation>
    </message>
    <message>
        <source>A grid&apos;s barrier opens only when every block has reached it. On a GPU this hangs.</source>
        <translation>网格的屏障只有在每个线程块都到达后才会打开。在 GPU 上这会挂起。</translation>
    </message>
    <message>
        <source>Make every block call sync() on the grid the same number of times. Guard the work with an “if”, and do not return early.</source>
        <translation>让每个线程块对网格调用 sync() 的次数相同。用“if”保护要做的工作，不要提前返回。</translation>
    </message>
    <message>
        <source>{1}: thread {3} of block {2} waits here for the whole grid, but the first thread of its block has already ended.</source>
        <translation>{1}：线程块 {2} 的线程 {3} 在这里等待整个网格，但它所在线程块的第一个线程已经结束。</translation>
    </message>
    <message>
        <source>On a GPU, a block&apos;s first thread does the waiting for the whole block. Without it, the kernel hangs or goes on too early.</source>
        <translation>在 GPU 上，线程块的第一个线程替整个线程块等待。没有它，核函数会挂起或过早继续。</translation>
    </message>
    <message>
        <source>Make every thread call sync() on the grid. Guard the work with an “if”, and do not return early.</source>
        <translation>让每个线程都对网格调用 sync()。用“if”保护要做的工作，不要提前返回。</translation>
    </message>
    <message>
        <source>Add --extended-lambda to nvcc&apos;s options. In Warpdesk, write it in Extra flags under Options, or pass --flags=--extended-lambda.</source>
        <translation>请在 nvcc 的选项中添加 --extended-lambda。在 Warpdesk 中，把它写在“选项”的“额外编译选项”里，或传入 --flags=--extended-lambda。</translation>
    </message>
    <message>
        <source>Build all the files together with -rdc=true (CUDA_SEPARABLE_COMPILATION ON in CMake). In Warpdesk, tick Relocatable device code under Options, or pass --rdc.</source>
        <translation>用 -rdc=true 一起构建所有文件（CMake 中为 CUDA_SEPARABLE_COMPILATION ON）。在 Warpdesk 中，勾选“选项”里的“可重定位设备代码”，或传入 --rdc。</translation>
    </message>
    <message>
        <source>Guard the access with “if (i &lt; n)”, or with “if (i &gt; 0)” where the offset is negative. Also check that the allocation&apos;s size is in bytes: n * sizeof(float). If this line calls Thrust or CUB, check instead that every input and output is as long as the range.</source>
        <translation>请用“if (i &lt; n)”保护这次访问；若偏移量为负，则用“if (i &gt; 0)”。还请检查分配的大小是否以字节为单位：n * sizeof(float)。如果这一行调用的是 Thrust 或 CUB，则应检查每个输入和输出是否都与范围一样长。</translation>
    </message>
    <message>
        <source>Compare the array&apos;s size with the smallest and the largest index that a thread can reach. If this line calls CUB, check that the block has as many threads as CUB&apos;s template arguments say.</source>
        <translation>对照数组的大小，检查线程可能用到的最小和最大索引。如果这一行调用的是 CUB，请检查线程块的线程数是否与 CUB 的模板参数一致。</translation>
    </message>
    <message>
        <source>Put both in one stream, or make the second wait: call cudaEventRecord after the first, and cudaStreamWaitEvent before the second. In a graph that you build node by node, add a dependency between the two. cudaMallocAsync and cudaFreeAsync count as writes.</source>
        <translation>把两者放进同一个流，或让后者等待：在前者之后调用 cudaEventRecord，在后者之前调用 cudaStreamWaitEvent。在逐个节点构建的图中，在两者之间添加依赖。cudaMallocAsync 和 cudaFreeAsync 都算作写入。</translation>
    </message>
    <message>
        <source>Correct the launch, and call cudaGetLastError() after each one. If the error is about a stream capture, the sizes are not the cause: launch into the stream that is being captured, and check every call since the capture began.</source>
        <translation>改正启动参数，并在每次启动后调用 cudaGetLastError()。如果错误与流捕获有关，原因就不在大小：请启动到正在被捕获的流中，并检查捕获开始以来的每个调用。</translation>
    </message>
    <message>
        <source>Correct its arguments, and compare what each call returns with cudaSuccess, or with its library&apos;s own value, such as CUBLAS_STATUS_SUCCESS.</source>
        <translation>改正它的参数，并把每个调用的返回值与 cudaSuccess 比较，或与所属库自己的值（如 CUBLAS_STATUS_SUCCESS）比较。</translation>
    </message>
    <message>
        <source>Release every lock that you take. To synchronise all blocks, end the kernel and launch another. If it waits at a cuda::barrier or a latch, give that the same count as the number of threads that arrive.</source>
        <translation>获取的每个锁都要释放。要同步所有线程块，请结束此核函数，再启动另一个。如果它在 cuda::barrier 或 latch 处等待，请让其计数等于到达的线程数。</translation>
    </message>
    <message>
        <source>Check that cudaMalloc ran, that it succeeded, and that it was given the address of this pointer. A Thrust vector must have its size before an algorithm writes to it.</source>
        <translation>检查 cudaMalloc 是否已执行、是否成功，以及传给它的是否是此指针的地址。Thrust 向量必须先有足够的大小，算法才能向其中写入。</translation>
    </message>
    <message>
        <source>Copy the data with cudaMemcpy (cudaMemcpyFromSymbol for a __device__ variable), or allocate it with cudaMallocManaged. To give Thrust a pointer to device memory, pass thrust::device as the first argument.</source>
        <translation>用 cudaMemcpy 拷贝数据（__device__ 变量用 cudaMemcpyFromSymbol），或用 cudaMallocManaged 分配。若要把指向设备内存的指针交给 Thrust，请把 thrust::device 作为第一个参数传入。</translation>
    </message>
    <message>
        <source>Use one size, in bytes, for both allocations and the copy: n * sizeof(float). With a Thrust vector, check the index or the range against its size.</source>
        <translation>两次分配和拷贝都使用同一个以字节为单位的大小：n * sizeof(float)。如果是 Thrust 向量，请对照它的大小检查下标或范围。</translation>
    </message>
    <message>
        <source>Put __syncthreads() between the two, outside any branch that some threads skip. If threads update one value, use an atomic such as atomicAdd.</source>
        <translation>在两次访问之间加上 __syncthreads()，并把它放在部分线程会跳过的分支之外。如果多个线程更新同一个值，请使用 atomicAdd 等原子操作。</translation>
    </message>
    <message>
        <source>{1}: this line copies a whole struct, while another thread writes one of its members at {4}.</source>
        <translation>{1}：此行拷贝了整个结构体，而另一个线程在 {4} 写入它的一个成员。</translation>
    </message>
    <message>
        <source>Nothing says which goes first, so that member of the copy may be old or new. This is harmless only as long as nothing uses it.</source>
        <translation>两者的先后顺序没有保证，因此副本中的该成员可能是旧值，也可能是新值。只有在不使用该成员时，这才是无害的。</translation>
    </message>
    <message>
        <source>Read only the members that you need, as in bodies[j].x, or keep what the kernel writes in an array of its own.</source>
        <translation>只读取需要的成员（如 bodies[j].x），或把核函数写入的数据放在单独的数组中。</translation>
    </message>
    <message>
        <source>Check that the launch succeeded (cudaGetLastError), and that the grid covers all the data: (n + threads - 1) / threads blocks. CUB does its work only in the second call, which is given the temporary storage.</source>
        <translation>检查启动是否成功（cudaGetLastError），以及网格是否覆盖了全部数据：需要 (n + threads - 1) / threads 个线程块。CUB 只在传入了临时存储的第二次调用中才真正执行计算。</translation>
    </message>
    <message>
        <source>{1}: {2} writes its result “{3}” over its own input “{4}”.</source>
        <translation>{1}：{2} 把结果“{3}”写在了它自己的输入“{4}”上。</translation>
    </message>
    <message>
        <source>Parts of the input are overwritten while they are still needed. On a GPU, small sizes can come out right by luck.</source>
        <translation>输入的一部分在仍被需要时就被覆盖了。在 GPU 上，较小的规模可能碰巧得到正确结果。</translation>
    </message>
    <message>
        <source>Give the result an array of its own.</source>
        <translation>为结果单独分配一个数组。</translation>
    </message>
    <message>
        <source>This run has no estimated times, since the build that makes them failed.</source>
        <translation>本次运行没有估计用时，因为用于估计的那次构建失败了。</translation>
    </message>
    <message>
        <source>That build is optimised, so it can meet a fault that the checked build passes over. The times shown are the emulator&apos;s own.</source>
        <translation>该构建经过优化，因此可能遇到带检查的构建未触发的错误。所示用时是模拟器自身的用时。</translation>
    </message>
    <message>
        <source>Choose the build type EmuRelease (--type emu-release) to see the failure.</source>
        <translation>选择构建类型 EmuRelease（--type emu-release）即可查看该错误。</translation>
    </message>
    <message>
        <source>This run has no estimated times, since the project keeps an older copy of the harness.</source>
        <translation>本次运行没有估计用时，因为项目保留了旧版的 harness 副本。</translation>
    </message>
    <message>
        <source>If you have edited the folder harness/, Upgrade (warpdesk upgrade) replaces it with the current one.</source>
        <translation>如果你修改过 harness/ 文件夹，“升级”（warpdesk upgrade）会将其替换为当前版本。</translation>
    </message>
    <message>
        <source>The program ended without launching a kernel.</source>
        <translation>程序没有启动任何核函数就结束了。</translation>
    </message>
    <message>
        <source>A replay shows what the threads of a kernel do.</source>
        <translation>回放展示的是核函数的线程所做的事。</translation>
    </message>
    <message>
        <source>If it needs arguments or input to get that far, give it those.</source>
        <translation>如果它需要参数或输入才能运行到那里，请提供给它。</translation>
    </message>
    <message>
        <source>The program has no launch {2} of a kernel named {1}.</source>
        <translation>程序中没有名为 {1} 的核函数的第 {2} 次启动。</translation>
    </message>
    <message>
        <source>These are its kernels, each with how often it is launched: {3}.</source>
        <translation>它的核函数及各自的启动次数如下：{3}。</translation>
    </message>
    <message>
        <source>Choose one of those.</source>
        <translation>请从中选择一个。</translation>
    </message>
    <message>
        <source>The program stopped before it reached that block.</source>
        <translation>程序在运行到那个线程块之前就停止了。</translation>
    </message>
    <message>
        <source>All the work before a block must run, so that the block has its inputs.</source>
        <translation>线程块之前的所有工作都必须先运行，它才能得到输入。</translation>
    </message>
    <message>
        <source>Choose an earlier launch or block, or first mend what stopped the program.</source>
        <translation>请选择更早的启动或线程块，或先修正使程序停止的问题。</translation>
    </message>
    <message>
        <source>The emulator did not meet that problem this time.</source>
        <translation>模拟器这次没有遇到那个问题。</translation>
    </message>
    <message>
        <source>The code or its input may have changed, or the problem may need a GPU or another order of the blocks.</source>
        <translation>代码或输入可能已经改变，或者该问题只在 GPU 上或线程块以其他顺序运行时才出现。</translation>
    </message>
    <message>
        <source>Check the program again. Or choose a kernel and a block, and step through that.</source>
        <translation>请再次检查程序。或者选择一个核函数和一个线程块，单步查看。</translation>
    </message>
    <message>
        <source>{1} would take an estimated {2:time} ({3:time} to {4:time}), which is about as fast as it can be.</source>
        <translation>{1} 估计需要 {2:time}（{3:time} 至 {4:time}），这差不多已是最快的了。</translation>
    </message>
    <message>
        <source>It moves its data at the memory&apos;s rate, and moves little that it does not need.</source>
        <translation>它以内存的速率传输数据，而且几乎没有多余的传输。</translation>
    </message>
    <message>
        <source>{1} would take an estimated {2:time} ({3:time} to {4:time}), limited by memory traffic.</source>
        <translation>{1} 估计需要 {2:time}（{3:time} 至 {4:time}），受限于内存流量。</translation>
    </message>
    <message>
        <source>Most of its time goes on moving data between the memory, the caches and the threads.</source>
        <translation>它的大部分时间花在内存、缓存和线程之间传输数据上。</translation>
    </message>
    <message>
        <source>{1} would take an estimated {2:time} ({3:time} to {4:time}), limited by uncoalesced accesses.</source>
        <translation>{1} 估计需要 {2:time}（{3:time} 至 {4:time}），受限于非合并访问。</translation>
    </message>
    <message>
        <source>The 32 threads of a warp reach memory together, and that is fast only if their addresses are next to each other.</source>
        <translation>线程束的 32 个线程一起访问内存，只有地址彼此相邻时才快。</translation>
    </message>
    <message>
        <source>{1} would take an estimated {2:time} ({3:time} to {4:time}), limited by bank conflicts.</source>
        <translation>{1} 估计需要 {2:time}（{3:time} 至 {4:time}），受限于存储体冲突。</translation>
    </message>
    <message>
        <source>Threads of one warp queue for the same bank of shared memory.</source>
        <translation>同一线程束的线程在排队等待共享内存的同一个存储体。</translation>
    </message>
    <message>
        <source>{1} would take an estimated {2:time} ({3:time} to {4:time}), limited by atomics on few addresses.</source>
        <translation>{1} 估计需要 {2:time}（{3:time} 至 {4:time}），受限于集中在少数地址上的原子操作。</translation>
    </message>
    <message>
        <source>Atomics on one address happen one after another, however many threads there are.</source>
        <translation>无论有多少线程，同一地址上的原子操作都只能依次进行。</translation>
    </message>
    <message>
        <source>{1} would take an estimated {2:time} ({3:time} to {4:time}), limited by divergence.</source>
        <translation>{1} 估计需要 {2:time}（{3:time} 至 {4:time}），受限于分支发散。</translation>
    </message>
    <message>
        <source>The 32 threads of a warp share one instruction at a time, so those that take another path must wait.</source>
        <translation>线程束的 32 个线程同一时刻共用一条指令，因此走另一条路径的线程只能等待。</translation>
    </message>
    <message>
        <source>{1} would take an estimated {2:time} ({3:time} to {4:time}), limited by arithmetic.</source>
        <translation>{1} 估计需要 {2:time}（{3:time} 至 {4:time}），受限于算术运算。</translation>
    </message>
    <message>
        <source>The card&apos;s cores are busy, which is what they are for. Only fewer or cheaper instructions would make it faster.</source>
        <translation>显卡的核心正忙着计算，这正是它们的用途。只有更少或更便宜的指令才能让它更快。</translation>
    </message>
    <message>
        <source>{1} would take an estimated {2:time} ({3:time} to {4:time}), limited by double precision.</source>
        <translation>{1} 估计需要 {2:time}（{3:time} 至 {4:time}），受限于双精度运算。</translation>
    </message>
    <message>
        <source>A card has fewer units for double than for float: half as many at best, and one for every 32 or 64 on a GeForce.</source>
        <translation>显卡上 double 的运算单元比 float 的少：最多只有一半，在 GeForce 上只有 1/32 或 1/64。</translation>
    </message>
    <message>
        <source>{1} would take an estimated {2:time} ({3:time} to {4:time}), limited by too little parallel work.</source>
        <translation>{1} 估计需要 {2:time}（{3:time} 至 {4:time}），受限于并行工作太少。</translation>
    </message>
    <message>
        <source>A card hides each wait for memory or for a result by running other warps, and here it has too few of them.</source>
        <translation>显卡靠运行其他线程束来掩盖对内存或结果的等待，而这里的线程束太少了。</translation>
    </message>
    <message>
        <source>{1} would take an estimated {2:time} ({3:time} to {4:time}), limited by the launch.</source>
        <translation>{1} 估计需要 {2:time}（{3:time} 至 {4:time}），受限于启动开销。</translation>
    </message>
    <message>
        <source>To see how good the kernel is, give it more data, such as millions of elements. If it is launched in a loop, do more in each launch.</source>
        <translation>要看出核函数的好坏，请给它更多数据，例如数百万个元素。如果它在循环中启动，就让每次启动做更多的事。</translation>
    </message>
    <message>
        <source>{1}: this line moves {4:bytes} to or from the card&apos;s memory where {5:bytes} would do, for an estimated {3:share} of {2}&apos;s time.</source>
        <translation>{1}：这一行与显卡内存之间传输了 {4:bytes}，而 {5:bytes} 就够了，估计占 {2} 用时的 {3:share}。</translation>
    </message>
    <message>
        <source>The same data is fetched again and again, because the cache has dropped it by the time that it is next needed.</source>
        <translation>同样的数据被反复读取，因为下次用到时它已被挤出缓存。</translation>
    </message>
    <message>
        <source>Use each value while it is at hand. Let a block load a tile into a __shared__ array, call __syncthreads(), and do all the work on that tile before the next. If this line fills a tile already, make the tile larger.</source>
        <translation>趁每个值还在手边时用完它。让线程块把一个分块载入 __shared__ 数组，调用 __syncthreads()，做完这个分块上的全部工作再处理下一个。如果这一行已经在填充分块，就把分块加大。</translation>
    </message>
    <message>
        <source>{1}: this line loads {4:bytes}, of which only {5:bytes} are different, for an estimated {3:share} of {2}&apos;s time.</source>
        <translation>{1}：这一行载入了 {4:bytes}，其中只有 {5:bytes} 是不同的，估计占 {2} 用时的 {3:share}。</translation>
    </message>
    <message>
        <source>Many threads load the same values. The caches spare the memory, but each load still takes its turn there.</source>
        <translation>许多线程载入相同的值。缓存减轻了内存的负担，但每次载入仍要在缓存排队。</translation>
    </message>
    <message>
        <source>Let each block load those values once: each thread copies one into a __shared__ tile, all call __syncthreads(), and then they read the tile. If one thread rereads a value in a loop, keep it in a local variable. If this line fills a tile already, make the tile larger.</source>
        <translation>让每个线程块只载入这些值一次：每个线程把一个值复制到 __shared__ 分块中，全体调用 __syncthreads()，然后从分块中读取。如果一个线程在循环中反复读取某个值，就把它存入局部变量。如果这一行已经在填充分块，就把分块加大。</translation>
    </message>
    <message>
        <source>{1}: this line moves {4:bytes} through shared memory, for an estimated {3:share} of {2}&apos;s time.</source>
        <translation>{1}：这一行通过共享内存传输了 {4:bytes}，估计占 {2} 用时的 {3:share}。</translation>
    </message>
    <message>
        <source>Shared memory is fast, but it serves one warp&apos;s request at a time. Registers are far faster still.</source>
        <translation>共享内存很快，但一次只能服务一个线程束的请求。寄存器还要快得多。</translation>
    </message>
    <message>
        <source>Use each value more than once after reading it. For example, let each thread compute 4 or 8 results, kept in local variables. To add up within a warp, use __shfl_down_sync.</source>
        <translation>每个值读入后要多用几次。例如让每个线程计算 4 或 8 个结果，并存放在局部变量中。要在线程束内求和，请使用 __shfl_down_sync。</translation>
    </message>
    <message>
        <source>{1}: each warp reads {4} sectors here where {5} would do, for an estimated {3:share} of {2}&apos;s time.</source>
        <translation>{1}：每个线程束在这里读取 {4} 个扇区，而 {5} 个就够了，估计占 {2} 用时的 {3:share}。</translation>
    </message>
    <message>
        <source>Memory moves in sectors of 32 bytes. When neighbouring threads read far apart, as down a column, each needs a sector of its own, and most of that sector is wasted.</source>
        <translation>内存以 32 字节的扇区为单位传输。如果相邻线程读取的位置相距很远（例如沿着一列），每个线程都要占用一个扇区，而其中大部分都浪费了。</translation>
    </message>
    <message>
        <source>Let threadIdx.x pick the column, so that neighbouring threads read neighbouring elements. If that only moves the trouble to the write, as in a transpose, go through a tile. With blocks of 32×32 threads, read rows into __shared__ float tile[32][32], as tile[threadIdx.y][threadIdx.x]. Call __syncthreads(). Then write rows with the block&apos;s indices swapped: row blockIdx.x * 32 + threadIdx.y, column blockIdx.y * 32 + threadIdx.x gets tile[threadIdx.x][threadIdx.y]. For an array of structs, give each member an array of its own.</source>
        <translation>让 threadIdx.x 决定列号，使相邻线程读取相邻的元素。如果这样只是把问题转移到了写入上（例如转置），就借助分块。使用 32×32 个线程的线程块，按行读入 __shared__ float tile[32][32]，写作 tile[threadIdx.y][threadIdx.x]。调用 __syncthreads()。然后交换线程块的下标，按行写出：第 blockIdx.x * 32 + threadIdx.y 行、第 blockIdx.y * 32 + threadIdx.x 列得到 tile[threadIdx.x][threadIdx.y]。对于结构体数组，给每个成员单独建一个数组。</translation>
    </message>
    <message>
        <source>{1}: each warp writes {4} sectors here where {5} would do, for an estimated {3:share} of {2}&apos;s time.</source>
        <translation>{1}：每个线程束在这里写入 {4} 个扇区，而 {5} 个就够了，估计占 {2} 用时的 {3:share}。</translation>
    </message>
    <message>
        <source>Memory moves in sectors of 32 bytes. When neighbouring threads write far apart, as down a column, each needs a sector of its own, and most of that sector is wasted.</source>
        <translation>内存以 32 字节的扇区为单位传输。如果相邻线程写入的位置相距很远（例如沿着一列），每个线程都要占用一个扇区，而其中大部分都浪费了。</translation>
    </message>
    <message>
        <source>Let threadIdx.x pick the column, so that neighbouring threads write neighbouring elements. If that only moves the trouble to the read, as in a transpose, go through a tile. With blocks of 32×32 threads, read rows into __shared__ float tile[32][32], as tile[threadIdx.y][threadIdx.x]. Call __syncthreads(). Then write rows with the block&apos;s indices swapped: row blockIdx.x * 32 + threadIdx.y, column blockIdx.y * 32 + threadIdx.x gets tile[threadIdx.x][threadIdx.y]. For an array of structs, give each member an array of its own.</source>
        <translation>让 threadIdx.x 决定列号，使相邻线程写入相邻的元素。如果这样只是把问题转移到了读取上（例如转置），就借助分块。使用 32×32 个线程的线程块，按行读入 __shared__ float tile[32][32]，写作 tile[threadIdx.y][threadIdx.x]。调用 __syncthreads()。然后交换线程块的下标，按行写出：第 blockIdx.x * 32 + threadIdx.y 行、第 blockIdx.y * 32 + threadIdx.x 列得到 tile[threadIdx.x][threadIdx.y]。对于结构体数组，给每个成员单独建一个数组。</translation>
    </message>
    <message>
        <source>{1}: each warp needs {4} passes through shared memory here where {5} would do, for an estimated {3:share} of {2}&apos;s time.</source>
        <translation>{1}：每个线程束在这里要访问共享内存 {4} 遍，而 {5} 遍就够了，估计占 {2} 用时的 {3:share}。</translation>
    </message>
    <message>
        <source>Shared memory has 32 banks, which hold its 4-byte words in turn, and a bank gives one word at a time. In a tile that is 32 floats wide, a whole column lies in one bank.</source>
        <translation>共享内存有 32 个存储体，轮流存放各个 4 字节的字，而一个存储体一次只能给出一个字。在宽度为 32 个 float 的分块中，一整列都位于同一个存储体。</translation>
    </message>
    <message>
        <source>If the threads go down a column of a tile, pad each row by one: declare tile[32][33] in place of tile[32][32], and change nothing else. If the index is a multiple of threadIdx.x, such as 2 * threadIdx.x, let neighbouring threads use neighbouring elements instead.</source>
        <translation>如果线程沿分块的一列访问，就给每行多填充一个元素：把 tile[32][32] 改为声明 tile[32][33]，其他都不用改。如果下标是 threadIdx.x 的倍数，例如 2 * threadIdx.x，就改为让相邻线程使用相邻的元素。</translation>
    </message>
    <message>
        <source>{1}: {4} threads of a warp do an atomic on the same address here, for an estimated {3:share} of {2}&apos;s time.</source>
        <translation>{1}：线程束中有 {4} 个线程在这里对同一地址做原子操作，估计占 {2} 用时的 {3:share}。</translation>
    </message>
    <message>
        <source>Threads that share an address take turns, even in shared memory.</source>
        <translation>使用同一地址的线程必须轮流进行，在共享内存中也是如此。</translation>
    </message>
    <message>
        <source>Let each thread add up its own values in a local variable, and do one atomic at the end. To combine a warp&apos;s values first, use __shfl_down_sync.</source>
        <translation>让每个线程先在局部变量中累加自己的值，最后只做一次原子操作。要先合并线程束内的值，请使用 __shfl_down_sync。</translation>
    </message>
    <message>
        <source>{1}: only {4} of a warp&apos;s 32 threads run this line together, for an estimated {3:share} of {2}&apos;s time.</source>
        <translation>{1}：线程束的 32 个线程中只有 {4} 个一起运行这一行，估计占 {2} 用时的 {3:share}。</translation>
    </message>
    <message>
        <source>A warp takes as long for a few threads as for all 32, and it runs each side of a branch in turn.</source>
        <translation>线程束运行少数线程与运行全部 32 个线程用时相同，而且要依次运行分支的每一侧。</translation>
    </message>
    <message>
        <source>Give neighbouring threads the same path and a similar amount of work. For example, test threadIdx.x &lt; n in place of threadIdx.x % k == 0, or sort the items by kind first.</source>
        <translation>让相邻线程走相同的路径，并承担相近的工作量。例如用 threadIdx.x &lt; n 代替 threadIdx.x % k == 0 作为条件，或先把数据按种类排序。</translation>
    </message>
    <message>
        <source>{1}: each thread runs about {4:count} instructions on this line, for an estimated {3:share} of {2}&apos;s time.</source>
        <translation>{1}：每个线程在这一行运行约 {4:count} 条指令，估计占 {2} 用时的 {3:share}。</translation>
    </message>
    <message>
        <source>This is where most of the kernel&apos;s computing is. It may be work that has to be done.</source>
        <translation>核函数的计算大部分在这里。这些工作可能是必须做的。</translation>
    </message>
    <message>
        <source>Move whatever does not change out of the loop, and keep results that you need again in local variables. If nothing is left to remove, this line is as fast as the card allows.</source>
        <translation>把不变的部分移到循环之外，并把还要用到的结果存入局部变量。如果已无可删减，这一行就已达到显卡的极限。</translation>
    </message>
    <message>
        <source>{1}: divisions, roots or maths functions take each thread about {4:count} instructions on this line, for an estimated {3:share} of {2}&apos;s time.</source>
        <translation>{1}：除法、开方或数学函数让每个线程在这一行花费约 {4:count} 条指令，估计占 {2} 用时的 {3:share}。</translation>
    </message>
    <message>
        <source>A division, a remainder, or a function such as powf or sinf takes dozens of instructions, where a product takes one.</source>
        <translation>除法、取余或 powf、sinf 之类的函数需要几十条指令，而乘法只需一条。</translation>
    </message>
    <message>
        <source>Write x * x for powf(x, 2), and multiply by 1.0f / d if d does not change. Make an integer divisor a constant. If a few digits less will do, use __expf, __sinf and rsqrtf.</source>
        <translation>把 powf(x, 2) 写成 x * x；如果 d 不变，就改为乘以 1.0f / d。把整数除数改为常量。如果可以少几位精度，就使用 __expf、__sinf 和 rsqrtf。</translation>
    </message>
    <message>
        <source>{1}: each thread runs about {4:count} instructions in double precision on this line, for an estimated {3:share} of {2}&apos;s time.</source>
        <translation>{1}：每个线程在这一行运行约 {4:count} 条双精度指令，估计占 {2} 用时的 {3:share}。</translation>
    </message>
    <message>
        <source>One double makes the whole expression double, and a number such as 0.5 is a double.</source>
        <translation>一个 double 就会让整个表达式变成 double，而 0.5 这样的数就是 double。</translation>
    </message>
    <message>
        <source>If float is exact enough, write 0.5f, and use float variables and functions such as sqrtf and expf.</source>
        <translation>如果 float 的精度足够，就写 0.5f，并使用 float 变量以及 sqrtf、expf 等函数。</translation>
    </message>
    <message>
        <source>{1}: the card waits here with {4:count} threads in flight where it could hold {5:count}, for an estimated {3:share} of {2}&apos;s time.</source>
        <translation>{1}：显卡在这里等待，只有 {4:count} 个线程在运行，而它能容纳 {5:count} 个，估计占 {2} 用时的 {3:share}。</translation>
    </message>
    <message>
        <source>Each load takes hundreds of cycles, and each step of a calculation waits for the one before. Only other warps can fill that time.</source>
        <translation>每次载入都要数百个周期，计算的每一步也要等待前一步。只有其他线程束才能填补这段时间。</translation>
    </message>
    <message>
        <source>Split the work over more threads, such as one for each element in place of a long loop: &lt;&lt;&lt;(n + 255) / 256, 256&gt;&gt;&gt;. If each block has a large __shared__ array or very few threads, fewer fit on the card.</source>
        <translation>把工作分给更多线程，例如每个元素一个线程，而不是用很长的循环：&lt;&lt;&lt;(n + 255) / 256, 256&gt;&gt;&gt;。如果每个线程块的 __shared__ 数组很大或线程很少，显卡能容纳的线程就会变少。</translation>
    </message>
    <message>
        <source>{1} has no estimated time, because there is no rate for {2}.</source>
        <translation>{1} 没有估计用时，因为没有 {2} 的速率。</translation>
    </message>
    <message>
        <source>The timeline and every total leave its time out, so the real program would take longer.</source>
        <translation>时间线和所有总计都不含它的用时，因此真实的程序会更慢。</translation>
    </message>
    <message>
        <source>These times are estimated for {1}. The kernels ran on the CPU emulator, and not on that card.</source>
        <translation>这些用时是针对 {1} 估计的。核函数运行在 CPU 模拟器上，而不是那块显卡上。</translation>
    </message>
    <message>
        <source>There is no GPU to trace {1} on, and a program that is built already, or a Python script, cannot be estimated.</source>
        <translation>没有可用于跟踪 {1} 的 GPU，而已构建好的程序或 Python 脚本无法估计。</translation>
    </message>
    <message>
        <source>An estimate comes from building the kernels&apos; CUDA C++ source for the CPU emulator.</source>
        <translation>估计是通过为 CPU 模拟器构建核函数的 CUDA C++ 源码得到的。</translation>
    </message>
    <message>
        <source>Trace its .cu file or its project instead. Or choose a machine that has a GPU under “Run on”, or with --on.</source>
        <translation>请改为跟踪它的 .cu 文件或项目。或者在“运行于”中或用 --on 选择一台有 GPU 的机器。</translation>
    </message>
    <message>
        <source>This Trace needs a real GPU, and there is none to use here.</source>
        <translation>这次跟踪需要真实的 GPU，而这里没有可用的 GPU。</translation>
    </message>
    <message>
        <source>The CPU emulator can estimate one for a .cu file, a lesson, or a project that Warpdesk made with CMake or a Makefile.</source>
        <translation>对于 .cu 文件、课程，或 Warpdesk 用 CMake 或 Makefile 创建的项目，CPU 模拟器可以估计出跟踪。</translation>
    </message>
    <message>
        <source>For one of those, choose the CPU emulator under “Run on”, or use --card. Otherwise choose a machine that has a GPU there, or with --on.</source>
        <translation>对于这些情况，请在“运行于”中选择 CPU 模拟器，或使用 --card。否则请在那里或用 --on 选择一台有 GPU 的机器。</translation>
    </message>
    <message>
        <source>The card that you chose for the emulator could not be read, so the default one is in use.</source>
        <translation>无法读取你为模拟器选择的显卡，因此正在使用默认显卡。</translation>
    </message>
    <message>
        <source>Put its file back, or choose another under “Card”.</source>
        <translation>请放回它的文件，或在“显卡”中另选一个。</translation>
    </message>
    <message>
        <source>Clock cycles under load</source>
        <translation>负载下的时钟周期</translation>
    </message>
    <message>
        <source>FP16 multiply-add on tensor cores</source>
        <translation>张量核心上的 FP16 乘加</translation>
    </message>
    <message>
        <source>Dependent loads from L1</source>
        <translation>从 L1 的依赖加载</translation>
    </message>
    <message>
        <source>Dependent loads from L2</source>
        <translation>从 L2 的依赖加载</translation>
    </message>
    <message>
        <source>Dependent loads from device memory</source>
        <translation>从显存的依赖加载</translation>
    </message>
    <message>
        <source>Dependent loads from shared memory</source>
        <translation>从共享内存的依赖加载</translation>
    </message>
    <message>
        <source>Dependent FP64 multiply-adds</source>
        <translation>相互依赖的 FP64 乘加</translation>
    </message>
    <message>
        <source>Reading from L2</source>
        <translation>从 L2 读取</translation>
    </message>
    <message>
        <source>Atomics on one address</source>
        <translation>同一地址上的原子操作</translation>
    </message>
    <message>
        <source>Atomics on many addresses</source>
        <translation>多个地址上的原子操作</translation>
    </message>
    <message>
        <source>Launch calls on the host</source>
        <translation>主机上的启动调用</translation>
    </message>
    <message>
        <source>Empty kernels in a graph</source>
        <translation>图中的空核函数</translation>
    </message>
    <message>
        <source>Empty blocks</source>
        <translation>空线程块</translation>
    </message>
    <message>
        <source>Host to device, by page faults</source>
        <translation>主机到设备（缺页）</translation>
    </message>
    <message>
        <source>Tiny copies, pinned</source>
        <translation>极小的拷贝（锁页）</translation>
    </message>
    <message>
        <source>Starting any kernel takes a few microseconds, and this one has less work than that.</source>
        <translation>启动任何核函数都需要几微秒，而这个核函数的工作量比这还少。</translation>
    </message>
    <message>
        <source>{1} would take an estimated {2:time} ({3:time} to {4:time}), limited by the launch of its many blocks.</source>
        <translation>{1} 估计需要 {2:time}（{3:time} 到 {4:time}），受限于启动大量线程块。</translation>
    </message>
    <message>
        <source>Each block has so little to do that the card spends longer starting it than running it.</source>
        <translation>每个线程块的工作太少，显卡启动它的时间比运行它还长。</translation>
    </message>
    <message>
        <source>Give each block more work: use more threads in a block, or let each thread handle several elements.</source>
        <translation>让每个线程块做更多工作：在线程块中使用更多线程，或让每个线程处理多个元素。</translation>
    </message>
    <message>
        <source>{1} would take an estimated {2:time} ({3:time} to {4:time}), most of it waiting for managed memory.</source>
        <translation>{1} 估计需要 {2:time}（{3:time} 到 {4:time}），其中大部分时间在等待托管内存。</translation>
    </message>
    <message>
        <source>Managed memory that the host last used comes to the card a page at a time, when a thread first touches it.</source>
        <translation>主机最后使用过的托管内存，要等线程第一次访问时才一页一页地搬到显卡上。</translation>
    </message>
    <message>
        <source>Call cudaMemPrefetchAsync for each array before the launch, or use cudaMalloc and cudaMemcpy.</source>
        <translation>在启动前对每个数组调用 cudaMemPrefetchAsync，或改用 cudaMalloc 和 cudaMemcpy。</translation>
    </message>
    <message>
        <source>{1}: this line does {4:count} atomics in global memory, for an estimated {3:share} of {2}&apos;s time.</source>
        <translation>{1}：这一行在全局内存中执行 {4:count} 次原子操作，估计占 {2} 耗时的 {3:share}。</translation>
    </message>
    <message>
        <source>Those on the same address, or on nearby ones, are done one after another.</source>
        <translation>同一地址或相邻地址上的原子操作只能逐个执行。</translation>
    </message>
    <message>
        <source>Combine within each block first, in a __shared__ variable or array. Call __syncthreads(), and then let the block add its result with one atomic for each address. If it does that already, launch fewer blocks, and give each thread more elements. The Reduction and Histogram lessons show how.</source>
        <translation>先在每个线程块内用 __shared__ 变量或数组合并。调用 __syncthreads()，再让线程块对每个地址只用一次原子操作累加结果。如果已经这样做了，就启动更少的线程块，让每个线程处理更多元素。“归约”和“直方图”课程演示了做法。</translation>
    </message>
    <message>
        <source>If you can do without that, as with a printf for debugging, take it out. Otherwise trace the program on a GPU.</source>
        <translation>如果可以不用它（比如调试用的 printf），就把它去掉。否则请在 GPU 上跟踪这个程序。</translation>
    </message>
    <message>
        <source>A kernel&apos;s range is meant to hold its true time 8 times in 10. Times that the program prints itself are the emulator&apos;s. Nothing looked for races or memory errors, as running the program does.</source>
        <translation>核函数的时间范围力求十次中有八次包含真实时间。程序自己打印的时间是模拟器的时间。这里没有检查数据竞争和内存错误，运行程序时才会检查。</translation>
    </message>
    <message>
        <source>A kernel failed with {3}. The last one launched before CUDA said so was {1}.</source>
        <translation>有核函数因 {3} 而失败。CUDA 报告此错误之前最后启动的核函数是 {1}。</translation>
    </message>
</context>
<context>
    <name>Warpdesk</name>
    <message>
        <source>A project&apos;s folder or build file; or a .cu file, and any further .cu, .cpp, .c, .o or .a files of the same program.</source>
        <translation>项目的文件夹或构建文件；或一个 .cu 文件，以及同一程序的其他 .cu、.cpp、.c、.o 或 .a 文件。</translation>
    </message>
    <message>
        <source>The program to make. Default: the first file&apos;s name, in this folder.</source>
        <translation>要生成的程序。默认：与第一个文件同名，位于当前文件夹。</translation>
    </message>
    <message>
        <source>Built %1 (%2).
</source>
        <translation>已构建 %1（%2）。
</translation>
    </message>
    <message>
        <source>Its folder, or its CMakeLists.txt, Makefile, .pro, .vcxproj, .sln or .slnx file.</source>
        <translation>项目的文件夹，或其 CMakeLists.txt、Makefile、.pro、.vcxproj、.sln 或 .slnx 文件。</translation>
    </message>
    <message>
        <source>Print the change as a diff, and write nothing.</source>
        <translation>以 diff 形式输出更改，不写入任何内容。</translation>
    </message>
    <message>
        <source>A variable that the project&apos;s build tool needs. May be repeated.</source>
        <translation>项目的构建工具所需的变量。可多次指定。</translation>
    </message>
    <message>
        <source>Do not build a copy of the project afterwards.</source>
        <translation>完成后不试构建项目副本。</translation>
    </message>
    <message>
        <source>The emulator builds only the projects that Warpdesk makes, and single .cu files.</source>
        <translation>模拟器只能构建 Warpdesk 创建的项目和单个 .cu 文件。</translation>
    </message>
    <message>
        <source>To take it back:
    %1
</source>
        <translation>如需撤销：
    %1
</translation>
    </message>
    <message>
        <source>The program or library that is to get CUDA, where there are several.</source>
        <translation>有多个程序或库时，指定要为哪一个添加 CUDA。</translation>
    </message>
    <message>
        <source>A .cu file of your own, in place of the example. May be repeated.</source>
        <translation>用你自己的 .cu 文件代替示例。可多次指定。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Print one JSON document.</source>
        <translation>输出一个 JSON 文档。</translation>
    </message>
    <message>
        <source>%1 is missing. See --help.</source>
        <translation>缺少 %1。请参阅 --help。</translation>
    </message>
    <message>
        <source>Unexpected “%1”. Put quotes around a value that has spaces.</source>
        <translation>多余的参数“%1”。含空格的值请加引号。</translation>
    </message>
    <message>
        <source>--%1 does not go with --%2.</source>
        <translation>--%1 不能与 --%2 同时使用。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 的值应为 %2 到 %3 的整数，不能是“%4”。</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1</source>
        <translation>无法写入标准输出：%1</translation>
    </message>
    <message>
        <source>Runs, or folders of them. The first of each lesson is its baseline.</source>
        <translation>运行记录或其所在的文件夹。每门课程以第一条记录为基准。</translation>
    </message>
    <message>
        <source>The series to plot and to judge by. Default: the fastest kernel.</source>
        <translation>用于绘图和评判的系列。默认：最快的核函数。</translation>
    </message>
    <message>
        <source>Add the Run recorded on an H100 for each of their lessons.</source>
        <translation>为涉及的每门课程添加在 H100 上录制的运行记录。</translation>
    </message>
    <message>
        <source>Save a row for each point of each Run.</source>
        <translation>保存各运行记录的数据点，每点一行。</translation>
    </message>
    <message>
        <source>Save the times as Google Benchmark does.</source>
        <translation>以 Google Benchmark 的格式保存耗时。</translation>
    </message>
    <message>
        <source>Save the plot, as .png or .pdf.</source>
        <translation>将图表保存为 .png 或 .pdf。</translation>
    </message>
    <message>
        <source>What to plot: %1.</source>
        <translation>要绘制的内容：%1。</translation>
    </message>
    <message>
        <source>Save a lab report, as .html or .pdf.</source>
        <translation>将实验报告保存为 .html 或 .pdf。</translation>
    </message>
    <message>
        <source>warpdesk: None of these Runs is of a lesson, so there is no recording to add.
</source>
        <translation>warpdesk：这些运行记录都不属于课程，因此没有可添加的录制结果。
</translation>
    </message>
    <message>
        <source>No other Run did this work, so there is nothing to compare it with.
</source>
        <translation>没有其他运行记录执行过同一任务，因此无从比较。
</translation>
    </message>
    <message>
        <source>%1 was not written: these Runs have no times for that view.</source>
        <translation>未写入 %1：这些运行记录没有该视图所需的耗时数据。</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>文件或文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>已跳过 %1：%2</translation>
    </message>
    <message>
        <source>No Run is left to compare.</source>
        <translation>已没有可比较的运行记录。</translation>
    </message>
    <message>
        <source>Also save the report, as .txt, .html or .json.</source>
        <translation>同时将报告保存为 .txt、.html 或 .json。</translation>
    </message>
    <message>
        <source>Measure the card&apos;s copies, arithmetic and launches. --out then saves .txt or .json.</source>
        <translation>测量显卡的拷贝、运算和启动性能。此时 --out 保存为 .txt 或 .json。</translation>
    </message>
    <message>
        <source>With --speed: load the card this long, and read its clocks, power and temperature.</source>
        <translation>配合 --speed：让显卡持续负载指定时长，并读取其频率、功耗和温度。</translation>
    </message>
    <message>
        <source>With --speed: the GPU&apos;s number. Default: 0.</source>
        <translation>配合 --speed：GPU 的编号。默认：0。</translation>
    </message>
    <message>
        <source>With --speed: measure nothing, and give the results recorded on an H100.</source>
        <translation>配合 --speed：不做测量，直接给出在 H100 上录制的结果。</translation>
    </message>
    <message>
        <source>--%1 goes only with --speed.</source>
        <translation>--%1 只能与 --speed 一起使用。</translation>
    </message>
    <message>
        <source>Print Markdown for a forum or a teacher, without user and host names.</source>
        <translation>输出便于发到论坛或发给老师的 Markdown，不含用户名和主机名。</translation>
    </message>
    <message>
        <source>Show which toolkit from conda-forge suits this machine, and its size.</source>
        <translation>显示 conda-forge 上适合本机的工具包及其大小。</translation>
    </message>
    <message>
        <source>With --install: go ahead and install it. It needs no root.</source>
        <translation>配合 --install：直接安装。无需 root 权限。</translation>
    </message>
    <message>
        <source>Remove a toolkit that Warpdesk installed.</source>
        <translation>移除由 Warpdesk 安装的工具包。</translation>
    </message>
    <message>
        <source>--yes goes only with --install.</source>
        <translation>--yes 只能与 --install 一起使用。</translation>
    </message>
    <message>
        <source>Asking conda-forge which toolkit suits this machine…
</source>
        <translation>正在向 conda-forge 查询适合本机的工具包…
</translation>
    </message>
    <message>
        <source>%1
It goes into %2, under NVIDIA&apos;s licence.
To install it: warpdesk doctor --install --yes
</source>
        <translation>%1
将安装到 %2，并受 NVIDIA 许可协议约束。
如需安装：warpdesk doctor --install --yes
</translation>
    </message>
    <message>
        <source>Installed %1. “warpdesk doctor” tests it.
</source>
        <translation>已安装 %1。可用“warpdesk doctor”进行测试。
</translation>
    </message>
    <message>
        <source>Warpdesk has installed no toolkit.</source>
        <translation>Warpdesk 未安装过任何工具包。</translation>
    </message>
    <message>
        <source>--uninstall takes one of the versions that Warpdesk installed: %1.</source>
        <translation>--uninstall 的值应为 Warpdesk 已安装的版本之一：%1。</translation>
    </message>
    <message>
        <source>Removed %1.
</source>
        <translation>已移除 %1。
</translation>
    </message>
    <message>
        <source>A file with the output of a build or a run, or - for standard input.</source>
        <translation>含有构建或运行输出的文件，或用 - 表示标准输入。</translation>
    </message>
    <message>
        <source>
Exercises, for “warpdesk new DIR --template NAME”:
</source>
        <translation>
练习（用于“warpdesk new DIR --template NAME”）：
</translation>
    </message>
    <message>
        <source>Describe the GPUs, the driver and the toolkits, or test a card&apos;s speed.</source>
        <translation>显示 GPU、驱动和工具包的信息，或测试显卡速度。</translation>
    </message>
    <message>
        <source>Find the root cause in the output of a failed build or run.</source>
        <translation>从构建或运行失败的输出中找出根本原因。</translation>
    </message>
    <message>
        <source>Make a project from a template, a lesson or an exercise.</source>
        <translation>基于模板、课程或练习创建项目。</translation>
    </message>
    <message>
        <source>Add CUDA to a CMake, Makefile, qmake or Visual Studio project.</source>
        <translation>为 CMake、Makefile、qmake 或 Visual Studio 项目添加 CUDA。</translation>
    </message>
    <message>
        <source>Take back the latest add-cuda or upgrade.</source>
        <translation>撤销最近一次 add-cuda 或 upgrade。</translation>
    </message>
    <message>
        <source>Build a project or CUDA files, for a GPU or for the CPU emulator.</source>
        <translation>为 GPU 或 CPU 模拟器构建项目或 CUDA 文件。</translation>
    </message>
    <message>
        <source>List the lessons and the exercises.</source>
        <translation>列出课程和练习。</translation>
    </message>
    <message>
        <source>Check and time a lesson, or build and run a project or a .cu file.</source>
        <translation>校验课程并计时，或构建并运行项目或 .cu 文件。</translation>
    </message>
    <message>
        <source>Compare Run files, and save a plot, their numbers or a lab report.</source>
        <translation>比较运行记录文件，并保存图表、数据或实验报告。</translation>
    </message>
    <message>
        <source>“%1” is not a command. See “warpdesk --help”.</source>
        <translation>“%1”不是有效的命令。请参阅“warpdesk --help”。</translation>
    </message>
    <message>
        <source>warpdesk: There is no display to open the window on.

</source>
        <translation>warpdesk：没有可用的图形显示环境，无法打开窗口。

</translation>
    </message>
    <message>
        <source>warpdesk: Cancelled.
</source>
        <translation>warpdesk：已取消。
</translation>
    </message>
    <message>
        <source>A folder that is empty, or not there yet. Its name is the project&apos;s.</source>
        <translation>空的或尚不存在的文件夹。其名称即项目名称。</translation>
    </message>
    <message>
        <source>The folder of an exercise, or one of %1. Default: the first.</source>
        <translation>练习所在的文件夹，或 %1 之一。默认：第一个。</translation>
    </message>
    <message>
        <source>cmake, make, or vs for a Visual Studio solution. Default: cmake.</source>
        <translation>cmake、make 或 vs（Visual Studio 解决方案）。默认：cmake。</translation>
    </message>
    <message>
        <source>List the files, and write nothing.</source>
        <translation>仅列出文件，不写入任何内容。</translation>
    </message>
    <message>
        <source>--vs goes only with --system vs.</source>
        <translation>--vs 只能与 --system vs 一起使用。</translation>
    </message>
    <message>
        <source>Created %1.

%2

Fill the gap in %3, then check it with:
  %4
</source>
        <translation>已创建 %1。

%2

请补全 %3 中的空缺，然后用以下命令检查：
  %4
</translation>
    </message>
    <message>
        <source>Created %1. Its README.md says how to build it.
</source>
        <translation>已创建 %1。构建方法见其中的 README.md。
</translation>
    </message>
    <message>
        <source>Created %1. Edit %2, then build and run it with:
  %3
</source>
        <translation>已创建 %1。请编辑 %2，然后用以下命令构建并运行：
  %3
</translation>
    </message>
    <message>
        <source>Work on another machine, through your own ssh: HOST, USER@HOST or USER@HOST:PORT.</source>
        <translation>通过你自己的 ssh 在其他机器上工作：HOST、USER@HOST 或 USER@HOST:PORT。</translation>
    </message>
    <message>
        <source>Slurm&apos;s partition.</source>
        <translation>Slurm 分区。</translation>
    </message>
    <message>
        <source>The account to charge.</source>
        <translation>计费账户。</translation>
    </message>
    <message>
        <source>How many GPUs to ask for. Default: 1, or 0 for the emulator.</source>
        <translation>申请的 GPU 数。默认：1，使用模拟器时为 0。</translation>
    </message>
    <message>
        <source>How many cores to ask for, which the CPU series use.</source>
        <translation>申请的核心数，供 CPU 系列使用。</translation>
    </message>
    <message>
        <source>The job&apos;s time limit, in minutes or as H:M:S. Default: 10.</source>
        <translation>作业时限，以分钟或 H:M:S 表示。默认：10。</translation>
    </message>
    <message>
        <source>--%1 goes only with --on.</source>
        <translation>--%1 只能与 --on 一起使用。</translation>
    </message>
    <message>
        <source>%1 has Slurm and no GPU of its own. Add --slurm to ask for a node that has one.
</source>
        <translation>%1 装有 Slurm，但自身没有 GPU。请加上 --slurm 以申请带 GPU 的节点。
</translation>
    </message>
    <message>
        <source>The node that Slurm gave has no GPU that works. Another --partition may have one.
</source>
        <translation>Slurm 分配的节点没有可用的 GPU。可用 --partition 换一个分区试试。
</translation>
    </message>
    <message>
        <source>Build with this toolkit. Default: the best that suits this machine.</source>
        <translation>使用此工具包构建。默认：最适合本机的工具包。</translation>
    </message>
    <message>
        <source>The compiler for the CPU code, and for emulated kernels.</source>
        <translation>用于 CPU 代码和模拟核函数的编译器。</translation>
    </message>
    <message>
        <source>Architectures, such as 86,90, sm_90a, 90-real or compute_80. Default: the detected GPUs.</source>
        <translation>架构，如 86,90、sm_90a、90-real 或 compute_80。默认：检测到的 GPU 的架构。</translation>
    </message>
    <message>
        <source>The C++ standard: 17 or 20.</source>
        <translation>C++ 标准：17 或 20。</translation>
    </message>
    <message>
        <source>Use quicker, less exact maths on the GPU.</source>
        <translation>在 GPU 上使用更快但精度较低的数学运算。</translation>
    </message>
    <message>
        <source>Build relocatable device code.</source>
        <translation>构建可重定位的设备代码。</translation>
    </message>
    <message>
        <source>Cap the registers of each thread.</source>
        <translation>限制每个线程的寄存器数。</translation>
    </message>
    <message>
        <source>Link the static or the shared CUDA runtime.</source>
        <translation>链接静态（static）或共享（shared）CUDA 运行时。</translation>
    </message>
    <message>
        <source>Extra flags as nvcc takes them, such as &quot;-Iinclude -DN=64&quot;.</source>
        <translation>额外的编译选项，按 nvcc 的写法，如 &quot;-Iinclude -DN=64&quot;。</translation>
    </message>
    <message>
        <source>Drop the Profile options that a project remembers.</source>
        <translation>丢弃项目记住的配置选项。</translation>
    </message>
    <message>
        <source>There is no GPU %1. “warpdesk devices” lists the GPUs, or says why there are none.</source>
        <translation>GPU %1 不存在。“warpdesk devices”可列出 GPU，或说明为何没有 GPU。</translation>
    </message>
    <message>
        <source>--%1 is for a program that reports its times, and this one does not. “warpdesk new DIR --template benchmark” makes one that does.</source>
        <translation>--%1 仅用于会报告耗时的程序，而此程序不报告。可用“warpdesk new DIR --template benchmark”创建这样的程序。</translation>
    </message>
    <message>
        <source>A project names its own files and its program. Give it alone, and without -o.</source>
        <translation>项目会自行指定其文件和程序。请只给出项目，且不要加 -o。</translation>
    </message>
    <message>
        <source>One of “warpdesk lessons”, a project&apos;s folder or build file, or a .cu file.</source>
        <translation>“warpdesk lessons”列出的课程、项目的文件夹或构建文件，或 .cu 文件。</translation>
    </message>
    <message>
        <source>For your own program.</source>
        <translation>传给你自己的程序。</translation>
    </message>
    <message>
        <source>Your program&apos;s standard input.</source>
        <translation>程序的标准输入。</translation>
    </message>
    <message>
        <source>Look for faults in your program: with compute-sanitizer on a GPU, and otherwise as EmuDebug.</source>
        <translation>查找程序中的错误：有 GPU 时用 compute-sanitizer，否则用 EmuDebug。</translation>
    </message>
    <message>
        <source>Such as 50000,1M,2^28, or the doubling range 1k..1M.</source>
        <translation>如 50000,1M,2^28，或逐次翻倍的范围 1k..1M。</translation>
    </message>
    <message>
        <source>The GPU&apos;s number in “warpdesk devices”. Default: 0, or with no GPU the CPU emulator.</source>
        <translation>“warpdesk devices”中的 GPU 编号。默认：0，没有 GPU 时使用 CPU 模拟器。</translation>
    </message>
    <message>
        <source>Leave the GPU series out.</source>
        <translation>不运行 GPU 系列。</translation>
    </message>
    <message>
        <source>Leave the CPU series out.</source>
        <translation>不运行 CPU 系列。</translation>
    </message>
    <message>
        <source>Check the results, and time nothing.</source>
        <translation>只校验结果，不计时。</translation>
    </message>
    <message>
        <source>Count each line&apos;s memory sectors and bank conflicts, on the CPU emulator.</source>
        <translation>在 CPU 模拟器上统计每行代码的内存扇区数和存储体冲突。</translation>
    </message>
    <message>
        <source>Take at least this many samples of each point.</source>
        <translation>每个数据点至少采集的样本数。</translation>
    </message>
    <message>
        <source>Measure nothing, and give the Run recorded on an H100.</source>
        <translation>不做测量，直接给出在 H100 上录制的运行记录。</translation>
    </message>
    <message>
        <source>%1 Nor is there a project folder of that name here.</source>
        <translation>%1此处也没有同名的项目文件夹。</translation>
    </message>
    <message>
        <source>Only the type emu-debug counts accesses. Leave --type out.</source>
        <translation>只有 emu-debug 类型能统计内存访问。请去掉 --type。</translation>
    </message>
    <message>
        <source>--%1 does not go with the CPU emulator (%2).</source>
        <translation>--%1 不能与 CPU 模拟器（%2）同时使用。</translation>
    </message>
    <message>
        <source>Those options rebuild the lesson, and no CUDA toolkit was found. Name one with --toolkit, use --type emu-release, or leave them out to run the built-in lessons.</source>
        <translation>这些选项需要重新构建课程，但未找到 CUDA 工具包。请用 --toolkit 指定工具包，或使用 --type emu-release，或去掉这些选项以运行内置课程。</translation>
    </message>
    <message>
        <source>--verify-only times nothing, so there would be nothing for --plot to draw.</source>
        <translation>--verify-only 不计时，因此 --plot 没有可绘制的内容。</translation>
    </message>
    <message>
        <source>--%1 is for your own project or file, and %2 is a lesson.</source>
        <translation>--%1 仅用于你自己的项目或文件，而 %2 是课程。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>What to call the Run among the Results, and in a comparison.</source>
        <translation>此运行记录在“结果”页和比较中的名称。</translation>
    </message>
    <message>
        <source>Do not keep it among the Results.</source>
        <translation>不保存到“结果”页。</translation>
    </message>
    <message>
        <source>Save the Run, with every sample.</source>
        <translation>保存运行记录，包含所有样本。</translation>
    </message>
    <message>
        <source>Save a row for each point.</source>
        <translation>保存数据点，每点一行。</translation>
    </message>
    <message>
        <source>What to print and plot: %1.</source>
        <translation>要输出和绘制的内容：%1。</translation>
    </message>
    <message>
        <source>The kernel whose occupancy to show. Default: the first.</source>
        <translation>要显示占用率的核函数。默认：第一个。</translation>
    </message>
    <message>
        <source>Plot every series, not only the first few.</source>
        <translation>绘制所有系列，而不只是前几个。</translation>
    </message>
    <message>
        <source>--step goes only with --view occupancy.</source>
        <translation>--step 只能与 --view occupancy 一起使用。</translation>
    </message>
    <message>
        <source>%1 was not written: this run has no times for that view.</source>
        <translation>未写入 %1：本次运行没有该视图所需的耗时数据。</translation>
    </message>
    <message>
        <source>Loading the card for about %1 s. Ctrl+C stops it.
</source>
        <translation>正在让显卡持续负载约 %1 s。按 Ctrl+C 停止。
</translation>
    </message>
    <message>
        <source>A quote (%1) is opened and never closed.</source>
        <translation>引号（%1）未闭合。</translation>
    </message>
    <message>
        <source>It speaks protocol version %1, and this Warpdesk knows version %2.</source>
        <translation>对方使用的协议版本为 %1，而此 Warpdesk 支持的版本为 %2。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>Cannot read %1: it is larger than %2 MiB.</source>
        <translation>无法读取 %1：文件大于 %2 MiB。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Cannot write %1: it is not an ordinary file.</source>
        <translation>无法写入 %1：它不是普通文件。</translation>
    </message>
    <message>
        <source>Cannot read standard input: %1</source>
        <translation>无法读取标准输入：%1</translation>
    </message>
    <message>
        <source>Cannot write in the folder %1.</source>
        <translation>无法写入文件夹 %1。</translation>
    </message>
    <message>
        <source>The name %1 must end in one of: .%2</source>
        <translation>名称 %1 必须以下列扩展名之一结尾：.%2</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>“%1”不是以下值之一：%2。</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1 at line %2.</source>
        <translation>不是有效的 JSON：第 %2 行，%1。</translation>
    </message>
    <message>
        <source>It is not a JSON object.</source>
        <translation>不是 JSON 对象。</translation>
    </message>
    <message>
        <source>It is not a %1 document.</source>
        <translation>不是 %1 文档。</translation>
    </message>
    <message>
        <source>Its “version” must be a whole number from 1 up, with no quotation marks.</source>
        <translation>其“version”必须是不小于 1 的整数，且不带引号。</translation>
    </message>
    <message>
        <source>A newer Warpdesk wrote it: its format is version %1, and this one reads up to %2.</source>
        <translation>它由较新的 Warpdesk 写入：格式版本为 %1，而当前程序最高只能读取版本 %2。</translation>
    </message>
    <message>
        <source>This field is missing.</source>
        <translation>缺少此字段。</translation>
    </message>
    <message>
        <source>The value has the wrong type.</source>
        <translation>值的类型不对。</translation>
    </message>
    <message>
        <source>The value is not a whole number in range.</source>
        <translation>该值不是有效范围内的整数。</translation>
    </message>
    <message>
        <source>runs natively</source>
        <translation>可直接运行</translation>
    </message>
    <message>
        <source>compiled by the driver at start</source>
        <translation>启动时由驱动编译</translation>
    </message>
    <message>
        <source>will not run, because this Warpdesk was built without a CUDA toolkit</source>
        <translation>无法运行，因为构建此 Warpdesk 时没有 CUDA 工具包</translation>
    </message>
    <message>
        <source>will not run, because CUDA %1 needs a newer driver than this one, which stops at CUDA %2</source>
        <translation>无法运行，因为 CUDA %1 需要更新的驱动，当前驱动最高支持 CUDA %2</translation>
    </message>
    <message>
        <source>will not run, because there is no machine code for %1, and this driver cannot read CUDA %2&apos;s PTX</source>
        <translation>无法运行，因为没有 %1 的机器码，且当前驱动无法读取 CUDA %2 的 PTX</translation>
    </message>
    <message>
        <source>will not run, because every target is newer than this GPU&apos;s %1</source>
        <translation>无法运行，因为所有目标都比此 GPU 的 %1 新</translation>
    </message>
    <message>
        <source>will not run, because “a” and “f” targets run only on their own chip or family, and this is %1</source>
        <translation>无法运行，因为“a”和“f”目标只能在对应的芯片或芯片家族上运行，而此 GPU 是 %1</translation>
    </message>
    <message>
        <source>will not run, because the machine code is for an older generation than %1, and there is no PTX</source>
        <translation>无法运行，因为机器码面向比 %1 更早的架构，且没有 PTX</translation>
    </message>
    <message>
        <source>This nvcc does not accept sm_%1.</source>
        <translation>此 nvcc 不接受 sm_%1。</translation>
    </message>
    <message>
        <source>nvcc refuses sm_%1 and sm_%1f together: keep one.</source>
        <translation>nvcc 不允许同时使用 sm_%1 和 sm_%1f：请只保留一个。</translation>
    </message>
    <message>
        <source>sm_%1 is deprecated: CUDA 13 cannot build for it.</source>
        <translation>sm_%1 已弃用：CUDA 13 无法为其构建。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 is not a file to build: its name must end in .cu, .cpp, .cc, .cxx, .c, .o or .a.</source>
        <translation>%1 不是可构建的文件：文件名必须以 .cu、.cpp、.cc、.cxx、.c、.o 或 .a 结尾。</translation>
    </message>
    <message>
        <source>%1 is named twice.</source>
        <translation>%1 被指定了两次。</translation>
    </message>
    <message>
        <source>Cannot create a folder in %1: %2</source>
        <translation>无法在 %1 中创建文件夹：%2</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Release</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>Debug</translation>
    </message>
    <message>
        <source>EmuRelease</source>
        <translation>EmuRelease</translation>
    </message>
    <message>
        <source>EmuDebug</source>
        <translation>EmuDebug</translation>
    </message>
    <message>
        <source>nvcc cannot take the path %1. Rename the file or its folder.</source>
        <translation>nvcc 无法处理路径 %1。请重命名该文件或其文件夹。</translation>
    </message>
    <message>
        <source>“%1” is not an architecture. Write it as 86, 8.6, sm_86 or compute_86,sm_86.</source>
        <translation>“%1”不是有效的架构。请写成 86、8.6、sm_86 或 compute_86,sm_86。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>in a container</source>
        <translation>在容器中</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>检测到的内容</translation>
    </message>
    <message>
        <source>| Link | State | Found |</source>
        <translation>| 环节 | 状态 | 检测结果 |</translation>
    </message>
    <message>
        <source>CUDA check by Warpdesk %1</source>
        <translation>Warpdesk %1 的 CUDA 检查报告</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>已隐藏</translation>
    </message>
    <message>
        <source>An NVIDIA card</source>
        <translation>NVIDIA 显卡</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Offers no GPU</source>
        <translation>未提供 GPU</translation>
    </message>
    <message>
        <source>Not working</source>
        <translation>无法工作</translation>
    </message>
    <message>
        <source>For CUDA %1</source>
        <translation>支持 CUDA %1</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>On the emulator</source>
        <translation>在模拟器上</translation>
    </message>
    <message>
        <source>Right result</source>
        <translation>结果正确</translation>
    </message>
    <message>
        <source>For the emulator</source>
        <translation>面向模拟器</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>面向 %1</translation>
    </message>
    <message>
        <source>%1, sm_%2, %3</source>
        <translation>%1，sm_%2，%3</translation>
    </message>
    <message>
        <source>PCI card 10de:%1</source>
        <translation>PCI 显卡 10de:%1</translation>
    </message>
    <message>
        <source>Held by %1</source>
        <translation>由 %1 占用</translation>
    </message>
    <message>
        <source>Driver version</source>
        <translation>驱动版本</translation>
    </message>
    <message>
        <source>Runs CUDA up to</source>
        <translation>最高支持的 CUDA</translation>
    </message>
    <message>
        <source>Kernel module</source>
        <translation>内核模块</translation>
    </message>
    <message>
        <source>Secure Boot</source>
        <translation>安全启动</translation>
    </message>
    <message>
        <source>On</source>
        <translation>已开启</translation>
    </message>
    <message>
        <source>sm_%1 to sm_%2</source>
        <translation>sm_%1 至 sm_%2</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最高支持 %1</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>on PATH</source>
        <translation>在 PATH 中</translation>
    </message>
    <message>
        <source>Accepted by %1</source>
        <translation>%1 支持</translation>
    </message>
    <message>
        <source>%1 states no limit</source>
        <translation>%1 未声明限制</translation>
    </message>
    <message>
        <source>Too new for %1</source>
        <translation>对 %1 而言太新</translation>
    </message>
    <message>
        <source>Too old for %1</source>
        <translation>对 %1 而言太旧</translation>
    </message>
    <message>
        <source>%1 needs MSVC on Windows</source>
        <translation>%1 在 Windows 上需要 MSVC</translation>
    </message>
    <message>
        <source>%1 needs the 64-bit one</source>
        <translation>%1 需要 64 位版本</translation>
    </message>
    <message>
        <source>For projects that use it</source>
        <translation>供需要它的项目使用</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Toolkit</source>
        <translation>工具包</translation>
    </message>
    <message>
        <source>Host compiler</source>
        <translation>主机编译器</translation>
    </message>
    <message>
        <source>Test build</source>
        <translation>测试构建</translation>
    </message>
    <message>
        <source>Test run</source>
        <translation>测试运行</translation>
    </message>
    <message>
        <source>The NVIDIA card that runs the kernels.</source>
        <translation>运行核函数的 NVIDIA 显卡。</translation>
    </message>
    <message>
        <source>Lets programs reach the card. The “CUDA Version” in nvidia-smi is the newest that it can run, not an installed toolkit.</source>
        <translation>让程序能够访问显卡。nvidia-smi 中的“CUDA Version”是驱动能运行的最高版本，并非已安装的工具包。</translation>
    </message>
    <message>
        <source>nvcc, the CUDA compiler, with its headers and libraries. Its version is the one in “nvcc --version”.</source>
        <translation>CUDA 编译器 nvcc 及其头文件和库。其版本即“nvcc --version”显示的版本。</translation>
    </message>
    <message>
        <source>The ordinary C++ compiler, to which nvcc hands the CPU code.</source>
        <translation>普通的 C++ 编译器，nvcc 把 CPU 代码交给它编译。</translation>
    </message>
    <message>
        <source>The kernel is really run, and its result checked.</source>
        <translation>实际运行该核函数，并校验结果。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>未尝试</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>The check was cancelled before its end.</source>
        <translation>检查尚未完成即被取消。</translation>
    </message>
    <message>
        <source>CUDA does not work here yet. Start with the first broken link: %1.</source>
        <translation>CUDA 在这里还无法工作。请从第一个出问题的环节入手：%1。</translation>
    </message>
    <message>
        <source>Kernels build and run here on the CPU emulator.</source>
        <translation>这里可以构建核函数，并在 CPU 模拟器上运行。</translation>
    </message>
    <message>
        <source>Kernels build here with %1 and %2, and run on the CPU emulator.</source>
        <translation>这里可以用 %1 和 %2 构建核函数，并在 CPU 模拟器上运行。</translation>
    </message>
    <message>
        <source>CUDA works: a kernel built with %1 and %2 gave the right result on the GPU.</source>
        <translation>CUDA 工作正常：用 %1 和 %2 构建的核函数在 GPU 上得出了正确结果。</translation>
    </message>
    <message>
        <source>GPU %1: %2</source>
        <translation>GPU %1：%2</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Threads: %1</source>
        <translation>线程数：%1</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>The log is empty. Compilers print to standard error, which “2&gt;&amp;1” captures too.</source>
        <translation>日志为空。编译器会输出到标准错误，加上“2&gt;&amp;1”即可一并捕获。</translation>
    </message>
    <message>
        <source>Downloading: %1%</source>
        <translation>正在下载：%1%</translation>
    </message>
    <message>
        <source>Unpacking and setting up…</source>
        <translation>正在解压并安装…</translation>
    </message>
    <message>
        <source>CUDA %1 with gcc %2</source>
        <translation>CUDA %1（含 gcc %2）</translation>
    </message>
    <message>
        <source>%1: %2 to download, about %3 on disk.</source>
        <translation>%1：需下载 %2，约占用 %3 磁盘空间。</translation>
    </message>
    <message>
        <source>%1 is in the way. Move it, or remove it.</source>
        <translation>%1 已被占用。请将其移走或删除。</translation>
    </message>
    <message>
        <source>Warpdesk did not install %1, and will not remove it.</source>
        <translation>%1 不是由 Warpdesk 安装的，因此不会移除。</translation>
    </message>
    <message>
        <source>Another copy of Warpdesk is installing or removing a toolkit.</source>
        <translation>另一个 Warpdesk 实例正在安装或删除工具包。</translation>
    </message>
    <message>
        <source>Part of %1 could not be removed. Warpdesk will try again when it next starts.</source>
        <translation>%1 的部分内容无法移除。Warpdesk 将在下次启动时重试。</translation>
    </message>
    <message>
        <source>“%1” is not a compute capability such as 8.6.</source>
        <translation>“%1”不是有效的计算能力（如 8.6）。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>There is no compiler called %1.</source>
        <translation>没有名为 %1 的编译器。</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation>%1 没有响应。</translation>
    </message>
    <message>
        <source>%1 does not run, or does not tell its version.</source>
        <translation>%1 无法运行，或未报告其版本。</translation>
    </message>
    <message>
        <source>%1 is not a CUDA toolkit: it has no bin/nvcc.</source>
        <translation>%1 不是 CUDA 工具包：其中没有 bin/nvcc。</translation>
    </message>
    <message>
        <source>Not every build tool takes the name “%1”. Use English letters, digits, “_” and “-”, and an ending in small letters.</source>
        <translation>并非所有构建工具都接受名称“%1”。请使用英文字母、数字、“_”和“-”，扩展名用小写。</translation>
    </message>
    <message>
        <source>An exercise may have up to %1 source files, and %2 MiB in all.</source>
        <translation>一个练习最多可有 %1 个源文件，总计不超过 %2 MiB。</translation>
    </message>
    <message>
        <source>It has no .cu file to build.</source>
        <translation>其中没有可构建的 .cu 文件。</translation>
    </message>
    <message>
        <source>It has no %1.</source>
        <translation>其中没有 %1。</translation>
    </message>
    <message>
        <source>It needs a title of up to %1 characters, and a task of up to %2.</source>
        <translation>它需要一个不超过 %1 个字符的标题，以及不超过 %2 个字符的任务说明。</translation>
    </message>
    <message>
        <source>Its starter, “%1”, is not one of its source files.</source>
        <translation>其起始文件“%1”不在它的源文件中。</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>该文件夹不存在。</translation>
    </message>
    <message>
        <source>%1 is not a usable exercise. %2</source>
        <translation>%1 不是可用的练习。%2</translation>
    </message>
    <message>
        <source>An exercise is done in a project of your own. Make one under Lessons, or with: %1</source>
        <translation>练习需在你自己的项目中完成。请在“课程”页创建项目，或使用：%1</translation>
    </message>
    <message>
        <source>A project&apos;s name may have up to %1 characters.</source>
        <translation>项目名称最多 %1 个字符。</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation>%1 是文件，不是文件夹。</translation>
    </message>
    <message>
        <source>You may not write in the folder %1.</source>
        <translation>没有写入文件夹 %1 的权限。</translation>
    </message>
    <message>
        <source>The project needs a name.</source>
        <translation>项目需要一个名称。</translation>
    </message>
    <message>
        <source>The emulator cannot build a driver-api project or a Visual Studio solution.</source>
        <translation>模拟器无法构建 driver-api 项目或 Visual Studio 解决方案。</translation>
    </message>
    <message>
        <source>Another program has just made %1.</source>
        <translation>另一个程序刚刚创建了 %1。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a file in the project&apos;s own folder.</source>
        <translation>“%1”不是项目自身文件夹中的文件名。</translation>
    </message>
    <message>
        <source>%1 has no CMakeLists.txt, Makefile, .pro file or Visual Studio solution. Name a .cu file in it instead.</source>
        <translation>%1 中没有 CMakeLists.txt、Makefile、.pro 文件或 Visual Studio 解决方案。请改为指定其中的 .cu 文件。</translation>
    </message>
    <message>
        <source>%1 is not a .cu file, a CMakeLists.txt, a Makefile, a .pro file or a Visual Studio solution.</source>
        <translation>%1 不是 .cu 文件、CMakeLists.txt、Makefile、.pro 文件或 Visual Studio 解决方案。</translation>
    </message>
    <message>
        <source>nvcc hands paths to a shell, which would interpret it</source>
        <translation>nvcc 会把路径交给 shell，该字符会被当作特殊字符</translation>
    </message>
    <message>
        <source>CMake cannot pass it on to nvcc, as a Makefile could</source>
        <translation>CMake 无法将其传给 nvcc（Makefile 则可以）</translation>
    </message>
    <message>
        <source>MSBuild would interpret it</source>
        <translation>MSBuild 会将其当作特殊字符</translation>
    </message>
    <message>
        <source>The path %1 has a tab, a line break or another control character in it.</source>
        <translation>路径 %1 中含有制表符、换行符或其他控制字符。</translation>
    </message>
    <message>
        <source>A project cannot be built in %1: the path has a %2 in it, and %3. Use another name or folder.</source>
        <translation>无法在 %1 中构建项目：路径中含有 %2，而 %3。请换一个名称或文件夹。</translation>
    </message>
    <message>
        <source>Not solved yet. %1</source>
        <translation>尚未完成。%1</translation>
    </message>
    <message>
        <source>Solved, but with warnings: the kernel is right at %1.</source>
        <translation>已完成，但有警告：核函数在规模 %1 下结果正确。</translation>
    </message>
    <message>
        <source>Solved: the kernel is right at %1.</source>
        <translation>已完成：核函数在规模 %1 下结果正确。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>It did not build.</source>
        <translation>构建失败。</translation>
    </message>
    <message>
        <source>The check failed.</source>
        <translation>检查未通过。</translation>
    </message>
    <message>
        <source>It built, but the run failed.</source>
        <translation>构建成功，但运行失败。</translation>
    </message>
    <message>
        <source>Built (%1).</source>
        <translation>已构建（%1）。</translation>
    </message>
    <message>
        <source>Every result matches the CPU (%1).</source>
        <translation>所有结果均与 CPU 一致（%1）。</translation>
    </message>
    <message>
        <source>Only the CPU ran, so no kernel was checked.</source>
        <translation>只运行了 CPU 部分，因此未校验任何核函数。</translation>
    </message>
    <message>
        <source>It ran, and ended with exit code 0 (%1).</source>
        <translation>运行结束，退出码为 0（%1）。</translation>
    </message>
    <message>
        <source>%1 found no fault, but there are warnings.</source>
        <translation>%1 未发现错误，但有警告。</translation>
    </message>
    <message>
        <source>%1 found no fault.</source>
        <translation>%1 未发现错误。</translation>
    </message>
    <message>
        <source>“%1” cannot go into a build file: the tools would interpret its “%2”.</source>
        <translation>“%1”不能写入构建文件：其中的“%2”会被工具当作特殊字符。</translation>
    </message>
    <message>
        <source>Visual Studio&apos;s linker does not take “%1”. Leave it out, and set it in the project&apos;s properties.</source>
        <translation>Visual Studio 的链接器不接受“%1”。请将其去掉，改在项目属性中设置。</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>课程：%1</translation>
    </message>
    <message>
        <source>No terminal program was found. Install one, such as xterm, or run this in a shell:

%1</source>
        <translation>未找到终端程序。请安装一个（如 xterm），或在 shell 中运行：

%1</translation>
    </message>
    <message>
        <source>gdb is not installed. Your system&apos;s package of that name has it.</source>
        <translation>未安装 gdb。请安装系统中的同名软件包。</translation>
    </message>
    <message>
        <source>This toolkit has no cuda-gdb. Install that, or choose the CPU emulator under Run on, whose kernels plain gdb can step through.</source>
        <translation>此工具包没有 cuda-gdb。请安装它，或在“运行于”中选择“CPU 模拟器”，这样用普通的 gdb 即可单步调试核函数。</translation>
    </message>
    <message>
        <source>Another job is using its copy of this project. If none is, remove %1 there.</source>
        <translation>另一个作业正在使用此项目在该机器上的副本。如果并无此作业，请删除那里的 %1。</translation>
    </message>
    <message>
        <source>%1 has no GPU %2 for this job.</source>
        <translation>%1 上没有可供此作业使用的 GPU %2。</translation>
    </message>
    <message>
        <source>At most %1 files and %2 MiB are copied to another machine, and %3 is past that.</source>
        <translation>最多只能向其他机器复制 %1 个文件、共 %2 MiB，加上 %3 就超出了限制。</translation>
    </message>
    <message>
        <source>tar failed: %1</source>
        <translation>tar 失败：%1</translation>
    </message>
    <message>
        <source>Name the machine, as you would after “ssh”: gpu.example.edu, or me@gpu.example.edu.</source>
        <translation>请指定机器，写法与“ssh”之后的相同：gpu.example.edu 或 me@gpu.example.edu。</translation>
    </message>
    <message>
        <source>“%1” is not a host. Give HOST, USER@HOST or USER@HOST:PORT alone; other settings belong in ~/.ssh/config.</source>
        <translation>“%1”不是有效的主机。请只给出 HOST、USER@HOST 或 USER@HOST:PORT；其他设置应写在 ~/.ssh/config 中。</translation>
    </message>
    <message>
        <source>“%1” is not a time limit. Give minutes, or hours:minutes:seconds.</source>
        <translation>“%1”不是有效的时限。请给出分钟数，或“时:分:秒”。</translation>
    </message>
    <message>
        <source>%1 (Slurm)</source>
        <translation>%1（Slurm）</translation>
    </message>
    <message>
        <source>%1 (Slurm: %2)</source>
        <translation>%1（Slurm：%2）</translation>
    </message>
    <message>
        <source>“%1” has a wrong result, so it is not measured against “%2”.</source>
        <translation>“%1”的结果有误，因此不与“%2”比较。</translation>
    </message>
    <message>
        <source>“%1” ran on the CPU emulator, whose times say nothing about “%2”. Its CPU series can be compared.</source>
        <translation>“%1”在 CPU 模拟器上运行，其耗时与“%2”没有可比性。它的 CPU 系列可以比较。</translation>
    </message>
    <message>
        <source>“%1” has no time for this series at any size of “%2”.</source>
        <translation>在“%2”的任何规模下，“%1”都没有此系列的耗时数据。</translation>
    </message>
    <message>
        <source>At %1, the difference between “%2” and “%3” is within noise.</source>
        <translation>%1：“%2”与“%3”的差异在噪声范围内。</translation>
    </message>
    <message>
        <source>At %1, “%2” is %3 than “%4”.</source>
        <translation>%1：“%2”比“%4”%3。</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>快 %1</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>慢 %1</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>在噪声范围内</translation>
    </message>
    <message>
        <source>a wrong result</source>
        <translation>结果有误</translation>
    </message>
    <message>
        <source>emulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>not timed</source>
        <translation>未计时</translation>
    </message>
    <message>
        <source>no shared size</source>
        <translation>无相同规模</translation>
    </message>
    <message>
        <source>incomplete: %1</source>
        <translation>不完整：%1</translation>
    </message>
    <message>
        <source>%1 programs</source>
        <translation>%1 个程序</translation>
    </message>
    <message>
        <source>No other Run can be measured against “%1”.</source>
        <translation>没有其他运行记录可与“%1”比较。</translation>
    </message>
    <message>
        <source>Against “%1”: %2 faster, %3 slower and %4 within noise.</source>
        <translation>与“%1”相比：%2 条更快，%3 条更慢，%4 条在噪声范围内。</translation>
    </message>
    <message>
        <source>With a wrong result: %1.</source>
        <translation>结果有误：%1 条。</translation>
    </message>
    <message>
        <source>With no real time to compare: %1.</source>
        <translation>没有真实耗时可比较：%1 条。</translation>
    </message>
    <message>
        <source>Two times are within noise if their quartile ranges overlap, or their medians differ by less than %1.</source>
        <translation>若两个耗时的四分位区间重叠，或中位数相差不到 %1，则视为差异在噪声范围内。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Ran on</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>At</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1 at %2, baseline</source>
        <translation>%1（%2），基准</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>This view shows the first %1 Runs.</source>
        <translation>此视图只显示前 %1 条运行记录。</translation>
    </message>
    <message>
        <source>Emulated times are not a GPU&apos;s</source>
        <translation>模拟耗时不代表 GPU 耗时</translation>
    </message>
    <message>
        <source>Debug builds (-G) are not optimised</source>
        <translation>Debug 构建（-G）未经优化</translation>
    </message>
    <message>
        <source>Some Runs are incomplete</source>
        <translation>部分运行记录不完整</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>相对速度</translation>
    </message>
    <message>
        <source>Every series</source>
        <translation>所有系列</translation>
    </message>
    <message>
        <source>Time (median and quartiles)</source>
        <translation>耗时（中位数和四分位数）</translation>
    </message>
    <message>
        <source>As fast as %1</source>
        <translation>与 %1 一样快</translation>
    </message>
    <message>
        <source>Runs of other work that do not fit these axes: %1.</source>
        <translation>属于其他任务、不适用于此坐标轴的运行记录：%1。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Lab report</source>
        <translation>实验报告</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>%1, with %2 threads in use</source>
        <translation>%1，使用 %2 个线程</translation>
    </message>
    <message>
        <source>CUDA</source>
        <translation>CUDA</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>编译选项</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 by block size, H100</source>
        <translation>%1（按线程块大小），H100</translation>
    </message>
    <message>
        <source>%1, H100</source>
        <translation>%1，H100</translation>
    </message>
    <message>
        <source>d MMM HH:mm:ss</source>
        <translation>M月d日 HH:mm:ss</translation>
    </message>
    <message>
        <source>A Run&apos;s name is one line of at most %1 characters.</source>
        <translation>运行记录的名称只能有一行，最多 %1 个字符。</translation>
    </message>
    <message>
        <source>CPU emulator</source>
        <translation>CPU 模拟器</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>它不是普通文件。</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>无法读取此文件夹。</translation>
    </message>
    <message>
        <source>%1 holds more than %2 .json files, or %3 files in all. Choose a smaller folder.</source>
        <translation>%1 中的 .json 文件超过 %2 个，或文件总数超过 %3 个。请选择较小的文件夹。</translation>
    </message>
    <message>
        <source>This folder has no .json file.</source>
        <translation>此文件夹中没有 .json 文件。</translation>
    </message>
    <message>
        <source>At most %1 Runs can be opened at once.</source>
        <translation>一次最多只能打开 %1 条运行记录。</translation>
    </message>
    <message>
        <source>Cannot move %1: %2</source>
        <translation>无法移动 %1：%2</translation>
    </message>
    <message>
        <source>nvcc takes only a name that ends in .cu for CUDA, and %1 does not.</source>
        <translation>nvcc 只把以 .cu 结尾的文件当作 CUDA 文件，而 %1 不是。</translation>
    </message>
    <message>
        <source>Warpdesk made this project, and it has CUDA. Put a .cu file in its folder to add it.</source>
        <translation>此项目由 Warpdesk 创建，已包含 CUDA。把 .cu 文件放入项目文件夹即可添加。</translation>
    </message>
    <message>
        <source>Two files are named %1, and their objects would collide. Rename one.</source>
        <translation>有两个文件都名为 %1，它们的目标文件会冲突。请重命名其中一个。</translation>
    </message>
    <message>
        <source>There is no target “%1”. The project has: %2</source>
        <translation>目标“%1”不存在。项目中的目标有：%2</translation>
    </message>
    <message>
        <source>“%1” is not a build variable. Write it as NAME=VALUE.</source>
        <translation>“%1”不是有效的构建变量。请写成 NAME=VALUE。</translation>
    </message>
    <message>
        <source>%1:%2: %3 is gone from CUDA %4. It is renamed to %5.</source>
        <translation>%1:%2：%3 已从 CUDA %4 中移除，现改名为 %5。</translation>
    </message>
    <message>
        <source>%1:%2: %3 is gone from CUDA %4. Use %5.</source>
        <translation>%1:%2：%3 已从 CUDA %4 中移除。请改用：%5。</translation>
    </message>
    <message>
        <source>To run the kernel, put the first line after the includes of a source file, and the second in a function:</source>
        <translation>要运行核函数，请把第一行放在某个源文件的 #include 之后，第二行放在某个函数中：</translation>
    </message>
    <message>
        <source>To run the kernel, put the first line after the includes of %1, and the second in main:</source>
        <translation>要运行核函数，请把第一行放在 %1 的 #include 之后，第二行放在 main 中：</translation>
    </message>
    <message>
        <source>Added CUDA to %1.</source>
        <translation>已为 %1 添加 CUDA。</translation>
    </message>
    <message>
        <source>Upgraded.</source>
        <translation>已升级。</translation>
    </message>
    <message>
        <source>Undone: every byte is as it was.</source>
        <translation>已撤销：每个字节都已恢复原样。</translation>
    </message>
    <message>
        <source>%1 has several .pro files. Name one of them.</source>
        <translation>%1 中有多个 .pro 文件。请指定其中一个。</translation>
    </message>
    <message>
        <source>%1 has no CMakeLists.txt, Makefile, .pro file or Visual Studio project. Name the folder that has.</source>
        <translation>%1 中没有 CMakeLists.txt、Makefile、.pro 文件或 Visual Studio 项目。请指定含有此类文件的文件夹。</translation>
    </message>
    <message>
        <source>%1 is not a CMakeLists.txt, a Makefile, a .pro file, or a Visual Studio project or solution.</source>
        <translation>%1 不是 CMakeLists.txt、Makefile、.pro 文件，也不是 Visual Studio 项目或解决方案。</translation>
    </message>
    <message>
        <source>The build file in %1 is missing, or its name has the wrong letter case.</source>
        <translation>%1 中的构建文件不存在，或文件名大小写有误。</translation>
    </message>
    <message>
        <source>%1 is on another drive than the project.</source>
        <translation>%1 与项目不在同一个驱动器上。</translation>
    </message>
    <message>
        <source>The copy of a file in it is damaged.</source>
        <translation>其中某个文件的副本已损坏。</translation>
    </message>
    <message>
        <source>Cannot read %1: it is not an ordinary file.</source>
        <translation>无法读取 %1：它不是普通文件。</translation>
    </message>
    <message>
        <source>%1 cannot be read. %2 Delete it to go on without undoing earlier changes.</source>
        <translation>无法读取 %1。%2删除它即可继续，但之前的更改将无法撤销。</translation>
    </message>
    <message>
        <source>There is nothing to undo: %1 has no record of a change by Warpdesk.</source>
        <translation>没有可撤销的内容：%1 中没有 Warpdesk 的更改记录。</translation>
    </message>
    <message>
        <source>Cannot copy %1 to the temporary folder: %2</source>
        <translation>无法将 %1 复制到临时文件夹：%2</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation>无法创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>%1 is too large to try out in a copy: it has over %2 files or %3 GiB.</source>
        <translation>%1 太大，无法在副本中试构建：超过了 %2 个文件或 %3 GiB。</translation>
    </message>
    <message>
        <source>%1 names no .vcxproj file that is there.</source>
        <translation>%1 引用的 .vcxproj 文件都不存在。</translation>
    </message>
    <message>
        <source>Cannot edit %1: it is larger than %2 MiB.</source>
        <translation>无法编辑 %1：文件大于 %2 MiB。</translation>
    </message>
    <message>
        <source>Cannot edit %1: its UTF-16 is damaged. Save it again as UTF-8.</source>
        <translation>无法编辑 %1：其 UTF-16 编码已损坏。请以 UTF-8 重新保存。</translation>
    </message>
    <message>
        <source>Another Warpdesk is changing %1. Try again when it has finished.</source>
        <translation>另一个 Warpdesk 正在更改 %1。请等它完成后重试。</translation>
    </message>
    <message>
        <source>%1 has changed since the plan was made.</source>
        <translation>%1 在生成更改方案后已被修改。</translation>
    </message>
    <message>
        <source>Cannot write %1: it is read-only.</source>
        <translation>无法写入 %1：文件为只读。</translation>
    </message>
    <message>
        <source>The change is too large to be undone: its record would pass %1 MiB.</source>
        <translation>更改太大，将无法撤销：其记录会超过 %1 MiB。</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>未做任何更改。%1</translation>
    </message>
    <message>
        <source>%1 records a change that was cut short, but it cannot be read. %2 Check the project&apos;s files, then delete it.</source>
        <translation>%1 记录了一次中断的更改，但无法读取。%2请检查项目文件，然后删除该记录文件。</translation>
    </message>
    <message>
        <source>It was not built here.</source>
        <translation>未在此处构建。</translation>
    </message>
    <message>
        <source>A copy of the project builds.</source>
        <translation>项目副本构建成功。</translation>
    </message>
    <message>
        <source>A copy of the project did not build. The change stays until you undo it.</source>
        <translation>项目副本构建失败。更改会一直保留，直到你撤销。</translation>
    </message>
    <message>
        <source>The build was cancelled. The change stays until you undo it.</source>
        <translation>构建已取消。更改会一直保留，直到你撤销。</translation>
    </message>
    <message>
        <source>There are over %1 files to search. Name the project&apos;s own folder.</source>
        <translation>要搜索的文件超过 %1 个。请指定项目自身的文件夹。</translation>
    </message>
    <message>
        <source>%1 has no build file and no CUDA source.</source>
        <translation>%1 中没有构建文件，也没有 CUDA 源码。</translation>
    </message>
    <message>
        <source>%1 is not an MSBuild project: its root is &lt;%2&gt;.</source>
        <translation>%1 不是 MSBuild 项目：其根元素是 &lt;%2&gt;。</translation>
    </message>
    <message>
        <source>It has a DOCTYPE, or over %1 levels of elements.</source>
        <translation>它含有 DOCTYPE，或元素嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>%1 is not well-formed XML, at line %2. %3</source>
        <translation>%1 不是格式正确的 XML，错误位于第 %2 行。%3</translation>
    </message>
    <message>
        <source>Global load</source>
        <translation>全局内存读取</translation>
    </message>
    <message>
        <source>Global store</source>
        <translation>全局内存写入</translation>
    </message>
    <message>
        <source>Global atomic</source>
        <translation>全局内存原子操作</translation>
    </message>
    <message>
        <source>Shared load</source>
        <translation>共享内存读取</translation>
    </message>
    <message>
        <source>Shared store</source>
        <translation>共享内存写入</translation>
    </message>
    <message>
        <source>Shared atomic</source>
        <translation>共享内存原子操作</translation>
    </message>
    <message>
        <source>%1-way conflict</source>
        <translation>%1 路冲突</translation>
    </message>
    <message>
        <source>no conflict</source>
        <translation>无冲突</translation>
    </message>
    <message>
        <source>%1 sectors, ideal %2</source>
        <translation>%1 个扇区，理想为 %2 个</translation>
    </message>
    <message>
        <source>1 sector</source>
        <translation>1 个扇区</translation>
    </message>
    <message>
        <source>%1 sectors</source>
        <translation>%1 个扇区</translation>
    </message>
    <message>
        <source>It could not be better.</source>
        <translation>已是最优。</translation>
    </message>
    <message>
        <source>Let neighbouring threads touch neighbouring addresses.</source>
        <translation>请让相邻线程访问相邻地址。</translation>
    </message>
    <message>
        <source>%1, per warp request: %2. %3</source>
        <translation>%1，每次线程束请求：%2。%3</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>访问</translation>
    </message>
    <message>
        <source>Warp requests</source>
        <translation>线程束请求数</translation>
    </message>
    <message>
        <source>Per request</source>
        <translation>每次请求</translation>
    </message>
    <message>
        <source>No kernel here touched global or shared memory.</source>
        <translation>这里没有核函数访问全局内存或共享内存。</translation>
    </message>
    <message>
        <source>The 32 threads of a warp ask for memory together, as one request.</source>
        <translation>一个线程束的 32 个线程一起访问内存，构成一次请求。</translation>
    </message>
    <message>
        <source>Global memory answers in 32-byte sectors: 32 neighbouring floats take 4, and 32 scattered ones take 32.</source>
        <translation>全局内存以 32 字节的扇区为单位响应：32 个相邻的 float 需要 4 个扇区，32 个分散的则需要 32 个。</translation>
    </message>
    <message>
        <source>Shared memory has 32 banks: in an n-way conflict, n threads need the same bank and take turns.</source>
        <translation>共享内存有 32 个存储体：n 路冲突是指 n 个线程需要同一个存储体，只能轮流访问。</translation>
    </message>
    <message>
        <source>Bytes read and written per second</source>
        <translation>每秒读写字节数</translation>
    </message>
    <message>
        <source>Bytes copied per second</source>
        <translation>每秒拷贝字节数</translation>
    </message>
    <message>
        <source>Floating-point operations per second</source>
        <translation>每秒浮点运算次数</translation>
    </message>
    <message>
        <source>The card&apos;s memory, on paper: %1</source>
        <translation>显存理论带宽：%1</translation>
    </message>
    <message>
        <source>The link, each way, on paper: %1</source>
        <translation>链路单向理论带宽：%1</translation>
    </message>
    <message>
        <source>The card&apos;s FP32 arithmetic, on paper: %1</source>
        <translation>显卡 FP32 理论算力：%1</translation>
    </message>
    <message>
        <source>Speed-up over %1</source>
        <translation>加速比（基准：%1）</translation>
    </message>
    <message>
        <source>Share of the time</source>
        <translation>耗时占比</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>上传</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Each part is timed on the host and waited for, so “Kernel” includes its launch.</source>
        <translation>每个部分都在主机上计时并等待其完成，因此“核函数”包含启动时间。</translation>
    </message>
    <message>
        <source>Time per launch</source>
        <translation>每次启动耗时</translation>
    </message>
    <message>
        <source>Time read</source>
        <translation>计时读数</translation>
    </message>
    <message>
        <source>The kernel really takes %1</source>
        <translation>核函数实际耗时 %1</translation>
    </message>
    <message>
        <source>%1 beats %2 from about %3</source>
        <translation>“%1”快于“%2”（起点约为 %3）</translation>
    </message>
    <message>
        <source>“%1” wins at every size</source>
        <translation>“%1”在所有规模下都更快</translation>
    </message>
    <message>
        <source>“%1” loses at every size</source>
        <translation>“%1”在所有规模下都更慢</translation>
    </message>
    <message>
        <source>“%1” wins at some sizes, but not the largest</source>
        <translation>“%1”在部分规模下更快，但在最大规模下不然</translation>
    </message>
    <message>
        <source>No crossover with %1: %2.</source>
        <translation>与“%1”没有交叉点：%2。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Too slow to go on to larger sizes: %1.</source>
        <translation>因太慢而未继续测更大规模：%1。</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>cold caches on both sides</source>
        <translation>两端均为冷缓存</translation>
    </message>
    <message>
        <source>cold caches</source>
        <translation>冷缓存</translation>
    </message>
    <message>
        <source>warm caches</source>
        <translation>热缓存</translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation>每块线程数</translation>
    </message>
    <message>
        <source>Kernel duration</source>
        <translation>核函数时长</translation>
    </message>
    <message>
        <source>Side of the matrix</source>
        <translation>矩阵边长</translation>
    </message>
    <message>
        <source>Side of the picture</source>
        <translation>图像边长</translation>
    </message>
    <message>
        <source>Seconds under load</source>
        <translation>负载秒数</translation>
    </message>
    <message>
        <source>Size of the copy</source>
        <translation>拷贝大小</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素数</translation>
    </message>
    <message>
        <source>Recorded on another machine</source>
        <translation>在其他机器上录制</translation>
    </message>
    <message>
        <source>%1 (recorded)</source>
        <translation>%1（录制）</translation>
    </message>
    <message>
        <source>Emulated on the CPU: these are not a GPU&apos;s times</source>
        <translation>在 CPU 上模拟：这些不是 GPU 的耗时</translation>
    </message>
    <message>
        <source>%1 (emulated)</source>
        <translation>%1（模拟）</translation>
    </message>
    <message>
        <source>Debug build (-G): the kernels are not optimised</source>
        <translation>Debug 构建（-G）：核函数未经优化</translation>
    </message>
    <message>
        <source>Incomplete: the run failed</source>
        <translation>不完整：运行失败</translation>
    </message>
    <message>
        <source>Incomplete: cancelled</source>
        <translation>不完整：已取消</translation>
    </message>
    <message>
        <source>Some sizes did not fit in memory</source>
        <translation>部分规模超出了内存容量</translation>
    </message>
    <message>
        <source>The CPU was busy with other programs</source>
        <translation>CPU 当时正忙于其他程序</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>Where time goes</source>
        <translation>耗时分解</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排对比</translation>
    </message>
    <message>
        <source>Launch overhead</source>
        <translation>启动开销</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>优化阶梯</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Lower quartile</source>
        <translation>下四分位数</translation>
    </message>
    <message>
        <source>Upper quartile</source>
        <translation>上四分位数</translation>
    </message>
    <message>
        <source>a kernel of %1</source>
        <translation>%1 核函数时长</translation>
    </message>
    <message>
        <source>%1 × %1</source>
        <translation>%1 × %1</translation>
    </message>
    <message>
        <source>1 element</source>
        <translation>1 个元素</translation>
    </message>
    <message>
        <source>%1 elements</source>
        <translation>%1 个元素</translation>
    </message>
    <message>
        <source>%1 threads per block</source>
        <translation>每块 %1 个线程</translation>
    </message>
    <message>
        <source>the faster CPU series</source>
        <translation>较快的 CPU 系列</translation>
    </message>
    <message>
        <source>“%1” is within noise of “%2”</source>
        <translation>“%1”与“%2”的差异在噪声范围内</translation>
    </message>
    <message>
        <source>“%1” is %2 faster than “%3”</source>
        <translation>“%1”比“%3”快 %2</translation>
    </message>
    <message>
        <source>“%1” is %2 slower than “%3”</source>
        <translation>“%1”比“%3”慢 %2</translation>
    </message>
    <message>
        <source>At %1, %2, and %3.</source>
        <translation>%1：%2，%3。</translation>
    </message>
    <message>
        <source>At %1, %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>At %1, “%2” takes %3.</source>
        <translation>%1：“%2”耗时 %3。</translation>
    </message>
    <message>
        <source>Block size matters only to a GPU kernel, and none is on show.</source>
        <translation>线程块大小只影响 GPU 核函数，而当前未显示任何核函数。</translation>
    </message>
    <message>
        <source>For “%1”, these block sizes are within noise of each other.</source>
        <translation>对“%1”而言，这些线程块大小之间的差异在噪声范围内。</translation>
    </message>
    <message>
        <source>“%1” is fastest with %2: %3 faster than with %4.</source>
        <translation>“%1”在 %2 时最快：比每块 %4 个线程时快 %3。</translation>
    </message>
    <message>
        <source>At %1, “%2” moves %3, which is %4 of what the card&apos;s memory can do on paper.</source>
        <translation>%1：“%2”的吞吐量为 %3，是显存理论带宽的 %4。</translation>
    </message>
    <message>
        <source>%1 for “%2”</source>
        <translation>“%2”的 %1</translation>
    </message>
    <message>
        <source>%1 at %2: %3.</source>
        <translation>%1（%2）：%3。</translation>
    </message>
    <message>
        <source>%1 at %2: from %3 to %4.</source>
        <translation>%1（%2）：从%3 到%4。</translation>
    </message>
    <message>
        <source>At %1, the copies take %2 of the time, and the kernel %3 of %4.</source>
        <translation>%1：拷贝占总耗时的 %2；总计 %4 中，核函数用了 %3。</translation>
    </message>
    <message>
        <source>An emulated run has no speed-up, since its kernels ran on this CPU. The recorded H100 run has one.</source>
        <translation>模拟运行没有加速比，因为其核函数是在本机 CPU 上运行的。可查看 H100 录制结果中的加速比。</translation>
    </message>
    <message>
        <source>This view is about a real GPU, and these kernels ran on the CPU. The recorded H100 run has it.</source>
        <translation>此视图针对真实的 GPU，而这些核函数是在 CPU 上运行的。H100 录制结果中有此视图。</translation>
    </message>
    <message>
        <source>The emulator ends each kernel inside its launch, whereas a GPU works while the host goes on. The recorded H100 run shows the difference.</source>
        <translation>模拟器在启动调用返回前就执行完核函数，而 GPU 工作时主机会继续执行。H100 录制结果展示了这一区别。</translation>
    </message>
    <message>
        <source>A launch costs from %1 (“%2”) to %3 (“%4”), however little the kernel does.</source>
        <translation>无论核函数做的事多么少，一次启动都要花费 %1（“%2”）到 %3（“%4”）。</translation>
    </message>
    <message>
        <source>The results so far are right.</source>
        <translation>目前的结果均正确。</translation>
    </message>
    <message>
        <source>The real kernel sources ran on the CPU emulator, and every result matches the CPU reference.</source>
        <translation>真实的核函数源码已在 CPU 模拟器上运行，所有结果均与 CPU 参考结果一致。</translation>
    </message>
    <message>
        <source>The real kernel sources ran on the CPU emulator, and passed their checks.</source>
        <translation>真实的核函数源码已在 CPU 模拟器上运行，并通过了校验。</translation>
    </message>
    <message>
        <source>The CPU&apos;s results are right. Nothing ran on a GPU.</source>
        <translation>CPU 的结果正确。未在 GPU 上运行任何内容。</translation>
    </message>
    <message>
        <source>Every result matches the CPU reference.</source>
        <translation>所有结果均与 CPU 参考结果一致。</translation>
    </message>
    <message>
        <source>%1 the bare copy</source>
        <translation>纯拷贝的 %1</translation>
    </message>
    <message>
        <source>%1 the library</source>
        <translation>对照库的 %1</translation>
    </message>
    <message>
        <source>At %1, the fastest step is “%2”.</source>
        <translation>%1：最快的步骤是“%2”。</translation>
    </message>
    <message>
        <source>At %1, “%2” has %3 the speed of “%4”.</source>
        <translation>%1：“%2”的速度是“%4”的 %3。</translation>
    </message>
    <message>
        <source>That is %1 of the ceiling.</source>
        <translation>这达到了上限的 %1。</translation>
    </message>
    <message>
        <source>The ceiling is the link&apos;s %1 each way, on paper; its packets&apos; headers take about a tenth. Copying both ways moves twice the bytes, under twice the ceiling.</source>
        <translation>上限是链路的单向理论带宽 %1，其中数据包头约占十分之一。双向拷贝传输的字节数加倍，上限也加倍。</translation>
    </message>
    <message>
        <source>The ceiling is the least time that this work could take at the %1 and %2 measured in this run.</source>
        <translation>上限是按本次运行测得的 %1 和 %2，完成此任务所需的最短时间。</translation>
    </message>
    <message>
        <source>Share of the ceiling</source>
        <translation>占上限的比例</translation>
    </message>
    <message>
        <source>Share of the fastest</source>
        <translation>占最快者的比例</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>Of the peer</source>
        <translation>相对对照库</translation>
    </message>
    <message>
        <source>Of the ceiling</source>
        <translation>占上限</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Operations per second</source>
        <translation>每秒运算次数</translation>
    </message>
    <message>
        <source>A Debug build cannot measure the card&apos;s ceilings. Choose Release.</source>
        <translation>Debug 构建无法测量显卡的上限。请选择 Release。</translation>
    </message>
    <message>
        <source>Operations per byte</source>
        <translation>每字节运算次数</translation>
    </message>
    <message>
        <source>Its roof</source>
        <translation>所受上限</translation>
    </message>
    <message>
        <source>Memory: %1</source>
        <translation>显存：%1</translation>
    </message>
    <message>
        <source>FP32: %1</source>
        <translation>FP32：%1</translation>
    </message>
    <message>
        <source>So memory is its roof.</source>
        <translation>因此它受限于显存带宽。</translation>
    </message>
    <message>
        <source>So with enough reuse, arithmetic is its roof.</source>
        <translation>因此只要数据复用充分，它就受限于算力。</translation>
    </message>
    <message>
        <source>In operations for each byte that must move, this work has %1, and the card needs %2 to keep its arithmetic busy. %3</source>
        <translation>每传输一个必需的字节，此任务做 %1 次运算，而显卡需要 %2 次才能让运算单元满载。%3</translation>
    </message>
    <message>
        <source>CPU, 1 thread</source>
        <translation>CPU，单线程</translation>
    </message>
    <message>
        <source>CPU, %1 threads</source>
        <translation>CPU，%1 线程</translation>
    </message>
    <message>
        <source>CPU, all threads</source>
        <translation>CPU，全部线程</translation>
    </message>
    <message>
        <source>thread slots</source>
        <translation>线程槽位</translation>
    </message>
    <message>
        <source>block slots</source>
        <translation>线程块槽位</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>Time at %1</source>
        <translation>耗时（%1）</translation>
    </message>
    <message>
        <source>“%1” was run with %2 threads per block.</source>
        <translation>“%1”以每块 %2 个线程运行。</translation>
    </message>
    <message>
        <source>“%1” always has %2 threads per block.</source>
        <translation>“%1”固定为每块 %2 个线程。</translation>
    </message>
    <message>
        <source>The block size hardly changes the time of “%1”. Take %2 threads per block.</source>
        <translation>线程块大小对“%1”的耗时几乎没有影响。以每块 %2 个线程为例。</translation>
    </message>
    <message>
        <source>“%1” is fastest with %2 threads per block.</source>
        <translation>“%1”在每块 %2 个线程时最快。</translation>
    </message>
    <message>
        <source>With %1 registers a thread and %2 of shared memory a block, its occupancy is %3, limited by %4.</source>
        <translation>每线程使用 %1 个寄存器、每块使用 %2 共享内存时，其占用率为 %3，受限于%4。</translation>
    </message>
    <message>
        <source>Blocks held</source>
        <translation>驻留线程块数</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>限制因素</translation>
    </message>
    <message>
        <source>Limited by %1</source>
        <translation>受限于%1</translation>
    </message>
    <message>
        <source>Job %1 asks for more than “%2” allows, and may never start. Slurm&apos;s reason: %3</source>
        <translation>作业 %1 申请的资源超出了“%2”的限额，可能永远不会开始。Slurm 给出的原因：%3</translation>
    </message>
    <message>
        <source>Job %1 is number %2 of %3 in the queue of “%4”. Slurm&apos;s reason: %5</source>
        <translation>作业 %1 在“%4”的队列中排第 %2 位（共 %3 个）。Slurm 给出的原因：%5</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>正在构建…</translation>
    </message>
    <message>
        <source>Building: %1 of %2 steps</source>
        <translation>正在构建：%1/%2 步</translation>
    </message>
    <message>
        <source>Measuring: %1 of %2 sizes</source>
        <translation>正在测量：%1/%2 种规模</translation>
    </message>
    <message>
        <source>Measuring: %1 of %2 block sizes</source>
        <translation>正在测量：%1/%2 种线程块大小</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>正在连接 %1…</translation>
    </message>
    <message>
        <source>Copying Warpdesk&apos;s programs to %1, which is done once…</source>
        <translation>正在将 Warpdesk 的程序复制到 %1（仅需一次）…</translation>
    </message>
    <message>
        <source>Asking Slurm for a node…</source>
        <translation>正在向 Slurm 申请节点…</translation>
    </message>
    <message>
        <source>Looking at the GPUs and toolkits of %1…</source>
        <translation>正在检测 %1 的 GPU 和工具包…</translation>
    </message>
    <message>
        <source>Copying the project to %1…</source>
        <translation>正在将项目复制到 %1…</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>已完成，用时 %1</translation>
    </message>
    <message>
        <source>Cancelled after %1</source>
        <translation>已取消，用时 %1</translation>
    </message>
    <message>
        <source>Failed after %1</source>
        <translation>失败，用时 %1</translation>
    </message>
    <message>
        <source>points: A size is below 1.</source>
        <translation>points：有规模小于 1。</translation>
    </message>
    <message>
        <source>Core clock</source>
        <translation>核心频率</translation>
    </message>
    <message>
        <source>Memory clock</source>
        <translation>显存频率</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测值</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>理论值</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Every result is checked. A device copy counts the bytes read and written, a multiply-add counts as two operations, and a launch includes waiting for it.</source>
        <translation>每个结果都经过校验。设备内拷贝按读写的字节总数计，一次乘加计为两次运算，启动耗时包含等待其完成的时间。</translation>
    </message>
    <message>
        <source>Limit: %1</source>
        <translation>上限：%1</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>The card keeps its speed: %1 in FP32, with every result checked.</source>
        <translation>显卡速度保持稳定：FP32 为 %1，所有结果均已校验。</translation>
    </message>
    <message>
        <source>The card has slowed from %1 to %2 in FP32. Heat, its power limit or another program can do that.</source>
        <translation>显卡的 FP32 速度从 %1 降到了 %2。过热、功耗限制或其他程序都可能导致降速。</translation>
    </message>
    <message>
        <source>Its driver gives no clocks, power or temperature.</source>
        <translation>其驱动不提供频率、功耗和温度数据。</translation>
    </message>
    <message>
        <source>“%1” looks like part of a number with thousands separators. Commas separate the values, so write 50000 or 50k.</source>
        <translation>“%1”像是带千位分隔符的数字的一部分。逗号用于分隔各个值，请写成 50000 或 50k。</translation>
    </message>
    <message>
        <source>“%1” is not a count. Write it as 50000, 50k, 1M, 4Mi or 2^28.</source>
        <translation>“%1”不是有效的数量。请写成 50000、50k、1M、4Mi 或 2^28。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from 1 to %2.</source>
        <translation>“%1”不是 1 到 %2 的整数。</translation>
    </message>
    <message>
        <source>Use plain digits, and write a power as 2^28.</source>
        <translation>请使用普通数字，幂写成 2^28 的形式。</translation>
    </message>
    <message>
        <source>The range “%1” ends before it starts.</source>
        <translation>范围“%1”的终点小于起点。</translation>
    </message>
    <message>
        <source>A sweep takes at most %1 values.</source>
        <translation>一次扫描最多接受 %1 个值。</translation>
    </message>
    <message>
        <source>This lesson&apos;s sizes are powers of two from %1 up, and %2 is not one.</source>
        <translation>此课程的规模须是不小于 %1 的 2 的幂，而 %2 不是。</translation>
    </message>
    <message>
        <source>The lesson %1 has no block size to choose.</source>
        <translation>课程 %1 没有可选的线程块大小。</translation>
    </message>
    <message>
        <source>This lesson&apos;s kernels need whole warps, and %1 is not a multiple of %2.</source>
        <translation>本课的核函数需要完整的线程束，而 %1 不是 %2 的倍数。</translation>
    </message>
    <message>
        <source>Sweep sizes or block sizes, not both: give one of them a single value.</source>
        <translation>规模和线程块大小不能同时扫描：请将其中一项设为单个值。</translation>
    </message>
    <message>
        <source>A GPU would refuse this launch: a block has at most %1 threads, and this one has %2.</source>
        <translation>GPU 会拒绝这次启动：每个线程块最多 %1 个线程，而这里有 %2 个。</translation>
    </message>
    <message>
        <source>Every thread has an element.</source>
        <translation>每个线程都分到了一个元素。</translation>
    </message>
    <message>
        <source>Idle threads: %1 of %2. That is why a kernel checks its index.</source>
        <translation>%2 个线程中有 %1 个空闲。这就是核函数要检查索引的原因。</translation>
    </message>
    <message>
        <source>A warp always has 32 lanes, so each block&apos;s last warp wastes %1.</source>
        <translation>线程束固定有 32 个通道，因此每个线程块的最后一个线程束会浪费 %1 个通道。</translation>
    </message>
    <message>
        <source>Lane %1 of warp %2. It is past the data, and must do nothing.</source>
        <translation>线程束 %2 的通道 %1。它已超出数据范围，不能执行任何操作。</translation>
    </message>
    <message>
        <source>Lane %1 of warp %2.</source>
        <translation>线程束 %2 的通道 %1。</translation>
    </message>
    <message>
        <source>Present on the whole screen (F11)</source>
        <translation>全屏放映（F11）</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>放映</translation>
    </message>
    <message>
        <source>There is no plot to present yet.</source>
        <translation>还没有可放映的图表。</translation>
    </message>
    <message>
        <source>Kernels run on this CPU, checked for races and bad memory accesses.</source>
        <translation>核函数在当前 CPU 上运行，并检查数据竞争和非法内存访问。</translation>
    </message>
    <message>
        <source>These options need g++ or clang++, and neither was found.</source>
        <translation>这些选项需要 g++ 或 clang++，但两者均未找到。</translation>
    </message>
    <message>
        <source>GPU %1, %2</source>
        <translation>GPU %1（%2）</translation>
    </message>
    <message>
        <source>Warpdesk</source>
        <translation>Warpdesk</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Usage: %1
%2
Examples:
%3
</source>
        <translation>用法：%1
%2
示例：
%3
</translation>
    </message>
    <message>
        <source>Usage: warpdesk [COMMAND] [OPTIONS]

With no command, opens the window. The commands need no display:
%1
In place of a command:
%2
Examples:
%3
“warpdesk COMMAND --help” lists a command&apos;s options, with more examples.
</source>
        <translation>用法：warpdesk [COMMAND] [OPTIONS]

不带命令时打开窗口。以下命令不需要图形界面：
%1
也可以不带命令，而使用：
%2
示例：
%3
“warpdesk COMMAND --help”会列出该命令的选项和更多示例。
</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>List this copy of Warpdesk among your desktop&apos;s applications.</source>
        <translation>把这份 Warpdesk 加入桌面的应用程序菜单。</translation>
    </message>
    <message>
        <source>Saved %1
</source>
        <translation>已保存 %1
</translation>
    </message>
    <message>
        <source>There is an NVIDIA GPU that CUDA cannot use yet, so for now kernels run on the CPU emulator.</source>
        <translation>检测到 NVIDIA GPU，但 CUDA 还无法使用它，因此核函数暂时在 CPU 模拟器上运行。</translation>
    </message>
    <message>
        <source>Kernels run on the CPU emulator, until you choose your GPU under “Run on”.</source>
        <translation>核函数在 CPU 模拟器上运行，可在“运行于”中改选你的 GPU。</translation>
    </message>
    <message>
        <source>Looking for GPUs and toolkits…</source>
        <translation>正在检测 GPU 和工具包…</translation>
    </message>
    <message>
        <source>A part of Warpdesk does not start, so the lessons cannot run.</source>
        <translation>Warpdesk 的一个组件无法启动，因此课程无法运行。</translation>
    </message>
    <message>
        <source>No kernels run, until you choose a GPU or the CPU emulator under “Run on”.</source>
        <translation>在“运行于”中选择 GPU 或 CPU 模拟器后，核函数才会运行。</translation>
    </message>
    <message>
        <source>Your %1 can run the lessons now, and your own kernels once the Doctor has set up a toolkit.</source>
        <translation>你的 %1 现在就能运行课程；在“诊断”页装好工具包后，还能运行你自己的核函数。</translation>
    </message>
    <message>
        <source>Your %1 is ready to run CUDA.</source>
        <translation>你的 %1 已就绪，可以运行 CUDA。</translation>
    </message>
    <message>
        <source>On this page</source>
        <translation>本页术语</translation>
    </message>
    <message>
        <source>Other terms</source>
        <translation>其他术语</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>术语</translation>
    </message>
    <message>
        <source>Pointing at a term anywhere explains it too.</source>
        <translation>将鼠标指向任何位置的术语，也会显示解释。</translation>
    </message>
    <message>
        <source>Scroll the text</source>
        <translation>滚动文本</translation>
    </message>
    <message>
        <source>Choose a CUDA toolkit&apos;s folder</source>
        <translation>选择 CUDA 工具包文件夹</translation>
    </message>
    <message>
        <source>A problem was found, so this run does not show that the code is right.</source>
        <translation>发现了问题，因此这次运行不能证明代码正确。</translation>
    </message>
    <message>
        <source>No NVIDIA GPU is at hand, but you can still write, run and check CUDA here, on the CPU emulator.</source>
        <translation>没有可用的 NVIDIA GPU，但你仍然可以用 CPU 模拟器编写、运行和检查 CUDA 程序。</translation>
    </message>
    <message>
        <source>The rest is left out.</source>
        <translation>其余部分已省略。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Made by Warpdesk %1.</source>
        <translation>由 Warpdesk %1 生成。</translation>
    </message>
    <message>
        <source>The CPU alone takes %1.</source>
        <translation>仅用 CPU 则需要 %1。</translation>
    </message>
    <message>
        <source>%1 is not a solution: its root is &lt;%2&gt;.</source>
        <translation>%1 不是解决方案文件：其根元素是 &lt;%2&gt;。</translation>
    </message>
    <message>
        <source>%1: %2 is not a possible time in seconds.</source>
        <translation>%1：%2 不是合理的秒数。</translation>
    </message>
    <message>
        <source>lesson: It has more than %1 series.</source>
        <translation>lesson：系列数超过 %1。</translation>
    </message>
    <message>
        <source>points: %1 is not a possible size, or count of bytes or operations.</source>
        <translation>points：%1 不是合理的规模、字节数或运算次数。</translation>
    </message>
    <message>
        <source>ceilings: %1 is not a possible rate.</source>
        <translation>ceilings：%1 不是合理的速率。</translation>
    </message>
    <message>
        <source>sweep: It must have sizes, and none below 1 or absurdly large.</source>
        <translation>sweep：必须包含规模，且不能小于 1 或大得离谱。</translation>
    </message>
    <message>
        <source>The lesson %1 has no usable default for its sizes or its block size.</source>
        <translation>课程 %1 的规模或线程块大小没有可用的默认值。</translation>
    </message>
    <message>
        <source>--add-to-menu takes nothing after it.</source>
        <translation>--add-to-menu 后面不能再带参数。</translation>
    </message>
    <message>
        <source>That Visual Studio: 2019, 2022 or 2026. Default: this machine&apos;s, or else 2022.</source>
        <translation>Visual Studio 的版本：2019、2022 或 2026。默认：本机的版本，否则为 2022。</translation>
    </message>
    <message>
        <source>Work in WSL (wsl or wsl:DISTRIBUTION), or on another machine through your own ssh (USER@HOST).</source>
        <translation>在 WSL 中工作（wsl 或 wsl:发行版），或通过你自己的 ssh 在另一台机器上工作（USER@HOST）。</translation>
    </message>
    <message>
        <source>The lessons run here on the CPU emulator. Your own kernels need a toolkit, or WSL.</source>
        <translation>课程可以在本机的 CPU 模拟器上运行。你自己的核函数需要工具包或 WSL。</translation>
    </message>
    <message>
        <source>Kernels build here with %1 and %2, but there is no GPU to run them on.</source>
        <translation>核函数可以在本机用 %1 和 %2 构建，但没有可运行它们的 GPU。</translation>
    </message>
    <message>
        <source>There is no drive %1.</source>
        <translation>没有驱动器 %1。</translation>
    </message>
    <message>
        <source>Windows does not allow a folder called “%1”.</source>
        <translation>Windows 不允许文件夹名为“%1”。</translation>
    </message>
    <message>
        <source>Windows allows none in a name</source>
        <translation>Windows 不允许名称中含有它</translation>
    </message>
    <message>
        <source>No Visual Studio with the “Desktop development with C++” workload was found. Its Build Tools alone have no editor.</source>
        <translation>未找到带有“使用 C++ 的桌面开发”工作负荷的 Visual Studio。单独的生成工具不带编辑器。</translation>
    </message>
    <message>
        <source>On Windows this runs in WSL: choose that under “Run on”.</source>
        <translation>在 Windows 上，这需要在 WSL 中运行：请在“运行于”中选择它。</translation>
    </message>
    <message>
        <source>No NVIDIA GPU is at hand, but the lessons run here on the CPU emulator, and your own kernels in WSL.</source>
        <translation>手边没有 NVIDIA GPU，但课程可以在本机的 CPU 模拟器上运行，你自己的核函数可以在 WSL 中运行。</translation>
    </message>
    <message>
        <source>With --speed: do not keep it among the Results.</source>
        <translation>与 --speed 一起使用：不将它保留在“结果”中。</translation>
    </message>
    <message>
        <source>Cannot write the program&apos;s output: %1</source>
        <translation>无法写入程序的输出：%1</translation>
    </message>
    <message>
        <source>Cannot create the folder %1: %2</source>
        <translation>无法创建文件夹 %1：%2</translation>
    </message>
    <message>
        <source>%1 is already there and is not %2, so Warpdesk will not replace it. Choose another name.</source>
        <translation>%1 已经存在，而且不是%2，因此 Warpdesk 不会替换它。请换一个名称。</translation>
    </message>
    <message>
        <source>%1 is already there, so Warpdesk will not replace it. Choose another name.</source>
        <translation>%1 已经存在，因此 Warpdesk 不会替换它。请换一个名称。</translation>
    </message>
    <message>
        <source>%1 names a source file or a build file, so Warpdesk will not save this there. Choose another name.</source>
        <translation>%1 是源文件或构建文件的名称，因此 Warpdesk 不会保存到那里。请换一个名称。</translation>
    </message>
    <message>
        <source>Saving %1 would overwrite %2, which this command reads. Choose another name.</source>
        <translation>保存 %1 会覆盖本命令要读取的 %2。请换一个名称。</translation>
    </message>
    <message>
        <source>%1 and %2 are the same file, but the outputs must be different files.</source>
        <translation>%1 和 %2 是同一个文件，而各个输出必须是不同的文件。</translation>
    </message>
    <message>
        <source>a built program</source>
        <translation>构建好的程序</translation>
    </message>
    <message>
        <source>an object file or a library</source>
        <translation>目标文件或库</translation>
    </message>
    <message>
        <source>a saved Run</source>
        <translation>已保存的运行记录</translation>
    </message>
    <message>
        <source>a table of times from Warpdesk</source>
        <translation>由 Warpdesk 生成的耗时表格</translation>
    </message>
    <message>
        <source>a Google Benchmark file from Warpdesk</source>
        <translation>由 Warpdesk 生成的 Google Benchmark 文件</translation>
    </message>
    <message>
        <source>a plot from Warpdesk</source>
        <translation>由 Warpdesk 生成的图表</translation>
    </message>
    <message>
        <source>a lab report from Warpdesk</source>
        <translation>由 Warpdesk 生成的实验报告</translation>
    </message>
    <message>
        <source>a report on the GPUs from Warpdesk</source>
        <translation>由 Warpdesk 生成的 GPU 报告</translation>
    </message>
    <message>
        <source>the text of a speed test from Warpdesk</source>
        <translation>由 Warpdesk 生成的速度测试文本</translation>
    </message>
    <message>
        <source>Only the first %1 source files are shown.</source>
        <translation>仅显示前 %1 个源文件。</translation>
    </message>
    <message>
        <source>%1 cannot be hidden from the other users of that machine.</source>
        <translation>无法对那台机器的其他用户隐藏 %1。</translation>
    </message>
    <message>
        <source>%1 is not an ordinary place inside the project.</source>
        <translation>%1 不是项目内的普通位置。</translation>
    </message>
    <message>
        <source>%1 did not arrive whole.</source>
        <translation>%1 未能完整传回。</translation>
    </message>
    <message>
        <source>Other programs were using the CPU while “%1” ran, so this series is not measured against “%2”. Close them and run it again.</source>
        <translation>“%1”运行时有其他程序在占用 CPU，因此该系列不与“%2”比较。请关闭这些程序后重新运行。</translation>
    </message>
    <message>
        <source>the CPU was busy</source>
        <translation>CPU 当时繁忙</translation>
    </message>
    <message>
        <source>Other programs were using the CPU while this series was timed, so no Run is called faster. Close them and run again.</source>
        <translation>为该系列计时时有其他程序在占用 CPU，因此不判定哪条运行记录更快。请关闭这些程序后重新运行。</translation>
    </message>
    <message>
        <source>Timed while the CPU was busy: %1.</source>
        <translation>在 CPU 繁忙时计时：%1 条。</translation>
    </message>
    <message>
        <source>in WSL</source>
        <translation>在 WSL 中</translation>
    </message>
    <message>
        <source>on another machine</source>
        <translation>在另一台机器上</translation>
    </message>
    <message>
        <source>release, profile or debug for a GPU; emu-checked, emu-release or emu-debug for the CPU emulator.</source>
        <translation>GPU 用 release、profile 或 debug；CPU 模拟器用 emu-checked、emu-release 或 emu-debug。</translation>
    </message>
    <message>
        <source>EmuChecked</source>
        <translation>EmuChecked</translation>
    </message>
    <message>
        <source>It ran, with no race or memory error in the part that was checked. Nothing compared its results.</source>
        <translation>已运行，已检查的部分没有竞争或内存错误。它的结果没有经过比较。</translation>
    </message>
    <message>
        <source>It ran, with no race or memory error. Nothing compared its results.</source>
        <translation>已运行，没有竞争或内存错误。它的结果没有经过比较。</translation>
    </message>
    <message>
        <source>It ran as EmuRelease, which looks for no races or memory errors.</source>
        <translation>已按 EmuRelease 运行，这种类型不查找竞争和内存错误。</translation>
    </message>
    <message>
        <source>nvcc rejects this code, so it would not build for a GPU.</source>
        <translation>nvcc 拒绝这段代码，所以它无法为 GPU 构建。</translation>
    </message>
    <message>
        <source>%1 has changed but has an old date, so the build would miss it. Its date cannot be renewed: %2. Delete what was built, and try again.</source>
        <translation>%1 已更改但日期较旧，构建会漏掉它。无法更新它的日期：%2。请删除已构建的内容后重试。</translation>
    </message>
    <message>
        <source>The code is wrong</source>
        <translation>代码有错</translation>
    </message>
    <message>
        <source>The CPU was busy with other programs, so this run does not say what is faster.</source>
        <translation>CPU 当时忙于其他程序，所以这次运行不能说明谁更快。</translation>
    </message>
    <message>
        <source>The results are right. Looking for races and memory errors…</source>
        <translation>结果正确。正在查找竞争和内存错误…</translation>
    </message>
    <message>
        <source>Asking nvcc whether it accepts this code…</source>
        <translation>正在询问 nvcc 是否接受这段代码…</translation>
    </message>
    <message>
        <source>The code is wrong, and a wrong result gets no time.</source>
        <translation>代码有错，错误的结果不计时。</translation>
    </message>
    <message>
        <source>not solved</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>right at some sizes</source>
        <translation>在部分规模下正确</translation>
    </message>
    <message>
        <source>The code was edited during this run.</source>
        <translation>代码在这次运行期间被修改过。</translation>
    </message>
    <message>
        <source>This project&apos;s old harness leaves some checks out.</source>
        <translation>这个项目的旧版 harness 缺少一些检查。</translation>
    </message>
    <message>
        <source>These sizes were left out, as too large: %1.</source>
        <translation>以下规模因过大而被略去：%1。</translation>
    </message>
    <message>
        <source>Races and memory errors were not looked for.</source>
        <translation>没有查找竞争和内存错误。</translation>
    </message>
    <message>
        <source>compute-sanitizer and the CPU emulator found no race or memory error at %1.</source>
        <translation>compute-sanitizer 和 CPU 模拟器在 %1 下没有发现竞争或内存错误。</translation>
    </message>
    <message>
        <source>The CPU emulator found no race or memory error at %1.</source>
        <translation>CPU 模拟器在 %1 下没有发现竞争或内存错误。</translation>
    </message>
    <message>
        <source>The emulator checked only a part of that work.</source>
        <translation>模拟器只检查了其中的一部分工作。</translation>
    </message>
    <message>
        <source>Other orders of threads could not be tried.</source>
        <translation>未能尝试其他线程顺序。</translation>
    </message>
    <message>
        <source>compute-sanitizer could not check it.</source>
        <translation>compute-sanitizer 未能检查它。</translation>
    </message>
    <message>
        <source>Kernels run on this CPU, with no checks for races, and not at a GPU&apos;s speed.</source>
        <translation>核函数在本机 CPU 上运行，不检查竞争，速度也不是 GPU 的速度。</translation>
    </message>
    <message>
        <source>Check the CUDA set-up by building and running a kernel, and say what to fix.</source>
        <translation>构建并运行一个核函数来检查 CUDA 环境，指出需要修复之处。</translation>
    </message>
    <message>
        <source>Update an old CUDA project for a current toolkit.</source>
        <translation>更新旧的 CUDA 项目，使其适用于当前的工具包。</translation>
    </message>
    <message>
        <source>Threads per block. Give several values to compare block sizes at one problem size.</source>
        <translation>每块线程数。给出多个值时，在同一规模下扫描线程块大小。</translation>
    </message>
    <message>
        <source>Measure slow series at every size, even past the time budget.</source>
        <translation>即使超出时间预算，也在每个规模下测量较慢的系列。</translation>
    </message>
    <message>
        <source>Give up when one step reports nothing for this long (default: 60), or a plain program runs for this long (default: 3600).</source>
        <translation>某一步骤无输出达此时长（默认：60），或普通程序运行达此时长（默认：3600）时放弃。</translation>
    </message>
    <message>
        <source>A small kernel is built as a new project, because only that proves that your own projects will build.</source>
        <translation>把一个小核函数作为新项目实际构建一次，只有这样才能证明你自己的项目也能构建。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Testing the card&apos;s speed…</source>
        <translation>正在测试显卡速度…</translation>
    </message>
    <message>
        <source>Loading the card…</source>
        <translation>正在对显卡施加负载…</translation>
    </message>
    <message>
        <source>Building the test kernel…</source>
        <translation>正在构建测试核函数…</translation>
    </message>
    <message>
        <source>Running the test kernel…</source>
        <translation>正在运行测试核函数…</translation>
    </message>
    <message>
        <source>%1 is not empty, and Warpdesk will not overwrite your files. Use another name.</source>
        <translation>%1 不为空，而 Warpdesk 不会覆盖任何内容。请换一个名称。</translation>
    </message>
    <message>
        <source>%1 cannot be read. %2 Fix it, or delete it to manage the project&apos;s settings yourself.</source>
        <translation>无法读取 %1。%2请修复它，或将其删除并自行管理项目设置。</translation>
    </message>
    <message>
        <source>No Run is called faster, because none has both a right result and a real (not emulated) time for this series.</source>
        <translation>这些记录在此系列上都没有结果正确的真实耗时，因此不判定快慢。</translation>
    </message>
    <message>
        <source>Speed relative to the baseline</source>
        <translation>相对于基准的速度</translation>
    </message>
    <message>
        <source>Several threads need the same bank, and must take turns. Padding each row by one element often fixes that.</source>
        <translation>多个线程在同一存储体上排队；给每行填充一个元素通常就能解决。</translation>
    </message>
    <message>
        <source>The CPU, the libraries and kernels with a fixed block size ignore this setting, so any change in their lines is noise.</source>
        <translation>CPU、库以及自定线程块的核函数不受线程块大小影响：其曲线的任何变化都是噪声。</translation>
    </message>
    <message>
        <source>At %1, the fastest transfer is “%2”, which takes %3.</source>
        <translation>%1：最快的传输方式是“%2”，耗时 %3。</translation>
    </message>
    <message>
        <source>At %1, “%2” has the highest arithmetic rate: %3.</source>
        <translation>%1：“%2”的计算吞吐量最高：%3。</translation>
    </message>
    <message>
        <source>At %1, “%2” has the highest bandwidth: %3.</source>
        <translation>%1：“%2”的数据吞吐量最高：%3。</translation>
    </message>
    <message>
        <source>The same kernel appears to take from %1 (“%2”) to %3 (“%4”), depending only on how it is timed.</source>
        <translation>同一个核函数，仅因计时方式不同，读数就从 %1（“%2”）到 %3（“%4”）不等。</translation>
    </message>
    <message>
        <source>Occupancy is the share of a multiprocessor&apos;s %1 thread slots that are in use. With more warps, some can compute while others wait for memory, but beyond a point that gains nothing.</source>
        <translation>占用率是多处理器的 %1 个线程槽位中正在使用的比例。线程束较多时，一部分等待内存，另一部分可以继续计算，但超过一定程度便不再有收益。</translation>
    </message>
    <message>
        <source>Operations per byte requested from global memory</source>
        <translation>每请求一字节全局内存的运算次数</translation>
    </message>
    <message>
        <source>Warpdesk checked that every kernel really ran.</source>
        <translation>已确认每个核函数都确实运行过。</translation>
    </message>
    <message>
        <source>The kernel is right at the sizes that you chose: %1. To check the whole exercise, run it without choosing sizes.</source>
        <translation>在你选择的规模下核函数结果正确：%1。不指定规模再运行，即可检查整个练习。</translation>
    </message>
    <message>
        <source>Kernels cannot run with the current settings. The bar above says why.</source>
        <translation>按当前设置无法运行核函数，原因见上方配置栏。</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Choose a build file…</source>
        <translation>选择构建文件…</translation>
    </message>
    <message>
        <source>It ran, but with no GPU its kernels did not.</source>
        <translation>程序已运行，但由于没有 GPU，核函数没有运行。</translation>
    </message>
    <message>
        <source>It built, but there is a fault in the code.</source>
        <translation>构建成功，但代码中有错误。</translation>
    </message>
    <message>
        <source>No GPU is in use, so no kernel will run</source>
        <translation>未使用 GPU，因此不会运行任何核函数</translation>
    </message>
    <message>
        <source>With --on: a shell command to run there first, such as “module load cuda”.</source>
        <translation>配合 --on：先在该机器上运行的 shell 命令，例如“module load cuda”。</translation>
    </message>
    <message>
        <source>With --on: ask Slurm there for a node. Each of the next nine implies it.</source>
        <translation>配合 --on：向该机器上的 Slurm 申请节点。以下九个选项均隐含此选项。</translation>
    </message>
    <message>
        <source>How much memory to ask for, such as 8G.</source>
        <translation>要申请的内存大小，例如 8G。</translation>
    </message>
    <message>
        <source>Slurm&apos;s quality of service.</source>
        <translation>Slurm 的服务质量（QOS）。</translation>
    </message>
    <message>
        <source>The features that the node must have.</source>
        <translation>节点必须具备的特性。</translation>
    </message>
    <message>
        <source>The type of GPU to ask for, such as a100.</source>
        <translation>要申请的 GPU 类型，例如 a100。</translation>
    </message>
    <message>
        <source>Run nothing here, and save a notebook that does it on Colab&apos;s GPU.</source>
        <translation>不在本机运行，而是保存一个在 Colab 的 GPU 上运行它的笔记本。</translation>
    </message>
    <message>
        <source>A notebook runs on a GPU, so its --type is release, profile or debug.</source>
        <translation>笔记本在 GPU 上运行，因此其 --type 应为 release、profile 或 debug。</translation>
    </message>
    <message>
        <source>It had not ended after two minutes.</source>
        <translation>两分钟后它仍未结束。</translation>
    </message>
    <message>
        <source>an unedited notebook from Warpdesk</source>
        <translation>由 Warpdesk 生成且未经修改的笔记本</translation>
    </message>
    <message>
        <source>Warpdesk sees no error message in this log. If something did fail, its cause is unknown.</source>
        <translation>Warpdesk 在此日志中没有发现错误信息。如果确实出了问题，其原因不明。</translation>
    </message>
    <message>
        <source>The cause is unknown: it may be in the code or in the set-up. Start with the log&apos;s first error, since later ones often follow from it:
%1</source>
        <translation>原因不明：问题可能出在代码中，也可能出在环境中。请从日志中的第一个错误看起，后面的错误往往由它引起：
%1</translation>
    </message>
    <message>
        <source>the HTML code %1</source>
        <translation>HTML 代码 %1</translation>
    </message>
    <message>
        <source>“%1” from a notebook or a web page</source>
        <translation>来自笔记本或网页的“%1”</translation>
    </message>
    <message>
        <source>a special space (%1)</source>
        <translation>特殊空格（%1）</translation>
    </message>
    <message>
        <source>an invisible character (%1)</source>
        <translation>不可见字符（%1）</translation>
    </message>
    <message>
        <source>the full-width character %1 (%2)</source>
        <translation>全角字符 %1（%2）</translation>
    </message>
    <message>
        <source>the curly quote %1 (%2)</source>
        <translation>弯引号 %1（%2）</translation>
    </message>
    <message>
        <source>the dash %1 (%2) in place of a plain minus</source>
        <translation>代替普通减号的横线 %1（%2）</translation>
    </message>
    <message>
        <source>the character %1 (%2)</source>
        <translation>字符 %1（%2）</translation>
    </message>
    <message>
        <source>A notebook holds up to %1 MB of input.</source>
        <translation>笔记本最多可容纳 %1 MB 的输入。</translation>
    </message>
    <message>
        <source>Saved %1. Upload it at colab.research.google.com, and choose Runtime &gt; Run all.</source>
        <translation>已保存 %1。请将它上传到 colab.research.google.com，然后选择“代码执行程序 &gt; 全部运行”（Runtime &gt; Run all）。</translation>
    </message>
    <message>
        <source>A notebook holds up to %1 files, and %2 has more.</source>
        <translation>笔记本最多可容纳 %1 个文件，而 %2 中的文件超出了此数量。</translation>
    </message>
    <message>
        <source>A notebook holds up to %1 MB of files, and this project has more. Its largest is %2.</source>
        <translation>笔记本最多可容纳 %1 MB 的文件，而此项目超出了该大小。其中最大的是 %2。</translation>
    </message>
    <message>
        <source>A notebook cannot build this project, since it has no Visual Studio or qmake. Use CMake or a Makefile, or save one .cu file as a notebook.</source>
        <translation>笔记本中没有 Visual Studio 或 qmake，因此无法构建此项目。请使用 CMake 或 Makefile，或将单个 .cu 文件保存为笔记本。</translation>
    </message>
    <message>
        <source>nvcc cannot read the path %1, and with over %2 files the project is too large to build in a copy. Move it to a folder whose path has only English letters.</source>
        <translation>nvcc 无法识别路径 %1，而项目的文件超过 %2 个，规模太大，无法通过副本构建。请将它移到路径只含英文字符的文件夹。</translation>
    </message>
    <message>
        <source>“%1” is not an amount of memory. Give a whole number and a unit, such as 8G or 512M.</source>
        <translation>“%1”不是有效的内存大小。请给出整数和单位，例如 8G 或 512M。</translation>
    </message>
    <message>
        <source>“%1” is too little memory. Ask for at least 256M, or write gigabytes as 8G.</source>
        <translation>“%1”的内存太少。请至少申请 256M；若以 GB 为单位，请写成 8G 这样的形式。</translation>
    </message>
    <message>
        <source>“%1” is not a type of GPU. Give Slurm&apos;s name for it alone, such as a100.</source>
        <translation>“%1”不是有效的 GPU 类型。请只给出它在 Slurm 中的名称，例如 a100。</translation>
    </message>
    <message>
        <source>The set-up line must be one line. Join several commands with &amp;&amp;.</source>
        <translation>准备命令只能有一行。多条命令请用 &amp;&amp; 连接。</translation>
    </message>
    <message>
        <source>Built for sm_80: float arithmetic may run at half this card&apos;s speed</source>
        <translation>针对 sm_80 构建：float 运算可能只有此显卡应有速度的一半</translation>
    </message>
    <message>
        <source>Code for sm_80 cannot load this card fully, so these readings do not show its limits.</source>
        <translation>sm_80 的代码无法让此显卡满载，因此这些读数不代表它的极限。</translation>
    </message>
    <message>
        <source>Code for sm_80 cannot measure this card&apos;s ceilings. Build for its own architecture.</source>
        <translation>sm_80 的代码无法测量此显卡的上限。请针对它自己的架构构建。</translation>
    </message>
    <message>
        <source>compute-sanitizer found no fault at %1. The CPU emulator did not check this code, so races over global memory and other orders of threads were not tried.</source>
        <translation>compute-sanitizer 在 %1 下没有发现错误。CPU 模拟器没有检查这段代码，因此没有测试全局内存上的竞争和其他线程顺序。</translation>
    </message>
    <message>
        <source>It did not end within %1 s.</source>
        <translation>它未在 %1 s 内结束。</translation>
    </message>
    <message>
        <source>Exit with 1 if a kernel is slower than in the first Run by more than this, such as 5%, or if a Run is wrong, failed or cannot be judged.</source>
        <translation>如果某个核函数比第一条运行记录慢了超过此比例（如 5%），或某条运行记录结果错误、失败或无法判定，则以 1 退出。</translation>
    </message>
    <message>
        <source>Find the settings and the block that make a benchmark&apos;s kernel fastest.</source>
        <translation>找出让基准测试的核函数最快的配置和线程块。</translation>
    </message>
    <message>
        <source>Link these libraries of the toolkit: %1, or none.</source>
        <translation>链接工具包中的这些库：%1，或 none。</translation>
    </message>
    <message>
        <source>--recorded gives a Run that comes with Warpdesk, and none is of your own code.</source>
        <translation>--recorded 给出的是 Warpdesk 自带的运行记录，其中没有你自己的代码。</translation>
    </message>
    <message>
        <source>A benchmark project&apos;s folder.</source>
        <translation>基准测试项目的文件夹。</translation>
    </message>
    <message>
        <source>A name in the code and the values to try, such as TILE=8,16,32. Give one for each name.</source>
        <translation>代码中的名称及要尝试的取值，例如 TILE=8,16,32。每个名称各给一次。</translation>
    </message>
    <message>
        <source>The blocks to try, such as 128,256 or 16x16,32x8.</source>
        <translation>要尝试的线程块，例如 128,256 或 16x16,32x8。</translation>
    </message>
    <message>
        <source>The size to time at, such as 1M or 512x512x64. Default: the largest.</source>
        <translation>计时所用的规模，例如 1M 或 512x512x64。默认：最大的。</translation>
    </message>
    <message>
        <source>The kernel to tune. Default: the last.</source>
        <translation>要调优的核函数。默认：最后一个。</translation>
    </message>
    <message>
        <source>Begin no more settings after this long. Default: %1.</source>
        <translation>超过此时长后不再开始新的配置。默认：%1。</translation>
    </message>
    <message>
        <source>Do not go on from a search that was cut short.</source>
        <translation>不从中断的搜索处继续。</translation>
    </message>
    <message>
        <source>Write the best setting into the project.</source>
        <translation>将最佳配置写入项目。</translation>
    </message>
    <message>
        <source>A kernel that runs for this long has hung. Default: 10.</source>
        <translation>核函数运行达到此时长即视为卡死。默认：10。</translation>
    </message>
    <message>
        <source>Save the heat map, as .png or .pdf.</source>
        <translation>将热力图保存为 .png 或 .pdf。</translation>
    </message>
    <message>
        <source>Save a row for each setting.</source>
        <translation>保存各配置，每种一行。</translation>
    </message>
    <message>
        <source>--%1 is empty. Give it a value, or leave it out.</source>
        <translation>--%1 为空。请给出取值，或省略此选项。</translation>
    </message>
    <message>
        <source>%1 was not written: no setting was tried.</source>
        <translation>未写入 %1：没有尝试任何配置。</translation>
    </message>
    <message>
        <source>warpdesk: Nothing was written into the project. %1
</source>
        <translation>warpdesk：未向项目写入任何内容。%1
</translation>
    </message>
    <message>
        <source>Tuning: %1 of %2 settings tried</source>
        <translation>调优中：已尝试 %2 组设置中的 %1 组</translation>
    </message>
    <message>
        <source>Timing the fastest settings again, side by side…</source>
        <translation>正在轮流重测最快的几组设置…</translation>
    </message>
    <message>
        <source>“%1” is not a percentage from 0 to %2, such as 5%.</source>
        <translation>“%1”不是 0 到 %2 之间的百分数（如 5%）。</translation>
    </message>
    <message>
        <source>%1 transactions</source>
        <translation>%1 次事务</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>over the limit</source>
        <translation>超出上限</translation>
    </message>
    <message>
        <source>not judged</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>Make both Runs with: %1</source>
        <translation>请用此命令生成两条运行记录：%1</translation>
    </message>
    <message>
        <source>The most are wasted at %1:%2 (%3).</source>
        <translation>浪费最多的是 %1:%2（%3）。</translation>
    </message>
    <message>
        <source>“%1” is slower than “%2”: at %3, %4 takes %5 longer.</source>
        <translation>“%1”比“%2”慢：在 %3 时，%4 的耗时增加了 %5。</translation>
    </message>
    <message>
        <source>“%1” costs more than “%2”: at %3, %4 makes %5 more memory transactions.</source>
        <translation>“%1”的开销大于“%2”：在 %3 时，%4 的内存事务多了 %5。</translation>
    </message>
    <message>
        <source>The baseline has a wrong result.</source>
        <translation>基准的结果有误。</translation>
    </message>
    <message>
        <source>The baseline failed or was cancelled.</source>
        <translation>基准运行失败或已被取消。</translation>
    </message>
    <message>
        <source>It is of the benchmark “%1”, and the baseline is of “%2”.</source>
        <translation>它属于基准测试“%1”，而基准属于“%2”。</translation>
    </message>
    <message>
        <source>It has another kind of sweep, other shapes or another cache policy than the baseline.</source>
        <translation>它的扫描方式、形状或缓存策略与基准不同。</translation>
    </message>
    <message>
        <source>One of the two ran on the CPU emulator, and the other did not.</source>
        <translation>两者中只有一个是在 CPU 模拟器上运行的。</translation>
    </message>
    <message>
        <source>It ran on %1, and the baseline on %2.</source>
        <translation>它在 %1 上运行，而基准在 %2 上运行。</translation>
    </message>
    <message>
        <source>It was built as %1, and the baseline as %2.</source>
        <translation>它以 %1 构建，而基准以 %2 构建。</translation>
    </message>
    <message>
        <source>The two were optimised by different compilers, which changes the counts.</source>
        <translation>两者由不同的编译器优化，这会改变统计结果。</translation>
    </message>
    <message>
        <source>The baseline has no result for a kernel, or for the series that was chosen.</source>
        <translation>基准没有任何核函数的结果，或没有所选系列的结果。</translation>
    </message>
    <message>
        <source>Emulated times say nothing about a GPU, and the memory accesses were not counted in both Runs.</source>
        <translation>模拟耗时不能说明 GPU 的情况，而且并非两条运行记录都统计了内存访问。</translation>
    </message>
    <message>
        <source>It has no result for %1, which the baseline has.</source>
        <translation>它没有 %1 的结果，而基准有。</translation>
    </message>
    <message>
        <source>It shares no size with the baseline for %1.</source>
        <translation>对于 %1，它与基准没有相同的规模。</translation>
    </message>
    <message>
        <source>%1 was counted at other sizes than in the baseline.</source>
        <translation>%1 的统计规模与基准不同。</translation>
    </message>
    <message>
        <source>It has no time for %1 at %2, where the baseline has one.</source>
        <translation>它没有 %1 在 %2 时的耗时，而基准有。</translation>
    </message>
    <message>
        <source>Other programs were using the CPU while %1 was timed.</source>
        <translation>为 %1 计时时有其他程序在占用 CPU。</translation>
    </message>
    <message>
        <source>%1 takes %2 longer, but its times vary too much to be sure. Run it again with more --samples, on an idle GPU.</source>
        <translation>%1 的耗时增加了 %2，但耗时波动太大，无法确定。请在空闲的 GPU 上用更大的 --samples 重新运行。</translation>
    </message>
    <message>
        <source>In “%1”, %2 takes %3 longer at %4, which is within noise.</source>
        <translation>在“%1”中，%2 在 %4 时的耗时增加了 %3，在噪声范围内。</translation>
    </message>
    <message>
        <source>“%1” has a wrong result.</source>
        <translation>“%1”的结果有误。</translation>
    </message>
    <message>
        <source>“%1” was cancelled.</source>
        <translation>“%1”已被取消。</translation>
    </message>
    <message>
        <source>“%1” failed.</source>
        <translation>“%1”运行失败。</translation>
    </message>
    <message>
        <source>“%1” cannot be judged. %2</source>
        <translation>无法判定“%1”。%2</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>This Run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Files that could not be read, and so were not judged: %1.</source>
        <translation>无法读取、因而未判定的文件：%1 个。</translation>
    </message>
    <message>
        <source>The guard needs two Runs: the baseline first, and then the one to judge.</source>
        <translation>性能把关需要两条运行记录：先是基准，然后是要判定的那条。</translation>
    </message>
    <message>
        <source>With no GPU, this goes by the emulator&apos;s counts. They show memory traffic, and not arithmetic, caches or occupancy.</source>
        <translation>没有 GPU 时，依据模拟器的统计结果判定。它们反映内存流量，不反映算术运算、缓存或占用率。</translation>
    </message>
    <message>
        <source>The guard passed, with a limit of %1 over “%2”.</source>
        <translation>性能把关已通过，上限为比“%2”多 %1。</translation>
    </message>
    <message>
        <source>The guard failed, with a limit of %1.</source>
        <translation>性能把关未通过，上限为 %1。</translation>
    </message>
    <message>
        <source>d MMM HH:mm</source>
        <translation>M月d日 HH:mm</translation>
    </message>
    <message>
        <source>A history needs more than one Run of the same program.</source>
        <translation>历史需要同一程序的多条运行记录。</translation>
    </message>
    <message>
        <source>From one Run to the next, no kernel changed by more than %1 and its noise.</source>
        <translation>相邻的运行记录之间，没有核函数的变化同时超过 %1 和噪声范围。</translation>
    </message>
    <message>
        <source>The latest change came with %1, where %2 became %3 faster.</source>
        <translation>最近一次变化出现在 %1：%2 快了 %3。</translation>
    </message>
    <message>
        <source>The latest change came with %1, where %2 became %3 slower.</source>
        <translation>最近一次变化出现在 %1：%2 慢了 %3。</translation>
    </message>
    <message>
        <source>The latest change came with %1, where the memory transactions of %2 fell %3.</source>
        <translation>最近一次变化出现在 %1：%2 原来的内存事务数是现在的 %3。</translation>
    </message>
    <message>
        <source>The latest change came with %1, where the memory transactions of %2 rose %3.</source>
        <translation>最近一次变化出现在 %1：%2 的内存事务数增至原来的 %3。</translation>
    </message>
    <message>
        <source>* has edits that were not committed.</source>
        <translation>* 表示有未提交的修改。</translation>
    </message>
    <message>
        <source>Wrong or unfinished, and so not drawn: %1.</source>
        <translation>结果错误或未完成、因而未绘出：%1 条。</translation>
    </message>
    <message>
        <source>Left out, for another machine, build, size or program, or for having no result: %1.</source>
        <translation>因机器、构建、规模或程序不同，或没有结果而略去：%1 条。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Counted on the emulator: memory traffic, and not time</source>
        <translation>在模拟器上统计：这是内存流量，不是耗时</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Memory transactions</source>
        <translation>内存事务数</translation>
    </message>
    <message>
        <source>None of these Runs has a right kernel with a real time or with counted accesses. With no GPU, run with --count-accesses.</source>
        <translation>这些运行记录中，没有结果正确且有真实耗时或访问统计的核函数。没有 GPU 时，请加 --count-accesses 运行。</translation>
    </message>
    <message>
        <source>Number of the shape</source>
        <translation>形状的序号</translation>
    </message>
    <message>
        <source>“%1” has no occupancy, since the harness cannot see which kernel it launches. Name that kernel, as in comparison.kernel(…).occupancyOf(myKernel).</source>
        <translation>“%1”没有占用率，因为 harness 看不到它启动的是哪个核函数。请指明该核函数，例如 comparison.kernel(…).occupancyOf(myKernel)。</translation>
    </message>
    <message>
        <source>“%1” has several dimensions, but each size of %2 is one number.</source>
        <translation>“%1”有多个维度，但 %2 的每个规模只是一个数。</translation>
    </message>
    <message>
        <source>“%1” does not give one number for each of %2.</source>
        <translation>“%1”没有为 %2 的每个维度各给出一个数。</translation>
    </message>
    <message>
        <source>Every result passed the benchmark&apos;s own check.</source>
        <translation>所有结果都通过了基准测试自己的检查。</translation>
    </message>
    <message>
        <source>Every result matches the benchmark&apos;s GPU reference.</source>
        <translation>所有结果都与基准测试的 GPU 参考实现一致。</translation>
    </message>
    <message>
        <source>The real kernel sources ran on the CPU emulator.</source>
        <translation>真实的核函数源码已在 CPU 模拟器上运行。</translation>
    </message>
    <message>
        <source>A ladder compares kernels, and this program has only one. Add another with comparison.kernel(…), or a library with comparison.peer(…).</source>
        <translation>优化阶梯用于比较多个核函数，而这个程序只有一个。请用 comparison.kernel(…) 再添加一个，或用 comparison.peer(…) 添加一个库。</translation>
    </message>
    <message>
        <source>A roofline needs the number of operations, and this program does not state it. Add comparison.operations(…).</source>
        <translation>Roofline 需要运算次数，而这个程序没有给出。请添加 comparison.operations(…)。</translation>
    </message>
    <message>
        <source>%1 has no %2 view. It has: %3.</source>
        <translation>%1 没有 %2 视图。它的视图有：%3。</translation>
    </message>
    <message>
        <source>The %1 view needs times, and --verify-only takes none. Leave one of them out.</source>
        <translation>%1 视图需要计时，而 --verify-only 不计时。请去掉其中一个。</translation>
    </message>
    <message>
        <source>The %1 view needs a real GPU, and these kernels would run on the CPU emulator. Run them on a GPU, here or with --on HOST.</source>
        <translation>%1 视图需要真实的 GPU，而这些核函数将在 CPU 模拟器上运行。请在本机的 GPU 上运行，或使用 --on HOST。</translation>
    </message>
    <message>
        <source>The %1 view needs a real GPU, and only the CPU series would run. Use a GPU, here or with --on HOST, and without --cpu-only.</source>
        <translation>%1 视图需要真实的 GPU，而此次只会运行 CPU 系列。请使用本机的 GPU 或 --on HOST，并且不要加 --cpu-only。</translation>
    </message>
    <message>
        <source>A speed-up is over the CPU series, which --gpu-only leaves out. Run without it.</source>
        <translation>加速比是相对于 CPU 系列而言的，而 --gpu-only 会略去它们。请去掉该选项再运行。</translation>
    </message>
    <message>
        <source>The benchmark never asks for the block, so the blocks would change nothing. Launch the kernel with comparison.block(16, 16) or comparison.blockSize(256).</source>
        <translation>该基准测试从未请求线程块，因此改变线程块不会有任何效果。请用 comparison.block(16, 16) 或 comparison.blockSize(256) 启动核函数。</translation>
    </message>
    <message>
        <source>The project&apos;s code never uses %1, so its values would change nothing. Check the spelling and the letter case.</source>
        <translation>项目代码从未使用 %1，因此改变它的值不会有任何效果。请检查拼写和大小写。</translation>
    </message>
    <message>
        <source>%1 has no values. List them as in TILE=8,16,32.</source>
        <translation>%1 没有取值。请像 TILE=8,16,32 这样列出。</translation>
    </message>
    <message>
        <source>The list of %1 has an empty place. Remove the extra comma.</source>
        <translation>%1 的列表中有空位。请删去多余的逗号。</translation>
    </message>
    <message>
        <source>“%1” is not a name that C++ allows. Write a setting as in TILE=8,16,32.</source>
        <translation>“%1”不是 C++ 允许的名称。请像 TILE=8,16,32 这样书写设置。</translation>
    </message>
    <message>
        <source>“block” stands for the block&apos;s shape here. List the shapes as the blocks.</source>
        <translation>这里的“block”表示线程块的形状。请把这些形状列在线程块一项中。</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. A value is a number or one word, and commas go between the values.</source>
        <translation>%1 不能取“%2”。取值应为一个数或一个单词，各值之间用逗号分隔。</translation>
    </message>
    <message>
        <source>“%1” is not a block. Write one as 256, 16x16 or 8x8x4.</source>
        <translation>“%1”不是线程块。请写成 256、16x16 或 8x8x4。</translation>
    </message>
    <message>
        <source>%1 is listed twice. Put all of its values in one list.</source>
        <translation>%1 被列出了两次。请把它的所有取值放在一个列表中。</translation>
    </message>
    <message>
        <source>There is nothing to vary. List a setting, such as TILE=8,16,32, or some blocks.</source>
        <translation>没有可以改变的内容。请列出一项设置（如 TILE=8,16,32）或一些线程块。</translation>
    </message>
    <message>
        <source>Those lists make %1 settings, and the most that can be tuned is %2. Shorten a list.</source>
        <translation>这些列表共有 %1 组设置，而最多只能调优 %2 组。请缩短列表。</translation>
    </message>
    <message>
        <source>The benchmark has no kernel to tune.</source>
        <translation>该基准测试没有可调优的核函数。</translation>
    </message>
    <message>
        <source>The median time of the kernel.</source>
        <translation>核函数耗时的中位数。</translation>
    </message>
    <message>
        <source>Of best</source>
        <translation>相对最佳</translation>
    </message>
    <message>
        <source>Its speed as a share of the best setting&apos;s.</source>
        <translation>其速度占最佳配置速度的比例。</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>The more registers a kernel uses, the fewer threads fit on a multiprocessor.</source>
        <translation>核函数使用的寄存器越多，一个多处理器 (SM) 能容纳的线程就越少。</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>Each thread&apos;s bytes that did not fit in registers, and went to slow memory. Zero is best.</source>
        <translation>每个线程中寄存器放不下、转存到慢速内存的字节数。为零最好。</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>Shared memory per block</source>
        <translation>每块共享内存</translation>
    </message>
    <message>
        <source>The share of a multiprocessor&apos;s threads that this setting can keep in use.</source>
        <translation>此配置能用上的线程占一个多处理器 (SM) 全部线程的比例。</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Tuning builds each setting where it runs, so the other machine needs a CUDA toolkit and build tools of its own. If it has them, load them with a set-up line, such as “module load cuda”.</source>
        <translation>调优会在运行的机器上构建每种配置，因此另一台机器需要有自己的 CUDA 工具包和构建工具。如果已经安装，请用准备命令加载，例如“module load cuda”。</translation>
    </message>
    <message>
        <source>Only a benchmark can be tuned, since each setting must be checked. “warpdesk new DIR --template variants” makes one.</source>
        <translation>只有基准测试才能调优，因为每组设置都必须经过检查。“warpdesk new DIR --template variants”可以创建一个。</translation>
    </message>
    <message>
        <source>This project keeps an earlier harness, which cannot tune. If you edited harness/, “warpdesk upgrade PROJECT” updates it. For a copy of a lesson, make a new copy.</source>
        <translation>此项目保留着较早的 harness，无法调优。如果你修改过 harness/，“warpdesk upgrade PROJECT”可以更新它。如果是课程的副本，请重新复制一份。</translation>
    </message>
    <message>
        <source>The settings are timed at one size. Give just one.</source>
        <translation>各组设置只在一个规模下计时。请只给出一个。</translation>
    </message>
    <message>
        <source>Each cell shows its best setting over all values of %1.</source>
        <translation>每格显示 %1 的所有取值中最佳的配置。</translation>
    </message>
    <message>
        <source>A cell is correct if it is so with any value of %1.</source>
        <translation>只要 %1 的某个取值正确，该格即为正确。</translation>
    </message>
    <message>
        <source>Every setting has %1.</source>
        <translation>每种配置都有 %1。</translation>
    </message>
    <message>
        <source>%1: Tuning</source>
        <translation>%1：调优</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 种%2</translation>
    </message>
    <message>
        <source>The rest: %1. --csv saves every setting.</source>
        <translation>其余：%1。--csv 可保存每一种配置。</translation>
    </message>
    <message>
        <source>%1 (the first of %2)</source>
        <translation>%1（共 %2 种，这是第一种）</translation>
    </message>
    <message>
        <source>%1 of %2 settings is right.</source>
        <translation>%2 种配置中有 %1 种正确。</translation>
    </message>
    <message>
        <source>%1 of %2 settings are right.</source>
        <translation>%2 种配置中有 %1 种正确。</translation>
    </message>
    <message>
        <source>Right so far: %1 of the %2 tried.</source>
        <translation>已尝试的 %2 种中有 %1 种正确。</translation>
    </message>
    <message>
        <source>The only setting is right.</source>
        <translation>唯一的配置是正确的。</translation>
    </message>
    <message>
        <source>The only setting failed.</source>
        <translation>唯一的配置失败了。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>以及另外 %1 种</translation>
    </message>
    <message>
        <source>It ties with %1: their times cannot be told apart.</source>
        <translation>它与 %1 并列：它们的耗时无法区分。</translation>
    </message>
    <message>
        <source>%1 is the fastest: %2 at %3.</source>
        <translation>%1 最快：规模为 %3 时耗时 %2。</translation>
    </message>
    <message>
        <source>%1 is among the fastest: %2 at %3.</source>
        <translation>%1 是最快的配置之一：规模为 %3 时耗时 %2。</translation>
    </message>
    <message>
        <source>%1 is the only setting found to be right: %2 at %3.</source>
        <translation>%1 是找到的唯一正确的配置：规模为 %3 时耗时 %2。</translation>
    </message>
    <message>
        <source>The slowest takes %1 as long.</source>
        <translation>最慢的配置耗时为它的 %1。</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>did not build</source>
        <translation>构建失败</translation>
    </message>
    <message>
        <source>could not launch</source>
        <translation>无法启动</translation>
    </message>
    <message>
        <source>hung</source>
        <translation>卡死</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>not tried</source>
        <translation>未尝试</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>并列</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>搜索已取消。</translation>
    </message>
    <message>
        <source>The search failed.</source>
        <translation>搜索失败。</translation>
    </message>
    <message>
        <source>Building the first settings…</source>
        <translation>正在构建第一批配置…</translation>
    </message>
    <message>
        <source>No setting has been tried.</source>
        <translation>尚未尝试任何配置。</translation>
    </message>
    <message>
        <source>Still to try: %1.</source>
        <translation>还有 %1 种未尝试。</translation>
    </message>
    <message>
        <source>Those marked correct had only their results checked, and may still have a race.</source>
        <translation>标为正确的配置只检查了结果，仍可能存在竞争。</translation>
    </message>
    <message>
        <source>For the best setting: %1 The others had only their results checked.</source>
        <translation>对于最佳配置：%1其他配置只检查了结果。</translation>
    </message>
    <message>
        <source>There is no best setting until the search ends.</source>
        <translation>搜索结束前没有最佳配置。</translation>
    </message>
    <message>
        <source>There is no best setting, since only a GPU can time them.</source>
        <translation>没有最佳配置，因为只有 GPU 才能为它们计时。</translation>
    </message>
    <message>
        <source>There is no best setting, since the search was cancelled. Tune again to go on from here.</source>
        <translation>没有最佳配置，因为搜索已取消。再次调优即可从此处继续。</translation>
    </message>
    <message>
        <source>There is no best setting, since none is right.</source>
        <translation>没有最佳配置，因为没有一种是正确的。</translation>
    </message>
    <message>
        <source>There is no best setting, since the search failed.</source>
        <translation>没有最佳配置，因为搜索失败。</translation>
    </message>
    <message>
        <source>The project has %1 already, so no file changed.</source>
        <translation>项目已经是 %1，因此没有文件被更改。</translation>
    </message>
    <message>
        <source>Wrote %1 into %2.</source>
        <translation>已将 %1 写入 %2。</translation>
    </message>
    <message>
        <source>No setting was found to be the best, so there is nothing to write.</source>
        <translation>没有找到最佳设置，因此没有可写入的内容。</translation>
    </message>
    <message>
        <source>The code has changed since it was tuned. Tune it again.</source>
        <translation>调优之后代码已更改。请重新调优。</translation>
    </message>
    <message>
        <source>Every result passed its check (%1).</source>
        <translation>所有结果都通过了检查（%1）。</translation>
    </message>
    <message>
        <source>To see it for an H100: warpdesk run %1 --recorded --view %2</source>
        <translation>查看 H100 上的该视图：warpdesk run %1 --recorded --view %2</translation>
    </message>
    <message>
        <source>%1 (faster)</source>
        <translation>%1（更快）</translation>
    </message>
    <message>
        <source>Each cell shows the best of several neighbours.</source>
        <translation>每格显示相邻几格中的最佳者。</translation>
    </message>
    <message>
        <source>Commit %1</source>
        <translation>提交 %1</translation>
    </message>
    <message>
        <source>Results were checked up to %1.</source>
        <translation>结果已检查到 %1。</translation>
    </message>
    <message>
        <source>Record what any CUDA program does, and say what slows it down.</source>
        <translation>记录任意 CUDA 程序的行为，并指出是什么拖慢了它。</translation>
    </message>
    <message>
        <source>A project, a .cu file, a lesson, a Python script or any program. Or a saved Trace, to show it again.</source>
        <translation>项目、.cu 文件、课程、Python 脚本或任意程序。也可以是已保存的跟踪记录，以便再次查看。</translation>
    </message>
    <message>
        <source>The folder to run a PROGRAM in. Default: this one, or with --on your home there.</source>
        <translation>运行 PROGRAM 的文件夹。默认：当前文件夹；使用 --on 时为那台机器上的主目录。</translation>
    </message>
    <message>
        <source>End the program after this long, and keep what was recorded. Default: 3600.</source>
        <translation>超过这么久就结束程序，并保留已记录的内容。默认：3600。</translation>
    </message>
    <message>
        <source>Let the program see only the GPU with this number in “warpdesk devices”.</source>
        <translation>只让程序看到“warpdesk devices”中这个编号的 GPU。</translation>
    </message>
    <message>
        <source>The size to trace a benchmark or a lesson at. Default: its largest.</source>
        <translation>跟踪基准测试或课程时使用的规模。默认：最大的规模。</translation>
    </message>
    <message>
        <source>The series of a benchmark or a lesson to print and plot. Default: all.</source>
        <translation>要输出和绘制的基准测试或课程的系列。默认：全部。</translation>
    </message>
    <message>
        <source>Run nothing, and give the lesson&apos;s Trace that was recorded on an H100.</source>
        <translation>不运行任何内容，给出该课程在 H100 上录制的跟踪记录。</translation>
    </message>
    <message>
        <source>Set a saved Trace beside this one, in the text and the plot.</source>
        <translation>在文字和图中，把一份已保存的跟踪记录与这一份并排。</translation>
    </message>
    <message>
        <source>Save the Trace.</source>
        <translation>保存跟踪记录。</translation>
    </message>
    <message>
        <source>Save the timeline as JSON that Perfetto opens.</source>
        <translation>把时间线保存为 Perfetto 可打开的 JSON。</translation>
    </message>
    <message>
        <source>Save the timeline, as .png or .pdf.</source>
        <translation>把时间线保存为 .png 或 .pdf。</translation>
    </message>
    <message>
        <source>--%1 is for a benchmark or a lesson.</source>
        <translation>--%1 用于基准测试或课程。</translation>
    </message>
    <message>
        <source>--%1 is for a program that is built already.</source>
        <translation>--%1 用于已经构建好的程序。</translation>
    </message>
    <message>
        <source>--%1 is for your own program, and not for a lesson.</source>
        <translation>--%1 用于你自己的程序，不适用于课程。</translation>
    </message>
    <message>
        <source>--%1 is for a lesson, such as streams.</source>
        <translation>--%1 用于课程，例如 streams。</translation>
    </message>
    <message>
        <source>%1 is not built by Warpdesk, so the options for building do not apply to it.</source>
        <translation>%1 不是由 Warpdesk 构建的，所以构建选项对它不适用。</translation>
    </message>
    <message>
        <source>This Trace has no steps, so leave --step out.</source>
        <translation>此跟踪记录没有步骤，请去掉 --step。</translation>
    </message>
    <message>
        <source>This Trace has no step “%1”. Its steps are: %2.</source>
        <translation>此跟踪记录没有步骤“%1”。它的步骤有：%2。</translation>
    </message>
    <message>
        <source>--%1 is for a program that is run now, and this Trace has been recorded already.</source>
        <translation>--%1 用于现在要运行的程序，而此跟踪记录已经录制完毕。</translation>
    </message>
    <message>
        <source>No Trace of %1 comes with Warpdesk. The lesson streams has one.</source>
        <translation>Warpdesk 没有附带 %1 的跟踪记录。课程 streams 有一份。</translation>
    </message>
    <message>
        <source>a saved Trace</source>
        <translation>已保存的跟踪记录</translation>
    </message>
    <message>
        <source>a timeline for Perfetto from Warpdesk</source>
        <translation>由 Warpdesk 生成的 Perfetto 时间线</translation>
    </message>
    <message>
        <source>Reading what was recorded…</source>
        <translation>正在读取记录…</translation>
    </message>
    <message>
        <source>The data is damaged.</source>
        <translation>数据已损坏。</translation>
    </message>
    <message>
        <source>It has %L1 activities, and a Trace holds up to %L2.</source>
        <translation>它有 %L1 个活动，而一份跟踪记录最多容纳 %L2 个。</translation>
    </message>
    <message>
        <source>%1 cannot be opened as a Trace. %2</source>
        <translation>无法把 %1 作为跟踪记录打开。%2</translation>
    </message>
    <message>
        <source>%1 went on page faults</source>
        <translation>%1 花在缺页上</translation>
    </message>
    <message>
        <source>%1 went on starting CUDA</source>
        <translation>%1 花在启动 CUDA 上</translation>
    </message>
    <message>
        <source>%1 went on pageable copies</source>
        <translation>%1 花在可分页拷贝上</translation>
    </message>
    <message>
        <source>%1 went on pinned copies</source>
        <translation>%1 花在锁页拷贝上</translation>
    </message>
    <message>
        <source>%1 went on memsets, prefetches and copies on the GPU</source>
        <translation>%1 花在 memset、预取和 GPU 内的拷贝上</translation>
    </message>
    <message>
        <source>%1 went on allocating and freeing memory</source>
        <translation>%1 花在分配和释放内存上</translation>
    </message>
    <message>
        <source>%1 went on launching kernels</source>
        <translation>%1 花在启动核函数上</translation>
    </message>
    <message>
        <source>%1 went on other CUDA calls</source>
        <translation>%1 花在其他 CUDA 调用上</translation>
    </message>
    <message>
        <source>Copy within the GPU</source>
        <translation>GPU 内拷贝</translation>
    </message>
    <message>
        <source>Copy between GPUs</source>
        <translation>GPU 间拷贝</translation>
    </message>
    <message>
        <source>Copy within the host</source>
        <translation>主机内拷贝</translation>
    </message>
    <message>
        <source>Copy to the GPU (pageable)</source>
        <translation>拷贝到 GPU（可分页）</translation>
    </message>
    <message>
        <source>Copy to the host (pageable)</source>
        <translation>拷贝到主机（可分页）</translation>
    </message>
    <message>
        <source>Copy to the GPU (pinned)</source>
        <translation>拷贝到 GPU（锁页）</translation>
    </message>
    <message>
        <source>Copy to the host (pinned)</source>
        <translation>拷贝到主机（锁页）</translation>
    </message>
    <message>
        <source>Copy to the GPU</source>
        <translation>拷贝到 GPU</translation>
    </message>
    <message>
        <source>Copy to the host</source>
        <translation>拷贝到主机</translation>
    </message>
    <message>
        <source>Creating the context</source>
        <translation>创建上下文</translation>
    </message>
    <message>
        <source>Loading a kernel</source>
        <translation>加载核函数</translation>
    </message>
    <message>
        <source>Compiling PTX</source>
        <translation>编译 PTX</translation>
    </message>
    <message>
        <source>%1, %2 shared</source>
        <translation>%1，共享内存 %2</translation>
    </message>
    <message>
        <source>%1, occupancy up to %2</source>
        <translation>%1，占用率最高 %2</translation>
    </message>
    <message>
        <source>The GPU computed for %1 of %2</source>
        <translation>在 %2 中，GPU 有 %1 的时间在计算</translation>
    </message>
    <message>
        <source>No kernel ran in %1</source>
        <translation>%1 内没有核函数运行</translation>
    </message>
    <message>
        <source>%1; %2.</source>
        <translation>%1；%2。</translation>
    </message>
    <message>
        <source>it failed</source>
        <translation>已失败</translation>
    </message>
    <message>
        <source>size %1</source>
        <translation>规模 %1</translation>
    </message>
    <message>
        <source>Page faults</source>
        <translation>缺页</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Starting CUDA</source>
        <translation>启动 CUDA</translation>
    </message>
    <message>
        <source>Pageable copies</source>
        <translation>可分页拷贝</translation>
    </message>
    <message>
        <source>Pinned copies</source>
        <translation>锁页拷贝</translation>
    </message>
    <message>
        <source>Other memory work</source>
        <translation>其他内存操作</translation>
    </message>
    <message>
        <source>Allocation</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Other calls</source>
        <translation>其他调用</translation>
    </message>
    <message>
        <source>CPU code</source>
        <translation>CPU 代码</translation>
    </message>
    <message>
        <source>Memset</source>
        <translation>内存填充 (memset)</translation>
    </message>
    <message>
        <source>Prefetch to the GPU</source>
        <translation>预取到 GPU</translation>
    </message>
    <message>
        <source>Prefetch to the host</source>
        <translation>预取到主机</translation>
    </message>
    <message>
        <source>Migration to the GPU</source>
        <translation>迁移到 GPU</translation>
    </message>
    <message>
        <source>Migration to the host</source>
        <translation>迁移到主机</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Host thread %1</source>
        <translation>主机线程 %1</translation>
    </message>
    <message>
        <source>Stream %1</source>
        <translation>流 %1</translation>
    </message>
    <message>
        <source>Default stream</source>
        <translation>默认流</translation>
    </message>
    <message>
        <source>Managed memory</source>
        <translation>托管内存</translation>
    </message>
    <message>
        <source>Process %1: %2</source>
        <translation>进程 %1：%2</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1，始于 %2</translation>
    </message>
    <message>
        <source>started by %1</source>
        <translation>由 %1 发起</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>None of the usual bottlenecks was found. A Trace does not look inside kernels, or check results.</source>
        <translation>没有发现常见的瓶颈。跟踪不会查看核函数内部，也不检查结果。</translation>
    </message>
    <message>
        <source>--json and the window list the other %1.
</source>
        <translation>其余 %1 项可用 --json 或在窗口中查看。
</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>%1 (beside)</source>
        <translation>%1（并排）</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>没有文件夹 %1。</translation>
    </message>
    <message>
        <source>%1 is not a program that can be run. If it is a script, name its interpreter first.</source>
        <translation>%1 不是可运行的程序。如果它是脚本，请先写出它的解释器。</translation>
    </message>
    <message>
        <source>There is no program %1.</source>
        <translation>没有程序 %1。</translation>
    </message>
    <message>
        <source>Traced. Nothing looked for races or memory errors.</source>
        <translation>已跟踪。没有查找竞争或内存错误。</translation>
    </message>
    <message>
        <source>It failed. The Trace shows what it did until then.</source>
        <translation>运行失败。跟踪记录显示了失败之前的行为。</translation>
    </message>
    <message>
        <source>the first %1 of %2 steps</source>
        <translation>%2 个步骤中的前 %1 个</translation>
    </message>
    <message>
        <source>%1 If it is for your own program, put -- before it.</source>
        <translation>%1 如果它是给你自己的程序的，请在它前面加上 --。</translation>
    </message>
    <message>
        <source>To set a second Trace beside this one, name it with --beside.</source>
        <translation>要把第二份跟踪记录与这一份并排，请用 --beside 指定。</translation>
    </message>
    <message>
        <source>%1 went on kernels</source>
        <translation>%1 花在核函数上</translation>
    </message>
    <message>
        <source>%1 went on CPU code outside CUDA</source>
        <translation>%1 花在 CUDA 之外的 CPU 代码上</translation>
    </message>
    <message>
        <source>No kernel was timed in the %1 that were recorded</source>
        <translation>在已记录的 %1 内没有核函数被计时</translation>
    </message>
    <message>
        <source>The GPU computed for %1 of the %2 that were recorded</source>
        <translation>在已记录的 %2 中，GPU 有 %1 的时间在计算</translation>
    </message>
    <message>
        <source>%1 Of the other %2, %3.</source>
        <translation>%1在其余的 %2 中，%3。</translation>
    </message>
    <message>
        <source>the longest: %1</source>
        <translation>最长的一次：%1</translation>
    </message>
    <message>
        <source>Only part of the program was recorded, and that part shows none of the usual bottlenecks.</source>
        <translation>程序只有一部分被记录，这部分中没有发现常见的瓶颈。</translation>
    </message>
    <message>
        <source>NVTX range</source>
        <translation>NVTX 区间</translation>
    </message>
    <message>
        <source>The time is longer than 100 years.</source>
        <translation>时间超过了 100 年。</translation>
    </message>
    <message>
        <source>With --speed: also save the card&apos;s numbers, for estimates with --card.</source>
        <translation>与 --speed 一起使用：同时保存显卡的各项数据，供 --card 估算时使用。</translation>
    </message>
    <message>
        <source>Step through one block of a kernel on the CPU emulator, warp by warp.</source>
        <translation>在 CPU 模拟器上逐个线程束地单步查看核函数的一个线程块。</translation>
    </message>
    <message>
        <source>List the kernels that the program launches, and replay nothing.</source>
        <translation>列出程序启动的核函数，不进行回放。</translation>
    </message>
    <message>
        <source>The kernel to replay. Default: the first that is launched.</source>
        <translation>要回放的核函数。默认：最先启动的那个。</translation>
    </message>
    <message>
        <source>Which of that kernel&apos;s launches, counting from 1.</source>
        <translation>该核函数的第几次启动，从 1 算起。</translation>
    </message>
    <message>
        <source>Its blockIdx, such as 3 or 3,1. Default: 0.</source>
        <translation>它的 blockIdx，例如 3 或 3,1。默认：0。</translation>
    </message>
    <message>
        <source>Find the first race, access out of bounds or divergent barrier, and replay that.</source>
        <translation>找到第一个数据竞争、越界访问或分支中的屏障，并回放它。</translation>
    </message>
    <message>
        <source>The step to print and plot. Default: that of the problem, or else 1.</source>
        <translation>要打印和绘制的步骤。默认：出问题的那一步，否则为 1。</translation>
    </message>
    <message>
        <source>For a benchmark or a lesson. Of several, the second is replayed.</source>
        <translation>用于基准测试或课程。给出多个时，回放第二个。</translation>
    </message>
    <message>
        <source>Threads per block, for a benchmark or a lesson.</source>
        <translation>每个线程块的线程数，用于基准测试或课程。</translation>
    </message>
    <message>
        <source>Give up after this long. Default: 120, or 10 with --list.</source>
        <translation>超过这么长时间就放弃。默认：120，使用 --list 时为 10。</translation>
    </message>
    <message>
        <source>Save the step as a picture, as .png or .pdf.</source>
        <translation>将这一步保存为图片，格式为 .png 或 .pdf。</translation>
    </message>
    <message>
        <source>--block takes a blockIdx, such as 3 or 3,1, and not “%1”.</source>
        <translation>--block 需要一个 blockIdx，例如 3 或 3,1，而不是“%1”。</translation>
    </message>
    <message>
        <source>That launch has no block %1. Its grid is %2, and blocks count from 0.</source>
        <translation>那次启动没有线程块 %1。它的网格是 %2，线程块从 0 开始编号。</translation>
    </message>
    <message>
        <source>--card runs the kernels on the CPU emulator, and --type %1 is for a real GPU. Leave one of them out.</source>
        <translation>--card 在 CPU 模拟器上运行核函数，而 --type %1 用于真实的 GPU。请去掉其中一个。</translation>
    </message>
    <message>
        <source>--card needs Linux. On Windows, add --on wsl.</source>
        <translation>--card 需要 Linux。在 Windows 上请加上 --on wsl。</translation>
    </message>
    <message>
        <source>Use the CPU emulator, and estimate the times of this card: %1, or a card&apos;s file. Default with no GPU: %2.</source>
        <translation>使用 CPU 模拟器，并估计这块显卡的用时：%1，或一个显卡文件。没有 GPU 时默认为 %2。</translation>
    </message>
    <message>
        <source>A Trace&apos;s --type is release, profile or debug on a GPU, or emu-release to estimate it. To look for faults, use “warpdesk run”.</source>
        <translation>跟踪的 --type 在 GPU 上是 release、profile 或 debug；要估计则用 emu-release。要查找错误，请使用“warpdesk run”。</translation>
    </message>
    <message>
        <source>A replay needs the emulator&apos;s checks, so its --type is emu-checked or emu-debug.</source>
        <translation>回放需要模拟器的检查功能，因此 --type 应为 emu-checked 或 emu-debug。</translation>
    </message>
    <message>
        <source>To see times measured on an H100: warpdesk run %1 --recorded
</source>
        <translation>查看 H100 上的实测用时：warpdesk run %1 --recorded
</translation>
    </message>
    <message>
        <source>%1 cannot be estimated, since an estimate is made from CUDA C++ source. Name a .cu file, a project or a lesson.</source>
        <translation>无法估计 %1，因为估计要依据 CUDA C++ 源码。请指定 .cu 文件、项目或课程。</translation>
    </message>
    <message>
        <source>a card&apos;s file</source>
        <translation>显卡文件</translation>
    </message>
    <message>
        <source>Give one line of 1 to %1 characters.</source>
        <translation>请给出一行 1 到 %1 个字符的文本。</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3. Is it in the unit that the name gives?</source>
        <translation>%1 不在 %2 到 %3 之间。它的单位与字段名所示的一致吗？</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor one of the cards that come with Warpdesk: %2.</source>
        <translation>“%1”既不是文件，也不是 Warpdesk 自带的显卡之一：%2。</translation>
    </message>
    <message>
        <source>Cannot use %1 as a card. %2</source>
        <translation>无法将 %1 用作显卡文件。%2</translation>
    </message>
    <message>
        <source>memory traffic</source>
        <translation>内存流量</translation>
    </message>
    <message>
        <source>uncoalesced accesses</source>
        <translation>非合并访问</translation>
    </message>
    <message>
        <source>bank conflicts</source>
        <translation>存储体冲突</translation>
    </message>
    <message>
        <source>atomics on few addresses</source>
        <translation>集中于少数地址的原子操作</translation>
    </message>
    <message>
        <source>divergence</source>
        <translation>分支发散</translation>
    </message>
    <message>
        <source>arithmetic</source>
        <translation>算术运算</translation>
    </message>
    <message>
        <source>double precision</source>
        <translation>双精度运算</translation>
    </message>
    <message>
        <source>too little parallel work</source>
        <translation>并行任务不足</translation>
    </message>
    <message>
        <source>the launch</source>
        <translation>启动开销</translation>
    </message>
    <message>
        <source>The program&apos;s recording is damaged.</source>
        <translation>程序的录制内容已损坏。</translation>
    </message>
    <message>
        <source>%1 (%2, in warp %3)</source>
        <translation>%1（%2，位于线程束 %3）</translation>
    </message>
    <message>
        <source>%1 writes %2 on line %3, and so does %4 on line %5.</source>
        <translation>%1 在第 %3 行写入 %2，%4 也在第 %5 行写入它。</translation>
    </message>
    <message>
        <source>%1 reads %2 on line %3, but %4 has not written it yet: it does that on line %5.</source>
        <translation>%1 在第 %3 行读取 %2，但 %4 还没有写入它：写入发生在第 %5 行。</translation>
    </message>
    <message>
        <source>%1 reads %2 on line %3, and %4 writes it on line %5.</source>
        <translation>%1 在第 %3 行读取 %2，而 %4 在第 %5 行写入它。</translation>
    </message>
    <message>
        <source>Blocks run in any order, and __syncthreads() cannot make one wait for another.</source>
        <translation>线程块的运行顺序是任意的，__syncthreads() 无法让一个线程块等待另一个。</translation>
    </message>
    <message>
        <source>No barrier lies between the two, and even the lanes of one warp need not keep in step.</source>
        <translation>两者之间没有屏障，而即使是同一线程束的通道也不一定同步前进。</translation>
    </message>
    <message>
        <source>No barrier lies between the two, so nothing makes A wait for B.</source>
        <translation>两者之间没有屏障，所以 A 不会等待 B。</translation>
    </message>
    <message>
        <source>No barrier lies between the two, so on a GPU either may come first.</source>
        <translation>两者之间没有屏障，所以在 GPU 上谁先谁后都有可能。</translation>
    </message>
    <message>
        <source>%1 reads %2 on line %3, which is outside the array: that goes from %4 to %5.</source>
        <translation>%1 在第 %3 行读取 %2，这已超出数组范围：数组是从 %4 到 %5。</translation>
    </message>
    <message>
        <source>%1 writes %2 on line %3, which is outside the array: that goes from %4 to %5.</source>
        <translation>%1 在第 %3 行写入 %2，这已超出数组范围：数组是从 %4 到 %5。</translation>
    </message>
    <message>
        <source>It reads a cell that another warp has not written yet.</source>
        <translation>它读取了一个其他线程束尚未写入的单元。</translation>
    </message>
    <message>
        <source>It reads a cell that nothing has written.</source>
        <translation>它读取了一个从未被写入的单元。</translation>
    </message>
    <message>
        <source>It reads %1 cells that other warps have not written yet.</source>
        <translation>它读取了 %1 个其他线程束尚未写入的单元。</translation>
    </message>
    <message>
        <source>It reads %1 cells that nothing has written.</source>
        <translation>它读取了 %1 个从未被写入的单元。</translation>
    </message>
    <message>
        <source>Warp %1 reaches the barrier on line %2. Now %3 of the block&apos;s %4 threads are waiting.</source>
        <translation>线程束 %1 到达第 %2 行的屏障。线程块的 %4 个线程中，现有 %3 个在等待。</translation>
    </message>
    <message>
        <source>%1, launch %2: block %3 of %4, with %5 threads</source>
        <translation>%1，第 %2 次启动：线程块 %3（共 %4 个），含 %5 个线程</translation>
    </message>
    <message>
        <source>thread %1</source>
        <translation>线程 %1</translation>
    </message>
    <message>
        <source>thread %1 of block %2</source>
        <translation>线程块 %2 的线程 %1</translation>
    </message>
    <message>
        <source>Warp %1 runs line %2 with all 32 lanes.</source>
        <translation>线程束 %1 用全部 32 条通道执行第 %2 行。</translation>
    </message>
    <message>
        <source>Warp %1 runs line %2 with %3 of its 32 lanes, and the others are idle.</source>
        <translation>线程束 %1 用 32 条通道中的 %3 条执行第 %2 行，其余空闲。</translation>
    </message>
    <message>
        <source>Reads %1</source>
        <translation>读取 %1</translation>
    </message>
    <message>
        <source>Writes %1</source>
        <translation>写入 %1</translation>
    </message>
    <message>
        <source>Updates %1 atomically</source>
        <translation>原子更新 %1</translation>
    </message>
    <message>
        <source>1 pass over the banks</source>
        <translation>访问存储体 1 遍</translation>
    </message>
    <message>
        <source>%1 passes over the banks</source>
        <translation>访问存储体 %1 遍</translation>
    </message>
    <message>
        <source>%1: %2, where %3 would do</source>
        <translation>%1：%2，本来 %3 就够了</translation>
    </message>
    <message>
        <source>It is outside the array.</source>
        <translation>它在数组范围之外。</translation>
    </message>
    <message>
        <source>Read now by %1, in warp %2, on line %3.</source>
        <translation>%1（线程束 %2）正在第 %3 行读取它。</translation>
    </message>
    <message>
        <source>Written now by %1, in warp %2, on line %3.</source>
        <translation>%1（线程束 %2）正在第 %3 行写入它。</translation>
    </message>
    <message>
        <source>Written earlier by %1, in warp %2, on line %3.</source>
        <translation>%1（线程束 %2）此前在第 %3 行写入过它。</translation>
    </message>
    <message>
        <source>Read earlier by %1, in warp %2, on line %3.</source>
        <translation>%1（线程束 %2）此前在第 %3 行读取过它。</translation>
    </message>
    <message>
        <source>Will be written by %1, in warp %2, on line %3.</source>
        <translation>%1（线程束 %2）将在第 %3 行写入它。</translation>
    </message>
    <message>
        <source>That moment is not among the recorded steps.</source>
        <translation>那一刻不在已录制的步骤之中。</translation>
    </message>
    <message>
        <source>%1 waits on line %2 for a thread that never comes there: %3 has gone on to line %4. All the threads must reach the same barrier.</source>
        <translation>%1 在第 %2 行等待一个永远不会到来的线程：%3 已经走到了第 %4 行。所有线程都必须到达同一个屏障。</translation>
    </message>
    <message>
        <source>That thread is marked A.</source>
        <translation>该线程标记为 A。</translation>
    </message>
    <message>
        <source>The recording was cut short: this block does more than these %1 steps.</source>
        <translation>录制被截断：这个线程块所做的不止这 %1 步。</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>第 %1 步（共 %2 步）：%3</translation>
    </message>
    <message>
        <source>Estimated for</source>
        <translation>估计所针对的显卡</translation>
    </message>
    <message>
        <source>Made by Warpdesk %1. Each result was checked before it was timed, and each measured time is a median.</source>
        <translation>由 Warpdesk %1 生成。每个结果都先校验再计时，实测耗时均取中位数。</translation>
    </message>
    <message>
        <source>The ceiling in the %1&apos;s card file: %2</source>
        <translation>%1 显卡文件中的上限：%2</translation>
    </message>
    <message>
        <source>%1 (estimated, %2)</source>
        <translation>%1（估计，%2）</translation>
    </message>
    <message>
        <source>The GPU&apos;s times are estimated for the %1, not measured</source>
        <translation>GPU 的用时是针对 %1 的估计值，并非实测</translation>
    </message>
    <message>
        <source>That card&apos;s numbers rest on its data sheet</source>
        <translation>该显卡的数据来自其规格表</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>Low end</source>
        <translation>范围下限</translation>
    </message>
    <message>
        <source>High end</source>
        <translation>范围上限</translation>
    </message>
    <message>
        <source>This CPU took %1.</source>
        <translation>本机 CPU 用时 %1。</translation>
    </message>
    <message>
        <source>At %1, the %2 would take an estimated %3 for “%4”, and %5 for “%6”.</source>
        <translation>在 %1 时，%2 运行“%4”估计需要 %3，运行“%6”估计需要 %5。</translation>
    </message>
    <message>
        <source>At %1, the %2 would take an estimated %3 for “%4”.</source>
        <translation>在 %1 时，%2 运行“%4”估计需要 %3。</translation>
    </message>
    <message>
        <source>For “%1”, the estimated ranges of these block sizes overlap, so only a real %2 could tell them apart.</source>
        <translation>对“%1”而言，这些线程块大小的估计范围相互重叠，只有真实的 %2 才能分出快慢。</translation>
    </message>
    <message>
        <source>On the %1, “%2” would take an estimated %3 with %4, and %5 with %6.</source>
        <translation>在 %1 上，“%2”在%4时估计需要 %3，在每块 %6 个线程时估计需要 %5。</translation>
    </message>
    <message>
        <source>At %1, the round trip to the %2 would take an estimated %3, of which about %4 is copies.</source>
        <translation>在 %1 时，往返 %2 一次估计需要 %3，其中约 %4 用于拷贝。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>the copies</source>
        <translation>拷贝</translation>
    </message>
    <message>
        <source>the copies and %1</source>
        <translation>拷贝和%1</translation>
    </message>
    <message>
        <source>Not estimated: %1, since the emulator does not know how fast a card runs %2.</source>
        <translation>未估计：%1，因为模拟器不知道显卡运行 %2 有多快。</translation>
    </message>
    <message>
        <source>At %1, “%2” would reach an estimated %3 on the %4.</source>
        <translation>在 %1 时，“%2”在 %4 上估计可达 %3。</translation>
    </message>
    <message>
        <source>On the %1, a launch would cost an estimated %2 (“%3”), or %4 (“%5”), however little the kernel does.</source>
        <translation>在 %1 上，无论核函数做的事多么少，一次启动估计都要 %2（“%3”）或 %4（“%5”）。</translation>
    </message>
    <message>
        <source>An estimated time has no speed-up over a measured one. The Time view shows both, and the recorded H100 run has a speed-up.</source>
        <translation>估计用时与实测用时之间不给出加速比。“时间”视图同时显示两者，H100 录制结果中有加速比。</translation>
    </message>
    <message>
        <source>At %1, “%2” is estimated to be the fastest step on the %3: %4, limited by %5.</source>
        <translation>在 %1 时，估计“%2”是 %3 上最快的步骤：%4，受限于%5。</translation>
    </message>
    <message>
        <source>The ceiling is the %1 each way in the %2&apos;s card file.</source>
        <translation>上限是 %2 显卡文件中的单向 %1。</translation>
    </message>
    <message>
        <source>The ceiling is the least time that this work could take at the %1 and %2 in the %3&apos;s card file.</source>
        <translation>上限是按 %3 显卡文件中的 %1 和 %2，完成此任务所需的最短时间。</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>估计用时</translation>
    </message>
    <message>
        <source>not estimated</source>
        <translation>未估计</translation>
    </message>
    <message>
        <source>%1 (estimates with their ranges)</source>
        <translation>%1（估计值及其范围）</translation>
    </message>
    <message>
        <source>No card can be made, since the speed test has no result for “%1”.</source>
        <translation>无法生成显卡文件，因为速度测试没有“%1”的结果。</translation>
    </message>
    <message>
        <source>A card can be made only from a speed test that has finished on a real GPU.</source>
        <translation>只有在真实 GPU 上完成的速度测试才能生成显卡文件。</translation>
    </message>
    <message>
        <source>points: An estimate is outside its own range.</source>
        <translation>points：有一个估计值不在其自身的范围内。</translation>
    </message>
    <message>
        <source>estimatedFor: Only an emulated Run has estimates, and it must name their card.</source>
        <translation>estimatedFor：只有模拟运行才有估计值，且必须指明所针对的显卡。</translation>
    </message>
    <message>
        <source>The points are estimated, and both ceilings come from the %1&apos;s card file.</source>
        <translation>各点均为估计值，两条屋顶线来自 %1 的显卡文件。</translation>
    </message>
    <message>
        <source>Both ceilings were measured in this run.</source>
        <translation>两条屋顶线均在本次运行中测得。</translation>
    </message>
    <message>
        <source>A point above the sloping line got some of its data from the caches. A library, or a kernel that does not say what it requests, is plotted as if it moved the fewest bytes possible. Moving an element counts as one operation.</source>
        <translation>位于斜线上方的点得益于缓存。库以及未说明请求字节数的核函数，其位置按最少可能的字节数确定。移动一个元素计为一次运算。</translation>
    </message>
    <message>
        <source>from a library</source>
        <translation>来自库</translation>
    </message>
    <message>
        <source>grid %1, block %2</source>
        <translation>网格 %1，线程块 %2</translation>
    </message>
    <message>
        <source>%1, %2 registers</source>
        <translation>%1，%2 个寄存器</translation>
    </message>
    <message>
        <source>not estimated: there is no rate for %1</source>
        <translation>未估计：没有 %1 的速率</translation>
    </message>
    <message>
        <source>an estimated %1 (%2), limited by %3</source>
        <translation>估计 %1（%2），受限于%3</translation>
    </message>
    <message>
        <source>an estimated %1</source>
        <translation>估计 %1</translation>
    </message>
    <message>
        <source>Estimated for %1</source>
        <translation>针对 %1 的估计</translation>
    </message>
    <message>
        <source>Estimated for %1, from its data sheet</source>
        <translation>针对 %1 的估计（依据其规格表）</translation>
    </message>
    <message>
        <source>Estimated: %1</source>
        <translation>估计：%1</translation>
    </message>
    <message>
        <source>No kernel could be estimated. The rest would take an estimated %1.</source>
        <translation>没有一个核函数能够估计。其余部分估计需要 %1。</translation>
    </message>
    <message>
        <source>Estimated, leaving out the kernels that have no estimate: %1</source>
        <translation>估计（不含无法估计的核函数）：%1</translation>
    </message>
    <message>
        <source>Estimated total</source>
        <translation>估计总计</translation>
    </message>
    <message>
        <source>Likely range</source>
        <translation>可能范围</translation>
    </message>
    <message>
        <source>%1; launches left out, with no estimate: %2</source>
        <translation>%1；因无法估计而未计入的启动：%2</translation>
    </message>
    <message>
        <source>The estimates show none of the usual bottlenecks. A Trace does not check results.</source>
        <translation>估计结果中没有发现常见的瓶颈。跟踪不检查结果。</translation>
    </message>
    <message>
        <source>What to change, by the estimated times:</source>
        <translation>根据估计的用时，可以改进的地方：</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>estimated in part</source>
        <translation>部分估计</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Estimated for %1. Nothing looked for races or memory errors.</source>
        <translation>已针对 %1 作出估计。没有查找竞争或内存错误。</translation>
    </message>
    <message>
        <source>A replay runs on the CPU emulator, which cannot run this project.</source>
        <translation>回放在 CPU 模拟器上运行，而模拟器无法运行这个项目。</translation>
    </message>
    <message>
        <source>A file could not be saved, so nothing was recorded.</source>
        <translation>有文件无法保存，因此没有录制任何内容。</translation>
    </message>
    <message>
        <source>%1 (shared)</source>
        <translation>%1（共享）</translation>
    </message>
    <message>
        <source>%1 (global)</source>
        <translation>%1（全局）</translation>
    </message>
    <message>
        <source>Words wanted from each bank</source>
        <translation>向每个存储体请求的字数</translation>
    </message>
    <message>
        <source>Share used of each 32-byte sector</source>
        <translation>每个 32 字节扇区的使用比例</translation>
    </message>
    <message>
        <source>This block uses no array.</source>
        <translation>这个线程块没有使用数组。</translation>
    </message>
    <message>
        <source>read now</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>written now</source>
        <translation>正在写入</translation>
    </message>
    <message>
        <source>read earlier</source>
        <translation>此前读过</translation>
    </message>
    <message>
        <source>written earlier</source>
        <translation>此前写过</translation>
    </message>
    <message>
        <source>out of bounds</source>
        <translation>越界</translation>
    </message>
    <message>
        <source>not written yet</source>
        <translation>尚未写入</translation>
    </message>
    <message>
        <source>%1. Step %2 of %3, on the CPU emulator.</source>
        <translation>%1。第 %2 步（共 %3 步），在 CPU 模拟器上。</translation>
    </message>
    <message>
        <source>The source of this step is not at hand.</source>
        <translation>找不到这一步的源代码。</translation>
    </message>
    <message>
        <source>Warps, each a row of lanes</source>
        <translation>线程束，每行是它的各条通道</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>not running</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>at a barrier</source>
        <translation>在屏障处</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Estimated:</source>
        <translation>估计：</translation>
    </message>
    <message>
        <source>Both skip the barrier on line %1. All the block&apos;s threads must reach it.</source>
        <translation>两者都跳过了第 %1 行的屏障。线程块的所有线程都必须到达该屏障。</translation>
    </message>
    <message>
        <source>%1 waits at the barrier on line %2, but %3 skips it. All the block&apos;s threads must reach it.</source>
        <translation>%1 在第 %2 行的屏障处等待，但 %3 跳过了它。线程块的所有线程都必须到达该屏障。</translation>
    </message>
    <message>
        <source>The block&apos;s only thread reaches the barrier on line %1.</source>
        <translation>线程块中唯一的线程到达第 %1 行的屏障。</translation>
    </message>
    <message>
        <source>Warp %1 reaches the barrier on line %2. Now %3 of the block&apos;s %4 threads is waiting.</source>
        <translation>线程束 %1 到达第 %2 行的屏障。线程块的 %4 个线程中，现有 %3 个在等待。</translation>
    </message>
    <message>
        <source>%1, launch %2: block %3 of %4, with %5 thread</source>
        <translation>%1，第 %2 次启动：线程块 %3（共 %4 个），含 %5 个线程</translation>
    </message>
</context>
<context>
    <name>warpdesk::ArchitectureDialog</name>
    <message>
        <source>Follow the detected GPU</source>
        <translation>跟随检测到的 GPU</translation>
    </message>
    <message>
        <source>Architectures, typed</source>
        <translation>手动输入的架构</translation>
    </message>
    <message>
        <source>Architectures</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>86, 8.6, sm_86 or compute_86,sm_86</source>
        <translation>86、8.6、sm_86 或 compute_86,sm_86</translation>
    </message>
    <message>
        <source>Machine code runs at once, but only on its own generation of GPU. PTX is a portable form that the driver compiles when the program starts, for that generation or any later one.</source>
        <translation>机器码可直接运行，但只适用于对应的那一代 GPU。PTX 是可移植的形式，由驱动在程序启动时编译，适用于该代及之后的各代 GPU。</translation>
    </message>
    <message>
        <source>or type:</source>
        <translation>或输入：</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>机器码</translation>
    </message>
    <message>
        <source>PTX</source>
        <translation>PTX</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>架构代号</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>This chip only, with all its special instructions</source>
        <translation>仅限此芯片，可用其全部专有指令</translation>
    </message>
    <message>
        <source>This chip&apos;s family, with the instructions they share</source>
        <translation>此芯片所属的家族，可用其共有的指令</translation>
    </message>
    <message>
        <source>your GPU</source>
        <translation>你的 GPU</translation>
    </message>
    <message>
        <source>deprecated</source>
        <translation>已弃用</translation>
    </message>
    <message>
        <source>Machine code for %1</source>
        <translation>%1 的机器码</translation>
    </message>
    <message>
        <source>PTX for %1</source>
        <translation>%1 的 PTX</translation>
    </message>
</context>
<context>
    <name>warpdesk::BenchSources</name>
    <message>
        <source>This is the code before your last edit.</source>
        <translation>这是你上次编辑之前的代码。</translation>
    </message>
    <message>
        <source>Counting memory accesses…</source>
        <translation>正在统计内存访问…</translation>
    </message>
    <message>
        <source>Counting was cancelled</source>
        <translation>统计已取消</translation>
    </message>
    <message>
        <source>Counting failed</source>
        <translation>统计失败</translation>
    </message>
    <message>
        <source>Counted. “%1” prints the same.</source>
        <translation>统计完毕。“%1”会输出相同内容。</translation>
    </message>
</context>
<context>
    <name>warpdesk::CardMenu</name>
    <message>
        <source>%1 (measured)</source>
        <translation>%1（实测）</translation>
    </message>
    <message>
        <source>%1 (from its data sheet)</source>
        <translation>%1（依据其规格表）</translation>
    </message>
    <message>
        <source>Automatic: a card of the architecture that is named, or else an H100</source>
        <translation>自动：所指定架构的显卡，否则为 H100</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>从文件…</translation>
    </message>
    <message>
        <source>Open a card&apos;s file</source>
        <translation>打开显卡文件</translation>
    </message>
    <message>
        <source>Cards (*.json)</source>
        <translation>显卡 (*.json)</translation>
    </message>
    <message>
        <source>Times are estimated for this card: %1.</source>
        <translation>用时是针对这块显卡估计的：%1。</translation>
    </message>
    <message>
        <source>%1 The emulator has the limits and features of sm_%2, which the Profile names.</source>
        <translation>%1 模拟器具有 sm_%2 的限制和特性，这是配置所指定的。</translation>
    </message>
</context>
<context>
    <name>warpdesk::ChangeDialog</name>
    <message>
        <source>What to do</source>
        <translation>要执行的操作</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>更改内容</translation>
    </message>
    <message>
        <source>Removed APIs</source>
        <translation>已移除的 API</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Stop the build</source>
        <translation>停止构建</translation>
    </message>
    <message>
        <source>New driver-api project…</source>
        <translation>新建 driver-api 项目…</translation>
    </message>
    <message>
        <source>Open the project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Change a project</source>
        <translation>更改项目</translation>
    </message>
    <message>
        <source>Add CUDA</source>
        <translation>添加 CUDA</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>升级</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Press Enter to see the plan.</source>
        <translation>按 Enter 查看方案。</translation>
    </message>
    <message>
        <source>Each change is shown here before it is made.</source>
        <translation>每处更改在执行前都会显示在这里。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The latest change is taken back byte for byte, unless that would discard an edit of yours.</source>
        <translation>逐字节还原最近一次更改；若这会丢弃你的修改，则不执行。</translation>
    </message>
    <message>
        <source>Choose a CMake, Makefile, qmake or Visual Studio project.</source>
        <translation>请选择 CMake、Makefile、qmake 或 Visual Studio 项目。</translation>
    </message>
    <message>
        <source>Reading the project…</source>
        <translation>正在读取项目…</translation>
    </message>
    <message>
        <source>To add by hand</source>
        <translation>需手动添加</translation>
    </message>
    <message>
        <source>Removed APIs (%1)</source>
        <translation>已移除的 API（%1）</translation>
    </message>
    <message>
        <source>Choose the target that is to get CUDA.</source>
        <translation>请选择要添加 CUDA 的目标。</translation>
    </message>
    <message>
        <source>This cannot be done safely, so nothing will change.</source>
        <translation>无法安全地完成此操作，因此不会做任何更改。</translation>
    </message>
    <message>
        <source>1 file will change when you press Apply.</source>
        <translation>点击“应用”后将更改 1 个文件。</translation>
    </message>
    <message>
        <source>%1 files will change when you press Apply.</source>
        <translation>点击“应用”后将更改 %1 个文件。</translation>
    </message>
    <message>
        <source>There is nothing for Warpdesk to change.</source>
        <translation>没有需要 Warpdesk 更改的内容。</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>未做任何更改。</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>正在写入…</translation>
    </message>
    <message>
        <source>Building a copy of the project…</source>
        <translation>正在构建项目的副本…</translation>
    </message>
    <message>
        <source>Your project gets a new folder with a kernel and its settings, and a few lines in its build file that include it.</source>
        <translation>项目中将新增一个文件夹，内含核函数及其设置；构建文件中会增加几行来引入它。</translation>
    </message>
    <message>
        <source>Updates an old toolkit version, dropped architectures and flags, and renamed functions. Other removed functions are listed for you to change.</source>
        <translation>修正过旧的工具包版本、不再支持的架构和编译选项，以及已更名的函数，并列出其他已移除的函数。</translation>
    </message>
    <message>
        <source>Waiting for the running job to end…</source>
        <translation>正在等待当前任务结束…</translation>
    </message>
</context>
<context>
    <name>warpdesk::ChangeForm</name>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Its folder, or its build file</source>
        <translation>项目文件夹或构建文件</translation>
    </message>
    <message>
        <source>None, or such as WITH_GPU=ON</source>
        <translation>可留空，或输入 WITH_GPU=ON 等</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>My own .cu files…</source>
        <translation>我自己的 .cu 文件…</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Toolkit</source>
        <translation>工具包</translation>
    </message>
    <message>
        <source>Architectures</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>Build variables</source>
        <translation>构建变量</translation>
    </message>
    <message>
        <source>Choose a project</source>
        <translation>选择项目</translation>
    </message>
    <message>
        <source>Choose a build file</source>
        <translation>选择构建文件</translation>
    </message>
    <message>
        <source>Build files (CMakeLists.txt *akefile* *.mk *.pro *.sln *.slnx *.vcxproj *.vcproj)</source>
        <translation>构建文件 (CMakeLists.txt *akefile* *.mk *.pro *.sln *.slnx *.vcxproj *.vcproj)</translation>
    </message>
    <message>
        <source>Choose .cu files</source>
        <translation>选择 .cu 文件</translation>
    </message>
    <message>
        <source>CUDA files (*.cu)</source>
        <translation>CUDA 文件 (*.cu)</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>This machine&apos;s GPUs</source>
        <translation>本机的 GPU</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>请选择</translation>
    </message>
    <message>
        <source>For example: 86, 90</source>
        <translation>例如：86, 90</translation>
    </message>
</context>
<context>
    <name>warpdesk::ChartView</name>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>The plot&apos;s numbers</source>
        <translation>图表数据</translation>
    </message>
    <message>
        <source>Baseline of the speed-up</source>
        <translation>加速比的基准</translation>
    </message>
    <message>
        <source>Kernel to show the occupancy of</source>
        <translation>要查看占用率的核函数</translation>
    </message>
    <message>
        <source>Time every block size</source>
        <translation>对各种线程块大小计时</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Over the faster CPU</source>
        <translation>相对于较快的 CPU 系列</translation>
    </message>
    <message>
        <source>Over %1</source>
        <translation>相对于“%1”</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>This plot is of the code before your last edit.</source>
        <translation>这张图针对的是你上次修改之前的代码。</translation>
    </message>
</context>
<context>
    <name>warpdesk::CodeDesk</name>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Output, problems and input</source>
        <translation>输出、问题和输入</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Copy the output</source>
        <translation>复制输出</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>问题（%1）</translation>
    </message>
</context>
<context>
    <name>warpdesk::CommandView</name>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>warpdesk::DemoShow</name>
    <message>
        <source>GPU (none here)</source>
        <translation>GPU（本机没有）</translation>
    </message>
</context>
<context>
    <name>warpdesk::DemoStage</name>
    <message>
        <source>The live demo</source>
        <translation>实时演示</translation>
    </message>
    <message>
        <source>1 2 3 engine     S side by side     [ ] size     , . adjust</source>
        <translation>1 2 3 引擎     S 并排     [ ] 规模     , . 调节</translation>
    </message>
    <message>
        <source>P precision</source>
        <translation>P 精度</translation>
    </message>
    <message>
        <source>Checking the first picture against the CPU…</source>
        <translation>正在用 CPU 的结果校验第一帧…</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>Compute %1</source>
        <translation>计算 %1</translation>
    </message>
    <message>
        <source>Compute %1, with %2</source>
        <translation>计算 %1（使用 %2）</translation>
    </message>
    <message>
        <source>Display %1</source>
        <translation>显示 %1</translation>
    </message>
</context>
<context>
    <name>warpdesk::DemoView</name>
    <message>
        <source>The live demo</source>
        <translation>实时演示</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Dive</source>
        <translation>自动缩放</translation>
    </message>
    <message>
        <source>Zoom in and out by itself. Dragging or the wheel takes over.</source>
        <translation>自动放大和缩小。拖动或滚动滚轮即可改为手动。</translation>
    </message>
    <message>
        <source>Draw with</source>
        <translation>绘制引擎</translation>
    </message>
    <message>
        <source>Beside it</source>
        <translation>并排对比</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Drag to pan, and zoom with the wheel.</source>
        <translation>拖动可平移，滚轮可缩放。</translation>
    </message>
    <message>
        <source>A demo runs on this computer, not on %1.</source>
        <translation>演示在本机运行，而不是在 %1 上。</translation>
    </message>
    <message>
        <source>There is no GPU to use here, so the CPU draws.</source>
        <translation>本机没有可用的 GPU，因此由 CPU 绘制。</translation>
    </message>
    <message>
        <source>The demo waits while something else is being timed.</source>
        <translation>其他任务计时期间，演示会暂停。</translation>
    </message>
    <message>
        <source>The CPU draws while the demo is built for the GPU.</source>
        <translation>正在为 GPU 构建演示，在此期间由 CPU 绘制。</translation>
    </message>
    <message>
        <source>The CPU draws, since the demo did not build for the GPU.</source>
        <translation>演示未能为 GPU 构建成功，因此由 CPU 绘制。</translation>
    </message>
    <message>
        <source>When both sides use the CPU, they share its cores.</source>
        <translation>两侧都使用 CPU 时，它们共用其核心。</translation>
    </message>
    <message>
        <source>The first picture is checked against the CPU&apos;s. Display time covers any copy from the GPU, and painting. The frame rate is capped just above 60 fps.</source>
        <translation>第一帧会与 CPU 的结果比对。“显示”包括从 GPU 拷回数据（如有）和绘制到屏幕的时间。帧率上限略高于 60 fps。</translation>
    </message>
</context>
<context>
    <name>warpdesk::DiffView</name>
    <message>
        <source>… and %1 more lines. The command below prints them all with --dry-run.</source>
        <translation>… 另有 %1 行。给下方命令加上 --dry-run 可输出全部内容。</translation>
    </message>
</context>
<context>
    <name>warpdesk::DoctorPage</name>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>复制报告</translation>
    </message>
    <message>
        <source>What to examine</source>
        <translation>检查对象</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Explain a log</source>
        <translation>解读日志</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Copied, without your user and host names. “warpdesk doctor --report” prints the same.</source>
        <translation>已复制，不含用户名和主机名。“warpdesk doctor --report”会输出相同内容。</translation>
    </message>
    <message>
        <source>Checked. “warpdesk doctor” prints the same.</source>
        <translation>检查完毕。“warpdesk doctor”会输出相同内容。</translation>
    </message>
    <message>
        <source>Checked, with the toolkit and the options that you chose.</source>
        <translation>已按所选的工具包和选项检查完毕。</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>The test build waits until the lesson has been timed.</source>
        <translation>测试构建将在课程计时结束后开始。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Only for this computer: another machine&apos;s user and host names cannot be taken out</source>
        <translation>仅限本机：无法去除其他机器的用户名和主机名</translation>
    </message>
    <message>
        <source>As Markdown for a forum or a teacher, without your user and host names</source>
        <translation>Markdown 格式，不含用户名和主机名，可发到论坛或发给老师</translation>
    </message>
</context>
<context>
    <name>warpdesk::EditorTabs</name>
    <message>
        <source>Open files</source>
        <translation>已打开的文件</translation>
    </message>
    <message>
        <source>Choose a file on the left.</source>
        <translation>请在左侧选择文件。</translation>
    </message>
    <message>
        <source>Load that version</source>
        <translation>加载该版本</translation>
    </message>
    <message>
        <source>Find (Ctrl+F)</source>
        <translation>查找（Ctrl+F）</translation>
    </message>
    <message>
        <source>Save all (Ctrl+S)</source>
        <translation>全部保存（Ctrl+S）</translation>
    </message>
    <message>
        <source>Save all</source>
        <translation>全部保存</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>The file has changed on the disk</source>
        <translation>磁盘上的文件已更改</translation>
    </message>
    <message>
        <source>Close (Ctrl+W)</source>
        <translation>关闭（Ctrl+W）</translation>
    </message>
    <message>
        <source>%1 was not saved, because another program has changed it. Choose which version to keep, above the text.</source>
        <translation>%1 已被其他程序修改，因此未保存。请在文本上方选择要保留的版本。</translation>
    </message>
    <message>
        <source>%1 changed on the disk, and was loaded again.</source>
        <translation>%1 在磁盘上已更改，已重新加载。</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>要保存对 %1 的更改吗？</translation>
    </message>
    <message>
        <source>This file has been deleted or moved. Keep it, and saving puts it back.</source>
        <translation>此文件已被删除或移动。若选择保留，保存时会重新创建。</translation>
    </message>
    <message>
        <source>Another program has changed this file on the disk.</source>
        <translation>其他程序修改了磁盘上的此文件。</translation>
    </message>
</context>
<context>
    <name>warpdesk::ExerciseView</name>
    <message>
        <source>The starter kernel</source>
        <translation>初始核函数</translation>
    </message>
    <message>
        <source>Open an exercise folder…</source>
        <translation>打开练习文件夹…</translation>
    </message>
    <message>
        <source>A teacher&apos;s exercise is a folder. Open one, or put it in %1 to have it listed here.</source>
        <translation>老师布置的练习是一个文件夹。可以直接打开，也可以放入 %1，使其列在这里。</translation>
    </message>
    <message>
        <source>Start the exercise…</source>
        <translation>开始练习…</translation>
    </message>
    <message>
        <source>Start “%1”</source>
        <translation>开始“%1”</translation>
    </message>
    <message>
        <source>The folder with exercise.json</source>
        <translation>包含 exercise.json 的文件夹</translation>
    </message>
    <message>
        <source>It opens as a project of your own. Complete the kernel in %1 and press Run. Warpdesk checks it at tricky sizes, on a GPU or the emulator, and tells you which element is wrong.</source>
        <translation>练习会作为你自己的项目打开。补全 %1 中的空缺后点击“运行”：程序会在 GPU 或模拟器上用容易出错的规模进行校验，并指出哪个元素有误。</translation>
    </message>
</context>
<context>
    <name>warpdesk::ExplainView</name>
    <message>
        <source>The log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation>出错原因</translation>
    </message>
    <message>
        <source>Paste the output of a failed build or run here, or drop a file.</source>
        <translation>在此粘贴构建或运行失败时的输出，或拖入文件。</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Open a log file</source>
        <translation>打开日志文件</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Clear the log</source>
        <translation>清空日志</translation>
    </message>
    <message>
        <source>The explanation</source>
        <translation>解读</translation>
    </message>
    <message>
        <source>Open a log</source>
        <translation>打开日志</translation>
    </message>
    <message>
        <source>[The middle of this long log is not shown. All of it is read, until you edit it.]</source>
        <translation>[日志过长，中间部分未显示。只要不编辑，仍会分析完整的日志。]</translation>
    </message>
    <message>
        <source>The root cause appears here, with the line that shows it and what to do on this machine. The log stays on this machine. “warpdesk explain LOG” does the same in a terminal.</source>
        <translation>这里会显示根本原因、对应的日志行，以及在本机上的解决办法。日志不会离开本机。也可在终端中使用“warpdesk explain LOG”。</translation>
    </message>
</context>
<context>
    <name>warpdesk::FieldTable</name>
    <message>
        <source>GPU to describe</source>
        <translation>要查看的 GPU</translation>
    </message>
    <message>
        <source>Every field</source>
        <translation>所有字段</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Search the fields</source>
        <translation>搜索字段</translation>
    </message>
    <message>
        <source>No field matches.</source>
        <translation>没有匹配的字段。</translation>
    </message>
    <message>
        <source>GPU %1: %2</source>
        <translation>GPU %1：%2</translation>
    </message>
</context>
<context>
    <name>warpdesk::FileEditor</name>
    <message>
        <source>%1 is not an ordinary file.</source>
        <translation>%1 不是普通文件。</translation>
    </message>
    <message>
        <source>%1 is UTF-16, or is not text. Save it as UTF-8 to edit it here.</source>
        <translation>%1 是 UTF-16 编码，或者不是文本文件。另存为 UTF-8 后才能在此编辑。</translation>
    </message>
</context>
<context>
    <name>warpdesk::FileSaver</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1 文件 (*.%2)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
</context>
<context>
    <name>warpdesk::FileTree</name>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>New file…</source>
        <translation>新建文件…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>Its name, such as reduce.cu:</source>
        <translation>文件名（如 reduce.cu）：</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>新建文件</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>%1 could not be renamed to %2: %3.</source>
        <translation>无法将 %1 重命名为 %2：%3。</translation>
    </message>
    <message>
        <source>%1 could not be moved to the trash: %2.</source>
        <translation>无法将 %1 移到回收站：%2。</translation>
    </message>
    <message>
        <source>Build tools cannot handle that name. Use letters, digits, “.”, “-” and “_”.</source>
        <translation>这样的名称会使构建工具出错。请使用英文字母、数字、“.”、“-”和“_”。</translation>
    </message>
</context>
<context>
    <name>warpdesk::FindBar</name>
    <message>
        <source>Text to find</source>
        <translation>查找内容</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Previous (Shift+Enter)</source>
        <translation>上一个（Shift+Enter）</translation>
    </message>
    <message>
        <source>Next (Enter)</source>
        <translation>下一个（Enter）</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>关闭（Esc）</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
</context>
<context>
    <name>warpdesk::FindingsView</name>
    <message>
        <source>%1 more are in the saved Run file or the report.</source>
        <translation>另有 %1 条，见保存的运行记录文件或报告。</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新检测</translation>
    </message>
    <message>
        <source>Build for this GPU</source>
        <translation>为此 GPU 构建</translation>
    </message>
    <message>
        <source>Use Built-in</source>
        <translation>使用内置</translation>
    </message>
    <message>
        <source>Show a recorded H100 run</source>
        <translation>查看 H100 录制结果</translation>
    </message>
    <message>
        <source>Use the emulator</source>
        <translation>使用模拟器</translation>
    </message>
    <message>
        <source>Build with these</source>
        <translation>用此组合构建</translation>
    </message>
    <message>
        <source>Install a toolkit…</source>
        <translation>安装工具包…</translation>
    </message>
    <message>
        <source>Run in WSL</source>
        <translation>在 WSL 中运行</translation>
    </message>
    <message>
        <source>Show it on the timeline</source>
        <translation>在时间线上显示</translation>
    </message>
</context>
<context>
    <name>warpdesk::Gallery</name>
    <message>
        <source>A live demo, %1 steps and an exercise</source>
        <translation>实时演示、%1 个步骤和 1 个练习</translation>
    </message>
    <message>
        <source>%1 steps and an exercise</source>
        <translation>%1 个步骤和 1 个练习</translation>
    </message>
</context>
<context>
    <name>warpdesk::GpuCard</name>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>已用显存</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>GPU clock</source>
        <translation>GPU 频率</translation>
    </message>
    <message>
        <source>Memory clock</source>
        <translation>显存频率</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>The driver&apos;s management library, NVML, does not report this here.</source>
        <translation>驱动的管理库 NVML 在此机器上不提供该数据。</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>%1 W</source>
        <translation>%1 W</translation>
    </message>
</context>
<context>
    <name>warpdesk::GpusPage</name>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>存在的问题</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新检测</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <translation>复制报告</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Copied. “warpdesk devices” prints the same.</source>
        <translation>已复制。“warpdesk devices”会输出相同内容。</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>文本格式</translation>
    </message>
    <message>
        <source>As HTML</source>
        <translation>HTML 格式</translation>
    </message>
    <message>
        <source>As JSON</source>
        <translation>JSON 格式</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Speed test</source>
        <translation>速度测试</translation>
    </message>
    <message>
        <source>Sustained load</source>
        <translation>持续负载</translation>
    </message>
    <message>
        <source>Ask the Doctor</source>
        <translation>前往诊断</translation>
    </message>
    <message>
        <source>Looking for GPUs…</source>
        <translation>正在检测 GPU…</translation>
    </message>
    <message>
        <source>No GPU to show</source>
        <translation>没有可显示的 GPU</translation>
    </message>
    <message>
        <source>A driver can take a few seconds to wake up.</source>
        <translation>唤醒驱动可能需要几秒钟。</translation>
    </message>
    <message>
        <source>Looking at %1…</source>
        <translation>正在检测 %1…</translation>
    </message>
    <message>
        <source>Not connected to %1</source>
        <translation>未连接到 %1</translation>
    </message>
    <message>
        <source>Press “Look again”, or choose another machine under “Run on”.</source>
        <translation>请点击“重新检测”，或在“运行于”中选择其他机器。</translation>
    </message>
    <message>
        <source>Use this computer</source>
        <translation>使用本机</translation>
    </message>
    <message>
        <source>Each lesson can show a run recorded on an H100, and “Run on” can reach a GPU elsewhere.</source>
        <translation>每节课程都可以查看 H100 录制结果，也可以通过“运行于”连接其他机器上的 GPU。</translation>
    </message>
    <message>
        <source>The status bar below shows the progress.</source>
        <translation>进度见下方状态栏。</translation>
    </message>
</context>
<context>
    <name>warpdesk::GridView</name>
    <message>
        <source>The threads. The arrow keys choose one.</source>
        <translation>线程。可用方向键选择。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>One thread for each element. Colours are blocks, shades are warps, and idle threads are hatched. Point at a thread.</source>
        <translation>每个元素对应一个线程。颜色区分线程块，深浅区分线程束，斜线表示空闲线程。将鼠标指向线程可查看详情。</translation>
    </message>
</context>
<context>
    <name>warpdesk::GuideView</name>
    <message>
        <source>The steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>What to try</source>
        <translation>动手试试</translation>
    </message>
    <message>
        <source>•  %1</source>
        <translation>•  %1</translation>
    </message>
    <message>
        <source>Choose one, then press Run to find out.</source>
        <translation>选一个答案，再点击“运行”来验证。</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>答对了。%1</translation>
    </message>
    <message>
        <source>The answer is “%1”. %2</source>
        <translation>答案是“%1”。%2</translation>
    </message>
    <message>
        <source>Predict first</source>
        <translation>先猜一猜</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>术语</translation>
    </message>
</context>
<context>
    <name>warpdesk::InputForm</name>
    <message>
        <source>Put quotes around one that has spaces</source>
        <translation>含空格的参数请加引号</translation>
    </message>
    <message>
        <source>Such as 128, or 32..1024</source>
        <translation>例如 128 或 32..1024</translation>
    </message>
    <message>
        <source>What the program reads, as if it were typed</source>
        <translation>程序读取的内容，相当于键盘输入</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation>每块线程数</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>The program&apos;s default sizes, or your own, such as 1k..4M</source>
        <translation>默认由程序决定，也可输入 1k..4M 等</translation>
    </message>
</context>
<context>
    <name>warpdesk::InstallDialog</name>
    <message>
        <source>Asking conda-forge which toolkit suits this machine…</source>
        <translation>正在向 conda-forge 查询适合本机的工具包…</translation>
    </message>
    <message>
        <source>Nothing is installed until you have seen its size.</source>
        <translation>在你确认大小之前，不会安装任何内容。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation>出错原因</translation>
    </message>
    <message>
        <source>The command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Install a CUDA toolkit</source>
        <translation>安装 CUDA 工具包</translation>
    </message>
    <message>
        <source>Cancelling, and removing what was fetched…</source>
        <translation>正在取消，并删除已下载的内容…</translation>
    </message>
    <message>
        <source>It comes from conda-forge under NVIDIA&apos;s licence, and goes into %1. It needs no root, and can be removed again on the Doctor page, under Toolkit.</source>
        <translation>工具包来自 conda-forge，适用 NVIDIA 的许可协议，将安装到 %1。无需 root 权限，之后可在“诊断”页的“工具包”下移除。</translation>
    </message>
    <message>
        <source>Installing…</source>
        <translation>正在安装…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Waiting for the running job to end…</source>
        <translation>正在等待当前任务结束…</translation>
    </message>
</context>
<context>
    <name>warpdesk::KernelSourceView</name>
    <message>
        <source>Open in the editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>The kernel&apos;s source</source>
        <translation>核函数的源代码</translation>
    </message>
    <message>
        <source>%1 comes from a library, so its source is not among your files.</source>
        <translation>%1 来自库，所以它的源代码不在你的文件中。</translation>
    </message>
    <message>
        <source>The source of %1 was not found in the program&apos;s folder on this computer.</source>
        <translation>在这台计算机上的程序文件夹中没有找到 %1 的源代码。</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
</context>
<context>
    <name>warpdesk::KernelsView</name>
    <message>
        <source>What went wrong</source>
        <translation>出错原因</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>PTX or SASS</source>
        <translation>PTX 或 SASS</translation>
    </message>
    <message>
        <source>The kernel&apos;s code</source>
        <translation>核函数的代码</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Registers per thread</source>
        <translation>每线程寄存器数</translation>
    </message>
    <message>
        <source>Shared memory per block</source>
        <translation>每块共享内存</translation>
    </message>
    <message>
        <source>Declared with a fixed size. A launch may add more.</source>
        <translation>以固定大小声明的部分。启动时还可追加。</translation>
    </message>
    <message>
        <source>Stack per thread</source>
        <translation>每线程栈大小</translation>
    </message>
    <message>
        <source>Local arrays and spills, which live in slow global memory.</source>
        <translation>局部数组和溢出的数据，存放在较慢的全局内存中。</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>PTX</source>
        <translation>PTX</translation>
    </message>
    <message>
        <source>SASS</source>
        <translation>SASS</translation>
    </message>
    <message>
        <source>The portable assembly that nvcc writes</source>
        <translation>nvcc 生成的可移植汇编代码</translation>
    </message>
    <message>
        <source>The machine code that this GPU runs</source>
        <translation>此 GPU 运行的机器码</translation>
    </message>
    <message>
        <source>Copy the commands</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Compiling %1…</source>
        <translation>正在编译 %1…</translation>
    </message>
    <message>
        <source>These figures come from nvcc, which could not compile %1.</source>
        <translation>这些数据来自 nvcc，但它未能编译 %1。</translation>
    </message>
    <message>
        <source>The kernels in %1, compiled for sm_%2.</source>
        <translation>%1 中的核函数，针对 sm_%2 编译。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>%1 stored, %2 loaded</source>
        <translation>写入 %1，读取 %2</translation>
    </message>
    <message>
        <source>The more registers a kernel uses, the fewer threads fit on a multiprocessor.</source>
        <translation>核函数使用的寄存器越多，一个多处理器 (SM) 能容纳的线程就越少。</translation>
    </message>
    <message>
        <source>Values that did not fit in registers, and went to slow memory. Zero is best.</source>
        <translation>寄存器中放不下、被存入较慢内存的值。最好为零。</translation>
    </message>
    <message>
        <source>%1 has no kernel. Open another .cu file under Code. A template kernel is listed only if the code launches it.</source>
        <translation>%1 中没有核函数。请在“代码”中打开其他 .cu 文件。模板核函数需有启动它的代码才会显示。</translation>
    </message>
</context>
<context>
    <name>warpdesk::LaunchChooser</name>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>of %1, with %2 threads</source>
        <translation>共 %1 个，各含 %2 个线程</translation>
    </message>
    <message>
        <source>of %1, with %2 thread</source>
        <translation>共 %1 个，各含 %2 个线程</translation>
    </message>
</context>
<context>
    <name>warpdesk::LessonSections</name>
    <message>
        <source>Parts of the lesson</source>
        <translation>课程的各部分</translation>
    </message>
    <message>
        <source>Live demo</source>
        <translation>实时演示</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>指南</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Thread grid</source>
        <translation>线程网格</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
</context>
<context>
    <name>warpdesk::LessonTimeline</name>
    <message>
        <source>Trace on this GPU</source>
        <translation>在此 GPU 上跟踪</translation>
    </message>
    <message>
        <source>Trace this lesson to see when each step&apos;s calls, copies and kernels ran.</source>
        <translation>跟踪本课，查看每一步的调用、拷贝和核函数何时运行。</translation>
    </message>
    <message>
        <source>Tracing…</source>
        <translation>正在跟踪…</translation>
    </message>
    <message>
        <source>Estimate a Trace</source>
        <translation>估计跟踪</translation>
    </message>
</context>
<context>
    <name>warpdesk::LessonsPage</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run the lesson</source>
        <translation>运行课程</translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation>出错原因</translation>
    </message>
    <message>
        <source>In teaching order. Each one runs on a GPU or on the CPU emulator.</source>
        <translation>按教学顺序排列。每课都可在 GPU 或 CPU 模拟器上运行。</translation>
    </message>
    <message>
        <source>All lessons (Alt+Left)</source>
        <translation>全部课程（Alt+Left）</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>全部课程</translation>
    </message>
    <message>
        <source>Check, time and plot (Ctrl+R)</source>
        <translation>校验、计时并绘图（Ctrl+R）</translation>
    </message>
    <message>
        <source>Open as project…</source>
        <translation>作为项目打开…</translation>
    </message>
    <message>
        <source>Copy this lesson into a project of your own, to change it</source>
        <translation>将本课复制为你自己的项目，以便修改</translation>
    </message>
    <message>
        <source>Another job is running. Wait for it, or cancel it.</source>
        <translation>另一项任务正在运行。请等待其完成，或将其取消。</translation>
    </message>
    <message>
        <source>Back to this machine</source>
        <translation>返回本机结果</translation>
    </message>
    <message>
        <source>Show a recorded H100 run</source>
        <translation>查看 H100 录制结果</translation>
    </message>
    <message>
        <source>Counting memory accesses…</source>
        <translation>正在统计内存访问…</translation>
    </message>
    <message>
        <source>Counted. “%1” prints the same.</source>
        <translation>统计完毕。“%1”会输出相同内容。</translation>
    </message>
    <message>
        <source>Counting was cancelled</source>
        <translation>统计已取消</translation>
    </message>
    <message>
        <source>Counting failed</source>
        <translation>统计失败</translation>
    </message>
    <message>
        <source>This run was recorded on another machine. Press Run to measure this one.</source>
        <translation>此结果是在其他机器上录制的。点击“运行”可测量本机。</translation>
    </message>
    <message>
        <source>Save for Colab…</source>
        <translation>保存为 Colab 笔记本…</translation>
    </message>
    <message>
        <source>Save a notebook that runs this lesson on Colab&apos;s free GPU</source>
        <translation>保存一个在 Colab 的免费 GPU 上运行本课程的笔记本</translation>
    </message>
</context>
<context>
    <name>warpdesk::LinkView</name>
    <message>
        <source>What is wrong</source>
        <translation>存在的问题</translation>
    </message>
    <message>
        <source>There is nothing to run until the test build works.</source>
        <translation>测试构建成功后才能运行。</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Add a toolkit&apos;s folder</source>
        <translation>添加工具包文件夹</translation>
    </message>
    <message>
        <source>Install a toolkit…</source>
        <translation>安装工具包…</translation>
    </message>
    <message>
        <source>Install a toolkit</source>
        <translation>安装工具包</translation>
    </message>
    <message>
        <source>Remove the toolkit</source>
        <translation>移除工具包</translation>
    </message>
    <message>
        <source>Remove %1 and its compiler from %2?</source>
        <translation>要从 %2 中移除 %1 及其编译器吗？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>It failed because of an earlier link. Fix that one first.</source>
        <translation>失败是前面的环节导致的，请先修复该环节。</translation>
    </message>
    <message>
        <source>The test kernel</source>
        <translation>测试核函数</translation>
    </message>
</context>
<context>
    <name>warpdesk::MainWindow</name>
    <message>
        <source>Warpdesk</source>
        <translation>Warpdesk</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>F11 presents a plot or a live demo, and this page shows neither yet.</source>
        <translation>F11 用于放映图表或实时演示，但此页面目前两者都没有。</translation>
    </message>
    <message>
        <source>Another job is running. Wait for it, or cancel it.</source>
        <translation>另一项任务正在运行。请等待其完成，或将其取消。</translation>
    </message>
</context>
<context>
    <name>warpdesk::NewProjectDialog</name>
    <message>
        <source>In the folder</source>
        <translation>所在文件夹</translation>
    </message>
    <message>
        <source>The files to be made</source>
        <translation>将创建的文件</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Exercise: %1</source>
        <translation>练习：%1</translation>
    </message>
    <message>
        <source>CMake</source>
        <translation>CMake</translation>
    </message>
    <message>
        <source>Makefile</source>
        <translation>Makefile</translation>
    </message>
    <message>
        <source>Visual Studio %1</source>
        <translation>Visual Studio %1</translation>
    </message>
    <message>
        <source>Where to make the project</source>
        <translation>项目的创建位置</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Build system</source>
        <translation>构建系统</translation>
    </message>
    <message>
        <source>The project needs a name, with no “/” in it.</source>
        <translation>请输入项目名称，且不能包含“/”。</translation>
    </message>
    <message>
        <source>Give the folder&apos;s whole path, such as %1.</source>
        <translation>请输入文件夹的完整路径，例如 %1。</translation>
    </message>
</context>
<context>
    <name>warpdesk::OptionsDialog</name>
    <message>
        <source>Build options</source>
        <translation>构建选项</translation>
    </message>
    <message>
        <source>C++17</source>
        <translation>C++17</translation>
    </message>
    <message>
        <source>C++20</source>
        <translation>C++20</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>例如：%1</translation>
    </message>
    <message>
        <source>C++ standard</source>
        <translation>C++ 标准</translation>
    </message>
    <message>
        <source>The version of the language.</source>
        <translation>语言的版本。</translation>
    </message>
    <message>
        <source>Only for a GPU.</source>
        <translation>仅适用于 GPU。</translation>
    </message>
    <message>
        <source>Fast math</source>
        <translation>快速数学运算</translation>
    </message>
    <message>
        <source>Quicker, less exact division, roots and functions.</source>
        <translation>除法、开方和数学函数更快，但精度较低。</translation>
    </message>
    <message>
        <source>Relocatable device code</source>
        <translation>可重定位设备代码</translation>
    </message>
    <message>
        <source>Register cap</source>
        <translation>寄存器上限</translation>
    </message>
    <message>
        <source>CUDA runtime</source>
        <translation>CUDA 运行时</translation>
    </message>
    <message>
        <source>Extra flags</source>
        <translation>额外编译选项</translation>
    </message>
    <message>
        <source>With fewer registers, more threads fit, but values may spill to slow memory.</source>
        <translation>寄存器越少，可容纳的线程越多，但可能溢出到内存。</translation>
    </message>
    <message>
        <source>The static runtime is built into your program. The shared one needs the toolkit&apos;s library to run.</source>
        <translation>静态运行时会链接进你的程序；共享运行时则需要工具包的库才能运行。</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>库</translation>
    </message>
    <message>
        <source>Lets kernels launch kernels, and call functions in other files.</source>
        <translation>允许核函数启动核函数，以及调用其他文件中的函数。</translation>
    </message>
    <message>
        <source>For a GPU. The emulator always has cuBLAS and cuRAND.</source>
        <translation>用于 GPU。模拟器始终自带 cuBLAS 和 cuRAND。</translation>
    </message>
</context>
<context>
    <name>warpdesk::OutputView</name>
    <message>
        <source>The commands, and what they print, appear here.</source>
        <translation>命令及其输出将显示在这里。</translation>
    </message>
    <message>
        <source>… %1 lines left out …</source>
        <translation>… 已省略 %1 行 …</translation>
    </message>
</context>
<context>
    <name>warpdesk::OverlayView</name>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>The series to compare</source>
        <translation>要比较的系列</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Tick Runs in the list to overlay them, or drop a folder of Run files here.
Every Run that you make is kept on this page.</source>
        <translation>在列表中勾选运行记录即可叠加对比，也可将存放运行记录文件的文件夹拖到这里。
每次运行的记录都会保留在此页。</translation>
    </message>
    <message>
        <source>This view needs two Runs of the same work, each with real times for this series.</source>
        <translation>此视图需要同一任务的两条运行记录，且都含有此系列的真实耗时。</translation>
    </message>
    <message>
        <source>These Runs have no times for this series.</source>
        <translation>这些运行记录中没有此系列的耗时。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>The plot&apos;s numbers</source>
        <translation>图表数据</translation>
    </message>
    <message>
        <source>Tick every Run of the same program</source>
        <translation>勾选同一程序的所有运行记录</translation>
    </message>
    <message>
        <source>All %1 Runs</source>
        <translation>全部 %1 条</translation>
    </message>
</context>
<context>
    <name>warpdesk::PasteBar</name>
    <message>
        <source>Replace all</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Puts the plain character in place of each one. Comments and strings stay as they are.</source>
        <translation>将每一处替换为对应的普通字符。注释和字符串保持不变。</translation>
    </message>
    <message>
        <source>Line %1 has %2, and a compiler cannot read that.</source>
        <translation>第 %1 行含有%2，编译器无法识别。</translation>
    </message>
    <message>
        <source>%1 This file has %2 such places.</source>
        <translation>%1此文件中共有 %2 处。</translation>
    </message>
</context>
<context>
    <name>warpdesk::PlaceScanner</name>
    <message>
        <source>Work now runs on %1.</source>
        <translation>任务现在将在 %1 上运行。</translation>
    </message>
</context>
<context>
    <name>warpdesk::PlotWidget</name>
    <message>
        <source>Reset the zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
</context>
<context>
    <name>warpdesk::Presenter</name>
    <message>
        <source>Warpdesk: presenter</source>
        <translation>Warpdesk：放映</translation>
    </message>
    <message>
        <source>→ next     ← back     A all     Esc leave</source>
        <translation>→ 下一个     ← 上一个     A 全部     Esc 退出</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一个：%1</translation>
    </message>
</context>
<context>
    <name>warpdesk::ProblemsView</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>解读</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>没有问题。</translation>
    </message>
    <message>
        <source>%1:%2</source>
        <translation>%1:%2</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示给我看</translation>
    </message>
    <message>
        <source>Replay the threads at the moment when this happens</source>
        <translation>回放这一问题发生时的各个线程</translation>
    </message>
</context>
<context>
    <name>warpdesk::ProfileBar</name>
    <message>
        <source>Options…</source>
        <translation>选项…</translation>
    </message>
    <message>
        <source>Build options</source>
        <translation>构建选项</translation>
    </message>
    <message>
        <source>Copy the compiler&apos;s command</source>
        <translation>复制编译命令</translation>
    </message>
    <message>
        <source>Optimised, for timing.</source>
        <translation>已优化，用于计时。</translation>
    </message>
    <message>
        <source>Optimised, with line numbers for profilers and compute-sanitizer.</source>
        <translation>已优化，并带有行号，供性能分析器和 compute-sanitizer 使用。</translation>
    </message>
    <message>
        <source>Not optimised (-G), for cuda-gdb. Much slower.</source>
        <translation>未优化（-G），供 cuda-gdb 使用。速度慢得多。</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>不需要</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>Toolkit</source>
        <translation>工具包</translation>
    </message>
    <message>
        <source>Host compiler</source>
        <translation>主机编译器</translation>
    </message>
    <message>
        <source>Architectures</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>The CPU emulator compiles kernels for this CPU, not for a GPU.</source>
        <translation>CPU 模拟器针对当前 CPU 编译核函数，而不是针对 GPU。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>CPU emulator</source>
        <translation>CPU 模拟器</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>仅 CPU</translation>
    </message>
    <message>
        <source>Runs no kernels: only the CPU series, on %1.</source>
        <translation>不运行核函数，只在 %1 上运行 CPU 系列。</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Another machine…</source>
        <translation>其他机器…</translation>
    </message>
    <message>
        <source>A GPU elsewhere, through SSH and perhaps Slurm.</source>
        <translation>通过 SSH（可配合 Slurm）使用远程 GPU。</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Compiles nothing: runs the lessons that were built with Warpdesk, and needs only a driver.</source>
        <translation>无需编译：运行随 Warpdesk 构建好的课程，只需要驱动。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>其他文件夹…</translation>
    </message>
    <message>
        <source>The CPU emulator needs no CUDA toolkit.</source>
        <translation>CPU 模拟器不需要 CUDA 工具包。</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>The lessons come built for the emulator. Choose a compiler to rebuild them.</source>
        <translation>课程已针对模拟器预先构建。选择编译器即可重新构建。</translation>
    </message>
    <message>
        <source>The compiler for the CPU code: the gcc on PATH, or if the toolkit refuses that, the best that it accepts.</source>
        <translation>用于 CPU 代码的编译器：PATH 中的 gcc；若工具包不支持它，则用工具包支持的最佳编译器。</translation>
    </message>
    <message>
        <source>%1 (not found)</source>
        <translation>%1（未找到）</translation>
    </message>
    <message>
        <source>Looking for GPUs and toolkits…</source>
        <translation>正在检测 GPU 和工具包…</translation>
    </message>
    <message>
        <source>Not connected. %1</source>
        <translation>未连接。%1</translation>
    </message>
    <message>
        <source>The project&apos;s</source>
        <translation>随项目</translation>
    </message>
    <message>
        <source>The project keeps its own toolkit, or gets the best one. The lessons run as they were built.</source>
        <translation>项目沿用自己的工具包，或使用最合适的一个。课程仍使用内置版本运行。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Builds each lesson on first use, with the best toolkit and compiler here.</source>
        <translation>在首次使用时，用本机最合适的工具包和编译器构建每节课程。</translation>
    </message>
    <message>
        <source>On the CPU emulator, at full speed. It looks for no races or memory errors.</source>
        <translation>在 CPU 模拟器上全速运行，不查找竞争和内存错误。</translation>
    </message>
    <message>
        <source>On the CPU emulator, with checks for races and bad memory accesses. Large work is checked in part.</source>
        <translation>在 CPU 模拟器上运行，并检查竞争和错误的内存访问。较大的工作只检查一部分。</translation>
    </message>
    <message>
        <source>On the CPU emulator, with every access checked, and for gdb. Much slower.</source>
        <translation>在 CPU 模拟器上运行，检查每一次访问，也可用于 gdb。慢得多。</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>显卡</translation>
    </message>
    <message>
        <source>Runs the kernels&apos; real source code on the CPU. It checks them, and estimates a card&apos;s times.</source>
        <translation>在 CPU 上运行核函数的真实源码。它会检查核函数，并估计显卡的用时。</translation>
    </message>
</context>
<context>
    <name>warpdesk::ProfileDialog</name>
    <message>
        <source>The emulator&apos;s command</source>
        <translation>模拟器命令</translation>
    </message>
    <message>
        <source>The nvcc command</source>
        <translation>nvcc 命令</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
</context>
<context>
    <name>warpdesk::ProjectPage</name>
    <message>
        <source>Write a kernel</source>
        <translation>编写核函数</translation>
    </message>
    <message>
        <source>Start from a small program that builds, runs and checks its own result.</source>
        <translation>从一个能构建、运行并自行校验结果的小程序开始。</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>新建项目…</translation>
    </message>
    <message>
        <source>Race it against the CPU</source>
        <translation>与 CPU 比速度</translation>
    </message>
    <message>
        <source>Write a kernel and a CPU version. Warpdesk checks them, times them and plots both.</source>
        <translation>编写核函数和对应的 CPU 版本，由 Warpdesk 对两者校验、计时并绘图。</translation>
    </message>
    <message>
        <source>New benchmark…</source>
        <translation>新建基准测试…</translation>
    </message>
    <message>
        <source>Try one file</source>
        <translation>试运行单个文件</translation>
    </message>
    <message>
        <source>A .cu file with a main function, as from a book or a course.</source>
        <translation>带 main 函数的 .cu 文件，例如书本或课堂上的示例。</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Open a CUDA file</source>
        <translation>打开 CUDA 文件</translation>
    </message>
    <message>
        <source>CUDA and build files (*.cu *.CU CMakeLists.txt Makefile *.pro *.sln *.vcxproj)</source>
        <translation>CUDA 和构建文件 (*.cu *.CU CMakeLists.txt Makefile *.pro *.sln *.vcxproj)</translation>
    </message>
    <message>
        <source>Go on with a project</source>
        <translation>继续已有项目</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Give your C++ project a kernel</source>
        <translation>为 C++ 项目添加核函数</translation>
    </message>
    <message>
        <source>For CMake, make, qmake or Visual Studio. You see each change first, and can undo it.</source>
        <translation>支持 CMake、make、qmake 和 Visual Studio。每处更改都可先预览，也可撤销。</translation>
    </message>
    <message>
        <source>Add CUDA…</source>
        <translation>添加 CUDA…</translation>
    </message>
    <message>
        <source>Mend an old CUDA project</source>
        <translation>修复旧的 CUDA 项目</translation>
    </message>
    <message>
        <source>Bring its toolkit version, architectures and removed functions up to date.</source>
        <translation>更新其工具包版本和架构，并替换已移除的函数。</translation>
    </message>
    <message>
        <source>Upgrade…</source>
        <translation>升级…</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>What you open will be listed here.</source>
        <translation>打开过的项目将列在这里。</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>%1   ·   %2</source>
        <translation>%1   ·   %2</translation>
    </message>
    <message>
        <source>Opened %1</source>
        <translation>已打开 %1</translation>
    </message>
    <message>
        <source>A folder that Warpdesk made, or any with a CMakeLists.txt, a Makefile, a .pro file or a solution.</source>
        <translation>由 Warpdesk 创建的文件夹，或任何含有 CMakeLists.txt、Makefile、.pro 文件或解决方案的文件夹。</translation>
    </message>
    <message>
        <source>Trace a program…</source>
        <translation>跟踪程序…</translation>
    </message>
    <message>
        <source>Trace a program</source>
        <translation>跟踪程序</translation>
    </message>
    <message>
        <source>See where the time goes in any CUDA program, or in a Python script</source>
        <translation>查看任意 CUDA 程序或 Python 脚本的时间花在哪里</translation>
    </message>
</context>
<context>
    <name>warpdesk::RemoteDialog</name>
    <message>
        <source>Ask Slurm there for a node</source>
        <translation>通过该机器上的 Slurm 申请节点</translation>
    </message>
    <message>
        <source>Forget this machine</source>
        <translation>移除此机器</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Run on another machine</source>
        <translation>在其他机器上运行</translation>
    </message>
    <message>
        <source>me@gpu.example.edu, or a name from ~/.ssh/config</source>
        <translation>me@gpu.example.edu，或 ~/.ssh/config 中的名称</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Warpdesk uses your own ssh, with your keys and known hosts, and never asks for a password. It copies its programs to ~/.cache there, so the machine needs only Linux and a driver.</source>
        <translation>Warpdesk 使用你自己的 ssh、密钥和已知主机列表，绝不会索要密码。它会把自己的程序复制到该机器的 ~/.cache 中，因此该机器只需装有 Linux 和驱动。</translation>
    </message>
    <message>
        <source>SSH host</source>
        <translation>SSH 主机</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>The CPU series use these. A cluster&apos;s default is often a single one.</source>
        <translation>供 CPU 系列使用。集群默认往往只分配一个核心。</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>CPU cores</source>
        <translation>CPU 核心数</translation>
    </message>
    <message>
        <source>Time limit, in minutes or H:M:S</source>
        <translation>时限（分钟数或 H:M:S）</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>me@gpu.example.edu, or wsl:DISTRIBUTION</source>
        <translation>me@gpu.example.edu，或 wsl:发行版</translation>
    </message>
    <message>
        <source>Optional, such as: module load cuda</source>
        <translation>可选，例如：module load cuda</translation>
    </message>
    <message>
        <source>A shell command that runs there before each job. Clusters often need one to offer nvcc.</source>
        <translation>每次作业之前在该机器上运行的 shell 命令。集群往往需要这样一条命令才能使用 nvcc。</translation>
    </message>
    <message>
        <source>Set-up line</source>
        <translation>准备命令</translation>
    </message>
    <message>
        <source>The lessons&apos; largest sizes need about 8G. Sizes that do not fit are left out.</source>
        <translation>课程的最大规模约需 8G。内存放不下的规模会被略过。</translation>
    </message>
    <message>
        <source>Slurm&apos;s name for the card, such as a100.</source>
        <translation>显卡在 Slurm 中的名称，例如 a100。</translation>
    </message>
    <message>
        <source>The features that the node must have.</source>
        <translation>节点必须具备的特性。</translation>
    </message>
    <message>
        <source>Quality of service (QOS)</source>
        <translation>服务质量（QOS）</translation>
    </message>
    <message>
        <source>GPU type</source>
        <translation>GPU 类型</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation>约束条件</translation>
    </message>
    <message>
        <source>Memory, such as 8G</source>
        <translation>内存，例如 8G</translation>
    </message>
</context>
<context>
    <name>warpdesk::ReplayCanvas</name>
    <message>
        <source>The block&apos;s threads. The arrow keys step through them.</source>
        <translation>线程块的各个线程。用方向键单步查看。</translation>
    </message>
    <message>
        <source>warp %1, line %2</source>
        <translation>线程束 %1，第 %2 行</translation>
    </message>
    <message>
        <source>↓ next warp     Shift+→ next barrier</source>
        <translation>↓ 下一个线程束     Shift+→ 下一个屏障</translation>
    </message>
    <message>
        <source>Lane %1 of warp %2 is %3.</source>
        <translation>线程束 %2 的通道 %1 是%3。</translation>
    </message>
</context>
<context>
    <name>warpdesk::ReplayPanel</name>
    <message>
        <source>What went wrong</source>
        <translation>出错原因</translation>
    </message>
    <message>
        <source>Record it again</source>
        <translation>重新录制</translation>
    </message>
    <message>
        <source>Recording a block on the CPU emulator…</source>
        <translation>正在 CPU 模拟器上录制一个线程块…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>保存回放</translation>
    </message>
    <message>
        <source>This step as PNG…</source>
        <translation>将这一步存为 PNG…</translation>
    </message>
    <message>
        <source>This step as PDF…</source>
        <translation>将这一步存为 PDF…</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Nothing was recorded.</source>
        <translation>没有录制到任何内容。</translation>
    </message>
    <message>
        <source>Recorded. “%1” shows the same.</source>
        <translation>已录制。“%1”会显示同样的内容。</translation>
    </message>
</context>
<context>
    <name>warpdesk::ReplayView</name>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>Previous barrier (Shift+←)</source>
        <translation>上一个屏障 (Shift+←)</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Previous line (←)</source>
        <translation>上一行 (←)</translation>
    </message>
    <message>
        <source>Next line (→)</source>
        <translation>下一行 (→)</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>线程束</translation>
    </message>
    <message>
        <source>Next warp (↓)</source>
        <translation>下一个线程束 (↓)</translation>
    </message>
    <message>
        <source>Next barrier (Shift+→)</source>
        <translation>下一个屏障 (Shift+→)</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>转到 %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>warpdesk::ReportButton</name>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Save a PDF to hand in: the latest result, with your source files</source>
        <translation>保存一份可提交的 PDF：最近一次的结果，以及你的源文件</translation>
    </message>
</context>
<context>
    <name>warpdesk::ResultsPage</name>
    <message>
        <source>Runs. Space ticks the selected ones.</source>
        <translation>运行记录。按空格键可勾选选中项。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>A folder of Runs…</source>
        <translation>运行记录文件夹…</translation>
    </message>
    <message>
        <source>Open a folder of Runs</source>
        <translation>打开运行记录文件夹</translation>
    </message>
    <message>
        <source>Run files…</source>
        <translation>运行记录文件…</translation>
    </message>
    <message>
        <source>Open Runs</source>
        <translation>打开运行记录</translation>
    </message>
    <message>
        <source>Runs (*.json)</source>
        <translation>运行记录 (*.json)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Tick Runs to overlay them. “warpdesk compare” does the same in a terminal.</source>
        <translation>勾选运行记录即可叠加对比。也可在终端中使用“warpdesk compare”。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Lab report as PDF…</source>
        <translation>实验报告（PDF）…</translation>
    </message>
    <message>
        <source>Lab report as HTML…</source>
        <translation>实验报告（HTML）…</translation>
    </message>
    <message>
        <source>Plot as PNG…</source>
        <translation>图表（PNG）…</translation>
    </message>
    <message>
        <source>Plot as PDF…</source>
        <translation>图表（PDF）…</translation>
    </message>
    <message>
        <source>Numbers as CSV…</source>
        <translation>数据（CSV）…</translation>
    </message>
    <message>
        <source>Google Benchmark JSON…</source>
        <translation>Google Benchmark JSON…</translation>
    </message>
    <message>
        <source>The one ticked Run, to hand in…</source>
        <translation>勾选的单条运行记录（用于提交）…</translation>
    </message>
    <message>
        <source>Filter the Runs</source>
        <translation>筛选运行记录</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Which Runs to list</source>
        <translation>要列出的运行记录</translation>
    </message>
    <message>
        <source>All Runs</source>
        <translation>全部运行记录</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>我的</translation>
    </message>
    <message>
        <source>Opened files</source>
        <translation>已打开的文件</translation>
    </message>
    <message>
        <source>Recorded H100</source>
        <translation>H100 录制结果</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Tick every Run that the filter shows</source>
        <translation>勾选筛选出的所有运行记录</translation>
    </message>
    <message>
        <source>None</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Untick every Run</source>
        <translation>取消勾选所有运行记录</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Measure the others against the selected Run</source>
        <translation>以选中的运行记录为基准比较其他记录</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Bring back what was deleted last (Ctrl+Z)</source>
        <translation>恢复上次删除的内容（Ctrl+Z）</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>已跳过 %1：%2</translation>
    </message>
    <message>
        <source>And %1 more, which “warpdesk compare” lists.</source>
        <translation>另有 %1 项，可用“warpdesk compare”列出。</translation>
    </message>
    <message>
        <source>%1 listed, %2 ticked</source>
        <translation>列出 %1 条，已勾选 %2 条</translation>
    </message>
    <message>
        <source>Runs or Traces</source>
        <translation>运行记录或跟踪记录</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>跟踪记录</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open Traces</source>
        <translation>打开跟踪记录</translation>
    </message>
    <message>
        <source>Trace a program…</source>
        <translation>跟踪程序…</translation>
    </message>
    <message>
        <source>Trace a program</source>
        <translation>跟踪程序</translation>
    </message>
    <message>
        <source>Ctrl+click on a second Trace to set it beside the first.</source>
        <translation>按住 Ctrl 点击第二份跟踪记录，即可与第一份并排。</translation>
    </message>
</context>
<context>
    <name>warpdesk::RunShelf</name>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Runs opened: %1. Files skipped: %2.</source>
        <translation>已打开 %1 条运行记录，跳过 %2 个文件。</translation>
    </message>
    <message>
        <source>Renamed on this page only. The file stays as it was.</source>
        <translation>仅在此页重命名，文件保持不变。</translation>
    </message>
    <message>
        <source>Taken off this page: %1. The files stay where they are.</source>
        <translation>已从此页移除 %1 条记录，文件仍保留在原处。</translation>
    </message>
    <message>
        <source>Runs deleted: %1. Undo brings them back.</source>
        <translation>已删除 %1 条运行记录，点击“撤销”可恢复。</translation>
    </message>
    <message>
        <source>Runs brought back: %1.</source>
        <translation>已恢复 %1 条运行记录。</translation>
    </message>
</context>
<context>
    <name>warpdesk::RunView</name>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save the plot or its numbers</source>
        <translation>保存图表或其数据</translation>
    </message>
    <message>
        <source>The commands that this run used</source>
        <translation>本次运行所用的命令</translation>
    </message>
    <message>
        <source>What they printed</source>
        <translation>命令的输出</translation>
    </message>
    <message>
        <source>Plot as PNG…</source>
        <translation>图表（PNG）…</translation>
    </message>
    <message>
        <source>Plot as PDF…</source>
        <translation>图表（PDF）…</translation>
    </message>
    <message>
        <source>Numbers as CSV…</source>
        <translation>数据（CSV）…</translation>
    </message>
    <message>
        <source>Whole run as JSON…</source>
        <translation>完整运行记录（JSON）…</translation>
    </message>
    <message>
        <source>Lab report as PDF…</source>
        <translation>实验报告（PDF）…</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Press Run. Each result is checked before it is timed, and the plot fills in as it goes.</source>
        <translation>请点击“运行”。每个结果都先校验再计时，图表会随之逐步绘出。</translation>
    </message>
    <message>
        <source>Waiting for the first point…</source>
        <translation>正在等待第一个数据点…</translation>
    </message>
    <message>
        <source>Nothing was measured. The Commands tab shows what was run, and what it printed.</source>
        <translation>没有测得任何数据。可在“命令”选项卡中查看运行的命令及其输出。</translation>
    </message>
    <message>
        <source>This view needs series that this run did not measure.</source>
        <translation>本次运行未测量此视图所需的系列。</translation>
    </message>
</context>
<context>
    <name>warpdesk::RunsModel</name>
    <message>
        <source>Run</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Ran on</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>At</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Recorded: %1</source>
        <translation>录制：%1</translation>
    </message>
    <message>
        <source>yyyy-MM-dd HH:mm</source>
        <translation>yyyy-MM-dd HH:mm</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
</context>
<context>
    <name>warpdesk::SideBar</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>浅色或深色</translation>
    </message>
    <message>
        <source>Warpdesk</source>
        <translation>Warpdesk</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>术语</translation>
    </message>
    <message>
        <source>What the words on this page mean (F1)</source>
        <translation>本页术语的含义 (F1)</translation>
    </message>
    <message>
        <source>Switch between English and Simplified Chinese, which is model-translated</source>
        <translation>在英文和简体中文之间切换。中文由 AI 模型翻译，未经人工校对</translation>
    </message>
    <message>
        <source>Model-translated</source>
        <translation>中文由模型翻译</translation>
    </message>
</context>
<context>
    <name>warpdesk::SourceView</name>
    <message>
        <source>Series to show the source of</source>
        <translation>要查看源码的系列</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Count memory accesses</source>
        <translation>统计内存访问</translation>
    </message>
    <message>
        <source>Copy the source</source>
        <translation>复制源码</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Red is “%1”, and green is this step.</source>
        <translation>红色为“%1”，绿色为当前步骤。</translation>
    </message>
    <message>
        <source>How a kernel uses memory decides its speed. The CPU emulator can count that for each line, with no GPU.</source>
        <translation>核函数的访存方式决定了它的速度。CPU 模拟器可以逐行统计内存访问，无需 GPU。</translation>
    </message>
    <message>
        <source>Counted at %1. %2</source>
        <translation>统计条件：%1。%2</translation>
    </message>
    <message>
        <source>Show changes</source>
        <translation>显示改动</translation>
    </message>
    <message>
        <source>Step to compare with</source>
        <translation>要对比的步骤</translation>
    </message>
    <message>
        <source>Changes from another step</source>
        <translation>相对另一步骤的改动</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>相对 %1</translation>
    </message>
    <message>
        <source>No kernel in this code touched the GPU&apos;s memory. Choose another series above.</source>
        <translation>这段代码中没有核函数访问过显存。请在上方选择其他系列。</translation>
    </message>
</context>
<context>
    <name>warpdesk::SpeedPanel</name>
    <message>
        <source>Start the load</source>
        <translation>开始负载测试</translation>
    </message>
    <message>
        <source>Run the speed test</source>
        <translation>运行速度测试</translation>
    </message>
    <message>
        <source>GPU to test</source>
        <translation>要测试的 GPU</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Show a recorded H100 run</source>
        <translation>查看 H100 录制结果</translation>
    </message>
    <message>
        <source>Copy the results</source>
        <translation>复制结果</translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>GPU %1: %2</source>
        <translation>GPU %1：%2</translation>
    </message>
    <message>
        <source>This needs a GPU that works; the Doctor says what is missing. A recorded run shows what it measures.</source>
        <translation>此测试需要可用的 GPU，“诊断”页会指出缺少什么。可查看录制结果，了解测量内容。</translation>
    </message>
    <message>
        <source>Keeps every core busy, and plots the clocks, the power and the temperature. A card that gets too hot slows down.</source>
        <translation>让所有核心满载，并绘制频率、功耗和温度曲线。显卡过热时会降频。</translation>
    </message>
    <message>
        <source>Measures copies, arithmetic and launches in a few seconds, each beside its peak on paper.</source>
        <translation>用几秒钟测量拷贝、算术运算和启动的性能，并逐项与理论峰值对照。</translation>
    </message>
    <message>
        <source>Save as a card…</source>
        <translation>保存为显卡文件…</translation>
    </message>
    <message>
        <source>Saves this GPU&apos;s speeds in a small file. With that file, a computer with no GPU can estimate how long a kernel would take on this one.</source>
        <translation>把这块 GPU 的各项速度保存到一个小文件中。有了它，没有 GPU 的计算机也能估算核函数在这块 GPU 上的用时。</translation>
    </message>
</context>
<context>
    <name>warpdesk::StatusStrip</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancel the run</source>
        <translation>取消运行</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
</context>
<context>
    <name>warpdesk::SweepForm</name>
    <message>
        <source>What to sweep</source>
        <translation>扫描对象</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation>每块线程数</translation>
    </message>
    <message>
        <source>Block sizes</source>
        <translation>线程块大小</translation>
    </message>
    <message>
        <source>Such as 50000, 1M, 4Mi or 2^28. A range such as 32..1024 doubles at each step.</source>
        <translation>例如 50000、1M、4Mi 或 2^28。写成 32..1024 这样的范围时，每步翻倍。</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素数</translation>
    </message>
    <message>
        <source>Kernel duration in µs</source>
        <translation>核函数时长（µs）</translation>
    </message>
    <message>
        <source>Side of the matrix</source>
        <translation>矩阵边长</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节数</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Side of the picture</source>
        <translation>图像边长</translation>
    </message>
</context>
<context>
    <name>warpdesk::TimelineView</name>
    <message>
        <source>+ and − zoom, the arrows pan, and N and P go to the next and the previous activity.</source>
        <translation>+ 和 − 缩放，方向键平移，N 和 P 转到下一个和上一个活动。</translation>
    </message>
</context>
<context>
    <name>warpdesk::ToolLauncher</name>
    <message>
        <source>No file manager was found to open %1.</source>
        <translation>未找到可用于打开 %1 的文件管理器。</translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <translation>无法启动 %1。</translation>
    </message>
</context>
<context>
    <name>warpdesk::TraceBoard</name>
    <message>
        <source>What to show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>What to set beside it</source>
        <translation>与之并排的内容</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save the Trace or its timeline</source>
        <translation>保存跟踪记录或其时间线</translation>
    </message>
    <message>
        <source>Timeline as PNG…</source>
        <translation>时间线存为 PNG…</translation>
    </message>
    <message>
        <source>Timeline as PDF…</source>
        <translation>时间线存为 PDF…</translation>
    </message>
    <message>
        <source>The Trace, to hand in…</source>
        <translation>跟踪记录（用于提交）…</translation>
    </message>
    <message>
        <source>JSON for Perfetto…</source>
        <translation>供 Perfetto 使用的 JSON…</translation>
    </message>
    <message>
        <source>Copy the commands</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Opening the Trace…</source>
        <translation>正在打开跟踪记录…</translation>
    </message>
    <message>
        <source>Nothing beside it</source>
        <translation>不并排</translation>
    </message>
    <message>
        <source>Beside: %1</source>
        <translation>并排：%1</translation>
    </message>
</context>
<context>
    <name>warpdesk::TraceProgramDialog</name>
    <message>
        <source>What went wrong</source>
        <translation>出错原因</translation>
    </message>
    <message>
        <source>The program&apos;s output</source>
        <translation>程序的输出</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>Trace a program</source>
        <translation>跟踪程序</translation>
    </message>
    <message>
        <source>Such as a.out, train.py or python3</source>
        <translation>例如 a.out、train.py 或 python3</translation>
    </message>
    <message>
        <source>Your home folder there</source>
        <translation>那台机器上的主目录</translation>
    </message>
    <message>
        <source>The program&apos;s own folder</source>
        <translation>程序所在的文件夹</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Run it in</source>
        <translation>运行目录</translation>
    </message>
    <message>
        <source>Choose a program</source>
        <translation>选择程序</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Name a program that is on %1 already. It runs there as it is, and nothing is copied.</source>
        <translation>请填写 %1 上已有的程序。它会在那里原样运行，不会复制任何内容。</translation>
    </message>
    <message>
        <source>Any program that uses CUDA will do, Python with PyTorch included. It runs as it is.</source>
        <translation>任何使用 CUDA 的程序都可以，包括使用 PyTorch 的 Python 程序。它会原样运行。</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Show the Trace</source>
        <translation>显示跟踪记录</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>warpdesk::TraceView</name>
    <message>
        <source>Where the time went</source>
        <translation>时间花在哪里</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Findings, totals or source</source>
        <translation>建议、汇总或源代码</translation>
    </message>
    <message>
        <source>What to change</source>
        <translation>改进建议</translation>
    </message>
    <message>
        <source>Kernels and copies</source>
        <translation>核函数与拷贝</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>放大 (+)</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>缩小 (−)</translation>
    </message>
    <message>
        <source>Show the GPU&apos;s work</source>
        <translation>显示 GPU 的工作</translation>
    </message>
    <message>
        <source>Show the whole run</source>
        <translation>显示整个运行</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to move, and click on a kernel to see its source.</source>
        <translation>滚动可缩放，拖动可平移，点击核函数可查看其源代码。</translation>
    </message>
    <message>
        <source>What to change (estimated)</source>
        <translation>改进建议（估计）</translation>
    </message>
</context>
<context>
    <name>warpdesk::TracesPanel</name>
    <message>
        <source>Traces. Select two to set them side by side.</source>
        <translation>跟踪记录。选中两份即可并排显示。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Open Traces</source>
        <translation>打开跟踪记录</translation>
    </message>
    <message>
        <source>Traces (*.json)</source>
        <translation>跟踪记录 (*.json)</translation>
    </message>
    <message>
        <source>Recorded on an H100</source>
        <translation>在 H100 上录制</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Select a Trace, or two to set them side by side.</source>
        <translation>请选择一份跟踪记录，或选择两份并排显示。</translation>
    </message>
    <message>
        <source>Estimated, %1</source>
        <translation>估计，%1</translation>
    </message>
</context>
<context>
    <name>warpdesk::TrialList</name>
    <message>
        <source>Space sorts by the current column.</source>
        <translation>按空格键可按当前列排序。</translation>
    </message>
</context>
<context>
    <name>warpdesk::TuneForm</name>
    <message>
        <source>Such as TILE=8,16,32
One on each line, or with ; between</source>
        <translation>例如 TILE=8,16,32
每行一个，或用 ; 分隔</translation>
    </message>
    <message>
        <source>Such as 128,256 or 16x16</source>
        <translation>例如 128,256 或 16x16</translation>
    </message>
    <message>
        <source>The largest</source>
        <translation>最大的</translation>
    </message>
    <message>
        <source>The last</source>
        <translation>最后一个</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Time budget</source>
        <translation>时间预算</translation>
    </message>
    <message>
        <source>1 setting</source>
        <translation>1 种配置</translation>
    </message>
    <message>
        <source>%1 settings</source>
        <translation>%1 种配置</translation>
    </message>
    <message>
        <source>List some settings, some blocks, or both.</source>
        <translation>请列出一些配置或线程块，也可以两者都列。</translation>
    </message>
</context>
<context>
    <name>warpdesk::TuneTab</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Fill in an example</source>
        <translation>填入示例</translation>
    </message>
    <message>
        <source>Which numbers make your kernel fastest?</source>
        <translation>哪些数值能让你的核函数最快？</translation>
    </message>
    <message>
        <source>A kernel&apos;s speed depends on numbers such as the size of its tiles and of its blocks, and the best ones differ from GPU to GPU. Tuning tries every combination that you list. It checks each one&apos;s answers first, so a wrong one can never win.</source>
        <translation>核函数的速度取决于分块大小、线程块大小等数值，而最佳取值因 GPU 而异。调优会尝试你列出的每一种组合，并先检查每种组合的结果，因此错误的组合绝不会胜出。</translation>
    </message>
    <message>
        <source>Under Settings, list values for a name in your code: for “constexpr int TILE = 16”, type TILE=8,16,32. Under Blocks, list the threads per block to launch it with. With no GPU, nothing is timed, but you still learn which settings are right.</source>
        <translation>在“配置”中为代码里的名称列出取值：对于“constexpr int TILE = 16”，请输入 TILE=8,16,32。在“线程块”中列出启动时的每块线程数。没有 GPU 时不会计时，但你仍能知道哪些配置是正确的。</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>The code has changed, so tune again. Before the change:</source>
        <translation>代码已更改，请重新调优。更改之前：</translation>
    </message>
</context>
<context>
    <name>warpdesk::TuningView</name>
    <message>
        <source>Use the best</source>
        <translation>采用最佳配置</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save the plot or its numbers</source>
        <translation>保存图表或其数据</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>The setting along the bottom</source>
        <translation>横轴上的参数</translation>
    </message>
    <message>
        <source>The setting up the side</source>
        <translation>纵轴上的参数</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>The settings that were tried</source>
        <translation>已尝试的配置</translation>
    </message>
    <message>
        <source>Causes and notes</source>
        <translation>原因与提示</translation>
    </message>
    <message>
        <source>Write the best setting into the project</source>
        <translation>将最佳配置写入项目</translation>
    </message>
    <message>
        <source>Plot as PNG…</source>
        <translation>图表（PNG）…</translation>
    </message>
    <message>
        <source>Plot as PDF…</source>
        <translation>图表（PDF）…</translation>
    </message>
    <message>
        <source>Numbers as CSV…</source>
        <translation>数据（CSV）…</translation>
    </message>
    <message>
        <source>Copy the commands of one setting</source>
        <translation>复制其中一种配置的命令</translation>
    </message>
</context>
<context>
    <name>warpdesk::WelcomeCard</name>
    <message>
        <source>Run your first kernel</source>
        <translation>运行第一个核函数</translation>
    </message>
    <message>
        <source>Adds two vectors, checks the result against the CPU, and plots the times</source>
        <translation>将两个向量相加，与 CPU 的结果核对，并绘制耗时图表</translation>
    </message>
</context>
<context>
    <name>warpdesk::Workbench</name>
    <message>
        <source>Code, plot or kernels</source>
        <translation>代码、图表或核函数</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>This project&apos;s kernels need a real GPU.</source>
        <translation>此项目的核函数需要真实的 GPU。</translation>
    </message>
    <message>
        <source>Press Run to build it and start it.</source>
        <translation>点击“运行”即可构建并启动。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Debug in a terminal</source>
        <translation>在终端中调试</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Save and build</source>
        <translation>保存并构建</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Look for bad memory accesses and races</source>
        <translation>查找非法内存访问和数据竞争</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Save, build and run</source>
        <translation>保存、构建并运行</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Open a terminal with the toolkit set up</source>
        <translation>打开已设置好工具包环境的终端</translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation>关闭项目</translation>
    </message>
    <message>
        <source>Add CUDA, upgrade or undo…</source>
        <translation>添加 CUDA、升级或撤销…</translation>
    </message>
    <message>
        <source>This program prints its own results, and reports no times to plot.
To race your kernel against the CPU, make a new project from the Benchmark template.</source>
        <translation>此程序自行输出结果，没有报告可供绘图的耗时。
要让核函数与 CPU 比速度，请用“基准测试”模板新建项目。</translation>
    </message>
    <message>
        <source>The project&apos;s settings now follow this Profile.</source>
        <translation>项目设置已与此配置同步。</translation>
    </message>
    <message>
        <source>Open a .cu file under Code to see its kernels.</source>
        <translation>在“代码”中打开 .cu 文件即可查看其中的核函数。</translation>
    </message>
    <message>
        <source>A file could not be saved, so nothing was compiled.</source>
        <translation>有文件无法保存，因此未进行编译。</translation>
    </message>
    <message>
        <source>In the debugger, try “break FILE:LINE”, “run”, “print i”, “next” and “quit”.</source>
        <translation>在调试器中可以试试“break FILE:LINE”、“run”、“print i”、“next”和“quit”。</translation>
    </message>
    <message>
        <source>The debugger runs on this computer. Choose it under “Run on” first.</source>
        <translation>调试器在本机运行。请先在“运行于”中选择“本机”。</translation>
    </message>
    <message>
        <source>To run it with no GPU, choose WSL under “Run on”.</source>
        <translation>若要在没有 GPU 时运行，请在“运行于”中选择 WSL。</translation>
    </message>
    <message>
        <source>Open in Visual Studio</source>
        <translation>在 Visual Studio 中打开</translation>
    </message>
    <message>
        <source>The code has changed. Press Run to try it as it is now.</source>
        <translation>代码已更改。请按“运行”试试现在的代码。</translation>
    </message>
    <message>
        <source>Save a notebook for Colab&apos;s free GPU…</source>
        <translation>保存笔记本，以使用 Colab 的免费 GPU…</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Another job is running. Wait for it, or cancel it.</source>
        <translation>另一项任务正在运行。请等待其完成，或将其取消。</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>This Trace</source>
        <translation>本次跟踪</translation>
    </message>
    <message>
        <source>Previous Trace</source>
        <translation>上次跟踪</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Show where the time goes: measured on a GPU, or else estimated</source>
        <translation>显示时间花在哪里：在 GPU 上实测，否则给出估计</translation>
    </message>
</context>
<context>
    <name>warpdesk::Workspace</name>
    <message>
        <source>Warpdesk adds and removes toolkits on this computer only. %1 needs none: the lessons come built, and a project can be built here.</source>
        <translation>Warpdesk 只能在本机添加和移除工具包。%1 不需要工具包：课程已预先构建，项目可在本机构建。</translation>
    </message>
    <message>
        <source>Warpdesk adds and removes toolkits on this computer only. On %1, the lessons need none.</source>
        <translation>Warpdesk 只在本机添加和移除工具包。在 %1 上，课程不需要工具包。</translation>
    </message>
</context>
</TS>
