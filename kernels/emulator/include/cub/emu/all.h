// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// Each of CUB's headers brings many of the others, and programs count on that. So here each brings them all.

#ifndef __CUDACC__
#error the CPU emulator does not support CUB outside a .cu file
#endif

#include "block_histogram.h"
#include "block_neighbours.h"
#include "block_reduce_scan.h"
#include "block_sort.h"
#include "device_elementwise.h"
#include "device_histogram.h"
#include "device_scan.h"
#include "device_segmented_sort.h"
#include "device_select.h"
#include "load_store.h"
#include "removed.h"
#include "utilities.h"
#include "warp_reduce_scan.h"

// These are slow to compile, so a program that names all that it uses may do without them.
#ifndef WARPDESK_EMU_CUB_ALONE
#include "companions.h"
#endif
