<TargetMachinePlatform>64</TargetMachinePlatform>
<CodeGeneration>@architectures@</CodeGeneration>
<CudaRuntime>@runtime@</CudaRuntime>
<GenerateRelocatableDeviceCode>@relocatable@</GenerateRelocatableDeviceCode>
<AdditionalOptions>-std=c++@standard@ @machine-code-flags@ @nvcc-flags@ @preprocessor-flags@ %(AdditionalOptions)</AdditionalOptions>
