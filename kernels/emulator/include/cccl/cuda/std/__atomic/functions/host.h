// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// libcu++ builds its atomics from the compiler's. These go to the runtime instead, which checks them and lets a thread
// that spins give way.

#include <cuda/std/__atomic/functions/common.h>
#include <cuda/std/__atomic/order.h>
#include <cuda/std/__atomic/platform.h>
#include <cuda/std/type_traits>
#include <emu/ordered_atomics.h>

#define __atomic_thread_fence ::warpdesk_emu::ordered::fence
#define __atomic_load ::warpdesk_emu::ordered::load
#define __atomic_store ::warpdesk_emu::ordered::store
#define __atomic_exchange ::warpdesk_emu::ordered::exchange
#define __atomic_compare_exchange ::warpdesk_emu::ordered::compareExchange
#define __atomic_fetch_add ::warpdesk_emu::ordered::fetch<::warpdesk_emu::AtomicOperation::Add>
#define __atomic_fetch_sub ::warpdesk_emu::ordered::fetchSubtract
#define __atomic_fetch_and ::warpdesk_emu::ordered::fetch<::warpdesk_emu::AtomicOperation::And>
#define __atomic_fetch_or ::warpdesk_emu::ordered::fetch<::warpdesk_emu::AtomicOperation::Or>
#define __atomic_fetch_xor ::warpdesk_emu::ordered::fetch<::warpdesk_emu::AtomicOperation::Xor>
#include_next <cuda/std/__atomic/functions/host.h>
#undef __atomic_thread_fence
#undef __atomic_load
#undef __atomic_store
#undef __atomic_exchange
#undef __atomic_compare_exchange
#undef __atomic_fetch_add
#undef __atomic_fetch_sub
#undef __atomic_fetch_and
#undef __atomic_fetch_or
#undef __atomic_fetch_xor
